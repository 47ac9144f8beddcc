### Chinese (Simplified), in mainland usage. Written by a language model.
### The player is 你. A space parts Chinese from numbers, Latin words and people's names.
### Glossary: snake 蛇 (the game: 贪吃蛇), fruit 水果, twist 特殊规则, rule 规则, rival 对手, bot 机器人,
### autopilot and pilot 托管, ghost 幽灵, replay 回放, maker 作者, mark 星级条件, star 星, move 步,
### turn 转弯, round 回合, match 比赛, seat 座位, host 房主, lobby 房间, code 口令, plate 踏板,
### gate 闸门, door 门, key of a door 钥匙, patrol 巡逻兵, portal 传送门, party 派对, campaign 闯关,
### daily 每日挑战, streak 连续天数, level 关卡, board 场地, segment 节, score table 排行榜,
### Records 战绩, Options 设置.

language-name = 简体中文

## Everywhere

back = 返回
cancel = 取消
quit = 退出
menu = 菜单
page-of = 第 { $page }/{ $pages } 页

## Language

language = 语言
language-automatic = 自动
language-chosen = 使用中

## Menus

list = { $first }、{ $next }
sentences = { $first }{ $next }
game-title = 贪吃蛇
state-ready = 就绪
score = 得分
best = 最佳
start = 开始
swipe-to-start = 滑动开始
home-keys = 按 Enter 或右方向键开始
home-play = 开始游戏
campaign = 闯关
daily = 每日挑战
party = 派对
online = 联机
home-host-or-join = 创建或加入
home-join-again = 重新加入
create = 创作
home-draw = 自制关卡
continue = 继续
board-and-twists = 场地与特殊规则
records = 战绩
options = 设置
home-host = 创建房间
home-host-help = 朋友用各自的设备加入
home-join = 加入房间
home-join-help = 输入房主给出的地址和口令
home-continue-round = 继续第 { $round } 回合
home-continue-score = 继续（{ $score } 分）
home-daily-best = 最佳 { $score }，连续 { $streak } 天
home-daily-new = 今日未挑战
home-daily-streak = 待挑战，连续 { $streak } 天
home-daily-no-score = 未得分，连续 { $streak } 天
players-count = { $count } 名玩家
rivals-count = { $count } 个对手
home-saved-daily = 每日挑战 { $date }
home-saved-race = 挑战幽灵，{ $score } 分
board-tiny = 迷你
board-small = 小型
board-classic = 经典
board-large = 大型
board-huge = 超大
board-fit = 铺满屏幕
board = 场地
board-open-help = { $size } 的空旷场地
open-boards = 空旷场地
your-levels = 我的关卡
levels = 关卡
board-refused = 不能选这个：{ $cause }。
create-new = 新建关卡
create-remove-or-restore = 删除或恢复关卡
create-copy = 用作模板
create-remove-title = 删除关卡
create-remove = 删除
create-restore = 恢复
create-removed = 已删除
draft-title = 未保存的关卡
draft-question = 上次画的“{ $title }”还没有保存。
draft-carry-on = 接着画
draft-discard = 不要了
draft-later = 稍后
stars-of = { $stars }/{ $all } 星
map-title = 闯关：{ $stars }/{ $all } 星
map-next-look = 集齐 { $stars } 颗星解锁新外观：{ $look }
map-kept-stars = 其中 { $kept } 颗星来自已移出地图的关卡
ending = 结局
ending-help = 你的总成绩
map-world-shut = { $world }：{ $stars } 星解锁
map-earn = 还差 { $count } 颗星
full-stop = { $sentence }。
map-maker = 作者：{ $result }。
race-best = 挑战个人最佳
race-best-help = 和那一局的幽灵比拼，水果完全相同
race-best-none = 先用这套规则留下成绩吧
party-help = 先赢三回合者获胜
party-too-few = 请添加玩家或对手
people = 名字与颜色
people-too-few = 多名玩家时才可设置
online-game = 对局设置
allow-autopilot = 允许托管
allow-autopilot-help = 玩家可以把蛇交给电脑操控
no-rivals = 当前没有对手
rules-on = 已开 { $count } 项
twists = 特殊规则
more-rules = 更多规则
player-number = 玩家 { $number }
type-name = 输入名字
colour-number = 颜色 { $number }
speed-help = 每秒 { $speed } 步
bots = 机器人
bots-help = 用 --bot 指定的机器人有几个上场
seats = 座位
seats-help = 参赛人数
tour-levels = 轮换关卡
tour-levels-help = 每回合换一个关卡
value-skipped = 已跳过：{ $cause }。
unfit-length = 长度 { $value } 不适合 { $board } 的场地，请设为 { $least } 到 { $most }
unfit-obstacles = 障碍物数量 { $value } 不适合 { $board } 的场地，请设为 { $least } 到 { $most }
unfit-snakes = { $count } 条蛇太多了，每局最多 { $most } 条，请减少对手
unfit-start = { $board } 的场地放不下 { $count } 条长度为 { $length } 的蛇，请加大场地、缩短长度或减少对手
unfit-players = 0 名玩家无法开局，请添加玩家或机器人
format-outlast = 活到最后或先得 20 分即胜
format-brawl = 限时两分钟，倒下的蛇会变成水果，随后复活
format-shrink = 边界不断收缩，直到只剩一条蛇
format-trails = 没有水果，蛇尾始终留在原地
rule-wrap = 穿越边界
rule-wrap-help = 从一边出去，从对面回来
rule-no-self-collision = 穿过自身
rule-no-self-collision-help = 蛇可以穿过自己的身体
rule-invincible = 无敌
rule-invincible-help = 不会死，还能直接掉头。不计入排行榜
rule-accelerate = 加速
rule-accelerate-help = 得分越高，速度越快
rule-bonus = 奖励水果
rule-bonus-help = 不时出现限时星星，值 5 分
rule-growing-walls = 墙壁增生
rule-growing-walls-help = 每吃一口，就多一块墙
rule-portals = 传送门
rule-portals-help = 两个格子彼此相通
rule-poison = 毒药
rule-poison-help = 吃到会扣 3 分、缩短 3 节
rule-same-fruit = 相同水果
rule-same-fruit-help = 同一种子下，无论怎么走，水果都一样
rule-moving-fruit = 移动水果
rule-moving-fruit-help = 水果会飘动反弹，快去拦截
rule-swap-ends = 头尾互换
rule-swap-ends-help = 每吃一个水果，蛇尾就变成蛇头
rule-shedding = 蜕皮
rule-shedding-help = 每吃四个水果，后半身就蜕下变成墙
rule-length = 初始长度
rule-length-help = 开局时蛇有几节
rule-food = 食物
rule-food-help = 场上同时有几个水果
rule-obstacles = 障碍物
rule-obstacles-help = 开局时随机出现的墙
rule-players = 玩家
rule-players-help = 真人用键盘或手柄操控的蛇
rule-rivals = 对手
rule-rivals-help = 由电脑操控的蛇
rule-goal = 目标
rule-goal-help = 获胜所需的分数，0 表示要填满场地
rule-speed = 速度
rule-speed-help = 每秒步数：0.5 到 1000，或 slow、normal、fast
rule-difficulty = 难度
rule-difficulty-help = 对手的水平
rule-rules = 玩法
rule-rules-help = Battlesnake 有生命值，迎头相撞时长蛇获胜
rule-format = 赛制
rule-format-help = 每回合怎么玩、怎么赢
choice-auto = 自动
choice-easy = 简单
choice-normal = 普通
choice-hard = 困难
choice-expert = 专家
choice-classic = 经典
choice-battlesnake = Battlesnake
choice-outlast = 淘汰
choice-brawl = 乱斗
choice-shrink = 缩圈
choice-trails = 轨迹
choice-meadow = 草原
choice-candy = 糖果
choice-paper = 纸张
choice-midnight = 午夜
choice-lcd = 液晶
choice-contrast = 高对比
choice-dunes = 沙丘
choice-lagoon = 碧湖
choice-glacier = 冰川
choice-temple = 神殿
choice-ember = 熔岩
choice-neon = 霓虹
choice-red = 红色
choice-orange = 橙色
choice-yellow = 黄色
choice-green = 绿色
choice-teal = 蓝绿
choice-cyan = 青色
choice-blue = 蓝色
choice-purple = 紫色
choice-pink = 粉色
choice-brown = 棕色
choice-white = 白色
choice-black = 黑色
choice-stripes = 条纹
choice-coral = 珊瑚
choice-rainbow = 彩虹
choice-gold = 黄金
quit-game = 退出游戏
theme = 主题
own-look = 外观
own-look-help = 闯关集星，解锁更多外观
volume = 音量
volume-off = 声音已关闭
no-sound-device = 找不到声音设备
name = 名字
name-help = 用于战绩，联机时朋友也能看到
keys = 按键
sound = 声音
sound-help = 吃水果、碰撞和获胜时的音效
auto-restart = 自动重来
auto-restart-help = 失败后立即开始新的一局
autopilot = 托管
autopilot-help = 电脑替你玩。不计入排行榜
show-path = 显示路线
show-path-help = 看看托管打算怎么走
reduced-motion = 减少动效
reduced-motion-help = 只有蛇会动
ascii = 纯 ASCII
ascii-help = 适用于无法显示方块字符的终端
fullscreen = 全屏
fullscreen-help = 让游戏铺满屏幕
touch-pad = 虚拟方向键
touch-pad-help = 除了滑动，也能点按箭头
vibration = 振动
vibration-help = 吃到水果或碰撞时振动
player = 玩家
name-cut = 名字最多 { $limit } 个字符，已缩短为 { $name }
name-empty = 名字至少要有一个字符
your-name = 你的名字
name-limit = 最多 { $limit } 个字符
name-save = 保存
key-press = 请按下新按键
key-swapped = “{ $action }”原来用这个键，现已改为 { $key }
spelling-help = 上下选字母，向右添加，向左删除，A 完成
keys-more = 更多按键
keys-reset = 重置所有按键
keys-usual = 已经是默认按键
key-help = 选中后按下新按键
key-up = 上
key-down = 下
key-left = 左
key-right = 右
action-pause = 开始、暂停
restart = 重来
faster = 加快
slower = 放慢
action-continue = 继续、复制
action-watch = 观看回放
action-rename = 为成绩署名
action-step-back = 后退一步
action-step-on = 前进一步
action-dash = 冲刺（按住）
action-race = 挑战幽灵
action-gif = 保存 GIF
action-of-player = { $action }（玩家 { $number }）
key-space = 空格
key-refused = 不能用这个键，请换一个
key-arrows = 方向键
key-keypad = 小键盘
steer-no-keys = 按键可在“设置”中查看
steer-with = 转向：{ $keys }
steer-with-any = 转向：{ $keys } 或 { $last }
key-missing = “{ $action }”还没有按键，请到“设置”的“按键”中指定
either = { $one } 或 { $other }
key-does = { $key } { $does }
records-none = 暂无成绩
unfinished = 未完成的对局
records-campaign-help = 每一关的最佳成绩
records-daily-help = 每一天的最佳成绩
records-last = 回放上一局
cleared-tables = 已清空的排行榜
cleared-tables-help = 可以在这里恢复
open-file = 打开文件
open-file-help = 回放或关卡
unfinished-none = 暂无
unfinished-limit = 超过 { $most } 局时，进度最少的自动结束
records-stars-watch = { $count } 颗星。选择即可看回放
records-no-replay = 没有回放
stars-count = { $count } 颗星
table-restore = 恢复 { $count } 条成绩
records-replay-gone = 回放已不存在
records-stepped = 靠暂停逐步完成。选择即可看回放
records-watch = 选择即可看回放
moves-count = { $count } 步
table-race = 挑战榜首
table-clear = 清空排行榜
table-clear-question = 清空这个排行榜？
table-clear-help = { $table }。之后可在“战绩”中恢复。
table-clear-yes = 清空
daily-date = 每日挑战 { $date }
party-of = { $count } 蛇派对
twists-count = { $count } 项特殊规则
export = 导出进度
export-help = 把所有进度存成一个文件
import = 导入进度
import-help = 与现有进度合并
import-none = “下载”和“文档”文件夹里没有进度文件
import-other = 其他文件
import-other-help = 输入或粘贴文件路径
import-empty = 请先输入或粘贴文件路径
import-file = 文件
import-example = 例如 ~/Desktop/snake.zip
import-button = 导入
import-failed = 无法导入 { $path }：{ $cause }
export-failed = 导出失败：{ $cause }
export-done = 已导出到 { $place }
copied = 已复制
no-clipboard = 这里无法使用剪贴板
pad-disconnected = 手柄已断开
warnings-at-exit = { $warning }（另有 { $more } 条，退出时列出）
warnings-more = { $warning }（另有 { $more } 条）

