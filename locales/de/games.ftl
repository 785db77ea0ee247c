### Eine Partie, von der Herausforderung bis zum Ergebnis.

challenge-made = **Partie { $id }** · { $challenger } fordert { $opponent } heraus: { $game }.
starts-from-setup = Die Partie beginnt mit den gezeigten Steinen, { $colour } ist am Zug.
to-play-after-pause = **{ $colour } am Zug:** { $mover }, nach der Pause.
to-play = **{ $colour } am Zug:** { $mover }.
to-play-by = **{ $colour } am Zug:** { $mover }, fällig { $due }.
swap-tip = Sieht der erste Stein stark aus? Mit **Tauschen** gehört er dir.
won-by-loop = 🏆 { $winner } gewinnt mit { $colour }: **{ $kind }**. { $why }
won = 🏆 { $winner } gewinnt mit { $colour }, durch eine Kette von Seite zu Seite.
drawn = **Remis:** Das Brett ist voll, und keine Farbe hat eine globale Schleife.
won-by-resignation = 🏆 { $winner } gewinnt mit { $colour }: { $loser } hat aufgegeben.
won-by-forfeit = { $winner } gewinnt kampflos, ungewertet: { $loser } hat keinen Zug gemacht.
won-on-time = 🏆 { $winner } gewinnt mit { $colour }: { $loser } hat die Zeit überschritten.
aborted = { $player } hat die Partie abgebrochen. Sie wird nicht gewertet.
cancelled-silent = Annulliert, ungewertet: { $days } Tage lang hat niemand gesetzt.
cancelled-unplayed = Annulliert, ungewertet: Die Zeit lief ab, bevor beide gesetzt hatten.
called-off = Beide haben die Partie annulliert. Sie wird nicht gewertet.
cancelled-by-manager = Von der Serververwaltung annulliert, ungewertet.
cancelled-both-left = Annulliert, ungewertet: Beide haben das Turnier verlassen.
cancelled-channel-deleted = Annulliert, ungewertet: Der Kanal wurde gelöscht.
cancelled-untold = Annulliert, ungewertet: Ich konnte hier nicht posten, um der Person am Zug Bescheid zu geben.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-withdrawn = Die Herausforderung von { $challenger } wurde zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } ist abgelaufen.
starts-after =
    { $moves ->
        [one] Die Partie beginnt nach 1 Zug, { $colour } ist dran.
       *[other] Die Partie beginnt nach { $moves } Zügen, { $colour } ist dran.
    }
red-has-the-edge = Rot beginnt, und ohne Tausch ist das ein Vorteil.
red-is-chosen = Rot beginnt, und ohne Tausch ist das ein Vorteil. Weil eine Farbe gewählt wurde, ist die Partie ungewertet.
term-colour = { $challenger } spielt { $colour }
term-random-colours = Farben werden ausgelost
term-turns-at-red = Ihr habt abwechselnd Rot
term-swap = Tausch erlaubt
term-no-swap = kein Tausch
term-expiry = verfällt { $when }

