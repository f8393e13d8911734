### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = ダッシュボードへのリンク
dashboard-note = チャットの横に、エージェントのダッシュボードを開くボタンを表示します。
dashboard-open = エージェントのダッシュボードを開く
dashboard-shown = リンクを表示
dashboard-shown-auto = 応答がある間
dashboard-shown-always = 常に表示
dashboard-shown-never = 表示しない
dashboard-address = ダッシュボードのアドレス
dashboard-address-note = ブラウザーから接続するときのアドレスです。空欄にすると、このサーバーが使うアドレスになります。

## Apps

apps-title = スマートフォンとデスクトップのアプリ
apps-note = アプリにこのページのアドレスを入力してください。iOS アプリではスキャンもできます。
apps-add = iOS アプリに追加
apps-code = このサーバーを iOS アプリに追加する QR コード
apps-scan = Hermes の iOS アプリでスキャンしてください。含まれるのはアドレスと名前だけで、ログインはされません。

## Hermes-Android's notification

tray-approval = このコマンドを許可しますか？ { $command } — { $reason }
tray-approval-long = コマンド全体はチャットを開いて確認してください: { $command }
tray-question = エージェントからの質問: { $question }
