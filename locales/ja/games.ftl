### 対局。挑戦から結果まで。

challenge-made = **対局{ $id }** · { $challenger }から{ $opponent }へ、{ $game }の挑戦です。
starts-from-setup = 図の配置から、{ $colour }の番で始まります。
to-play-after-pause = **{ $colour }の番：** { $mover }（一時停止が終わってから）。
to-play = **{ $colour }の番：** { $mover }。
to-play-by = **{ $colour }の番：** { $mover }。期限は{ $due }です。
swap-tip = 初手の石が強そうなら、**スワップ**で自分のものにできます。
won-by-loop = 🏆 { $colour }の{ $winner }が**{ $kind }**で勝ちました。{ $why }
won = 🏆 { $colour }の{ $winner }が辺と辺をつないで勝ちました。
drawn = **引き分けです。**盤が埋まり、どちらにも大域ループがありません。
won-by-resignation = 🏆 { $colour }の{ $winner }の勝ちです。{ $loser }が投了しました。
won-by-forfeit = { $loser }が1手も打たなかったため、{ $winner }の不戦勝です（レート対象外）。
won-on-time = 🏆 { $colour }の{ $winner }の勝ちです。{ $loser }が時間切れになりました。
aborted = { $player }が対局を中止しました（レート対象外）。
cancelled-silent = { $days }日間どちらも打たなかったため、対局は無効です（レート対象外）。
cancelled-unplayed = 双方の手がそろう前に時間切れになったため、対局は無効です（レート対象外）。
called-off = 双方の合意で中止しました（レート対象外）。
cancelled-by-manager = サーバーの管理者が、対局を無効にしました（レート対象外）。
cancelled-both-left = 2人とも大会から抜けたため、対局は無効です（レート対象外）。
cancelled-channel-deleted = チャンネルが削除されたため、対局は無効です（レート対象外）。
cancelled-untold = ここに投稿できず、手番の人に知らせられなかったため、対局は無効です（レート対象外）。
challenge-declined = { $opponent }が{ $challenger }の挑戦を断りました。
challenge-withdrawn = { $challenger }の挑戦は取り下げられました。
challenge-expired = { $challenger }の挑戦は期限切れになりました。
starts-after = { $moves }手目のあとから、{ $colour }の番で始まります。
red-has-the-edge = スワップがないので、先手の赤が有利です。
red-is-chosen = スワップがないので、先手の赤が有利です。色が指定されたため、この対局はレート対象外です。
term-colour = { $challenger }が{ $colour }
term-random-colours = 色はランダム
term-turns-at-red = 赤は交代で担当
term-swap = スワップあり
term-no-swap = スワップなし
term-expiry = 期限は{ $when }

brief-swap = { $number }. スワップ
brief-challenge = { $player }が{ $other }に{ $game }で挑戦しました。
brief-start = { $player }と{ $other }の対局が始まりました。
brief-reminder = 手番のリマインダー。
brief-game = 対局{ $id } · { $words }
paused = { $player }と{ $other }が対局を一時停止しました（最長{ $days }日間）。どちらからでも再開できます。
looked-at-hint = { $player }がヒントを見ました。
remark-in-game = **対局{ $id }** · { $words }
tournament-game-on = 大会の対局が始まりました。
game-on = 対局開始です。
swapped = { $mover }が**スワップ**し、初手の石ごと赤を引き継ぎました。スワップは初手を公平にするルールで、初手が良すぎれば後手がそれをもらえます。石は動かさず、{ $other }が青で続けます。
bot-swapped = **スワップ**しました。あなたの初手がとても良かったので、後手の権利で私がもらいました。ここからは私が赤、**あなたが青**です。あなたの番です。
played-after-hint = { $mover }がヒントを見て、**{ $cell }**に打ちました。
played = { $mover }が**{ $cell }**に打ちました。
undone-one = 1手戻しました。
undone-two = 2手戻しました。
clock-changed = 時間の設定を「{ $clock }」に変更しました。
resumed = 対局を再開しました。
was-away = 私がしばらく不在でしたが、その間の持ち時間は減っていません。その間に打った手は、もう一度打ってください。
undo-withdrawn = { $player }が「待った」のリクエストを取り下げました。
pause-withdrawn = { $player }が一時停止のリクエストを取り下げました。
call-off-withdrawn = { $player }が中止のリクエストを取り下げました。
call-off-declined = { $player }が中止のリクエストを断りました。
undo-declined = { $player }が「待った」のリクエストを断りました。
pause-declined = { $player }が一時停止のリクエストを断りました。
reminder-to-lose = ⏰ このまま打たないと、{ $when }に時間切れで負けになります。
reminder-to-cancel = ⏰ このまま打たないと、{ $when }にこの対局は無効になります。

