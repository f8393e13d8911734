### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = 登录
signin-title = 登录
signin-prompt = 请登录以继续。
signin-prompt-password = 请输入密码以继续。
signin-unlisted = Tailscale 将你识别为 { $user }，但该用户不在 `HERMES_WEBUI_TAILSCALE_USERS` 中。
signin-unnamed = 本服务器通过 Tailscale 或代理为你登录，但没有受信任的一方提供你的身份。请通过常用地址打开，或在服务器上运行 `hermes-webui password`。
signin-passkeys-off = 这里只能用通行密钥登录，但该功能已关闭。请设置 `HERMES_WEBUI_PASSKEY=1`，或在服务器上运行 `hermes-webui password`。
signin-password = 密码
signin-or = 或
signin-passkey = 使用通行密钥
signin-sso = 使用单点登录
signin-passkey-insecure = 通行密钥需要使用 HTTPS 或主机名 localhost。
signin-passkey-unsupported = 此浏览器不支持通行密钥。
signin-passkey-exists = 此设备在这里已有通行密钥。
signin-passkey-cancelled = 通行密钥请求已取消或超时。

signin-pair-title = 配对
signin-pair-prompt = 使用你扫描的二维码登录。
signin-pair-submit = 在此设备上登录
signin-pair-other-way = 使用其他方式登录
signin-pair-no-code = 此链接不含配对码。请在已登录设备的“设置”中选择“配对设备”。

error-page-400 = 请求无效
error-page-403 = 禁止访问
error-page-404 = 未找到
error-page-500 = 服务器内部错误
error-page-title = 错误
error-page-missing = 这里什么也没有
error-page-refused = 不允许访问
error-page-failed = 出了点问题
error-page-logged = 原因见服务器日志中的 `{ $id }`。
error-page-retry = 重试
error-page-back = 返回你的对话
