help-gomoku-analyze = 分析一局棋的最后局面，找出最佳着法
    .time = 思考的毫秒数（默认：1000）
    .nodes = 按节点数而非时间搜索。配合 --threads 1 时结果总是相同
    .lines = 显示几个最佳选点（默认：1）
    .only = 只考虑这些着点，如 h8,i9
    .exclude = 不考虑这些着点
    .balance = 找最平衡的着法，而不是最好的
    .engine = 改用这个 Piskvork 引擎，从它的消息中读出变化和评估
help-gomoku-bench = 在固定局面上测量引擎速度，节点数可用来标识搜索算法
    .depth = 每个局面的搜索深度
    .peer = 同时测量这个 Piskvork 引擎，它须支持 INFO max_node
help-gomoku-match = 让两个引擎对战
    .first = Piskvork 引擎的程序，或表示内置引擎的 qiyuan。其后可用逗号附上设置：name=名称、time=毫秒、clock=毫秒、nodes=节点数、threads=线程数、memory=MB、arg=参数，qiyuan 还可用 level=1..8
    .second = 对手，写法相同
    .rule = 规则（默认：无禁手）
    .size = 棋盘路数，5 到 26（默认：15）
    .openings = 开局文件，每行一个着法串或一组 Gomocup 偏移量，每个开局黑白各下一局（默认：随机的平衡开局）
    .games = 对局数（默认：文件中每个开局两局，否则为 100）
    .time = 步时，毫秒（未设其他限制时默认：100）
    .clock = 局时，毫秒
    .nodes = 每步的节点数
    .margin = 允许超时的毫秒数（默认：100）
    .patience = 对不限时的引擎最多等待的毫秒数（默认：60000）
    .draw-after = 下满这么多手判和
    .sprt = 一旦能判定第一个引擎领先 ELO0 还是 ELO1 就停止
    .sgf = 每局结束后追加到这个文件
    .seed = 决定随机开局和各等级随机性的种子
    .threads = 并行对局占用的核心数（默认：全部）

analyze-effort = 深度 { $depth }，{ $nodes } 个节点，{ $ms } 毫秒
analyze-wins = { $plies } 手胜
analyze-loses = { $plies } 手负
analyze-no-move = 所有空点都是禁手，黑方只能停一手。

bench-result = { $engine }：{ $nodes } 个节点，{ $ms } 毫秒，每秒 { $speed } 个节点

match-bad-setting = “{ $setting }”不是这个引擎的设置：可用 name=名称、time=毫秒、clock=毫秒、nodes=节点数、threads=线程数、memory=MB，外部程序还可用 arg=参数，qiyuan 还可用 level=1..8
match-level-and-limit = 等级自带限制，不能再指定 time、clock 或 nodes
match-openings-line = 第 { $line } 行：{ $cause }
match-opening-unplayable = 开局不能含有停一手，也不能已分胜负
match-opening-odd = Gomocup 的偏移量按 x,y 成对出现，但这一行有 { $count } 个数
match-opening-off-board = { $offset } 按 Gomocup 的格式是相对天元的偏移量，超出了 { $size }×{ $size } 的棋盘；如果棋盘更大，请用 --size 指定
match-no-openings = 文件里没有开局
match-openings-repeat = { $games } 局之后开局会重复；如果对局也随之重复，置信区间和 SPRT 会夸大证据
match-not-sgf = 这不是 SGF 文件，不能把对局追加进去
match-sgf-encoding = 这个文件的编码是 { $encoding }，而对局以 UTF-8 追加；请指定另一个文件
match-forfeit = { $engine } 第 { $game } 局判负：{ $cause }
match-score = { $first } 对 { $second }：{ $score }
match-elo = Elo { $elo }（95% 区间：{ $low } 到 { $high }）
match-sprt = SPRT：对数似然比 { $ratio }，界限 ±{ $bound }，{ $verdict }
match-sprt-accepted = 接受 Elo { $elo }
match-sprt-open = 尚无结论
match-conduct = { $engine }：平均每步 { $mean } 毫秒，最长 { $longest } 毫秒，判负 { $forfeits } 局

fault-not-started = 无法启动：{ $cause }
fault-crashed = 引擎崩溃
fault-late = { $ms } 毫秒内没有应答
fault-refused = 引擎报错：{ $text }
fault-nonsense = 应答“{ $text }”不是着法
fault-off-board = 着法 { $text } 在棋盘之外
fault-illegal = 着法不合规：{ $cause }
fault-passed = 引擎停了一手
