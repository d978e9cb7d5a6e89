# A command's help is the message `help-COMMAND-SUBCOMMAND`, with an attribute for each argument.
# An argument that it leaves out is looked up in the commands above it.

help = Gomoku, the sliding picture puzzle and mazes, in a window or a terminal
    .lang = The language: en or zh-CN
    .encoding = The encoding of the text that is read, such as gb18030 (default: what the file says, else a guess)
    .json = Print one JSON object a line
    .threads = How many threads to use (default: all cores)
    .file = A game, level or picture to open, or a move string such as h8i9i7 (default: the last game)
    .tui = Play in the terminal, even where a window can open
    .help = Print this help
    .version = Print the version
help-gomoku = Play Gomoku, or work with games and engines
    .two-player = Start a game for two people
    .level = Start a game against the computer at this level
    .play = Your colour against the computer; with none, it plays itself
    .new-rule = The new game's rule (default: the last one chosen)
    .new-opening = The new game's opening rule: free, swap (after move 1), swap2, swap3, pro or long-pro, or for Renju taraguchi-N, soosyrv-N, yamaguchi, rif or tarannikov
    .new-clock = Each player's minutes and the seconds gained a move, such as 5+3; 0 for no clock
    .new-size = The side of the new game's board, 5 to 26 (default: the last one chosen)
    .source = A file, - for standard input, or a move string such as h8i9i7
    .rule = The rule (default: what the file says, else freestyle)
    .size = The side of the board, 5 to 26 (default: what the file says, else 15)
    .game = Which game of a collection, from 1
help-records = Show the history, the score and the personal bests
    .csv = Write the finished games as CSV, to this file or to standard output
help-completions = Print the script that completes this command in a shell
    .shell = The shell
help-manual = Print the man page

manual-name = NAME
manual-synopsis = SYNOPSIS
manual-engine = The Gomoku engine, for managers such as Piskvork and Yixin-Board. It speaks their protocol on standard input and output.
manual-environment = ENVIRONMENT
manual-home = One folder for the settings, the saved games and the caches, in place of the usual ones.

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-values = : { $values }
cli-default = { " " }(default: { $value })
cli-misplaced = { $argument } cannot stand before “{ $command }”
cli-error = error: { $cause }
cli-warning = warning: { $cause }
cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-file-too-large = the file is larger than the limit of { $megabytes } MB

usage-missing = { $argument } is needed
usage-unknown = “{ $argument }” is not expected here
usage-no-value = { $argument } needs a value
usage-bad-value = “{ $value }” will not do for { $argument }: { $why }
usage-twice = { $argument } is given more than once
usage-conflict = { $argument } cannot go with { $other }
usage-one-of = use one of { $values }
usage-at-least = it must be { $least } or more
usage-range = it must be from { $least } to { $most }
usage-too-large = the number is too large
usage-whole-number = use a whole number that is not negative
usage-such-as = write it like { $example }
usage-no-command = “{ $word }” is not a command here
usage-no-command-or-file = there is no such file or command as “{ $word }”
usage-commands = The commands here are { $commands }.
usage-either = { $first } or { $second }
usage-guess = Did you mean { $guess }?
usage-see-help = Add --help to see what the command takes.
