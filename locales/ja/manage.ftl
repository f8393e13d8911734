### Machine-translated from English, and not reviewed by a native speaker.

manage = エージェントの管理
manage-tasks = タスク
manage-skills = スキル
manage-memory = メモリ
manage-providers = プロバイダー
manage-again = 再試行
manage-tools = ツール
manage-personalities = パーソナリティ
manage-insights = 統計
manage-logs = ログ
manage-system = システム
manage-name = 名前
manage-edit-named = 「{ $name }」を編集
manage-delete-named = 「{ $name }」を削除
agent-manage = 管理
