### Befehle und was dabei schiefgehen kann.

file-too-large = Die Datei ist zu groß: Erlaubt ist höchstens 1 MB.
unknown-command = Den Befehl { $word } kenne ich nicht. Zum Setzen nenne ein Feld, etwa `b2`. Alles Weitere steht in `/help`.
group-needs-word = `{ $group }` braucht noch ein Wort: { $members }.
one-person-only = Bei { $command } ist für { $role } nur eine Person möglich. Du hast mehrere genannt.
stray-word = Ich weiß nicht, was { $word } hier bedeutet. So geht der Befehl: { $usage }.
commit-unconfirmed = Beim Speichern habe ich die Verbindung zu meiner Datenbank verloren. Ich weiß daher nicht, ob es geklappt hat. Sieh in einer Minute mit `/board` oder `/games` nach. Du kannst denselben Zug gefahrlos noch einmal senden.
apology = Entschuldige, bei mir ist etwas schiefgegangen. Deine Partien sind sicher: `/board` zeigt den Stand. Bitte versuch es gleich noch einmal.
missing-option = Dafür fehlt `{ $option }`: { $about }.
slash-only = Das geht nur als Slash-Befehl, denn darauf kann ich privat antworten.
managers-only = Das darf nur die Serververwaltung: Es braucht die Berechtigung „Server verwalten“.
done-see-game = Erledigt. Du findest Partie { $id } in { $channel }.
done-in-thread = Partie { $id } bekommt einen eigenen Thread. Ich pinge dich dort.
too-much-work = Das ist viel Arbeit für mich in kurzer Zeit. Versuch es in { $wait } s noch einmal. Züge gehen immer sofort.
clocks-stand-still = Ich bin gerade nicht mit dem Server dieser Partie verbunden, daher stehen die Uhren still. Bitte versuch es bald noch einmal.
page-of = { $title } · Seite { $page } von { $pages }
takes-a-person = `{ $name }` kann nicht { $echo } sein. Erwähne jemanden aus der Liste, die sich mit `@` öffnet.
takes-a-flag = `{ $name }` kann nicht { $echo } sein. Gib `yes` oder `no` an.
takes-a-number = `{ $name }` kann nicht { $echo } sein. Gib eine Zahl an, etwa `5`.
takes-a-level = `{ $name }` kann nicht { $echo } sein. Gib eine Zahl von 1 bis 12 an.
takes-a-game = `{ $name }` kann nicht { $echo } sein. Gib die Nummer einer Partie an, etwa `12`.
takes-a-channel = `{ $name }` kann nicht { $echo } sein. Gib einen Kanal an.
takes-a-choice = `{ $name }` kann nicht { $echo } sein. Gib { $choices } an.
local-player = Person { $number }
suggested-own-board = { $name } · von diesem Server
suggested-board = { $id } · { $title } · { $cells } Felder
typed-nothing = (leer)
either = { $others } oder { $last }
as-a-sentence = { $words }.
language-name = Deutsch

not-in-server = Dieser Server hat meine Befehle, aber nicht mich. Daher kann ich keine Erinnerungen oder Ankündigungen posten. Die Serververwaltung kann mich hinzufügen: { $link }
only-a-guest = Ich bin hier nur zu Gast und kann nicht von selbst posten. Uhren, Wertungen, Threads, Turniere und Einstellungen gibt es daher nur auf Servern, die mich hinzugefügt haben: { $link }
answers-are-hidden = ⚠️ **Dein Gegenüber sieht das nicht.** In diesem Kanal zeigt Discord meine Antworten nur dir. Spielt per Direktnachricht, oder bitte die Serververwaltung, „Externe Apps verwenden“ zu erlauben oder mich hinzuzufügen: { $link }
not-in-private-thread = Ich bin nicht in diesem privaten Thread und kann daher keine Erinnerungen oder Ankündigungen posten. Erwähne mich hier, um mich hereinzuholen.
lacks-permission = Ohne die Berechtigung **{ $permission }** kann ich in { $channel } keine Erinnerungen oder Ankündigungen posten.
changed-nothing = Ich habe nichts geändert. { $why }
game-damaged = Partie { $id } ist beschädigt: { $why }. `cancel #{ $id }` nimmt sie aus den Listen.
thread-needs-send = Threads brauchen die Berechtigung „Nachrichten in Threads senden“.
played-above = Ich konnte keinen Thread nutzen, daher läuft die Partie hier. { $why }
file-lost = Ich konnte die Datei nicht von Discord laden. Bitte hänge sie noch einmal an.
not-an-attachment = Ich lese nur Dateien, die in Discord angehängt sind.
doctor-test = Ein Test von `crosscap doctor`. Er wird gleich wieder gelöscht.
form-too-slow = Das Formular ging nicht rechtzeitig auf. Drück noch einmal oder nutze `/move`.
thread-name = Partie { $id } · { $variant }
permission-send-in-threads = Nachrichten in Threads senden
permission-send = Nachrichten senden
permission-view = Kanal anzeigen
board-follows = Erledigt. Das Brett folgt im Kanal.
already-done = Das ist schon erledigt.
upload-failed = ⚠️ Ich konnte das Bild oder die Datei nicht zu Discord hochladen. Bitte frag gleich noch einmal.
no-files-permission = Für Bilder und Dateien brauche ich hier die Berechtigung **Dateien anhängen**.
no-files-limited = Discord hat Uploads auf diesem Server eingeschränkt. Ich kann daher keine Bilder oder Dateien senden.
no-files-filtered = Discords Inhaltsfilter hat mein Bild oder meine Datei blockiert.
thread-wrong-channel = In dieser Art von Kanal gibt es keine Threads.
thread-needs-create = Threads brauchen die Berechtigung „Öffentliche Threads erstellen“.
thread-too-many = Dieser Server hat schon so viele offene Threads, wie Discord erlaubt.
thread-refused = Discord hat es abgelehnt.

