### Chinese (Traditional), in Taiwan's usage. Written by a language model.
### The player is 你. A space parts Chinese from numbers, Latin words and people's names.
### Glossary: snake 蛇 (the game: 貪食蛇), fruit 水果, twist 特殊規則, rule 規則, rival 對手, bot 機器人,
### autopilot and pilot 自動駕駛, ghost 幽靈, replay 重播, maker 作者, mark 星級條件, star 星, move 步,
### turn 轉彎, round 回合, match 比賽, seat 座位, host 房主, lobby 房間, code 密碼, plate 踏板,
### gate 閘門, door 門, key of a door 鑰匙, patrol 守衛, portal 傳送門, party 派對, campaign 闖關,
### daily 每日挑戰, streak 連續天數, level 關卡, board 場地, segment 節, score table 排行榜,
### gamepad 手把, Records 紀錄, Options 設定.

language-name = 繁體中文

## Everywhere

back = 返回
cancel = 取消
quit = 離開
menu = 選單
page-of = 第 { $page }/{ $pages } 頁

## Language

language = 語言
language-automatic = 自動
language-chosen = 使用中

## Menus

list = { $first }、{ $next }
sentences = { $first }{ $next }
game-title = 貪食蛇
state-ready = 就緒
score = 分數
best = 最佳
start = 開始
swipe-to-start = 滑動開始
home-keys = 按 Enter 或右方向鍵開始
home-play = 開始遊戲
campaign = 闖關
daily = 每日挑戰
party = 派對
online = 連線
home-host-or-join = 建立或加入
home-join-again = 重新加入
create = 創作
home-draw = 自製關卡
continue = 繼續
board-and-twists = 場地與特殊規則
records = 紀錄
options = 設定
home-host = 建立房間
home-host-help = 朋友用自己的裝置加入
home-join = 加入房間
home-join-help = 輸入房主提供的位址和密碼
home-continue-round = 繼續第 { $round } 回合
home-continue-score = 繼續（{ $score } 分）
home-daily-best = 最佳 { $score }，連續 { $streak } 天
home-daily-new = 今日未挑戰
home-daily-streak = 待挑戰，連續 { $streak } 天
home-daily-no-score = 未得分，連續 { $streak } 天
players-count = { $count } 位玩家
rivals-count = { $count } 個對手
home-saved-daily = 每日挑戰 { $date }
home-saved-race = 挑戰幽靈，{ $score } 分
board-tiny = 迷你
board-small = 小型
board-classic = 經典
board-large = 大型
board-huge = 特大
board-fit = 填滿螢幕
board = 場地
board-open-help = { $size } 的空曠場地
open-boards = 空曠場地
your-levels = 我的關卡
levels = 關卡
board-refused = 不能選這個：{ $cause }。
create-new = 新增關卡
create-remove-or-restore = 刪除或還原關卡
create-copy = 當作範本
create-remove-title = 刪除關卡
create-remove = 刪除
create-restore = 還原
create-removed = 已刪除
draft-title = 未儲存的關卡
draft-question = 上次畫到一半的「{ $title }」還沒儲存。
draft-carry-on = 繼續畫
draft-discard = 捨棄
draft-later = 稍後
stars-of = { $stars }/{ $all } 星
map-title = 闖關：{ $stars }/{ $all } 星
map-next-look = 集滿 { $stars } 顆星可解鎖新造型：{ $look }
map-kept-stars = 其中 { $kept } 顆星來自已不在地圖上的關卡
ending = 結局
ending-help = 你的總成績
map-world-shut = { $world }：{ $stars } 星解鎖
map-earn = 還差 { $count } 顆星
full-stop = { $sentence }。
map-maker = 作者：{ $result }。
race-best = 挑戰個人最佳
race-best-help = 跟那一局的幽靈較量，水果一模一樣
race-best-none = 先用這套規則留下成績吧
party-help = 先拿下三回合的人獲勝
party-too-few = 請增加玩家或對手
people = 名字與顏色
people-too-few = 有多位玩家時才能設定
online-game = 比賽設定
allow-autopilot = 允許自動駕駛
allow-autopilot-help = 玩家可以把蛇交給電腦操控
no-rivals = 目前沒有對手
rules-on = 已開 { $count } 項
twists = 特殊規則
more-rules = 更多規則
player-number = 玩家 { $number }
type-name = 輸入名字
colour-number = 顏色 { $number }
speed-help = 每秒 { $speed } 步
bots = 機器人
bots-help = 用 --bot 指定的機器人要派幾個上場
seats = 座位
seats-help = 參賽人數
tour-levels = 輪替關卡
tour-levels-help = 每回合換一個關卡
value-skipped = 已略過：{ $cause }。
unfit-length = 長度 { $value } 不適合 { $board } 的場地，請設為 { $least } 到 { $most }
unfit-obstacles = 障礙物數量 { $value } 不適合 { $board } 的場地，請設為 { $least } 到 { $most }
unfit-snakes = { $count } 條蛇太多了，一局最多 { $most } 條，請減少對手
unfit-start = { $board } 的場地塞不下 { $count } 條長度 { $length } 的蛇，請加大場地、縮短長度或減少對手
unfit-players = 0 位玩家無法開始，請增加玩家或機器人
format-outlast = 撐到最後或先拿 20 分就贏
format-brawl = 限時兩分鐘，陣亡的蛇會變成水果，然後復活
format-shrink = 邊界不斷內縮，直到只剩一條蛇
format-trails = 沒有水果，尾巴永遠留在原地
rule-wrap = 穿越邊界
rule-wrap-help = 從一邊出去，從對面回來
rule-no-self-collision = 穿過自己
rule-no-self-collision-help = 蛇可以穿過自己的身體
rule-invincible = 無敵
rule-invincible-help = 不會死，還能直接迴轉。不列入排行榜
rule-accelerate = 加速
rule-accelerate-help = 分數越高，速度越快
rule-bonus = 加分水果
rule-bonus-help = 偶爾出現限時星星，一顆 5 分
rule-growing-walls = 牆壁增生
rule-growing-walls-help = 每吃一口，就多一塊牆
rule-portals = 傳送門
rule-portals-help = 兩個格子彼此相通
rule-poison = 毒藥
rule-poison-help = 吃到會扣 3 分、少 3 節
rule-same-fruit = 相同水果
rule-same-fruit-help = 種子碼相同，不管怎麼走水果都一樣
rule-moving-fruit = 移動水果
rule-moving-fruit-help = 水果會飄移反彈，快去攔截
rule-swap-ends = 頭尾對調
rule-swap-ends-help = 每吃一顆水果，尾巴就變成頭
rule-shedding = 脫皮
rule-shedding-help = 每吃四顆水果，後半身就脫落變成牆
rule-length = 起始長度
rule-length-help = 一開始蛇有幾節
rule-food = 食物
rule-food-help = 場上同時有幾顆水果
rule-obstacles = 障礙物
rule-obstacles-help = 一開始隨機出現的牆
rule-players = 玩家
rule-players-help = 真人用鍵盤或手把操控的蛇
rule-rivals = 對手
rule-rivals-help = 由電腦操控的蛇
rule-goal = 目標
rule-goal-help = 獲勝所需的分數，0 代表要填滿場地
rule-speed = 速度
rule-speed-help = 每秒步數：0.5 到 1000，或 slow、normal、fast
rule-difficulty = 難度
rule-difficulty-help = 對手有多厲害
rule-rules = 玩法
rule-rules-help = Battlesnake 有體力值，迎頭對撞時較長的蛇獲勝
rule-format = 賽制
rule-format-help = 每回合怎麼玩、怎麼贏
choice-auto = 自動
choice-easy = 簡單
choice-normal = 普通
choice-hard = 困難
choice-expert = 專家
choice-classic = 經典
choice-battlesnake = Battlesnake
choice-outlast = 淘汰
choice-brawl = 亂鬥
choice-shrink = 縮圈
choice-trails = 軌跡
choice-meadow = 草原
choice-candy = 糖果
choice-paper = 紙張
choice-midnight = 午夜
choice-lcd = 液晶
choice-contrast = 高對比
choice-dunes = 沙丘
choice-lagoon = 潟湖
choice-glacier = 冰河
choice-temple = 神殿
choice-ember = 熔岩
choice-neon = 霓虹
choice-red = 紅色
choice-orange = 橘色
choice-yellow = 黃色
choice-green = 綠色
choice-teal = 藍綠
choice-cyan = 水藍
choice-blue = 藍色
choice-purple = 紫色
choice-pink = 粉紅
choice-brown = 咖啡色
choice-white = 白色
choice-black = 黑色
choice-stripes = 條紋
choice-coral = 珊瑚
choice-rainbow = 彩虹
choice-gold = 黃金
quit-game = 離開遊戲
theme = 主題
own-look = 造型
own-look-help = 闖關收集星星，解鎖更多造型
volume = 音量
volume-off = 音效已關閉
no-sound-device = 找不到音訊裝置
name = 名字
name-help = 會留在紀錄上，連線時朋友也看得到
keys = 按鍵
sound = 音效
sound-help = 吃水果、碰撞和獲勝時的提示音
auto-restart = 自動重來
auto-restart-help = 失敗後直接開始新的一局
autopilot = 自動駕駛
autopilot-help = 電腦幫你玩。不列入排行榜
show-path = 顯示路線
show-path-help = 看看自動駕駛打算怎麼走
reduced-motion = 減少動態效果
reduced-motion-help = 只有蛇會動
ascii = 純 ASCII
ascii-help = 適用於無法顯示方塊字元的終端機
fullscreen = 全螢幕
fullscreen-help = 讓遊戲填滿整個螢幕
touch-pad = 虛擬方向鍵
touch-pad-help = 除了滑動，也可以點箭頭
vibration = 震動
vibration-help = 吃到水果或碰撞時震動
player = 玩家
name-cut = 名字最多 { $limit } 個字元，已縮短為 { $name }
name-empty = 名字至少要有一個字元
your-name = 你的名字
name-limit = 最多 { $limit } 個字元
name-save = 儲存
key-press = 請按下新的按鍵
key-swapped = 「{ $action }」原本用這個鍵，已改為 { $key }
spelling-help = 上下選字母，往右新增，往左刪除，A 完成
keys-more = 更多按鍵
keys-reset = 重設所有按鍵
keys-usual = 已經是預設按鍵
key-help = 選取後按下新的按鍵
key-up = 上
key-down = 下
key-left = 左
key-right = 右
action-pause = 開始、暫停
restart = 重來
faster = 加快
slower = 放慢
action-continue = 繼續、複製
action-watch = 觀看重播
action-rename = 為成績留名
action-step-back = 倒退一步
action-step-on = 前進一步
action-dash = 衝刺（按住）
action-race = 挑戰幽靈
action-gif = 儲存 GIF
action-of-player = { $action }（玩家 { $number }）
key-space = 空白鍵
key-refused = 這個鍵不能用，請換一個
key-arrows = 方向鍵
key-keypad = 數字鍵盤
steer-no-keys = 按鍵可在「設定」查看
steer-with = 轉向：{ $keys }
steer-with-any = 轉向：{ $keys } 或 { $last }
key-missing = 「{ $action }」還沒有按鍵，請到「設定」的「按鍵」指定
either = { $one } 或 { $other }
key-does = { $key } { $does }
records-none = 還沒有成績
unfinished = 未完成的遊戲
records-campaign-help = 每一關的最佳成績
records-daily-help = 每一天的最佳成績
records-last = 重播上一局
cleared-tables = 已清除的排行榜
cleared-tables-help = 可以在這裡還原
open-file = 開啟檔案
open-file-help = 重播或關卡
unfinished-none = 目前沒有
unfinished-limit = 超過 { $most } 局時，進度最少的會自動結束
records-stars-watch = { $count } 顆星。選取即可看重播
records-no-replay = 沒有重播
stars-count = { $count } 顆星
table-restore = 還原 { $count } 筆成績
records-replay-gone = 重播已不存在
records-stepped = 靠暫停逐步完成。選取即可看重播
records-watch = 選取即可看重播
moves-count = { $count } 步
table-race = 挑戰第一名
table-clear = 清除排行榜
table-clear-question = 要清除這個排行榜嗎？
table-clear-help = { $table }。之後可以在「紀錄」還原。
table-clear-yes = 清除
daily-date = 每日挑戰 { $date }
party-of = { $count } 蛇派對
twists-count = { $count } 項特殊規則
export = 匯出進度
export-help = 把所有進度存成一個檔案
import = 匯入進度
import-help = 與現有的進度合併
import-none = 「下載」和「文件」資料夾裡沒有進度檔
import-other = 其他檔案
import-other-help = 輸入或貼上檔案路徑
import-empty = 請先輸入或貼上檔案路徑
import-file = 檔案
import-example = 例如 ~/Desktop/snake.zip
import-button = 匯入
import-failed = 無法匯入 { $path }：{ $cause }
export-failed = 匯出失敗：{ $cause }
export-done = 已匯出至 { $place }
copied = 已複製
no-clipboard = 這裡無法使用剪貼簿
pad-disconnected = 手把已中斷連線
warnings-at-exit = { $warning }（另有 { $more } 則，離開時列出）
warnings-more = { $warning }（另有 { $more } 則）

