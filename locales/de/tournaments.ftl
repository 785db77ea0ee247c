### Turniere.

no-tournament = In diesem Kanal gibt es kein Turnier. Die Turnierleitung kann mit `/tournament create` eines erstellen.
tournament-over = { $name } ist vorbei.
names-and-more = { $names } und { $more } weitere

organisers-only = Das darf nur die Turnierleitung: Es braucht die Berechtigung „Events verwalten“ oder „Server verwalten“.
tournament-needs-server = Ein Turnier braucht einen Kanal auf einem Server.
bad-tournament-name = Ein Turniername hat 1 bis { $limit } druckbare Zeichen.
tournament-needs-clock = Ein Turnier braucht eine Bedenkzeit, etwa `3d` oder `10m+5s`. Sonst könnte eine Person alle anderen aufhalten.
bad-rounds = `rounds` braucht eine Zahl von 1 bis { $limit }.
start-out-of-range = `start` muss in den nächsten { $limit } Tagen liegen. Eine Uhrzeit ohne Zusatz wie `+01:00` gilt als UTC.
bad-start = Die Startzeit { $typed } verstehe ich nicht. Schreibe eine Wartezeit wie `2h` oder `3 days`, oder einen Zeitpunkt mit Abstand zu UTC, etwa `2030-01-31 18:00 +01:00`.
tournament-under-way = In diesem Kanal läuft schon ein Turnier. Nimm einen anderen Kanal oder sag es mit `/tournament cancel` ab.
tournament-open = Die Anmeldung ist offen. Um selbst mitzuspielen, drück **Mitspielen**. Mit `/tournament start` kannst du das Turnier jederzeit starten.
nothing-to-change = Gib mit `start` eine neue Startzeit an, mit `rounds` eine Rundenzahl, oder beides.
tournament-changed = Ich habe { $name } und die Einladung dazu geändert.
begun-already = { $name } hat schon begonnen.
too-few-players = { $name } braucht mindestens { $limit } Personen und hat { $players }.
tournament-begins =
    { $players ->
        [one] { $name } beginnt mit { $players } Person.
       *[other] { $name } beginnt mit { $players } Personen.
    }
not-an-entrant = Diese Person spielt bei { $name } nicht mit.
remove-early-question = { $player } aus { $name } entfernen? Ich sage der Person in diesem Kanal Bescheid. Sie kann sich wieder anmelden.
remove-question = { $player } aus { $name } entfernen? Ich sage der Person in diesem Kanal Bescheid. Sie verliert ihre noch nicht beendeten Partien und kann nicht zurückkommen.
entrant-removed = Die Turnierleitung hat { $player } aus { $name } entfernt.
finish-needs-final = Vor dem Finale lässt sich nicht sagen, wer { $name } gewinnt. `/tournament cancel` beendet das Turnier ohne Sieg.
finish-needs-results = { $name } hat noch keine beendete Runde, nach der jemand gewinnen könnte. `/tournament cancel` beendet das Turnier ohne Sieg.
finish-rounds-question = { $name } jetzt beenden? Nur die beendeten Runden zählen. Laufende Partien enden ungewertet.
finish-games-question = { $name } jetzt beenden? Nur die beendeten Partien zählen. Die anderen enden ungewertet.
finish-would-win =
    { $count ->
        [one] { $names } würde gewinnen.
       *[other] Den Sieg würden sich teilen: { $names }.
    }
cancel-question = { $name } absagen? Nicht beendete Partien enden ungewertet, die anderen bleiben, wie sie sind.
finish-instead = Soll am Ende jemand gewinnen, nutze stattdessen `/tournament finish`.
named-tournament-cancelled = { $name } ist abgesagt.

