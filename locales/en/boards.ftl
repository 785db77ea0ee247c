### The boards, and the ways to win on them.

## Boards and cells

stray-board-word = I don't know what { $word } means here.
cannot-play-on = I can't play on { $board }. { $why }
red = Red
blue = Blue
projective-hex = Projective Hex
hex-kb = Hex KB
classic-hex = Hex
cell-in-window = { $name } is in the window, where no stone can go.
cell-in-portal = { $name } is the hole of a portal, where no stone can go.
no-such-cell = There is no such cell as { $name } on this board.
several-cells = That is more than one cell.
not-a-cell = That is not a cell: a cell is a letter and then a number.
digit-for-letter = That is not a cell, since a cell starts with a letter. Did you mean { $name }?
other-alphabet = That is not a cell, since its letter is from another alphabet. Did you mean { $name }?
bad-cell = { $cause } Name one cell as the picture labels it, such as { $example }.
no-such-size = There is no { $name } board of that size. Its sizes are { $sizes }; the usual one is { $name }-{ $usual }.
no-such-board = There is no such board. Choose one of { $names }, alone or with a size, such as klein-8.
size-range = { $first } to { $last }
family-icosa = Hemi-icosahedron
goal-loop = Make a loop: build a chain of your stones right across the board, off the edge, and back in on the opposite side to where it began.
family-projex = Projex hexagon
family-triangle = Glued triangle
family-klein = Klein window grid
goal-klein = Join your two sides of the hole in the middle with a chain of your stones. It may go off an edge of the board and come back in on the other side.
family-portal = Portal grid
goal-portal = Join your two sides of the board with a chain of your stones. The two green rings are one place, so a chain that enters one comes out of the other.
family-hex = Classic rhombus
goal-hex = Join your two sides of the board with a chain of your stones.

## Wins

win-global-loop = global loop
win-simple = simple
win-cylinder = cylinder
win-mobius = Möbius path and Möbius loop
win-double-mobius = double Möbius
win-why-global-loop = The loop runs right round the board's world, so it cannot be shrunk to a point and every such loop of the other colour would have to cross it.
win-why-simple = The path joins the winner's two sides without winding round anything, just as in ordinary Hex.
win-why-cylinder = The path joins the winner's two sides by going once round the bottle, and cutting along it would open the bottle into a tube.
win-why-mobius = The path joins the winner's two sides but arrives mirrored, so it wins only together with a loop that also comes back mirrored.
win-why-double-mobius = The path joins the winner's two sides by going through the mirror twice, and cutting along it would split the bottle into two Möbius bands.
