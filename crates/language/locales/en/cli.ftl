# A command's help is the message `help-COMMAND-SUBCOMMAND`, with an attribute for each argument.
# An argument that it leaves out is looked up in the commands above it.

help = Gomoku, the sliding picture puzzle and mazes, in a window or a terminal
    .lang = The language: en or zh-CN
    .json = Print one JSON object a line
    .threads = How many threads to use (default: all cores)
    .help = Print this help
    .version = Print the version
help-gomoku = Play Gomoku, or work with games and engines
    .source = A file, - for standard input, or a move string such as h8i9i7
    .rule = The rule (default: what the file says, else freestyle)
    .size = The side of the board, 5 to 26 (default: what the file says, else 15)
    .game = Which game of a collection, from 1

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-error = error: { $cause }
cli-warning = warning: { $cause }
cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-file-too-large = the file is larger than the limit of { $megabytes } MB
