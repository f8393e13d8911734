### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = それぞれが独立したエージェントで、独自のチャット、タスク、メモリ、スキル、モデルを持ちます。このブラウザーでは一度に 1 つを使います。
profiles-isolated = このサーバーは 1 つのプロファイルだけを使います。
profiles-need-dashboard = 他のプロファイルを作成して会話するには、エージェントのダッシュボードを接続してください。
profiles-share = エージェントは音声、ログ、チャットの MCP サーバーに既定のプロファイルを使います。プロバイダーのキーがないプロファイルには、別のプロファイルのキーが使われることがあります。
profile-gateway-runs-as = エージェントのゲートウェイはプロファイル「{ $name }」で動いていますが、ここでの変更は既定のプロファイルに適用されます。そのエージェントを管理するには「{ $name }」に切り替えてください。
profile-dashboard-runs-as = エージェントのダッシュボードはプロファイル「{ $name }」で動いているため、ここではそれが既定のプロファイルの代わりになります。
profile-shown = プロファイル: { $name }
profile-new = 新しいプロファイル
profile-use = 切り替える
profile-clone = 「{ $name }」をクローン
profile-absent = ここにはチャットだけがあります。エージェントにこのプロファイルができると続けられます。
profile-no-model = モデル未設定
profile-no-gateway = 専用のゲートウェイは停止中
profile-name-note = 半角英数字、-、_ が使えます。
profile-description = 用途（任意）
profile-source = 作成元
profile-source-none = なし
profile-source-note = クローンはモデル、キー、ソウル、メモリ、スキルを引き継ぎます。チャットとタスクは引き継ぎません。
profile-delete-message = エージェントはそのメモリ、スキル、タスク、キーを完全に削除します。チャットはここに残り、閲覧できます。

personality = パーソナリティ
personalities-note = 1 つのチャットに設定する話し方です。すべてのチャットに共通する性格は、「メモリ」にあるソウルで決まります。
personalities-none = まだありません。
personalities-need-dashboard = パーソナリティを表示、作成するには、エージェントのダッシュボードを接続してください。
personality-new = 新しいパーソナリティ
personality-use = チャットで使う
personality-of-chat = 開いているチャットのパーソナリティ
personality-prompt = 指示
personality-example = 2 文以内で答え、専門用語は使わないでください。
personality-delete-message = 設定済みのチャットではそのまま使われます。
