### Machine-translated from English, and not reviewed by a native speaker.

inbox = 受信トレイ
inbox-mark =
    { $count ->
        [0] 受信トレイ
       *[other] 受信トレイ、新着 { $count } 件
    }
inbox-tab-new = 新着
inbox-tab-earlier = 既読
inbox-tab-approvals = 承認
inbox-tab-delivery = 配信
inbox-waiting = 対応待ち
inbox-failures = 失敗したタスク
inbox-messages = メッセージ
inbox-replies = 返信
inbox-results = タスクの結果
inbox-count-waiting = 対応待ちのチャット { $count } 件
inbox-count-failures = 失敗したタスク { $count } 件
inbox-count-messages = メッセージ { $count } 件
inbox-count-replies = 返信 { $count } 件
inbox-count-results = 結果のあるタスク { $count } 件
inbox-more = これらを既読にすると、さらに { $count } 件が表示されます。
inbox-message = エージェントから
inbox-unnamed-task = タスク
inbox-read = 既読にする
inbox-read-all = すべて既読にする
inbox-rest = 全文を読む
inbox-earlier-runs = 以前の実行 { $count } 件
inbox-empty = 対応が必要なものはありません
inbox-empty-note = 承認、質問、未読の返信、タスクの結果がここに集まります。
inbox-earlier-note = 最近読んだ結果とメッセージです。
inbox-earlier-none = まだありません。
inbox-approvals-note = エージェントが実行できるものと、これまでの確認です。
grants = 確認なしで許可
grants-everything = すべてのコマンド
grants-everywhere = すべての場所。取り消しの反映にはエージェントの再起動が必要です。
grants-in-chat = チャット：
grants-none = ありません。エージェントは毎回確認します。
grants-none-in-chats = どのチャットにもありません。
grants-need-dashboard = 常に許可されているものを確認して取り消すには、エージェントのダッシュボードを接続してください。
grants-revoked = 取り消しましたが、ゲートウェイとダッシュボードを再起動するまでエージェントは許可し続けます。次に「常に許可」を選ぶと元に戻るため、その前に再起動してください。
grants-log = 履歴
grants-log-none = エージェントからの確認はまだありません。
grants-asked = 確認
grants-answered = 回答
grants-older = 以前のものを表示
delivery-note = 結果とメッセージがここに届く仕組みです。
delivery-on = オン
delivery-off = オフ
delivery-polling = 結果の確認
delivery-polling-note = このサーバーは { $seconds } 秒ごとにエージェントへ問い合わせ、停止していた間の分も取得します。
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL が 0 です。
delivery-plugin = 配信プラグイン
delivery-plugin-note = 結果がすぐに届き、リマインダーは依頼したチャットに戻り、エージェントから話しかけられるようになります。
delivery-needs-restart = 再起動が必要
delivery-restart-note = インストール済みです。読み込むには、エージェントのゲートウェイとダッシュボードを再起動してください。
delivery-foreign = エージェントにプラグインはありますが、別のサーバーのトークンを使っています。インストールすると、配信先がここに変わります。
delivery-last = 最後の配信
delivery-by-hand = ここからインストールするにはエージェントのダッシュボードを接続するか、エージェントのマシンで `hermes-webui plugin` を実行してください。
delivery-address = このサーバーのアドレス
delivery-address-note = エージェントから到達できるアドレスです。プラグインには配信専用のトークンが渡されます。
delivery-install = インストール
delivery-update = 更新
delivery-updated = プラグインは最新です。
delivery-turn-off = オフにする
