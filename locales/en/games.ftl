### A game, from its challenge to its result.

## Under a board

challenge-made = **Game { $id }** · { $challenger } challenges { $opponent } to { $game }.
starts-from-setup = It starts from the stones shown, with { $colour } to play.
to-play-after-pause = **{ $colour } to play:** { $mover }, once the pause is over.
to-play = **{ $colour } to play:** { $mover }.
to-play-by = **{ $colour } to play:** { $mover }, due { $due }.
swap-tip = If that first stone looks strong, **Swap** makes it yours.
won-by-loop = 🏆 { $winner } wins as { $colour }: **{ $kind }**. { $why }
won = 🏆 { $winner } wins as { $colour }, with a chain from side to side.
drawn = **A draw:** the board is full, and neither side has a global loop.
won-by-resignation = 🏆 { $winner } wins as { $colour }: { $loser } resigned.
won-by-forfeit = { $winner } wins by forfeit, unrated: { $loser } made no move.
won-on-time = 🏆 { $winner } wins as { $colour }: { $loser } ran out of time.
aborted = Aborted by { $player }, so it is unrated.
cancelled-silent = Cancelled, unrated: nobody moved for { $days } days.
cancelled-unplayed = Cancelled, unrated: time ran out before both sides had moved.
called-off = Called off by both players, so it is unrated.
cancelled-by-manager = Cancelled, unrated, by a manager of this server.
cancelled-both-left = Cancelled, unrated: both players have left the tournament.
cancelled-channel-deleted = Cancelled, unrated: its channel was deleted.
cancelled-untold = Cancelled, unrated: I could not post here to tell the player on turn.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-withdrawn = The challenge from { $challenger } is withdrawn.
challenge-expired = The challenge from { $challenger } has expired.
starts-after =
    { $moves ->
        [one] It starts after 1 move, with { $colour } to play.
       *[other] It starts after { $moves } moves, with { $colour } to play.
    }
red-has-the-edge = Red moves first, and with no swap that is an advantage.
red-is-chosen = Red moves first, and with no swap that is an advantage. A colour was chosen, so the game is unrated.
term-colour = { $challenger } takes { $colour }
term-random-colours = Colours at random
term-turns-at-red = Red alternates between your games
term-swap = swap allowed
term-no-swap = no swap
term-expiry = expires { $when }

## What has just happened

brief-swap = { $number }. swap
brief-challenge = { $player } challenged { $other } to { $game }.
brief-start = { $player } and { $other } began.
brief-reminder = A reminder to move.
brief-game = Game { $id } · { $words }
paused = { $player } and { $other } have paused, for at most { $days } days. Either can resume.
looked-at-hint = { $player } looked at a hint.
remark-in-game = **Game { $id }** · { $words }
tournament-game-on = Your tournament game is on.
game-on = The game is on.
swapped = { $mover } **swapped**, and now has Red and its first stone. The swap keeps the first move fair: if it is too good, the second player takes it over. No stone has moved, and { $other } plays on as Blue.
bot-swapped = I **swapped**: your first stone was so good that I took it over, as the second player may. So I am now Red, **you are Blue**, and it is your move.
played-after-hint = { $mover } played **{ $cell }**, after a hint.
played = { $mover } played **{ $cell }**.
undone-one = The last move is taken back.
undone-two = The last two moves are taken back.
clock-changed = The clock is now { $clock }.
resumed = The pause is over.
was-away = I was away for a while, which cost you no time. If you moved then, please move again.
undo-withdrawn = { $player } withdrew the request to undo.
pause-withdrawn = { $player } withdrew the request to pause.
call-off-withdrawn = { $player } withdrew the request to call the game off.
call-off-declined = { $player } declined the request to call the game off.
undo-declined = { $player } declined the request to undo.
pause-declined = { $player } declined the request to pause.
reminder-to-lose = ⏰ Unless you move, you lose on time { $when }.
reminder-to-cancel = ⏰ Unless you move, this game is cancelled { $when }.

## Which game is meant

nothing-to-answer = No challenge or request waits for your answer in this channel.
nothing-to-withdraw = You have no open challenge or request in this channel.
no-game-going = You have no game going in this channel. `/challenge` starts one, and `/games` lists yours.
no-game-here = There is no game in this channel yet. `/challenge` starts one.
no-game-ended = No game has ended in this channel yet.
game-is-in = Game { $id } is in { $channel }.
others-in-private = `/games` lists your others in private.
no-game-going-but = You have no game going in this channel. { $links }
game-elsewhere-private = Game { $id } is played in another channel, which `/games` links to in private.
game-elsewhere = Game { $id } is played in { $channel }. Give the command there.
no-such-game = I can't find game { $id } here. `/games` lists yours.

