### レートと設定。

board-name-taken = `{ $name }`という名前の盤はすでにあります。先に削除するか、別の名前にしてください。
too-many-boards = サーバー独自の盤は{ $limit }個までです。先にどれかを削除してください。
board-already-here = その盤は`{ $name }`として追加済みです。
board-added = { $cells }マスの盤を追加しました。対局するには：`/challenge board:{ $name }`
bad-board-name = 盤の名前は、英字、数字、ハイフンで24文字までです。最初の2文字は英字にしてください。組み込みの盤の名前で始めることはできません。
no-own-board = このサーバーに{ $name }という盤は追加されていません。独自の盤は`/settings show`で確認できます。
every-channel = すべてのチャンネル
settings =
    {""}**設定**
    標準の盤：`{ $board }`
    標準の持ち時間：{ $clock }
    対局ごとのスレッド：{ $threads }
    対局を始められる場所：{ $channels }
    古い盤面：{ $old }
    言語：{ $language }
    今日のパズル：{ $daily }
    独自の盤：{ $own }
any-language = 挑戦ごとの言語
no-daily-channel = なし
no-own-boards = なし
too-many-channels = 登録できるチャンネルは{ $limit }個までです。`/settings all-channels`なら、すべて許可できます。
channel-list-empty = 対局を許可するチャンネルのリストが空なので、今はどこでも対局できます。使いたいチャンネルを許可すると、それ以外では対局できなくなります。
last-channel = それでは対局できるチャンネルがなくなります。先にどれかを許可してください。それ以外では対局できなくなります。
threads-on = あり
threads-off = なし

confirm-on = 手を入力すると、まず盤に表示し、**打つ**を押すまで待ちます。
confirm-off = 手を入力すると、すぐに打ちます。
delete-question = すべてのサーバーで、あなたのデータを削除しますか？進行中の対局は投了となり、大会からは抜け、レートは削除されます。終わった対局は、あなたの名前を消したうえで相手のために残ります。この操作は元に戻せません。
data-deleted = データを削除しました。
reminders-on = 時間切れになる前に、1回お知らせします。
reminders-off = どのサーバーでもリマインダーは送りません。あなたの番になったときのメンションは続けます。

rating-changes = レート：{ $changes }
score-leader = 2人の対戦成績は、{ $won }–{ $lost }で{ $player }がリードしています。
score-level = 対戦成績は{ $won }–{ $won }で五分です。
score-you-lead = { $won }–{ $lost }で勝ち越しています。
score-you-trail = { $won }–{ $lost }で負け越しています。
leaderboard-empty = ここでは、このゲームのレート戦を終えた人がまだいません。
leaderboard-title-unsure = **ランキング：{ $variant }** · ?はまだ暫定のレートです
leaderboard-title = **ランキング：{ $variant }**
nobody-ranked-so = このサーバーのランキングに{ $name }という人はいません。リストから選んでください。
several-ranked-so = { $name }という名前の人が複数います。リストから選ぶか、ユーザーIDを指定してください。
player-hidden = { $player }をランキングから外しました。レートは残り、レート戦を打つとランキングに戻ります。
bots-have-no-profile = Botにプロフィールはありません。私との対局はレート対象外です。
profile-gone = そのプレイヤーのプロフィールは、もうここにはありません。
highest-level = **勝った最高レベル：** { $levels }
profile-puzzle-rating = **パズルレート：** { $rating }
recent-games = **最近の対局**
no-finished-games = ここで終えた対局はまだありません。
profile-title = { $player }の**プロフィール**
no-rating = レートなし
tally = **{ $variant }：** { $won }勝{ $lost }敗 · { $rating }
tally-with-draws = **{ $variant }：** { $won }勝{ $lost }敗{ $drawn }分 · { $rating }
wins-by-type = **ループの種類別の勝ち数：** { $wins }
recent-win = 対局{ $id } · `{ $board }` · { $other }に勝ち
recent-loss = 対局{ $id } · `{ $board }` · { $other }に負け
recent-draw = 対局{ $id } · `{ $board }` · { $other }と引き分け
rating-after-games = { $rating }{ $doubt }（レート戦{ $games }局）
trophies-counted = 🏆 **大会優勝：** { $count }回
trophies-named = 🏆 **大会優勝：** { $names }
trophies-named-and-more = 🏆 **大会優勝：** { $names }、ほか{ $more }回
