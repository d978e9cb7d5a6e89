color-black = 黑方
color-white = 白方

rule-freestyle = 无禁手
rule-standard = 标准（长连不胜）
rule-renju = 连珠（有禁手）
rule-caro = Caro（两头堵不胜）

forbidden-overline = 长连
forbidden-double-four = 四四
forbidden-double-three = 三三

illegal-off-board = { $point } 在 { $size }×{ $size } 棋盘之外
illegal-taken = { $point } 已有棋子
illegal-forbidden = { $point } 是黑方的{ $reason }禁手
illegal-game-over = 对局已经结束

variant-size = 棋盘只能是 5 到 26 路，不能是 { $size } 路
variant-renju-size = 连珠只用 15×15 棋盘，不能用 { $size }×{ $size }
