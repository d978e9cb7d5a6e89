# Actions, options and settings, which both front ends show.

ui-dismiss = Dismiss
ui-menu-game = Game
ui-menu-edit = Edit
ui-menu-view = View
ui-menu-help = Help
ui-new-game =
    { $game ->
        [tiles] Shuffle
        [maze] New maze
       *[other] New game
    }
ui-take-back = Undo
ui-undo = Undo
ui-redo = Redo
ui-hint = Hint
ui-pause = Pause
ui-resume = Resume
ui-resign = Resign
ui-quit = Quit
ui-records = Records
ui-settings = Settings
ui-sound = Sound
ui-keys = Keys
ui-key-arrows = Arrow keys
ui-key-confirm = Space / Enter
ui-settings-appearance = Appearance
ui-language = Language
ui-language-system = System
ui-theme = Theme
ui-motion = Motion
ui-sound-on = Play sounds
ui-volume = Volume
ui-your-name = Your name
ui-your-name-use = For records and saved games
ui-recent = Recent files
ui-recent-clear = Clear the list
ui-open = Open…
ui-save = Save
ui-save-as = Save as…
ui-export-records = Export records…
ui-copy = Copy position
ui-files-games = Games and pictures
ui-files-all = All files
ui-collection = Collection
ui-path-kinds = The ending chooses the format: { $kinds }
ui-path-open = Open
ui-move-cursor = Move the cursor
ui-place = Place a stone
ui-move-numbers = Move numbers
ui-options = Game options
ui-options-next = For the next game
ui-options-done = Done
ui-play-on = Play on from here
ui-mode = Players
ui-level = Level
ui-color = You play
ui-rule = Rule
ui-size = Size
ui-rule-freestyle = Five or more in a row wins.
ui-rule-standard = Exactly five in a row wins; six or more do not.
ui-rule-renju = Black may not make a double three, a double four or an overline. Such points are crossed out.
ui-rule-caro = Exactly five in a row wins, unless both ends are blocked.
ui-key-space = Space
ui-key-enter = Enter
ui-new = New game
ui-next-game = Switch game
ui-menu = Menu
ui-start = Start
ui-ascii = Plain ASCII
ui-share = Share a link
ui-link-copied = The link is on the clipboard
ui-back-up = Back up…
ui-restore = Restore a backup…
