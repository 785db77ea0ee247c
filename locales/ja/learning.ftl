### ヘルプ、ルール、パズル。

daily-on = 毎日UTCの0時に、{ $channel }にパズルを投稿します。今日の分がこのサーバーでまだなら、今すぐ投稿します。
daily-off = 毎日のパズルは投稿しません。
daily-puzzle =
    {""}**今日のパズル** · { $variant }（`{ $board }`）
    {""}**{ $colour }の番です。勝つ手を見つけてください。**あなたの手は、あなたにだけ見えます。
puzzles-only-on = パズルがある盤は{ $boards }だけです。
no-such-theme = `{ $board }`に、そのテーマのパズルはありません。{ $themes }を選んでください。
no-such-puzzle = パズル{ $id }はありません。`/puzzle`で別のパズルを出せます。
puzzle-look-here = 金色のマスの中から探してください。ヒントを見たパズルはレート対象外です。
puzzle-earlier-position = そのボタンは、前の局面のものです。
puzzle-solved = **{ $played }**で勝ちです。クリア！
puzzle-right = **{ $played }**で正解です。私は**{ $reply }**に打ちます。
puzzle-wrong = **{ $played }**では勝ちを逃します。理由はこちらです：
puzzle-unclear = **{ $played }**は勝ちとも負けとも証明できないため、ノーカウントです。もっと確実な手を探してください。
puzzle-solution = こう打てば勝てます：
puzzle-not-begun = 開いているパズルやレッスンはありません。`/puzzle`か`/learn`で始められます。
puzzle-already-solved = そのパズルはクリア済みです。`/puzzle`で次に進めます。
puzzle-task = **{ $colour }の番です。勝つ手を見つけてください。**マスを選ぶか、`/answer`に続けてマスの名前を入力します。
puzzle-rating = あなたのパズルレート：{ $before } → **{ $after }**
puzzle-title = **パズル{ $id }** · { $variant }（`{ $board }`）
idea-across-the-seam = 盤の端どうしは貼り合わされているので、チェーンは端から出て、別の端から戻れます。
idea-make-a-bridge = ブリッジは、2つの石の間に空きマスが2つある形です。片方を取られても、もう片方に打てば切れません。
idea-two-threats = 2か所で同時に勝ちを狙いましょう。相手は片方しか防げません。
idea-save-the-bridge = ブリッジの片方のマスを取られたら、もう片方に打ちましょう。
idea-block-the-loop = あと石1つでループができるときは、まずそこを防ぎましょう。
idea-block-the-path = あと石1つで経路ができるときは、まずそこを防ぎましょう。
idea-mobius-pair = メビウス経路とメビウスループは、両方そろって勝ちになります。片方ができたら、もう片方を作りましょう。
idea-global-loop = 盤をぐるりと1周するループを閉じましょう。
idea-simple = 自分の2つの辺をつなぎましょう。
to-play-and-win = { $colour }の番：勝つ手は？

introduction =
    赤と青が交互に、空いているマスに石を置きます。盤の端どうしは貼り合わされているので、石のつながり（チェーン）は端から出て、別の端から戻れます。

    {""}**はじめての対局**
    1. まず`/learn`で5分のレッスン。次に`/challenge`で友だちに挑戦しましょう。私と打つなら`/challenge level:1`です。
    2. 自分の番では、**打つ**ボタンを押してマスを選ぶか、`/move b2`と入力します。
    3. 私が盤面を投稿し、次の番の人をメンションします。何日かけてもかまいません。

    {""}**ゲームは3種類**。盤で選びます：`/challenge board:klein`
    `icosa` · Projective Hex。外周から出て反対側から戻るループを作ります。
    `klein` · Hex KB。穴のふちにある自分の2つの辺をつなぎます。鏡に注意。
    `hex` · 通常のHex。自分の2つの辺をつなぎます。

    `/try b2`で試し打ちができます。`/games`は自分の対局の一覧、`/puzzle`は勝つ手を探すパズルです。
help-command =
    { $usage }
    { $about }。

    { $options }
help-option = `{ $name }` { $about }。
help-option-with-choices = `{ $name }` { $about }：{ $choices }。
help-commands =
    { $lines }

    私へのメンションに続けて、テキストでも使えます。`move b2`でも、`b2`だけでもかまいません。
help-family = `{ $name }` · { $game } · { $title } · サイズは{ $sizes }、標準は{ $usual }
help-boards =
    {""}**盤の一覧**
    { $lines }

    サイズが小さいほど、対局は早く終わります：`/challenge board:icosa-2`

