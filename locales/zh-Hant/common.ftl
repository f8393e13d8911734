### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = 取消
action-close = 關閉
action-copy = 複製
action-copied = 已複製
action-copy-link = 複製連結
action-create = 建立
action-delete = 刪除
action-dismiss = 關閉
action-done = 完成
action-remove = 移除
action-rename = 重新命名
action-save = 儲存
action-search = 搜尋
action-send = 傳送
action-stop = 停止
copy-refused = 瀏覽器拒絕了複製操作。
loading = 載入中…
nothing-matches = 沒有相符的項目。
new-chat = 新對話
needs-you-button = 代理程式在等你處理
time-left = 剩餘 { $time }
