### Machine-translated from English, and not reviewed by a native speaker.

voice = 音声
voice-dictate = 音声入力
voice-dictate-hint = 音声入力: タップするか、押したまま話します
voice-hands-free = ハンズフリーで話す
voice-listen = 読み上げ

voice-opening = マイクを準備中…
voice-listening = 聞いています…
voice-listening-by-browser = ブラウザーの音声サービスで聞いています…
voice-held = 離すまで聞いています…
voice-transcribing = 文字に起こしています…
voice-working = 作業中です。話すと中断します。
voice-speaking = 読み上げ中…
voice-card = エージェントが画面での回答を待っています。音声では回答できません。
voice-done = 完了
voice-skip = 読み上げを停止
voice-retry = 再試行
voice-end = マイクをオフにする

voice-nothing-heard = 言葉を聞き取れませんでした。ブラウザーが使うマイクを確認してください。
voice-idle = 2 分間無音だったため、マイクをオフにしました。
voice-say-again = マイクを押してもう一度話すと、ブラウザーの音声サービスを使います。
voice-insecure = マイクは HTTPS または localhost でのみ使えます。その方法でページを開いてください。
voice-refused = マイクがブロックされています。ブラウザーのサイト設定で許可してください。
voice-forbidden = プロキシの Permissions-Policy ヘッダーがマイクを禁止しています。microphone=(self) が必要です。
voice-no-microphone = マイクが見つかりません。接続してからやり直してください。
voice-microphone-failed = マイクから音が届きません。外れているか、他のプログラムが使用中の可能性があります。
voice-no-dashboard = エージェントの音声にはダッシュボードが必要です。起動して HERMES_WEBUI_DASHBOARD_URL を設定してください。
voice-no-recognition = このブラウザーでは音声認識を使えません。
voice-no-voice = このブラウザーには読み上げ用の音声がありません。
voice-unplayable = 音声を再生できませんでした。このサイトに再生が許可されているか確認してください。
voice-nothing-to-read = この返信には読み上げる文章がありません。

voice-ear = 音声認識
voice-ear-note = 自動ではエージェントを優先します。多くのブラウザーは音声を開発元に送信します。
voice-automatic = 自動
voice-by-agent = エージェント
voice-by-browser = このブラウザー
voice-pause = 話し終わりとみなす間
voice-pause-short = 短い
voice-pause-usual = 普通
voice-pause-long = 長い
voice-talk-over = 読み上げ中に話すと中断する
voice-talk-over-note = 騒がしい場所ではオフにしてください。
voice-engine = 読み上げの音声
voice-engine-note = 自動では拡張機能、エージェント、ブラウザーの順に使います。
voice-speaker = 話者
voice-rate = 読み上げ速度