## Play

too-small = 畫面太小
keys-back = Esc 返回
keys-move = 方向鍵 移動
keys-choose = Enter 選擇
keys-quit = { $key } 離開
new-best = 新紀錄！
not-counting = 不計成績
slowed-to = 已放慢至 { $pace }
tap-to-start = 點一下開始
enter-to-start = 按 Enter 開始
steer-to-start = 轉向即開始
state-get-ready = 預備
state-paused = 暫停中
state-match-over = 比賽結束
game-over = 遊戲結束
state-round-over = 回合結束
state-not-counted = 不計成績
state-slowed = 已放慢
state-playing = 遊戲中
state-watching = 觀戰中
does-speed = 調速
does-pause = 暫停
roll-call = 按鍵試試，找出你的蛇
keys-pause = Esc 暫停
does-take-over = 接手
does-path = 路線
does-concede = 認輸
does-restart = 重來
does-dash = 衝刺
does-autopilot = 自動駕駛
keys-editor = Esc 編輯器
state-won = 獲勝
state-back-soon = 即將復活
state-crashed = 已出局
figure-move = 步數
figure-length = 長度
figure-speed = 速度
seconds-short = { $seconds }秒
figure-time = 時間
name-and-wins = { $name } ({ $wins })
figure-rounds = 勝局
figure-round = 回合
figure-lead = 領先
figure-health = 體力
figure-bonus = 加分
figure-missed = 未達成
figure-time-star = 限時星
figure-moves-left = 剩餘步數
figure-star = 分數星
figure-fruit = 水果
figure-keys-left = 剩餘鑰匙
figure-may-eat = 還能吃
figure-turns-left = 還能轉彎
figure-clockwise = 順時針
figure-yes = 是
figure-no = 否
figure-trips-left = 還能傳送
figure-crossings-left = 還能穿越
figure-ahead = 領先
goal-beat-rival = 比對手先拿到 { $points } 分
goal-beat-rivals = 比所有對手先拿到 { $points } 分
goal-score = 拿到 { $points } 分
goal-fruit = 吃光所有水果
goal-exit = 抵達出口
goal-score-exit = 拿到 { $points } 分後抵達出口
goal-survive = 存活 { $seconds } 秒
goal-outlast-rival = 撐得比對手久
goal-outlast-rivals = 撐得比所有對手久
figure-exit = 出口
figure-exit-open = 已開
figure-exit-at = 需 { $points } 分
figure-rivals = 對手
star-seconds = { $count } 秒內過關
star-moves = { $count } 步內過關
star-keys = 留下 { $count } 把鑰匙不用
star-few-fruits =
    { $count ->
        [0] 不吃水果
       *[other] 最多吃 { $count } 顆水果
    }