joined = Du spielst bei { $name } mit. Ich pinge dich, wenn deine Partien beginnen.
joined-late = Du spielst bei { $name } ab Runde { $round } mit, bisher ohne Punkte. Ich pinge dich, wenn deine Partie beginnt.
joined-already = Du spielst bei { $name } schon mit.
too-late-to-join = { $name } hat begonnen. Zum Mitspielen ist es zu spät.
half-over = { $name } ist zur Hälfte vorbei. Zum Mitspielen ist es zu spät.
tournament-full = { $name } ist voll: Es gibt { $limit } Plätze.
out-for-good = Du hast { $name } verlassen oder wurdest entfernt. Daher kannst du nicht zurückkommen.
not-entered = Du spielst bei { $name } nicht mit.
not-left-out = Du giltst bei { $name } nicht als abwesend. Es gibt also nichts zu tun.
welcome-back = Willkommen zurück. Ab der nächsten Runde spielst du bei { $name } wieder mit.
leave-question = { $name } verlassen? Du verlierst alle deine noch nicht beendeten Partien und kannst nicht zurückkommen.
left-tournament = Du hast { $name } verlassen.

format-both-colours = Ein Turnier in Gruppen von bis zu acht: Du spielst gegen alle in deiner Gruppe zweimal, mit jeder Farbe einmal.
format-once = Ein Turnier in Gruppen von bis zu acht: Du spielst gegen alle in deiner Gruppe einmal.
format-by-rounds = Jede Runde beginnt, sobald die vorige vorbei ist.
format-all-at-once = Alle deine Partien beginnen gleichzeitig.
format-swiss =
    { $rounds ->
        [one] Ein Turnier im Schweizer System mit { $rounds } Runde: Du spielst eine Partie.
       *[other] Ein Turnier im Schweizer System mit { $rounds } Runden: In jeder spielst du gegen eine neue Person mit ähnlicher Punktzahl.
    }
open-until = Du kannst einsteigen, bis Runde { $round } vorbei ist.
first-move-limit =
    { $minutes ->
        [one] Bleib in der Nähe: Für deinen ersten Zug hast du in jeder Partie { $minutes } Minute.
       *[other] Bleib in der Nähe: Für deinen ersten Zug hast du in jeder Partie { $minutes } Minuten.
    }
games-each =
    { $games ->
        [one] Bei { $players } Personen spielt jede **{ $games } Partie**.
       *[other] Bei { $players } Personen spielt jede **{ $games } Partien**.
    }
games-at-most =
    { $games ->
        [one] Bei { $players } Personen spielt jede höchstens **{ $games } Partie**.
       *[other] Bei { $players } Personen spielt jede höchstens **{ $games } Partien**.
    }
finalists-games =
    { $games ->
        [one] Wer die Gruppe gewinnt, spielt weiter, insgesamt höchstens { $games } Partie.
       *[other] Wer die Gruppe gewinnt, spielt weiter, insgesamt höchstens { $games } Partien.
    }
takes-minutes =
    { $count ->
        [one] Es dauert etwa **{ $count } Minute**.
       *[other] Es dauert etwa **{ $count } Minuten**.
    }
takes-hours =
    { $count ->
        [one] Es dauert etwa **{ $count } Stunde**.
       *[other] Es dauert etwa **{ $count } Stunden**.
    }
takes-days =
    { $count ->
        [one] Es dauert etwa **{ $count } Tag**.
       *[other] Es dauert etwa **{ $count } Tage**.
    }
takes-weeks =
    { $count ->
        [one] Es dauert etwa **{ $count } Woche**.
       *[other] Es dauert etwa **{ $count } Wochen**.
    }
takes-months =
    { $count ->
        [one] Es dauert etwa **{ $count } Monat**.
       *[other] Es dauert etwa **{ $count } Monate**.
    }
suggest-rounds = Das ist lang für ein Turnier am Stück. Die Turnierleitung kann es kürzen: `/tournament change rounds:{ $rounds }`
begins-at = Es beginnt { $when }.
begins-by-organiser = Die Turnierleitung startet es.
nobody-joined = Noch ist niemand angemeldet.
entrants =
    { $count ->
        [one] **{ $count } Person:** { $names }
       *[other] **{ $count } Personen:** { $names }
    }