## Play

too-small = 画面太小
keys-back = Esc 返回
keys-move = 方向键 移动
keys-choose = Enter 选择
keys-quit = { $key } 退出
new-best = 新纪录！
not-counting = 不计成绩
slowed-to = 已放慢至 { $pace }
tap-to-start = 点按开始
enter-to-start = 按 Enter 开始
steer-to-start = 转向即开始
state-get-ready = 预备
state-paused = 已暂停
state-match-over = 比赛结束
game-over = 游戏结束
state-round-over = 回合结束
state-not-counted = 不计成绩
state-slowed = 已放慢
state-playing = 游戏中
state-watching = 观战中
does-speed = 调速
does-pause = 暂停
roll-call = 动动按键，找到自己的蛇
keys-pause = Esc 暂停
does-take-over = 接手
does-path = 路线
does-concede = 认输
does-restart = 重来
does-dash = 冲刺
does-autopilot = 托管
keys-editor = Esc 编辑器
state-won = 获胜
state-back-soon = 即将复活
state-crashed = 已出局
figure-move = 步数
figure-length = 长度
figure-speed = 速度
seconds-short = { $seconds }秒
figure-time = 时间
name-and-wins = { $name } ({ $wins })
figure-rounds = 胜局
figure-round = 回合
figure-lead = 领先
figure-health = 生命
figure-bonus = 奖励
figure-missed = 未达成
figure-time-star = 限时星
figure-moves-left = 剩余步数
figure-star = 得分星
figure-fruit = 水果
figure-keys-left = 剩余钥匙
figure-may-eat = 还能吃
figure-turns-left = 还能转弯
figure-clockwise = 顺时针
figure-yes = 是
figure-no = 否
figure-trips-left = 还能传送
figure-crossings-left = 还能穿越
figure-ahead = 领先
goal-beat-rival = 比对手先拿到 { $points } 分
goal-beat-rivals = 比所有对手先拿到 { $points } 分
goal-score = 拿到 { $points } 分
goal-fruit = 吃光所有水果
goal-exit = 到达出口
goal-score-exit = 拿到 { $points } 分后到达出口
goal-survive = 存活 { $seconds } 秒
goal-outlast-rival = 比对手活得更久
goal-outlast-rivals = 比所有对手活得更久
figure-exit = 出口
figure-exit-open = 已开
figure-exit-at = 需 { $points } 分
figure-rivals = 对手
star-seconds = { $count } 秒内过关
star-moves = { $count } 步内过关
star-keys = 留下 { $count } 把钥匙不用
star-few-fruits =
    { $count ->
        [0] 不吃水果
       *[other] 最多吃 { $count } 个水果
    }
star-turns =
    { $count ->
        [0] 全程不转弯
        [1] 只转弯一次
       *[other] 最多转弯 { $count } 次
    }
star-clockwise = 只顺时针转弯
star-portals =
    { $count ->
        [0] 不用传送门
        [1] 只用一次传送门
       *[other] 最多用 { $count } 次传送门
    }
star-edges =
    { $count ->
        [0] 不穿越边界
        [1] 只穿越边界一次
       *[other] 最多穿越边界 { $count } 次
    }
star-lead = 至少领先 { $count } 分获胜
star-full-speed = { $task }（须全速）
daily-moving = { $board }（移动水果）
daily-bonus-walls = { $board }（奖励水果、墙壁增生）
daily-swap = { $board }（头尾互换）
daily-portals-poison = { $board }（传送门、毒药）
daily-shedding = { $board }（蜕皮）
daily-bonus-moving = { $board }（奖励水果、移动水果）
daily-walls = { $board }（墙壁增生）
daily-portals-swap = { $board }（传送门、头尾互换）
daily-bonus-poison = { $board }（奖励水果、毒药）
daily-moving-shedding = { $board }（移动水果、蜕皮）
daily-walls-portals = { $board }（墙壁增生、传送门）
daily-bonus-swap = { $board }（奖励水果、头尾互换）
daily-poison-shedding = { $board }（毒药、蜕皮）
daily-aim-survive = 存活 { $seconds } 秒，吃得越多越好
daily-aim-score = 用尽量少的步数拿到 { $points } 分
daily-survive = { $title }，存活 { $seconds } 秒
daily-score = { $title }，拿到 { $points } 分
daily-title = 每日挑战：{ $title }
campaign-title = { $place }：{ $title }
goal-outlast-others = 活到最后
goal-outlast-or-score = 活到最后或先得 { $points } 分
match-aim = { $goal }。先赢 { $rounds } 回合者获胜。
round-number = 第 { $round } 回合
maker-to-beat = 试着超越作者的 { $result }
maker-proof = 此关有解。试着超越作者的 { $result }
maker-race = 挑战作者的 { $result }
ghost-won-in = 挑战幽灵（{ $result }过关）
ghost-scored = 挑战幽灵（{ $score } 分）
swipe-to-steer = 滑动转向
player-controls = { $name }：{ $controls }
player-tag = { $name } { $controls }
controls-swipes = 滑动
controls-pad = 手柄 { $number }
controls-none = 按键不足
roll-call-answer = { $name } 在这儿！
got-it = 知道了
ok = 好
resume = 继续
next = 继续
go-on = 继续
next-level = 下一关
try-again = 再试一次
again = 再来
next-round = 下一回合
play-again = 再来一局
pause = 暂停
concede = 认输
to-editor = 编辑器
no-ghost = 关闭幽灵
race-maker = 挑战作者
help = 帮助
take-over = 接手
race-it = 挑战本局
watch-replay = 回放
full-speed = 全速
show-me = 看演示
daily-best = 你的最佳：{ $score } 分，{ $moves } 步
share = 分享
copy = 复制
uncounted-piloted = 用过托管，本局不计成绩
uncounted-invincible = 不会输的对局不计成绩
uncounted-trial = 试玩不计成绩
uncounted-rules = 规则已改动：最多一颗星，不计最佳成绩
slowed-no-star = 已放慢至 { $pace }：没有限时星，不计最佳成绩
slowed-no-best = 已放慢至 { $pace }：不计最佳成绩
was-slowed-no-star = 本局放慢过：没有限时星，不计最佳成绩
was-slowed-no-best = 本局放慢过：不计最佳成绩
uncounted-stars = 只有闯关得到的星星才会保留
lesson-fruit = 固定水果
lesson-fruit-help = 这些水果是事先摆好的，吃掉就不会再长。
lesson-exits = 出口
lesson-exits-help = 钻进去就能过关。有些出口要分数够了才开。
lesson-keys = 钥匙与门
lesson-keys-help = 捡起钥匙，形状相同的门就会一直敞开。
lesson-plates = 踏板与闸门
lesson-plates-help = 只要身体或蜕下的皮压着踏板，闸门就开着。
lesson-patrols = 巡逻兵
lesson-patrols-help = 巡逻兵踩过身体没事，碰到头就完了。
lesson-portals = 传送门
lesson-portals-help = 从一个进去，从配对的另一个出来，方向不变。
lesson-wrap = 穿越边界
lesson-wrap-help = 从一边出去，就会从对面回来。
lesson-accelerate = 加速
lesson-accelerate-help = 吃得越多，跑得越快。
lesson-bonus = 奖励水果
lesson-bonus-help = 一颗星星值 5 分，但很快就会消失。
lesson-growing-walls = 墙壁增生
lesson-growing-walls-help = 每吃一个水果，场上就会多一块墙。
lesson-poison = 毒药
lesson-poison-help = 绕开它！吃到会扣 3 分、缩短 3 节。
lesson-moving-fruit = 移动水果
lesson-moving-fruit-help = 水果会飘动、反弹。看准去向，提前拦截。
lesson-swap-ends = 头尾互换
lesson-swap-ends-help = 每吃一个水果，尾巴就变成头，进了死胡同也能出来。
lesson-shedding = 蜕皮
lesson-shedding-help = 每吃四个水果，后半身就会蜕下，暂时变成墙。
lesson-obstacles = 障碍物
lesson-obstacles-help = 场上随机散布着一些墙。
lesson-rivals = 对手
lesson-rivals-help = 它们会抢你的水果。谁撞上别的蛇，谁就出局。
lesson-shrink = 收缩的边界
lesson-shrink-help = 标出的那一圈就要变成墙了。让蛇头留在圈内。
lesson-trails = 轨迹
lesson-trails-help = 蛇尾留在原地，走过的每一格都会变成墙。
lesson-brawl = 乱斗
lesson-brawl-help = 倒下的蛇会变成水果，很快就能复活。
no-save = 没有存档，已开始新的一局。
save-gone = 那一局的存档已不存在，已开始新的一局。
bots-missing-flag = 本局的机器人由对手顶替，请用 --bot 重新指定
bots-missing = 本局的机器人由对手顶替
plain-game = 已改为普通对局：{ $cause }。
ghost-solo-only = 只有普通的单人对局才能挑战幽灵
ghost-refused = 没有幽灵：{ $cause }
ghost-none = 还没有幽灵：先用这套规则留下成绩吧
ghost-gone = 没有幽灵：这些成绩的回放已不存在
ghost-next-best = 最佳一局的回放已不存在，改用现存最好的一局
you = 你
end-time = 时间到。
end-points = 按得分定胜负。
end-draw = 平局。
end-living = 活着才能获胜。
end-fruit-points = 水果吃光了，按得分定胜负。
end-fruit-draw = 水果吃光了，平局。
end-full-points = 场地填满了，按得分定胜负。
end-full-draw = 场地填满了，平局。
feat-exit =
    { $who ->
        [you] 你到达了出口。
       *[other] { $name } 到达了出口。
    }
feat-survived =
    { $who ->
        [you] 你活了下来。
       *[other] { $name } 活了下来。
    }
feat-filled =
    { $who ->
        [you] 你填满了场地。
       *[other] { $name } 填满了场地。
    }
feat-grew =
    { $who ->
        [you] 你已经长到足以填满场地。
       *[other] { $name } 已经长到足以填满场地。
    }
feat-goal =
    { $who ->
        [you] 你达成了目标。
       *[other] { $name } 达成了目标。
    }
feat-scored =
    { $who ->
        [you] 你得了 { $score } 分。
       *[other] { $name } 得了 { $score } 分。
    }
death-wall =
    { $who ->
        [you] 你撞墙了。
       *[other] { $name } 撞墙了。
    }
death-portal =
    { $who ->
        [you] 你一出传送门就撞墙了。
       *[other] { $name } 一出传送门就撞墙了。
    }
death-new-wall =
    { $who ->
        [you] 你撞上了新冒出的墙。
       *[other] { $name } 撞上了新冒出的墙。
    }
death-edge =
    { $who ->
        [you] 你撞上了收缩的边界。
       *[other] { $name } 撞上了收缩的边界。
    }
death-door =
    { $who ->
        [you] 你撞上了锁着的门。
       *[other] { $name } 撞上了锁着的门。
    }
death-gate =
    { $who ->
        [you] 你撞上了关着的闸门。
       *[other] { $name } 撞上了关着的闸门。
    }
death-skin =
    { $who ->
        [you] 你撞上了蜕下的皮。
       *[other] { $name } 撞上了蜕下的皮。
    }
death-patrol =
    { $who ->
        [you] 你撞上了巡逻兵。
       *[other] { $name } 撞上了巡逻兵。
    }
death-own-trail =
    { $who ->
        [you] 你撞上了自己的轨迹。
       *[other] { $name } 撞上了自己的轨迹。
    }
death-itself =
    { $who ->
        [you] 你咬到了自己。
       *[other] { $name } 咬到了自己。
    }
death-trail =
    { $who ->
        [you] 你撞上了别的蛇的轨迹。
       *[other] { $name } 撞上了别的蛇的轨迹。
    }
death-snake =
    { $who ->
        [you] 你撞上了别的蛇。
       *[other] { $name } 撞上了别的蛇。
    }
death-wreck =
    { $who ->
        [you] 你撞上了倒下的蛇。
       *[other] { $name } 撞上了倒下的蛇。
    }
death-duel =
    { $who ->
        [you] 你迎头相撞，没拼过对方。
       *[other] { $name } 迎头相撞，没拼过对方。
    }
death-head-on =
    { $who ->
        [you] 你和别的蛇迎头相撞。
       *[other] { $name } 和别的蛇迎头相撞。
    }
death-hunger =
    { $who ->
        [you] 你饿死了。
       *[other] { $name } 饿死了。
    }
death-hazard =
    { $who ->
        [you] 你在危险区耗尽了生命。
       *[other] { $name } 在危险区耗尽了生命。
    }
advice-portal = 出传送门时，方向和进去时一样。
advice-new-wall = 每吃掉一个水果，就会多一块墙。
advice-edge = 趁标出的格子还没封闭，赶快离开。
advice-door = 先去拿形状相同的钥匙。
advice-skin = 皮在碎掉之前就是一堵墙。
advice-patrol = 只要蛇头躲开就行。
advice-wreck = 它还会挡一会儿路。
advice-duel = 对方比你短，才能迎头去撞。
advice-hunger = 每走一步都消耗生命，吃东西可以恢复。
advice-hazard = 别让蛇头进去，不然就边走边吃。
advice-gate-room = 它的踏板在另一个房间。
advice-gate-cross = 压过形状相同的踏板，趁尾巴还没离开赶到闸门。
advice-gate-shed = 把皮蜕在踏板上，闸门就会开着。
advice-gate-grow = 长到 { $needed } 节，才能从踏板够到闸门。
round-nobody = 本回合无人获胜
match-won =
    { $who ->
        [you] 你赢得了比赛！
       *[other] { $name } 赢得了比赛！
    }
round-won =
    { $who ->
        [you] 你赢下本回合
       *[other] { $name } 赢下本回合
    }
rounds-won = { $name }：{ $wins } 胜
speed-gentle = 悠闲
speed-slow = 慢速
speed-normal = 正常
speed-brisk = 稍快
speed-fast = 快速
speed-fierce = 飞快
speed-wild = 疯狂
speed-other = { $speed } 步/秒
points-count = { $count } 分
unit-seconds = 秒
tenths = { $whole }.{ $tenths }
end-conceded =
    { $who ->
        [you] 你认输了。
       *[other] { $name } 认输了。
    }
matches-won = 获胜场数：{ $winners }
result-unfinished = 本局到此中断
result-replay-end = 回放结束
result-cleared = 过关！
result-won = 你赢了！
ghost-never-won = 你赢了！幽灵没能过关。
ghost-tie = 和幽灵不分胜负
ghost-beaten-points = 你比幽灵多得 { $count } 分！
ghost-beaten-moves = 你比幽灵少用 { $count } 步！
ghost-beaten-time = 你比幽灵快 { $time }！
ghost-wins-points = 幽灵比你多得 { $count } 分
ghost-wins-moves = 幽灵比你少用 { $count } 步
ghost-wins-time = 幽灵比你快 { $time }
result-score = 得分 { $result }
result-score-best = 得分 { $result }，最佳 { $best }
result-score-record = 得分 { $result }，原纪录 { $best }
result-time = 用时 { $result }
result-time-best = 用时 { $result }，最佳 { $best }
result-time-record = 用时 { $result }，原纪录 { $best }
result-stepped = 暂停次数太多，已标为逐步完成
daily-attempt = 今日第 { $attempts } 次，连续 { $streak } 天。
daily-attempt-on = { $date } 的第 { $attempts } 次挑战，已连续 { $streak } 天。
maker-beaten = 你超越了作者的 { $result }！
world-open = { $world }已解锁！
new-look = “设置”里有新外观了：{ $look }！
world-opens-at = 集齐 { $stars } 颗星解锁{ $world }
last-game = 上一局：{ $cause }得分 { $score }。
ending-levels = 通过 { $cleared }/{ $all } 关
ending-time = 最佳用时合计 { $time }
ending-mishaps = 一路上失手 { $count } 次
ending-makers = 打破 { $count } 项作者纪录
ending-all-help = 去“设置”换上黄金外观吧！每一关都有作者纪录等你来破。
ending-all = 全星达成！
ending-some-help = 集齐所有星星，就能获得王冠和黄金蛇，还能挑战作者纪录。
ending-some = 恭喜通关！
state-end = 剧终

## Replays

replay = 回放
replay-end = 结束
replay-showing = 演示中
replay-seed = 种子
replay-seed-is = 种子 { $seed }
replay-seed-slowed = 种子 { $seed }，已放慢
replay-watch-again = 再看一遍
replay-save-gif = 保存 GIF
replay-download = 下载
replay-one-way = 这是一种过关方法
replay-your-turn = 我来试试
replay-tag = { $name } 长度 { $length }
replay-tag-health = { $name } 长度 { $length }，生命 { $health }
replay-hint-seek = 方向键 跳转
replay-hint-step = { $one } 或 { $other } 单步
replay-hint-speed = { $one } 或 { $other } 调速
replay-hint-gif = { $key } GIF
replay-gif-saving = 正在保存 GIF…
replay-gif-saved = 已保存为 { $file }
replay-gif-failed = GIF 保存失败：{ $cause }
replay-newer = 格式 { $version } 来自较新版本的 snake，请更新 snake 后再打开

## Levels

world-meadow = 草原
world-dunes = 沙丘
world-lagoon = 碧湖
world-glacier = 冰川
world-temple = 神殿
world-ember = 熔岩
world-neon = 霓虹
world-place = { $world } { $number }
world-board = 场地 { $number }

level-garden = 花园
hint-garden = 去吃水果吧。别撞墙，也别咬到自己。
level-orchard = 果园
hint-orchard = 小心果树。树间的小路畅通无阻。
level-brackets = 方括号
hint-brackets = 进了括号就早点转弯，别钻进角落。
level-crossroads = 十字路口
hint-crossroads = 四块田地，在中央和外围相通。
level-courtyard = 四合院
hint-courtyard = 一座院子，四道门，一口井。
level-wormholes = 虫洞
hint-wormholes = 只有走传送门才能穿墙，出来时方向不变。
level-slalom = 蛇形绕桩
hint-slalom = 下、上、下、上。
level-apartments = 公寓
hint-apartments = 六个房间，进去之前先想好怎么出来。
level-pinwheel = 风车
hint-pinwheel = 一切都朝同一个方向转。
level-islands = 群岛
hint-islands = 传送门把小岛连成一圈。挑近的那边走。
level-coil = 螺旋
hint-coil = 进去容易，记得留条路出来。
level-labyrinth = 迷宫
hint-labyrinth = 条条路都走得通，宽的却没几条。
level-breadcrumbs = 面包屑
hint-breadcrumbs = 沿着面包屑走到出口。有几粒滚到路边去了。
level-over-the-edge = 天涯咫尺
hint-over-the-edge = 从一边出去，就会从对面回来。
level-big-apple = 大苹果
hint-big-apple = 一圈一圈地吃，当心身子越来越长。
level-latchkey = 开门有方
hint-latchkey = 钥匙能打开形状相同的门。
level-elbow-room = 蜗居
hint-elbow-room = 这些墙其实是门。趁房间还装得下你，快打开它们。
level-mirage = 海市蜃楼
hint-mirage = 山谷隔着边界相连。看着近的，其实是远路。
level-pyramid = 金字塔
hint-pyramid = 登顶要四把钥匙，最后一把在地窖里。
level-minnows = 小鱼群
hint-minnows = 水果会游动。看准去向，提前拦截。
level-aquarium = 水族馆
hint-aquarium = 每把钥匙放出一缸水果。一次只开一缸。
level-rapids = 激流
hint-rapids = 河流首尾相连，每吃一个水果都会加速。
level-whale = 鲸鱼
hint-whale = 从嘴巴进去，到尾巴拿钥匙，再从喷水孔出来。
level-crevasses = 冰缝
hint-crevasses = 一吃水果，尾巴就变成头，死胡同里的水果也能放心吃。
level-pendulum = 钟摆
hint-pendulum = 每吃一个水果就头尾互换。下一步想去哪儿，就把尾巴留在哪儿。
level-thin-ice = 如履薄冰
hint-thin-ice = 每吃四个水果就蜕下后半身，蜕下的皮会暂时变成墙。
level-snowflake = 雪花
hint-snowflake = 有三瓣上了锁。没有水果的死胡同，千万别进。
level-threshold = 门槛
hint-threshold = 压着踏板，闸门就开着。身子长了，才够得着远处的闸门。
level-offering = 供品
hint-offering = 起点的踏板能打开所有闸门。去侧室吃水果变长，直到够得着最后一道。
level-old-skin = 金蝉脱壳
hint-old-skin = 每吃四个水果就蜕下后半身。把皮留在踏板上，让闸门开着。
level-turnstiles = 单向闸
hint-turnstiles = 找到钥匙。闸门只能从有踏板的那个房间打开。
level-sanctum = 圣所
hint-sanctum = 同时压住两种踏板，双重闸门才会打开。
level-sentries = 哨兵
hint-sentries = 巡逻兵只会伤到蛇头，踩过身体没事。
level-carousel = 旋转木马
hint-carousel = 两圈巡逻兵反向绕行。等一个刚走过，就赶紧穿过去。
level-heatwave = 热浪
hint-heatwave = 穿过浪潮般的巡逻兵去拿钥匙，再折回出口。
level-anvil = 铁砧
hint-anvil = 巡逻圈里的踏板，能打开藏着钥匙的房间。
level-eruption = 火山爆发
hint-eruption = 边界会收缩，先吃外圈的水果。
level-duel = 决斗
hint-duel = 哪个水果你比对手离得近，就去抢哪个。
level-light-cycles = 光轮摩托
hint-light-cycles = 蛇尾始终留在原地。圈出比对手更大的地盘吧。
level-arcade = 街机
hint-arcade = 吃光迷宫里的水果。巡逻兵路线固定，边界可以穿越。
level-heist = 金库大盗
hint-heist = 金库一开，谁都能进。等你离得最近时再开。
level-ouroboros = 衔尾蛇
hint-ouroboros = 顺时针绕世界一圈，拿到钥匙就能进入中心。

piece-fruit = 水果
piece-exit = 出口
piece-key = 钥匙
piece-door = 门
piece-plate = 踏板
piece-gate = 闸门
piece-patrol = 巡逻兵

flaw-no-start = 没有空位：请在蛇的起点放一个 @。
flaw-portal-ends = 传送门 { $letter } 需要两端，图中却有 { $ends } 端。
flaw-portals-touch = 两个传送门挨在一起了：请隔开一格。
flaw-doomed = 蛇从这里出发必定会撞：请留出容身和掉头的空间。
flaw-crowded = 按本关的长度、障碍物和对手数量，蛇放不下：请调少一些。
flaw-unpaired =
    { $piece ->
        [key] 这把钥匙没有对应的门：请画一扇。
        [door] 这扇门没有对应的钥匙：请画一把。
        [plate] 这块踏板没有对应的闸门：请画一道。
       *[gate] 这道闸门没有对应的踏板：请画一块。
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] 这个目标需要蛇吃得到的水果：请画一个。
       *[exit] 这个目标需要蛇到得了的出口：请画一个。
    }
flaw-many-pieces = 每关的水果、钥匙、门等元素最多 { $most } 个。
flaw-many-patrols = 每关最多 { $most } 个巡逻兵。
flaw-long-beat = 这个巡逻兵的路线太长了：一圈不能超过 5000 步。
flaw-walled-off =
    { $piece ->
        [fruit] 这个水果被墙围住了：请开一条路，或把它挪走。
        [exit] 这个出口被墙围住了：请开一条路，或把它挪走。
        [key] 这把钥匙被墙围住了：请开一条路，或把它挪走。
       *[plate] 这块踏板被墙围住了：请开一条路，或把它挪走。
    }
flaw-behind-own =
    { $piece ->
        [key] 这把钥匙在它要开的门后面：请挪到蛇这一侧。
       *[plate] 这块踏板在它要开的闸门后面：请挪到蛇这一侧。
    }
flaw-in-circle =
    { $piece ->
        [key] 挡住这把钥匙的门或闸门，没有它就打不开：请把它挪到蛇这一侧。
       *[plate] 挡住这块踏板的门或闸门，没有它就打不开：请把它挪到蛇这一侧。
    }
flaw-far-gate = 从踏板到这道闸门需要 { $needed } 节，蛇最长却只有 { $longest } 节：请把踏板挪近，或在闸门前多放些水果。
flaw-in-dead-end =
    { $piece ->
        [fruit] 这个水果在死胡同里，蛇进去就出不来：请加宽通道。
        [key] 这把钥匙在死胡同里，蛇进去就出不来：请加宽通道。
       *[plate] 这块踏板在死胡同里，蛇进去就出不来：请加宽通道。
    }
flaw-no-way =
    { $piece ->
        [fruit] 去这个水果的路，怎么走都会撞：请留出掉头的空间。
       *[exit] 去这个出口的路，怎么走都会撞：请留出掉头的空间。
    }
flaw-standing-patrol = 这个巡逻兵会一直挡路：请给它画条路线，或把它挪走。
flaw-patrol-at-start = 蛇从这里出发躲不开巡逻兵：请留出躲避的空间。
flaw-patrols-in-way =
    { $piece ->
        [fruit] 蛇无法绕过巡逻兵吃到这个水果：请留出躲避的空间。
       *[exit] 蛇无法绕过巡逻兵到达这个出口：请留出躲避的空间。
    }
flaw-no-room = 目标需要 { $needed } 分，空间却只够得 { $most } 分：请降低目标，或扩大空间。

remark-start-walled-off = 起点 { $number } 被墙围住了，那条蛇会从别处出发。
remark-start-doomed = 从起点 { $number } 出发必定会撞，那条蛇会从别处出发。
remark-unreachable = 有 { $count } 格无法到达。
remark-dead-ends = 有 { $count } 格在死胡同里。
remark-fillable = 蛇能填满场地。
remark-fill-unknown = 不确定蛇能否填满场地。
remark-fill-dead-ends = 无法填满：有 { $count } 个死胡同。
remark-fill-colours = 无法填满：按棋盘黑白染色，一种颜色多出 { $count } 格。
remark-fill-narrows = 无法填满：狭窄处会剩下 { $count } 格。

## The editor

editor-wall = 墙
editor-line = 直线
editor-rectangle = 矩形
editor-fill = 填充
editor-start = 起点
editor-portal = 传送门
editor-pieces = 元素
editor-mirror = 镜像
editor-mirror-off = 关
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 双向
editor-details = 标题、尺寸、目标
editor-undo = 撤销
editor-redo = 重做
editor-play-rivals = 与对手试玩
editor-autopilot = 托管试玩
editor-download = 下载
editor-play = 试玩
editor-save = 保存
editor-share = 分享
editor-leave = 离开

editor-cell = 坐标
editor-size = 尺寸
editor-unsaved = 未保存
editor-saved = 已保存
editor-untitled = 未命名
copy-of = { $title }副本

editor-key-stretch = 方向键 拉伸
editor-key-finish = 空格 完成
editor-key-cancel = Esc 取消
editor-key-move = 方向键或鼠标 移动
editor-key-tools = Tab 工具
editor-key-leap = Home End [ ] 翻屏
editor-key-leave = Q 离开
editor-key-type = 直接输入或按方向键
editor-key-draw = 空格 绘制
editor-key-rub-out = 空格 擦除
editor-key-line = 空格 开始画线
editor-key-corner = 空格 从一角画起
editor-key-unfill = 空格 擦除相连部分
editor-key-fill = 空格 用墙填充
editor-key-turn = 空格 旋转起点
editor-key-start = 空格 放置起点
editor-key-unportal = 空格 删除传送门
editor-key-portal = 空格 放置一端
editor-key-lead = 空格 延长路线
editor-key-beat = 空格 新建路线
editor-key-shape = 空格 换形状
editor-key-piece = 空格 放置，K 换元素

editor-prove = 试玩过关，证明此关有解。
editor-won-points = 已过关，得 { $count } 分。
editor-won-time = 已过关，用时 { $time }。
editor-misses-one = 这次过关有一个星级条件没达成。
editor-misses-both = 这次过关两个星级条件都没达成。
editor-win-kept = 过关记录会随关卡保存。
editor-win-piloted = 用过托管，这次过关不保存。
editor-win-other-rules = 这次过关不保存：请用“试玩”，按本关自己的对手和规则来玩。
editor-win-too-long = 这次过关步数太多，无法保存：上限为 { $most } 步。
editor-win-fewer-marks = 之前的过关记录达成的星级条件更多，已保留。
editor-win-no-better = 这次没有更好，仍保留之前的过关记录。
editor-win-stale = 文件里的过关记录已经过不了这一关。
editor-win-gone = 关卡已改动，过关记录已失效。
editor-star = 第 { $number } 星
editor-mark-none = 无
editor-mark-no-goal = 有目标的关卡才能得星。
editor-mark-no-win = 试玩并过关后，才能选星级条件。
editor-mark-choose = 选一个你过关时达成的星级条件。
editor-mark-met = 你的过关记录已达成。
editor-mark-missed = 你的过关记录未达成。
editor-mark-about = { $mark }。{ $advice }

editor-title = 标题
editor-author = 作者
editor-hint = 提示
editor-hint-about = 开始前显示的一句建议
editor-width = 宽度
editor-height = 高度
editor-goal = 目标
editor-goal-none = 无
editor-goal-score = 达到分数
editor-goal-fruit = 吃光水果
editor-goal-exit = 到达出口
editor-goal-survive = 存活
editor-goal-outlast = 活到最后
editor-goal-about = 一直玩到填满场地
editor-points = 分数
editor-seconds = 秒数
editor-no-number = 这个目标不需要数值
editor-length = 长度
editor-any = 不限
editor-bad-size = 尺寸请写成“宽x高”，如 40x30，每边 { $least } 到 { $most }。
editor-bad-goal = 目标请填 1 到 { $most } 的整数。

editor-first-start = 每关都要有起点 1，可用“起点”工具移动它。
editor-taken = 这一格已被占用，可用“墙”工具擦除。
editor-no-letter = 字母已用完，不能再加传送门了。
editor-letter-taken = 这个元素的字母被传送门占用了。请先删除传送门，之后再放回去。
editor-no-undo = 没有可撤销的操作。
editor-no-redo = 没有可重做的操作。
editor-file-mistake = 文件有误：{ $mistake }。
editor-unplayable = 现在还不能玩。{ $flaw }
editor-no-trial = 无法这样试玩：{ $cause }

editor-saved-as = 已保存为 { $file }。
editor-saved-in = 已保存为 { $file }，位于 { $folder }。
editor-saved-unplayable = 已保存，但现在还不能玩。
editor-no-draft = 无法自动保存草稿，请经常保存（{ $cause }）。
editor-ask-save = 离开前要保存吗？
editor-has-changes = “{ $title }”有未保存的修改。
editor-discard = 不保存
editor-keep-editing = 继续编辑
editor-not-saved = 未能保存
editor-changed-on-disk = { $file } 已在别处被修改。
editor-save-failed = { $cause }。
editor-still-here = 你画的内容都还在。
editor-save-as-new = 另存为新关卡
editor-overwrite = 覆盖
editor-no-files = 本程序不保存关卡文件

## Playing online

online-address = 地址
online-address-about = 也可以粘贴整条邀请
online-listen = 监听
online-listen-about = 0.0.0.0 表示本机的所有地址
online-code = 口令
online-code-about = 朋友凭它加入
online-name-about = 其他人怎么称呼你
online-watch = 只观战
online-watch-guest = 不占座位
online-watch-host = 适合投到大屏幕上一起看
online-join = 加入
online-open = 创建房间
online-open-about = 进房间后再设置对局
online-who = 怎么称呼你？
online-mistake = { $field }：{ $advice }。
online-bad-listen = 请填 IP 地址和端口，如 0.0.0.0:{ $port }
online-bad-address = 请填主机名或 IP 地址，再加端口，如 192.168.1.20:{ $port } 或 [::1]:{ $port }
online-bad-port = 端口请填 0 到 65535 的整数
online-bad-code = 请用最多 { $most } 个字母或数字，不含空格

online-lobby = 房间
online-ready = 准备
online-start = 立即开始
online-nobody = 还没有人加入
online-change = 对局设置
online-colour = 颜色
online-remove-somebody = 移出玩家
online-person = { $name }：{ $labels }
online-is-host = 房主
online-ms = { $ms } ms
online-is-away = 离线
online-is-ready = 已准备
online-is-not-ready = 未准备
online-is-piloted = 托管
online-is-cramped = 屏幕太小
online-watchers = { $count } 人观战。
online-queue = 排队等座位：{ $names }。
online-waiting-for = 正在等 { $names } 回来。
online-waiting-more = 还差 { $count } 人。
online-starting = { $seconds } 秒后开始。
online-next-seat = 房间已满，下一个空位就是你的
online-place = 房间已满，你排在第 { $place } 位
online-rivals = { $count } 个对手（{ $difficulty }）

online-copy-invitation = 复制邀请
online-copy-link = 复制链接
online-next-address = 换个地址
online-next-address-about = 朋友连不上这个地址时使用
online-address-of = { $place }/{ $count }
online-no-phones = 手机加入需用 --features web 构建。
online-no-network = 这台电脑没有联网。请连接朋友所用的 Wi-Fi 或热点。
online-loopback = 还没有人连接。无论防火墙如何设置，{ $ip } 都只有本机能访问。请为朋友建立隧道，或改为监听 0.0.0.0。
online-firewall = 还没有人连接。请确认朋友和你连着同一个 Wi-Fi，且防火墙允许 snake 通过 TCP 端口 { $port } 接受连接。
online-firewall-or-address = 还没有人连接。请确认朋友和你连着同一个 Wi-Fi，且防火墙允许 snake 通过 TCP 端口 { $port } 接受连接，或换个地址试试。

online-goes-on = 游戏仍在进行。
online-goes-on-piloted = 游戏仍在进行，已为你托管。
online-goes-on-unsteered = 游戏仍在进行，你的蛇无人操控。
online-piloted = 已为你托管。
online-unsteered = 你的蛇无人操控，仍在前进。
online-not-allowed = 房主未允许
online-no-autopilot = 房主未允许托管
online-end-match = 结束比赛
online-remove = 移出 { $name }
online-leave = 离开
online-stop = 解散房间
online-stop-title = 解散房间？
online-stop-about = 所有人的游戏都会结束。
online-carry-on = 继续玩
online-rematch = 再比一场

online-ping = 延迟
online-score-away = { $name } 离线
online-no-signal = 无信号
online-play-next = 下一场轮到你
online-no-seat = 暂无座位
online-you = { $name }（你）
online-hint-menu = Esc 菜单
online-hint-take-over = { $key } 接手
online-hint-held = 托管中，转弯即可接手
online-hint-next-match = 下一场比赛轮到你上场

online-joined = { $name } 加入了
online-queued = { $name } 正在等座位
online-seated = { $name } 已入座
online-away = { $name } 已离线，座位暂时保留
online-left = { $name } 离开了
online-dropped = { $name } 掉线了，已转为托管
online-returned = { $name } 回来了
online-removed = { $name } 已被移出
online-too-many = 房间里已有 { $count } 人，请先移出一人
online-too-long = 联机时所有蛇加起来须少于 { $most } 节，请缩短长度
online-grew-too-long = 比赛结束：蛇太长了，无法传输

online-connecting = 正在连接
online-reconnecting = 正在重连
online-not-connected = 未连接
online-over = 游戏已结束
online-wait = 观战等候
online-play-alone = 自己玩
online-host-left = 房主已离开。
online-lost = 与房主的连接已断开。重新加入即可回到座位。
online-malformed = 无法识别房主发来的数据。请确认双方的 snake 版本相同。
online-you-removed = 你已被房主移出。可以请房主重新创建房间。
online-replaced = 你已从另一个标签页或窗口加入，请在那边继续。
online-cannot-join = 无法加入 { $address }：{ $cause }
online-cannot-host = 无法创建房间：{ $cause }
online-no-answer = 没有响应。请检查地址，并确认房主的防火墙已放行。
online-hung-up = 对方未响应就断开了。请检查地址，并确认那里已创建房间。
online-other-program = 响应的不是 snake 游戏。请检查地址和端口。
online-version = 房主的 snake 使用第 { $theirs } 版协议，你的是第 { $ours } 版。请更新较旧的一方。
online-wrong-code = 口令不对。请向房主询问房间里显示的口令。
online-guesses = 口令输错次数太多。请稍后再加入。
online-full = 房间已满。请等待空位，或请房主增加座位。
online-full-of-watchers = 房间已满，观战人数也到了上限。请稍后再试。
online-which-seat = 有多个座位用着这个名字。请在名字后加上房间里显示过的编号，最先加入的是 1。
online-unknown-name = 找不到主机名 `{ $name }`。请检查拼写，或改用 IP 地址。
online-refused = 那里没有房间。请检查端口，并确认 `snake host` 正在运行。
online-unreachable = { $error }。请检查地址和你的网络。
online-port-taken = 端口 { $port } 已被占用。请换一个，或填 0 自动分配（--listen ADDRESS:PORT）。
online-port-forbidden = 无权使用端口 { $port }。请监听大于 1023 的端口（--listen ADDRESS:PORT）。
online-foreign-ip = { $ip } 不是本机地址。请监听本机地址或 0.0.0.0（--listen ADDRESS:PORT）。
online-cannot-listen = { $address }：{ $error }。请监听其他地址（--listen ADDRESS:PORT）。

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
saved-piloted = { $game }，用过托管
saved-entered = 未完成的对局超过 { $most } 局，进度最少的一局已计入排行榜：{ $game }。
saved-ended = 未完成的对局超过 { $most } 局，进度最少的一局已结束：{ $game }。
saved-too-long = 对局超过 { $most } 步，太长了，无法保存。
store-daily-line = 贪吃蛇每日挑战 { $date }：{ $score } 分，{ $moves } 步 { $bar } { $challenge }

store-cleared = 已清空，可在“战绩”中恢复
store-not-cleared = 清空失败：{ $cause }
store-table-back = 排行榜已恢复
store-table-not-back = 排行榜恢复失败：{ $cause }
store-removed = 已删除“{ $title }”，在下方选择它即可恢复
store-not-removed = 无法删除“{ $title }”：{ $cause }
store-level-back = 已恢复“{ $title }”
store-level-not-back = 无法恢复“{ $title }”：{ $cause }

store-missing = 找不到 { $place }
store-bad-replay = 无法读取 { $place }：{ $cause }
store-bad-draft = { $place } 中的草稿 { $number } 已损坏（{ $cause }），已原样保留。
store-damaged-in-browser = 无法读取 { $place }（{ $cause }），已原样保留。只有清除本网站的数据才能重建，但这会丢失所有进度。
store-damaged = 无法读取 { $place }（{ $cause }），已原样保留。把它移走即可重建。
store-unusable = 新内容不会保存：无法使用 { $place }（{ $cause }）。
store-no-recording = 回放写入失败：{ $cause }
store-no-settings = 无法保存你的设置：{ $cause }
store-mend = { $warning }请在离开前解决，或到“战绩”中导出进度。

cause-unreadable = 无法读取 { $place }（{ $cause }）
cause-gone = 该关卡已不存在
cause-no-progress = 这不是进度文件，请选择由“导出进度”生成的文件
cause-damaged = 文件不完整或已损坏，请重新复制或导出
cause-too-large = 文件超过 { $most } MiB 的上限
cause-many-files = 内含文件超过 { $most } 个的上限
cause-unpacks-large = 解压后超过 { $most } MiB 的上限
cause-bad-part = 无法读取其中的 { $file }（{ $cause }）
cause-part = 其中的 { $file }
cause-partly-in = { $cause }。可能只导入了一部分，请解决后重新导入
cause-unwritable = 无法写入 { $place } 或同目录下的文件（{ $cause }）
cause-not-regular = 这不是普通文件
cause-not-a-file = 这不是文件
cause-read-only = 文件是只读的
cause-no-home = 没有主目录，请设置 HOME

import-nothing = 没有新内容可导入
import-done = 已导入：{ $list }
import-list = { $list }、{ $next }
import-bests = { $count } 条最佳过关记录
import-scores = { $count } 条成绩
import-cleared-scores = { $count } 条已清空的成绩
import-days = { $count } 天的每日挑战
import-saves = { $count } 个未完成的对局
import-levels = { $count } 个关卡

## The terminal

terminal-too-small = 这个场地需要 { $need } 的终端，当前只有 { $size }。请放大终端，或换个小一点的场地。
terminal-new-best = 新纪录
terminal-best-was = 此前 { $best }
terminal-best = 最佳 { $best }
terminal-points = { $count } 分
terminal-locked = 未解锁

## The window

window-new-best = 新纪录
window-was = 此前 { $best }
window-best = 最佳
window-points = { $points } 分
window-too-small = 这个场地需要更大的窗口。请放大窗口，或换个小一点的场地。

## The page

page-title = 贪吃蛇
page-loading = 贪吃蛇加载中
page-needs = 此浏览器无法运行贪吃蛇。需要 Safari 16.4（iOS 16.4）、Chrome 111、Firefox 121 或更高版本，并启用 WebAssembly。
page-stopped = 游戏已停止运行
page-not-loaded = 游戏加载失败。
page-still-kept = 你的成绩和最近的存档都还在。
page-reload = 重新加载

page-board = 场地
page-up = 上
page-right = 右
page-down = 下
page-left = 左
page-seek = 回放进度
page-previous = { $label }：上一项
page-next = { $label }：下一项
page-star-earned = 已获得的星星
page-star-not-earned = 未获得的星星
page-stars = 已得 { $count } 颗星，共 { $all } 颗
page-rounds-won = 已赢 { $count } 回合，需赢 { $all } 回合

page-best = 最佳
page-was = 此前
page-small-screen = { $board } 的场地需要更大的屏幕。
page-small-window = { $board } 的场地需要更大的窗口。

page-copy = 请复制以下内容
page-copy-field = 要复制的文本
page-done = 完成
page-link-copied = 链接已复制，发给朋友吧。
page-result-copied = 成绩和链接已复制，发给朋友吧。
page-not-shared = 未分享。
page-not-exported = 未导出。
page-downloading = 正在下载 { $file }
page-game-too-large = 这一局太大，无法生成链接。请下载后发送文件。
page-level-too-large = 这个关卡太大，无法生成链接。请下载后发送文件。
page-from-safari = 之前在 Safari 里玩过？在那边的“战绩”中导出进度，再到这里导入。

page-bad-link = 无法打开此链接：{ $cause }。
page-link-long = 长度超过 { $count } 个字符的上限
page-link-damaged = 链接不完整或已损坏，请让对方重发
page-link-large = 内容超过 { $size } MiB
page-bad-file = 无法打开 { $file }：{ $cause }。
page-bad-import = 无法导入 { $file }：{ $cause }。
page-unreadable = { $file } 无法作为文件读取。
page-file-large = 文件超过 { $size } MiB 的上限
page-file-unknown = 这不是回放或关卡，请选择 .replay 或 .nsnake 文件
page-level-large = 关卡不能超过 { $size } MiB
page-level-not-kept = 此关卡未能保存：{ $cause }
page-level-gone = 该关卡已不存在
page-no-level = 没有这个关卡
page-address-mistake = 网址中的 { $setting } 有误：{ $cause }
page-address-unused = 已忽略网址中的设置：{ $cause }
page-settings-unreadable = 无法读取设置：{ $cause }
page-setting-unused = 已忽略设置 { $setting }：{ $cause }
page-storage-full = 浏览器分给本网站的存储空间已满
page-storage-refused = 浏览器不允许本网站存储数据，允许后才能保存游戏
page-stored-file = { $file }（浏览器）
page-folder = 浏览器
page-no-answer = 房主没有响应