star-turns =
    { $count ->
        [0] 全程不轉彎
        [1] 只轉彎一次
       *[other] 最多轉彎 { $count } 次
    }
star-clockwise = 只順時針轉彎
star-portals =
    { $count ->
        [0] 不用傳送門
        [1] 只用一次傳送門
       *[other] 最多用 { $count } 次傳送門
    }
star-edges =
    { $count ->
        [0] 不穿越邊界
        [1] 只穿越邊界一次
       *[other] 最多穿越邊界 { $count } 次
    }
star-lead = 至少領先 { $count } 分獲勝
star-full-speed = { $task }（須全速）
daily-moving = { $board }（移動水果）
daily-bonus-walls = { $board }（加分水果、牆壁增生）
daily-swap = { $board }（頭尾對調）
daily-portals-poison = { $board }（傳送門、毒藥）
daily-shedding = { $board }（脫皮）
daily-bonus-moving = { $board }（加分水果、移動水果）
daily-walls = { $board }（牆壁增生）
daily-portals-swap = { $board }（傳送門、頭尾對調）
daily-bonus-poison = { $board }（加分水果、毒藥）
daily-moving-shedding = { $board }（移動水果、脫皮）
daily-walls-portals = { $board }（牆壁增生、傳送門）
daily-bonus-swap = { $board }（加分水果、頭尾對調）
daily-poison-shedding = { $board }（毒藥、脫皮）
daily-aim-survive = 存活 { $seconds } 秒，吃越多越好
daily-aim-score = 用最少的步數拿到 { $points } 分
daily-survive = { $title }，存活 { $seconds } 秒
daily-score = { $title }，拿到 { $points } 分
daily-title = 每日挑戰：{ $title }
campaign-title = { $place }：{ $title }
goal-outlast-others = 撐到最後
goal-outlast-or-score = 撐到最後或先拿 { $points } 分
match-aim = { $goal }。先拿下 { $rounds } 回合就獲勝。
round-number = 第 { $round } 回合
maker-to-beat = 試著超越作者的 { $result }
maker-proof = 這關有解。試著超越作者的 { $result }
maker-race = 挑戰作者的 { $result }
ghost-won-in = 挑戰幽靈（{ $result }過關）
ghost-scored = 挑戰幽靈（{ $score } 分）
swipe-to-steer = 滑動轉向
player-controls = { $name }：{ $controls }
player-tag = { $name } { $controls }
controls-swipes = 滑動
controls-pad = 手把 { $number }
controls-none = 按鍵不足
roll-call-answer = { $name } 在這裡！
got-it = 知道了
ok = 好
resume = 繼續
next = 繼續
go-on = 繼續
next-level = 下一關
try-again = 再試一次
again = 再來
next-round = 下一回合
play-again = 再玩一次
pause = 暫停
concede = 認輸
to-editor = 編輯器
no-ghost = 關閉幽靈
race-maker = 挑戰作者
help = 說明
take-over = 接手
race-it = 挑戰這局
watch-replay = 重播
full-speed = 全速
show-me = 看示範
daily-best = 你的最佳成績：{ $score } 分，{ $moves } 步
share = 分享
copy = 複製
uncounted-piloted = 用過自動駕駛，不計成績
uncounted-invincible = 不會輸的遊戲不計成績
uncounted-trial = 試玩不計成績
uncounted-rules = 規則已變更：最多一顆星，不計最佳成績
slowed-no-star = 已放慢至 { $pace }：沒有限時星，不計最佳成績
slowed-no-best = 已放慢至 { $pace }：不計最佳成績
was-slowed-no-star = 這局放慢過：沒有限時星，不計最佳成績
was-slowed-no-best = 這局放慢過：不計最佳成績
uncounted-stars = 只有闖關拿到的星星才會保留
lesson-fruit = 固定水果
lesson-fruit-help = 這些水果是事先擺好的，吃掉就不會再長出來。
lesson-exits = 出口
lesson-exits-help = 鑽進去就過關。有些出口要分數夠了才會開。
lesson-keys = 鑰匙與門
lesson-keys-help = 撿到鑰匙後，相同形狀的門就會一直開著。
lesson-plates = 踏板與閘門
lesson-plates-help = 只要身體或脫下的皮壓著踏板，閘門就會開著。
lesson-patrols = 守衛
lesson-patrols-help = 守衛踩過身體沒關係，碰到頭就完蛋了。
lesson-portals = 傳送門
lesson-portals-help = 從一個進去，會從成對的另一個出來，方向不變。
lesson-wrap = 穿越邊界
lesson-wrap-help = 從一邊出去，就會從對面回來。
lesson-accelerate = 加速
lesson-accelerate-help = 吃得越多，跑得越快。
lesson-bonus = 加分水果
lesson-bonus-help = 一顆星星 5 分，不過很快就會消失。
lesson-growing-walls = 牆壁增生
lesson-growing-walls-help = 每吃一顆水果，場上就會多一塊牆。
lesson-poison = 毒藥
lesson-poison-help = 記得繞開！吃到會扣 3 分、少 3 節。
lesson-moving-fruit = 移動水果
lesson-moving-fruit-help = 水果會飄移、反彈。繞到前面等它吧。
lesson-swap-ends = 頭尾對調
lesson-swap-ends-help = 每吃一顆水果，尾巴就變成頭，進了死路也出得來。
lesson-shedding = 脫皮
lesson-shedding-help = 每吃四顆水果，後半身就會脫落，暫時變成牆。
lesson-obstacles = 障礙物
lesson-obstacles-help = 場上會隨機散落一些牆。
lesson-rivals = 對手
lesson-rivals-help = 牠們會搶你的水果。誰撞到別條蛇，誰就出局。
lesson-shrink = 內縮的邊界
lesson-shrink-help = 標示的那一圈快變成牆了。頭要留在圈內。
lesson-trails = 軌跡
lesson-trails-help = 尾巴留在原地，走過的每一格都會變成牆。
lesson-brawl = 亂鬥
lesson-brawl-help = 陣亡的蛇會變成水果，很快就能復活。
no-save = 沒有存檔，已開始新的一局。
save-gone = 那一局的存檔已不存在，已開始新的一局。
bots-missing-flag = 這局的機器人由對手代打，請用 --bot 重新指定
bots-missing = 這局的機器人由對手代打
plain-game = 已改為一般遊戲：{ $cause }。
ghost-solo-only = 只有一般的單人遊戲才能挑戰幽靈
ghost-refused = 沒有幽靈：{ $cause }
ghost-none = 還沒有幽靈：先用這套規則留下成績吧
ghost-gone = 沒有幽靈：這些成績的重播已不存在
ghost-next-best = 最佳那局的重播已不存在，改用現存最好的一局
you = 你
end-time = 時間到。
end-points = 以分數決勝負。
end-draw = 平手。
end-living = 活著才能獲勝。
end-fruit-points = 水果吃光了，以分數決勝負。
end-fruit-draw = 水果吃光了，平手。
end-full-points = 場地填滿了，以分數決勝負。
end-full-draw = 場地填滿了，平手。
feat-exit =
    { $who ->
        [you] 你抵達出口了。
       *[other] { $name } 抵達出口了。
    }
