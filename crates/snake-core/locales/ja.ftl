### Japanese. Written by a language model.
### Address: polite desu/masu in sentences; nouns or the plain form in labels, goals and a game's
### results; the friendly volitional (-you) in hints. The player is 自分 where a name is needed.
### Glossary: snake ヘビ (the game: スネーク), fruit フルーツ, twist アレンジ, rule ルール,
### rival ライバル, bot ボット, autopilot and pilot 自動操縦, ghost ゴースト, replay リプレイ,
### maker 作者, mark お題, star 星, move 歩, turn 曲がる (ターン reads as a go), round ラウンド, match 試合,
### seat 席, host ホスト, lobby ロビー, plate スイッチ, gate ゲート, door 扉, key of a door カギ,
### patrol 見張り, beat 巡回路, party パーティー, daily デイリー, streak 連続, level ステージ,
### board 盤面, segment and cell マス, shed skin 抜け殻, look スキン, piece パーツ,
### score table スコア表, best ベスト, start (the editor's cell) 開始位置, invitation 招待文.

language-name = 日本語

## Everywhere

back = 戻る
cancel = やめる
quit = 終了
menu = メニュー
page-of = { $page }/{ $pages }ページ

## Language

language = 言語
language-automatic = 自動
language-chosen = 使用中

## Menus

list = { $first }、{ $next }
sentences = { $first }{ $next }
game-title = スネーク
state-ready = 準備OK
score = スコア
best = ベスト
start = スタート
swipe-to-start = スワイプで開始
home-keys = 右キーかEnterで開始
home-play = プレイ
campaign = 冒険
daily = デイリー
party = パーティー
online = オンライン
home-host-or-join = ホスト・参加
home-join-again = 再参加
create = つくる
home-draw = ステージを描く
continue = つづきから
board-and-twists = 盤面とアレンジ
records = 記録
options = 設定
home-host = ホストになる
home-host-help = 友だちがそれぞれの端末から参加します
home-join = ゲームに参加
home-join-help = ホストの画面のアドレスとコードを使います
home-continue-round = ラウンド{ $round }から再開
home-continue-score = { $score }点から再開
home-daily-best = ベスト{ $score }、連続{ $streak }日
home-daily-new = 未挑戦
home-daily-streak = 未挑戦、連続{ $streak }日
home-daily-no-score = 記録なし、連続{ $streak }日
players-count = { $count }人
rivals-count = ライバル{ $count }匹
home-saved-daily = デイリー { $date }
home-saved-race = 対決、{ $score }点
board-tiny = 極小
board-small = 小
board-classic = クラシック
board-large = 大
board-huge = 特大
board-fit = 画面サイズ
board = 盤面
board-open-help = { $size }の壁のない盤面
open-boards = 壁のない盤面
your-levels = 自作ステージ
levels = ステージ
board-refused = これは選べません：{ $cause }。
create-new = 新規ステージ
create-remove-or-restore = ステージの削除・復元
create-copy = コピーしてつくる
create-remove-title = ステージの削除
create-remove = 削除する
create-restore = 復元する
create-removed = 削除済み
draft-title = 未保存のステージ
draft-question = 描きかけの「{ $title }」が保存されていません。
draft-carry-on = 編集を続ける
draft-discard = 破棄する
draft-later = あとで
stars-of = 星 { $stars }/{ $all }
map-title = 冒険：星 { $stars }/{ $all }
map-next-look = 星{ $stars }個でスキン「{ $look }」解放
map-kept-stars = 星のうち{ $kept }個は、今はマップにないステージの分です
ending = エンディング
ending-help = これまでの成績
map-world-shut = { $world }：星{ $stars }個で解放
map-earn = 星をあと{ $count }個集めよう
full-stop = { $sentence }。
map-maker = 作者のベスト：{ $result }。
race-best = ベストと対決
race-best-help = 同じフルーツでゴーストと競います
race-best-none = まずこのルールで記録を出そう
party-help = 先に3ラウンド取れば試合に勝利
party-too-few = プレイヤーかライバルを追加してください
people = 名前と色
people-too-few = 2人以上のときに使えます
online-game = ゲーム
allow-autopilot = 自動操縦を許可
allow-autopilot-help = 参加者がヘビを自動操縦に任せられます
no-rivals = ライバルがいません
rules-on = { $count }個オン
twists = アレンジ
more-rules = 詳細ルール
player-number = プレイヤー{ $number }
type-name = 名前を入力
colour-number = 色{ $number }
speed-help = 1秒に{ $speed }歩
bots = ボット
bots-help = --botで指定したボットのうち参加する数
seats = 席の数
seats-help = プレイする人数
tour-levels = ステージ巡り
tour-levels-help = ラウンドごとにステージが変わります
value-skipped = スキップしました：{ $cause }。
unfit-length = 長さ{ $value }は{ $board }の盤面に合いません。{ $least }～{ $most }にしてください
unfit-obstacles = 障害物{ $value }個は{ $board }の盤面に合いません。{ $least }～{ $most }にしてください
unfit-snakes = ヘビ{ $count }匹は多すぎます。最大{ $most }匹なので、ライバルを減らしてください
unfit-start = { $board }の盤面には長さ{ $length }のヘビを{ $count }匹置けません。盤面を広げるか、長さや相手を減らしてください
unfit-players = プレイヤーが0人です。プレイヤーかボットを追加してください
format-outlast = 最後まで生き残るか、先に20点取れば勝ち
format-brawl = 2分勝負。やられるとフルーツになり、また復活
format-shrink = 最後の1匹になるまで外壁が迫ってくる
format-trails = フルーツなし。しっぽはその場から動かない
rule-wrap = ループ
rule-wrap-help = 端が反対側とつながります
rule-no-self-collision = すり抜け
rule-no-self-collision-help = 自分の体を横切れます
rule-invincible = 無敵
rule-invincible-help = ぶつかっても平気で、逆走もできます。記録は残りません
rule-accelerate = 加速
rule-accelerate-help = スコアが上がるほど速くなります
rule-bonus = ボーナス
rule-bonus-help = ときどき5点の星が少しの間現れます
rule-growing-walls = 増える壁
rule-growing-walls-help = 食べるたびに壁が増えます
rule-portals = ワープ
rule-portals-help = 2つのマスがつながります
rule-poison = 毒
rule-poison-help = 食べると3点減り、3マス縮みます
rule-same-fruit = 出現位置固定
rule-same-fruit-help = シードが同じなら、フルーツが毎回同じ場所に出ます
rule-moving-fruit = 動くフルーツ
rule-moving-fruit-help = フルーツが漂って跳ね返ります。先回りしよう
rule-swap-ends = 前後反転
rule-swap-ends-help = フルーツを食べるとしっぽが頭になります
rule-shedding = 脱皮
rule-shedding-help = フルーツ4個ごとに体の後ろ半分が壁になります
rule-length = 最初の長さ
rule-length-help = スタート時の体のマス数
rule-food = フルーツ数
rule-food-help = 盤面に同時に出るフルーツの数
rule-obstacles = 障害物
rule-obstacles-help = スタート時にランダムに置かれる壁
rule-players = プレイヤー
rule-players-help = キーやパッドで人が操作するヘビ
rule-rivals = ライバル
rule-rivals-help = コンピューターが操作するヘビ
rule-goal = 目標
rule-goal-help = 勝ちになるスコア。0なら盤面を埋めるまで
rule-speed = 速さ
rule-speed-help = 1秒の歩数：0.5～1000、またはslow、normal、fast
rule-difficulty = 難易度
rule-difficulty-help = ライバルの強さ
rule-rules = ゲーム
rule-rules-help = Battlesnakeは体力制で、頭突きは長いほうが勝ちます
rule-format = モード
rule-format-help = ラウンドの進め方と勝利条件
choice-auto = 自動
choice-easy = 簡単
choice-normal = 普通
choice-hard = 難しい
choice-expert = 達人
choice-classic = クラシック
choice-battlesnake = Battlesnake
choice-outlast = 生き残り
choice-brawl = 乱闘
choice-shrink = 縮小
choice-trails = 軌跡
choice-meadow = 草原
choice-candy = お菓子
choice-paper = 紙
choice-midnight = 真夜中
choice-lcd = 液晶
choice-contrast = くっきり
choice-dunes = 砂丘
choice-lagoon = 入り江
choice-glacier = 氷河
choice-temple = 神殿
choice-ember = 火山
choice-neon = ネオン
choice-red = 赤
choice-orange = オレンジ
choice-yellow = 黄
choice-green = 緑
choice-teal = 青緑
choice-cyan = 水色
choice-blue = 青
choice-purple = 紫
choice-pink = ピンク
choice-brown = 茶
choice-white = 白
choice-black = 黒
choice-stripes = しましま
choice-coral = サンゴ
choice-rainbow = 虹色
choice-gold = 黄金
quit-game = ゲームを終了
theme = テーマ
own-look = スキン
own-look-help = 冒険で星を集めるとスキンが増えます
volume = 音量
volume-off = 効果音がオフです
no-sound-device = 音を出す機器が見つかりません
name = 名前
name-help = 記録やオンラインで表示されます
keys = キー設定
sound = 効果音
sound-help = 食べたとき、ぶつかったとき、勝ったときの音
auto-restart = 自動リトライ
auto-restart-help = やられたらすぐ次のゲームを始めます
autopilot = 自動操縦
autopilot-help = コンピューターが代わりに操作します。記録は残りません
show-path = ルート表示
show-path-help = 自動操縦が進む予定の道を表示します
reduced-motion = 動きを減らす
reduced-motion-help = ヘビだけが動きます
ascii = ASCII表示
ascii-help = ブロック文字が使えないターミナル向け
fullscreen = 全画面
fullscreen-help = ゲームを画面いっぱいに表示します
touch-pad = 画面パッド
touch-pad-help = 矢印のタップでも操作できます
vibration = 振動
vibration-help = 食べたときやぶつかったときに振動します
player = プレイヤー
name-cut = 名前は{ $limit }文字までなので「{ $name }」にしました
name-empty = 名前を1文字以上入力してください
your-name = あなたの名前
name-limit = { $limit }文字まで
name-save = 保存
key-press = キーを押してください
key-swapped = そのキーを使っていた「{ $action }」は{ $key }になりました
spelling-help = 上下：文字選択、右：追加、左：削除、A：決定
keys-more = その他のキー
keys-reset = キーをすべて初期化
keys-usual = すでに初期設定です
key-help = 選んでから新しいキーを押します
key-up = 上
key-down = 下
key-left = 左
key-right = 右
action-pause = 開始・ポーズ
restart = リトライ
faster = 速く
slower = 遅く
action-continue = つづきから・コピー
action-watch = リプレイを見る
action-rename = 記録に名前を付ける
action-step-back = コマ戻し
action-step-on = コマ送り
action-dash = ダッシュ(長押し)
action-race = ゴーストと対決
action-gif = GIFを保存
action-of-player = { $action } ({ $number }P)
key-space = Space
key-refused = そのキーは使えません。別のキーを押してください
key-arrows = 矢印
key-keypad = テンキー
steer-no-keys = キーは「設定」で確認できます
steer-with = { $keys }で操作
steer-with-any = { $keys }または{ $last }で操作
key-missing = 「{ $action }」のキーがありません。「設定」の「キー設定」で割り当ててください
either = { $one }か{ $other }
key-does = { $key } { $does }
records-none = まだ記録がありません
unfinished = 中断したゲーム
records-campaign-help = ステージごとのベスト
records-daily-help = 日ごとのベスト
records-last = 前回のプレイを見る
cleared-tables = 消去したスコア表
cleared-tables-help = 選んで復元します
open-file = ファイルを開く
open-file-help = リプレイまたはステージ
unfinished-none = ありません
unfinished-limit = { $most }件を超えると進行の浅い順に終了します
records-stars-watch = 星{ $count }個。選ぶと再生します
records-no-replay = リプレイはありません
stars-count = 星{ $count }個
table-restore = 記録{ $count }件を復元
records-replay-gone = リプレイが残っていません
records-stepped = ポーズでコマ送りした記録。選ぶと再生します
records-watch = 選ぶと再生します
moves-count = { $count }歩
table-race = ベストと対決
table-clear = スコア表を消去
table-clear-question = スコア表を消去しますか？
table-clear-help = { $table }。「記録」から復元できます。
table-clear-yes = 消去
daily-date = デイリー { $date }
party-of = { $count }匹パーティー
twists-count = アレンジ{ $count }個
export = データの書き出し
export-help = すべての進行状況を1つのファイルにまとめます
import = データの読み込み
import-help = 今の進行状況に追加されます
import-none = ダウンロードにもドキュメントにもデータファイルがありません
import-other = ほかのファイル
import-other-help = パスを入力するか貼り付けます
import-empty = 先にファイルのパスを入力するか貼り付けてください
import-file = ファイル
import-example = 例：~/Desktop/snake.zip
import-button = 読み込む
import-failed = { $path }を読み込めません：{ $cause }
export-failed = 書き出せませんでした：{ $cause }
export-done = { $place }に書き出しました
copied = コピーしました
no-clipboard = ここではクリップボードを使えません
pad-disconnected = パッドの接続が切れました
warnings-at-exit = { $warning }（ほか{ $more }件は終了時に表示）
warnings-more = { $warning }（ほか{ $more }件）

