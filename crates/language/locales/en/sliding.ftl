# Playing the sliding puzzle, in either front end.

game-tiles = Tiles
sliding-moves = Moves
sliding-time = Time
sliding-left = Left at best
sliding-seeded = { $size } · seed { $seed }
sliding-given = { $size } · your own board
sliding-paused = Paused
sliding-go-on = Click, tap or press P to go on
sliding-thinking = Thinking…
sliding-building = Preparing the solver… { $percent }%
sliding-showing = Playing the moves…
sliding-hint = Hint: slide { $tile } { $way ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }
sliding-solved = Solved
sliding-solved-in = Solved in { $time }
sliding-solved-with-help = Solved, with help
sliding-perfect = { tiles-moves }: the fewest possible!
sliding-fewest-possible = { tiles-moves }; the fewest possible is { $fewest }
sliding-fewest-found = { tiles-moves }; the fewest found is { $fewest }

sliding-face = { $face ->
        [lanterns] Lantern night
        [pond] Koi pond
        [balloons] Balloons
        [reef] Coral reef
        [space] Space
        [numbers] Numbers
       *[photo] Your picture
    }
sliding-size = Size
sliding-more = More
sliding-columns = Columns
sliding-rows = Rows
sliding-seed = Seed
sliding-options = Options
sliding-picture = Picture
sliding-pictures = Pictures
sliding-choose-picture = Picture…
sliding-next-picture = Next picture
sliding-own-picture = Your own picture…
sliding-drop-picture = You can also drop a photo on the window.
sliding-solve = Solve
sliding-stop = Stop
sliding-restart = Restart
sliding-shuffle-size = Shuffle { $size }
sliding-copy-scramble = Copy the scramble
sliding-copy-moves = Copy the moves
sliding-numbers = Numbers on the picture
sliding-show-left = Moves left at best
sliding-reverse = Reverse the arrow keys
sliding-hover = Slide by hovering
sliding-board = Sliding puzzle
sliding-key-click = Click or drag
sliding-key-click-effect = Slide a tile, a row or a column to the gap
sliding-key-arrows-effect = Slide a tile into the gap
sliding-key-confirm-effect = Follow the hint; shuffle once solved
sliding-hover-how = Point at the gap, then lead it.
sliding-how-to-slide = Slide the tiles with the arrow keys, or click them.
sliding-any-seed = Any; type to choose

sliding-blocked = move { $number }, { $letter }, has no tile to slide
sliding-given-solved = this board is already solved
sliding-first-of = This is the first of { $count } boards
sliding-not-a-picture = it is not a JPEG, PNG, WebP, GIF or BMP picture
sliding-unsupported-picture = { $format } pictures cannot be read; save it as JPEG or PNG first
sliding-picture-too-large = the picture is { $size }, which is over the limit of { $most } million pixels
sliding-damaged-picture = the picture is damaged or cut short ({ $cause })
