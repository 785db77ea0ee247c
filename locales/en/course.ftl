### The course. A step has a title for its picture, a task, and what is said once it is solved.

course-menu =
    {""}**Learn by playing**
    Each step is one idea, and one move to find. Each course takes about five minutes.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · step { $step } of { $steps }
lesson-how = Choose a cell, or type `/answer` and its name.
lesson-right = ✅ **{ $cell }** is right.
lesson-try-again = Try another move.
course-ended = That ends the course. Now try a short game, against my lowest level.
learn-tip = New to this game? **Learn** shows you how to win, in five minutes.

## Why a move is wrong

wrong-swap = ❌ The swap does not help here.
wrong-no-side = ❌ **{ $cell }** touches neither red edge of the hole.
wrong-same-side = ❌ **{ $cell }** does touch { $stone }, but on the same side of the board. Look at the dark cells beside { $stone }: they name the cells on the far side.
wrong-no-touch = ❌ **{ $cell }** does not touch { $stone }. Look at the dark cells beside { $stone }: they name the cells on the far side.
wrong-bridge-too-near = ❌ **{ $cell }** touches { $stone }. A bridge goes one step further.
wrong-no-bridge = ❌ A bridge needs two empty cells that touch both **{ $cell }** and { $stone }.
wrong-cut = ❌ { $opponent } takes the last cell between { $one } and { $other }, and they stay apart.
wrong-no-ring = ❌ After **{ $cell }** the ring still has a gap.
wrong-no-path = ❌ After **{ $cell }** your sides are still not joined.
wrong-gap = ❌ After **{ $cell }** your chain still has a gap.
wrong-only-a-path = ❌ After **{ $cell }** you still have only a Möbius path, and no loop.
wrong-only-a-loop = ❌ After **{ $cell }** you have a Möbius loop, but no path.
wrong-ring-shrinks = ❌ **{ $cell }** closes only a ring that could shrink to a point.
wrong-no-block = ❌ **{ $cell }** does not stop { $opponent }, who wins at once.
wrong-one-threat = ❌ **{ $cell }** threatens to win only at { $threat }, and { $opponent } blocks it.
wrong-no-threat = ❌ After **{ $cell }** you could not win with your next stone.
wrong-loses = ❌ After **{ $cell }**, { $opponent } can force a win. The numbered stones show how it begins.

## Projective Hex

lesson-rim-title = Across the rim
lesson-rim = Step off the rim, and you come back in on the opposite side. Play a cell on the far side that touches **f3**.
lesson-rim-done = Stones that touch make a chain, across the rim too. The dark cells round the board show where each step leads.

lesson-loop-title = Close a loop
lesson-loop = You win with a chain that crosses the board and comes back to its start over the rim. Join the ends **b3** and **f3** with one stone.
lesson-loop-done = That is a global loop, and the first player to make one wins.

lesson-ring-title = A ring is no win
lesson-ring = Not every loop wins. Close the ring round the blue stone, and see.
lesson-ring-done = Nobody has won. This ring never crosses the rim, so like a loose rubber band it could shrink to a point.

lesson-twice-title = Twice is no win
lesson-twice = This chain goes over the rim from f1 to b6. Close it by crossing back, from **b6** to **d1**.
lesson-twice-done = Still no win: it went out and came back, and is only a ring round the blue stone. Crossing the rim an even number of times never wins.

lesson-thrice-title = Three times wins
lesson-thrice = This chain crosses the rim three times: b6 to e1, d1 to d6, and e5 to b3. Close its last gap, between **b4** and **b6**.
lesson-thrice-done = An odd number of crossings wins: one, three, five and so on.

lesson-bridge-title = The bridge
lesson-bridge = Two stones make a bridge when two empty cells touch them both, as the gold ones do here. Make another bridge from **d3**.
lesson-bridge-done = A bridge reaches further than a stone that touches, and is just as safe.

lesson-save-title = Save the bridge
lesson-save = Blue has taken one cell of your bridge. Join **b4** and **d3** before Blue cuts them apart.
lesson-save-done = A bridge cannot be cut: when one of its cells is taken, take the other.

lesson-rim-bridge-title = A bridge across the rim
lesson-rim-bridge = {""}**e2** and **b6** look far apart, but they make a bridge across the rim. Blue has taken one of its cells: save it.
lesson-rim-bridge-done = The rim is no edge. Whatever works in the middle works across it too.

lesson-block-title = Block
lesson-block = Blue's chain crosses the rim, and lacks only one stone. Stop it.
lesson-block-done = Before each move, look at what the last stone threatens, across the rim too.

lesson-two-threats-title = Two threats
lesson-two-threats = From **d5** there is more than one way over the rim to your long chain. Find the move that threatens to win in several places at once.
lesson-two-threats-done = Blue can block only one of them, so you win on your next move.

lesson-weak-title = Weak cells
lesson-weak = Most cells touch six others, but the gold ones touch only five. Here an opening on one of them loses, so begin on a stronger cell.
lesson-weak-done = Every board has a few weak cells, at its corners or pentagons. A stone there has fewer ways to go on.

lesson-swap-title = The swap
lesson-swap = Now you are Blue, and Red has opened on the strong cell **c3**. In place of your first move you may swap, and take over Red with that stone.
lesson-swap-done = So whoever opens should choose a modest cell: a strong one is taken over.

## Hex KB

