### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = ログイン
signin-title = ログイン
signin-prompt = 続けるにはログインしてください。
signin-prompt-password = 続けるにはパスワードを入力してください。
signin-unlisted = Tailscale では { $user } として認識されていますが、このユーザーは `HERMES_WEBUI_TAILSCALE_USERS` に登録されていません。
signin-unnamed = このサーバーには Tailscale またはプロキシ経由でログインしますが、信頼済みの経路からユーザー名が届きませんでした。いつものアドレスで開くか、サーバーで `hermes-webui password` を実行してください。
signin-passkeys-off = ここではパスキーでしかログインできませんが、パスキーがオフです。`HERMES_WEBUI_PASSKEY=1` を設定するか、サーバーで `hermes-webui password` を実行してください。
signin-password = パスワード
signin-or = または
signin-passkey = パスキーを使う
signin-sso = シングルサインオンを使う
signin-passkey-insecure = パスキーには、HTTPS またはホスト名 localhost が必要です。
signin-passkey-unsupported = このブラウザーはパスキーに対応していません。
signin-passkey-exists = このデバイスのパスキーはすでに登録されています。
signin-passkey-cancelled = パスキーのリクエストがキャンセルされたか、タイムアウトしました。

signin-pair-title = ペアリング
signin-pair-prompt = スキャンしたコードでログインします。
signin-pair-submit = このデバイスでログイン
signin-pair-other-way = 別の方法でログイン
signin-pair-no-code = このリンクにはコードがありません。ログイン済みのデバイスで、「設定」の「デバイスをペアリング」を選んでください。

error-page-400 = 不正なリクエスト
error-page-403 = アクセス禁止
error-page-404 = 見つかりません
error-page-500 = サーバー内部エラー
error-page-title = エラー
error-page-missing = ここには何もありません
error-page-refused = 許可されていません
error-page-failed = 問題が発生しました
error-page-logged = 原因はサーバーのログの `{ $id }` に記録されています。
error-page-retry = 再試行
error-page-back = チャットに戻る
