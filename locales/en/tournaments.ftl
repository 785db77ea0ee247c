### Tournaments.

no-tournament = There is no tournament in this channel. An organiser can `/tournament create` one.
tournament-over = { $name } is over.
names-and-more = { $names } and { $more } more

## Organising

organisers-only = That is for organisers: it needs the Manage Events or Manage Server permission.
tournament-needs-server = A tournament needs a server's channel.
bad-tournament-name = A tournament's name takes 1 to { $limit } printable characters.
tournament-needs-clock = A tournament needs a clock, such as `3d` or `10m+5s`, or one player could hold up all the others.
bad-rounds = `rounds` takes a number from 1 to { $limit }.
start-out-of-range = `start` must be within the next { $limit } days. A time with no offset, such as `+01:00`, is read as UTC.
bad-start = I can't read the start time { $typed }. Write a delay such as `2h` or `3 days`, or a time with its offset from UTC, such as `2030-01-31 18:00 +01:00`.
tournament-under-way = This channel has a tournament under way. Use another, or `/tournament cancel` it.
tournament-open = The tournament is open. To play in it yourself, press **Join**. To begin it at any time, give `/tournament start`.
nothing-to-change = Give a new `start`, a number of `rounds`, or both.
tournament-changed = I have changed { $name } and its invitation.
begun-already = { $name } has begun already.
too-few-players = { $name } needs at least { $limit } players, and has { $players }.
tournament-begins =
    { $players ->
        [one] { $name } begins, with { $players } player.
       *[other] { $name } begins, with { $players } players.
    }
not-an-entrant = That player is not in { $name }.
remove-early-question = Remove { $player } from { $name }? I'll tell them in this channel. They can join again.
remove-question = Remove { $player } from { $name }? I'll tell them in this channel. They lose the games that they have not finished, and cannot come back.
entrant-removed = An organiser has removed { $player } from { $name }.
finish-needs-final = { $name } has no winner to name until its final. `/tournament cancel` ends it with none.
finish-needs-results = { $name } has no finished round to name a winner from. `/tournament cancel` ends it with none.
finish-rounds-question = Finish { $name } now? Only the finished rounds count. Games under way end unrated.
finish-games-question = Finish { $name } now? Only the finished games count. The others end unrated.
finish-would-win =
    { $count ->
        [one] { $names } would win.
       *[other] These would share the win: { $names }.
    }
cancel-question = Cancel { $name }? Its unfinished games end unrated, and the others stay as they are.
finish-instead = To end it with a winner, give `/tournament finish` instead.
named-tournament-cancelled = { $name } is cancelled.

## Joining and leaving

joined = You are in { $name }. I'll ping you when your games start.
joined-late = You are in { $name } from round { $round }, with no points so far. I'll ping you when your game starts.
joined-already = You are in { $name } already.
too-late-to-join = { $name } has begun, so it is too late to join.
half-over = Half of { $name } is over, so it is too late to join.
tournament-full = { $name } is full: it takes { $limit } players.
out-for-good = You left { $name } or were removed, so you cannot come back.
not-entered = You are not in { $name }.
not-left-out = You are not left out of { $name }, so there is nothing to do.
welcome-back = Welcome back. You play in { $name } again from the next round.
leave-question = Leave { $name }? You lose all the games that you have not finished, and cannot come back.
left-tournament = You have left { $name }.

## The invitation

format-both-colours = A tournament in groups of up to eight: you play everyone in yours twice, once with each colour.
format-once = A tournament in groups of up to eight: you play everyone in yours once.
format-by-rounds = Each round starts as soon as the last is over.
format-all-at-once = All your games start at once.
format-swiss =
    { $rounds ->
        [one] A Swiss tournament of { $rounds } round: you play one game.
       *[other] A Swiss tournament of { $rounds } rounds: in each you play someone new, with a score like yours.
    }
open-until = You can join until round { $round } is over.
first-move-limit =
    { $minutes ->
        [one] Stay near: you have { $minutes } minute for your first move in each game.
       *[other] Stay near: you have { $minutes } minutes for your first move in each game.
    }
# There are always two players or more.
games-each =
    { $games ->
        [one] With { $players } players, each has **{ $games } game**.
       *[other] With { $players } players, each has **{ $games } games**.
    }
games-at-most =
    { $games ->
        [one] With { $players } players, each has up to **{ $games } game**.
       *[other] With { $players } players, each has up to **{ $games } games**.
    }
