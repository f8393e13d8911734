### Machine-translated from English, and not reviewed by a native speaker.

insights-note = ここと他のすべての利用先でのエージェントの使用量です。
insights-period = 期間
insights-days = { $count } 日間
insights-none = この期間の使用はありません。
insights-estimated = エージェントによる推定
insights-no-prices = エージェントに料金情報がありません
insights-sessions = 会話
insights-messages = { $count } 件のメッセージ
insights-measure = グラフに表示する内容
insights-by-day = 日別
insights-table = 表で表示
insights-day = 日付（UTC）
insights-by-model = モデル別
insights-by-model-note = タイトル生成などの補助的な呼び出しを含みます。上の合計には含まれません。
insights-by-job = タスク別
insights-by-tool = ツール呼び出し
insights-partial = 一部の数値は直近 4,000 件の会話だけを集計しています。
insights-need-dashboard = ツール呼び出しとサブエージェントの使用量も含めるには、エージェントのダッシュボードを接続してください。

logs-note = 一致する最後の 500 行です。
logs-note-other-profile = 一致する最後の 500 行です。エージェントは既定のプロファイルのログだけを提供します。
logs-need-dashboard = ログを読むには、エージェントのダッシュボードを接続してください。
logs-file = ログ
logs-level = レベル
logs-all-levels = すべてのレベル
logs-part = エージェントの部分
logs-all-parts = すべての部分
logs-filter = フィルター
logs-follow = 追従
logs-none = 行がありません。

system-note = エージェントとそのマシンの状態です。
system-need-dashboard = マシンの確認やゲートウェイの再起動には、エージェントのダッシュボードを接続してください。
system-gateway = ゲートウェイ
system-gateway-note = タスクを実行し、エージェントをメッセンジャーに接続します。
system-running = 稼働中
system-stopped = 停止中
system-stopped-note = タスクとメッセンジャーは起動するまで待機します。
system-at-work =
    { $count ->
        [0] 待機中
       *[other] { $count } 件のターンを処理中
    }
system-connected = 接続済み
system-connecting = 接続中
system-disconnected = 未接続
system-start = 起動
system-start-title = ゲートウェイを起動
system-start-begun = ゲートウェイを起動しています。
system-restart = 再起動
system-restart-title = ゲートウェイを再起動
system-restart-message = 処理中のタスクと返信は中断されます。メッセンジャーは一時的に切断されます。
system-restart-begun = ゲートウェイを再起動しています。
system-host = エージェントのマシン
system-uptime = 稼働時間 { $time }
system-cpu = プロセッサー
system-memory = RAM
system-disk = ディスク
system-gigabytes = { $used } / { $total } GB