cannot-read-file = Ich kann { $file } nicht lesen: { $why }.
form-question = { $label }? { $example }.
terminal-has-no-threads = Im Terminal gibt es keine.
welcome =
    Crosscap im Terminal. Partien bleiben nach `quit` erhalten.
      challenge bot        gegen den Computer; auch mit Brett, etwa `challenge bot klein`
      challenge, accept    zu zweit an dieser Tastatur
      f3                   einen Stein setzen; eine Zahl allein drückt einen [Button]
      help, rules          mehr erfahren
file-saved = Gespeichert: { $path }
file-not-saved = Konnte { $path } nicht speichern: { $why }
channel-numbered = Kanal { $number }
in-seconds = in { $seconds } s
in-minutes =
    { $minutes ->
        [one] in 1 Minute
       *[other] in { $minutes } Minuten
    }
in-hours =
    { $hours ->
        [one] in 1 Stunde
       *[other] in { $hours } Stunden
    }
in-days =
    { $days ->
        [one] in 1 Tag
       *[other] in { $days } Tagen
    }

command-games = Deine Partien zeigen, und andere zum Mitspielen oder Zuschauen
command-help = So spielst du deine erste Partie
command-accept = Eine Herausforderung oder Anfrage annehmen
command-decline = Eine Herausforderung oder Anfrage ablehnen
command-game-withdraw = Deine Herausforderung oder Anfrage zurückziehen
command-challenge = Eine Partie mit Freunden oder gegen mich starten
command-game-rematch = Noch einmal spielen, mit gewechselten Farben
command-me-reminders = Deine Erinnerungen ein- oder ausschalten
command-me-confirm = Einen eingegebenen Zug auf dem Brett sehen, bevor er gespielt wird
command-analyse = Eine Partie oder Stellung privat durchprobieren
command-plan = Deine Antworten im Voraus festlegen
command-move = Einen Stein setzen
command-swap = Rot übernehmen, statt den zweiten Zug zu machen
command-leaderboard = Die Besten auf diesem Server
command-profile = Wertungen und Bilanz einer Person
command-settings-hide-player = Jemanden aus der Rangliste nehmen
command-settings-add-board = Ein eigenes Brett hinzufügen
command-settings-remove-board = Ein Brett entfernen; seine Partien laufen weiter
command-export = Die Aufzeichnung einer Partie als SGF holen
command-game-moves = Die Züge auflisten
command-game-undo = Darum bitten, deinen letzten Zug zurückzunehmen
command-game-pause = Darum bitten, die Uhr anzuhalten
command-game-resume = Die Uhr wieder starten
command-game-call-off = Darum bitten, die Partie ohne Ergebnis zu beenden
command-game = Zugrücknahme, Pause, Abbruch, Revanche und mehr
command-me = Deine Einstellungen und deine Daten
command-settings = Die Einstellungen dieses Servers
command-me-delete = Deine Daten löschen
command-board = Das Brett zeigen, auch in anderen Ansichten
command-replay = Eine Partie als Animation zeigen
command-game-why = Sehen, warum die Siegschleife gewinnt
command-hint = Die besten Felder mit Begründung sehen, in ungewerteten Partien
command-rules = In Bildern lernen, wie man gewinnt
command-learn = Ein Spiel beim Spielen lernen, Zug für Zug
command-settings-show = Die Einstellungen zeigen
command-settings-defaults = Den Standard für Brett, Bedenkzeit und Threads festlegen
command-settings-old-boards = Was aus einem Brett wird, wenn ein neueres gepostet wird
command-settings-language = Die Sprache für Partien und Turniere wählen
command-settings-channel = Die Kanäle wählen, in denen Partien erlaubt sind
command-settings-all-channels = Partien in allen Kanälen erlauben
command-game-share = Eine beendete Partie für den ganzen Server sichtbar machen
command-game-review = Die Fehler einer beendeten Partie sehen und es noch einmal versuchen
command-resign = Eine Partie aufgeben
command-game-abort = Die Partie abbrechen, bevor beide gesetzt haben
command-game-cancel = Für die Serververwaltung: eine festgefahrene Partie ungewertet beenden
command-try = Züge auf dem Brett sehen, bevor du sie spielst
command-settings-daily-puzzle = Jeden Tag ein Rätsel posten lassen
command-puzzle = Den Gewinnzug finden
command-answer = In deinem Rätsel einen Stein setzen

