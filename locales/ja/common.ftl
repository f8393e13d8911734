### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = キャンセル
action-close = 閉じる
action-copy = コピー
action-copied = コピー済み
action-copy-link = リンクをコピー
action-create = 作成
action-delete = 削除
action-dismiss = 閉じる
action-done = 完了
action-remove = 削除
action-rename = 名前を変更
action-save = 保存
action-search = 検索
action-send = 送信
action-stop = 停止
copy-refused = ブラウザーがコピーを拒否しました。
loading = 読み込み中…
nothing-matches = 一致するものはありません。
new-chat = 新規チャット
needs-you-button = エージェントが対応を待っています
time-left = 残り { $time }
