tournament-options = 比赛选项
tournament-more = 开局规则、计时、引擎
tournament-opening = 开局
tournament-side-first = 假先
tournament-side-second = 假后
tournament-first-player = 假先方
tournament-second-player = 假后方
tournament-the-computer = 电脑

tournament-place =
    摆{ $color ->
        [black] 黑
       *[white] 白
    }子（{ $number }/{ $total }）
tournament-prompt-one = 请下黑方第一手。之后由对手选色，尽量下成均势。
tournament-prompt-three = 请按黑、白、黑摆三子。之后由对手选择，尽量摆成均势。
tournament-prompt-two = 请再摆一白一黑两子，之后由对手选色。
tournament-pick-a-color = 请选择黑白
tournament-prompt-choose = 你要执黑还是执白？下一手轮到{ $color }。
tournament-choose-first = 请先选择执黑或执白
tournament-choose-black = 执黑
tournament-choose-white = 执白
tournament-choose-add = 再摆两子
tournament-took =
    { $name }选择执{ $color ->
        [black] 黑
       *[white] 白
    }
tournament-took-from-you =
    { $name }选择执{ $color ->
        [black] 黑，你执白
       *[white] 白，你执黑
    }
tournament-you-play =
    你执{ $color ->
        [black] 黑
       *[white] 白
    }
tournament-adds = { $name }选择再摆两子
tournament-you-add = 你选择再摆两子

tournament-clock = 计时
tournament-increment = 加秒
tournament-minutes =
    { $minutes ->
        [0] 不限时
       *[other] 每方 { $minutes } 分钟
    }
tournament-seconds-added =
    { $seconds ->
        [0] 不加秒
       *[other] 每步加 { $seconds } 秒
    }
tournament-prompt-paused = 棋钟已停。按 P 或点击棋盘继续。
tournament-by-time = { $color }超时
tournament-on-time = 超时

tournament-engine = 引擎
tournament-engine-time = 步时
tournament-built-in = 内置引擎
tournament-seconds-a-move = 每步至多 { $seconds } 秒
tournament-add-engine = 添加引擎…
tournament-add-engine-title = 添加引擎
tournament-add-engine-advice = Piskvork（Gomocup）引擎的程序文件，如 pbrain-rapfi
tournament-remove-engine = 移除
tournament-engine-trying = 正在试运行引擎…
tournament-engine-added = 已添加 { $name }，它就是你的对手
tournament-engine-added-next = 已添加 { $name }，下一局由它与你对弈
tournament-engine-removed = 已从列表中移除 { $name }，它的文件没有改动。
tournament-engine-not-added = 未能添加 { $path }：{ $cause }
tournament-engine-silent = 它没有按 Piskvork 协议应答
tournament-engine-bad-path = 路径不是 Unicode 文本，无法存入设置
tournament-engine-unknown = 它不在你添加过的引擎之中
tournament-engine-failed = { $name } 未能落子：{ $cause }
tournament-prompt-engine = 对局正在等待 { $name }。
tournament-ask-again = 让它重试
tournament-take-over = 改用内置引擎
tournament-practice = 与 { $name } 练习
tournament-bad-clock = 应为分钟数和每步加秒数，如 5+3

tournament-offers = 打点数
tournament-strict = 禁手判负
tournament-about-strict = 不标出禁手点，黑方下出禁手即负。
tournament-prompt-for = { $name }：{ $text }
tournament-prompt-place =
    请在{ $place ->
        [centre] 天元
        [within] 中央 { $side }×{ $side } 之内
        [outside] 中央 { $side }×{ $side } 之外
       *[anywhere] 任意位置
    }下{ $color ->
        [black] 黑
       *[white] 白
    }子。{ $swap ->
        [ahead] 对手可以交换，尽量下成均势。
       *[none] { "" }
    }
tournament-prompt-choose-or-offer = 执黑的一方下第 5 手，之后对方可交换。你也可以继续执黑，给出 { $count } 个打点。
tournament-prompt-choose-declared = 你要执黑还是执白？黑方须给出 { $count } 个打点。
tournament-choose-fifths = { $count } 打
tournament-declare-status = 请声明打点数
tournament-declare-first = 请先声明打点数
tournament-prompt-declare = 黑方第 5 手须给出几个打点？越多对白方越有利，之后对手可以交换。
tournament-fewer = 减少
tournament-more-offers = 增加
tournament-declare = 声明 { $count } 打
tournament-offers-news = 黑方须给出 { $count } 个打点
tournament-offer-status = 打点（{ $number }/{ $total }）
tournament-prompt-offer = 还须给出 { $left } 个打点，位置不限，但不能互相对称。白方会留下其中一个。
tournament-pick-status = 请留下一个打点
tournament-prompt-pick = 请从打点中选定黑方的第 5 手，然后下第 6 手。

tournament-change-sides = 换边
tournament-pass = 停一手
tournament-passes = { $name }停一手。再停一手即为和棋。
tournament-you-pass = 你停了一手
tournament-offer-draw = 提和
tournament-prompt-offering-draw = 请落子，提和将随这手棋一同提出。
tournament-withdraw = 不提和了
tournament-prompt-draw = { $color }提和。
tournament-accept-draw = 同意
tournament-declines-draw = { $name }不同意和棋
tournament-by-agreement = 双方议和
tournament-by-passes = 双方连续停一手