plan-changed = Der Plan hat sich geändert.
round-of-begins = Runde { $round } von { $rounds } beginnt { $when }.
has-bye = { $player }, du setzt in Runde { $round } aus, weil die Zahl der Teilnehmenden ungerade ist. Dafür bekommst du einen Punkt.
left-out = { $player }, du hast keinen ersten Zug gemacht und die Partie daher kampflos verloren. Für weitere Runden wirst du erst eingeteilt, wenn du **Wieder da** drückst.

tournament-starting = Es geht los.
round-begins = Runde { $round } beginnt { $when }.
winners-go-through = Wer die Gruppe gewinnt, kommt weiter.
tables-explained = **Tabelle** zeigt alle { $count } Gruppen, deine zuerst.
standings = **Tabelle**
final = **Finale**
group = **Gruppe { $number }**
stage-and-group = **Phase { $stage }, Gruppe { $number }**
round-of = { $name } · Runde { $round } von { $rounds }
after-round = { $name } · nach Runde { $round } von { $rounds }
games-left =
    { $left ->
        [one] { $name } · noch { $left } Partie
       *[other] { $name } · noch { $left } Partien
    }
group-leader = { $heading } · { $name } hat { $points } Pkt.
row-of-leaver = { $scores } { $name } (ausgestiegen)
row-of-absentee = { $scores } { $name } (abwesend)
points-column = Pkt
buchholz-column = Geg
key-buchholz = `Geg` = gegnerische Punkte, bei Gleichstand
key-bye = `+` = ausgesetzt, ein Punkt
key-not-played = `–` = nicht gespielt
key-not-counted = `–` = nicht gespielt oder nicht gezählt
goes-through = { $name } kommt weiter.

tournament-won = 🏆 { $winner } hat das Turnier gewonnen.
tournament-shared = 🏆 Gleichauf nach Punkten und in jeder Feinwertung teilen sich den Sieg: { $winners }.
finished-early = Die Turnierleitung hat es vorzeitig beendet.
out-of-pairings = Es endete nach Runde { $round }, weil es nicht mehr für alle ein neues Gegenüber gab.
tie-head-to-head = Bei Punktgleichheit entschied der direkte Vergleich.
tie-buchholz = Bei Punktgleichheit entschied Buchholz: die Punkte aller, gegen die du gespielt hast.
tie-sonneborn-berger = Bei Punktgleichheit entschied Sonneborn-Berger: die Punkte derer, die du besiegt hast.
tie-seeding = Kein Ergebnis konnte den Gleichstand auflösen. Daher entschied die höhere Wertung beim Start, sonst die frühere Anmeldung.
tournament-no-winner = Niemand hat das Turnier gewonnen: Die letzten Teilnehmenden sind ausgestiegen, oder keine ihrer Partien wurde gespielt.
tournament-too-few = Das Turnier ist abgesagt. Weniger als { $limit } Personen waren angemeldet.
tournament-cancelled = Das Turnier ist abgesagt.

button-join = Mitspielen
button-leave = Verlassen
button-im-back = Wieder da
button-standings = Tabelle
button-remove-entrant = Entfernen
button-finish-now = Jetzt beenden
button-cancel-the-tournament = Turnier absagen

command-tournament = Ein Turnier erstellen, mitspielen und verfolgen
command-tournament-create = Diesen Kanal zu einem Turnier einladen
command-tournament-join = Beim Turnier mitspielen
command-tournament-standings = Die Tabelle zeigen
command-tournament-withdraw = Das Turnier verlassen
command-tournament-change = Den Start verschieben oder die Rundenzahl festlegen
command-tournament-start = Das Turnier jetzt starten
command-tournament-remove = Jemanden aus dem Turnier entfernen
command-tournament-finish = Das Turnier jetzt beenden; wer vorn liegt, gewinnt
command-tournament-cancel = Das Turnier absagen; niemand gewinnt
option-tournaments-name = Wie das Turnier heißt
option-start = Wann es von selbst beginnt: 2h, 3 days oder 2030-01-31 18:00 +01:00
option-rounds = Schweizer System mit 1 bis 15 Runden, eine Partie pro Runde. Etwa 5 passen in einen Abend
option-entrant = Wer entfernt werden soll