finalists-games =
    { $games ->
        [one] Group winners play on, for up to { $games } game in all.
       *[other] Group winners play on, for up to { $games } games in all.
    }
takes-minutes =
    { $count ->
        [one] It takes about **{ $count } minute**.
       *[other] It takes about **{ $count } minutes**.
    }
takes-hours =
    { $count ->
        [one] It takes about **{ $count } hour**.
       *[other] It takes about **{ $count } hours**.
    }
takes-days =
    { $count ->
        [one] It takes about **{ $count } day**.
       *[other] It takes about **{ $count } days**.
    }
takes-weeks =
    { $count ->
        [one] It takes about **{ $count } week**.
       *[other] It takes about **{ $count } weeks**.
    }
takes-months =
    { $count ->
        [one] It takes about **{ $count } month**.
       *[other] It takes about **{ $count } months**.
    }
suggest-rounds = That is long for one sitting. An organiser can shorten it: `/tournament change rounds:{ $rounds }`
begins-at = It begins { $when }.
begins-by-organiser = An organiser will start it.
nobody-joined = Nobody has joined yet.
entrants =
    { $count ->
        [one] **{ $count } player:** { $names }
       *[other] **{ $count } players:** { $names }
    }

## Announcements

plan-changed = The plan has changed.
round-of-begins = Round { $round } of { $rounds } begins { $when }.
has-bye = { $player }, you sit out round { $round }, since the number of players is odd. You get a point for it.
left-out = { $player }, you made no first move, so you forfeited that game. You are left out of later rounds until you press **I'm back**.

## The standings

tournament-starting = It is starting.
round-begins = Round { $round } begins { $when }.
winners-go-through = Each group's winner goes through.
tables-explained = **Standings** shows all { $count } groups, yours first.
standings = **Standings**
final = **Final**
group = **Group { $number }**
stage-and-group = **Stage { $stage }, group { $number }**
round-of = { $name } · round { $round } of { $rounds }
after-round = { $name } · after round { $round } of { $rounds }
games-left =
    { $left ->
        [one] { $name } · { $left } game left
       *[other] { $name } · { $left } games left
    }
group-leader = { $heading } · { $name } has { $points }
row-of-leaver = { $scores } { $name } (left)
row-of-absentee = { $scores } { $name } (away)
# Three letters.
points-column = Pts
# Three letters, as in key-buchholz.
buchholz-column = Opp
key-buchholz = `Opp` = opponents' points, for ties
key-bye = `+` = sat out, for a point
key-not-played = `–` = not played
key-not-counted = `–` = not played, or not counted
goes-through = { $name } goes through.

## The result

tournament-won = 🏆 { $winner } has won the tournament.
tournament-shared = 🏆 These players share the win, level on points and on every tie-break: { $winners }.
finished-early = An organiser finished it early.
out-of-pairings = It ended after round { $round }, since there were no new opponents for everyone.
tie-head-to-head = A tie on points was broken by the games between those tied.
tie-buchholz = A tie on points was broken by Buchholz: the points of all your opponents.
tie-sonneborn-berger = A tie on points was broken by Sonneborn–Berger: the points of those whom you beat.
tie-seeding = No result could break the tie, so it went to the higher rating at the start, or else to whoever joined first.
tournament-no-winner = The tournament has no winner: its last players withdrew, or none of their games was played.
tournament-too-few = The tournament is cancelled. Fewer than { $limit } players had joined.
tournament-cancelled = The tournament is cancelled.

## Buttons

button-join = Join
button-leave = Leave
button-im-back = I'm back
button-standings = Standings
button-remove-entrant = Remove
button-finish-now = Finish now
button-cancel-the-tournament = Cancel the tournament

## Commands and options. Discord allows 100 characters

command-tournament = Create, join and follow a tournament
command-tournament-create = Invite this channel to a tournament
command-tournament-join = Enter the tournament
command-tournament-standings = Show how it stands
command-tournament-withdraw = Leave it
command-tournament-change = Move its start, or set its rounds
command-tournament-start = Begin it now
command-tournament-remove = Take a player out of it
command-tournament-finish = End it now, with a winner
command-tournament-cancel = End it with no winner
option-tournaments-name = What the tournament is called
option-start = When it begins by itself: 2h, 3 days, or 2030-01-31 18:00 +01:00
option-rounds = Makes it a Swiss of 1 to 15 rounds, with one game a round. About 5 fit an evening
option-entrant = Whom to remove
