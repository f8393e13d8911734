### Machine-translated from English, and not reviewed by a native speaker.

tools-note = エージェントが会話以外にできることです。
tools-need-dashboard = ツールセットのオンとオフの切り替えや MCP サーバーの追加には、エージェントのダッシュボードを接続してください。
toolsets = ツールセット
toolsets-note = 変更は新しいチャットに適用されます。タスクとメッセンジャーには別のリストがあります。
toolset-needs-key = キーが必要
toolset-on = オン
toolset-off = オフ

mcp-servers = MCP サーバー
mcp-note = エージェントにツールを提供する他のプログラムやサービスです。
mcp-add = 追加
mcp-add-title = MCP サーバーを追加
mcp-address = アドレスまたはコマンド
mcp-address-note = https:// で始まるアドレス、またはエージェントが自身のマシンで実行するコマンドです。
mcp-token = Bearer トークン（任意）
mcp-variables = 環境変数（任意）
mcp-variables-malformed = 変数は 1 行に 1 つずつ、NAME=value の形式で書いてください。
mcp-test = テスト
mcp-testing = エージェントが接続しています…
mcp-works = 動作しています。ツール:
mcp-fails = 動作していません:
mcp-delete-message = エージェントはその接続方法を忘れます。
mcp-reload = 再読み込み
mcp-reload-note = 変更後は、エージェントに再接続させてください。
mcp-reloaded = エージェントが再接続しました。
mcp-other-profile = これらはこのプロファイルのタスクとメッセンジャーで使われます。ここでのチャットで使えるのは、既定のプロファイルにもあるサーバーだけです。