## Play

too-small = サイズ不足
keys-back = Esc 戻る
keys-move = 矢印 移動
keys-choose = Enter 決定
keys-quit = { $key } 終了
new-best = 新記録！
not-counting = 記録されません
slowed-to = 速さ{ $pace }
tap-to-start = タップで開始
enter-to-start = Enterで開始
steer-to-start = 動かして開始
state-get-ready = よーい
state-paused = ポーズ中
state-match-over = 試合終了
game-over = ゲームオーバー
state-round-over = ラウンド終了
state-not-counted = 記録対象外
state-slowed = 減速中
state-playing = プレイ中
state-watching = 観戦中
does-speed = 速さ
does-pause = ポーズ
roll-call = キーを押して自分のヘビを見つけよう
keys-pause = Esc ポーズ
does-take-over = 手動操作
does-path = ルート
does-concede = 降参
does-restart = リトライ
does-dash = ダッシュ
does-autopilot = 自動操縦
keys-editor = Esc 編集
state-won = 勝利
state-back-soon = 復活待ち
state-crashed = 脱落
figure-move = 歩数
figure-length = 長さ
figure-speed = 速さ
seconds-short = { $seconds }秒
figure-time = タイム
name-and-wins = { $name } ({ $wins })
figure-rounds = 勝ち数
figure-round = ラウンド
figure-lead = リード
figure-health = 体力
figure-bonus = ボーナス
figure-missed = 失敗
figure-time-star = タイムの星
figure-moves-left = 残り歩数
figure-star = 得点の星
figure-fruit = フルーツ
figure-keys-left = 残りカギ
figure-may-eat = 食べてOK
figure-turns-left = 曲がれる数
figure-clockwise = 時計回り
figure-yes = OK
figure-no = 失敗
figure-trips-left = 残りワープ
figure-crossings-left = 残り端越え
figure-ahead = 点差
goal-beat-rival = ライバルより先に{ $points }点取る
goal-beat-rivals = 誰よりも先に{ $points }点取る
goal-score = { $points }点取る
goal-fruit = フルーツを全部食べる
goal-exit = 出口にたどり着く
goal-score-exit = { $points }点取って出口へ
goal-survive = { $seconds }秒生き延びる
goal-outlast-rival = ライバルより長く生き残る
goal-outlast-rivals = 誰よりも長く生き残る
figure-exit = 出口
figure-exit-open = 開放
figure-exit-at = 要{ $points }点
figure-rivals = ライバル
star-seconds = { $count }秒以内にクリア
star-moves = { $count }歩以内にクリア
star-keys = カギを{ $count }本残す
star-few-fruits =
    { $count ->
        [0] フルーツを食べない
       *[other] 食べるフルーツは{ $count }個まで
    }
