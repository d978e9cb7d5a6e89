help-tiles = Play the sliding picture puzzle, or shuffle and solve boards
    .size = Columns and rows, each 2 to 20
    .image = Your own picture: a JPEG, PNG, WebP, GIF or BMP file
    .seed = The same number always gives the same shuffle
help-tiles-shuffle = Print solvable boards, one a line
    .count = How many boards; the seed goes up by one for each
    .moves = Boards whose shortest solution has this many moves; above 4×4, at most this many
help-tiles-solve = Solve boards: optimally up to 4×4, and in one second above that
    .board = A board such as "1 2 3/4 0 6/7 5 8", files of boards, or - for standard input
    .optimal = Find a shortest solution, however long it takes
    .time = Find the shortest solution that this many milliseconds allow, for each board
    .goal = The solved board: one such as "1 2 3/8 0 4/7 6 5", or its name
    .method = Solve row by row, as a person is taught, and show each step
help-tiles-tables = Build or remove the optimal solver's cached tables
    .large = Build the large 4×4 tables (196 MB), which make hard boards much quicker
    .remove = Remove all the cached tables

tiles-size-range = a board is { $least } to { $most } a side, not { $size }
tiles-size-unreadable = "{ $text }" is not a size such as 4x4
tiles-empty = there is no board in it
tiles-not-a-number = "{ $word }" in row { $row } is not a tile's number (the gap is 0)
tiles-ragged = row { $row } has { $found ->
        [one] 1 tile
       *[other] { $found } tiles
    }, but the others have { $expected }
tiles-not-square = { $count } numbers do not make a square board; put / between the rows
tiles-too-many = there are more numbers than fit the largest board, { $most }×{ $most }
tiles-one-short = { $missing ->
        [0] the gap, 0, is missing
       *[other] tile { $missing } is missing
    }
tiles-count = the board has { $expected } squares, not { $found }
tiles-too-high = tile { $tile } is beyond the last tile, { $last }, and { tiles-one-short }
tiles-repeated = { $tile ->
        [0] the gap, 0, is there twice
       *[other] tile { $tile } is there twice
    }, and { tiles-one-short }
tiles-size-line = the size line says { $stated }, but the board under it is { $found }
tiles-unclear-columns = the numbers make a board without the first and also without the last; leave out the one that is no tile
tiles-read-as = there are more numbers than the board has, and it was read as { $board }
tiles-several = there is more than one board here
tiles-own-goal = a goal starts here; keep only the boards to solve, and give the goal to `qiyuan tiles solve` with --goal
tiles-goal-unknown = use blank-last, blank-first, snail, or a board such as "1 2 3/8 0 4/7 6 5"
tiles-goal-size = the board is { $board }, but the goal is { $goal }
tiles-other-size = the board and the goal are of different sizes
tiles-other-goal = this board cannot reach the chosen goal, but can be solved with { $goals }
tiles-move-letter = "{ $found }" at character { $place } is not one of the moves U, D, L and R
tiles-move-count = the count after the move at character { $place } is not 1 to 19
tiles-at-line = line { $line }: { $cause }
tiles-unsolvable = this board cannot be solved; swapping any two tiles would fix it
tiles-cancelled = the search was stopped

tiles-already-solved = already solved
tiles-moves = { $length ->
        [one] 1 move
       *[other] { $length } moves
    }
tiles-solution-optimal = { tiles-moves }, the fewest possible: { $moves }
tiles-solution-found = { tiles-moves }, the fewest found: { $moves }
tiles-very-long = an optimal solution of a { $width }×{ $height } board may take very long; Ctrl+C stops the search, and --time gives a short solution soon
tiles-bound = at least { $moves } moves…
tiles-building = building tables
tiles-damaged = the cached tables are damaged or out of date, and are being built again
tiles-not-cached = the tables cannot be kept here for next time: { $cause }
tiles-no-cache = there is no home folder to keep tables in; set QIYUAN_HOME to a folder
tiles-tables-ready = The tables ({ $megabytes } MB) are ready in { $folder }
tiles-tables-removed = Removed { $megabytes } MB of tables from { $folder }
tiles-solution-human = { tiles-moves }, row by row:
tiles-too-deep = no board of that size needs more than { $most } moves
