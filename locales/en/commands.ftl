### Commands, and what can go wrong with one.

## Reading and running a command

file-too-large = That file is larger than 1 MB, which is the limit.
unknown-command = I don't know the command { $word }. To move, name a cell, as in `b2`. `/help` has the rest.
group-needs-word = `{ $group }` needs one more word: { $members }.
one-person-only = `{ $command }` takes one `{ $role }`, and you named more.
stray-word = I don't know what { $word } means here. The form is { $usage }.
commit-unconfirmed = I lost touch with my database while saving that, so I don't know whether it counted. Check with `/board` or `/games` in a minute. Sending the same move again is safe.
apology = Sorry, something went wrong on my side. Your games are safe: `/board` shows where one stands. Please try again in a moment.
missing-option = That needs `{ $option }`. { $about }.
slash-only = That works only as a slash command, which I can answer privately.
managers-only = That is for a server's managers: it needs the Manage Server permission.
done-see-game = Done. See game { $id } in { $channel }.
done-in-thread = Game { $id } gets its own thread. I'll ping you there.
too-much-work = That is a lot of work for me in a short time. Try again in { $wait } s; moves are never held up.
clocks-stand-still = I'm not connected to this game's server just now, so the clocks stand still. Please try again soon.
page-of = { $title } · page { $page } of { $pages }
takes-a-person = `{ $name }` can't be { $echo }. It takes a mention, picked from the list that `@` opens.
takes-a-flag = `{ $name }` can't be { $echo }. It takes `yes` or `no`.
takes-a-number = `{ $name }` can't be { $echo }. It takes a number, such as `5`.
takes-a-level = `{ $name }` can't be { $echo }. It takes a number from 1 to 12.
takes-a-game = `{ $name }` can't be { $echo }. It takes a game's number, such as `12`.
takes-a-channel = `{ $name }` can't be { $echo }. It takes a channel.
takes-a-choice = `{ $name }` can't be { $echo }. It takes { $choices }.
local-player = Player { $number }
suggested-own-board = { $name } · this server's own
suggested-board = { $id } · { $title } · { $cells } cells
typed-nothing = nothing
either = { $others } or { $last }
as-a-sentence = { $words }.
# What this language calls itself.
language-name = English

## What Discord lets the bot do

not-in-server = This server has my commands but not me, so I can't post reminders or announcements. A manager can add me: { $link }
only-a-guest = I'm only a guest here, and can't post by myself. So clocks, ratings, threads, tournaments and settings need a server that has added me: { $link }
answers-are-hidden = ⚠️ **Your friend cannot see this.** Discord shows my answers in this channel to you alone. Play in a DM, or have a manager allow Use External Apps or add me: { $link }
not-in-private-thread = I'm not in this private thread, so I can't post reminders or announcements. To let me in, mention me here.
lacks-permission = Without the **{ $permission }** permission I can't post reminders or announcements in { $channel }.
changed-nothing = I changed nothing. { $why }
game-damaged = Game { $id } is damaged: { $why }. `cancel #{ $id }` takes it off the lists.
thread-needs-send = Threads need the Send Messages in Threads permission.
played-above = I could not use a thread, so the game is played here. { $why }
file-lost = I could not fetch that file from Discord. Please attach it again.
not-an-attachment = I only read files that are attached in Discord.
doctor-test = A test by `crosscap doctor`, which deletes it again.
form-too-slow = The form was too slow to open. Press again, or use `/move`.
thread-name = Game { $id } · { $variant }
permission-send-in-threads = Send Messages in Threads
permission-send = Send Messages
permission-view = View Channel
board-follows = Done. The board follows in the channel.
already-done = That is already done.
upload-failed = ⚠️ I could not upload the picture or file to Discord. Please ask again in a moment.
no-files-permission = I need the **Attach Files** permission here to send pictures and files.
no-files-limited = Discord has limited uploads in this server, so I can't send pictures or files.
no-files-filtered = Discord's content filter stopped my picture or file.
thread-wrong-channel = This kind of channel has no threads.
thread-needs-create = Threads need the Create Public Threads permission.
thread-too-many = This server has as many open threads as Discord allows.
thread-refused = Discord refused it.

## The terminal

cannot-read-file = I can't read { $file }: { $why }.
form-question = { $label }? { $example }.
terminal-has-no-threads = A terminal has none.
welcome =
    Crosscap in the terminal. Games are kept when you `quit`.
      challenge bot        play the computer; add a board, as in `challenge bot klein`
      challenge, accept    two people at this keyboard
      f3                   place a stone; a bare number presses a [button]
      help, rules          learn more
file-saved = Saved { $path }
file-not-saved = Could not save { $path }: { $why }
channel-numbered = channel { $number }
in-seconds = in { $seconds } s
in-minutes = in { $minutes } minutes
in-hours = in { $hours } hours
in-days = in { $days } days

## Descriptions. Discord allows 100 characters

