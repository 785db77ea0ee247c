### Wertungen und Einstellungen.

board-name-taken = Es gibt schon ein Brett namens `{ $name }`. Entferne es zuerst oder wähle einen anderen Namen.
too-many-boards = Ein Server kann { $limit } eigene Bretter haben. Entferne zuerst eines.
board-already-here = Dieses Brett gibt es hier schon, als `{ $name }`.
board-added = Hinzugefügt, mit { $cells } Feldern. So spielst du darauf: `/challenge board:{ $name }`.
bad-board-name = Ein Brettname hat bis zu 24 Buchstaben, Ziffern und Bindestriche. Er beginnt mit zwei Buchstaben, aber nicht mit dem Namen eines eingebauten Bretts.
no-own-board = Dieser Server hat kein eigenes Brett namens { $name }. `/settings show` zeigt seine Bretter.
every-channel = alle Kanäle
settings =
    {""}**Einstellungen**
    Standardbrett: `{ $board }`
    Standard-Bedenkzeit: { $clock }
    Ein Thread pro Partie: { $threads }
    Kanäle für neue Partien: { $channels }
    Alte Bretter: { $old }
    Sprache: { $language }
    Tagesrätsel: { $daily }
    Eigene Bretter: { $own }
any-language = die der jeweiligen Herausforderung
no-daily-channel = keines
no-own-boards = keine
too-many-channels = Die Liste fasst höchstens { $limit } Kanäle. `/settings all-channels` gibt alle frei.
channel-list-empty = Ich führe eine Liste der Kanäle, in denen Partien erlaubt sind. Sie ist leer, also sind alle frei. Erlaube die gewünschten Kanäle: Das sperrt alle anderen.
last-channel = Dann bliebe kein Kanal für Partien. Erlaube zuerst einen; das sperrt alle anderen.
threads-on = ja
threads-off = nein

confirm-on = Wenn du einen Zug eingibst, zeige ich ihn erst und warte, bis du **Spielen** drückst.
confirm-off = Wenn du einen Zug eingibst, spiele ich ihn sofort.
delete-question = Deine Daten auf allen Servern löschen? Du gibst deine laufenden Partien auf und verlässt deine Turniere. Deine Wertungen werden gelöscht. Beendete Partien bleiben für die anderen erhalten, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
data-deleted = Deine Daten sind gelöscht.
reminders-on = Ich erinnere dich einmal, bevor deine Zeit abläuft.
reminders-off = Keine Erinnerungen mehr, auf keinem Server. Ich pinge dich weiterhin, wenn du am Zug bist.

rating-changes = Wertungen: { $changes }
score-leader = Im direkten Vergleich führt { $player } { $won }:{ $lost }.
score-level = Es steht { $won }:{ $won }.
score-you-lead = Du führst { $won }:{ $lost }.
score-you-trail = Du liegst { $won }:{ $lost } zurück.
leaderboard-empty = In diesem Spiel hat hier noch niemand eine gewertete Partie beendet.
leaderboard-title-unsure = **Rangliste: { $variant }** · ? markiert eine noch unsichere Wertung
leaderboard-title = **Rangliste: { $variant }**
nobody-ranked-so = In den Ranglisten dieses Servers heißt niemand { $name }. Wähle jemanden aus der Liste.
several-ranked-so = Mehrere Personen heißen { $name }. Wähle eine aus der Liste oder gib ihre Nutzer-ID an.
player-hidden = { $player } steht nicht mehr in den Ranglisten. Die Wertung bleibt erhalten, und mit einer gewerteten Partie kehrt der Eintrag zurück.
bots-have-no-profile = Bots haben kein Profil: Partien gegen mich werden nicht gewertet.
profile-gone = Diese Person hat hier kein Profil mehr.
highest-level = **Höchste besiegte Stufe:** { $levels }
profile-puzzle-rating = **Rätselwertung:** { $rating }
recent-games = **Letzte Partien**
no-finished-games = Hier gibt es noch keine beendeten Partien.
profile-title = **Profil** von { $player }
no-rating = ohne Wertung
tally = **{ $variant }:** { $won } gewonnen, { $lost } verloren · { $rating }
tally-with-draws = **{ $variant }:** { $won } gewonnen, { $lost } verloren, { $drawn } remis · { $rating }
wins-by-type = **Siege nach Schleifenart:** { $wins }
recent-win = Partie { $id } · `{ $board }` · Sieg gegen { $other }
recent-loss = Partie { $id } · `{ $board }` · Niederlage gegen { $other }
recent-draw = Partie { $id } · `{ $board }` · Remis gegen { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } nach 1 gewerteten Partie
       *[other] { $rating }{ $doubt } nach { $games } gewerteten Partien
    }
trophies-counted = 🏆 **Turniersiege:** { $count }
trophies-named = 🏆 **Turniersiege:** { $names }
trophies-named-and-more =
    { $more ->
        [one] 🏆 **Turniersiege:** { $names } und ein weiterer
       *[other] 🏆 **Turniersiege:** { $names } und { $more } weitere
    }
