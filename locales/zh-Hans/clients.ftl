### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = 仪表板链接
dashboard-note = 在对话旁显示一个按钮，用于打开智能体自己的仪表板。
dashboard-open = 打开智能体的仪表板
dashboard-shown = 显示链接
dashboard-shown-auto = 有响应时
dashboard-shown-always = 始终
dashboard-shown-never = 从不
dashboard-address = 仪表板的地址
dashboard-address-note = 即浏览器访问它时使用的地址。留空则使用本服务器所用的地址。

## Apps

apps-title = 手机和桌面应用
apps-note = 在应用中输入本页面的地址。iOS 应用也可以扫码添加。
apps-add = 添加到 iOS 应用
apps-code = 用于将本服务器添加到 iOS 应用的二维码
apps-scan = 请在 Hermes iOS 应用中扫描。其中只有地址和名称，不会让任何人登录。

## Hermes-Android's notification

tray-approval = 允许运行此命令？{ $command } — { $reason }
tray-approval-long = 请打开对话查看完整命令：{ $command }
tray-question = 智能体提问：{ $question }
