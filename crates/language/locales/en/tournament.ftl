# Swap openings, clocks and other engines, in either front end.

tournament-options = Tournament options
tournament-more = Openings, clocks, engines
tournament-opening = Opening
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
tournament-prompt-choose = Which side will you play? { $color } moves next.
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

tournament-offers = Offers
tournament-strict = Fouls lose
tournament-about-strict = Forbidden points are not marked, and Black loses by playing one.
tournament-prompt-for = { $name }: { $text }
tournament-prompt-place =
    Place a { $color ->
        [black] black
       *[white] white
    } stone { $place ->
        [centre] in the centre
        [within] in the central { $side }×{ $side } square
        [outside] outside the central { $side }×{ $side } square
       *[anywhere] anywhere
    }.{ $swap ->
        [ahead] { " " }Your opponent may swap, so keep it even.
       *[none] { "" }
    }
tournament-prompt-choose-or-offer = Whoever has Black plays move 5, and the other may swap. Or stay Black, and offer { $count } fifth moves.
tournament-prompt-choose-declared =
    Which side will you play? Black must offer { $count ->
        [1] one fifth move
       *[other] { $count } fifth moves
    }.
tournament-choose-fifths = Offer { $count }
tournament-declare-status = Declare the offers
tournament-declare-first = Declare the number of fifth moves first
tournament-prompt-declare = How many fifth moves must Black offer? More are better for White, and your opponent may swap.
tournament-fewer = Fewer
tournament-more-offers = More
tournament-declare = Declare { $count }
tournament-offers-news =
    Black is to offer { $count ->
        [1] one fifth move
       *[other] { $count } fifth moves
    }
tournament-offer-status = Offer { $number } of { $total }
tournament-prompt-offer =
    Offer { $left ->
        [1] one more fifth move
       *[other] { $left } fifth moves
    }, anywhere, and no two symmetrical. White keeps one.
tournament-pick-status = Keep one offer
tournament-prompt-pick = Choose the fifth move that Black must play. Then play move 6.

tournament-change-sides = Change sides
tournament-pass = Pass
tournament-passes = { $name } passes. A second pass draws the game.
tournament-you-pass = You pass
tournament-offer-draw = Offer draw
tournament-prompt-offering-draw = Make your move. The offer of a draw goes with it.
tournament-withdraw = Do not offer
tournament-prompt-draw = { $color } offers a draw.
tournament-accept-draw = Accept
tournament-declines-draw = { $name } declines the draw
tournament-by-agreement = By agreement
tournament-by-passes = Both sides passed
