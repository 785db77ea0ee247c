### Help, the rules and puzzles.

## Puzzles

daily-on = I'll post a puzzle in { $channel } each day at midnight UTC, and today's now if this server has not had it.
daily-off = I'll post no daily puzzle.
daily-puzzle =
    {""}**Today's puzzle** · { $variant } on `{ $board }`
    {""}**{ $colour } to play and win.** Only you see your moves.
puzzles-only-on = Puzzles are only on { $boards }.
no-such-theme = No puzzle on `{ $board }` has that theme. Choose { $themes }.
no-such-puzzle = I have no puzzle { $id }. `/puzzle` gives you another.
puzzle-look-here = Look among the gold cells. After a hint, a puzzle is unrated.
puzzle-earlier-position = That button was for an earlier position.
puzzle-solved = **{ $played }** wins. Solved!
puzzle-right = **{ $played }** is right. I answer **{ $reply }**.
puzzle-wrong = **{ $played }** lets the win go. This is why:
puzzle-unclear = I can't prove that **{ $played }** wins or loses, so it doesn't count. Find a surer move.
puzzle-solution = This is how to win:
puzzle-not-begun = You have no puzzle or lesson open. `/puzzle` or `/learn` gives you one.
puzzle-already-solved = You have solved that puzzle. `/puzzle` gives you the next.
puzzle-task = **{ $colour } to play and win.** Choose a cell, or type `/answer` and its name.
puzzle-rating = Your puzzle rating: { $before } → **{ $after }**
puzzle-title = **Puzzle { $id }** · { $variant } on `{ $board }`
idea-across-the-seam = The edges are glued together, so a chain can leave on one side and come back on another.
idea-make-a-bridge = A bridge is two stones with two empty cells between them. It can't be cut: if one cell is taken, you take the other.
idea-two-threats = Threaten to win in two places at once: only one can be blocked.
idea-save-the-bridge = When one of a bridge's two cells is taken, take the other.
idea-block-the-loop = When a loop lacks only one stone, block it there first.
idea-block-the-path = When a path lacks only one stone, block it there first.
idea-mobius-pair = A Möbius path and a Möbius loop win only together. With one of them, make the other.
idea-global-loop = Close a loop that runs right round the board.
idea-simple = Join your two sides.
to-play-and-win = { $colour } to play and win

## Help

introduction =
    Red and Blue take turns to put a stone on an empty cell. The board's edges are glued together, so a chain can leave on one side and come back on another.

    {""}**Your first game**
    1. `/learn` it, then `/challenge` a friend, or me: `/challenge level:1`.
    2. On your turn, press **Move** and choose a cell, or type `/move b2`.
    3. I post the board, and ping whoever is next. Take days if you like.

    {""}**Three games**, chosen by the board: `/challenge board:klein`
    `icosa` · Projective Hex. Make a loop, out at the rim and back in opposite.
    `klein` · Hex KB. Join your two sides of the hole, and mind the mirror.
    `hex` · Classic Hex. Join your two edges.

    `/try b2` previews a move, `/games` lists your games, and `/puzzle` gives you a position to win.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about }: { $choices }.
help-commands =
    { $lines }

    They also work as text after a mention of me: `move b2`, or just `b2`.
help-family = `{ $name }` · { $game } · { $title } · sizes { $sizes }, usually { $usual }
help-boards =
    {""}**Boards**
    { $lines }

    A smaller size makes a quicker game: `/challenge board:icosa-2`.

## The tour of the rules

rules-page = **{ $variant }: { $title }** · { $page } of { $pages }
tour-rim-title = Across the rim
tour-rim = Walk off the rim anywhere, and you come back in on the opposite side. The dark cells round the outside show where you will arrive, and matching arrows show which parts of the rim are joined.
tour-rim-icosa = A green cell is drawn twice, but it is one cell.
tour-rim-line-1 = One unbroken chain
tour-rim-projex = Each rim cell touches the two directly across the board.
tour-rim-triangle = A green cell is drawn twice, but it is one cell: each corner is also the middle of the far side.
tour-global-loop-title = A global loop wins
tour-global-loop = Follow Red's chain across the board and off the rim: it comes back in where it began. That is a global loop, and it wins. Crossing the rim three or five times works too. Only one player can ever make such a loop, and on a full board someone has, so there are no draws.
tour-global-loop-icosa = Here the two green cells g9 are one cell.
tour-twice-title = Twice over the rim is no win
tour-twice = This loop is closed, but it crosses the rim twice: out, and back again. It only fences in a patch of the board, and could be shrunk to a point. An even number of crossings never wins.
tour-twice-line-1 = Crosses the rim twice: no win
tour-seams-title = Across the seams
tour-seams = Walk off the right edge, and you come back in on the left. Walk off the top, and you come back in at the bottom, on a cell of the same colour.
tour-seams-klein = So b1 leads to e10, and the dark cells round the outside show where you will arrive. The colours come in the other order at the bottom, because a trip over the top mirrors you. A world that is joined up like this is called a Klein bottle.
tour-seams-line-1 = Red: over the top at b1, and in at e10
tour-seams-line-2 = Blue: off the right, and in on the left
tour-portal-title = Through the portal
tour-portal = The two green rings are the same six cells, drawn twice.
tour-seams-portal = A stone there shows in both, so a chain that enters one ring carries on from the other, mirrored. A world that is joined up like this is called a Klein bottle.
tour-seams-line-3 = One unbroken chain, through the portal
tour-simple-title = A simple win
tour-simple = A chain that joins your two sides is called a path. The plainest kind wins at once. Your sides count as stones of yours.
tour-simple-hex = A full board always holds exactly one player's path, so there are no draws.
tour-cylinder-title = A cylinder win
tour-cylinder = This path wins at once too. Cutting along it would open the bottle into a tube.
tour-cylinder-klein = It goes once round from left to right.
tour-cylinder-portal = It passes between the two rings of the portal.
tour-mobius-path-title = A Möbius path is not enough
tour-mobius-path = This path joins Red's sides, but it arrives mirrored. Such a Möbius path does not stop Blue from making a path too, so it does not win alone.
tour-mobius-path-klein = It crosses the top edge once; any odd number of times is the same.
tour-mobius-path-portal = It goes through the portal once; any odd number of times is the same.
tour-mobius-loop-title = Nor is a Möbius loop
tour-mobius-loop = A Möbius loop is a closed ring of stones that comes back mirrored. It may lie anywhere, and may run through one of your own sides. Without a path it does not win.
tour-mobius-title = Together, they win
tour-mobius = A Möbius path and a Möbius loop of one colour win together, whichever is finished last. They may lie apart, or share one cell.
tour-double-mobius-title = A double Möbius win
tour-double-mobius = Mirrored twice is not mirrored at all, so this path wins alone. Cutting along it would split the bottle into two Möbius bands.
tour-double-mobius-klein = It crosses the top edge twice, the same way.
tour-double-mobius-portal = It goes through the portal twice, the same way.
tour-no-swap = One kind of chain needs a second one to win; the next pages show which. Hex KB is by Mark Steere, and has no swap.
tour-swap = Going first is a big help, so the second player may swap: take Red and its first stone, in place of a move.
tour-turns = Red and Blue take turns to put a stone on an empty cell, Red first. Stones never move, and those on cells that touch make a chain.
tour-goal-title = How to play