brief-swap = { $number }. Tausch
brief-challenge = { $player } hat { $other } herausgefordert: { $game }.
brief-start = { $player } und { $other } haben begonnen.
brief-reminder = Erinnerung: Ein Zug steht aus.
brief-game = Partie { $id } · { $words }
paused = { $player } und { $other } machen Pause, höchstens { $days } Tage. Beide können die Partie fortsetzen.
looked-at-hint = { $player } hat einen Tipp angesehen.
remark-in-game = **Partie { $id }** · { $words }
tournament-game-on = Eure Turnierpartie läuft.
game-on = Die Partie läuft.
swapped = { $mover } hat **getauscht** und spielt jetzt Rot, samt dem ersten Stein. Der Tausch hält den ersten Zug fair: Ist er zu gut, übernimmt ihn die zweite Person. Kein Stein wurde bewegt, und { $other } spielt mit Blau weiter.
bot-swapped = Ich habe **getauscht**: Dein erster Stein war so gut, dass ich ihn übernommen habe. Wer nicht anfängt, darf das. Jetzt bin ich also Rot, **du bist Blau**, und du bist am Zug.
played-after-hint = { $mover } hat **{ $cell }** gespielt, nach einem Tipp.
played = { $mover } hat **{ $cell }** gespielt.
undone-one = Der letzte Zug wurde zurückgenommen.
undone-two = Die letzten zwei Züge wurden zurückgenommen.
clock-changed = Neue Bedenkzeit: { $clock }.
resumed = Die Pause ist vorbei.
was-away = Ich war eine Weile weg. Das hat dich keine Zeit gekostet. Falls du inzwischen gesetzt hast, setze bitte noch einmal.
undo-withdrawn = { $player } hat die Anfrage zur Zugrücknahme zurückgezogen.
pause-withdrawn = { $player } hat die Anfrage nach einer Pause zurückgezogen.
call-off-withdrawn = { $player } hat die Anfrage zum Annullieren der Partie zurückgezogen.
call-off-declined = { $player } hat es abgelehnt, die Partie zu annullieren.
undo-declined = { $player } hat die Zugrücknahme abgelehnt.
pause-declined = { $player } hat die Pause abgelehnt.
reminder-to-lose = ⏰ Wenn du nicht setzt, verlierst du { $when } auf Zeit.
reminder-to-cancel = ⏰ Wenn du nicht setzt, wird diese Partie { $when } annulliert.

nothing-to-answer = In diesem Kanal wartet keine Herausforderung oder Anfrage auf deine Antwort.
nothing-to-withdraw = Du hast in diesem Kanal keine offene Herausforderung oder Anfrage.
no-game-going = Du hast in diesem Kanal keine laufende Partie. `/challenge` startet eine, und `/games` zeigt deine Partien.
no-game-here = In diesem Kanal gibt es noch keine Partie. `/challenge` startet eine.
no-game-ended = In diesem Kanal ist noch keine Partie zu Ende gegangen.
game-is-in = Partie { $id } ist in { $channel }.
others-in-private = `/games` zeigt dir deine anderen Partien privat.
no-game-going-but = Du hast in diesem Kanal keine laufende Partie. { $links }
game-elsewhere-private = Partie { $id } läuft in einem anderen Kanal. `/games` zeigt dir privat den Link dorthin.
game-elsewhere = Partie { $id } läuft in { $channel }. Gib den Befehl dort ein.
no-such-game = Ich finde Partie { $id } hier nicht. `/games` zeigt deine Partien.

page-is-off = Bretter lassen sich hier nicht mehr im Browser öffnen. `/board` zeigt dieses Brett.
players-link =
    { $link }
    Wer diesen Link hat, kann in Partie { $game } für dich setzen. Behalte ihn also für dich. Er läuft { $expiry } ab.
spectators-link =
    { $link }
    Mit diesem Link kannst du bei Partie { $game } zuschauen. Er läuft { $expiry } ab.
only-players-share = Nur wer in Partie { $id } mitspielt, kann bestimmen, wer sie sieht.
share-needs-server = Teilen lassen sich nur Partien auf einem Server. `/export` gibt dir die Aufzeichnung.
shared = { $player } hat Partie { $id } geteilt. Alle auf diesem Server können sie mit `/board game:{ $id }` ansehen.
unshared = { $player } hat Partie { $id } wieder auf ihren eigenen Kanal beschränkt.

