### Der Kurs.

course-menu =
    {""}**Lernen beim Spielen**
    Jeder Schritt zeigt eine Idee, und du suchst einen Zug. Pro Spiel dauert das etwa fünf Minuten.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · Schritt { $step } von { $steps }
lesson-how = Wähle ein Feld oder gib `/answer` und seinen Namen ein.
lesson-right = ✅ Richtig: **{ $cell }**.
lesson-try-again = Versuch einen anderen Zug.
course-ended = Damit ist der Kurs zu Ende. Probier jetzt eine kurze Partie gegen meine leichteste Stufe.
learn-tip = Neu in diesem Spiel? **Lernen** zeigt dir in fünf Minuten, wie du gewinnst.

wrong-swap = ❌ Der Tausch hilft hier nicht.
wrong-no-side = ❌ **{ $cell }** berührt keine der beiden roten Kanten des Lochs.
wrong-same-side = ❌ **{ $cell }** berührt zwar { $stone }, aber auf derselben Seite des Bretts. Sieh dir die dunklen Felder neben { $stone } an: Sie nennen die Felder auf der anderen Seite.
wrong-no-touch = ❌ **{ $cell }** berührt { $stone } nicht. Sieh dir die dunklen Felder neben { $stone } an: Sie nennen die Felder auf der anderen Seite.
wrong-bridge-too-near = ❌ **{ $cell }** berührt { $stone }. Eine Brücke reicht einen Schritt weiter.
wrong-no-bridge = ❌ Eine Brücke braucht zwei leere Felder, die sowohl **{ $cell }** als auch { $stone } berühren.
wrong-cut = ❌ { $opponent } besetzt das letzte Feld zwischen { $one } und { $other }, und sie bleiben getrennt.
wrong-no-ring = ❌ Nach **{ $cell }** hat der Ring noch eine Lücke.
wrong-no-path = ❌ Nach **{ $cell }** sind deine Seiten noch nicht verbunden.
wrong-gap = ❌ Nach **{ $cell }** hat deine Kette noch eine Lücke.
wrong-only-a-path = ❌ Nach **{ $cell }** hast du weiter nur einen Möbius-Pfad und keine Schleife.
wrong-only-a-loop = ❌ Nach **{ $cell }** hast du eine Möbius-Schleife, aber keinen Pfad.
wrong-ring-shrinks = ❌ **{ $cell }** schließt nur einen Ring, der zu einem Punkt schrumpfen könnte.
wrong-no-block = ❌ **{ $cell }** hält { $opponent } nicht auf: { $opponent } gewinnt sofort.
wrong-one-threat = ❌ **{ $cell }** droht nur auf { $threat } zu gewinnen, und { $opponent } blockiert dort.
wrong-no-threat = ❌ Nach **{ $cell }** könntest du mit deinem nächsten Stein nicht gewinnen.
wrong-loses = ❌ Nach **{ $cell }** kann { $opponent } den Sieg erzwingen. Die nummerierten Steine zeigen den Anfang.

lesson-rim-title = Über den Rand
lesson-rim = Gehst du über den Rand, kommst du gegenüber wieder herein. Wähle auf der anderen Seite ein Feld, das **f3** berührt.
lesson-rim-done = Steine, die sich berühren, bilden eine Kette, auch über den Rand. Die dunklen Felder rund ums Brett zeigen, wohin jeder Schritt führt.

lesson-loop-title = Schleife schließen
lesson-loop = Du gewinnst mit einer Kette, die quer übers Brett läuft und über den Rand zu ihrem Anfang zurückkehrt. Verbinde die Enden **b3** und **f3** mit einem Stein.
lesson-loop-done = Das ist eine globale Schleife. Wer zuerst eine bildet, gewinnt.

lesson-ring-title = Ein Ring ist kein Sieg
lesson-ring = Nicht jede Schleife gewinnt. Schließe den Ring um den blauen Stein und sieh selbst.
lesson-ring-done = Niemand hat gewonnen. Dieser Ring überquert den Rand nie. Wie ein loses Gummiband könnte er zu einem Punkt schrumpfen.

lesson-twice-title = Zweimal ist kein Sieg
lesson-twice = Diese Kette geht von f1 über den Rand nach b6. Schließe sie, indem du über den Rand zurückgehst, von **b6** nach **d1**.
lesson-twice-done = Wieder kein Sieg: Die Kette geht hinaus und zurück und ist nur ein Ring um den blauen Stein. Eine gerade Zahl von Überquerungen gewinnt nie.

lesson-thrice-title = Dreimal gewinnt
lesson-thrice = Diese Kette überquert den Rand dreimal: von b6 nach e1, von d1 nach d6 und von e5 nach b3. Schließe ihre letzte Lücke, zwischen **b4** und **b6**.
lesson-thrice-done = Eine ungerade Zahl von Überquerungen gewinnt: eine, drei oder fünf.

lesson-bridge-title = Die Brücke
lesson-bridge = Zwei Steine bilden eine Brücke, wenn es zwei leere Felder gibt, die beide Steine berühren, wie hier die goldenen. Baue von **d3** aus noch eine Brücke.
lesson-bridge-done = Eine Brücke reicht weiter als ein Stein direkt daneben und ist genauso sicher.