rules-page = **{ $variant }：{ $title }** · { $page }/{ $pages }
tour-rim-title = 外周を越える
tour-rim = 外周のどこから出ても、反対側から入ってきます。外側の暗いマスは行き先を示し、同じ形と色の矢印は、外周のどことどこがつながっているかを示します。
tour-rim-icosa = 緑のマスは2か所に描かれていますが、同じ1つのマスです。
tour-rim-line-1 = 切れ目のない1本のチェーン
tour-rim-projex = 外周のマスは、盤の真向かいにある2マスと隣り合っています。
tour-rim-triangle = 緑のマスは2か所に描かれていますが、同じ1つのマスです。それぞれの角は、向かいの辺の中央でもあります。
tour-global-loop-title = 大域ループで勝ち
tour-global-loop = 赤のチェーンをたどると、盤を横切って外周から出て、出発点に戻ります。これが「大域ループ」で、作れば勝ちです。外周を越えるのは3回や5回でもかまいません。このループを作れるのはどちらか一方だけで、盤が埋まれば必ずできているため、引き分けはありません。
tour-global-loop-icosa = この図の2つの緑のg9は、同じマスです。
tour-twice-title = 外周を2回越えても勝てない
tour-twice = このループは閉じていますが、行きと帰りで外周を2回越えています。盤の一部を囲んでいるだけで、1点に縮められます。越えるのが偶数回では、勝ちになりません。
tour-twice-line-1 = 外周を2回越える：勝ちではない
tour-seams-title = 継ぎ目を越える
tour-seams = 右端から出ると、左端から入ってきます。上端から出ると、下端の同じ色のマスから入ってきます。
tour-seams-klein = たとえばb1の先はe10です。外側の暗いマスが行き先を示しています。上端を越えると鏡のように反転するため、下端では色の並びが逆です。このようにつながった世界を「クラインの壺」と呼びます。
tour-seams-line-1 = 赤：b1で上端から出て、e10に入る
tour-seams-line-2 = 青：右端から出て、左端に入る
tour-portal-title = ポータルを通る
tour-portal = 2つの緑の輪は、同じ6マスを2か所に描いたものです。
tour-seams-portal = そこに置いた石は両方に現れます。一方の輪に入ったチェーンは、鏡のように反転して、もう一方の輪から続きます。このようにつながった世界を「クラインの壺」と呼びます。
tour-seams-line-3 = ポータルを通る、切れ目のない1本のチェーン
tour-simple-title = 単純型の勝ち
tour-simple = 自分の2つの辺をつなぐチェーンを「経路」と呼びます。いちばん単純な経路なら、すぐに勝ちです。自分の辺は、自分の石として扱います。
tour-simple-hex = 盤が埋まると、必ずどちらか一方だけに経路ができるため、引き分けはありません。
tour-cylinder-title = 円筒型の勝ち
tour-cylinder = この経路も、すぐに勝ちです。経路に沿って壺を切り開くと、筒になります。
tour-cylinder-klein = 左から右へ1周しています。
tour-cylinder-portal = ポータルの2つの輪の間を通っています。
tour-mobius-path-title = メビウス経路だけでは足りない
tour-mobius-path = この経路は赤の辺をつないでいますが、反転してたどり着きます。このような「メビウス経路」は青の経路をさえぎれないため、これだけでは勝てません。
tour-mobius-path-klein = 上端を1回越えています。奇数回なら、何回でも同じです。
tour-mobius-path-portal = ポータルを1回通っています。奇数回なら、何回でも同じです。
tour-mobius-loop-title = メビウスループだけでも足りない
tour-mobius-loop = 「メビウスループ」は、1周すると反転して戻ってくる石の輪です。場所はどこでもよく、自分の辺を通ってもかまいません。経路がなければ勝てません。
tour-mobius-title = 両方そろえば勝ち
tour-mobius = 同じ色のメビウス経路とメビウスループがそろえば勝ちです。作る順番は問いません。離れていても、1マスを共有していてもかまいません。
tour-double-mobius-title = 二重メビウス型の勝ち
tour-double-mobius = 2回反転すると元に戻るので、この経路だけで勝ちです。経路に沿って壺を切ると、2本のメビウスの帯に分かれます。
tour-double-mobius-klein = 上端を同じ向きに2回越えています。
tour-double-mobius-portal = ポータルを同じ向きに2回通っています。
tour-no-swap = どのチェーンが1本だけでは勝てないのかは、次のページから説明します。Hex KBの作者はMark Steereで、スワップはありません。
tour-swap = 先手はとても有利なので、後手は「スワップ」ができます。打つ代わりに、初手の石ごと赤を引き継ぎます。
tour-turns = 赤が先手で、赤と青が交互に、空いているマスに石を置きます。置いた石は動きません。隣り合う石はつながって「チェーン」になります。
tour-goal-title = 遊び方