option-topic = Der Name eines Befehls, oder commands (Befehle) oder boards (Bretter)
option-opponent = Gegen wen du spielst. Ohne Angabe können alle annehmen
option-colour = Deine Farbe. Rot beginnt. Ohne Tausch macht eine Farbwahl die Partie ungewertet
option-swap = Ob die zweite Person den ersten Zug übernehmen darf
option-level = Gegen mich spielen, mit einer Stärke von 1 bis 12
option-rated = Ob die Partie für die Wertung zählt
option-thread = Ob die Partie einen eigenen Thread bekommt
option-record = Eine SGF-Datei, mit deren Stellung die Partie beginnt, ungewertet
option-from = Nach so vielen Zügen der Aufzeichnung beginnen
option-wanted = Ja zum Einschalten, nein zum Ausschalten
option-moves = Weitere Züge, etwa b2 c2 d1, oder ein Link von hexworld oder trmph
option-analysis-record = Eine SGF-Datei zum Öffnen
option-plans-moves = Gegnerischer Zug, deine Antwort und so weiter: f7 g8 e6 d5. Ohne Angabe siehst du deine Pläne
option-cell = Der Name eines leeren Felds, etwa b2
option-game = Jedes Spiel hat eigene Wertungen
option-player = Wessen Profil, falls nicht deins
option-ratings-ranked = Der Name in der Rangliste
option-own-board = Der Name des Bretts
option-new-board = Wie das Brett heißen soll
option-file = Ein OBJ-Mesh einer punktsymmetrischen Kugel
option-move = Das Brett so zeigen, wie es nach diesem Zug war
option-centre = Das Brett um dieses Feld herum neu zeichnen, um über eine Naht zu sehen
option-view = Eine andere Ansicht des Bretts
option-threads = Ob jede Partie einen eigenen Thread bekommt
option-channel = Der Kanal, samt seinen Threads
option-allowed = Ob dort neue Partien beginnen dürfen
option-choice = Auf eine Zeile kürzen, löschen oder behalten
option-shown = Nein, damit sie wieder nur in ihrem Kanal sichtbar ist
option-trial-moves = Felder, abwechselnd für beide Farben, etwa b2 c2 d1
option-post = Ob jeden Tag ein Rätsel gepostet wird
option-daily-puzzle-channel = Wo, falls nicht in diesem Kanal
option-theme = Was du üben willst
option-puzzle-id = Die ID eines Rätsels, um genau dieses zu öffnen
option-course = Welches Spiel du lernen willst
option-line-move = Nach diesem Zug der Partie oder der Aufzeichnung beginnen
option-option-game = Welche Partie, falls es mehrere gibt
option-board = Welches Brett, etwa icosa oder klein-12
option-clock = Zeit pro Zug (3d, 10m), für die Partie plus Zuschlag (10m+5s) oder none (ohne Uhr)
option-language = Eine Sprache für den ganzen Server, oder auto

choice-red = Rot
choice-blue = Blau
choice-random = Zufällig
choice-beginner = Einstieg
choice-casual = Locker
choice-strong = Stark
choice-expert = Profi
choice-shrink = Kürzen
choice-delete = Löschen
choice-keep = Behalten
choice-flat = Flach
choice-globe = Globus
choice-turning-globe = Drehender Globus
choice-bottle = Flasche
choice-replay = Abspielen
choice-cut = Aufschneiden
choice-tighten = Straffziehen
choice-no-draws = Kein Remis
choice-across-the-seam = Über die Naht
choice-make-a-bridge = Brücke bauen
choice-two-threats = Zwei Drohungen
choice-save-the-bridge = Brücke retten
choice-block-the-loop = Schleife blockieren
choice-block-the-path = Pfad blockieren
choice-mobius-pair = Möbius-Paar
choice-global-loop = Globale Schleife
choice-simple = Einfach
choice-cylinder = Zylinder
choice-mobius = Möbius
choice-double-mobius = Doppel-Möbius
