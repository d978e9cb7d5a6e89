help-gomoku-solve = 算杀：证明行棋方有连续进攻胜（VCT），或证明没有
    .fours = 只算连续冲四胜（VCF）
    .time = 最多计算的毫秒数（默认：10000）
help-gomoku-review = 复盘：评判一局棋的每一手，并讲解失误
    .time = 每一手的毫秒数（默认：160）
    .output = 同时把带评注和推荐变化的棋谱存为 .sgf 文件

solve-win = { $color }有{ $win }，共 { $moves } 步：{ $line }
solve-trap = 最后的冲四，黑方因禁手不能挡。
solve-none = { $color }没有{ $kind ->
    [fours] 连续冲四胜
   *[threats] 连续进攻胜
}。
solve-unknown = { $ms } 毫秒内未能算清，可用 --time 加长时间。

review-no-moves = 这局棋还没有着法，无法复盘。
review-needs-sgf = 只有 SGF 能保存复盘评注，文件名须以 .sgf 结尾

kind-fours = 连续冲四胜
kind-threats = 连续进攻胜
kind-forced = 必胜

verdict-ok = 正常
verdict-inaccuracy = 缓手
verdict-mistake = 错着
verdict-blunder = 败着

figure-five = 五连
figure-open-four = 活四
figure-double-four = 四四
figure-four-three = 四三
figure-double-three = 三三
figure-four = 冲四
figure-open-three = 活三
figure-three = 眠三
figure-double-two = 双活二
figure-open-two = 活二

reason-forbidden = 这手棋是{ $foul }禁手
reason-leaves-four = 漏防了{ $color } { $from }–{ $to } 的四
reason-leaves-three = 漏防了{ $color } { $from }–{ $to } 的活三
reason-allows-figure = { $color }可在 { $point } 走成{ $figure }取胜
reason-allows-trap = 白方可在 { $four } 冲四抓禁手，黑方不能挡在 { $block }
reason-allows-win = { $color }从 { $point } 起有{ $win }
reason-misses-figure = 本可在 { $point } 走成{ $figure }取胜
reason-misses-win = 错过了从 { $point } 开始的{ $win }
reason-wastes-threat = { $figure }走得过早，{ $color }应在 { $point } 反而得利
reason-better-builds = 下在 { $point } 可形成{ $figure }
reason-better-blocks = 应先占 { $point }，不让{ $color }在此形成{ $figure }
reason-concedes-figure = { $color }可在 { $point } 形成{ $figure }
reason-concedes = 让{ $color }抢到了 { $point }
reason-better = { $point } 才是要点
reason-both = { $first }；{ $second }

note-chances = { $color }胜率 { $after }%。
note-error = { $verdict }：{ $reasons }。{ $color }胜率从 { $before }% 变为 { $after }%。推荐：{ $line }。
note-side = { $color }：准确率 { $accuracy }%，缓手 { $inaccuracies } 次，错着 { $mistakes } 次，败着 { $blunders } 次。