star-turns =
    { $count ->
        [0] 一度も曲がらない
        [1] 曲がるのは1回だけ
       *[other] 曲がるのは{ $count }回まで
    }
star-clockwise = 時計回りにだけ曲がる
star-portals =
    { $count ->
        [0] ワープを使わない
        [1] ワープは1回だけ
       *[other] ワープは{ $count }回まで
    }
star-edges =
    { $count ->
        [0] 端を越えない
        [1] 端越えは1回だけ
       *[other] 端越えは{ $count }回まで
    }
star-lead = { $count }点以上の差で勝つ
star-full-speed = 減速なしで{ $task }
daily-moving = { $board }＋動くフルーツ
daily-bonus-walls = { $board }＋ボーナス＋増える壁
daily-swap = { $board }＋前後反転
daily-portals-poison = { $board }＋ワープ＋毒
daily-shedding = { $board }＋脱皮
daily-bonus-moving = { $board }＋ボーナス＋動くフルーツ
daily-walls = { $board }＋増える壁
daily-portals-swap = { $board }＋ワープ＋前後反転
daily-bonus-poison = { $board }＋ボーナス＋毒
daily-moving-shedding = { $board }＋動くフルーツ＋脱皮
daily-walls-portals = { $board }＋増える壁＋ワープ
daily-bonus-swap = { $board }＋ボーナス＋前後反転
daily-poison-shedding = { $board }＋毒＋脱皮
daily-aim-survive = { $seconds }秒生き延びて、たくさん食べる
daily-aim-score = 少ない歩数で{ $points }点取る
daily-survive = { $title }、{ $seconds }秒生き延びる
daily-score = { $title }、{ $points }点取る
daily-title = デイリー：{ $title }
campaign-title = { $place }：{ $title }
goal-outlast-others = 最後まで生き残る
goal-outlast-or-score = 生き残るか{ $points }点取る
match-aim = { $goal }。{ $rounds }ラウンド先取。
round-number = ラウンド{ $round }
maker-to-beat = 作者の{ $result }に挑もう
maker-proof = クリア確認済み。作者の{ $result }に挑もう
maker-race = 作者の{ $result }と対決
ghost-won-in = { $result }でクリアしたゴーストと対決
ghost-scored = { $score }点のゴーストと対決
swipe-to-steer = スワイプで操作
player-controls = { $name }：{ $controls }
player-tag = { $name } { $controls }
controls-swipes = スワイプ
controls-pad = パッド{ $number }
controls-none = キー不足
roll-call-answer = { $name }、参上！
got-it = わかった
ok = OK
resume = 再開
next = 次へ
go-on = 進む
next-level = 次のステージ
try-again = もう一度
again = もう一度
next-round = 次のラウンド
play-again = もう一度
pause = ポーズ
concede = 降参
to-editor = 編集
no-ghost = ゴーストなし
race-maker = 作者と対決
help = ヘルプ
take-over = 手動操作
race-it = 対決
watch-replay = リプレイ
full-speed = 減速なし
show-me = お手本
daily-best = 自己ベスト：{ $moves }歩で{ $score }点
share = 共有
copy = コピー
uncounted-piloted = 自動操縦を使ったため記録されません
uncounted-invincible = 無敵のゲームは記録されません
uncounted-trial = テストプレイは記録対象外
uncounted-rules = ルール変更中：星は1個まで、ベストは対象外
slowed-no-star = 速さ{ $pace }：タイムの星とベストは対象外
slowed-no-best = 速さ{ $pace }：ベストは対象外
was-slowed-no-star = 減速あり：タイムの星とベストは対象外
was-slowed-no-best = 減速あり：ベストは対象外
uncounted-stars = 星が残るのは「冒険」だけです
lesson-fruit = 配置フルーツ
lesson-fruit-help = 最初から置いてあるフルーツは、食べると復活しません。
lesson-exits = 出口
lesson-exits-help = 入ればクリア。点数が足りないと開かない出口もあります。
lesson-keys = カギと扉
lesson-keys-help = カギを取ると、同じ形の扉が開いたままになります。
lesson-plates = スイッチとゲート
lesson-plates-help = 体か抜け殻がスイッチに乗っている間、ゲートが開きます。
lesson-patrols = 見張り
lesson-patrols-help = 見張りが体の上を通っても平気。頭に当たるとアウトです。
lesson-portals = ワープ
lesson-portals-help = 入ると、対になるワープから同じ向きで出てきます。
lesson-wrap = ループ
lesson-wrap-help = 端から出ると、反対側の端から戻ってきます。
lesson-accelerate = 加速
lesson-accelerate-help = 食べれば食べるほど速くなります。
lesson-bonus = ボーナス
lesson-bonus-help = 星は5点。ただし、すぐに消えてしまいます。
lesson-growing-walls = 増える壁
lesson-growing-walls-help = フルーツを食べるたびに、どこかに壁ができます。
lesson-poison = 毒
lesson-poison-help = よけて進もう。食べると3点減り、3マス縮みます。
lesson-moving-fruit = 動くフルーツ
lesson-moving-fruit-help = フルーツが漂って跳ね返ります。行き先に回り込もう。
lesson-swap-ends = 前後反転
lesson-swap-ends-help = 食べるとしっぽが頭になるので、行き止まりからも戻れます。
lesson-shedding = 脱皮
lesson-shedding-help = フルーツ4個ごとに、体の後ろ半分がしばらく壁として残ります。
lesson-obstacles = 障害物
lesson-obstacles-help = 壁がランダムに置かれています。
lesson-rivals = ライバル
lesson-rivals-help = 相手もフルーツを狙います。ほかのヘビにぶつかったらアウト。
lesson-shrink = 迫る外壁
lesson-shrink-help = 印のついた外周はもうすぐ壁になります。頭は内側へ。
lesson-trails = 軌跡
lesson-trails-help = しっぽが動かないので、通ったマスはすべて壁になります。
lesson-brawl = 乱闘
lesson-brawl-help = ぶつかったヘビはフルーツになり、すぐに復活します。
no-save = 中断したゲームがないため、最初から始めます。
save-gone = そのゲームは残っていないため、最初から始めます。
bots-missing-flag = ボットの代わりにライバルが入ります。--botで指定し直してください
bots-missing = このゲームはボットの代わりにライバルが入ります
plain-game = 基本のゲームで始めます：{ $cause }。
ghost-solo-only = ゴーストと対決できるのは通常の1人プレイだけです
ghost-refused = ゴーストなし：{ $cause }
ghost-none = まだゴーストがいません。まずこのルールで記録を出そう
ghost-gone = ゴーストなし：記録のリプレイが残っていません
ghost-next-best = ベストのリプレイがないため、残っている最高の記録と対決します
you = 自分
end-time = 時間切れ。
end-points = 得点で決着。
end-draw = 引き分け。
end-living = 勝てるのは生き残ったヘビだけ。
end-fruit-points = フルーツがなくなり、得点で決着。
end-fruit-draw = フルーツがなくなり、引き分け。
end-full-points = 盤面が埋まり、得点で決着。
end-full-draw = 盤面が埋まり、引き分け。
feat-exit =
    { $who ->
        [you] 出口にたどり着いた。
       *[other] { $name }は出口にたどり着いた。
    }