feat-survived =
    { $who ->
        [you] 你撐過來了。
       *[other] { $name } 撐過來了。
    }
feat-filled =
    { $who ->
        [you] 你填滿場地了。
       *[other] { $name } 填滿場地了。
    }
feat-grew =
    { $who ->
        [you] 你已經長到能填滿場地了。
       *[other] { $name } 已經長到能填滿場地了。
    }
feat-goal =
    { $who ->
        [you] 你達成目標了。
       *[other] { $name } 達成目標了。
    }
feat-scored =
    { $who ->
        [you] 你拿下 { $score } 分。
       *[other] { $name } 拿下 { $score } 分。
    }
death-wall =
    { $who ->
        [you] 你撞牆了。
       *[other] { $name } 撞牆了。
    }
death-portal =
    { $who ->
        [you] 你一出傳送門就撞牆了。
       *[other] { $name } 一出傳送門就撞牆了。
    }
death-new-wall =
    { $who ->
        [you] 你撞到新長出來的牆。
       *[other] { $name } 撞到新長出來的牆。
    }
death-edge =
    { $who ->
        [you] 你撞到內縮的邊界。
       *[other] { $name } 撞到內縮的邊界。
    }
death-door =
    { $who ->
        [you] 你撞到上鎖的門。
       *[other] { $name } 撞到上鎖的門。
    }
death-gate =
    { $who ->
        [you] 你撞到關著的閘門。
       *[other] { $name } 撞到關著的閘門。
    }
death-skin =
    { $who ->
        [you] 你撞到脫下的皮。
       *[other] { $name } 撞到脫下的皮。
    }
death-patrol =
    { $who ->
        [you] 你撞到守衛了。
       *[other] { $name } 撞到守衛了。
    }
death-own-trail =
    { $who ->
        [you] 你撞到自己的軌跡。
       *[other] { $name } 撞到自己的軌跡。
    }
death-itself =
    { $who ->
        [you] 你咬到自己了。
       *[other] { $name } 咬到自己了。
    }
death-trail =
    { $who ->
        [you] 你撞到別條蛇的軌跡。
       *[other] { $name } 撞到別條蛇的軌跡。
    }
death-snake =
    { $who ->
        [you] 你撞到別條蛇了。
       *[other] { $name } 撞到別條蛇了。
    }
death-wreck =
    { $who ->
        [you] 你撞到陣亡的蛇。
       *[other] { $name } 撞到陣亡的蛇。
    }
death-duel =
    { $who ->
        [you] 你迎頭對撞，不敵對方。
       *[other] { $name } 迎頭對撞，不敵對方。
    }
death-head-on =
    { $who ->
        [you] 你和別條蛇迎頭對撞。
       *[other] { $name } 和別條蛇迎頭對撞。
    }
death-hunger =
    { $who ->
        [you] 你餓死了。
       *[other] { $name } 餓死了。
    }
death-hazard =
    { $who ->
        [you] 你在危險區耗盡了體力。
       *[other] { $name } 在危險區耗盡了體力。
    }
advice-portal = 出傳送門的方向和進去時一樣。
advice-new-wall = 每吃掉一顆水果，就會多一塊牆。
advice-edge = 趁標示的格子還沒封閉，趕快離開。
advice-door = 先去拿相同形狀的鑰匙。
advice-skin = 皮在碎掉之前就是一道牆。
advice-patrol = 只要頭閃得過就好。
advice-wreck = 牠還會在原地擋一陣子。
advice-duel = 對方比你短，才能迎頭對撞。
advice-hunger = 每走一步都會消耗體力，吃東西就能補回來。
advice-hazard = 頭別伸進去，不然就邊走邊吃。
advice-gate-room = 它的踏板在另一個房間。
advice-gate-cross = 壓過相同形狀的踏板，趁尾巴還沒離開時趕到閘門。
advice-gate-shed = 把皮脫在踏板上，閘門就會開著。
advice-gate-grow = 要長到 { $needed } 節，才能從踏板搆到閘門。
round-nobody = 這回合沒有人獲勝
match-won =
    { $who ->
        [you] 你贏得比賽！
       *[other] { $name } 贏得比賽！
    }
round-won =
    { $who ->
        [you] 你拿下這回合
       *[other] { $name } 拿下這回合
    }
rounds-won = { $name }：{ $wins } 勝
speed-gentle = 悠閒
speed-slow = 慢速
speed-normal = 普通
speed-brisk = 稍快
speed-fast = 快速
speed-fierce = 飛快
speed-wild = 狂飆
speed-other = { $speed } 步/秒
points-count = { $count } 分
unit-seconds = 秒
tenths = { $whole }.{ $tenths }
end-conceded =
    { $who ->
        [you] 你認輸了。
       *[other] { $name } 認輸了。
    }
matches-won = 勝場數：{ $winners }
result-unfinished = 這局到此中斷
result-replay-end = 重播結束
result-cleared = 過關！
result-won = 你贏了！
ghost-never-won = 你贏了！幽靈沒能過關。
ghost-tie = 和幽靈不分勝負
ghost-beaten-points = 你贏了幽靈 { $count } 分！
ghost-beaten-moves = 你比幽靈少走 { $count } 步！
ghost-beaten-time = 你比幽靈快了 { $time }！
ghost-wins-points = 幽靈贏了你 { $count } 分
ghost-wins-moves = 幽靈比你少走 { $count } 步
ghost-wins-time = 幽靈比你快了 { $time }
result-score = 分數 { $result }
result-score-best = 分數 { $result }，最佳 { $best }
result-score-record = 分數 { $result }，原紀錄 { $best }
result-time = 時間 { $result }
result-time-best = 時間 { $result }，最佳 { $best }
result-time-record = 時間 { $result }，原紀錄 { $best }
result-stepped = 暫停太多次，已標示為逐步完成
daily-attempt = 今天第 { $attempts } 次，連續 { $streak } 天。
daily-attempt-on = { $date } 的第 { $attempts } 次挑戰，已連續 { $streak } 天。
maker-beaten = 你超越了作者的 { $result }！
world-open = { $world }解鎖了！
new-look = 「設定」裡有新造型：{ $look }！
world-opens-at = 集滿 { $stars } 顆星可解鎖{ $world }
last-game = 上一局：{ $cause }分數 { $score }。
ending-levels = 通過 { $cleared }/{ $all } 關
ending-time = 最佳時間合計 { $time }
ending-mishaps = 一路上失誤 { $count } 次
ending-makers = 打破 { $count } 項作者紀錄
ending-all-help = 到「設定」換上黃金造型吧！每一關都有作者紀錄等你來打破。
ending-all = 星星全到手！
ending-some-help = 集滿所有星星，就能獲得皇冠和黃金蛇，還能挑戰作者紀錄。
ending-some = 恭喜破關！
state-end = 劇終

