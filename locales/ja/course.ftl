### レッスン。各ステップに、図の題、課題、正解後の説明があります。

course-menu =
    {""}**打って覚えよう**
    1ステップごとにコツを1つ学び、1手を見つけます。1つのゲームにつき約5分です。
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · ステップ{ $step }/{ $steps }
lesson-how = マスを選ぶか、`/answer`に続けてマスの名前を入力してください。
lesson-right = ✅ **{ $cell }**で正解です。
lesson-try-again = 別の手を試してみましょう。
course-ended = レッスンはこれで終わりです。次は、いちばんやさしいレベルの私と、短い対局をしてみましょう。
learn-tip = このゲームははじめてですか？**レッスン**なら、5分で勝ち方がわかります。

wrong-swap = ❌ ここではスワップは役に立ちません。
wrong-no-side = ❌ **{ $cell }**は、穴の赤い辺のどちらにも接していません。
wrong-same-side = ❌ **{ $cell }**は{ $stone }の隣ですが、盤の同じ側にあります。{ $stone }のそばの暗いマスを見てください。反対側のマスの名前が書いてあります。
wrong-no-touch = ❌ **{ $cell }**は{ $stone }と隣り合っていません。{ $stone }のそばの暗いマスを見てください。反対側のマスの名前が書いてあります。
wrong-bridge-too-near = ❌ **{ $cell }**は{ $stone }のすぐ隣です。ブリッジはもう1歩先に打ちます。
wrong-no-bridge = ❌ ブリッジには、**{ $cell }**と{ $stone }の両方に隣り合う空きマスが2つ必要です。
wrong-cut = ❌ { $one }と{ $other }の間に残ったマスを{ $opponent }に取られ、つながらなくなります。
wrong-no-ring = ❌ **{ $cell }**では、輪にまだ切れ目があります。
wrong-no-path = ❌ **{ $cell }**では、あなたの2つの辺はまだつながりません。
wrong-gap = ❌ **{ $cell }**では、チェーンにまだ切れ目があります。
wrong-only-a-path = ❌ **{ $cell }**では、メビウス経路があるだけで、ループがまだありません。
wrong-only-a-loop = ❌ **{ $cell }**では、メビウスループはあっても、経路がありません。
wrong-ring-shrinks = ❌ **{ $cell }**でできるのは、1点に縮められる輪だけです。
wrong-no-block = ❌ **{ $cell }**では防げず、{ $opponent }がすぐに勝ちます。
wrong-one-threat = ❌ **{ $cell }**では勝ちを狙える場所が{ $threat }だけなので、{ $opponent }に防がれます。
wrong-no-threat = ❌ **{ $cell }**では、次の1手で勝てる形になりません。
wrong-loses = ❌ **{ $cell }**では、{ $opponent }に必勝手順があります。番号付きの石がその出だしです。

lesson-rim-title = 外周を越える
lesson-rim = 盤の外周から出ると、反対側から入ってきます。盤の反対側で、**f3**と隣り合うマスに打ってください。
lesson-rim-done = 隣り合う石はつながって「チェーン」になります。外周をまたいでも同じです。盤のまわりの暗いマスは、外へ出たときの行き先を示しています。

lesson-loop-title = ループを閉じる
lesson-loop = チェーンが盤を横切り、外周を越えて出発点に戻れば勝ちです。両端の**b3**と**f3**を、石1つでつないでください。
lesson-loop-done = これが「大域ループ」です。先に作ったほうが勝ちます。

lesson-ring-title = ただの輪では勝てない
lesson-ring = どんなループでも勝てるわけではありません。青い石を囲む輪を閉じて、確かめてみましょう。
lesson-ring-done = まだどちらの勝ちでもありません。この輪は外周を越えていないので、どこにも掛かっていない輪ゴムのように、1点に縮められます。

lesson-twice-title = 2回では勝てない
lesson-twice = このチェーンは、f1からb6へ外周を越えています。**b6**から**d1**へもう一度越えて戻り、ループを閉じてください。
lesson-twice-done = これも勝ちではありません。出て戻っただけで、青い石を囲むただの輪です。外周を越えるのが偶数回では、勝ちになりません。

lesson-thrice-title = 3回なら勝ち
lesson-thrice = このチェーンは、b6からe1、d1からd6、e5からb3と、外周を3回越えています。**b4**と**b6**の間にある最後の切れ目を埋めてください。
lesson-thrice-done = 1回、3回、5回と、越えるのが奇数回なら勝ちです。