feat-survived =
    { $who ->
        [you] 生き延びた。
       *[other] { $name }は生き延びた。
    }
feat-filled =
    { $who ->
        [you] 盤面を埋めつくした。
       *[other] { $name }は盤面を埋めつくした。
    }
feat-grew =
    { $who ->
        [you] 盤面を埋める長さに育った。
       *[other] { $name }は盤面を埋める長さに育った。
    }
feat-goal =
    { $who ->
        [you] 目標を達成した。
       *[other] { $name }は目標を達成した。
    }
feat-scored =
    { $who ->
        [you] { $score }点を取った。
       *[other] { $name }は{ $score }点を取った。
    }
death-wall =
    { $who ->
        [you] 壁にぶつかった。
       *[other] { $name }は壁にぶつかった。
    }
death-portal =
    { $who ->
        [you] ワープの先で壁にぶつかった。
       *[other] { $name }はワープの先で壁にぶつかった。
    }
death-new-wall =
    { $who ->
        [you] 増えた壁にぶつかった。
       *[other] { $name }は増えた壁にぶつかった。
    }
death-edge =
    { $who ->
        [you] 迫る外壁にぶつかった。
       *[other] { $name }は迫る外壁にぶつかった。
    }
death-door =
    { $who ->
        [you] カギのかかった扉にぶつかった。
       *[other] { $name }はカギのかかった扉にぶつかった。
    }
death-gate =
    { $who ->
        [you] 閉じたゲートにぶつかった。
       *[other] { $name }は閉じたゲートにぶつかった。
    }
death-skin =
    { $who ->
        [you] 抜け殻にぶつかった。
       *[other] { $name }は抜け殻にぶつかった。
    }
death-patrol =
    { $who ->
        [you] 見張りにつかまった。
       *[other] { $name }は見張りにつかまった。
    }
death-own-trail =
    { $who ->
        [you] 自分の軌跡にぶつかった。
       *[other] { $name }は自分の軌跡にぶつかった。
    }
death-itself =
    { $who ->
        [you] 自分にかみついた。
       *[other] { $name }は自分にかみついた。
    }
death-trail =
    { $who ->
        [you] ほかのヘビの軌跡にぶつかった。
       *[other] { $name }はほかのヘビの軌跡にぶつかった。
    }
death-snake =
    { $who ->
        [you] ほかのヘビにぶつかった。
       *[other] { $name }はほかのヘビにぶつかった。
    }
death-wreck =
    { $who ->
        [you] 倒れたヘビにぶつかった。
       *[other] { $name }は倒れたヘビにぶつかった。
    }
death-duel =
    { $who ->
        [you] 頭突きで負けた。
       *[other] { $name }は頭突きで負けた。
    }
death-head-on =
    { $who ->
        [you] 正面衝突した。
       *[other] { $name }は正面衝突した。
    }
death-hunger =
    { $who ->
        [you] 空腹で倒れた。
       *[other] { $name }は空腹で倒れた。
    }
death-hazard =
    { $who ->
        [you] 危険地帯で力尽きた。
       *[other] { $name }は危険地帯で力尽きた。
    }
advice-portal = ワープからは入ったときと同じ向きで出ます。
advice-new-wall = フルーツを食べるたびに壁が1つ増えます。
advice-edge = 印のついたマスは、ふさがる前に離れよう。
advice-door = 先に同じ形のカギを取ろう。
advice-skin = 抜け殻は崩れるまで壁になります。
advice-patrol = 頭だけかわせば大丈夫。
advice-wreck = 倒れたヘビも少しの間は道をふさぎます。
advice-duel = 頭突きは自分より短いヘビだけにしよう。
advice-hunger = 体力は1歩ごとに減り、食べると回復します。
advice-hazard = 頭を入れないようにするか、食べながら進もう。
advice-gate-room = スイッチは別の部屋にあります。
advice-gate-cross = 同じ形のスイッチを踏み、しっぽが離れる前にゲートへ行こう。
advice-gate-shed = スイッチの上で脱皮すれば開いたままになります。
advice-gate-grow = スイッチからゲートに届くには長さ{ $needed }が必要です。
round-nobody = このラウンドは勝者なし
match-won =
    { $who ->
        [you] 試合に勝利！
       *[other] { $name }が試合に勝利！
    }
round-won =
    { $who ->
        [you] ラウンドに勝利
       *[other] { $name }がラウンドに勝利
    }
rounds-won = { $name }：{ $wins }勝
speed-gentle = のんびり
speed-slow = ゆっくり
speed-normal = 普通
speed-brisk = 速め
speed-fast = 高速
speed-fierce = 超高速
speed-wild = 爆速
speed-other = { $speed }/秒
points-count = { $count }点
unit-seconds = 秒
tenths = { $whole }.{ $tenths }
end-conceded =
    { $who ->
        [you] 降参した。
       *[other] { $name }は降参した。
    }
matches-won = 勝った試合：{ $winners }
result-unfinished = ゲームはここで中断されました
result-replay-end = リプレイ終了
result-cleared = ステージクリア！
result-won = 勝利！
ghost-never-won = クリアできなかったゴーストに勝利！
ghost-tie = ゴーストと引き分け
ghost-beaten-points = ゴーストに{ $count }点差で勝利！
ghost-beaten-moves = ゴーストに{ $count }歩差で勝利！
ghost-beaten-time = ゴーストに{ $time }差で勝利！
ghost-wins-points = { $count }点差でゴーストの勝ち
ghost-wins-moves = { $count }歩差でゴーストの勝ち
ghost-wins-time = { $time }差でゴーストの勝ち
result-score = スコア { $result }
result-score-best = スコア { $result }、ベスト { $best }
result-score-record = スコア { $result }、更新前 { $best }
result-time = タイム { $result }
result-time-best = タイム { $result }、ベスト { $best }
result-time-record = タイム { $result }、更新前 { $best }
result-stepped = ポーズが多いため「コマ送り」の記録になります
daily-attempt = 本日{ $attempts }回目の挑戦。連続{ $streak }日。
daily-attempt-on = { $date }の{ $attempts }回目の挑戦。連続{ $streak }日。
maker-beaten = 作者の{ $result }に勝った！
world-open = 「{ $world }」解放！
new-look = 「設定」に新しいスキン：{ $look }！
world-opens-at = 「{ $world }」は星{ $stars }個で解放
last-game = 前回：{ $cause }スコア{ $score }。
ending-levels = ステージ { $cleared }/{ $all }
ending-time = ベストタイム合計 { $time }
ending-mishaps = ここまでのミス { $count }回
ending-makers = 作者のベスト超え { $count }個
ending-all-help = 「設定」に黄金のスキンが登場。各ステージで作者のベストにも挑戦できます。
ending-all = 星をコンプリート！
ending-some-help = 星をすべて集めると王冠と黄金のヘビが手に入り、作者のベストに挑戦できます。
ending-some = クリアおめでとう！
state-end = おしまい

## Replays

