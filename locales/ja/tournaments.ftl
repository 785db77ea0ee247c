### 大会。

no-tournament = このチャンネルに大会はありません。主催者は`/tournament create`で作成できます。
tournament-over = { $name }は終了しました。
names-and-more = { $names }、ほか{ $more }人

organisers-only = 主催者向けの操作です。「イベントの管理」か「サーバー管理」の権限が必要です。
tournament-needs-server = 大会は、サーバーのチャンネルでのみ開けます。
bad-tournament-name = 大会名は、表示できる文字で1～{ $limit }文字にしてください。
tournament-needs-clock = 大会には、`3d`や`10m+5s`のような持ち時間が必要です。1人のために全員が待たされるのを防ぐためです。
bad-rounds = `rounds`には1～{ $limit }の数を指定してください。
start-out-of-range = `start`は、今から{ $limit }日以内にしてください。`+01:00`のような時差がない時刻は、UTCとして扱います。
bad-start = 開始時刻の{ $typed }を読み取れません。`2h`や`3 days`のように開始までの時間を書くか、`2030-01-31 18:00 +01:00`のようにUTCとの時差を付けた時刻を書いてください。
tournament-under-way = このチャンネルでは大会が進行中です。別のチャンネルを使うか、`/tournament cancel`で中止してください。
tournament-open = 参加受付を始めました。自分も出場するなら、**参加**を押してください。`/tournament start`でいつでも開始できます。
nothing-to-change = 新しい`start`か`rounds`、またはその両方を指定してください。
tournament-changed = { $name }とその案内を変更しました。
begun-already = { $name }はすでに始まっています。
too-few-players = { $name }には{ $limit }人以上必要ですが、今は{ $players }人です。
tournament-begins = { $name }を、参加者{ $players }人で開始します。
not-an-entrant = そのプレイヤーは{ $name }に参加していません。
remove-early-question = { $player }を{ $name }から外しますか？本人にはこのチャンネルで知らせます。再参加はできます。
remove-question = { $player }を{ $name }から外しますか？本人にはこのチャンネルで知らせます。終わっていない対局は負けになり、復帰もできません。
entrant-removed = 主催者が{ $player }を{ $name }から外しました。
finish-needs-final = { $name }は、決勝になるまで優勝者を決められません。`/tournament cancel`なら、優勝者なしで終了します。
finish-needs-results = { $name }はまだ1回戦も終わっていないため、優勝者を決められません。`/tournament cancel`なら、優勝者なしで終了します。
finish-rounds-question = { $name }を今すぐ終了しますか？終わった回戦だけを集計します。進行中の対局は、レート対象外で終了します。
finish-games-question = { $name }を今すぐ終了しますか？終わった対局だけを集計します。ほかの対局は、レート対象外で終了します。
finish-would-win = その場合の優勝者（{ $count }人）：{ $names }。
cancel-question = { $name }を中止しますか？終わっていない対局はレート対象外で終了し、ほかの対局はそのまま残ります。
finish-instead = 優勝者を決めて終えるには、代わりに`/tournament finish`を使ってください。
named-tournament-cancelled = { $name }は中止になりました。

joined = { $name }に参加しました。対局が始まったらメンションします。
joined-late = { $name }に、{ $round }回戦から勝ち点0で参加します。対局が始まったらメンションします。
joined-already = { $name }にはすでに参加しています。
too-late-to-join = { $name }はすでに始まっているため、参加できません。
half-over = { $name }は半分が終わっているため、参加できません。
tournament-full = { $name }は満員です。定員は{ $limit }人です。
out-for-good = { $name }から抜けたか外されたため、復帰できません。
not-entered = あなたは{ $name }に参加していません。
not-left-out = あなたは{ $name }で欠場扱いになっていないので、操作は不要です。
welcome-back = おかえりなさい。次の回戦から{ $name }に復帰します。
leave-question = { $name }から抜けますか？終わっていない対局はすべて負けになり、復帰もできません。
left-tournament = { $name }から抜けました。

