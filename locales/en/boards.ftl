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
goal-klein = Join your two sides of the hole with a chain, which may cross the edges. If it crosses the top edge an odd number of times, you also need a loop that does the same.
family-portal = Portal grid
goal-portal = Join your two sides with a chain. The two green rings are one portal: if your chain goes through it an odd number of times, you also need a loop that does the same.
family-hex = Classic rhombus
goal-hex = Join your two sides of the board with a chain of your stones.

## Wins

win-global-loop = global loop
win-simple = simple
win-cylinder = cylinder
win-mobius = Möbius path and Möbius loop
win-double-mobius = double Möbius
win-why-global-loop = The chain crosses the whole board, goes over the rim, and comes back to where it began. The other colour can no longer get round.
win-why-simple = The chain joins the winner's two sides the plain way, as in ordinary Hex.
win-why-cylinder = The chain joins the winner's two sides by going once round the board, like a band round a tube.
win-why-mobius = The chain joins the winner's two sides, but goes through the mirror, so it is not enough alone. The loop goes through the mirror too, and together they win.
win-why-double-mobius = The chain joins the winner's two sides and goes through the mirror twice. Two mirrorings cancel, so it wins alone.
