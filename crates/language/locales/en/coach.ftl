# Gomoku's review, analysis board and puzzles, in either front end.

## Buttons and menu entries

coach-analyse = Analysis board
coach-on-analysis-board = Analysis board: { $effect }
coach-review = Review
coach-puzzles = Puzzles
coach-close = Back
coach-back-to-game = Back to the game
coach-next-error = Next error
coach-show-better = Show best
coach-retry = Try again
coach-prove-fours = Win by fours
coach-prove-threats = Find a win
coach-keep-line = Keep line
coach-lines = Best lines
coach-play-on = Play on from here
coach-next-branch = Next variation
coach-promote = Make main line
coach-prune = Delete branch
coach-comment = Comment
coach-label = Label
coach-rotate = Rotate
coach-mirror = Mirror
coach-set-up = Set up
coach-brush =
    { $color ->
        [black] Black stones
       *[white] White stones
    }
coach-clear-board = Clear
coach-finish-set-up = Analyse this position
coach-save = Save
coach-tab-lines = Lines
coach-tab-tree = Moves
coach-tab-notes = Notes
coach-tab-tools = Tools

## The review

coach-chances = Black's chances
coach-graph = Graph of Black's chances
coach-reviewing = Reviewing… { $done } of { $all }
coach-accuracy = Accuracy  Black { $black }  White { $white }
coach-start = Starting position
coach-pass = pass
coach-move-number = Move { $number }
coach-move = Move { $number }, { $point }
coach-error =
    { $verdict ->
        [inaccuracy] { $number }. { $point } is an inaccuracy
        [mistake] { $number }. { $point } is a mistake
       *[blunder] { $number }. { $point } is a blunder
    }
coach-error-text = { $reasons }. { $color }'s chances go from { $before }% to { $after }%.
coach-better = { $point } was best
coach-better-text = Click or tap the board to step through: { $line }
coach-retry-title = Your move, as { $color }
coach-retry-text = Find something better than { $point }.
coach-retry-good = { $point } is a good move
coach-retry-bad = { $point } is not it
coach-retry-same = That is the move from the game.
coach-retry-short = It leaves chances of { $after }%, and the best move keeps { $best }%.

## The analysis board

coach-depth = { $what } · depth { $depth }
coach-lines-off = The best lines are off
coach-lines-over = The game is over
coach-lines-aside = No best lines while you try one
coach-lines-waiting = The best lines will follow
coach-lines-turn-on = Show
coach-lines-turn-off = Hide
coach-proving = Looking for { $win } for { $color }.
coach-proven = A proven win · { $step }/{ $steps }
coach-no-proof = No win found
coach-proof-unknown = Neither proven nor refuted in { $seconds } seconds.
coach-no-moves = Click or tap the board to add moves.
coach-label-help = A right click or a long press on a point puts the label there, or takes it off. With no text, it is the next letter.
coach-set-up-title = Set up a position
coach-set-up-text = A click or a tap puts a stone down or takes it away. A right click or a long press does so with the other colour.
coach-analysis-kept = Your analysis is kept in Records, among the unfinished games
coach-key-wheel = Wheel
coach-key-right-click = Right click
coach-step = Step through the moves

## Puzzles

coach-grade = Difficulty
coach-grade-moves = Win in { $moves }
coach-grade-own = Your missed wins
coach-next-puzzle = Next puzzle
coach-puzzle-before = Puzzle before
coach-puzzle-after = Puzzle after
coach-show-solution = Solution
coach-puzzle-heading = Puzzle { $number } · { $rule }
coach-puzzle-name =
    { $state ->
        [solved] Puzzle { $number }, solved
       *[open] Puzzle { $number }
    }
coach-puzzles-solved = { $solved } of { $all } solved
coach-puzzles-added =
    { $count ->
        [one] A win that you missed has joined your puzzles
       *[other] { $count } wins that you missed have joined your puzzles
    }
coach-puzzle-task = { $color } wins in { $moves }
coach-puzzle-text = Find { $win }. Any move that wins is right.
coach-puzzle-right = Right. Keep going
coach-puzzle-left =
    { $moves ->
        [one] Now make five.
       *[other] You can win in { $moves } more moves.
    }
coach-puzzle-wrong = Not that one
coach-puzzle-wrong-text = { $point } is answered by { $reply }, and no forced win is in sight.
coach-puzzle-solved = Solved
coach-puzzle-solved-text = Moves played: { $moves }. The shortest known win takes { $best }.
coach-chances-short = Black { $percent }%

## Searches on the analysis board

coach-deep-review = Deep review
coach-error-line = Better: { $line }. { $color }'s chances go from { $before }% to { $after }%.
coach-wins-in = W{ $moves }
coach-loses-in = L{ $moves }
coach-most-even = Most even
coach-bar = Bar moves
coach-bar-text = Click or tap the moves that the search must leave out.
coach-single-out = Single out
coach-single-out-text = Click or tap the only moves that the search may look at.
coach-clear-picks = Allow all
coach-search-options = Search…
coach-search-title = Search
coach-search-time = Time
coach-all-lines = All
coach-seconds =
    { $seconds ->
        [0] No limit
       *[other] { $seconds } s a position
    }
coach-no-engines = To analyse with another engine, add it under a game's tournament options.
coach-about-engines = Another engine gives one line. Picked moves, proofs and reviews use the built-in one.
coach-engine-failed = { $name } could not analyse: { $cause }
coach-defences = All defences
coach-defences-text = Against a win by threats for { $color }: { $holds } hold (green), { $loses } lose (red), { $unknown } not yet known (?). Click or tap one to see the answer.
coach-try-a-defence = On the defender's turn, click or tap any point to see how it loses.
coach-proof-cut = Keep line saves only the earlier defences, since there are too many.
