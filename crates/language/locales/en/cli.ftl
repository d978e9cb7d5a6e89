# A command's help is the message `help-COMMAND-SUBCOMMAND`, with an attribute for each argument.
# An argument that it leaves out is looked up in the commands above it.

help = Gomoku, the sliding picture puzzle and mazes, in a window or a terminal
    .lang = The language: en or zh-CN
    .json = Print one JSON object a line
    .threads = How many threads to use (default: all cores)
    .help = Print this help
    .version = Print the version
help-gomoku = Play Gomoku, or work with games and engines

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-error = error: { $cause }
cli-warning = warning: { $cause }
cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-file-too-large = the file is larger than the limit of { $megabytes } MB