## Links and sharing

page-is-off = Boards no longer open in a browser here. `/board` shows this one.
players-link =
    { $link }
    Whoever has this link can move for you in game { $game }, so keep it to yourself. It expires { $expiry }.
spectators-link =
    { $link }
    This link lets you watch game { $game }. It expires { $expiry }.
only-players-share = Only the players of game { $id } can choose who sees it.
share-needs-server = Only a game in a server can be shared. `/export` gives you its record.
shared = { $player } has shared game { $id }. Anyone in this server can see it with `/board game:{ $id }`.
unshared = { $player } has taken game { $id } back to its own channel.

## Moving

text-withheld = I did nothing with that message, since Discord hid its text from me. Start with a mention of me, the **app** and not the role of the same name, or use `/move`.
no-move-several = I made no move, since you named more than one cell.
no-move-question = I made no move, since that reads as a question. To move, send the cell alone.
no-move-stray = I made no move, since I don't know what { $word } means. To move, send the cell alone. `/help` has the rest.
no-move-yet = I have made no move yet. To move, press the button, or send the cell alone.
still-your-move = It is still your move in game { $id }.
moved-on = The game has moved on, so I changed nothing. Here it is now.
not-a-player = You are not a player in game { $id }. `/challenge` starts one of your own.
no-edits =
    { $why }
    No move was made. I don't read edits, so send a new message.
choose-a-cell = **Game { $id }** · Choose a cell for { $colour }. You will see it before it is played.
not-played-yet = **{ $name }** is not played yet.
move-form-title = Game { $id }: { $colour } to play
move-form-label = Cell
move-form-example = Its name, such as { $example }

## What a game does not allow

busy = I'm too busy just now, and nothing was changed. Please try again in a moment.
outdated = I no longer know that button or command, and changed nothing. `/board` shows your game with new buttons, and `/help` lists the commands.
not-started = That game has not started: its challenge still waits for `/accept`.
challenge-closed = That challenge is no longer open. `/challenge` makes a new one.
game-over = That game is over.
not-your-turn = It's not your turn: { $colour } is to play.
swap-is-off = This game was agreed without the swap.
not-your-swap = Only the second player may swap, and only in place of the second move.
your-own-proposal = That is for the other player to answer. `/game withdraw` takes it back.
not-your-proposal = Only the player who asked can withdraw. You can `/decline`.
nothing-proposed = That game has already started, and no request is open in it.
request-pending = A request is already open in that game. Answer or withdraw it first.
asked-enough = You have asked { $limit } times since the last move, which is the limit.
nothing-to-undo = You have made no move that could be taken back.
no-clock-to-pause = This game has no clock to pause.
is-paused = This game is paused. `/game resume` starts the clock again.
not-paused = This game is not paused.
too-late-to-abort = Both sides have moved, so it is too late to abort. You can `/resign`, or ask with `/game call-off`.
in-tournament = Others wait for a tournament game, so it can't be aborted, paused or called off. You can `/resign`.
hint-in-rated-game = Hints are for unrated games, and this one is rated.
bad-clock = I can't read that clock. Write `3d` for 3 days a move, `10m+5s` for 10 minutes and 5 seconds more with each move, or `none`. Times run from { $min_minutes } minutes to { $max_days } days.
cell-taken = { $cell } is already taken by { $player }.
off-board = That cell is not on this board.
already-over = The game is already over.
no-swap-in = { $variant } has no swap.
no-swap-now = Only the second player can swap, straight after the first move.

## Challenges

channel-not-allowed = New games are not allowed in this channel. Try { $others }.
too-many-games = You have { $limit } games and challenges, which is the limit. Finish or withdraw one first.
too-many-challenges = You have { $limit } challenges to them that are open, or came to nothing in the last day, which is the limit. They can still accept one, or challenge you.
too-many-open-challenges = You have { $limit } challenges to anyone that are open, or came to nothing in the last day, which is the limit. You can still name an opponent.
someone-elses-challenge = Someone else has that challenge. `/challenge` makes one of your own.
kb-has-no-swap = Hex KB has no swap: its author allows no change to the rules.
other-bot = That is another bot, and it can't play. Name a person, or me.
not-yourself = You can't play yourself. Name a friend, or nobody to let anyone accept.
person-needs-server = To play a person, challenge them where you both talk: in a server's channel, or in your own DM if you have added me to your account. Here, `/challenge` alone plays me.
level-needs-bot = `level` is for games against me. Leave it out, or leave out the opponent.
board-or-level = { $why } For a game against me, add a level from 1 to 12, as in `level 3`.
from-needs-record = `from` counts the moves of a `record`, and there is none.
record-on-other-board = That record is of a game on another board. Leave out `board`.
record-decided = That game is already decided. Add `from`, a number below { $length }, to start at an earlier move.
not-over = Game { $id } is not over, or was never played.
rematch-offered = The rematch has already been offered: it is game { $id }. `/challenge` makes another.
opponent-deleted = Your opponent has deleted their data. `/challenge` starts a new game.