command-games = List your games, and others to join or watch
command-help = How to play your first game
command-accept = Accept a challenge or a request
command-decline = Decline a challenge or a request
command-game-withdraw = Take back your challenge or request
command-challenge = Start a game with a friend, or with me
command-game-rematch = Play again, with colours exchanged
command-me-reminders = Turn your reminders on or off
command-me-confirm = See a typed move on the board before it is played
command-analyse = Try out a game or a position in private
command-plan = Choose your replies in advance
command-move = Place a stone
command-swap = Take over Red, in place of the second move
command-leaderboard = This server's best players
command-profile = A player's ratings and record
command-settings-hide-player = Take a player off the leaderboard
command-settings-add-board = Add a board of your own
command-settings-remove-board = Remove a board; its games go on
command-export = Get a game's record as SGF
command-game-moves = List the moves
command-game-undo = Ask to take back your last move
command-game-pause = Ask to stop the clock
command-game-resume = Start the clock again
command-game-call-off = Ask to end it with no result
command-game = Undo, pause, abort, rematch and more
command-me = Your own settings and your data
command-settings = This server's settings
command-me-delete = Delete your data
command-board = Show the board, or another view of it
command-replay = Show a game as an animation
command-game-why = See why the winning loop wins
command-hint = See the best cells and why, in an unrated game
command-rules = Learn how to win, in pictures
command-learn = Learn a game by playing, one move at a time
command-settings-show = Show the settings
command-settings-defaults = Set the usual board, clock and threads
command-settings-old-boards = What becomes of a board when a newer one is posted
command-settings-language = Choose the language of games and tournaments
command-settings-channel = Choose the channels that allow games
command-settings-all-channels = Allow games in every channel
command-game-share = Let the whole server see a finished game
command-game-review = See a finished game's mistakes, and try them again
command-resign = Give up a game
command-game-abort = Call it off before both sides have moved
command-game-cancel = For managers: end a stuck game, unrated
command-try = See moves on the board before you play them
command-settings-daily-puzzle = Have a puzzle posted each day
command-puzzle = Find the winning move
command-answer = Place a stone in your puzzle

## Options. Discord allows 100 characters

option-topic = A command's name, or commands, or boards
option-opponent = Who to play. Leave it out to let anyone accept
option-colour = Your colour. Red moves first. With no swap, choosing makes the game unrated
option-swap = Whether the second player may take over the first move
option-level = Play against me, at a strength from 1 to 12
option-rated = Whether the game counts for ratings
option-thread = Whether the game gets a thread of its own
option-record = An SGF file whose position starts the game, unrated
option-from = Start after this many of the record's moves
option-wanted = Yes to turn it on, no to turn it off
option-moves = Moves to add, such as b2 c2 d1, or a hexworld or trmph link
option-analysis-record = An SGF file to open
option-plans-moves = Their move and your reply, and so on: f7 g8 e6 d5. Leave it out to see your plans
option-cell = An empty cell's name, such as b2
option-game = Each game has its own ratings
option-player = Whose profile, if not yours
option-ratings-ranked = Their name on the leaderboard
option-own-board = The board's name
option-new-board = What players will call the board
option-file = An OBJ mesh of a sphere with antipodal symmetry
option-move = Show the board as it was after this move
option-centre = Redraw the board round this cell, to see across a seam
option-view = Another way to see the board
option-threads = Whether each game gets a thread of its own
option-channel = The channel, with its threads
option-allowed = Whether new games may start there
option-choice = Shrink each to a line, delete it, or keep it
option-shown = No to keep it to its channel again
option-trial-moves = Cells for both sides in turn, such as b2 c2 d1
option-post = Whether to post a puzzle each day
option-daily-puzzle-channel = Where, if not in this channel
option-theme = What to practise
option-puzzle-id = A puzzle's id, to open that one
option-course = Which game to learn
option-line-move = Start after this move of the game or the record
option-option-game = Which game, if there are several
option-board = Which board, such as icosa or klein-12
option-clock = Time for each move (3d, 10m), for the game plus an increment (10m+5s), or none
option-language = One language for the whole server, or auto

## Choices, as Discord lists them. In English each is the word that a text command takes

choice-red = red
choice-blue = blue
choice-random = random
choice-beginner = beginner
choice-casual = casual
choice-strong = strong
choice-expert = expert
choice-shrink = shrink
choice-delete = delete
choice-keep = keep
choice-flat = flat
choice-globe = globe
choice-turning-globe = turning-globe
choice-bottle = bottle
choice-replay = replay
choice-cut = cut
choice-tighten = tighten
choice-no-draws = no-draws
choice-across-the-seam = across-the-seam
choice-make-a-bridge = make-a-bridge
choice-two-threats = two-threats
choice-save-the-bridge = save-the-bridge
choice-block-the-loop = block-the-loop
choice-block-the-path = block-the-path
choice-mobius-pair = mobius-pair
choice-global-loop = global-loop
choice-simple = simple
choice-cylinder = cylinder
choice-mobius = mobius
choice-double-mobius = double-mobius
