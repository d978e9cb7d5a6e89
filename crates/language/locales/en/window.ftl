# The window.

window-name = Qiyuan
window-cannot-open = no window can open here ({ $cause })
window-no-chinese-font = Chinese needs a font that this system lacks. Install Noto Sans CJK SC (fonts-noto-cjk on Debian and Ubuntu), then start Qiyuan again.
window-close = Close
window-less = { $name }: less
window-more = { $name }: more

## Menus

window-dark = Dark theme
window-zoom-in = Zoom in
window-zoom-out = Zoom out
window-zoom-reset = Actual size
window-full-screen = Full screen

## Help

window-keys-board = On the board
window-keys-escape = Close a banner, back to the board
window-keys-tab = Walk the controls, the menus
window-about = About Qiyuan
window-about-version = Version { $version }
window-about-text = Gomoku, the sliding picture puzzle and mazes. Qiyuan works offline, and your games stay on this device.
window-about-licence = Free software, under the MIT or Apache-2.0 licence

## Settings

## Records

window-export = Export CSV…
window-finished = Finished ({ $count })
window-unfinished = Unfinished ({ $count })
window-no-finished = Finish a game, and it will be here.
window-no-unfinished = A game that you leave for another waits here.
window-delete = Delete
window-delete-title = Delete this game?
window-delete-warning = It leaves the records for good. Files that you saved are not touched.
window-delete-confirm = Delete the game

## Files

window-open-path = Open by path…
window-paste = Paste position
window-copied = The position is on the clipboard
window-drop = Drop to open
window-filter = Find a player
window-filter-none = No game has such a player
window-dialog-open = Choose in the file dialog.
window-dialog-type = Type a path instead
window-path = Path
window-path-help = Type or paste the path. You can also drop a file on the window.
window-path-exists = A file of this name exists. Replace it?
window-path-replace = Replace

## Gomoku

window-board = Board
window-board-state = { $point }: { $stone }. Last move { $last }. { $status }
window-board-empty = empty
window-options-link = Options
window-not-a-number = { $name } must be a whole number
window-tap-again = { $point }: tap again to place
window-cards = Options
window-more-cards = More

## In a browser

web-format = Format
web-file-name = Name
web-download = Download
web-updated = A new version of Qiyuan is ready. Reload the page to use it; your games stay
web-copy-link = Copy this link:
web-paste-here = Paste a link or a position here:
