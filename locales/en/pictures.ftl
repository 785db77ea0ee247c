### The words in pictures, and those that describe them to a screen reader. They take no marks.

## On and about a board

state-won = { $colour } wins: { $kind }
state-won-plainly = { $colour } wins
state-drawn = Drawn
state-to-play = { $colour } to play
picture-game = Game { $number }
picture-move = move { $number }: { $name }
alt-after-move = After move { $number }: { $name }.
alt-no-moves = No moves yet.
alt-board = { $variant } on the board { $title } ({ $id }).
alt-path = Path: { $cells }.
alt-loop = Loop: { $cells }.
alt-near-miss-path = { $colour }'s Möbius path, which needs a loop: { $cells }.
alt-near-miss-loop = { $colour }'s Möbius loop, which needs a path: { $cells }.
alt-stones = { $colour } stones: { $cells }.
diagram-net = What { $colour } needs to win
alt-line = The line: { $moves }
alt-marked = Marked: { $cells }
diagram-best = Best: { $cell }
diagram-best-swap = Best: the swap
diagram-next-best = Next best: { $cells }
touches-across = { $cell } also touches { $cells }
diagram-chosen = { $cell } is chosen, but not yet played
winning-loop = The winning loop
winning-path = The winning path
mobius-path = Möbius path
mobius-loop = Möbius loop
simple-path = simple path
simple-loop = simple loop
cylinder-path = cylinder path
cylinder-loop = cylinder loop
double-mobius-path = double Möbius path
double-mobius-loop = double Möbius loop
path-needs-loop = { $colour }'s Möbius path still needs a Möbius loop
loop-needs-path = { $colour }'s Möbius loop still needs a connecting path
key-with-names = X Red, O Blue, [ ] last move
key-outer-ring = The outer ring, in capitals, lies across the seam
key-sides = x and o are the sides to join
key-by-rows = X Red, O Blue; a row starts with its first cell's name
key-red-sides = Red joins top and bottom
key-by-letters = X Red, O Blue; each letter's cells count from 1, in fives

## The other views

view-globe-won = The winning loop is the gold path, which joins a cell to its own opposite.
view-globe-open = To win is to join a cell to its own opposite.
view-globe = The board is half of a globe on which opposite points are the same cell, so every stone appears twice. { $win }
globe-path = From { $name } to its opposite, also { $name }
globe-far-side = The same stones again, round the far side
view-no-draws = On a full board, every border between Red and Blue closes up round an island. Flood each island with the colour round it, innermost first. That never makes or breaks a global loop, so the one colour that is left had one all along.
view-no-draws-example = The empty cells are filled at random here, so this says nothing about who will win your game.
no-draws-borders = The borders between Red and Blue
no-draws-example = Only an example: the empty cells are filled at random
no-draws-question = Why can there be no draw?
no-draws-fill = Fill the empty cells at random
no-draws-draw = Draw the borders between the colours
no-draws-flood = Each rings an island: flood the innermost
no-draws-left = Only { $colour } is left
no-draws-result = So on this board { $colour } has a global loop
view-tighten = Think of the loop as a rubber band: it may slide over the hole and along the edges, but never breaks.
view-tighten-cylinder = This one ends as a straight line from left to right.
view-tighten-mobius = This one ends as one straight line from top to bottom.
view-tighten-double-mobius = This one ends as two straight lines from top to bottom.
view-tighten-simple = This one ends as a small ring that winds round nothing.
tighten-path = The path, closed over the hole
tighten-loop = The loop
tighten-crossing = Where it crosses a seam
tighten-pull = Pull the loop tight
tighten-done = Pulled tight: { $kind }
view-cut-loop = This board is a Klein bottle. Cut it along the loop.
view-cut-over-hole = This board is a Klein bottle. Close the path over the hole in the middle, and cut along that loop.
view-cut-round-outside = This board is a Klein bottle. Close the path round the outside of the board, and cut along that loop.
view-cut-simple = Here a disc falls out, so the loop is simple.
view-cut-cylinder = Here it stays in one piece with two cut edges, a tube, so the loop is a cylinder loop.
view-cut-mobius = Here it stays in one piece, and both sides of the cut are one edge: a Möbius band.
view-cut-double-mobius = Here it falls into two Möbius bands, so the loop is a double Möbius loop.
cut-over-hole = The cut, closed over the hole in the middle
cut-round-outside = The cut, closed round the outside of the board
cut-title = Cut open: { $kind }
cut-loop = The cut, along the loop
piece-disc = Disc
piece-disc-note = A disc
piece-rest = The rest
piece-rest-note = The rest of the bottle
piece-tube = Tube
piece-tube-note = A tube, with two cut edges
piece-band = Möbius band
piece-band-note = A Möbius band, with one cut edge
centred-on = Centred on { $cell }
centred-rim = The rim of the usual picture
bottle-trail = { $label }; faint where hidden

## Reviews

alt-chart = A chart of Red's chances, move by move.
chart-move = Move { $number }: { $name }
chart-red-ahead = Red is ahead
chart-blue-ahead = Blue is ahead
chart-title = Red's chances, move by move
chart-axis = Move
alt-turning-point = { $label } is the turning point, from { $before }% to { $after }%.
turning-point = The turning point