replay = リプレイ
replay-end = 終了
replay-showing = お手本
replay-seed = シード
replay-seed-is = シード { $seed }
replay-seed-slowed = シード { $seed }、減速あり
replay-watch-again = もう一度見る
replay-save-gif = GIFを保存
replay-download = ダウンロード
replay-one-way = これはクリア方法の一例です
replay-your-turn = やってみる
replay-tag = { $name } 長さ{ $length }
replay-tag-health = { $name } 長さ{ $length }、体力{ $health }
replay-hint-seek = 矢印 シーク
replay-hint-step = { $one } か { $other } コマ送り
replay-hint-speed = { $one } か { $other } 速さ
replay-hint-gif = { $key } GIF
replay-gif-saving = GIFを保存中...
replay-gif-saved = { $file }に保存しました
replay-gif-failed = GIFを保存できませんでした：{ $cause }
replay-newer = 形式{ $version }は新しいsnakeのものです。開くにはsnakeを更新してください

## Levels

world-meadow = 草原
world-dunes = 砂丘
world-lagoon = 入り江
world-glacier = 氷河
world-temple = 神殿
world-ember = 火山
world-neon = ネオン
world-place = { $world } { $number }
world-board = 盤面 { $number }

level-garden = 箱庭
hint-garden = フルーツを目指して進もう。壁と自分のしっぽに気をつけて。
level-orchard = 果樹園
hint-orchard = 木に注意。木と木の間はまっすぐ通れます。
level-brackets = かぎかっこ
hint-brackets = かっこの中では、角に着く前に曲がろう。
level-crossroads = 十字路
hint-crossroads = 4つの野原が、中央と外周でつながっています。
level-courtyard = 中庭
hint-courtyard = 4つの門と井戸がある庭です。
level-wormholes = 異次元の穴
hint-wormholes = 壁を越えられるのはワープだけ。入った向きのまま出てきます。
level-slalom = スラローム
hint-slalom = 下へ、上へ、下へ、上へ。
level-apartments = アパート
hint-apartments = 部屋は6つ。入る前に帰り道を確かめよう。
level-pinwheel = かざぐるま
hint-pinwheel = すべてが同じ向きに回っています。
level-islands = 島めぐり
hint-islands = 島はワープで輪につながっています。近いほうから回ろう。
level-coil = とぐろ
hint-coil = 行きはよいよい。帰りの道を1列空けておこう。
level-labyrinth = 迷宮
hint-labyrinth = どの道もどこかへ通じていますが、広い道はわずかです。
level-breadcrumbs = パンくず
hint-breadcrumbs = パンくずをたどって出口へ。道の外にもこぼれています。
level-over-the-edge = 端の向こう
hint-over-the-edge = 端から出ると、反対側の端から戻ってきます。
level-big-apple = 巨大リンゴ
hint-big-apple = 輪に沿って進もう。体の伸びすぎに注意。
level-latchkey = ひらけゴマ
hint-latchkey = カギを取ると、同じ形が描かれた扉が開きます。
level-elbow-room = きゅうくつ
hint-elbow-room = 壁の正体は扉。部屋がきゅうくつになる前に開けよう。
level-mirage = 蜃気楼
hint-mirage = 谷は端を越えてつながっています。近く見える道ほど遠回り。
level-pyramid = ピラミッド
hint-pyramid = 頂上までにカギは4本。最後の1本は地下にあります。
level-minnows = 小魚の群れ
hint-minnows = フルーツが泳ぎます。先回りしよう。
level-aquarium = 水族館
hint-aquarium = カギを取るたびに水槽のフルーツが出てきます。1つずつ開けよう。
level-rapids = 急流下り
hint-rapids = 川は端でつながっていて、食べるたびに速くなります。
level-whale = クジラ
hint-whale = 口から入り、尾びれのカギを取って、潮吹き穴から出よう。
level-crevasses = クレバス
hint-crevasses = 食べるとしっぽが頭になるので、行き止まりのフルーツも安全です。
level-pendulum = 振り子
hint-pendulum = 食べるたびに前後が反転。次に行きたいほうへしっぽを残そう。
level-thin-ice = 薄氷
hint-thin-ice = フルーツ4個ごとに体の半分が抜け殻になり、しばらく道をふさぎます。
level-snowflake = 雪の結晶
hint-snowflake = 3本の枝にはカギがかかっています。行き止まりに入るのはフルーツがあるときだけ。
level-threshold = 神殿の門
hint-threshold = スイッチに乗っている間はゲートが開きます。食べて伸びれば遠くまで届きます。
level-offering = お供えもの
hint-offering = スタート地点のスイッチで全ゲートが開きます。最後のゲートに届くまで、脇の部屋で体を伸ばそう。
level-old-skin = 抜け殻
hint-old-skin = フルーツ4個ごとに脱皮します。抜け殻をスイッチに残せば、ゲートは開いたままです。
level-turnstiles = 改札口
hint-turnstiles = カギを探そう。ゲートはスイッチのある部屋からしか開きません。
level-sanctum = 聖域
hint-sanctum = 二重のゲートは、2種類のスイッチに同時に乗っている間だけ開きます。
level-sentries = 番兵
hint-sentries = 見張りに頭が当たるとアウト。体の上は素通りします。
level-carousel = 回転木馬
hint-carousel = 2列の見張りが互いに逆回り。通り過ぎた直後に渡ろう。
level-heatwave = 熱波
hint-heatwave = 見張りの波を越えてカギを取り、出口へ戻ろう。
level-anvil = 鍛冶場
hint-anvil = 巡回路の内側のスイッチで、カギのある部屋が開きます。
level-eruption = 大噴火
hint-eruption = 外壁が迫ってくるので、外側のフルーツから食べよう。
level-duel = 一騎打ち
hint-duel = ライバルより先に取れるフルーツを狙おう。
level-light-cycles = 光のバイク
hint-light-cycles = しっぽは動きません。ライバルより広い陣地を囲おう。
level-arcade = アーケード
hint-arcade = 迷路を食べつくそう。見張りは巡回路を外れず、端はつながっています。
level-heist = 金庫破り
hint-heist = 開けた金庫には誰でも入れます。自分が一番近いときに開けよう。
level-ouroboros = ウロボロス
hint-ouroboros = 世界を時計回りに巡ってカギを取ろう。中央が開きます。

piece-fruit = フルーツ
piece-exit = 出口
piece-key = カギ
piece-door = 扉
piece-plate = スイッチ
piece-gate = ゲート
piece-patrol = 見張り

flaw-no-start = 空きマスがありません。ヘビの開始位置に@を置いてください。
flaw-portal-ends = ワープ{ $letter }の出入り口は2つ必要ですが、図には{ $ends }個あります。
flaw-portals-touch = ワープが隣り合っています。1マス空けてください。
flaw-doomed = ここからスタートすると必ずぶつかります。体を置いて曲がれる広さを確保してください。
flaw-crowded = このステージの長さ・障害物・ライバルの設定ではヘビが入りきりません。数を減らしてください。
flaw-unpaired =
    { $piece ->
        [key] このカギに合う扉がありません。扉を置いてください。
        [door] この扉に合うカギがありません。カギを置いてください。
        [plate] このスイッチに合うゲートがありません。ゲートを置いてください。
       *[gate] このゲートに合うスイッチがありません。スイッチを置いてください。
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] この目標にはフルーツが必要です。ヘビが行ける場所に置いてください。
       *[exit] この目標には出口が必要です。ヘビが行ける場所に置いてください。
    }