lesson-bridge-title = ブリッジ
lesson-bridge = 2つの石の両方に隣り合う空きマスが2つある形を「ブリッジ」といいます。図の金色がその空きマスです。**d3**から、ブリッジをもう1つ作ってください。
lesson-bridge-done = ブリッジなら、すぐ隣に打つより遠くへ進めて、しかも同じくらい安全です。

lesson-save-title = ブリッジを守る
lesson-save = ブリッジの片方のマスを青に取られました。切られる前に、**b4**と**d3**をつないでください。
lesson-save-done = ブリッジは切れません。片方のマスを取られたら、もう片方に打ちましょう。

lesson-rim-bridge-title = 外周をまたぐブリッジ
lesson-rim-bridge = {""}**e2**と**b6**は遠く見えますが、外周をまたぐブリッジです。片方のマスを青に取られました。ブリッジを守ってください。
lesson-rim-bridge-done = 外周は行き止まりではありません。中央で使える手は、外周をまたいでも使えます。

lesson-block-title = 防ぐ
lesson-block = 青のチェーンは外周を越えていて、あと石1つで完成します。防いでください。
lesson-block-done = 打つ前には毎回、相手の最後の石の狙いを確かめましょう。外周の向こう側も忘れずに。

lesson-two-threats-title = 両狙い
lesson-two-threats = {""}**d5**から外周を越えて自分の長いチェーンへ向かう道は、1つではありません。同時に何か所かで勝ちを狙える手を見つけてください。
lesson-two-threats-done = 青は1か所しか防げないので、次の手であなたの勝ちです。

lesson-weak-title = 弱いマス
lesson-weak = ほとんどのマスには隣が6つありますが、金色のマスには5つしかありません。この盤では初手をそこに打つと負けるので、もっと強いマスから始めてください。
lesson-weak-done = どの盤にも、角や五角形のところに弱いマスがいくつかあります。そこに置いた石は、伸ばせる方向が少なくなります。

lesson-swap-title = スワップ
lesson-swap = 今度はあなたが青です。赤は初手で、強いマスの**c3**に打ちました。あなたは最初の手を打つ代わりに「スワップ」して、その石ごと赤を引き継げます。
lesson-swap-done = 強いマスに打つとスワップされてしまうので、初手は控えめなマスを選びましょう。

lesson-sides-title = 自分の辺
lesson-sides = あなたは赤です。穴のふちの赤い2か所が、あなたの「辺」です。どちらかに接するマスに打ってください。
lesson-sides-done = 目標は、赤い辺からもう一方の赤い辺まで石をつなぐことです。このような石のチェーンを「経路」と呼びます。

lesson-straight-seam-title = まっすぐな継ぎ目
lesson-straight-seam = 右端から出ると、左端の同じ高さから入ってきます。左側で、**h4**と隣り合うマスに打ってください。
lesson-straight-seam-done = 盤のまわりの暗いマスは、外へ出たときの行き先を示しています。

lesson-mirrored-seam-title = 鏡の継ぎ目
lesson-mirrored-seam = 上端から出ると、下端から入ってきます。行き先は**b1**の上の暗いマスに書いてあります。下端で、**b1**と隣り合うマスに打ってください。
lesson-mirrored-seam-done = 下端では色の並びが逆です。この継ぎ目は、鏡のように左右を反転させます。経路がここを何回越えるか、いつも数えましょう。

lesson-simple-title = 単純型の勝ち
lesson-simple = {""}**e1**はあなたの辺の一方に、**b4**はもう一方に接しています。その間の経路を完成させてください。
lesson-simple-done = 継ぎ目を越えない経路を「単純型」と呼びます。完成すれば、すぐに勝ちです。

lesson-cylinder-title = 円筒型の勝ち
lesson-cylinder = 今度は逆回りに、まっすぐな継ぎ目を越えます。**g4**から**b4**への経路を完成させてください。
lesson-cylinder-done = この経路は、円筒に巻いた帯のように盤を1周しています。鏡を通らないので、すぐに勝ちです。

lesson-there-and-back-title = 行って戻る
lesson-there-and-back = この経路は、f1で上端から出て、g8に入っています。同じ継ぎ目を越えて戻り、**f8**から**a1**へつないでください。
lesson-there-and-back-done = 鏡を2回通ると反転が打ち消されるので、勝ちです。単純型に見えますが、盤をぐるりと1周しているので円筒型です。

lesson-mobius-path-title = メビウス経路だけでは足りない
lesson-mobius-path = この経路は、e1からa8へ、鏡の継ぎ目を1回だけ越えています。**a8**と**b6**の間をつないで、どうなるか見てみましょう。
lesson-mobius-path-done = 辺はつながりましたが、まだ勝ちではありません！鏡の継ぎ目を奇数回越える経路は「メビウス経路」といい、勝つには助けが必要です。

