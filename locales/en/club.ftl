### Ratings and settings.

## A server's settings

board-name-taken = There is already a board named `{ $name }`. Remove it first, or choose another name.
too-many-boards = A server can have { $limit } boards of its own. Remove one first.
board-already-here = That board is already here, as `{ $name }`.
board-added = Added, with { $cells } cells. To play on it: `/challenge board:{ $name }`.
bad-board-name = A board's name has up to 24 letters, digits and dashes. It starts with two letters, and not with a built-in board's name.
no-own-board = This server has added no board named { $name }. `/settings show` lists its own.
every-channel = every channel
settings =
    {""}**Settings**
    Default board: `{ $board }`
    Default clock: { $clock }
    A thread for each game: { $threads }
    New games are allowed in: { $channels }
    Old boards: { $old }
    Language: { $language }
    Daily puzzle: { $daily }
    Boards of its own: { $own }
any-language = that of each challenge
no-daily-channel = none
no-own-boards = none
too-many-channels = The list holds { $limit } channels at most. `/settings all-channels` opens every one.
channel-list-empty = I keep a list of the channels that allow games, and it is empty, which opens them all. Allow those that you want: that closes all the others.
last-channel = That would leave no channel for games. First allow one, which closes all the others.
threads-on = yes
threads-off = no

## A player's own settings and data

confirm-on = When you type a move I'll show it first, and wait until you press **Play**.
confirm-off = When you type a move I'll play it at once.
delete-question = Delete your data, in every server? You resign your unfinished games and leave your tournaments, and your ratings are deleted. Finished games stay for your opponents, without your name. This cannot be undone.
data-deleted = Your data is deleted.
reminders-on = I'll remind you once before your time runs out.
reminders-off = No more reminders, in any server. I'll still ping you when it's your turn.

## Ratings and profiles

rating-changes = Ratings: { $changes }
score-leader = Between these two, { $player } leads { $won }–{ $lost }.
score-level = The score is level, { $won }–{ $won }.
score-you-lead = You lead { $won }–{ $lost }.
score-you-trail = You trail { $won }–{ $lost }.
leaderboard-empty = Nobody has finished a rated game of it here yet.
leaderboard-title-unsure = **Leaderboard: { $variant }** · ? marks a rating that is still unsure
leaderboard-title = **Leaderboard: { $variant }**
nobody-ranked-so = Nobody on this server's leaderboards is called { $name }. Pick a player from the list.
several-ranked-so = Several players are called { $name }. Pick one from the list, or give their user id.
player-hidden = { $player } is off the leaderboards. Their rating is kept, and a rated game brings them back.
bots-have-no-profile = Bots have no profile: games against me are not rated.
profile-gone = That player no longer has a profile here.
highest-level = **Highest level beaten:** { $levels }
profile-puzzle-rating = **Puzzle rating:** { $rating }
recent-games = **Recent games**
no-finished-games = No finished games here yet.
profile-title = **Profile** of { $player }
no-rating = unrated
tally = **{ $variant }:** { $won } won, { $lost } lost · { $rating }
tally-with-draws = **{ $variant }:** { $won } won, { $lost } lost, { $drawn } drawn · { $rating }
wins-by-type = **Wins by loop type:** { $wins }
recent-win = Game { $id } · `{ $board }` · beat { $other }
recent-loss = Game { $id } · `{ $board }` · lost to { $other }
recent-draw = Game { $id } · `{ $board }` · drew with { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } after 1 rated game
       *[other] { $rating }{ $doubt } after { $games } rated games
    }
trophies-counted = 🏆 **Tournaments won:** { $count }
trophies-named = 🏆 **Tournaments won:** { $names }
trophies-named-and-more = 🏆 **Tournaments won:** { $names } and { $more } more