text-withheld = Mit dieser Nachricht habe ich nichts gemacht, weil Discord mir ihren Text nicht zeigt. Erwähne mich am Anfang, und zwar die **App**, nicht die gleichnamige Rolle. Oder nutze `/move`.
no-move-several = Ich habe nicht gesetzt, weil du mehr als ein Feld genannt hast.
no-move-question = Ich habe nicht gesetzt, weil das wie eine Frage klingt. Zum Setzen sende nur das Feld.
no-move-stray = Ich habe nicht gesetzt, weil ich nicht weiß, was { $word } bedeutet. Zum Setzen sende nur das Feld. Alles Weitere steht in `/help`.
no-move-yet = Ich habe noch nicht gesetzt. Drück dazu den Button oder sende nur das Feld.
still-your-move = Du bist in Partie { $id } weiterhin am Zug.
moved-on = Die Partie ist schon weiter, daher habe ich nichts geändert. Hier ist der aktuelle Stand.
not-a-player = Du spielst in Partie { $id } nicht mit. `/challenge` startet eine eigene.
no-edits =
    { $why }
    Es wurde kein Zug gemacht. Bearbeitungen lese ich nicht, sende also eine neue Nachricht.
choose-a-cell = **Partie { $id }** · Wähle ein Feld für { $colour }. Du siehst den Zug, bevor er gespielt wird.
not-played-yet = **{ $name }** ist noch nicht gespielt.
move-form-title = Partie { $id }: { $colour } am Zug
move-form-label = Feld
move-form-example = Sein Name, etwa { $example }

busy = Ich bin gerade ausgelastet und habe nichts geändert. Bitte versuch es gleich noch einmal.
outdated = Diesen Button oder Befehl kenne ich nicht mehr, daher habe ich nichts geändert. `/board` zeigt deine Partie mit neuen Buttons, und `/help` listet die Befehle auf.
not-started = Diese Partie hat noch nicht begonnen: Die Herausforderung wartet noch auf `/accept`.
challenge-closed = Diese Herausforderung ist nicht mehr offen. `/challenge` erstellt eine neue.
game-over = Diese Partie ist vorbei.
not-your-turn = Du bist nicht dran: { $colour } ist am Zug.
swap-is-off = Diese Partie wurde ohne Tausch vereinbart.
not-your-swap = Tauschen darf nur die zweite Person, und nur anstelle des zweiten Zugs.
your-own-proposal = Darauf muss dein Gegenüber antworten. Mit `/game withdraw` ziehst du es zurück.
not-your-proposal = Zurückziehen kann nur, wer gefragt hat. Du kannst mit `/decline` ablehnen.
nothing-proposed = Diese Partie hat schon begonnen, und es ist keine Anfrage offen.
request-pending = In dieser Partie ist schon eine Anfrage offen. Beantworte sie zuerst oder zieh sie zurück.
asked-enough = Du hast seit dem letzten Zug { $limit }-mal gefragt. Öfter geht es nicht.
nothing-to-undo = Du hast keinen Zug gemacht, der sich zurücknehmen ließe.
no-clock-to-pause = Diese Partie hat keine Uhr, die man anhalten könnte.
is-paused = Diese Partie ist pausiert. `/game resume` startet die Uhr wieder.
not-paused = Diese Partie ist nicht pausiert.
too-late-to-abort = Ihr habt beide gesetzt, zum Abbrechen ist es also zu spät. Du kannst mit `/resign` aufgeben oder mit `/game call-off` ums Annullieren bitten.
in-tournament = Auf eine Turnierpartie warten andere. Sie lässt sich daher nicht abbrechen, pausieren oder annullieren. Du kannst mit `/resign` aufgeben.
hint-in-rated-game = Tipps gibt es nur in ungewerteten Partien, und diese ist gewertet.
bad-clock = Diese Bedenkzeit verstehe ich nicht. Schreibe `3d` für 3 Tage pro Zug, `10m+5s` für 10 Minuten plus 5 Sekunden pro Zug oder `none` für keine Uhr. Möglich sind { $min_minutes } Minuten bis { $max_days } Tage.
cell-taken = { $cell } ist schon von { $player } besetzt.
off-board = Dieses Feld gibt es auf diesem Brett nicht.
already-over = Die Partie ist schon vorbei.
no-swap-in = In { $variant } gibt es keinen Tausch.
no-swap-now = Tauschen kann nur die zweite Person, direkt nach dem ersten Zug.

