### Hilfe, Regeln und Rätsel.

daily-on = Ich poste jeden Tag um Mitternacht UTC ein Rätsel in { $channel }. Das heutige kommt jetzt, falls dieser Server es noch nicht hatte.
daily-off = Ich poste kein Tagesrätsel.
daily-puzzle =
    {""}**Tagesrätsel** · { $variant } auf `{ $board }`
    {""}**{ $colour } setzt und gewinnt.** Nur du siehst deine Züge.
puzzles-only-on = Rätsel gibt es nur auf { $boards }.
no-such-theme = Kein Rätsel auf `{ $board }` hat dieses Thema. Wähle { $themes }.
no-such-puzzle = Ich habe kein Rätsel { $id }. `/puzzle` gibt dir ein anderes.
puzzle-look-here = Suche bei den goldenen Feldern. Nach einem Tipp wird das Rätsel nicht gewertet.
puzzle-earlier-position = Dieser Button gehörte zu einer früheren Stellung.
puzzle-solved = **{ $played }** gewinnt. Gelöst!
puzzle-right = **{ $played }** ist richtig. Ich antworte mit **{ $reply }**.
puzzle-wrong = **{ $played }** verschenkt den Sieg. Hier siehst du, warum:
puzzle-unclear = Ich kann nicht beweisen, ob **{ $played }** gewinnt oder verliert. Der Zug zählt daher nicht. Finde einen, der sicherer ist.
puzzle-solution = So gewinnst du:
puzzle-not-begun = Du hast kein Rätsel und keine Lektion offen. Starte mit `/puzzle` oder `/learn`.
puzzle-already-solved = Dieses Rätsel hast du gelöst. `/puzzle` gibt dir das nächste.
puzzle-task = **{ $colour } setzt und gewinnt.** Wähle ein Feld oder gib `/answer` und seinen Namen ein.
puzzle-rating = Deine Rätselwertung: { $before } → **{ $after }**
puzzle-title = **Rätsel { $id }** · { $variant } auf `{ $board }`
idea-across-the-seam = Die Kanten sind miteinander verklebt. Eine Kette kann also auf einer Seite hinausgehen und auf einer anderen zurückkommen.
idea-make-a-bridge = Eine Brücke sind zwei Steine mit zwei leeren Feldern dazwischen. Sie lässt sich nicht trennen: Wird ein Feld besetzt, nimmst du das andere.
idea-two-threats = Drohe an zwei Stellen zugleich zu gewinnen: Nur eine lässt sich blockieren.
idea-save-the-bridge = Wird eines der beiden Felder einer Brücke besetzt, nimm das andere.
idea-block-the-loop = Fehlt einer Schleife nur noch ein Stein, blockiere zuerst dort.
idea-block-the-path = Fehlt einem Pfad nur noch ein Stein, blockiere zuerst dort.
idea-mobius-pair = Möbius-Pfad und Möbius-Schleife gewinnen nur zusammen. Hast du das eine, baue das andere.
idea-global-loop = Schließe eine Schleife, die einmal ganz ums Brett läuft.
idea-simple = Verbinde deine beiden Seiten.
to-play-and-win = { $colour } setzt und gewinnt

introduction =
    Rot und Blau setzen abwechselnd einen Stein auf ein leeres Feld. Die Kanten des Bretts sind miteinander verklebt. Eine Kette kann also auf einer Seite hinausgehen und auf einer anderen zurückkommen.

    {""}**Deine erste Partie**
    1. Lerne das Spiel mit `/learn` in fünf Minuten. Fordere dann mit `/challenge` Freunde heraus, oder mich: `/challenge level:1`.
    2. Bist du am Zug, drück **Setzen** und wähle ein Feld, oder gib `/move b2` ein.
    3. Ich poste das Brett und pinge, wer dran ist. Du darfst dir tagelang Zeit lassen.

    {""}**Drei Spiele**, je nach Brett: `/challenge board:klein`
    `icosa` · Projective Hex. Bilde eine Schleife: am Rand hinaus, gegenüber wieder hinein.
    `klein` · Hex KB. Verbinde deine beiden Seiten des Lochs und achte auf den Spiegel.
    `hex` · Klassisches Hex. Verbinde deine beiden Seiten.

    `/try b2` zeigt einen Zug zur Probe, `/games` listet deine Partien auf, und `/puzzle` gibt dir eine Stellung zum Gewinnen.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about }: { $choices }.
help-commands =
    { $lines }

    Die Befehle funktionieren auch als Text, wenn du mich davor erwähnst: `move b2` oder einfach `b2`.
help-family = `{ $name }` · { $game } · { $title } · Größen { $sizes }, meist { $usual }
help-boards =
    {""}**Bretter**
    { $lines }

    Auf einem kleineren Brett geht die Partie schneller: `/challenge board:icosa-2`.

