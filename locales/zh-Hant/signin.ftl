### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = 登入
signin-title = 登入
signin-prompt = 請登入以繼續。
signin-prompt-password = 請輸入密碼以繼續。
signin-unlisted = Tailscale 將你識別為 { $user }，但該使用者不在 `HERMES_WEBUI_TAILSCALE_USERS` 中。
signin-unnamed = 本伺服器透過 Tailscale 或 Proxy 為你登入，但沒有受信任的一方提供你的身分。請從平常的網址開啟，或在伺服器上執行 `hermes-webui password`。
signin-passkeys-off = 這裡只能用通行密鑰登入，但該功能已關閉。請設定 `HERMES_WEBUI_PASSKEY=1`，或在伺服器上執行 `hermes-webui password`。
signin-password = 密碼
signin-or = 或
signin-passkey = 使用通行密鑰
signin-sso = 使用單一登入
signin-passkey-insecure = 通行密鑰需要使用 HTTPS 或主機名稱 localhost。
signin-passkey-unsupported = 此瀏覽器不支援通行密鑰。
signin-passkey-exists = 此裝置在這裡已有通行密鑰。
signin-passkey-cancelled = 通行密鑰要求已取消或逾時。

signin-pair-title = 配對
signin-pair-prompt = 使用你掃描的 QR 碼登入。
signin-pair-submit = 在此裝置上登入
signin-pair-other-way = 使用其他方式登入
signin-pair-no-code = 此連結不含配對碼。請在已登入裝置的「設定」中選擇「配對裝置」。

error-page-400 = 要求無效
error-page-403 = 禁止存取
error-page-404 = 找不到頁面
error-page-500 = 伺服器內部錯誤
error-page-title = 錯誤
error-page-missing = 這裡什麼都沒有
error-page-refused = 不允許存取
error-page-failed = 發生了問題
error-page-logged = 原因請見伺服器記錄檔中的 `{ $id }`。
error-page-retry = 再試一次
error-page-back = 返回你的對話