## Replays

replay = 重播
replay-end = 結束
replay-showing = 示範中
replay-seed = 種子碼
replay-seed-is = 種子碼 { $seed }
replay-seed-slowed = 種子碼 { $seed }，已放慢
replay-watch-again = 再看一次
replay-save-gif = 儲存 GIF
replay-download = 下載
replay-one-way = 這是其中一種過關方法
replay-your-turn = 換我試試
replay-tag = { $name } 長度 { $length }
replay-tag-health = { $name } 長度 { $length }，體力 { $health }
replay-hint-seek = 方向鍵 跳轉
replay-hint-step = { $one } 或 { $other } 逐格
replay-hint-speed = { $one } 或 { $other } 調速
replay-hint-gif = { $key } GIF
replay-gif-saving = 正在儲存 GIF…
replay-gif-saved = 已儲存為 { $file }
replay-gif-failed = GIF 儲存失敗：{ $cause }
replay-newer = 格式 { $version } 來自較新版的 snake，請更新 snake 後再開啟

## Levels

world-meadow = 草原
world-dunes = 沙丘
world-lagoon = 潟湖
world-glacier = 冰河
world-temple = 神殿
world-ember = 熔岩
world-neon = 霓虹
world-place = { $world } { $number }
world-board = 場地 { $number }

level-garden = 花園
hint-garden = 去吃水果吧。小心別撞到牆和自己的尾巴。
level-orchard = 果園
hint-orchard = 小心果樹。樹與樹之間的小路都很好走。
level-brackets = 中括號
hint-brackets = 進了括號就早點轉彎，別鑽進角落。
level-crossroads = 十字路口
hint-crossroads = 四塊田地，在中央和外圍相通。
level-courtyard = 中庭
hint-courtyard = 一座庭院，四道門，一口井。
level-wormholes = 蟲洞
hint-wormholes = 只有走傳送門才能穿牆，出來時方向不變。
level-slalom = 蛇行
hint-slalom = 下、上、下、上。
level-apartments = 公寓
hint-apartments = 六個房間，進去前先想好怎麼出來。
level-pinwheel = 風車
hint-pinwheel = 全都朝同一個方向轉。
level-islands = 群島
hint-islands = 傳送門把小島串成一圈。挑比較近的那邊走。
level-coil = 螺旋
hint-coil = 進去很簡單，記得留條路出來。
level-labyrinth = 迷宮
hint-labyrinth = 每條路都走得通，寬的卻沒幾條。
level-breadcrumbs = 麵包屑
hint-breadcrumbs = 跟著麵包屑走到出口。有幾粒滾到路邊去了。
level-over-the-edge = 天涯咫尺
hint-over-the-edge = 從一邊出去，就會從對面回來。
level-big-apple = 大蘋果
hint-big-apple = 一圈一圈吃，小心身體會越來越長。
level-latchkey = 芝麻開門
hint-latchkey = 鑰匙能打開相同形狀的門。
level-elbow-room = 小套房
hint-elbow-room = 這些牆其實是門。趁房間還塞得下你，快把門打開。
level-mirage = 海市蜃樓
hint-mirage = 山谷隔著邊界相連。看起來近的，其實是遠路。
level-pyramid = 金字塔
hint-pyramid = 攻頂需要四把鑰匙，最後一把在地窖裡。
level-minnows = 小魚群
hint-minnows = 水果會游泳。繞到前面等它吧。
level-aquarium = 水族館
hint-aquarium = 每把鑰匙會放出一缸水果。一次開一缸就好。
level-rapids = 急流
hint-rapids = 河流頭尾相連，每吃一顆水果都會加速。
level-whale = 鯨魚
hint-whale = 從嘴巴進去，到尾巴拿鑰匙，再從噴氣孔出來。
level-crevasses = 冰縫
hint-crevasses = 一吃水果，尾巴就變成頭，死路裡的水果也能放心吃。
level-pendulum = 鐘擺
hint-pendulum = 每吃一顆水果就頭尾對調。接下來想去哪，就把尾巴留在哪。
level-thin-ice = 如履薄冰
hint-thin-ice = 每吃四顆水果就脫一次皮，後半身會暫時變成牆。
level-snowflake = 雪花
hint-snowflake = 有三瓣上了鎖。沒有水果的死路，千萬別進去。
level-threshold = 門檻
hint-threshold = 壓著踏板，閘門就會開著。身體夠長，才搆得到遠處的閘門。
level-offering = 供品
hint-offering = 起點的踏板能打開所有閘門。到側室吃水果變長，直到搆得到最後一道。
level-old-skin = 金蟬脫殼
hint-old-skin = 每吃四顆水果，後半身就會脫皮。把皮留在踏板上，讓閘門開著。
level-turnstiles = 單向閘門
hint-turnstiles = 找出鑰匙。閘門只能從有踏板的那個房間打開。
level-sanctum = 聖域
hint-sanctum = 同時壓住兩種踏板，雙重閘門才會打開。
level-sentries = 哨兵
hint-sentries = 守衛只會傷到頭，踩過身體沒關係。
level-carousel = 旋轉木馬
hint-carousel = 兩圈守衛反方向繞行。緊跟在其中一個後面穿過去。
level-heatwave = 熱浪
hint-heatwave = 穿過浪潮般的守衛去拿鑰匙，再折回出口。
level-anvil = 鐵砧
hint-anvil = 守衛巡邏圈裡的踏板，能打開放著鑰匙的房間。
level-eruption = 火山爆發
hint-eruption = 邊界會內縮，先從外圈的水果吃起。
level-duel = 決鬥
hint-duel = 哪顆水果你比對手靠得近，就去搶哪顆。
level-light-cycles = 光輪摩托
hint-light-cycles = 尾巴永遠留在原地。圍出比對手更大的地盤吧。
level-arcade = 大型電玩
hint-arcade = 吃光迷宮裡的水果。守衛的路線固定，邊界可以穿越。
level-heist = 金庫大盜
hint-heist = 金庫一開，誰都能進去。等你離得最近時再開。
level-ouroboros = 銜尾蛇
hint-ouroboros = 順時針繞世界一圈，拿到鑰匙就能進入中央。

piece-fruit = 水果
piece-exit = 出口
piece-key = 鑰匙
piece-door = 門
piece-plate = 踏板
piece-gate = 閘門
piece-patrol = 守衛

flaw-no-start = 沒有空位：請在蛇的起點放一個 @。
flaw-portal-ends = 傳送門 { $letter } 需要兩端，圖中卻有 { $ends } 端。
flaw-portals-touch = 兩個傳送門貼在一起了：請隔開一格。
flaw-doomed = 蛇從這裡出發一定會撞到：請留出容身和迴轉的空間。
flaw-crowded = 依這關的長度、障礙物和對手數量，蛇會塞不下：請調少一點。
flaw-unpaired =
    { $piece ->
        [key] 這把鑰匙沒有對應的門：請畫一扇。
        [door] 這扇門沒有對應的鑰匙：請畫一把。
        [plate] 這塊踏板沒有對應的閘門：請畫一道。
       *[gate] 這道閘門沒有對應的踏板：請畫一塊。
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] 這個目標需要蛇吃得到的水果：請畫一顆。
       *[exit] 這個目標需要蛇到得了的出口：請畫一個。
    }
