### Tournaments.

organisers-only = That is for organisers: it needs the Manage Events or Manage Server permission.
tournament-needs-server = A tournament needs a server's channel.
bad-tournament-name = A tournament's name takes 1 to { $limit } printable characters.
tournament-under-way = This channel has a tournament under way. Use another, or `/tournament cancel` it.
tournament-open = The tournament is open. To play in it yourself, press **Join**.
tournament-needs-clock = A tournament needs a clock, such as `3d` or `10m+5s`, or one player could hold up all the others.
joined-already = You are in { $name } already.
too-late-to-join = { $name } has begun, so it is too late to join.
tournament-full = { $name } is full: it takes { $limit } players.
joined = You are in { $name }. I'll ping you when your games start.
begun-already = { $name } has begun already.
too-few-players = { $name } needs at least { $limit } players, and has { $players }.
tournament-begins = { $name } begins, with { $players } players.
not-entered = You are not in { $name }.
leave-question = Leave { $name }? You lose all the games that you have not finished, and cannot come back.
left-tournament = You have left { $name }.
cancel-question = Cancel { $name }? Its unfinished games end unrated, and the others stay as they are.
named-tournament-cancelled = { $name } is cancelled.
no-tournament = There is no tournament in this channel. A manager can `/tournament create` one.
tournament-over = { $name } is over.
tournament-starting = It is starting.
winners-go-through = Each group's winner goes through.
tables-explained = **Tables** shows all { $count } groups, yours first.
format-both-colours = A tournament in groups of up to eight: you play everyone in yours twice, once with each colour.
format-once = A tournament in groups of up to eight: you play everyone in yours once.
format-by-rounds = It goes round by round, so stay near: each starts as soon as the last is over.
format-all-at-once = All your games start at once.
begins-at = It begins { $when }.
begins-by-manager = It begins when a manager gives `/tournament start`.
nobody-joined = Nobody has joined yet.
entrants-and-more = **{ $count } players:** { $names } and { $more } more
tournament-won = 🏆 { $winner } has won the tournament.
tournament-no-winner = The tournament has no winner: its last players withdrew, or all their games were cancelled.
tournament-too-few = The tournament is cancelled. Fewer than { $limit } players had joined.
tournament-cancelled = The tournament is cancelled.
row-of-leaver = { $scores } { $name } (left)
group-leader = { $heading } · { $name } has { $points }
standings = **Standings**
final = **Final**
group = **Group { $number }**
stage-and-group = **Stage { $stage }, group { $number }**
round-of = { $name } · round { $round } of { $rounds }
start-out-of-range = `start` must be within the next { $limit } days. A date and time are read as UTC.
bad-start = I can't read the start time { $typed }. Write a delay such as `2h` or `3 days`, or a time in UTC such as `2030-01-31 18:00`.
entrants =
    { $count ->
        [one] **1 player:** { $names }
       *[other] **{ $count } players:** { $names }
    }
games-left =
    { $left ->
        [one] { $name } · 1 game left
       *[other] { $name } · { $left } games left
    }
points-column = Pts

## Buttons

button-join = Join
button-leave = Leave
button-tables = Tables
button-cancel-the-tournament = Cancel the tournament

## Commands and options. Discord allows 100 characters

command-tournament = Create, join and follow a tournament
command-tournament-create = Invite this channel to a tournament
command-tournament-join = Enter the tournament
command-tournament-start = Begin it now
command-tournament-standings = Show its cross tables
command-tournament-withdraw = Leave it
command-tournament-cancel = End it with no winner
option-tournaments-name = What the tournament is called
option-start = When it begins by itself: 2h, 3 days, or 2030-01-31 18:00 in UTC
