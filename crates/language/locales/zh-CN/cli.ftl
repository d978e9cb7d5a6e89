help = 五子棋、滑块拼图和迷宫，可在窗口或终端中游玩
    .lang = 语言：en 或 zh-CN
    .json = 每行输出一个 JSON 对象
    .threads = 使用的线程数（默认：全部核心）
    .help = 显示本帮助
    .version = 显示版本
help-gomoku = 下五子棋，或处理棋谱与引擎

cli-usage = 用法：
cli-commands = 命令
cli-arguments = 参数
cli-options = 选项
cli-error = 错误：{ $cause }
cli-warning = 警告：{ $cause }
cli-in-file = { $file }：{ $cause }
cli-standard-input = 标准输入
cli-file-too-large = 文件超过了 { $megabytes } MB 的上限