nothing-to-answer = このチャンネルに、あなたの返事を待つ挑戦やリクエストはありません。
nothing-to-withdraw = このチャンネルに、あなたが出している挑戦やリクエストはありません。
no-game-going = このチャンネルに、あなたの進行中の対局はありません。`/challenge`で始められます。自分の対局は`/games`で確認できます。
no-game-here = このチャンネルには、まだ対局がありません。`/challenge`で始められます。
no-game-ended = このチャンネルで終わった対局は、まだありません。
game-is-in = 対局{ $id }は{ $channel }にあります。
others-in-private = ほかの対局は、`/games`であなただけに表示します。
no-game-going-but = このチャンネルに、あなたの進行中の対局はありません。{ $links }
game-elsewhere-private = 対局{ $id }は別のチャンネルにあります。`/games`で、あなただけにリンクを表示します。
game-elsewhere = 対局{ $id }は{ $channel }にあります。コマンドはそちらで使ってください。
no-such-game = ここでは対局{ $id }が見つかりません。自分の対局は`/games`で確認できます。

page-is-off = ここでは、盤をブラウザで開けなくなりました。この盤は`/board`で表示できます。
players-link =
    { $link }
    このリンクがあれば、誰でも対局{ $game }であなたの代わりに打てます。人には教えないでください。有効期限は{ $expiry }です。
spectators-link =
    { $link }
    このリンクで対局{ $game }を観戦できます。有効期限は{ $expiry }です。
only-players-share = 対局{ $id }の公開範囲を選べるのは、対局者だけです。
share-needs-server = 公開できるのは、サーバー内の対局だけです。棋譜は`/export`で出力できます。
shared = { $player }が対局{ $id }を公開しました。このサーバーの誰でも`/board game:{ $id }`で見られます。
unshared = { $player }が対局{ $id }を、元のチャンネル限定に戻しました。

text-withheld = そのメッセージは、Discordが本文を私に見せなかったため、処理していません。最初に私をメンションするか（同じ名前のロールではなく**アプリ**のほう）、`/move`を使ってください。
no-move-several = マスが2つ以上指定されたため、打っていません。
no-move-question = 質問のようなので、打っていません。打つには、マスの名前だけを送ってください。
no-move-stray = { $word }の意味がわからないため、打っていません。打つには、マスの名前だけを送ってください。詳しくは`/help`をご覧ください。
no-move-yet = まだ打っていません。打つには、ボタンを押すか、マスの名前だけを送ってください。
still-your-move = 対局{ $id }は、まだあなたの番です。
moved-on = 対局が先に進んでいたため、何も変更していません。今の局面はこちらです。
not-a-player = あなたは対局{ $id }の対局者ではありません。`/challenge`で自分の対局を始められます。
no-edits =
    { $why }
    手は打たれていません。メッセージの編集は読み取れないので、新しく送ってください。
choose-a-cell = **対局{ $id }** · { $colour }の石を置くマスを選んでください。打つ前に盤で確認できます。
not-played-yet = **{ $name }**は、まだ確定していません。
move-form-title = 対局{ $id }：{ $colour }の番
move-form-label = マス
move-form-example = マスの名前。例：{ $example }

