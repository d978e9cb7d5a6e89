help-tiles = 玩滑块拼图（数字华容道），或打乱、求解盘面
    .size = 列数和行数，各为 2 到 20
    .image = 用自己的图片：JPEG、PNG、WebP、GIF 或 BMP 文件
    .seed = 随机种子，同一个数总是得到同一个盘面
help-tiles-shuffle = 输出有解的盘面，每行一个
    .count = 盘面的个数，种子依次加一
    .moves = 最优解恰好为这么多步的盘面；大于 4×4 时不超过这么多步
help-tiles-solve = 求解盘面：4×4 及以下求最优解，更大的盘面用时一秒
    .board = 盘面（如 "1 2 3/4 0 6/7 5 8"）、存有盘面的文件，或用 - 表示标准输入
    .optimal = 求最优解，不限时间
    .time = 每个盘面用这么多毫秒，求尽量短的解
    .goal = 目标盘面（如 "1 2 3/8 0 4/7 6 5"）或它的名称
    .method = 按教人的方法逐行复原，并列出每一步
help-tiles-tables = 生成或删除求最优解所用的缓存表
    .large = 生成 4×4 的大表（196 MB），难题会快很多
    .remove = 删除所有缓存表

tiles-size-range = 盘面每边须为 { $least } 到 { $most } 格，不能是 { $size }
tiles-size-unreadable = “{ $text }”不是尺寸，应写成 4x4 这样
tiles-empty = 里面没有盘面
tiles-not-a-number = 第 { $row } 排的“{ $word }”不是滑块的编号（空格写作 0）
tiles-ragged = 第 { $row } 排有 { $found } 格，其他各排却是 { $expected } 格
tiles-not-square = { $count } 个数排不成正方形，请用 / 分隔各排
tiles-too-many = 数字太多，最大的盘面是 { $most }×{ $most }
tiles-one-short = { $missing ->
        [0] 缺少空格 0
       *[other] 缺少滑块 { $missing }
    }
tiles-count = 盘面应有 { $expected } 格，而不是 { $found } 格
tiles-too-high = 滑块 { $tile } 超出了最大编号 { $last }，而且{ tiles-one-short }
tiles-repeated = { $tile ->
        [0] 空格 0 出现了两次
       *[other] 滑块 { $tile } 出现了两次
    }，而且{ tiles-one-short }
tiles-size-line = 尺寸行写的是 { $stated }，下面的盘面却是 { $found }
tiles-unclear-columns = 去掉第一个数或最后一个数都能构成盘面，请删去不是滑块的那一个
tiles-read-as = 数字比盘面的格数多，已按 { $board } 读取
tiles-several = 这里不止一个盘面
tiles-own-goal = 从这里开始是目标盘面；请只保留要求解的盘面，目标用 --goal 交给 `qiyuan tiles solve`
tiles-goal-unknown = 请用 blank-last、blank-first、snail，或 "1 2 3/8 0 4/7 6 5" 这样的盘面
tiles-goal-size = 盘面是 { $board }，目标却是 { $goal }
tiles-other-size = 盘面和目标的尺寸不同
tiles-other-goal = 这个盘面到不了所选的目标，改用 { $goals } 就有解
tiles-move-letter = 第 { $place } 个字符“{ $found }”不是 U、D、L、R 之一
tiles-move-count = 第 { $place } 个字符后面的步数不在 1 到 19 之间
tiles-at-line = 第 { $line } 行：{ $cause }
tiles-unsolvable = 这个盘面无解；任意交换两个滑块就有解了
tiles-cancelled = 搜索已停止

tiles-already-solved = 已经复原
tiles-moves = { $length } 步
tiles-solution-optimal = { tiles-moves }（最优解）：{ $moves }
tiles-solution-found = { tiles-moves }（已找到的最短解）：{ $moves }
tiles-very-long = 求 { $width }×{ $height } 盘面的最优解可能要很久；按 Ctrl+C 可停止，改用 --time 可很快得到较短的解
tiles-bound = 至少需要 { $moves } 步……
tiles-building = 正在生成缓存表
tiles-damaged = 缓存表已损坏或过期，正在重新生成
tiles-not-cached = 无法在这里保存缓存表供下次使用：{ $cause }
tiles-no-cache = 找不到主目录来存放缓存表，请把 QIYUAN_HOME 设为一个文件夹
tiles-tables-ready = 缓存表（{ $megabytes } MB）已就绪，位于 { $folder }
tiles-tables-removed = 已从 { $folder } 删除 { $megabytes } MB 缓存表
tiles-solution-human = { tiles-moves }，逐行复原：
tiles-too-deep = 这个尺寸的盘面最多只需 { $most } 步
