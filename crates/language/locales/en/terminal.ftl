# The terminal's frame, and its view of Gomoku.

terminal-none = playing needs a window or a terminal, and the input or output here is not a terminal
terminal-too-small = Make the terminal at least { $width }×{ $height }. Esc quits.
terminal-window-only = This game is played in the window.
terminal-busy = One moment…
terminal-copied = Sent to the terminal's clipboard

terminal-key-space = Space
terminal-key-enter = Enter

terminal-new = New game
terminal-undo = { $game ->
   *[any] Undo
}
terminal-redo = Redo
terminal-hint = Hint
terminal-pause = Pause or go on
terminal-dismiss = Dismiss
terminal-open = Open
terminal-save = Save
terminal-save-as = Save as
terminal-copy = Copy the position
terminal-next-game = Switch game
terminal-records = Records
terminal-settings = Settings
terminal-menu = Menu
terminal-menu-title = Qiyuan { $version }
terminal-quit = Quit
terminal-back = Back
terminal-cancel = Cancel
terminal-done = Done
terminal-choose = Choose
terminal-start = Start
terminal-next-field = Next
terminal-change = Change

terminal-language = Language
terminal-theme = Theme
terminal-symbols = Symbols
terminal-ascii = Plain ASCII
terminal-sound = Sound
terminal-volume = Volume
terminal-on = On
terminal-off = Off
terminal-name = Your name
terminal-type-a-name = (type it here)

terminal-open-advice = Type a path, or choose below with the arrow keys.
terminal-save-advice = The ending picks the format: { $formats }
terminal-replace = That file exists. Press Enter again to replace it.
terminal-complete = Complete
terminal-clear = Clear
terminal-filter = Player:

terminal-next-page = Next page
terminal-delete = Delete
terminal-delete-again = Press Del again to delete this game for good.
terminal-export = Export CSV

terminal-mode = Players
terminal-level = Level
terminal-color = You play
terminal-rule = Rule
terminal-size = Board
terminal-play-on = Play on from here
terminal-play-again = Space: next game   Esc: quit
terminal-how-to-place = Move with the arrow keys and place with Space or Enter, or click a crossing.
terminal-resign = Resign
terminal-pass = pass
terminal-more-below = More below
