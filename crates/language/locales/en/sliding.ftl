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
sliding-other-size = Other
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
## The guide, and easy shuffles

guide-name = Teach me
guide-stop = Alone
guide-home = Take { $tile } to its place. Lead the gap along the dots to get in front of it.
guide-park = { $first } and { $second } go in together, to finish the { $line ->
        [row] row
       *[column] column
    }. First park { $first } in { $second }'s place.
guide-line-up = Leave { $first } there, and bring { $second } { $line ->
        [row] under it
       *[column] to its right
    }.
guide-free = { $second } is shut in beside { $first }. Follow the dots to take both round.
guide-turn-in = Now turn them in: { $first } slides home, and { $second } follows.
guide-rotate = Almost there! Turn the last three tiles round until they fit.
guide-depth = Mixing
guide-full-shuffle = Fully mixed
guide-easy = { $size } · { $moves } moves from solved

## A photo's crop, and the puzzle on paper

crop-begin = Move or zoom the photo…
crop-title = What goes on the tiles?
crop-how = Drag the photo, and zoom with the wheel or two fingers. What is in the frame goes on the tiles.
crop-zoom = Zoom
crop-zoom-in = Zoom the photo in
crop-zoom-out = Zoom the photo out
crop-fit = Whole photo
crop-fill = Fill the board
crop-done = Cut it
cut-out-print = Print to cut out…
cut-out-tiles = Cut along the lines. Put the piece with no number aside until the end.
cut-out-tray = Lay each tile on its number, then slide them until they are in order.

## Speed solving

speed-name = Speed solving
speed-more = Speed solving, keys, seed
speed-event = Event
speed-single = One board
speed-marathon = Marathon of { $count }
speed-relay = Relay to 2×2
speed-board-of = { $event } · { $number }/{ $count }
speed-colours = Colours
speed-rows = Rows
speed-fringes = Fringes
speed-grids = Grids
speed-keys = Keys
speed-only-arrows = Only the arrows
speed-bad-keys = Type four different letters or digits: for up, left, down and right
speed-arrows-move = { $what ->
        [gap] The arrow keys now move the gap
       *[tile] The arrow keys now move the tiles
    }
speed-seed-note = A board from a typed seed sets no record.
speed-pace = Moves a second
speed-session = Session
speed-new-session = New session
speed-no-solves = Your solves are listed here. Shuffling in the middle of one, or any help, makes it a DNF.
speed-single-time = Single
speed-latest = Latest
speed-best = Best
speed-new-best = A new best: { $time }
speed-new-best-average = A new best average of { $count }! { $detail }
replay-name = Replay
replay-play = Play
replay-pause = Hold
replay-close = Back to the puzzle
replay-position = Move
replay-next-wasted = Next wasted move
replay-finding-waste = Looking for wasted moves…
replay-wasted = { $count ->
        [0] No move was wasted.
        [one] 1 move led away from the goal. { $fewest } would have been enough.
       *[other] { $count } moves led away from the goal. { $fewest } would have been enough.
    }
replay-wasted-at-least = Wasted moves: { $count } at least. On a board this large, only short detours are found.
replay-row = Row { $number }
replay-fringe = Fringe { $number }
replay-rest = The rest
speed-undone = With an undo, it is a DNF. { $detail }