channel-not-allowed = In diesem Kanal sind keine neuen Partien erlaubt. Versuch es in { $others }.
too-many-games = Du hast { $limit } Partien und Herausforderungen, mehr geht nicht. Beende zuerst eine oder zieh eine zurück.
too-many-challenges = Du hast { $limit } Herausforderungen an diese Person, die offen sind oder in den letzten 24 Stunden zu nichts geführt haben. Mehr geht nicht. Sie kann weiterhin eine annehmen oder dich herausfordern.
too-many-open-challenges = Du hast { $limit } Herausforderungen an alle, die offen sind oder in den letzten 24 Stunden zu nichts geführt haben. Mehr geht nicht. Du kannst weiterhin eine bestimmte Person herausfordern.
someone-elses-challenge = Diese Herausforderung gilt jemand anderem. `/challenge` erstellt eine eigene.
kb-has-no-swap = In Hex KB gibt es keinen Tausch: Der Autor erlaubt keine Regeländerung.
other-bot = Das ist ein anderer Bot, und er kann nicht mitspielen. Nenne eine Person oder mich.
not-yourself = Du kannst nicht gegen dich selbst spielen. Nenne jemand anderen, oder niemanden: Dann können alle annehmen.
person-needs-server = Fordere eine Person dort heraus, wo ihr beide schreibt: im Kanal eines Servers, oder in euren Direktnachrichten, wenn du mich zu deinem Account hinzugefügt hast. Hier startet `/challenge` ohne Zusatz eine Partie gegen mich.
level-needs-bot = `level` ist für Partien gegen mich. Lass es weg, oder nenne kein Gegenüber.
board-or-level = { $why } Für eine Partie gegen mich gib eine Stufe von 1 bis 12 an, etwa `level 3`.
from-needs-record = `from` zählt die Züge einer Aufzeichnung, aber `record` fehlt.
record-on-other-board = Diese Aufzeichnung stammt von einem anderen Brett. Lass `board` weg.
record-decided = Diese Partie ist schon entschieden. Gib `from` mit einer Zahl unter { $length } an, um bei einem früheren Zug zu beginnen.
not-over = Partie { $id } ist nicht vorbei oder wurde nie gespielt.
rematch-offered = Die Revanche wurde schon angeboten: Es ist Partie { $id }. `/challenge` erstellt eine weitere.
opponent-deleted = Dein Gegenüber hat die eigenen Daten gelöscht. `/challenge` startet eine neue Partie.

the-bot = Crosscap ({ $level })
anyone = alle
former-player = (gelöscht)
game-on-board = { $variant } auf `{ $board }`
header-before-first-move = **Partie { $id }** · { $game } · vor Zug 1
header-at-move = **Partie { $id }** · { $game } · Zug { $moves }
header-players =
    { $title }
    🔴 Rot: { $red } · 🔵 Blau: { $blue }
near-miss-path = Die Seiten von { $colour } sind verbunden, aber durch einen Möbius-Pfad: Zum Sieg fehlt noch eine Möbius-Schleife.
near-miss-loop = { $colour } hat eine Möbius-Schleife. Zum Sieg fehlt noch ein Pfad zwischen den Seiten von { $colour }.
term-rated = gewertet
term-unrated = ungewertet
game-has-only =
    { $count ->
        [one] Diese Partie hat nur 1 Zug.
       *[other] Diese Partie hat nur { $count } Züge.
    }
outcome-resigned = { $colour } hat aufgegeben
outcome-forfeited = { $colour } verliert kampflos
outcome-out-of-time = { $colour } verliert auf Zeit
outcome-cancelled = Annulliert
level = Stufe { $number }