lesson-save-title = Rette die Brücke
lesson-save = Blau hat ein Feld deiner Brücke besetzt. Verbinde **b4** und **d3**, bevor Blau sie trennt.
lesson-save-done = Eine Brücke lässt sich nicht trennen: Wird eines ihrer Felder besetzt, nimm das andere.

lesson-rim-bridge-title = Eine Brücke über den Rand
lesson-rim-bridge = {""}**e2** und **b6** scheinen weit auseinanderzuliegen, bilden aber eine Brücke über den Rand. Blau hat eines ihrer Felder besetzt: Rette die Brücke.
lesson-rim-bridge-done = Der Rand ist keine Grenze. Was in der Mitte klappt, klappt auch über den Rand hinweg.

lesson-block-title = Blockieren
lesson-block = Die blaue Kette überquert den Rand, und ihr fehlt nur ein Stein. Halte sie auf.
lesson-block-done = Prüfe vor jedem Zug, was der letzte Stein droht, auch über den Rand hinweg.

lesson-two-threats-title = Zwei Drohungen
lesson-two-threats = Von **d5** führt mehr als ein Weg über den Rand zu deiner langen Kette. Finde den Zug, der an mehreren Stellen zugleich zu gewinnen droht.
lesson-two-threats-done = Blau kann nur eine Stelle blockieren. Du gewinnst also im nächsten Zug.

lesson-weak-title = Schwache Felder
lesson-weak = Die meisten Felder berühren sechs andere, die goldenen nur fünf. Wer hier auf einem davon eröffnet, verliert. Beginne also auf einem stärkeren Feld.
lesson-weak-done = Jedes Brett hat ein paar schwache Felder, an seinen Ecken oder Fünfecken. Von dort führen weniger Wege weiter.

lesson-swap-title = Der Tausch
lesson-swap = Jetzt bist du Blau, und Rot hat auf dem starken Feld **c3** eröffnet. Statt deines ersten Zugs darfst du tauschen und Rot samt diesem Stein übernehmen.
lesson-swap-done = Wer eröffnet, sollte also ein mäßiges Feld wählen: Ein starkes wird übernommen.

lesson-sides-title = Deine Seiten
lesson-sides = Du bist Rot, und deine beiden Seiten sind die roten Kanten des Lochs. Setze auf ein Feld, das eine davon berührt.
lesson-sides-done = Dein Ziel ist eine Kette aus Steinen von einer roten Seite zur anderen. So eine Kette heißt Pfad.

lesson-straight-seam-title = Die gerade Naht
lesson-straight-seam = Gehst du über die rechte Kante, kommst du links auf gleicher Höhe wieder herein. Setze links auf ein Feld, das **h4** berührt.
lesson-straight-seam-done = Die dunklen Felder rund ums Brett zeigen, wohin jeder Schritt führt.

lesson-mirrored-seam-title = Die gespiegelte Naht
lesson-mirrored-seam = Gehst du oben hinaus, kommst du unten wieder herein: Die dunklen Felder über **b1** zeigen, wo. Setze unten auf ein Feld, das **b1** berührt.
lesson-mirrored-seam-done = Dort ist die Reihenfolge der Farben umgekehrt: Diese Naht vertauscht links und rechts, wie ein Spiegel. Zähle immer mit, wie oft ein Pfad sie überquert.

lesson-simple-title = Ein einfacher Sieg
lesson-simple = {""}**e1** berührt eine deiner Seiten, **b4** die andere. Vollende den Pfad dazwischen.
lesson-simple-done = Ein Pfad, der keine Naht überquert, heißt einfach. Er gewinnt sofort.

lesson-cylinder-title = Ein Zylinder-Sieg
lesson-cylinder = Geh jetzt andersherum, über die gerade Naht. Vollende den Pfad von **g4** nach **b4**.
lesson-cylinder-done = Dieser Pfad läuft einmal herum, wie ein Band um einen Zylinder. Er geht nie durch den Spiegel und gewinnt sofort.

lesson-there-and-back-title = Hin und zurück
lesson-there-and-back = Dieser Pfad geht bei f1 oben hinaus und kommt bei g8 herein. Führe ihn über dieselbe Naht zurück, von **f8** nach **a1**.
lesson-there-and-back-done = Zwei Spiegelungen heben sich auf, also gewinnt der Pfad. Er sieht einfach aus, läuft aber einmal ganz ums Brett und ist daher ein Zylinder.

lesson-mobius-path-title = Ein Möbius-Pfad reicht nicht
lesson-mobius-path = Dieser Pfad überquert die gespiegelte Naht nur einmal, von e1 nach a8. Vollende ihn zwischen **a8** und **b6** und sieh selbst.
lesson-mobius-path-done = Deine Seiten sind verbunden, aber du hast nicht gewonnen! Ein Pfad, der die gespiegelte Naht ungerade oft überquert (1-mal, 3-mal …), ist ein Möbius-Pfad und braucht Hilfe.

