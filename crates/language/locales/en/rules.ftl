color-black = Black
color-white = White

rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro

forbidden-overline = an overline
forbidden-double-four = a double four
forbidden-double-three = a double three

illegal-off-board = { $point } is off the { $size }×{ $size } board
illegal-taken = { $point } is already taken
illegal-forbidden = { $point } is forbidden for Black: it makes { $reason }
illegal-game-over = the game is already over

variant-size = a board is 5 to 26 a side, not { $size }
variant-renju-size = Renju is played on 15×15, not { $size }×{ $size }
