help-gomoku-analyze = Search a game's last position for the best moves
    .time = Milliseconds to think (default: 1000)
    .nodes = Nodes to search, in place of a time. With --threads 1 the answer is always the same
    .lines = How many of the best moves to show (default: 1)
    .only = Look only at these moves, such as h8,i9
    .exclude = Leave these moves out
    .balance = Find the most even moves, in place of the best
    .engine = Ask this Piskvork engine, and read its line and value from its messages
help-gomoku-bench = Measure the engine's speed on fixed positions. The node count identifies the search
    .depth = How deep to search each position
    .peer = Also time this Piskvork engine, which must obey INFO max_node
help-gomoku-match = Play two engines against each other
    .first = A Piskvork engine's program, or qiyuan for the built-in one. Its own settings may follow, after commas: name=TEXT, time=MS, clock=MS, nodes=N, threads=N, memory=MB, arg=TEXT, and for qiyuan level=1..8
    .second = Its opponent, written the same way
    .rule = The rule (default: freestyle)
    .size = The side of the board, 5 to 26 (default: 15)
    .openings = A file with an opening a line, as a move string or Gomocup's offsets, each played with both colours (default: random level openings)
    .games = How many games (default: two for each opening in the file, else 100)
    .time = Milliseconds for each move (default, with no other limit: 100)
    .clock = Milliseconds for all of an engine's moves in a game
    .nodes = Nodes for each move
    .margin = Milliseconds that an engine may overrun its time (default: 100)
    .patience = Milliseconds to wait for the move of an engine that has no time limit (default: 60000)
    .draw-after = Call a game drawn at this many moves
    .sprt = Stop once the first engine's lead is shown to be ELO0 or ELO1
    .sgf = Add each game to this file as it ends
    .seed = Chooses the random openings, and the levels' random choices
    .threads = How many cores to fill with games in parallel (default: all)

analyze-effort = Depth { $depth }, { $nodes } nodes, { $ms } ms
analyze-wins = { $plies ->
    [one] makes five
   *[other] wins in { $plies } plies
}
analyze-loses = loses in { $plies } plies
analyze-no-move = Every empty point is forbidden, so Black can only pass.

bench-result = { $engine }: { $nodes } nodes in { $ms } ms, { $speed } nodes a second

match-bad-setting = "{ $setting }" is not a setting of this engine: use name=TEXT, time=MS, clock=MS, nodes=N, threads=N or memory=MB, and arg=TEXT for a program or level=1..8 for qiyuan
match-level-and-limit = a level has its own limits, so it cannot be given time, clock or nodes
match-openings-line = line { $line }: { $cause }
match-opening-unplayable = an opening may not hold a pass or end the game
match-opening-odd = Gomocup's offsets come in pairs of x,y, but the line has { $count ->
    [one] one number
   *[other] { $count } numbers
}
match-opening-off-board = { $offset }, read as Gomocup's offset from the centre, is off the { $size }×{ $size } board; for a larger board, give --size
match-no-openings = the file holds no openings
match-openings-repeat = the openings repeat after { $games } games; where the games do too, the interval and the SPRT overstate the evidence
match-not-sgf = this is not an SGF file, so no games are added to it
match-sgf-encoding = this file is in { $encoding }, and games are added in UTF-8; name another file
match-forfeit = { $engine } loses game { $game }: { $cause }
match-score = { $first } against { $second }: { $score }
match-elo = Elo { $elo } (95% interval: { $low } to { $high })
match-sprt = SPRT: log-likelihood ratio { $ratio } of ±{ $bound }, { $verdict }
match-sprt-accepted = accepted Elo { $elo }
match-sprt-open = undecided
match-conduct = { $engine }: { $mean } ms a move, { $longest } ms at most, games forfeited: { $forfeits }

fault-not-started = it could not be started: { $cause }
fault-crashed = it crashed
fault-late = it gave no answer within { $ms } ms
fault-refused = it reported an error: { $text }
fault-nonsense = it answered "{ $text }", which is not a move
fault-off-board = it played { $text }, which is off the board
fault-illegal = it played an illegal move: { $cause }
fault-passed = it passed
