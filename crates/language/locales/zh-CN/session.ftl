game-gomoku = 五子棋

session-theme-system = 跟随系统
session-theme-light = 浅色
session-theme-dark = 深色
session-job-failed = 后台任务出错，当前对局不受影响：{ $cause }