busy = ただいま混み合っていて、何も変更できませんでした。少ししてから、もう一度お試しください。
outdated = そのボタンやコマンドはもう使えないため、何も変更していません。`/board`で新しいボタン付きの盤を、`/help`でコマンドの一覧を表示できます。
not-started = その対局はまだ始まっていません。挑戦への`/accept`を待っています。
challenge-closed = その挑戦はもう締め切られました。`/challenge`で新しく挑戦できます。
game-over = その対局は終わっています。
not-your-turn = あなたの番ではありません。今は{ $colour }の番です。
swap-is-off = この対局は、スワップなしの条件です。
not-your-swap = スワップできるのは、後手が2手目を打つときだけです。
your-own-proposal = それに答えるのは相手です。`/game withdraw`で取り下げられます。
not-your-proposal = 取り下げられるのは、申し込んだ本人だけです。断るには`/decline`を使ってください。
nothing-proposed = その対局はすでに始まっていて、返事待ちのリクエストもありません。
request-pending = その対局には、返事待ちのリクエストがあります。先に答えるか、取り下げてください。
asked-enough = 最後の手からのリクエストが、上限の{ $limit }回に達しました。
nothing-to-undo = 「待った」で戻せるあなたの手はありません。
no-clock-to-pause = この対局は時間制限がないので、止める時計がありません。
is-paused = この対局は一時停止中です。`/game resume`で時計がまた動きます。
not-paused = この対局は一時停止していません。
too-late-to-abort = 双方がすでに打っているため、一方的には中止できません。`/resign`で投了するか、`/game call-off`で中止を提案できます。
in-tournament = 大会の対局はほかの人が待っているため、合意があっても中止や一時停止はできません。`/resign`で投了はできます。
hint-in-rated-game = この対局はレート戦です。ヒントは、レート対象外の対局でのみ使えます。
bad-clock = その持ち時間は読み取れません。1手3日なら`3d`、持ち時間10分で1手ごとに5秒加算なら`10m+5s`、時間制限なしなら`none`と書いてください。指定できるのは{ $min_minutes }分から{ $max_days }日までです。
cell-taken = { $cell }には、すでに{ $player }の石があります。
off-board = そのマスはこの盤にありません。
already-over = 対局はもう終わっています。
no-swap-in = { $variant }にスワップはありません。
no-swap-now = スワップできるのは後手だけで、初手の直後に限ります。

channel-not-allowed = このチャンネルでは、新しい対局を始められません。{ $others }でお試しください。
too-many-games = 対局と挑戦の数が、上限の{ $limit }件に達しています。先にどれかを終えるか、取り下げてください。
too-many-challenges = この相手への挑戦は、返事待ちのものと過去24時間に不成立だったものを合わせて、上限の{ $limit }件に達しています。相手がそれを受けたり、相手から挑戦したりすることはできます。
too-many-open-challenges = 相手を指定しない挑戦は、返事待ちのものと過去24時間に不成立だったものを合わせて、上限の{ $limit }件に達しています。相手を指定すれば挑戦できます。
someone-elses-challenge = それはほかの人の挑戦です。`/challenge`で自分から挑戦できます。
kb-has-no-swap = Hex KBにスワップはありません。作者がルールの変更を認めていないためです。
other-bot = それは別のBotなので、対局できません。人か私を指定してください。
not-yourself = 自分とは対局できません。友だちを指定するか、相手を省略して誰でも受けられるようにしてください。
person-needs-server = 人と対局するには、2人で話せる場所で挑戦してください。サーバーのチャンネルか、私をアカウントに追加していれば、相手とのDMでもできます。ここでは、`/challenge`だけで私と対局できます。
level-needs-bot = `level`は私との対局用です。これを外すか、相手の指定を外してください。
board-or-level = { $why }私と対局するには、`level 3`のように1～12のレベルを付けてください。
from-needs-record = `from`は`record`の手数を指しますが、棋譜が指定されていません。
record-on-other-board = その棋譜は別の盤のものです。`board`を外してください。
record-decided = その対局はもう勝負がついています。途中から始めるには、`from`に{ $length }より小さい数を指定してください。
not-over = 対局{ $id }はまだ終わっていないか、行われていません。
rematch-offered = 再戦はすでに申し込まれています（対局{ $id }）。`/challenge`で別の挑戦もできます。
opponent-deleted = 相手は自分のデータを削除しました。`/challenge`で新しい対局を始められます。

the-bot = Crosscap（{ $level }）
anyone = 希望者
former-player = 元プレイヤー
game-on-board = { $variant }（`{ $board }`）
header-before-first-move = **対局{ $id }** · { $game } · 初手の前
header-at-move = **対局{ $id }** · { $game } · { $moves }手目
header-players =
    { $title }
    🔴 赤：{ $red } · 🔵 青：{ $blue }
