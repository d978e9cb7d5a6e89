terminal-none = 游戏需要窗口或终端，而这里的输入或输出不是终端
terminal-too-small = 请把终端调到至少 { $width }×{ $height }。按 Esc 退出。
terminal-window-only = 这个游戏请在窗口中玩。
terminal-busy = 请稍候…
terminal-copied = 已发送到终端的剪贴板

terminal-key-space = 空格
terminal-key-enter = 回车

terminal-new = 新局
terminal-undo = { $game ->
    [gomoku] 悔棋
   *[any] 撤销
}
terminal-redo = 重做
terminal-hint = 提示
terminal-pause = 暂停或继续
terminal-dismiss = 知道了
terminal-open = 打开
terminal-save = 保存
terminal-save-as = 另存为
terminal-copy = 复制局面
terminal-next-game = 切换游戏
terminal-records = 战绩
terminal-settings = 设置
terminal-menu = 菜单
terminal-menu-title = 棋苑 { $version }
terminal-quit = 退出
terminal-back = 返回
terminal-cancel = 取消
terminal-done = 完成
terminal-choose = 选择
terminal-start = 开始
terminal-next-field = 下一项
terminal-change = 更改

terminal-language = 语言
terminal-theme = 主题
terminal-symbols = 符号
terminal-ascii = 纯 ASCII
terminal-sound = 声音
terminal-volume = 音量
terminal-on = 开
terminal-off = 关
terminal-name = 你的名字
terminal-type-a-name = （在此输入）

terminal-open-advice = 输入路径，或用方向键在下面选择。
terminal-save-advice = 扩展名决定格式：{ $formats }
terminal-replace = 文件已存在。再按一次回车将覆盖它。
terminal-complete = 补全
terminal-clear = 清空
terminal-filter = 棋手：

terminal-next-page = 下一页
terminal-delete = 删除
terminal-delete-again = 再按一次 Del 将永久删除这一局。
terminal-export = 导出 CSV

terminal-mode = 模式
terminal-level = 等级
terminal-color = 你执
terminal-rule = 规则
terminal-size = 棋盘
terminal-play-on = 从这里继续下
terminal-play-again = 空格：再来一局  Esc：退出
terminal-how-to-place = 用方向键移动，按空格或回车落子，也可以用鼠标点击交叉点。
terminal-resign = 认输
terminal-pass = 停着
terminal-more-below = 下面还有