format-both-colours = 最大8人のグループで戦う大会です。同じグループの全員と、赤と青で1局ずつ対局します。
format-once = 最大8人のグループで戦う大会です。同じグループの全員と1局ずつ対局します。
format-by-rounds = 各回戦は、前の回戦が終わりしだい始まります。
format-all-at-once = あなたの対局は、すべて同時に始まります。
format-swiss = 全{ $rounds }回戦のスイス式の大会です。各回戦で1局、成績が近く、まだ当たっていない相手と対局します。
open-until = { $round }回戦が終わるまで参加できます。
first-move-limit = 各対局の最初の手は{ $minutes }分以内に打つ必要があります。すぐに打てるようにしておいてください。
games-each = 参加者が{ $players }人なら、1人**{ $games }局**です。
games-at-most = 参加者が{ $players }人なら、1人最大**{ $games }局**です。
finalists-games = グループ1位は勝ち進み、合計で最大{ $games }局になります。
takes-minutes = 所要時間は約**{ $count }分**です。
takes-hours = 所要時間は約**{ $count }時間**です。
takes-days = 期間は約**{ $count }日**です。
takes-weeks = 期間は約**{ $count }週間**です。
takes-months = 期間は約**{ $count }か月**です。
suggest-rounds = 続けて行うには長めです。主催者は短くできます：`/tournament change rounds:{ $rounds }`
begins-at = 開始は{ $when }です。
begins-by-organiser = 主催者が開始します。
nobody-joined = 参加者はまだいません。
entrants = **参加者{ $count }人：** { $names }

plan-changed = 予定が変わりました。
round-of-begins = { $round }回戦（全{ $rounds }回戦）の開始は{ $when }です。
has-bye = { $player }、参加者が奇数のため、{ $round }回戦はお休みです。勝ち点1が入ります。
left-out = { $player }、最初の手を打たなかったため、その対局は不戦敗になりました。**復帰する**を押すまで、以降の回戦は欠場扱いになります。

tournament-starting = まもなく始まります。
round-begins = { $round }回戦の開始は{ $when }です。
winners-go-through = 各グループの1位が勝ち進みます。
tables-explained = **順位表**で全{ $count }グループを見られます。あなたのグループが先頭です。
standings = **順位表**
final = **決勝**
group = **グループ{ $number }**
stage-and-group = **第{ $stage }ステージ、グループ{ $number }**
round-of = { $name } · { $round }回戦（全{ $rounds }回戦）
after-round = { $name } · { $round }回戦終了時（全{ $rounds }回戦）
games-left = { $name } · 残り{ $left }局
group-leader = { $heading } · { $name }が勝ち点{ $points }
row-of-leaver = { $scores } { $name }（棄権）
row-of-absentee = { $scores } { $name }（欠場）
points-column = Pts
buchholz-column = Opp
key-buchholz = `Opp` = 対戦相手の勝ち点の合計（同点時に使用）
key-bye = `+` = お休み（勝ち点1）
key-not-played = `–` = 対局なし
key-not-counted = `–` = 対局なし、または集計対象外
goes-through = { $name }が勝ち進みます。

tournament-won = 🏆 { $winner }が優勝しました。
tournament-shared = 🏆 勝ち点もすべてのタイブレークも並んだため、同時優勝です：{ $winners }。
finished-early = 主催者が予定より早く終了しました。
out-of-pairings = 全員に新しい相手を組めなくなったため、{ $round }回戦で終了しました。
tie-head-to-head = 勝ち点が並んだため、直接対決の結果で決めました。
tie-buchholz = 勝ち点が並んだため、ブッフホルツ（対戦相手全員の勝ち点の合計）で決めました。
tie-sonneborn-berger = 勝ち点が並んだため、ソンネボルン・ベルガー（勝った相手の勝ち点の合計）で決めました。
tie-seeding = 成績では差がつかなかったため、開始時のレートが高いほうを、それも同じなら先に参加したほうを上位としました。
tournament-no-winner = 優勝者はいません。残っていた参加者が棄権したか、その対局が1局も行われなかったためです。
tournament-too-few = 参加者が{ $limit }人に満たなかったため、大会は中止になりました。
tournament-cancelled = 大会は中止になりました。

button-join = 参加
button-leave = 抜ける
button-im-back = 復帰する
button-standings = 順位表
button-remove-entrant = 外す
button-finish-now = 今すぐ終了
button-cancel-the-tournament = 大会を中止

command-tournament = 大会の作成、参加、状況の確認
command-tournament-create = このチャンネルで大会の参加者を募集します
command-tournament-join = 大会に参加します
command-tournament-standings = 順位表を表示します
command-tournament-withdraw = 大会から抜けます
command-tournament-change = 開始時刻や回戦数を変更します
command-tournament-start = 大会を今すぐ開始します
command-tournament-remove = プレイヤーを大会から外します
command-tournament-finish = 優勝者を決めて、今すぐ終了します
command-tournament-cancel = 優勝者なしで中止します
option-tournaments-name = 大会の名前
option-start = 自動で開始する時刻（例：2h、3 days、2030-01-31 18:00 +01:00）
option-rounds = 1～15回戦のスイス式にします。各回戦は1局で、一晩なら5回戦ほどが目安です
option-entrant = 外すプレイヤー