flaw-many-pieces = 每關的水果、鑰匙、門等物件最多 { $most } 個。
flaw-many-patrols = 每關最多 { $most } 個守衛。
flaw-long-beat = 這個守衛的路線太長了：繞一圈不能超過 5000 步。
flaw-walled-off =
    { $piece ->
        [fruit] 這顆水果被牆圍住了：請開一條路，或把它移走。
        [exit] 這個出口被牆圍住了：請開一條路，或把它移走。
        [key] 這把鑰匙被牆圍住了：請開一條路，或把它移走。
       *[plate] 這塊踏板被牆圍住了：請開一條路，或把它移走。
    }
flaw-behind-own =
    { $piece ->
        [key] 這把鑰匙在它要開的門後面：請移到蛇這一側。
       *[plate] 這塊踏板在它要開的閘門後面：請移到蛇這一側。
    }
flaw-in-circle =
    { $piece ->
        [key] 擋住這把鑰匙的門或閘門，少了它就打不開：請把它移到蛇這一側。
       *[plate] 擋住這塊踏板的門或閘門，少了它就打不開：請把它移到蛇這一側。
    }
flaw-far-gate = 從踏板到這道閘門需要 { $needed } 節，但蛇最長只有 { $longest } 節：請把踏板移近一點，或在閘門前多放些水果。
flaw-in-dead-end =
    { $piece ->
        [fruit] 這顆水果在死路裡，蛇進去就出不來：請把路加寬。
        [key] 這把鑰匙在死路裡，蛇進去就出不來：請把路加寬。
       *[plate] 這塊踏板在死路裡，蛇進去就出不來：請把路加寬。
    }
flaw-no-way =
    { $piece ->
        [fruit] 往這顆水果的路，怎麼走都會撞到：請留出迴轉的空間。
       *[exit] 往這個出口的路，怎麼走都會撞到：請留出迴轉的空間。
    }
flaw-standing-patrol = 這個守衛會一直擋路：請幫他畫條路線，或把他移走。
flaw-patrol-at-start = 蛇從這裡出發躲不過守衛：請留出閃避的空間。
flaw-patrols-in-way =
    { $piece ->
        [fruit] 蛇無法躲過守衛吃到這顆水果：請留出閃避的空間。
       *[exit] 蛇無法躲過守衛抵達這個出口：請留出閃避的空間。
    }
flaw-no-room = 目標需要 { $needed } 分，但空間只夠拿 { $most } 分：請降低目標，或加大空間。

remark-start-walled-off = 起點 { $number } 被牆圍住了，那條蛇會從別處出發。
remark-start-doomed = 從起點 { $number } 出發一定會撞到，那條蛇會從別處出發。
remark-unreachable = 有 { $count } 格到不了。
remark-dead-ends = 有 { $count } 格在死路裡。
remark-fillable = 蛇能填滿場地。
remark-fill-unknown = 不確定蛇能否填滿場地。
remark-fill-dead-ends = 無法填滿：有 { $count } 條死路。
remark-fill-colours = 無法填滿：塗成黑白棋盤格時，其中一色多了 { $count } 格。
remark-fill-narrows = 無法填滿：狹窄處會剩下 { $count } 格。

## The editor

editor-wall = 牆
editor-line = 直線
editor-rectangle = 矩形
editor-fill = 填滿
editor-start = 起點
editor-portal = 傳送門
editor-pieces = 物件
editor-mirror = 鏡射
editor-mirror-off = 關
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 雙向
editor-details = 標題、大小、目標
editor-undo = 復原
editor-redo = 重做
editor-play-rivals = 和對手試玩
editor-autopilot = 自動駕駛
editor-download = 下載
editor-play = 試玩
editor-save = 儲存
editor-share = 分享
editor-leave = 離開

editor-cell = 座標
editor-size = 大小
editor-unsaved = 未儲存
editor-saved = 已儲存
editor-untitled = 未命名
copy-of = { $title }副本

editor-key-stretch = 方向鍵 拉伸
editor-key-finish = 空白鍵 完成
editor-key-cancel = Esc 取消
editor-key-move = 方向鍵或滑鼠 移動
editor-key-tools = Tab 工具
editor-key-leap = Home End [ ] 翻頁
editor-key-leave = Q 離開
editor-key-type = 直接輸入或按方向鍵
editor-key-draw = 空白鍵 繪製
editor-key-rub-out = 空白鍵 擦掉
editor-key-line = 空白鍵 開始畫線
editor-key-corner = 空白鍵 從一角畫起
editor-key-unfill = 空白鍵 擦掉相連部分
editor-key-fill = 空白鍵 用牆填滿
editor-key-turn = 空白鍵 旋轉起點
editor-key-start = 空白鍵 放置起點
editor-key-unportal = 空白鍵 移除傳送門
editor-key-portal = 空白鍵 放置一端
editor-key-lead = 空白鍵 延長路線
editor-key-beat = 空白鍵 新增路線
editor-key-shape = 空白鍵 換形狀
editor-key-piece = 空白鍵 放置，K 換物件

editor-prove = 試玩過關，證明這關有解。
editor-won-points = 已過關，拿下 { $count } 分。
editor-won-time = 已過關，花了 { $time }。
editor-misses-one = 這次過關有一個星級條件沒達成。
editor-misses-both = 這次過關兩個星級條件都沒達成。
editor-win-kept = 過關紀錄會和關卡一起儲存。
editor-win-piloted = 用過自動駕駛，這次過關不會保留。
editor-win-other-rules = 這次過關不會保留：請用「試玩」，照這關原本的對手和規則來玩。
editor-win-too-long = 這次過關步數太多，無法保留：上限是 { $most } 步。
editor-win-fewer-marks = 先前的過關紀錄達成較多星級條件，因此繼續保留。
editor-win-no-better = 這次沒有比較好，仍保留先前的過關紀錄。
editor-win-stale = 檔案裡的過關紀錄已經過不了這一關。
editor-win-gone = 關卡已變更，過關紀錄失效了。
editor-star = 第 { $number } 星
editor-mark-none = 無
editor-mark-no-goal = 有目標的關卡才拿得到星星。
editor-mark-no-win = 試玩並過關後，才能選星級條件。
editor-mark-choose = 選一個你過關時有達成的星級條件。
editor-mark-met = 你的過關紀錄已達成。
editor-mark-missed = 你的過關紀錄未達成。
editor-mark-about = { $mark }。{ $advice }

editor-title = 標題
editor-author = 作者
editor-hint = 提示
editor-hint-about = 開始前顯示的一句建議
editor-width = 寬度
editor-height = 高度
editor-goal = 目標
editor-goal-none = 無
editor-goal-score = 達到分數
editor-goal-fruit = 吃光水果
editor-goal-exit = 抵達出口
editor-goal-survive = 存活
editor-goal-outlast = 撐到最後
editor-goal-about = 一直玩到填滿場地為止
editor-points = 分數
editor-seconds = 秒數
editor-no-number = 這個目標不需要數值
editor-length = 長度
editor-any = 不限
editor-bad-size = 大小請寫成「寬x高」，例如 40x30，每邊 { $least } 到 { $most }。
editor-bad-goal = 目標請輸入 1 到 { $most } 的整數。

editor-first-start = 每關都要有起點 1，可以用「起點」工具移動。
editor-taken = 這一格已經有東西了，可以用「牆」工具擦掉。
editor-no-letter = 字母用完了，不能再加傳送門。
editor-letter-taken = 這個物件的字母被傳送門用掉了。請先移除傳送門，之後再放回去。
editor-no-undo = 沒有可以復原的動作。
editor-no-redo = 沒有可以重做的動作。
editor-file-mistake = 檔案有誤：{ $mistake }。
editor-unplayable = 目前還不能玩。{ $flaw }
editor-no-trial = 無法這樣試玩：{ $cause }

