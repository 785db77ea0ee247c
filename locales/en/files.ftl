### Why a file or a pasted game cannot be read.

## Records, links and lists of moves

here-is-record = Here is its record, as SGF.
on-hexworld = On hexworld: { $link }
no-moves-yet = No moves yet.
moves-title = **Moves**
anonymous = Anonymous
cannot-use-record = I can't use that record. { $why }
outcome-called-off = Called off
left-out-branches = This is the record's main line. Its other branches were left out.
left-out-games = This is the record's first game. The other games were left out.
left-out-both = This is the main line of the record's first game. The other branches and games were left out.
bare-swap = "swap" was read as swap-sides, which leaves the first stone as it is. If that stone was mirrored and changed colour, write swap-pieces.
link-at-earlier-move = The link shows its game before the last move, and is read as shown.
record-too-large = The record is too large: the limit is 1 MB.
not-sgf = That is not an SGF record, which starts with "(;".
record-of-go = That is a record of another game, such as Go: Hex records have GM[11], and no komi.
record-of-other-game = That is not Hex, but Little Golem's record of another game.
record-bad-size = The record's size, SZ, is not a number.
record-oblong = The record's board is { $width } by { $height }, and only Hex boards with equal sides can be read.
record-bad-board = The record's board cannot be used. { $why }
record-bad-mesh = The record's custom board cannot be used. { $why }
record-no-mesh = The record is of a custom board, but its MESH property is missing.
record-wrong-mesh = The record's MESH is not the board that its BOARD names: one has been changed.
record-too-long = The record has more than { $limit } moves and stones.
record-bad-turn = The record's PL, which says who is to play, is neither B nor W.
record-bad-move = Move { $number }: { $cause }
paste-too-long = That is more than { $limit } moves and stones.
paste-no-board = Those moves need a board to be played on.
paste-numbering = The moves are numbered out of order: { $found } stands where { $expected } should.
paste-setup-words = Write the stones to set up like this: setup red b1 b2 blue a1, and any moves after "then".
paste-other-link = That link holds no moves. Only the boards of hexworld.org and trmph.com put them in the link, after a #. From any other site, download the game as SGF.
paste-damaged-link = That link is damaged: it should end like #11,f6e7.
paste-moves-before-link = A link holds a whole game, so no moves can come before it.
paste-oblong = That link's board is { $width } by { $height }, and only Hex boards with equal sides can be read.
paste-bad-board = That link's board cannot be used. { $why }
paste-other-game = That is another game, on { $board }.
paste-moves-round-record = A pasted record is a whole game, so no moves can come before or after it.
paste-mesh = The record of a custom board can't be pasted. Give it as a file.
paste-side-line = { $cell } is in brackets, as a side line is. Take out the side line, or only its brackets if it was played.
paste-bad-setup = The stones cannot be set up. { $why }
paste-bad-move = move { $number }: { $cause }
syntax-open-value = a "[" is never closed.
syntax-open-tree = it stops before its last ")".
syntax-stray = expected a property, such as B[f3].
out-of-turn-after-swap = It is still W's turn after swap-sides, but the record gives the move to B.
no-mirror = Only classic Hex has swap-pieces. On this board the swap is swap-sides.
record-damaged-at-start = The record is damaged on line { $line }, before the first move: { $cause }
record-damaged = The record is damaged on line { $line }, after move { $moves }: { $cause }
record-bad-first-setup = The stones that the record sets up before the first move cannot be placed. { $cause }
record-bad-setup = The stones that the record sets up after move { $moves } cannot be placed. { $cause }

## Meshes

cannot-use-mesh = I can't use that mesh. { $why }
mesh-recut =
    { $faces ->
        [one] One face was cut along other diagonals than its opposite, and is now cut like it.
       *[other] { $faces } faces were cut along other diagonals than their opposites, and are now cut like them.
    }
mesh-too-many-bytes = The file is too large: the limit is 1 MB.
mesh-too-many-cells = The mesh is too large: the limit is { $limit } cells, which is { $vertices } vertices.
mesh-no-faces = The file has no faces. Export the mesh as Wavefront OBJ.
mesh-bad-vertex = Line { $line }: a vertex needs three finite numbers, as in "v 0.5 -1 0".
mesh-bad-face = Line { $line }: a face needs three or more vertex numbers, as in "f 1 2 3".
mesh-no-such-vertex = Line { $line }: there is no vertex { $index }.
mesh-crossed-face = Line { $line }: the face passes through vertex { $vertex } twice.
mesh-collapsed = The mesh has no extent: every face shrinks to a point or a line.
mesh-open = The mesh is open: the edge from vertex { $from } to vertex { $to } has a face on one side only (line { $line }). Fill the hole.
mesh-branched = The mesh is not a sphere: more than two faces meet at the edge from vertex { $from } to vertex { $to } (line { $line }). Remove inner or repeated faces.
mesh-pinched = The mesh is not a sphere: two sheets of it touch at vertex { $vertex }.
mesh-apart = The mesh is not a sphere: it is in several pieces, and no edges lead from vertex { $from } to vertex { $to }. Export one object only.
mesh-not-a-sphere = The mesh is not a sphere: it has a handle or a twist. Its { $vertices } vertices, less { $edges } edges, plus { $faces } faces should make 2.
mesh-no-antipode = The mesh is not symmetric: vertex { $vertex } has no antipode. The nearest is vertex { $nearest }, which is not opposite it through the centre.
mesh-no-opposite-edge = The mesh is not symmetric: the edge from vertex { $from } to vertex { $to } (line { $line }) has no opposite edge, from vertex { $opposite_from } to vertex { $opposite_to }. Divide opposite faces alike.
mesh-no-opposite-face = The mesh is not symmetric: the face on line { $line } has no opposite face.
mesh-face-spans-antipodes = The mesh is too coarse: the face on line { $line } holds both vertex { $one } and its antipode, vertex { $antipode }, which are one cell. Subdivide it.
mesh-doubled-edge = The mesh is too coarse: vertex { $vertex } touches both vertex { $one } and its antipode, vertex { $antipode }, so two cells would touch twice. Subdivide it.
mesh-two-edges = Vertex { $vertex } has only two edges, and a cell needs three sides. Dissolve it and its antipode, or give each another edge.
custom-board = Custom board { $hash }
goal-or-draw = If the board fills up without one, the game is a draw.