near-miss-path = { $colour }の辺はつながっていますが、メビウス経路です。勝つにはメビウスループも必要です。
near-miss-loop = { $colour }にはメビウスループがあります。勝つには、{ $colour }の辺どうしをつなぐ経路も必要です。
term-rated = レート戦
term-unrated = レート対象外
game-has-only = この対局は{ $count }手目までしかありません。
outcome-resigned = { $colour }の投了
outcome-forfeited = { $colour }の不戦敗
outcome-out-of-time = { $colour }の時間切れ
outcome-cancelled = 無効
level = レベル{ $number }

which-game = どの対局ですか？`game:{ $id }`のように番号を付けてください。
which-game-or-press = どの対局ですか？ボタンを押すか、`game:{ $id }`のように番号を付けてください。
and-more = …ほか{ $hidden }件。
list-against = 相手：{ $other }
list-players = { $player } 対 { $other }
list-game = 対局{ $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = あなたの返事と手を待っています
state-answer = あなたの返事待ち
state-unaccepted = 承諾待ち
state-paused = 一時停止中
state-your-move = あなたの番
state-their-move = 相手の番
state-at-move = { $moves }手目
state-over = 終了
your-games = **あなたの対局**
games-out-of-reach = **私が投稿できない場所にある、あなたの対局。**リンク先で打てます
open-challenges = **このチャンネルで募集中の挑戦**
under-way = **このチャンネルで進行中の対局**
games-elsewhere = ほかのチャンネルにあなたの対局があります。`/games`であなただけに表示します。
no-games-to-list = ここにあなたの進行中の対局はなく、このチャンネルで対局中の人もいません。`/challenge`で始められます。
state-due = **{ $state }**、期限は{ $deadline }

game-menu = **対局{ $id }** · どうしますか？
question-for-other = それは相手への質問です。
resign-question = 対局{ $id }を投了しますか？{ $player }の負け、{ $winner }の勝ちになります。続ける場合は、何もしなくてかまいません。
cancelled-unreadable = **対局{ $id }** · データを読み込めなくなったため、対局は無効です（レート対象外）。
asks-pause = { $player }が一時停止を希望しています。{ $other }、同意しますか？
asks-call-off = { $player }が対局の中止（レート対象外）を希望しています。{ $other }、同意しますか？
asks-undo-one = { $player }が「待った」で1手戻すことを希望しています。{ $other }、同意しますか？
asks-undo-two = { $player }が「待った」で2手戻すことを希望しています。{ $other }、同意しますか？

plan-live-clock = リアルタイムの持ち時間の対局では、応手を予約できません。
plan-against-bot = 私はすぐに打つので、予約の必要はありません。
plan-not-found = { $moves }で始まる予約手はないため、何も消していません。`/plan`で一覧を確認できます。
plan-lacks-reply-on-turn = 今はあなたの番なので、予約手は`b2 c2 d1`のように、これから打つ手、相手の手、あなたの応手の順に書きます。最後はあなたの手にしてください。
plan-lacks-reply = 予約手は`b2 c2`のように、相手の手とあなたの応手を交互に書きます。最後はあなたの手にしてください。
plan-other-game = 予約手には、対局の最後の手に続く双方の手を交互に書きます。
plan-too-long = 予約できるのは{ $limit }手先までです。
plan-too-many = 予約手は1局につき{ $limit }件までです。`/plan clear`で空きを作れます。
no-plans = 予約手はありません。`/plan b2 c2`と予約すると、あなたが不在でも、相手のb2にすぐc2で応じます。
your-plans =
    {""}**あなたの予約手**（あなたにだけ見えます）：
    { $lines }
    これ以外の手が打たれるか、「待った」をすると、予約手は消えます。
plan-first-step = { $theirs }なら**{ $reply }**
plan-next-step = 続いて{ $theirs }なら**{ $reply }**
plan-own-step = **{ $cell }**のあと

no-clock = 時間制限なし
clock-a-move = 1手{ $time }
clock-for-the-game = 1局{ $time }
clock-with-increment = { $time }＋1手ごとに{ $increment }
days = { $count }日
hours = { $count }時間
minutes = { $count }分
seconds = { $count }秒
