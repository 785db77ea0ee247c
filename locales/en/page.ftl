### The page in a browser. It never speaks of channels or slash commands.

## Links and addresses

link-expired = This link has expired, or is incomplete. In Discord, Open board gives you a new one.
link-for-one-game = This link is for game { $game } and its rematches only.
page-reads-no-files = This page reads no files.
link-only-watches = This link only watches game { $game }.
link-cannot = This link is for game { $game } only. Do that in Discord.
get-a-link = This page needs a link to a game. To get one, press **Open board** under a board in Discord.
names-no-command = That names no command.
page-has-no-threads = A page has none.
spectator = A spectator
page-game-damaged = That game is damaged.
address-leads-nowhere = Nothing is at this address.

## What the server puts on it

page-game = Game { $id } · { $game }
page-your-move = Your move, as { $colour }
page-move-of = Move { $at } of { $length }
page-rematch-offered = { $player } offers a rematch.
page-paused = The game is paused.
page-cut-off = Discord is out of reach, so the clocks stand still.
page-go-to-the-end = To play, go to the last move.
page-takes-no-move = No move can be made here.
page-no-longer = That can no longer be done here.
page-not-a-game = That is for a game, and no game is on show.
page-other-game = That is for game { $id }, which is not on show.
page-typing-help = Type a cell, such as `b2`, or the name of a button.
page-size-tiny = Tiny · { $cells } cells
page-size-small = Small · { $cells } cells
page-size-usual = Usual · { $cells } cells
page-size-large = Large · { $cells } cells

## Other messages as they read here. One that is empty is left out

analysis-title-at-on-page = Analysis · { $variant } on { $board }
analysis-to-play-on-page = Try moves for both sides.
analysis-gone-on-page = That analysis board is gone: one is kept for { $limit } days after its last use.
chart-explained-on-page = The chart is my guess at Red's chances. Tap it to go to a move.
expected-line-on-page = The line that I expect, numbered on the board: { $names }.
friend-explained-on-page = **A friend** plays you at this screen.
lesson-how-on-page = {""}
lesson-title-on-page = Step { $step } of { $steps } · { $game }
lesson-try-again-on-page = {""}
puzzle-task-on-page = {""}
tour-rim-icosa-on-page = {""}
tour-rim-triangle-on-page = {""}
tour-global-loop-icosa-on-page = {""}
puzzle-already-solved-on-page = You have solved this puzzle.
no-such-puzzle-on-page = I have no puzzle { $id }.
no-such-game-on-page = I can't find game { $id }.
outdated-on-page = That is no longer here, and nothing was changed.
unknown-command-on-page = I don't know { $word }. Type a cell, such as `b2`, or the name of a button.
resign-question-on-page = Resign game { $id }? Then { $player } loses, and { $winner } wins.
rematch-offered-on-page = The rematch has already been offered.
not-started-on-page = That game has not started yet.
challenge-closed-on-page = That offer is no longer open.
is-paused-on-page = This game is paused.
your-own-proposal-on-page = That is for the other player to answer.
not-your-proposal-on-page = Only the player who asked can withdraw.
too-late-to-abort-on-page = Both sides have moved, so it is too late to abort.
in-tournament-on-page = Others wait for a tournament game, so it can't be aborted, paused or called off.
opponent-deleted-on-page = Your opponent has deleted their data.
no-game-going-on-page = You have no game going.
nothing-to-answer-on-page = Nothing waits for your answer.
nothing-to-withdraw-on-page = You have no open request.
channel-not-allowed-on-page = This server allows no new games where that one was played.
cancelled-channel-deleted-on-page = Cancelled, unrated: its place in Discord was deleted.
plan-not-found-on-page = None of your plans starts with { $moves }, so I dropped none.
plan-too-many-on-page = You can have { $limit } plans in a game.
no-plans-on-page = You have no plans.
try-needs-moves-on-page = A try is one or more moves after the game's last.

## The script's own words. They take no marks and no plurals

ui-tagline = Hex on one-sided surfaces.
ui-carry-on = Carry on
ui-finished = Finished games
ui-learn = Learn { $game }
ui-play = Play
ui-rules = Rules
ui-puzzles = Puzzles
ui-analyse = Analyse
ui-board = Board
ui-size = Size
ui-against = Against
ui-colour = Colour
ui-friend = A friend here
ui-bot = Bot, at my level
ui-bot-level = Bot, level { $number }
ui-red = Red
ui-blue = Blue
ui-any-colour = Either
ui-language = Language
ui-home = Home
ui-to-game = Game { $id }
ui-you = you
ui-tap-a-cell = Tap a cell
ui-play-cell = Play { $cell }
ui-sending = Sending…
ui-to-the-end = To the end
ui-working = Working…
ui-moves = Moves
ui-one-back = One move back
ui-one-forward = One move forward
ui-move-of = Move { $at } of { $length }
ui-chart = Red's chances, move by move
ui-reset-view = Reset view
ui-last-move = Last move
ui-globe = Globe
ui-type = Or type a cell or a word
ui-send = Send
ui-close = Close
ui-save = Save { $file }
ui-offline = No connection. Trying again…
ui-offline-clocks = No connection, so the clocks are stopped here. If it is Crosscap that is down, you lose no time.
ui-unreached = That did not reach the server. Please try again.
ui-days-left = { $days }d { $hours }h
ui-how = How to use the board
ui-how-touch = Drag to move the surface, and pinch or scroll to zoom. Dim cells are second views of bright ones, and lilac cells are seen mirrored. Tap a cell to try a stone, and again to play it.
ui-how-marks = Green rings are the best moves, gold cells are those that the words speak of, and numbered rings are moves that are only expected.
ui-how-keys = Arrow keys go from cell to cell, and with Shift they move the surface. Enter tries a stone, and again plays it; Escape takes it off. Plus and minus zoom. Home resets the view, and End finds the last move. Page Up and Page Down step through the moves.

## For a screen reader

ui-said-move = Move { $number }: { $colour } { $cell }
ui-said-swap = Move { $number }: swap
ui-said-start = Before the first move
ui-said-trial = Trial stone on { $cell }. Choose it again to play.
ui-said-empty = { $cell } empty
ui-said-stone = { $cell } { $colour }
ui-said-touches = Touches { $stones }
