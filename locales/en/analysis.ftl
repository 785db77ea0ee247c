### Hints, analysis, reviews and views.

## Hints

own-rated-game = That line reaches the position of a rated game that you are playing, so I won't analyse it.
even-opening = The second player may swap, so the best opening is the most even one.
wins-at-once = { $cell } wins at once.
wins-within-net = { $cell } wins, whatever { $opponent } does. You need only the gold cells.
swap-wins = **Swap** wins: with best play { $opponent } wins, and needs only the gold cells.
double-threat = { $opponent } wins at { $one } or { $other }, and you can't stop both.
many-threats = { $opponent } wins at any of { $cells }, and you can't stop them all.
loses-within-net = With best play { $opponent } wins, whatever you do, and needs only the gold cells.
must-block = You must play { $cell }, or { $opponent } wins there at once.
must-play = You must play { $cell }: { $opponent } threatens to win with the gold cells.
must-play-one-of = { $opponent } threatens to win with the gold cells. You must play in one of these { $count }: { $cells }.
must-play-gold = { $opponent } threatens to win with the gold cells. You must play in one of them.
hint-stubborn = The most stubborn move: { $moves }.
hint-proved = The best moves: { $moves }.
hint-guessed = The best moves, with my guess at your chance of winning: { $moves }.
opponent-is-told = Your opponent is told that you looked.
diagram-wins = { $cell } wins
diagram-swap-wins = The swap wins
diagram-can-force = { $opponent } can force a win
diagram-threat = { $opponent }'s threat
the-swap = swap
prospect-guessed = { $percent }%
prospect-wins = wins
prospect-loses = loses
prospect-draws = draws

## The analysis board

analysis-gone = That analysis board is gone: one is kept for { $limit } days after its last use. `/analyse` opens another.
cannot-add-move = I can't add move { $number }: { $cause }
analysis-title = **Analysis** · { $variant } on `{ $board }`
analysis-title-at = **Analysis** · { $variant } on `{ $board }` · move { $at } of { $length }
one-place-to-start = Choose one place to start: a `game`, a `record`, a `board` or a link.
analysis-won = **{ $winner } has won:** { $kind }. { $why }
analysis-won-plainly = **{ $winner } has won.**
completed = { $colour } has completed this: **{ $kind }**. { $why }
closed-a-ring = { $colour } has closed a loop, but it can shrink to a point, so it does not win.
loop-why-simple = It goes round nothing, and can shrink to a point.
loop-why-cylinder = It goes once round the board, like a band round a tube.
loop-why-mobius = It comes back mirrored.
loop-why-double-mobius = It is mirrored twice, and so comes back as it left.
diagram-ring = A loop that can shrink to a point
analysis-to-play = **{ $colour } to play.**
analysis-drawn = **A draw:** the board is full.
best-stubborn = { $colour }'s most stubborn move: { $moves }.
best-moves = { $colour }'s best moves: { $moves }.
expected-line = The line that I expect, numbered in the picture: { $names }.
posted-by = { $header } · by { $author }
analysis-form-title = Analysis: { $colour } to play
analysis-form-label = Moves
analysis-form-example = For both sides in turn, such as { $cells }

## Playing on from a position

play-from-here = An unrated game from here, with { $to_play } to play. You take **{ $own }**.
choose-a-level = Choose a level to play me.
friend-explained = **A friend** posts a challenge that anyone here can accept.
position-decided = That position is already decided. Step back, and play from an earlier one.

## Reviews

chart-explained = The chart is my guess at Red's chances, move by move.
turned-at = { $winner } took the lead for good at move { $number }.
no-turning-point = { $winner } was ahead from start to finish.
decided-from-start = { $winner } had a proved win from the start.
decided-from = From move { $number } on, { $winner } had a proved win.
mistake = { $stone } Move { $number }: { $colour } played { $played }. Better was { $better }. { $why }
mistake-punished = How it is punished: { $line }
review-title = **Review of game { $id }** · { $game }
too-short-to-review = Game { $id } has too few moves for a review.
diagram-mistake = Move { $number }: { $played } was a mistake
cause-missed-win-now = { $better } would have won at once.
cause-missed-win = { $better } would have won against any defence.
cause-threat = { $opponent } was threatening to win, and { $played } lay outside that threat.
cause-bridge = { $opponent } had cut into a bridge at { $taken }, and { $better } was its other cell.
cause-dead = { $played } was a dead cell: the stones round it left it nothing to join or to block.
cause-seam = { $better } touches { $stone } across the edge of the picture, which is easy to overlook.
cause-weak = { $played } is a weak cell: it touches only { $neighbours } others.
cause-swap = { $played } is so strong an opening that the opponent should swap.
cause-no-swap = The swap would have taken over Red's strong opening on { $better }.
cause-judgement = That is my judgement: I see no simple reason.

## Tries

try-needs-moves = A try is one or more moves after the game's last. `/analyse` takes any position.
only-a-try = This is only a try: { $moves }
would-win = { $colour } would win: { $kind }.
bad-move-in = Move { $number } of { $moves }: { $cause }
only-a-try-title = Only a try

## Views

centre-needs-flat = `centre` redraws the flat view, so it can't go with another `view`.
board-after-move = The board after move { $at } of { $played }.
nothing-to-explain = Game { $id } was not won on the board, so there is no loop to explain.
type-of-win =
    The type of this win: **{ $kind }**.
    { $why }
hex-won-why = The winner's chain joins both of their sides, and so blocks every chain of the other colour.
needs-projective = That view is for Projective Hex, on boards such as icosa, projex and triangle.
needs-klein = That view is for Hex KB on the klein boards.
needs-hex-kb = That view is for Hex KB, on the klein and portal boards.
edges-not-glued = This board's edges are not glued, so it has no other centre.
needs-a-win = That view needs a winning path, or a last stone that has completed a loop or a path.
needs-a-move = There is nothing to replay before the first move.
can-be-drawn = This board has faces larger than triangles, so a game on it can be drawn.
view-centred = The same position, slid round so that another cell is in the middle. The purple line is where the usual picture ends: the board itself has no edge there.
view-bottle = Glue the left edge to the right and the board is a tube. To glue its ends mirrored, the tube must pass through its own wall: that is a Klein bottle. The crossing is not real, and no cells touch there.
view-replay = The game from its first move to its last.
summary-flat = The board as it is played on.
summary-centred = The board redrawn round one cell.
summary-globe = A globe with every stone at two opposite points.
summary-turning-globe = A turning globe with every stone at two opposite points.
summary-bottle = A Klein bottle in space, from two sides.
summary-replay = An animated replay.
summary-cut = The board cut along a path or a loop, with its pieces shaded.
summary-tighten = An animation of a path or a loop being pulled tight.
summary-no-draws = An animation that fills the board and merges it to one colour.
alt-centred = Centred on { $cell }.
