game-gomoku = Gomoku

session-theme-system = System
session-theme-light = Light
session-theme-dark = Dark
session-job-failed = Something went wrong in the background, and the game is unharmed: { $cause }

how-to-play = How to play
how-to-play-text = { $game ->
   *[gomoku]
        Black and White take turns to put a stone on a crossing. Five in a row wins: across, down or on a diagonal.
        Three in a row with both ends free must be blocked at once. Make two such threats with one stone, and your opponent can stop only one.
        Under Renju, Black may not make two threes, two fours or a row of six with one stone. Those points are marked.
        After a game, Review shows where it turned.
    [tiles]
        Slide the tiles into the gap until the picture is whole, or the numbers run in order with the gap at the bottom right.
        Click or tap a tile in the gap's row or column, swipe, or use the arrow keys.
        Finish the top row, then the next. Do the last two rows a column at a time, from the left.
        Hint shows the next move, and every shuffle can be solved.
    [maze]
        Trace the way from the start to the exit with a finger or the mouse, or walk with the arrow keys or W, A, S and D. Hold a key to run, and pinch to zoom.
        At the exit, your steps are compared with the shortest way.
        Hint lights the next few steps. The course goes from easy to hard, and its later mazes have doors that need a key.
}
