coach-analyse = 分析棋盘
coach-on-analysis-board = 分析棋盘：{ $effect }
coach-review = 复盘
coach-puzzles = 杀法练习
coach-close = 返回
coach-back-to-game = 返回对局
coach-next-error = 下一处失误
coach-show-better = 显示最佳
coach-retry = 再试一次
coach-prove-fours = 算连续冲四
coach-prove-threats = 算杀
coach-keep-line = 存为变化
coach-lines = 推荐着法
coach-play-on = 从这里继续下
coach-next-branch = 下一个变化
coach-promote = 设为主线
coach-prune = 删除分支
coach-comment = 注释
coach-label = 标记
coach-rotate = 旋转
coach-mirror = 镜像
coach-set-up = 摆棋
coach-brush =
    { $color ->
        [black] 摆黑子
       *[white] 摆白子
    }
coach-clear-board = 清空
coach-finish-set-up = 分析这个局面
coach-save = 保存
coach-tab-lines = 推荐
coach-tab-tree = 棋谱
coach-tab-notes = 注释
coach-tab-tools = 工具

coach-chances = 黑方胜率
coach-graph = 黑方胜率走势图
coach-reviewing = 正在复盘… { $done }/{ $all }
coach-accuracy = 准确率  黑 { $black }  白 { $white }
coach-start = 初始局面
coach-pass = 停一手
coach-move-number = 第 { $number } 手
coach-move = 第 { $number } 手 { $point }
coach-error =
    { $verdict ->
        [inaccuracy] 第 { $number } 手 { $point } 是缓手
        [mistake] 第 { $number } 手 { $point } 是错着
        [loses] 第 { $number } 手 { $point } 是败着
       *[blunder] 第 { $number } 手 { $point } 是恶手
    }
coach-error-text = { $reasons }。{ $color }胜率从 { $before }% 变为 { $after }%。
coach-better = 最佳着法是 { $point }
coach-better-text = 点击棋盘逐步查看：{ $line }
coach-retry-title = 请替{ $color }重下这一手
coach-retry-text = 找一手比 { $point } 更好的棋。
coach-retry-good = { $point } 是好棋
coach-retry-bad = { $point } 还不够好
coach-retry-same = 这正是实战下的那一手。
coach-retry-short = 这样下胜率是 { $after }%，最佳着法能保持 { $best }%。

coach-depth = { $what } · 深度 { $depth }
coach-lines-off = 推荐着法已关闭
coach-lines-over = 对局已结束
coach-lines-aside = 试下时不显示推荐着法
coach-lines-waiting = 稍后显示推荐着法
coach-lines-turn-on = 显示
coach-lines-turn-off = 隐藏
coach-proving = 正在为{ $color }寻找{ $win }。
coach-proven = 已算出必胜 · { $step }/{ $steps }
coach-no-proof = 没有算出杀棋
coach-proof-unknown = { $seconds } 秒内未能算清。
coach-no-moves = 点击棋盘即可落子。
coach-label-help = 在棋盘上点右键或长按可添加或去掉标记。不填文字时依次使用字母。
coach-set-up-title = 摆棋
coach-set-up-text = 点击可放上或拿掉棋子，点右键或长按则用另一种颜色。
coach-analysis-kept = 刚才的分析已留在“战绩”的未完成对局里
coach-key-wheel = 滚轮
coach-key-right-click = 右键
coach-step = 逐手前进或后退

coach-grade = 难度
coach-grade-moves = { $moves } 步胜
coach-grade-own = 我错过的杀棋
coach-next-puzzle = 下一题
coach-puzzle-before = 前一题
coach-puzzle-after = 后一题
coach-show-solution = 答案
coach-puzzle-heading = 第 { $number } 题 · { $rule }
coach-puzzle-name =
    { $state ->
        [solved] 第 { $number } 题，已解出
       *[open] 第 { $number } 题
    }
coach-puzzles-solved = 已解 { $solved }/{ $all }
coach-puzzles-added = 你错过的 { $count } 处杀棋已加入杀法练习
coach-puzzle-task = { $color }先行，{ $moves } 步胜
coach-puzzle-text = 请找出{ $win }。凡能取胜的着法都算对。
coach-puzzle-right = 正确，请继续
coach-puzzle-left =
    { $moves ->
        [1] 连五即可获胜。
       *[other] 再走 { $moves } 步即可获胜。
    }
coach-puzzle-wrong = 这手不对
coach-puzzle-wrong-text = 下 { $point } 后对方应 { $reply }，就算不出杀棋了。
coach-puzzle-solved = 解答正确
coach-puzzle-solved-text = 你用了 { $moves } 步，已知最短是 { $best } 步。
coach-chances-short = 黑 { $percent }%

coach-deep-review = 深度复盘
coach-error-line = 推荐：{ $line }。{ $color }胜率从 { $before }% 变为 { $after }%。
coach-wins-in = 胜{ $moves }
coach-loses-in = 负{ $moves }
coach-most-even = 最平衡点
coach-bar = 屏蔽着点
coach-bar-text = 点击不让引擎考虑的着点。
coach-single-out = 指定着点
coach-single-out-text = 点击着点，引擎就只考虑这些点。
coach-clear-picks = 全部恢复
coach-search-options = 搜索选项…
coach-search-title = 搜索选项
coach-search-time = 时间
coach-all-lines = 全部
coach-seconds =
    { $seconds ->
        [0] 不限时
       *[other] 每个局面 { $seconds } 秒
    }
coach-no-engines = 要用其他引擎分析，请先在对局的“比赛选项”里添加。
coach-about-engines = 其他引擎只给出一路变化。屏蔽或指定着点、算杀和复盘仍用内置引擎。
coach-engine-failed = { $name } 未能分析：{ $cause }
coach-defences = 全部防点
coach-defences-text = 对{ $color }的连续进攻胜：{ $holds } 点防得住（绿），{ $loses } 点防不住（红），{ $unknown } 点尚未算清（?）。点击任一点可看应对。
coach-try-a-defence = 轮到防守方时，点击任一点可看它怎样输。
coach-proof-cut = 防法太多，“存为变化”只保存靠前的分支。