## Games and their players

the-bot = Crosscap ({ $level })
anyone = anyone
former-player = a former player
game-on-board = { $variant } on `{ $board }`
header-before-first-move = **Game { $id }** · { $game } · before move 1
header-at-move = **Game { $id }** · { $game } · move { $moves }
header-players =
    { $title }
    🔴 Red: { $red } · 🔵 Blue: { $blue }
near-miss-path = { $colour }'s sides are joined, but by a Möbius path: it still needs a Möbius loop to win.
near-miss-loop = { $colour } has a Möbius loop, which still needs a path between { $colour }'s sides to win.
term-rated = rated
term-unrated = unrated
game-has-only =
    { $count ->
        [one] This game has only 1 move.
       *[other] This game has only { $count } moves.
    }
outcome-resigned = { $colour } resigned
outcome-forfeited = { $colour } forfeited
outcome-out-of-time = { $colour } ran out of time
outcome-cancelled = Cancelled
level = Level { $number }

## Lists of games

which-game = Which game? Add its number, as in `game:{ $id }`.
which-game-or-press = Which game? Press one, or add its number, as in `game:{ $id }`.
and-more = …and { $hidden } more.
list-against = against { $other }
list-players = { $player } against { $other }
list-game = Game { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = needs your answer and your move
state-answer = needs your answer
state-unaccepted = not yet accepted
state-paused = paused
state-your-move = your move
state-their-move = their move
state-at-move = move { $moves }
state-over = over
your-games = **Your games**
games-out-of-reach = **Your games where I cannot post.** Follow a link to play
open-challenges = **Open challenges in this channel**
under-way = **Under way in this channel**
games-elsewhere = You have games in other channels, which `/games` lists in private.
no-games-to-list = You have no game going here, and nobody plays in this channel. `/challenge` starts one.
state-due = **{ $state }**, due { $deadline }

## Requests and endings

game-menu = **Game { $id }** · What would you like to do?
question-for-other = That question was for the other player.
resign-question = Resign game { $id }? Then { $player } loses, and { $winner } wins. To play on, ignore this.
cancelled-unreadable = **Game { $id }** · Cancelled, unrated: I can no longer read it.
asks-pause = { $player } asks to pause the game. { $other }, do you agree?
asks-call-off = { $player } asks to call the game off, unrated. { $other }, do you agree?
asks-undo-one = { $player } asks to take back the last move. { $other }, do you agree?
asks-undo-two = { $player } asks to take back the last two moves. { $other }, do you agree?

## Conditional moves

plan-live-clock = Replies can't be planned in a game with a live clock.
plan-against-bot = I move at once, so there is no wait to plan for.
plan-not-found = None of your plans starts with { $moves }, so I dropped none. `/plan` lists them.
plan-lacks-reply-on-turn = It is your turn, so a plan is the move that you mean to play, theirs, and your reply, as in `b2 c2 d1`. It must end with a move of yours.
plan-lacks-reply = A plan is their move and your reply, and so on, as in `b2 c2`. It must end with a move of yours.
plan-other-game = A plan is moves for both sides in turn, after the game's last.
plan-too-long = A plan can look { $limit } moves ahead at most.
plan-too-many = You can have { $limit } plans in a game. `/plan clear` makes room.
no-plans = You have no plans. `/plan b2 c2` answers b2 with c2 at once, while you are away.
your-plans =
    {""}**Your plans**, which only you can see:
    { $lines }
    Any other move ends them, and so does an undo.
plan-first-step = if { $theirs }, then **{ $reply }**
plan-next-step = then if { $theirs }, **{ $reply }**
plan-own-step = after **{ $cell }**

## Clocks

no-clock = no clock
clock-a-move = { $time } a move
clock-for-the-game = { $time } for the game
clock-with-increment = { $time } plus { $increment } a move
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