flaw-many-pieces = フルーツ、カギ、扉などは1ステージに{ $most }個までです。
flaw-many-patrols = 見張りは1ステージに{ $most }体までです。
flaw-long-beat = この見張りの巡回路は長すぎます。5000歩以内で一周させてください。
flaw-walled-off =
    { $piece ->
        [fruit] このフルーツは壁に囲まれています。道を作るか、移動してください。
        [exit] この出口は壁に囲まれています。道を作るか、移動してください。
        [key] このカギは壁に囲まれています。道を作るか、移動してください。
       *[plate] このスイッチは壁に囲まれています。道を作るか、移動してください。
    }
flaw-behind-own =
    { $piece ->
        [key] このカギは対応する扉の奥にあります。手前に移動してください。
       *[plate] このスイッチは対応するゲートの奥にあります。手前に移動してください。
    }
flaw-in-circle =
    { $piece ->
        [key] このカギは、これがないと開かない扉やゲートの奥にあります。手前に移動してください。
       *[plate] このスイッチは、これがないと開かない扉やゲートの奥にあります。手前に移動してください。
    }
flaw-far-gate = スイッチからこのゲートまで長さ{ $needed }が必要ですが、ヘビは{ $longest }までしか伸びません。スイッチを近づけるか、手前にフルーツを増やしてください。
flaw-in-dead-end =
    { $piece ->
        [fruit] このフルーツがある行き止まりからは出られません。道を広げてください。
        [key] このカギがある行き止まりからは出られません。道を広げてください。
       *[plate] このスイッチがある行き止まりからは出られません。道を広げてください。
    }
flaw-no-way =
    { $piece ->
        [fruit] このフルーツへはどう進んでもぶつかります。曲がれる広さを確保してください。
       *[exit] この出口へはどう進んでもぶつかります。曲がれる広さを確保してください。
    }
flaw-standing-patrol = この見張りはずっと道をふさいでいます。巡回路を付けるか、移動してください。
flaw-patrol-at-start = ここからスタートすると見張りから逃げられません。よける場所を作ってください。
flaw-patrols-in-way =
    { $piece ->
        [fruit] 見張りがいて、このフルーツまで行けません。よける場所を作ってください。
       *[exit] 見張りがいて、この出口まで行けません。よける場所を作ってください。
    }
flaw-no-room = 目標は{ $needed }点ですが、{ $most }点分の広さしかありません。目標を下げるか、場所を広げてください。

remark-start-walled-off = 開始位置{ $number }は壁に囲まれているため、そのヘビは別の場所から始まります。
remark-start-doomed = 開始位置{ $number }では必ずぶつかるため、そのヘビは別の場所から始まります。
remark-unreachable = 行けないマスが{ $count }個あります。
remark-dead-ends = 行き止まりが{ $count }マス。
remark-fillable = 全マス埋められます。
remark-fill-unknown = 全マス埋められるかは不明です。
remark-fill-dead-ends = 埋めきれません：行き止まりが{ $count }か所あります。
remark-fill-colours = 埋めきれません：市松模様の片方の色が{ $count }マス多くなっています。
remark-fill-narrows = 埋めきれません：狭い場所のせいで{ $count }マス余ります。

## The editor

editor-wall = 壁
editor-line = 直線
editor-rectangle = 四角形
editor-fill = 塗りつぶし
editor-start = 開始位置
editor-portal = ワープ
editor-pieces = パーツ
editor-mirror = 対称
editor-mirror-off = オフ
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 両方
editor-details = 題名・広さ・目標
editor-undo = 元に戻す
editor-redo = やり直す
editor-play-rivals = ライバルと対戦
editor-autopilot = 自動操縦
editor-download = ダウンロード
editor-play = プレイ
editor-save = 保存
editor-share = 共有
editor-leave = 終了

editor-cell = マス
editor-size = 広さ
editor-unsaved = 未保存
editor-saved = 保存済み
editor-untitled = 無題
copy-of = { $title }のコピー

editor-key-stretch = 矢印 伸ばす
editor-key-finish = Space 確定
editor-key-cancel = Esc やめる
editor-key-move = 矢印・マウス 移動
editor-key-tools = Tab ツール
editor-key-leap = Home End [ ] ジャンプ
editor-key-leave = Q 終了
editor-key-type = 入力するか矢印で変更
editor-key-draw = Space 描く
editor-key-rub-out = Space 消す
editor-key-line = Space 直線を開始
editor-key-corner = Space 角を決める
editor-key-unfill = Space つながった壁を消す
editor-key-fill = Space 壁で塗りつぶす
editor-key-turn = Space 向きを変える
editor-key-start = Space 開始位置にする
editor-key-unportal = Space ワープを消す
editor-key-portal = Space 片方の口を置く
editor-key-lead = Space 巡回路を延ばす
editor-key-beat = Space 巡回路を開始
editor-key-shape = Space 次の形
editor-key-piece = Space 置く、K 次のパーツ

editor-prove = 自分でクリアしてみよう。
editor-won-points = { $count }点でクリア。
editor-won-time = { $time }でクリア。
editor-misses-one = お題が1つ未達成です。
editor-misses-both = お題が両方とも未達成です。
editor-win-kept = クリア記録はステージと一緒に保存されます。
editor-win-piloted = 自動操縦を使ったため、このクリアは残りません。
editor-win-other-rules = このクリアは残りません。ステージ本来のライバルとルールで遊ぶ「プレイ」を使ってください。
editor-win-too-long = このクリアは長すぎて残せません。上限は{ $most }歩です。
editor-win-fewer-marks = お題をより多く達成した、前のクリア記録を残します。
editor-win-no-better = 更新できなかったため、前のクリア記録を残します。
editor-win-stale = ファイルのクリア記録は、今のステージでは無効です。
editor-win-gone = ステージが変わったため、クリア記録は消えました。
editor-star = 星{ $number }
editor-mark-none = なし
editor-mark-no-goal = 星がもらえるのは目標のあるステージだけです。
editor-mark-no-win = クリアするとお題を選べます。
editor-mark-choose = 自分のクリアで達成したお題を選んでください。
editor-mark-met = 自分のクリアで達成済みです。
editor-mark-missed = 自分のクリアでは未達成です。
editor-mark-about = { $mark }。{ $advice }

editor-title = 題名
editor-author = 作者
editor-hint = ヒント
editor-hint-about = スタート前に表示するひとことアドバイス
editor-width = 幅
editor-height = 高さ
editor-goal = 目標
editor-goal-none = なし
editor-goal-score = スコア
editor-goal-fruit = 全フルーツ
editor-goal-exit = 出口
editor-goal-survive = 耐久
editor-goal-outlast = 生き残り
editor-goal-about = 盤面が埋まるまでプレイします
editor-points = 点数
editor-seconds = 秒数
editor-no-number = この目標に数値は不要です
editor-length = 長さ
editor-any = 自由
editor-bad-size = 広さは40x30のように幅x高さで、各辺{ $least }～{ $most }にしてください。
editor-bad-goal = 目標は1～{ $most }の整数にしてください。

editor-first-start = 開始位置1は消せません。「開始位置」ツールで移動できます。
editor-taken = そのマスは使用中です。「壁」ツールで消せます。
editor-no-letter = 新しいワープに使える文字が残っていません。
editor-letter-taken = そのパーツの文字をワープが使っています。いったんワープを消し、あとで置き直してください。
editor-no-undo = これ以上戻せません。
editor-no-redo = これ以上やり直せません。
editor-file-mistake = ファイルの誤り：{ $mistake }。
editor-unplayable = まだプレイできません。{ $flaw }
editor-no-trial = この設定ではプレイできません：{ $cause }

