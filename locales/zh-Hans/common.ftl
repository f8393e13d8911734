### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = 取消
action-close = 关闭
action-copy = 复制
action-copied = 已复制
action-copy-link = 复制链接
action-create = 创建
action-delete = 删除
action-dismiss = 关闭
action-done = 完成
action-remove = 移除
action-rename = 重命名
action-save = 保存
action-search = 搜索
action-send = 发送
action-stop = 停止
copy-refused = 浏览器拒绝了复制操作。
loading = 加载中…
nothing-matches = 没有匹配项。
new-chat = 新对话
needs-you-button = 智能体在等你处理
time-left = 剩余 { $time }
