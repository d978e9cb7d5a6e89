# Swap openings, clocks and other engines, in either front end.

tournament-options = Tournament options
tournament-more = Swap2, clocks, engines
tournament-opening = Opening
tournament-opening-free = No swap
tournament-opening-swap = Swap after move 1
tournament-opening-swap2 = Swap2
tournament-about-swap = One player places the first stone, and the other picks a colour.
tournament-about-swap2 = One player places three stones. The other picks a colour, or adds two and hands the choice back.
tournament-side-first = First
tournament-side-second = Second
tournament-first-player = First player
tournament-second-player = Second player
tournament-the-computer = The computer

tournament-place =
    { $color ->
        [black] Black
       *[white] White
    } stone, { $number } of { $total }
tournament-prompt-one = Place Black's first stone. Your opponent picks a colour next, so keep it even.
tournament-prompt-three = Place three stones: black, white, black. Your opponent chooses next, so keep it even.
tournament-prompt-two = Add a white stone and a black one. Your opponent picks a colour next.
tournament-pick-a-color = Pick a colour
tournament-prompt-choose = Which side will you play? White moves next.
tournament-choose-first = Pick a colour first
tournament-choose-black = Take Black
tournament-choose-white = Take White
tournament-choose-add = Add two stones
tournament-took =
    { $name } takes { $color ->
        [black] Black
       *[white] White
    }
tournament-took-from-you =
    { $name } takes { $color ->
        [black] Black, so you play White
       *[white] White, so you play Black
    }
tournament-you-play =
    You play { $color ->
        [black] Black
       *[white] White
    }
tournament-adds = { $name } adds two stones
tournament-you-add = You add two stones

tournament-clock = Clock
tournament-increment = Bonus
tournament-minutes =
    { $minutes ->
        [0] No limit
        [1] 1 minute each
       *[other] { $minutes } minutes each
    }
tournament-seconds-added =
    { $seconds ->
        [0] No increment
       *[other] +{ $seconds } s a move
    }
tournament-prompt-paused = The clocks are stopped. Press P, or click or tap the board, to go on.
tournament-by-time = { $color } ran out of time
tournament-on-time = On time

tournament-engine = Engine
tournament-engine-time = Time
tournament-built-in = Built in
tournament-seconds-a-move = Up to { $seconds } s a move
tournament-add-engine = Add an engine…
tournament-add-engine-title = Add an engine
tournament-add-engine-advice = The program of a Piskvork (Gomocup) engine, such as pbrain-rapfi
tournament-remove-engine = Remove
tournament-engine-trying = Trying the engine…
tournament-engine-added = { $name } is added, and is your opponent
tournament-engine-added-next = { $name } is added, and is your opponent in the next game
tournament-engine-removed = { $name } is removed from the list. Its files are untouched.
tournament-engine-not-added = { $path } was not added: { $cause }
tournament-engine-silent = it does not answer as a Piskvork engine does
tournament-engine-bad-path = the settings cannot hold a path that is not Unicode
tournament-engine-unknown = it is not among the engines that you have added
tournament-engine-failed = { $name } could not move: { $cause }
tournament-prompt-engine = The game is waiting for { $name }.
tournament-ask-again = Ask it again
tournament-take-over = Use built-in engine
tournament-practice = Practice against { $name }
tournament-bad-clock = expected minutes and seconds of increment, such as 5+3