lesson-sides-title = Your sides
lesson-sides = You are Red, and your two sides are the red edges of the hole. Play a cell that touches one of them.
lesson-sides-done = Your aim is a chain of stones from one red side to the other. Such a chain is called a path.

lesson-straight-seam-title = The straight seam
lesson-straight-seam = Step off the right edge, and you come back in on the left, at the same height: the two edges are sewn together in a seam. Play a cell on the left that touches **h4**.
lesson-straight-seam-done = The dark cells round the board show where each step leads.

lesson-mirrored-seam-title = The mirrored seam
lesson-mirrored-seam = Step off the top, and you come back in at the bottom: the dark cells above **b1** say where. Play a cell at the bottom that touches **b1**.
lesson-mirrored-seam-done = The colours come in the other order there: this seam swaps left and right, as a mirror does. Always count how often a path crosses it.

lesson-simple-title = A simple win
lesson-simple = {""}**e1** touches one of your sides, and **b4** the other. Finish the path between them.
lesson-simple-done = A path that crosses no seam is called simple, and wins at once.

lesson-cylinder-title = A cylinder win
lesson-cylinder = Now go the other way round, over the straight seam. Finish the path from **g4** to **b4**.
lesson-cylinder-done = This path goes once round, like a band round a cylinder. It never meets the mirror, and wins at once.

lesson-there-and-back-title = There and back
lesson-there-and-back = This path goes out over the top at f1, and comes in at g8. Take it back over the same seam, from **f8** to **a1**.
lesson-there-and-back-done = Two trips through the mirror cancel, so it wins. It looks simple, but it has gone right round the board, so it is a cylinder.

lesson-mobius-path-title = A Möbius path is not enough
lesson-mobius-path = This path crosses the mirrored seam just once, from e1 to a8. Finish it, between **a8** and **b6**, and see.
lesson-mobius-path-done = Your sides are joined, but you have not won! A path that crosses the mirrored seam an odd number of times is a Möbius path, and needs help.

lesson-mobius-loop-title = Add the loop
lesson-mobius-loop = The help is a Möbius loop: a closed chain, anywhere, that also crosses the mirrored seam an odd number of times. Close the one on the right.
lesson-mobius-loop-done = A Möbius path and a Möbius loop win together, whichever you finish first.

lesson-own-side-title = A loop through your side
lesson-own-side = Your side counts as a stone of yours, so it joins **b4** to **c6**. You have a Möbius path: now close the loop on the left, between **b3** and **c1**.
lesson-own-side-done = A loop that uses one of your sides needs fewer stones.

lesson-double-mobius-title = Double Möbius
lesson-double-mobius = This path has gone over the top once, from f1 to g8, and climbed to **h1**. Go over the top again, to reach **e7**.
lesson-double-mobius-done = Mirrored twice is not mirrored at all, so this path wins with no loop.

lesson-stop-the-loop-title = Stop the loop
lesson-stop-the-loop = Blue's sides are joined by a Möbius path, but the game is not lost. Stop the Möbius loop that Blue needs.
lesson-stop-the-loop-done = While Blue has no loop, your own path can still get through, and win.

lesson-portal-title = The portal
lesson-portal = On this board your sides are the top and the bottom, and the two green rings are the same six cells. Join **c1** and **g5** with one stone.
lesson-portal-done = A stone in the portal shows in both rings, so a chain that enters one comes out of the other.

lesson-portal-path-title = Through the portal
lesson-portal-path = The portal is the mirror of this board, and your path goes through it once. Take it on from **c4** to the bottom side.
lesson-portal-path-done = Once through the mirror is a Möbius path, so you still need a loop. A path that avoids the portal, or goes through twice, wins alone.

lesson-portal-loop-title = A loop through the portal
lesson-portal-loop = Here a Möbius loop runs over the board from one ring to the other. Close the one from b3 to b3, between **b6** and **d6**.
lesson-portal-loop-done = Path and loop win together, as on the other board.

## Hex

lesson-join-title = Join your sides
lesson-join = You are Red, and win with a chain of stones from the top side to the bottom. Fill the gap between **c2** and **c4**.
lesson-join-done = Blue tries to join left and right, and only one of you can succeed.

lesson-hex-bridge-title = The bridge
lesson-hex-bridge = Two stones make a bridge when two empty cells touch them both, as the gold ones do here. Make another bridge from **c3**.
lesson-hex-bridge-done = A bridge reaches further than a stone that touches, and is just as safe.

lesson-hex-save-title = Save the bridge
lesson-hex-save = Blue has taken one cell of your bridge. Join **c2** and **b4** before Blue cuts them apart.
lesson-hex-save-done = A bridge cannot be cut: when one of its cells is taken, take the other.

lesson-edge-title = The edge
lesson-edge = {""}**c4** is one row from your side, and had two ways to reach it. Blue has taken one: finish your chain.
lesson-edge-done = A stone on the second row has a bridge to its side, so it is as good as there.

lesson-afar-title = Block from afar
lesson-afar = Blue is running to the right, and would flow round any stone that touches **b4**. Block further along its row.
lesson-afar-done = A block at a distance leaves you time to answer on either side of it.

lesson-hex-swap-title = The swap
lesson-hex-swap = Now you are Blue, and Red has opened on the strong cell **c3**. In place of your first move you may swap, and take over Red with that stone.
lesson-hex-swap-done = So whoever opens should choose a modest cell: a strong one is taken over.