editor-saved-as = { $file }として保存しました。
editor-saved-in = { $folder }に{ $file }として保存しました。
editor-saved-unplayable = 保存しましたが、まだプレイはできません。
editor-no-draft = 下書きを残せないため、こまめに保存してください（{ $cause }）。
editor-ask-save = 保存して終了しますか？
editor-has-changes = 「{ $title }」に未保存の変更があります。
editor-discard = 破棄する
editor-keep-editing = 編集を続ける
editor-not-saved = 保存できません
editor-changed-on-disk = { $file }が外部で変更されています。
editor-save-failed = { $cause }。
editor-still-here = 描いた内容は残っています。
editor-save-as-new = 新規ステージとして保存
editor-overwrite = 上書き
editor-no-files = このプログラムはステージのファイルを保存しません

## Playing online

online-address = アドレス
online-address-about = 招待文をそのまま貼り付けてもOK
online-listen = 待ち受け
online-listen-about = 0.0.0.0はこのコンピューターの全アドレスです
online-code = コード
online-code-about = 友だちが入るための合言葉
online-name-about = ほかの人に表示される名前
online-watch = 観戦のみ
online-watch-guest = 席にはつきません
online-watch-host = みんなで見る大画面向け
online-join = 参加
online-open = ロビーを開く
online-open-about = ゲームはロビーで選びます
online-who = あなたの名前は？
online-mistake = { $field }：{ $advice }。
online-bad-listen = IPアドレスとポートを入力してください（例：0.0.0.0:{ $port }）
online-bad-address = ホスト名かIPアドレスと、ポートを入力してください（例：192.168.1.20:{ $port }、[::1]:{ $port }）
online-bad-port = ポートは0～65535の整数にしてください
online-bad-code = { $most }文字以内の英数字1語にしてください

online-lobby = ロビー
online-ready = 準備OK
online-start = すぐ開始
online-nobody = まだ誰も参加していません
online-change = ゲームを変更
online-colour = 色
online-remove-somebody = 参加者を退出させる
online-person = { $name }：{ $labels }
online-is-host = ホスト
online-ms = { $ms } ms
online-is-away = 切断
online-is-ready = 準備OK
online-is-not-ready = 準備中
online-is-piloted = 自動
online-is-cramped = 画面サイズ不足
online-watchers = { $count }人が観戦中。
online-queue = 空席待ち：{ $names }。
online-waiting-for = { $names }の復帰を待っています。
online-waiting-more = あと{ $count }人の参加を待っています。
online-starting = あと{ $seconds }秒で開始。
online-next-seat = 満席です。次に空いた席に入れます
online-place = 満席です。あなたの順番は{ $place }番目です
online-rivals = ライバル{ $count }匹（{ $difficulty }）

online-copy-invitation = 招待文をコピー
online-copy-link = リンクをコピー
online-next-address = 次のアドレス
online-next-address-about = 友だちがこのアドレスに接続できないときに
online-address-of = { $place }/{ $count }
online-no-phones = スマホ対応には--features webでビルド。
online-no-network = このコンピューターはネットワークにつながっていません。友だちと同じWi-Fiやテザリングに接続してください。
online-loopback = まだ接続がありません。ファイアウォールの設定にかかわらず、{ $ip }にはこのコンピューターしか接続できません。友だち用のトンネルを用意するか、0.0.0.0で待ち受けてください。
online-firewall = まだ接続がありません。友だちが同じWi-Fiにいるか、ファイアウォールがTCPポート{ $port }でsnakeを許可しているか確認してください。
online-firewall-or-address = まだ接続がありません。友だちが同じWi-Fiにいるか、ファイアウォールがTCPポート{ $port }でsnakeを許可しているか確認してください。別のアドレスも試せます。

online-goes-on = ゲームは進行中です。
online-goes-on-piloted = ゲームは進行中です。ヘビは自動操縦で動きます。
online-goes-on-unsteered = ゲームは進行中です。ヘビは操作されないまま進みます。
online-piloted = ヘビは自動操縦で動きます。
online-unsteered = ヘビは操作されないまま進みます。
online-not-allowed = ホストが許可していません
online-no-autopilot = ホストが自動操縦を許可していません
online-end-match = 試合を終える
online-remove = { $name }を退出させる
online-leave = 退出
online-stop = ホストをやめる
online-stop-title = ホストをやめますか？
online-stop-about = 全員のゲームが終了します。
online-carry-on = 続ける
online-rematch = 再戦

online-ping = Ping
online-score-away = { $name } 切断
online-no-signal = 応答なし
online-play-next = 次から参加
online-no-seat = 空席待ち
online-you = { $name }（自分）
online-hint-menu = Esc メニュー
online-hint-take-over = { $key } 手動操作
online-hint-held = 最初に曲がるまでは自動操縦です
online-hint-next-match = 次の試合から参加します

online-joined = { $name }が参加しました
online-queued = { $name }が空席を待っています
online-seated = { $name }が席につきました
online-away = { $name }が切断中です。席はしばらく残ります
online-left = { $name }が退出しました
online-dropped = { $name }の接続が切れ、自動操縦になりました
online-returned = { $name }が戻りました
online-removed = { $name }が退出させられました
online-too-many = 現在{ $count }人います。先に1人退出させてください
online-too-long = オンラインではヘビの長さは合計{ $most }マス未満です。短くしてください
online-grew-too-long = ヘビが長すぎて送信できないため、試合を終了しました

online-connecting = 接続中
online-reconnecting = 再接続中
online-not-connected = 未接続
online-over = ゲームは終了しました
online-wait = 観戦して待つ
online-play-alone = 1人で遊ぶ
online-host-left = ホストが退出しました。
online-lost = ホストとの接続が切れました。再参加すると席に戻れます。
online-malformed = ホストから不明なデータが届きました。お互いのsnakeが同じバージョンか確認してください。
online-you-removed = ホストにより退出となりました。新しいゲームを開いてもらってください。
online-replaced = 別のタブかウィンドウから再参加しました。そちらで続けてください。
online-cannot-join = { $address }に参加できません：{ $cause }
online-cannot-host = ホストになれません：{ $cause }
online-no-answer = 応答がありません。アドレスとホストのファイアウォールを確認してください。
online-hung-up = 応答がないまま切断されました。アドレスと、ゲームが開かれているかを確認してください。
online-other-program = snake以外のプログラムが応答しました。アドレスとポートを確認してください。
online-version = snakeのプロトコルのバージョンが違います（ホストは{ $theirs }、こちらは{ $ours }）。古いほうを更新してください。
online-wrong-code = コードが違います。ロビーに表示されているコードをホストに聞いてください。
online-guesses = コードの間違いが多すぎます。少し待ってから再参加してください。
online-full = 満席です。空席を待つか、ホストに席を増やしてもらってください。
online-full-of-watchers = 観戦席まで満員です。あとでもう一度お試しください。
online-which-seat = その名前の席が複数あります。ロビーに表示されていた番号を名前に付けてください。最初に参加した人が1です。
online-unknown-name = `{ $name }`という名前が見つかりません。つづりを確認するか、IPアドレスを使ってください。
online-refused = そこにはホストがいません。ポートと、`snake host`が実行中かを確認してください。
online-unreachable = { $error }。アドレスと自分のネットワークを確認してください。
online-port-taken = ポート{ $port }は使用中です。別のポートか、0（自動）で待ち受けてください（--listen ADDRESS:PORT）。
online-port-forbidden = ポート{ $port }は使えません。1024以上のポートで待ち受けてください（--listen ADDRESS:PORT）。
online-foreign-ip = { $ip }はこのコンピューターのアドレスではありません。このコンピューターのアドレスか0.0.0.0で待ち受けてください（--listen ADDRESS:PORT）。
online-cannot-listen = { $address }：{ $error }。別のアドレスで待ち受けてください（--listen ADDRESS:PORT）。