lesson-mobius-loop-title = ループを加える
lesson-mobius-loop = 助けになるのが「メビウスループ」です。これは、同じく鏡の継ぎ目を奇数回越える閉じたチェーンです。場所はどこでもかまいません。右側のループを閉じてください。
lesson-mobius-loop-done = メビウス経路とメビウスループがそろえば勝ちです。どちらを先に作ってもかまいません。

lesson-own-side-title = 自分の辺を通るループ
lesson-own-side = 自分の辺は自分の石として扱うので、**b4**と**c6**は辺を通してつながっています。メビウス経路はもうあります。**b3**と**c1**をつないで、左側のループを閉じてください。
lesson-own-side-done = 自分の辺を使うと、少ない石でループを作れます。

lesson-double-mobius-title = 二重メビウス型
lesson-double-mobius = この経路は、f1からg8へ上端を1回越え、**h1**まで上ってきました。もう一度上端を越えて、**e7**につないでください。
lesson-double-mobius-done = 2回反転すると元に戻るので、この経路はループなしで勝ちです。

lesson-stop-the-loop-title = ループを防ぐ
lesson-stop-the-loop = 青の辺はメビウス経路でつながっていますが、まだ負けではありません。青が勝つのに必要なメビウスループを防いでください。
lesson-stop-the-loop-done = 青にループがないうちは、あなたにも経路を通して勝つチャンスがあります。

lesson-portal-title = ポータル
lesson-portal = この盤では、上と下があなたの辺です。2つの緑の輪は、どちらも同じ6マスです。**c1**と**g5**を、石1つでつないでください。
lesson-portal-done = ポータルに置いた石は両方の輪に現れます。一方の輪に入ったチェーンは、もう一方から出てきます。

lesson-portal-path-title = ポータルを通る
lesson-portal-path = この盤ではポータルが鏡で、あなたの経路はそこを1回通っています。**c4**から下の辺までつないでください。
lesson-portal-path-done = 鏡を1回通るとメビウス経路なので、ループも必要です。ポータルを通らない経路や2回通る経路なら、それだけで勝ちです。

lesson-portal-loop-title = ポータルを通るループ
lesson-portal-loop = この盤のメビウスループは、一方の輪から盤の上を通って、もう一方の輪へ向かいます。**b6**と**d6**の間をつないで、b3からb3へのループを閉じてください。
lesson-portal-loop-done = もう1つの盤と同じく、経路とループがそろえば勝ちです。

lesson-join-title = 自分の辺をつなぐ
lesson-join = あなたは赤です。上の辺から下の辺まで、石をつなげば勝ちです。**c2**と**c4**の間を埋めてください。
lesson-join-done = 青は左右をつなごうとします。成功できるのは、どちらか一方だけです。

lesson-hex-bridge-title = ブリッジ
lesson-hex-bridge = 2つの石の両方に隣り合う空きマスが2つある形を「ブリッジ」といいます。図の金色がその空きマスです。**c3**から、ブリッジをもう1つ作ってください。
lesson-hex-bridge-done = ブリッジなら、すぐ隣に打つより遠くへ進めて、しかも同じくらい安全です。

lesson-hex-save-title = ブリッジを守る
lesson-hex-save = ブリッジの片方のマスを青に取られました。切られる前に、**c2**と**b4**をつないでください。
lesson-hex-save-done = ブリッジは切れません。片方のマスを取られたら、もう片方に打ちましょう。

lesson-edge-title = 辺の近く
lesson-edge = {""}**c4**はあなたの辺まであと1段で、辺への道が2つありました。その1つを青に取られました。チェーンを完成させてください。
lesson-edge-done = 2段目の石は辺とブリッジでつながるので、辺に着いたも同然です。

lesson-afar-title = 離れて防ぐ
lesson-afar = 青は右へ進んでいます。**b4**のすぐ隣に打っても、回り込まれてしまいます。同じ段の、もっと先で防いでください。
lesson-afar-done = 離れて防げば、どちら側から来られても受けが間に合います。

lesson-hex-swap-title = スワップ
lesson-hex-swap = 今度はあなたが青です。赤は初手で、強いマスの**c3**に打ちました。あなたは最初の手を打つ代わりに「スワップ」して、その石ごと赤を引き継げます。
lesson-hex-swap-done = 強いマスに打つとスワップされてしまうので、初手は控えめなマスを選びましょう。
