game-gomoku = Gomoku

session-theme-system = System
session-theme-light = Light
session-theme-dark = Dark
session-job-failed = Something went wrong in the background, and the game is unharmed: { $cause }
