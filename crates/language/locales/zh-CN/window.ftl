window-name = 棋苑
window-cannot-open = 无法打开窗口（{ $cause }）
window-no-chinese-font = 系统缺少中文字体。请安装 Noto Sans CJK SC（Debian 和 Ubuntu 上为 fonts-noto-cjk），然后重新启动棋苑。
window-close = 关闭
window-less = 减小{ $name }
window-more = 增大{ $name }

## Menus

window-dark = 深色主题
window-zoom-in = 放大
window-zoom-out = 缩小
window-zoom-reset = 实际大小
window-full-screen = 全屏

## Help

window-keys-board = 游戏操作
window-keys-escape = 关闭提示，回到游戏
window-keys-tab = 切换控件，进入菜单
window-about = 关于棋苑
window-about-version = 版本 { $version }
window-about-text = 五子棋、拼图与迷宫。无需联网，对局只保存在本机。
window-about-licence = 自由软件，采用 MIT 或 Apache-2.0 许可证

## Settings

## Records

window-export = 导出 CSV…
window-finished = 已完成（{ $count }）
window-unfinished = 未完成（{ $count }）
window-no-finished = 完成一局之后，就会记录在这里。
window-no-unfinished = 中途另开新局时，原来的一局会留在这里。
window-delete = 删除
window-delete-title = 删除这一局？
window-delete-warning = 删除后无法恢复，已保存的文件不受影响。
window-delete-confirm = 删除这一局

## Files

window-open-path = 按路径打开…
window-paste = 粘贴局面
window-copied = 局面已复制到剪贴板
window-drop = 松开即可打开
window-filter = 查找棋手
window-filter-none = 没有这位棋手的对局
window-dialog-open = 请在文件对话框中选择。
window-dialog-type = 改为输入路径
window-path = 路径
window-path-help = 输入或粘贴路径，也可以把文件拖到窗口里。
window-path-exists = 已有同名文件，要替换吗？
window-path-replace = 替换

## Gomoku

window-board = 棋盘
window-board-state = { $point }：{ $stone }。上一手 { $last }。{ $status }
window-board-empty = 空
window-options-link = 对局设置
window-not-a-number = { $name }必须是整数
window-tap-again = { $point }：再点一次落子
window-cards = 选项
window-more-cards = 更多

## 网页版

web-format = 格式
web-file-name = 文件名
web-download = 下载
web-updated = 棋苑有新版本了，刷新页面即可使用，对局不会丢失
web-copy-link = 请复制这个链接：
web-paste-here = 请在这里粘贴链接或局面：
