help-gomoku-show = Print a game's board, moves and result
    .list = List the games of a collection
    .player = List only the games of this player
help-gomoku-convert = Write a game in another format, or as a numbered diagram
    .out = The file to write: .sgf, .moves, .txt, .csv, .psq, .sav, .pos, .lib, .svg, .png, .pdf, or .gif for the game move by move
    .at = Draw the position after this move; a GIF ends there
    .out-encoding = The encoding of a .lib's comments, such as big5 (default: utf-8, or gb18030 in Chinese)

source-neither = there is no such file, and this is not a move string such as h8i9i7

show-first-of = This is the first of { $games } games. List them with --list, and choose one with --game.
show-variations = { $moves ->
    [one] 1 more move in variations
   *[other] { $moves } more moves in variations
}
show-forbidden = Forbidden for Black (!): { $points }
show-to-move = { $color } to move
show-five = { $color } wins, from { $from } to { $to }
show-lost-by-forbidden = White wins: Black's { $point } makes { $reason }
show-full-board = Draw: the board is full

convert-extension = the name must end in .sgf, .moves, .txt, .csv, .psq, .sav, .pos, .lib, .svg, .png, .pdf or .gif
convert-over-collection = this would replace the { $games } games in the file with one; give another name
convert-no-font = no installed font has some of the characters, so they show as ?; install Noto Sans CJK SC
convert-passes = Passed on move { $numbers }
convert-first-of = only the first of { $games } games is written; choose another with --game
convert-encoding-needs-lib = --out-encoding is for .lib files; the other formats are written in UTF-8
convert-replaced = Game { $number } of { $games } is replaced. The others are as they were.

info-variant = { $rule }, { $size }×{ $size }
info-players = { $black } (Black) against { $white } (White)
info-draw = Draw
info-won = { $color } won
info-won-by-resignation = { $color } won by resignation
info-won-on-time = { $color } won on time
info-won-by-forfeit = { $color } won by forfeit
info-length = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
info-separator = { ", " }

place-game = game { $number }
place-line = line { $number }
place-column = column { $number }
place-byte = byte { $number }
place-move = move { $number }
place-separator = { ", " }
place-then = { $place }: { $text }

read-empty = the file is empty
read-picture = this is a picture, not a game
read-document = this is a PDF, an archive or an office document, not a game
read-unrecognised = this is no known kind of Gomoku file
read-no-games = the file holds no games
read-no-such-game = there is no game { $number }: games count from 1, and there { $count ->
    [one] is only 1
   *[other] are { $count }
}
read-other-game = this is a record of another game, GM[{ $number }]
read-newer-version = version { $version } of the format is newer than this program
read-truncated = the file ends in the middle of the game
read-not-square = the board is { $width }×{ $height }, not square
read-not-a-size = "{ $text }" is not a board size
read-not-a-move = "{ $text }" is not a move
read-bad-line = "{ $text }" is not of the form { $layout }
read-out-of-turn = it is not { $color }'s turn
read-late-setup = stones are added or removed in the middle of the game
read-move-count = the file announces { $stated } moves, but holds { $found }
read-unexpected = "{ $text }" does not belong here
read-damaged-gzip = the file is packed with gzip, and is damaged or cut short
read-other-game-type = this is a record of another game, GameType { $number }
read-link-without-moves = the link holds no moves; download the game's record and open that
read-not-replaceable = a game cannot be replaced in this file; save it under another name
read-limit-games = a file may hold at most { $most } games, and as many players and tournaments; split it
read-limit-game-size = one game may take at most { $most } MB
read-limit-encoded-size = text that is not UTF-8 may take at most { $most } MB; convert it, or split it
read-limit-moves = a game may hold at most { $most } moves in all its variations
read-limit-depth = a line of play may be at most { $most } moves long
read-limit-notes = a game may hold at most { $most } comments, labels and other properties

rule-change-over-at-start = under that rule the placed stones already end the game, but moves follow
rule-change-forbidden = under that rule move { $number }, { $point }, is forbidden as it makes { $reason }, but moves follow it
rule-change-ends-early = under that rule move { $number }, { $point }, ends the game, but moves follow it

concern-variation = a variation is left out: { $cause }
concern-label = a label is left out: { $cause }
concern-cut-short = the end of the file is missing, and perhaps variations with it
concern-trailing-data = what follows the end of the game is left out
concern-title = "{ $text }" is taken for a title, not for moves
concern-pass-added = { $color } moves out of turn, so the other side is taken to pass
concern-unknown-rule = the rule "{ $name }" is unknown, so freestyle applies
concern-encoding = the text is read as { $chosen }, but might be { $other }
concern-damaged-text = some of the text is not valid { $encoding }
concern-rule-does-not-fit = the file names no rule, and the game is not legal under { $rule }, so freestyle applies
concern-more-white-stones = X is taken for Black and O for White, though White then has more stones
concern-moves-beside-diagram = the diagram is read, and the moves beside it are left out
concern-more = { $count ->
    [one] 1 more warning is not shown
   *[other] { $count } more warnings are not shown
}

write-read-only = .{ $extension } files can be read, but not written
write-size = this format holds only 15×15, not { $size }×{ $size }
write-setup = this format cannot hold the game's starting position; .sgf can
write-no-moves = the game has no moves, so the file would be empty
write-encoding = this format cannot hold text in { $encoding }

loss-rule = this format cannot hold the rule; read it back with --rule { $rule }
loss-size = this format cannot hold the board's size; read it back with --size { $size }
loss-setup = this format cannot hold placed stones, so they are written as moves
loss-moves-from = this format cannot hold move { $number }, so the game stops before it
loss-variations = this format cannot hold variations
loss-comments = this format cannot hold comments
loss-labels = this format cannot hold labels
loss-players = this format cannot hold the players' names
loss-result = this format cannot hold the result
loss-details = this format cannot hold the date, the event or other SGF properties
loss-characters = { $encoding } lacks { $count } of the characters, such as "{ $example }", so they are written as ?
loss-encoding = this format cannot state its encoding; read it back with --encoding { $encoding }
read-broken-link = the link is cut short or damaged, at “{ $part }”; ask for it again
