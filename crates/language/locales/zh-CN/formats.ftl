help-gomoku-show = 显示一局棋的盘面、着法和结果
    .list = 列出棋谱集中的对局
    .player = 只列出这位棋手的对局
help-gomoku-convert = 把棋谱转成另一种格式，或画成带手数的棋图
    .out = 要写入的文件：.sgf、.moves、.txt、.csv、.psq、.sav、.pos、.lib、.svg、.png 或 .pdf
    .out-encoding = .lib 中注释的编码，例如 big5（默认：中文界面用 gb18030，否则用 utf-8）

source-neither = 没有这个文件，它也不是 h8i9i7 这样的着法串

show-first-of = 共 { $games } 局，这是第 1 局。可用 --list 列出全部，用 --game 选择。
show-variations = 变化中另有 { $moves } 手
show-forbidden = 黑方禁手点（!）：{ $points }
show-to-move = 轮到{ $color }
show-five = { $color }胜，{ $from } 至 { $to } 连五
show-lost-by-forbidden = 白方胜：黑方 { $point } 是{ $reason }禁手
show-full-board = 和棋：棋盘已满

convert-extension = 文件名须以 .sgf、.moves、.txt、.csv、.psq、.sav、.pos、.lib、.svg、.png 或 .pdf 结尾
convert-over-collection = 这样会用一局棋覆盖文件中的全部 { $games } 局，请换一个文件名
convert-no-font = 已安装的字体缺少部分文字，只能显示为 ?；请安装 Noto Sans CJK SC
convert-passes = 第 { $numbers } 手为停着
convert-first-of = 共 { $games } 局，只写入了第 1 局；可用 --game 选择其他对局
convert-encoding-needs-lib = --out-encoding 只用于 .lib 文件，其他格式一律用 UTF-8 写入
convert-replaced = 已替换 { $games } 局中的第 { $number } 局，其余对局保持原样。

info-variant = { $rule }，{ $size }×{ $size }
info-players = { $black }（黑）对 { $white }（白）
info-draw = 和棋
info-won = { $color }胜
info-won-by-resignation = { $color }胜（对方认输）
info-won-on-time = { $color }胜（对方超时）
info-won-by-forfeit = { $color }胜（对方判负）
info-length = { $moves } 手
info-separator = ，

place-game = 第 { $number } 局
place-line = 第 { $number } 行
place-column = 第 { $number } 列
place-byte = 字节 { $number }
place-move = 第 { $number } 手
place-separator = ，
place-then = { $place }：{ $text }

read-empty = 文件是空的
read-picture = 这是图片，不是棋谱
read-document = 这是 PDF、压缩包或办公文档，不是棋谱
read-unrecognised = 无法识别这种五子棋文件
read-no-games = 文件中没有对局
read-no-such-game = 没有第 { $number } 局：对局从 1 数起，共 { $count } 局
read-other-game = 这是其他棋类的棋谱（GM[{ $number }]）
read-newer-version = 格式版本 { $version } 太新，本程序无法读取
read-truncated = 文件在对局中途就结束了
read-not-square = 棋盘是 { $width }×{ $height }，不是正方形
read-not-a-size = “{ $text }”不是棋盘大小
read-not-a-move = “{ $text }”不是着法
read-bad-line = “{ $text }”不符合 { $layout } 的格式
read-out-of-turn = 还没轮到{ $color }
read-late-setup = 对局中途出现了摆子或提子
read-move-count = 文件声明有 { $stated } 手，实际却有 { $found } 手
read-unexpected = 这里不应出现“{ $text }”
read-damaged-gzip = 这个 gzip 压缩文件已损坏或不完整
read-other-game-type = 这是其他棋类的棋谱（GameType { $number }）
read-link-without-moves = 链接里没有着法，请下载这局的棋谱再打开
read-not-replaceable = 无法替换这个文件中的对局，请换一个文件名保存
read-limit-games = 一个文件最多容纳 { $most } 局，棋手和赛事合计也以此为限，请把它拆开
read-limit-game-size = 一局棋最大 { $most } MB
read-limit-encoded-size = 非 UTF-8 的文本最大 { $most } MB，请先转换编码或把它拆开
read-limit-moves = 一局棋连同全部变化最多 { $most } 手
read-limit-depth = 一条变化最长 { $most } 手
read-limit-notes = 一局棋的注释、标记和其他属性最多 { $most } 条

rule-change-over-at-start = 按这种规则，摆上的棋子已经终局，但后面还有着法
rule-change-forbidden = 按这种规则，第 { $number } 手 { $point } 是{ $reason }禁手，但后面还有着法
rule-change-ends-early = 按这种规则，第 { $number } 手 { $point } 已经终局，但后面还有着法

concern-variation = 已略去一个变化：{ $cause }
concern-label = 已略去一个标记：{ $cause }
concern-cut-short = 文件末尾缺失，可能丢了一些变化
concern-trailing-data = 对局结束之后的内容已略去
concern-title = “{ $text }”被当作标题，而不是着法
concern-pass-added = { $color }连下了两手，按对方停一手处理
concern-unknown-rule = 不认识规则“{ $name }”，按无禁手处理
concern-encoding = 文字按 { $chosen } 读取，但也可能是 { $other }
concern-damaged-text = 部分文字不是有效的 { $encoding }
concern-rule-does-not-fit = 文件没有注明规则，而这局棋不符合{ $rule }规则，按无禁手处理
concern-more-white-stones = 已把 X 当作黑子、O 当作白子，但这样白子比黑子多
concern-moves-beside-diagram = 已读取棋图，旁边的着法已略去
concern-more = 另有 { $count } 条警告未显示

write-read-only = .{ $extension } 文件只能读取，不能写入
write-size = 这种格式只支持 15×15，不支持 { $size }×{ $size }
write-setup = 这种格式存不下这局棋的起始局面，请改用 .sgf
write-no-moves = 这局棋还没有着法，写出来会是空文件
write-encoding = 这种格式不能使用 { $encoding } 编码

loss-rule = 这种格式不保存规则；读取时请加 --rule { $rule }
loss-size = 这种格式不保存棋盘大小；读取时请加 --size { $size }
loss-setup = 这种格式不支持摆子，已把摆上的棋子写成着法
loss-moves-from = 这种格式存不下第 { $number } 手，棋谱到此为止
loss-variations = 这种格式不保存变化
loss-comments = 这种格式不保存注释
loss-labels = 这种格式不保存标记
loss-players = 这种格式不保存棋手姓名
loss-result = 这种格式不保存对局结果
loss-details = 这种格式不保存日期、赛事和其他 SGF 属性
loss-characters = 有 { $count } 个字符（如“{ $example }”）不在 { $encoding } 中，已写成 ?
loss-encoding = 这种格式不保存编码；读取时请加 --encoding { $encoding }
read-broken-link = 链接不完整或已损坏（“{ $part }”处），请对方重新发送
