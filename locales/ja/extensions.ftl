### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **拡張機能は、あなたにできることをすべて実行できます。**すべてのチャットを読み、エージェントのホストでコマンドを実行できます。信頼できるものだけを追加してください。
extensions-reload-needed = 変更はページの再読み込み後に反映されます。
extensions-reload = 再読み込み

extensions-installed = インストール済みの拡張機能
extensions-none = まだありません。ギャラリーから選ぶか、独自のものをサーバーに読み込ませてください。
extensions-not-loaded = 読み込まれていません。理由は診断で確認できます。
extensions-off-in-manifest = マニフェストでオフにされています。
extensions-configure = 設定
extensions-uninstall = アンインストール
extensions-uninstall-title = { $name } をアンインストールしますか？
extensions-uninstall-note = ファイルはサーバーから削除されます。ブラウザーに保存されたデータは残ります。
extensions-kept-here = これらはこのブラウザーに保存されます。
extensions-reset = リセット
extensions-unsaved = このブラウザーが保存を拒否しました。
extensions-listen-failed = { $voice } で読み上げられませんでした。
extensions-confirm-title = よろしいですか？
extensions-confirm = 確定
extensions-too-many-messages = 一度に描画できるメッセージは { $limit } 件までです。

extensions-sidecar = リクエストを `{ $origin }` に転送する
extensions-sidecar-note = 転送先はサイドカー（サーバーのマシン上のプログラム）です。
extensions-sidecar-moved = サイドカーのアドレスが、許可したものと異なります。
extensions-sidecar-title = { $name } にサイドカーへの接続を許可しますか？
extensions-sidecar-warning = このページを使える人は誰でも、サーバーのマシン上の { $origin } にリクエストを送れるようになります。
extensions-sidecar-allow = 許可
extensions-sidecar-check = 確認
extensions-sidecar-up = 応答があります。
extensions-sidecar-up-here = このデバイスで応答があります。
extensions-sidecar-down-here = このデバイスでは応答がありません。

extensions-gallery = 拡張機能ギャラリー
extensions-gallery-note = 第三者が作成したものです。閲覧すると、サーバーがインターネットから一覧を取得します。
extensions-gallery-overruled = `HERMES_WEBUI_EXTENSION_MANIFEST` が設定されている間は、ここからインストールしたものは読み込まれません。
extensions-gallery-empty = ギャラリーには何もありません。
extensions-browse = 閲覧
extensions-declares = 作者が申告している使用権限：{ $permissions }
extensions-is-installed = インストール済み
extensions-no-download = 配布なし
extensions-install = インストール
extensions-update = 更新
extensions-install-title = { $name } をインストールしますか？
extensions-install-note = すべてのデバイスであなたと同じ権限を持ち、チャットを読んだり、エージェントのホストでコマンドを実行したりできます。作者の申告どおりに動作を制限する仕組みはありません。

extensions-diagnostics = 拡張機能の診断
extensions-counts = 読み込むスクリプト：{ $scripts }。スタイルシート：{ $stylesheets }。
extensions-fault-threw = このページで { $source } がエラーになりました：{ $error }
extensions-fault-unloaded = { $source } を読み込めませんでした。
extensions-fault-blocked = ページのセキュリティポリシーが { $address } をブロックしました（{ $rule }）。
extensions-fault-blocked-until = ページのセキュリティポリシーが { $address } をブロックしました。許可するには、そのオリジンを { $setting } に追加してください。
extensions-warning-dir = 拡張機能フォルダーが存在しないか、読み取れません。{ $source } を確認してください。
extensions-warning-manifest-unnamed = 拡張機能フォルダーに、読み込まれていない manifest.json があります。読み込むには HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json を設定してください。
extensions-warning-manifest-path = { $source }：マニフェストは拡張機能フォルダー内のファイルである必要があります。
extensions-warning-manifest-missing = { $source }：マニフェストが存在しません。
extensions-warning-manifest-unreadable = { $source }：マニフェストを読み取れません。
extensions-warning-manifest-oversized = { $source }：マニフェストが 64 KiB を超えています。
extensions-warning-manifest-malformed = { $source }：マニフェストが、想定された構造の有効な JSON ではありません。
extensions-warning-manifest-nested = { $source }：マニフェストのネストが深すぎます。
extensions-warning-folder = { $source }：このフォルダーはギャラリーからインストールされたものではありません。読み込むには、そのマニフェストを HERMES_WEBUI_EXTENSION_MANIFEST に指定してください。
extensions-warning-gallery = { $source }：HERMES_WEBUI_EXTENSION_MANIFEST が設定されている間は、ギャラリーからインストールしたものは読み込まれません。
extensions-warning-id = { $source }：有効な id がないエントリを除外しました。
extensions-warning-duplicate = { $source }：この id を持つ 2 つ目のエントリを除外しました。
extensions-warning-url = { $source }：アドレスを拒否しました。/extensions/ または /static/ 以下の単純なパスである必要があります。
extensions-warning-file = { $source }：記載されたファイルが存在しません。
extensions-warning-too-many = { $source }：スクリプトとスタイルシートは、それぞれ最初の 32 件だけが読み込まれます。
extensions-warning-storage = { $source }：permissions.storage.owned が true でないため、設定を除外しました。
extensions-warning-field = { $source }：設定を 1 件除外しました。機密として指定されているか、キー、型、既定値、選択肢のいずれかが不正です。
extensions-warning-sidecar-type = { $source }：種類が loopback でないため、サイドカーを除外しました。
extensions-warning-sidecar-origin = { $source }：オリジンが 127.0.0.1、localhost、::1 のいずれかの単純なオリジンでないため、サイドカーを除外しました。
extensions-warning-sidecar-health = { $source }：health_path が単純なパスでないため、サイドカーを除外しました。
extensions-warning-sidecar-auth = { $source }：proxy_auth が legacy でも token-v1 でもないため、サイドカーを除外しました。
extensions-warning-csp = オリジンでない項目が含まれるため、{ $source } は無視されます。
extensions-warning-state = { $source } を読み取れないため、空として扱います。
