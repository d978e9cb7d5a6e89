help-gomoku-solve = Prove a win by continuous threats (VCT) for the side to move, or that there is none
    .fours = Allow only continuous fours (VCF)
    .time = Milliseconds before giving up (default: 10000)
help-gomoku-review = Judge every move of a game, and explain its errors
    .time = Milliseconds for each move (default: 160)
    .output = Also save the game with its notes and better lines, as an .sgf file

solve-win = { $color } has { $win } in { $moves ->
    [one] one move
   *[other] { $moves } moves
}: { $line }
solve-trap = Black may not block the last four.
solve-none = { $color } has no { $kind ->
    [fours] win by fours
   *[threats] win by threats
}.
solve-unknown = Neither proven nor refuted in { $ms } ms. A longer --time may settle it.

review-no-moves = The game has no moves to review.
review-needs-sgf = only SGF can hold a review's notes, so the name must end in .sgf

kind-fours = a win by fours
kind-threats = a win by threats
kind-forced = a forced win

verdict-ok = Good move
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder

figure-five = a five
figure-open-four = an open four
figure-double-four = a double four
figure-four-three = a four-three
figure-double-three = a double three
figure-four = a four
figure-open-three = an open three
figure-three = a closed three
figure-double-two = two open twos
figure-open-two = an open two

reason-forbidden = this makes { $foul }, which is forbidden
reason-leaves-four = this leaves { $color }'s four at { $from }–{ $to }
reason-leaves-three = this leaves { $color }'s open three at { $from }–{ $to }
reason-allows-figure = this lets { $color } win with { $figure } at { $point }
reason-allows-trap = this lets White make a four at { $four }, and Black may not block at { $block }
reason-allows-win = this gives { $color } { $win }, starting at { $point }
reason-misses-figure = { $point } would have won with { $figure }
reason-misses-win = { $win } began at { $point }
reason-wastes-threat = this spends { $figure } too early, and { $color } gains by answering at { $point }
reason-better-builds = { $point } would have made { $figure }
reason-better-blocks = { $point } would have stopped { $color } from making { $figure } there
reason-concedes-figure = this lets { $color } make { $figure } at { $point }
reason-concedes = this gives { $color } time for { $point }
reason-better = { $point } was the stronger point
reason-both = { $first }; { $second }

note-chances = { $color }'s chances: { $after }%.
note-error = { $verdict }: { $reasons }. { $color }'s chances go from { $before }% to { $after }%. Better: { $line }.
note-side = { $color }: accuracy { $accuracy }%, { $inaccuracies ->
    [one] 1 inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] 1 blunder
   *[other] { $blunders } blunders
}.