## Stored things

saved-round = ラウンド{ $round }
saved-score = { $score }点
saved-match =
    { $moves ->
        [0] { $title }、ラウンド{ $round }
       *[other] { $title }、ラウンド{ $round }の{ $moves }歩目
    }
saved-game =
    { $moves ->
        [0] { $title }、{ $score }点
       *[other] { $title }、{ $moves }歩で{ $score }点
    }
saved-piloted = { $game }、自動操縦あり
saved-entered = 中断したゲームが{ $most }件を超えたため、最も進んでいないものを終了してスコア表に載せました：{ $game }。
saved-ended = 中断したゲームが{ $most }件を超えたため、最も進んでいないものを終了しました：{ $game }。
saved-too-long = { $most }歩を超えるゲームは長すぎて保存できません。
store-daily-line = スネーク デイリー { $date }：{ $moves }歩で{ $score }点 { $bar } { $challenge }

store-cleared = 消去しました。「記録」から復元できます
store-not-cleared = 消去できませんでした：{ $cause }
store-table-back = スコア表を復元しました
store-table-not-back = スコア表を復元できませんでした：{ $cause }
store-removed = 「{ $title }」を削除しました。下で選ぶと復元できます
store-not-removed = 「{ $title }」を削除できませんでした：{ $cause }
store-level-back = 「{ $title }」を復元しました
store-level-not-back = 「{ $title }」を復元できませんでした：{ $cause }

store-missing = { $place }が見つかりません
store-bad-replay = { $place }を読み込めません：{ $cause }
store-bad-draft = { $place }の下書き{ $number }が壊れています（{ $cause }）。そのまま残してあります。
store-damaged-in-browser = { $place }を読み込めないため、そのまま残してあります（{ $cause }）。作り直すにはこのサイトのデータを消去するしかなく、進行状況はすべて失われます。
store-damaged = { $place }を読み込めないため、そのまま残してあります（{ $cause }）。作り直すには別の場所へ移動してください。
store-unusable = { $place }を使えないため、新しい内容は保存されません（{ $cause }）。
store-no-recording = リプレイを保存できませんでした：{ $cause }
store-no-settings = 設定が保存されていません：{ $cause }
store-mend = { $warning }終了する前に解決するか、「記録」からデータを書き出してください。

cause-unreadable = { $place }を読み込めません（{ $cause }）
cause-gone = そのステージはもうありません
cause-no-progress = 進行データのファイルではありません。「データの書き出し」で作ったものを選んでください
cause-damaged = 途中で切れているか壊れています。コピーか書き出しをやり直してください
cause-too-large = 上限の{ $most } MiBを超えています
cause-many-files = ファイル数が上限の{ $most }個を超えています
cause-unpacks-large = 展開すると上限の{ $most } MiBを超えます
cause-bad-part = 中の{ $file }を読み込めません（{ $cause }）
cause-part = 中の{ $file }
cause-partly-in = { $cause }。一部しか読み込めていない可能性があります。解決してから読み込み直してください
cause-unwritable = { $place }または同じフォルダーのファイルに書き込めません（{ $cause }）
cause-not-regular = 通常のファイルではありません
cause-not-a-file = ファイルではありません
cause-read-only = 読み取り専用です
cause-no-home = ホームフォルダーがありません。HOMEを設定してください

import-nothing = 新しい内容はありませんでした
import-done = 読み込みました：{ $list }
import-list = { $list }、{ $next }
import-bests = ベスト{ $count }件
import-scores = 記録{ $count }件
import-cleared-scores = 消去した記録{ $count }件
import-days = デイリー{ $count }日分
import-saves = 中断したゲーム{ $count }件
import-levels = ステージ{ $count }個

## The terminal

terminal-too-small = この盤面には{ $need }のターミナルが必要です（現在は{ $size }）。ターミナルを広げるか、小さい盤面を選んでください。
terminal-new-best = 新記録
terminal-best-was = 更新前 { $best }
terminal-best = ベスト { $best }
terminal-points = { $count }点
terminal-locked = 未解放

## The window

window-new-best = 新記録
window-was = 更新前 { $best }
window-best = ベスト
window-points = { $points }点
window-too-small = この盤面にはウィンドウが小さすぎます。ウィンドウを広げるか、小さい盤面を選んでください。

## The page

page-title = スネーク
page-loading = スネークを読み込み中
page-needs = このブラウザーではスネークを実行できません。WebAssemblyが有効なSafari 16.4（iOS 16.4）、Chrome 111、Firefox 121以降が必要です。
page-stopped = ゲームが停止しました
page-not-loaded = 読み込めませんでした。
page-still-kept = 記録と最後に保存したゲームは残っています。
page-reload = 再読み込み

page-board = 盤面
page-up = 上
page-right = 右
page-down = 下
page-left = 左
page-seek = リプレイの再生位置
page-previous = { $label }：前へ
page-next = { $label }：次へ
page-star-earned = 星を獲得
page-star-not-earned = 星は未獲得
page-stars = 星{ $all }個中{ $count }個
page-rounds-won = 必要な{ $all }勝のうち{ $count }勝

page-best = ベスト
page-was = 更新前
page-small-screen = { $board }の盤面には、もっと大きな画面が必要です。
page-small-window = { $board }の盤面には、もっと大きなウィンドウが必要です。

page-copy = コピーしてください
page-copy-field = コピーするテキスト
page-done = 完了
page-link-copied = リンクをコピーしました。友だちに送ろう。
page-result-copied = 結果とリンクをコピーしました。友だちに送ろう。
page-not-shared = 共有されませんでした。
page-not-exported = 書き出されませんでした。
page-downloading = { $file }をダウンロード中
page-game-too-large = このゲームは大きすぎてリンクにできません。ダウンロードしてファイルを送ってください。
page-level-too-large = このステージは大きすぎてリンクにできません。ダウンロードしてファイルを送ってください。
page-from-safari = Safariで遊んだことがあれば、Safariの「記録」でデータを書き出し、ここで読み込めます。

page-bad-link = このリンクを開けません：{ $cause }。
page-link-long = 上限の{ $count }文字を超えています
page-link-damaged = 途中で切れているか壊れています。もう一度送ってもらってください
page-link-large = 内容が{ $size } MiBを超えています
page-bad-file = { $file }を開けません：{ $cause }。
page-bad-import = { $file }を読み込めません：{ $cause }。
page-unreadable = { $file }はファイルとして読み込めません。
page-file-large = 上限の{ $size } MiBを超えています
page-file-unknown = リプレイでもステージでもありません。.replayか.nsnakeのファイルを選んでください
page-level-large = ステージは{ $size } MiBまでです
page-level-not-kept = このステージは保存されません：{ $cause }
page-level-gone = そのステージはもうありません
page-no-level = そのようなステージはありません
page-address-mistake = URLの{ $setting }：{ $cause }
page-address-unused = URLの指定は適用されません：{ $cause }
page-settings-unreadable = 設定を読み込めません：{ $cause }
page-setting-unused = 設定{ $setting }は適用されません：{ $cause }
page-storage-full = このサイト用のブラウザーの保存領域がいっぱいです
page-storage-refused = ブラウザーがこのサイトの保存を拒否しています。ゲームを残すには許可してください
page-stored-file = ブラウザー内の{ $file }
page-folder = このブラウザー
page-no-answer = ホストが応答しません