rules-page = **{ $variant }: { $title }** · { $page } von { $pages }
tour-rim-title = Über den Rand
tour-rim = Gehst du irgendwo über den Rand, kommst du gegenüber wieder herein. Die dunklen Felder außen zeigen, wo du ankommst. Gleiche Pfeile zeigen, welche Teile des Rands verbunden sind.
tour-rim-icosa = Ein grünes Feld ist zweimal gezeichnet, aber es ist nur ein Feld.
tour-rim-line-1 = Eine durchgehende Kette
tour-rim-projex = Jedes Randfeld berührt die beiden Felder direkt gegenüber.
tour-rim-triangle = Ein grünes Feld ist zweimal gezeichnet, aber es ist nur ein Feld: Jede Ecke ist zugleich die Mitte der Seite gegenüber.
tour-global-loop-title = Eine globale Schleife gewinnt
tour-global-loop = Folge der roten Kette quer übers Brett und über den Rand: Sie kommt dort wieder herein, wo sie begann. Das ist eine globale Schleife, und sie gewinnt. Sie darf den Rand auch drei- oder fünfmal überqueren. Nur eine der beiden Farben kann so eine Schleife bilden, und auf einem vollen Brett gibt es immer eine. Deshalb gibt es kein Remis.
tour-global-loop-icosa = Hier sind die beiden grünen Felder g9 dasselbe Feld.
tour-twice-title = Zweimal über den Rand ist kein Sieg
tour-twice = Diese Schleife ist geschlossen, überquert den Rand aber zweimal: hinaus und wieder zurück. Sie zäunt nur ein Stück des Bretts ein und könnte zu einem Punkt schrumpfen. Eine gerade Zahl von Überquerungen gewinnt nie.
tour-twice-line-1 = Zweimal über den Rand: kein Sieg
tour-seams-title = Über die Nähte
tour-seams = Gehst du über die rechte Kante, kommst du links wieder herein. Gehst du oben hinaus, kommst du unten wieder herein, auf einem Feld derselben Farbe.
tour-seams-klein = So führt b1 nach e10. Die dunklen Felder außen zeigen, wo du ankommst. Unten ist die Reihenfolge der Farben umgekehrt, denn der Weg über die obere Kante spiegelt dich. Eine Welt, die so verbunden ist, heißt Kleinsche Flasche.
tour-seams-line-1 = Rot: oben bei b1 hinaus, bei e10 herein
tour-seams-line-2 = Blau: rechts hinaus, links herein
tour-portal-title = Durch das Portal
tour-portal = Die zwei grünen Ringe sind dieselben sechs Felder, zweimal gezeichnet.
tour-seams-portal = Ein Stein dort erscheint in beiden. Eine Kette, die in den einen Ring hineingeht, läuft also vom anderen aus gespiegelt weiter. Eine Welt, die so verbunden ist, heißt Kleinsche Flasche.
tour-seams-line-3 = Eine durchgehende Kette, durchs Portal
tour-simple-title = Ein einfacher Sieg
tour-simple = Eine Kette, die deine beiden Seiten verbindet, heißt Pfad. Die einfachste Art gewinnt sofort. Deine Seiten zählen wie Steine von dir.
tour-simple-hex = Auf einem vollen Brett hat immer genau eine Farbe einen Pfad. Deshalb gibt es kein Remis.
tour-cylinder-title = Ein Zylinder-Sieg
tour-cylinder = Auch dieser Pfad gewinnt sofort. Ein Schnitt an ihm entlang würde die Flasche zu einer Röhre öffnen.
tour-cylinder-klein = Er läuft einmal von links nach rechts herum.
tour-cylinder-portal = Er läuft zwischen den beiden Ringen des Portals hindurch.
tour-mobius-path-title = Ein Möbius-Pfad reicht nicht
tour-mobius-path = Dieser Pfad verbindet die roten Seiten, kommt aber gespiegelt an. So ein Möbius-Pfad hindert Blau nicht daran, auch einen Pfad zu bilden. Allein gewinnt er deshalb nicht.
tour-mobius-path-klein = Er überquert die obere Kante einmal; für jede ungerade Anzahl gilt dasselbe.
tour-mobius-path-portal = Er geht einmal durch das Portal; für jede ungerade Anzahl gilt dasselbe.
tour-mobius-loop-title = Eine Möbius-Schleife auch nicht
tour-mobius-loop = Eine Möbius-Schleife ist ein geschlossener Ring aus Steinen, der gespiegelt zurückkommt. Sie darf überall liegen und auch durch eine deiner Seiten laufen. Ohne Pfad gewinnt sie nicht.
tour-mobius-title = Zusammen gewinnen sie
tour-mobius = Ein Möbius-Pfad und eine Möbius-Schleife derselben Farbe gewinnen zusammen, egal was zuletzt fertig wird. Sie dürfen getrennt liegen oder ein Feld gemeinsam haben.
tour-double-mobius-title = Ein Doppel-Möbius-Sieg
tour-double-mobius = Zweimal gespiegelt ist gar nicht gespiegelt, also gewinnt dieser Pfad allein. Ein Schnitt an ihm entlang würde die Flasche in zwei Möbiusbänder teilen.
tour-double-mobius-klein = Er überquert die obere Kante zweimal, in derselben Richtung.
tour-double-mobius-portal = Er geht zweimal durch das Portal, in derselben Richtung.
tour-no-swap = Die nächsten Seiten zeigen, welche Kette nur zusammen mit einer zweiten gewinnt. Hex KB stammt von Mark Steere und kennt keinen Tausch.
tour-swap = Anzufangen ist ein großer Vorteil. Deshalb darf die zweite Person tauschen: Statt zu setzen, übernimmt sie Rot samt dem ersten Stein.
tour-turns = Rot und Blau setzen abwechselnd einen Stein auf ein leeres Feld, Rot beginnt. Steine werden nie bewegt. Steine auf Feldern, die sich berühren, bilden eine Kette.
tour-goal-title = So wird gespielt