editor-saved-as = 已儲存為 { $file }。
editor-saved-in = 已儲存為 { $file }，位於 { $folder }。
editor-saved-unplayable = 已儲存，但目前還不能玩。
editor-no-draft = 無法自動保留草稿，請記得常存檔（{ $cause }）。
editor-ask-save = 離開前要儲存嗎？
editor-has-changes = 「{ $title }」的變更還沒儲存。
editor-discard = 捨棄
editor-keep-editing = 繼續編輯
editor-not-saved = 無法儲存
editor-changed-on-disk = { $file } 已在別處被修改。
editor-save-failed = { $cause }。
editor-still-here = 你畫的內容都還在。
editor-save-as-new = 另存為新關卡
editor-overwrite = 覆寫
editor-no-files = 本程式不會儲存關卡檔

## Playing online

online-address = 位址
online-address-about = 也可以貼上整段邀請
online-listen = 監聽
online-listen-about = 0.0.0.0 代表這台電腦的所有位址
online-code = 密碼
online-code-about = 朋友要輸入它才能加入
online-name-about = 其他人怎麼稱呼你
online-watch = 只觀戰
online-watch-guest = 不占座位
online-watch-host = 適合用大螢幕給大家看
online-join = 加入
online-open = 建立房間
online-open-about = 進房間後再設定比賽
online-who = 怎麼稱呼你？
online-mistake = { $field }：{ $advice }。
online-bad-listen = 請輸入 IP 位址和連接埠，例如 0.0.0.0:{ $port }
online-bad-address = 請輸入主機名稱或 IP 位址，再加上連接埠，例如 192.168.1.20:{ $port } 或 [::1]:{ $port }
online-bad-port = 連接埠請輸入 0 到 65535 的整數
online-bad-code = 請用最多 { $most } 個字母或數字，不含空格

online-lobby = 房間
online-ready = 準備
online-start = 立即開始
online-nobody = 還沒有人加入
online-change = 比賽設定
online-colour = 顏色
online-remove-somebody = 踢出玩家
online-person = { $name }：{ $labels }
online-is-host = 房主
online-ms = { $ms } ms
online-is-away = 離線
online-is-ready = 已準備
online-is-not-ready = 未準備
online-is-piloted = 自動駕駛
online-is-cramped = 螢幕太小
online-watchers = { $count } 人觀戰中。
online-queue = 排隊等座位：{ $names }。
online-waiting-for = 正在等 { $names } 回來。
online-waiting-more = 還差 { $count } 人。
online-starting = { $seconds } 秒後開始。
online-next-seat = 房間已滿，下一個空位就是你的
online-place = 房間已滿，你排在第 { $place } 位
online-rivals = { $count } 個對手（{ $difficulty }）

online-copy-invitation = 複製邀請
online-copy-link = 複製連結
online-next-address = 換個位址
online-next-address-about = 朋友連不上這個位址時使用
online-address-of = { $place }/{ $count }
online-no-phones = 手機加入需以 --features web 建置。
online-no-network = 這台電腦沒有連上網路。請連到朋友使用的 Wi-Fi 或熱點。
online-loopback = 還沒有人連線。不論防火牆怎麼設定，{ $ip } 都只有這台電腦連得到。請幫朋友建立通道，或改為監聽 0.0.0.0。
online-firewall = 還沒有人連線。請確認朋友和你使用同一個 Wi-Fi，且防火牆允許 snake 透過 TCP 連接埠 { $port } 接受連線。
online-firewall-or-address = 還沒有人連線。請確認朋友和你使用同一個 Wi-Fi，且防火牆允許 snake 透過 TCP 連接埠 { $port } 接受連線，或換個位址試試看。

online-goes-on = 遊戲仍在進行。
online-goes-on-piloted = 遊戲仍在進行，已切換為自動駕駛。
online-goes-on-unsteered = 遊戲仍在進行，你的蛇沒有人操控。
online-piloted = 已切換為自動駕駛。
online-unsteered = 你的蛇沒有人操控，仍在前進。
online-not-allowed = 房主未開放
online-no-autopilot = 房主未開放自動駕駛
online-end-match = 結束比賽
online-remove = 踢出 { $name }
online-leave = 離開
online-stop = 解散房間
online-stop-title = 要解散房間嗎？
online-stop-about = 所有人的遊戲都會結束。
online-carry-on = 繼續玩
online-rematch = 再比一場

online-ping = 延遲
online-score-away = { $name } 離線
online-no-signal = 沒有訊號
online-play-next = 下一場換你
online-no-seat = 還沒有座位
online-you = { $name }（你）
online-hint-menu = Esc 選單
online-hint-take-over = { $key } 接手
online-hint-held = 自動駕駛中，轉彎即可接手
online-hint-next-match = 下一場比賽換你上場

online-joined = { $name } 加入了
online-queued = { $name } 正在等座位
online-seated = { $name } 已入座
online-away = { $name } 已離線，座位暫時保留
online-left = { $name } 離開了
online-dropped = { $name } 斷線了，由自動駕駛代打
online-returned = { $name } 回來了
online-removed = { $name } 已被踢出
online-too-many = 房間裡已有 { $count } 人，請先踢出一位
online-too-long = 連線時所有蛇加起來必須少於 { $most } 節，請縮短長度
online-grew-too-long = 比賽結束：蛇太長了，無法傳輸

online-connecting = 連線中
online-reconnecting = 重新連線中
online-not-connected = 未連線
online-over = 遊戲已結束
online-wait = 觀戰等候
online-play-alone = 自己玩
online-host-left = 房主已離開。
online-lost = 與房主的連線中斷了。重新加入就能回到座位。
online-malformed = 無法解讀房主傳來的資料。請確認雙方的 snake 版本相同。
online-you-removed = 你已被房主踢出房間。可以請房主重新建立房間。
online-replaced = 你已從另一個分頁或視窗加入，請在那邊繼續玩。
online-cannot-join = 無法加入 { $address }：{ $cause }
online-cannot-host = 無法建立房間：{ $cause }
online-no-answer = 沒有回應。請檢查位址，並確認房主的防火牆允許連線。
online-hung-up = 對方沒有回應就斷線了。請檢查位址，並確認那裡已建立房間。
online-other-program = 回應的不是 snake 遊戲。請檢查位址和連接埠。
online-version = 房主的 snake 使用第 { $theirs } 版通訊協定，你的是第 { $ours } 版。請更新較舊的一方。
online-wrong-code = 密碼錯誤。請向房主詢問房間裡顯示的密碼。
online-guesses = 密碼錯誤太多次。請稍後再加入。
online-full = 房間已滿。請等候空位，或請房主增加座位。
online-full-of-watchers = 房間已滿，觀戰人數也達到上限。請稍後再試。
online-which-seat = 有好幾個座位都用這個名字。請在名字後面加上房間裡顯示過的編號，最早加入的是 1。
online-unknown-name = 找不到主機名稱 `{ $name }`。請檢查拼字，或改用 IP 位址。
online-refused = 那裡沒有房間。請檢查連接埠，並確認 `snake host` 正在執行。
online-unreachable = { $error }。請檢查位址和你的網路。
online-port-taken = 連接埠 { $port } 已在使用中。請換一個，或輸入 0 自動分配（--listen ADDRESS:PORT）。
online-port-forbidden = 沒有權限使用連接埠 { $port }。請監聽大於 1023 的連接埠（--listen ADDRESS:PORT）。
online-foreign-ip = { $ip } 不是這台電腦的位址。請監聽本機位址或 0.0.0.0（--listen ADDRESS:PORT）。
online-cannot-listen = { $address }：{ $error }。請監聽其他位址（--listen ADDRESS:PORT）。