which-game = Welche Partie? Gib ihre Nummer an, etwa `game:{ $id }`.
which-game-or-press = Welche Partie? Drück auf eine oder gib ihre Nummer an, etwa `game:{ $id }`.
and-more = …und { $hidden } weitere.
list-against = gegen { $other }
list-players = { $player } gegen { $other }
list-game = Partie { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = wartet auf deine Antwort und deinen Zug
state-answer = wartet auf deine Antwort
state-unaccepted = noch nicht angenommen
state-paused = pausiert
state-your-move = du bist am Zug
state-their-move = Gegenüber am Zug
state-at-move = Zug { $moves }
state-over = vorbei
your-games = **Deine Partien**
games-out-of-reach = **Deine Partien, bei denen ich nicht posten kann.** Folge zum Spielen einem Link
open-challenges = **Offene Herausforderungen in diesem Kanal**
under-way = **Laufende Partien in diesem Kanal**
games-elsewhere = Du hast Partien in anderen Kanälen. `/games` zeigt sie dir privat.
no-games-to-list = Du hast hier keine laufende Partie, und in diesem Kanal spielt niemand. `/challenge` startet eine.
state-due = **{ $state }**, fällig { $deadline }

game-menu = **Partie { $id }** · Was möchtest du tun?
question-for-other = Diese Frage galt deinem Gegenüber.
resign-question = Partie { $id } aufgeben? Dann verliert { $player }, und { $winner } gewinnt. Willst du weiterspielen, ignoriere das einfach.
cancelled-unreadable = **Partie { $id }** · Annulliert, ungewertet: Ich kann sie nicht mehr lesen.
asks-pause = { $player } möchte die Partie pausieren. { $other }, bist du einverstanden?
asks-call-off = { $player } möchte die Partie annullieren, ohne Wertung. { $other }, bist du einverstanden?
asks-undo-one = { $player } möchte den letzten Zug zurücknehmen. { $other }, bist du einverstanden?
asks-undo-two = { $player } möchte die letzten zwei Züge zurücknehmen. { $other }, bist du einverstanden?

plan-live-clock = In einer Partie mit Live-Uhr lassen sich keine Antworten planen.
plan-against-bot = Ich setze sofort, du musst also nichts vorausplanen.
plan-not-found = Keiner deiner Pläne beginnt mit { $moves }, daher habe ich keinen gelöscht. `/plan` zeigt sie.
plan-lacks-reply-on-turn = Du bist am Zug. Ein Plan besteht daher aus deinem nächsten Zug, dem gegnerischen Zug und deiner Antwort, etwa `b2 c2 d1`. Er muss mit einem Zug von dir enden.
plan-lacks-reply = Ein Plan besteht aus dem gegnerischen Zug, deiner Antwort und so weiter, etwa `b2 c2`. Er muss mit einem Zug von dir enden.
plan-other-game = Ein Plan besteht aus abwechselnden Zügen beider Farben, nach dem letzten Zug der Partie.
plan-too-long = Ein Plan kann höchstens { $limit } Züge vorausschauen.
plan-too-many = Du kannst pro Partie { $limit } Pläne haben. `/plan clear` schafft Platz.
no-plans = Du hast keine Pläne. `/plan b2 c2` antwortet auf b2 sofort mit c2, während du weg bist.
your-plans =
    {""}**Deine Pläne**, nur für dich sichtbar:
    { $lines }
    Bei jedem anderen Zug verfallen sie, ebenso bei einer Zugrücknahme.
plan-first-step = wenn { $theirs }, dann **{ $reply }**
plan-next-step = wenn danach { $theirs }, dann **{ $reply }**
plan-own-step = nach **{ $cell }**

no-clock = ohne Uhr
clock-a-move = { $time } pro Zug
clock-for-the-game = { $time } für die Partie
clock-with-increment = { $time } plus { $increment } pro Zug
days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
seconds =
    { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }
