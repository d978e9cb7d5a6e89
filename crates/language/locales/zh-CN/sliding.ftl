game-tiles = 拼图
sliding-moves = 步数
sliding-time = 用时
sliding-left = 最少还需
sliding-seeded = { $size } · 种子 { $seed }
sliding-given = { $size } · 自定义盘面
sliding-paused = 已暂停
sliding-go-on = 点击或按 P 继续
sliding-thinking = 思考中……
sliding-building = 正在准备求解器…… { $percent }%
sliding-showing = 正在演示……
sliding-hint = 提示：把 { $tile } { $way ->
        [U] 向上
        [D] 向下
        [L] 向左
       *[R] 向右
    }滑
sliding-solved = 已复原
sliding-solved-in = 复原成功，用时 { $time }
sliding-solved-with-help = 借助提示复原
sliding-perfect = 共 { tiles-moves }，正是最优解！
sliding-fewest-possible = 共 { tiles-moves }，最优解 { $fewest } 步
sliding-fewest-found = 共 { tiles-moves }，已找到的最短解 { $fewest } 步

sliding-face = { $face ->
        [lanterns] 花灯月夜
        [pond] 锦鲤荷塘
        [balloons] 热气球
        [reef] 海底世界
        [space] 遨游太空
        [numbers] 数字
       *[photo] 我的图片
    }
sliding-size = 大小
sliding-more = 更多
sliding-other-size = 其他
sliding-columns = 列数
sliding-rows = 行数
sliding-seed = 种子
sliding-options = 选项
sliding-picture = 图片
sliding-pictures = 图片
sliding-choose-picture = 换图…
sliding-next-picture = 下一张图
sliding-own-picture = 用自己的图片…
sliding-drop-picture = 也可以把照片直接拖进窗口。
sliding-solve = 演示
sliding-stop = 停止
sliding-restart = 重来
sliding-shuffle-size = 新开 { $size }
sliding-copy-scramble = 复制打乱盘面
sliding-copy-moves = 复制步骤
sliding-numbers = 图上显示编号
sliding-show-left = 显示最少还需几步
sliding-reverse = 方向键反向
sliding-hover = 悬停即滑动
sliding-board = 滑块拼图
sliding-key-click = 点击或拖动
sliding-key-click-effect = 把一块、一排或一列滑向空格
sliding-key-arrows-effect = 把一块滑进空格
sliding-key-confirm-effect = 按提示走一步；复原后重新打乱
sliding-hover-how = 先指向空格，再带着它走。
sliding-how-to-slide = 用方向键或点击来滑动滑块。
sliding-any-seed = 随机，也可输入

sliding-blocked = 第 { $number } 步 { $letter } 没有可滑动的滑块
sliding-given-solved = 这个盘面已经是复原状态
sliding-first-of = 共有 { $count } 个盘面，这是第一个
sliding-not-a-picture = 这不是 JPEG、PNG、WebP、GIF 或 BMP 图片
sliding-unsupported-picture = 无法读取 { $format } 图片，请先另存为 JPEG 或 PNG
sliding-picture-too-large = 图片为 { $size }，超过了 { $most } 百万像素的上限
sliding-damaged-picture = 图片已损坏或不完整（{ $cause }）

guide-name = 教教我
guide-stop = 自己来
guide-home = 把 { $tile } 送回它的位置。让空格沿着圆点绕到它前面。
guide-park = { $first } 和 { $second } 要一起放进去，这一{ $line ->
        [row] 行
       *[column] 列
    }才能拼好。先把 { $first } 停在 { $second } 的位置上。
guide-line-up = { $first } 不要动，把 { $second } 带到它的{ $line ->
        [row] 下面
       *[column] 右边
    }。
guide-free = { $second } 被困在 { $first } 旁边了。沿着圆点走，让它们一起绕一圈。
guide-turn-in = 现在一起转进去：{ $first } 先回家，{ $second } 跟上。
guide-rotate = 快好了！把最后三块转到各自的位置。
guide-depth = 打乱程度
guide-full-shuffle = 完全打乱
guide-easy = { $size } · { $moves } 步可解


crop-begin = 移动或缩放照片…
crop-title = 哪一部分做成拼图？
crop-how = 拖动照片，用滚轮或双指缩放。框里的部分会做成拼图。
crop-zoom = 缩放
crop-zoom-in = 放大照片
crop-zoom-out = 缩小照片
crop-fit = 整张照片
crop-fill = 铺满盘面
crop-done = 切成拼图
cut-out-print = 打印后剪开玩…
cut-out-tiles = 沿线剪开。没有编号的那一块先放在一边，最后再放上。
cut-out-tray = 把每一块放在对应的编号上，再把它们滑回原来的顺序。


speed-name = 竞速模式
speed-more = 竞速、按键、种子
speed-event = 项目
speed-single = 单盘
speed-marathon = { $count } 盘马拉松
speed-relay = 接力到 2×2
speed-board-of = { $event } · { $number }/{ $count }
speed-colours = 配色
speed-rows = 按行
speed-fringes = 按层
speed-grids = 分块
speed-keys = 按键
speed-only-arrows = 只用方向键
speed-bad-keys = 请输入四个不同的字母或数字，依次表示上、左、下、右
speed-arrows-move = { $what ->
        [gap] 方向键现在移动空格
       *[tile] 方向键现在移动滑块
    }
speed-seed-note = 输入种子得到的盘面不计入纪录。
speed-pace = 每秒步数
speed-session = 本轮成绩
speed-new-session = 新一轮
speed-no-solves = 每次的成绩会列在这里。中途重新打乱或使用任何帮助都记为 DNF。
speed-single-time = 单次
speed-latest = 当前
speed-best = 最佳
speed-new-best = 新纪录：{ $time }
speed-new-best-average = { $count } 次平均创新纪录！{ $detail }
replay-name = 回放
replay-play = 播放
replay-pause = 暂停回放
replay-close = 返回拼图
replay-position = 进度
replay-next-wasted = 下一个废步
replay-finding-waste = 正在查找废步……
replay-wasted = { $count ->
        [0] 没有废步。
       *[other] 有 { $count } 步离目标更远了，最少只需 { $fewest } 步。
    }
replay-wasted-at-least = 至少有 { $count } 个废步。盘面较大，只能找出短距离的绕路。
replay-row = 第 { $number } 行
replay-fringe = 第 { $number } 层
replay-rest = 其余
speed-undone = 用过撤销，记为 DNF。{ $detail }