## Stored things

saved-round = 第 { $round } 回合
saved-score = { $score } 分
saved-match =
    { $moves ->
        [0] { $title }，第 { $round } 回合
       *[other] { $title }，第 { $round } 回合，已走 { $moves } 步
    }
saved-game =
    { $moves ->
        [0] { $title }，{ $score } 分
       *[other] { $title }，{ $score } 分，已走 { $moves } 步
    }
saved-piloted = { $game }，用過自動駕駛
saved-entered = 未完成的遊戲超過 { $most } 局，進度最少的一局已列入排行榜：{ $game }。
saved-ended = 未完成的遊戲超過 { $most } 局，進度最少的一局已結束：{ $game }。
saved-too-long = 遊戲超過 { $most } 步，太長了，無法儲存。
store-daily-line = 貪食蛇每日挑戰 { $date }：{ $score } 分，{ $moves } 步 { $bar } { $challenge }

store-cleared = 已清除，可以在「紀錄」還原
store-not-cleared = 清除失敗：{ $cause }
store-table-back = 排行榜已還原
store-table-not-back = 排行榜還原失敗：{ $cause }
store-removed = 已刪除「{ $title }」，在下方選取即可還原
store-not-removed = 無法刪除「{ $title }」：{ $cause }
store-level-back = 已還原「{ $title }」
store-level-not-back = 無法還原「{ $title }」：{ $cause }

store-missing = 找不到 { $place }
store-bad-replay = 無法讀取 { $place }：{ $cause }
store-bad-draft = { $place } 裡的草稿 { $number } 已損毀（{ $cause }），會維持原狀。
store-damaged-in-browser = 無法讀取 { $place }（{ $cause }），檔案會維持原狀。只有清除這個網站的資料才能重建，但所有進度都會遺失。
store-damaged = 無法讀取 { $place }（{ $cause }），檔案會維持原狀。把它移走就能重建。
store-unusable = 新的內容不會儲存：無法使用 { $place }（{ $cause }）。
store-no-recording = 重播寫入失敗：{ $cause }
store-no-settings = 無法儲存你的設定：{ $cause }
store-mend = { $warning }請在離開前排除問題，或到「紀錄」匯出進度。

cause-unreadable = 無法讀取 { $place }（{ $cause }）
cause-gone = 該關卡已不存在
cause-no-progress = 這不是進度檔，請選擇由「匯出進度」產生的檔案
cause-damaged = 檔案不完整或已損毀，請重新複製或匯出
cause-too-large = 檔案超過 { $most } MiB 的上限
cause-many-files = 內含的檔案超過 { $most } 個的上限
cause-unpacks-large = 解壓縮後超過 { $most } MiB 的上限
cause-bad-part = 無法讀取其中的 { $file }（{ $cause }）
cause-part = 其中的 { $file }
cause-partly-in = { $cause }。可能只匯入了一部分，請排除問題後重新匯入
cause-unwritable = 無法寫入 { $place } 或同資料夾的檔案（{ $cause }）
cause-not-regular = 這不是一般檔案
cause-not-a-file = 這不是檔案
cause-read-only = 檔案是唯讀的
cause-no-home = 沒有家目錄，請設定 HOME

import-nothing = 沒有新的內容可以匯入
import-done = 已匯入：{ $list }
import-list = { $list }、{ $next }
import-bests = { $count } 筆最佳過關紀錄
import-scores = { $count } 筆成績
import-cleared-scores = { $count } 筆已清除的成績
import-days = { $count } 天的每日挑戰
import-saves = { $count } 局未完成的遊戲
import-levels = { $count } 個關卡

## The terminal

terminal-too-small = 這個場地需要 { $need } 的終端機，目前只有 { $size }。請放大終端機，或換個小一點的場地。
terminal-new-best = 新紀錄
terminal-best-was = 先前 { $best }
terminal-best = 最佳 { $best }
terminal-points = { $count } 分
terminal-locked = 未解鎖

## The window

window-new-best = 新紀錄
window-was = 先前 { $best }
window-best = 最佳
window-points = { $points } 分
window-too-small = 這個場地需要更大的視窗。請放大視窗，或換個小一點的場地。

## The page

page-title = 貪食蛇
page-loading = 貪食蛇載入中
page-needs = 這個瀏覽器無法執行貪食蛇。需要 Safari 16.4（iOS 16.4）、Chrome 111、Firefox 121 或更新的版本，並啟用 WebAssembly。
page-stopped = 遊戲已停止運作
page-not-loaded = 遊戲載入失敗。
page-still-kept = 你的成績和最近的存檔都還在。
page-reload = 重新載入

page-board = 場地
page-up = 上
page-right = 右
page-down = 下
page-left = 左
page-seek = 重播進度
page-previous = { $label }：上一個
page-next = { $label }：下一個
page-star-earned = 已獲得的星星
page-star-not-earned = 未獲得的星星
page-stars = 已獲得 { $count } 顆星，共 { $all } 顆
page-rounds-won = 已贏 { $count } 回合，需贏 { $all } 回合

page-best = 最佳
page-was = 先前
page-small-screen = { $board } 的場地需要更大的螢幕。
page-small-window = { $board } 的場地需要更大的視窗。

page-copy = 請複製以下內容
page-copy-field = 要複製的文字
page-done = 完成
page-link-copied = 已複製連結，貼給朋友吧。
page-result-copied = 已複製成績和連結，貼給朋友吧。
page-not-shared = 未分享。
page-not-exported = 未匯出。
page-downloading = 正在下載 { $file }
page-game-too-large = 這局太大，無法產生連結。請下載後傳送檔案。
page-level-too-large = 這個關卡太大，無法產生連結。請下載後傳送檔案。
page-from-safari = 之前用 Safari 玩過嗎？在那邊的「紀錄」匯出進度，再到這裡匯入。

page-bad-link = 無法開啟這個連結：{ $cause }。
page-link-long = 長度超過 { $count } 個字元的上限
page-link-damaged = 連結不完整或已損毀，請對方再傳一次
page-link-large = 內容超過 { $size } MiB
page-bad-file = 無法開啟 { $file }：{ $cause }。
page-bad-import = 無法匯入 { $file }：{ $cause }。
page-unreadable = { $file } 無法當作檔案讀取。
page-file-large = 檔案超過 { $size } MiB 的上限
page-file-unknown = 這不是重播或關卡，請選擇 .replay 或 .nsnake 檔案
page-level-large = 關卡不能超過 { $size } MiB
page-level-not-kept = 這個關卡無法儲存：{ $cause }
page-level-gone = 該關卡已不存在
page-no-level = 沒有這個關卡
page-address-mistake = 網址中的 { $setting } 有誤：{ $cause }
page-address-unused = 已忽略網址中的設定：{ $cause }
page-settings-unreadable = 無法讀取設定：{ $cause }
page-setting-unused = 已忽略設定 { $setting }：{ $cause }
page-storage-full = 瀏覽器分給這個網站的儲存空間已滿
page-storage-refused = 瀏覽器不允許這個網站儲存資料，允許後才能保留遊戲進度
page-stored-file = { $file }（瀏覽器）
page-folder = 瀏覽器
page-no-answer = 房主沒有回應
