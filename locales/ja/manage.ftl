### Machine-translated from English, and not reviewed by a native speaker.

manage = エージェントの管理
manage-tasks = タスク
manage-skills = スキル
manage-memory = メモリ
manage-providers = プロバイダー
manage-again = 再試行