lesson-mobius-loop-title = Die Schleife dazu
lesson-mobius-loop = Die Hilfe ist eine Möbius-Schleife: eine geschlossene Kette, die ebenfalls ungerade oft über die gespiegelte Naht geht. Sie darf überall liegen. Schließe die Schleife rechts.
lesson-mobius-loop-done = Möbius-Pfad und Möbius-Schleife gewinnen zusammen, egal was du zuerst vollendest.

lesson-own-side-title = Schleife durch deine Seite
lesson-own-side = Deine Seite zählt wie ein Stein von dir und verbindet daher **b4** mit **c6**. Einen Möbius-Pfad hast du schon: Schließe jetzt die Schleife links, zwischen **b3** und **c1**.
lesson-own-side-done = Eine Schleife, die eine deiner Seiten nutzt, braucht weniger Steine.

lesson-double-mobius-title = Doppel-Möbius
lesson-double-mobius = Dieser Pfad geht einmal oben hinaus, von f1 nach g8, und steigt dann bis **h1**. Geh noch einmal oben hinaus, um **e7** zu erreichen.
lesson-double-mobius-done = Zweimal gespiegelt ist gar nicht gespiegelt. Dieser Pfad gewinnt also ohne Schleife.

lesson-stop-the-loop-title = Stoppe die Schleife
lesson-stop-the-loop = Ein Möbius-Pfad verbindet die blauen Seiten, aber die Partie ist nicht verloren. Verhindere die Möbius-Schleife, die Blau noch braucht.
lesson-stop-the-loop-done = Solange Blau keine Schleife hat, kann dein eigener Pfad noch durchkommen und gewinnen.

lesson-portal-title = Das Portal
lesson-portal = Auf diesem Brett sind deine Seiten oben und unten, und die zwei grünen Ringe sind dieselben sechs Felder. Verbinde **c1** und **g5** mit einem Stein.
lesson-portal-done = Ein Stein im Portal erscheint in beiden Ringen. Eine Kette, die in den einen hineingeht, kommt also aus dem anderen heraus.

lesson-portal-path-title = Durch das Portal
lesson-portal-path = Das Portal ist der Spiegel dieses Bretts, und dein Pfad geht einmal hindurch. Führe ihn von **c4** weiter bis zur unteren Seite.
lesson-portal-path-done = Einmal durch den Spiegel ergibt einen Möbius-Pfad, du brauchst also noch eine Schleife. Ein Pfad, der das Portal meidet oder zweimal hindurchgeht, gewinnt allein.

lesson-portal-loop-title = Schleife durch das Portal
lesson-portal-loop = Hier läuft eine Möbius-Schleife übers Brett von einem Ring zum anderen. Schließe die Schleife von b3 nach b3, zwischen **b6** und **d6**.
lesson-portal-loop-done = Pfad und Schleife gewinnen zusammen, wie auf dem anderen Brett.

lesson-join-title = Verbinde deine Seiten
lesson-join = Du bist Rot und gewinnst mit einer Kette aus Steinen von der oberen Seite zur unteren. Fülle die Lücke zwischen **c2** und **c4**.
lesson-join-done = Blau will links und rechts verbinden. Schaffen kann es nur eine Farbe.

lesson-hex-bridge-title = Die Brücke
lesson-hex-bridge = Zwei Steine bilden eine Brücke, wenn es zwei leere Felder gibt, die beide Steine berühren, wie hier die goldenen. Baue von **c3** aus noch eine Brücke.
lesson-hex-bridge-done = Eine Brücke reicht weiter als ein Stein direkt daneben und ist genauso sicher.

lesson-hex-save-title = Rette die Brücke
lesson-hex-save = Blau hat ein Feld deiner Brücke besetzt. Verbinde **c2** und **b4**, bevor Blau sie trennt.
lesson-hex-save-done = Eine Brücke lässt sich nicht trennen: Wird eines ihrer Felder besetzt, nimm das andere.

lesson-edge-title = An der Kante
lesson-edge = {""}**c4** ist eine Reihe von deiner Seite entfernt und hatte zwei Wege dorthin. Blau hat einen besetzt: Vollende deine Kette.
lesson-edge-done = Ein Stein in der zweiten Reihe hat eine Brücke zu seiner Seite. Er ist also so gut wie da.

lesson-afar-title = Mit Abstand blockieren
lesson-afar = Blau läuft nach rechts und würde jeden Stein umgehen, der **b4** berührt. Blockiere weiter vorn in derselben Reihe.
lesson-afar-done = Blockierst du mit Abstand, bleibt dir Zeit, auf beiden Seiten des Steins zu antworten.

lesson-hex-swap-title = Der Tausch
lesson-hex-swap = Jetzt bist du Blau, und Rot hat auf dem starken Feld **c3** eröffnet. Statt deines ersten Zugs darfst du tauschen und Rot samt diesem Stein übernehmen.
lesson-hex-swap-done = Wer eröffnet, sollte also ein mäßiges Feld wählen: Ein starkes wird übernommen.
