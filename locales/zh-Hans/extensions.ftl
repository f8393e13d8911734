### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **你能做的，扩展都能做：**读取所有对话，并在智能体的主机上运行命令。请只添加你信任的扩展。
extensions-reload-needed = 更改将在页面重新加载后生效。
extensions-reload = 重新加载

extensions-installed = 已安装的扩展
extensions-none = 还没有扩展。可从扩展库中挑选，或让服务器加载你自己的扩展。
extensions-not-loaded = 未加载。原因见诊断信息。
extensions-off-in-manifest = 已被其清单停用。
extensions-configure = 配置
extensions-uninstall = 卸载
extensions-uninstall-title = 卸载 { $name }？
extensions-uninstall-note = 其文件将从服务器上删除。它存储在浏览器中的内容会保留。
extensions-kept-here = 这些设置保存在此浏览器中。
extensions-reset = 重置
extensions-unsaved = 此浏览器拒绝存储该内容。
extensions-listen-failed = { $voice } 无法朗读该内容。
extensions-confirm-title = 确定吗？
extensions-confirm = 确认
extensions-too-many-messages = 一次最多可渲染 { $limit } 条消息。

extensions-sidecar = 将其请求转发到 `{ $origin }`
extensions-sidecar-note = 这是它的辅助程序，运行在服务器所在的机器上。
extensions-sidecar-moved = 其辅助程序的地址与你允许的不同。
extensions-sidecar-title = 允许 { $name } 访问其辅助程序？
extensions-sidecar-warning = 任何能使用此页面的人，都将能向服务器所在机器上的 { $origin } 发送请求。
extensions-sidecar-allow = 允许
extensions-sidecar-check = 检查
extensions-sidecar-up = 有响应。
extensions-sidecar-up-here = 在此设备上有响应。
extensions-sidecar-down-here = 在此设备上没有响应。

extensions-gallery = 扩展库
extensions-gallery-note = 这些扩展由他人编写。浏览时，服务器会从互联网获取列表。
extensions-gallery-overruled = 设置了 `HERMES_WEBUI_EXTENSION_MANIFEST` 时，从这里安装的扩展不会加载。
extensions-gallery-empty = 扩展库中没有内容。
extensions-browse = 浏览
extensions-declares = 作者声明它会使用：{ $permissions }
extensions-is-installed = 已安装
extensions-no-download = 未提供下载
extensions-install = 安装
extensions-update = 更新
extensions-install-title = 安装 { $name }？
extensions-install-note = 它将在所有设备上拥有你的全部权限：可以读取你的对话，并在智能体的主机上运行命令。没有任何机制保证它遵守作者的声明。

extensions-diagnostics = 扩展诊断
extensions-counts = 要加载的脚本：{ $scripts }。样式表：{ $stylesheets }。
extensions-fault-threw = { $source } 在此页面中出错：{ $error }
extensions-fault-unloaded = 无法加载 { $source }。
extensions-fault-blocked = 页面的安全策略拦截了 { $address }（{ $rule }）。
extensions-fault-blocked-until = 页面的安全策略拦截了 { $address }。如需允许，请将其源添加到 { $setting }。
extensions-warning-dir = 扩展文件夹不存在或无法读取。请检查 { $source }。
extensions-warning-manifest-unnamed = 扩展文件夹中有一个未加载的 manifest.json。如需加载，请设置 HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json。
extensions-warning-manifest-path = { $source }：清单必须是扩展文件夹内的文件。
extensions-warning-manifest-missing = { $source }：清单不存在。
extensions-warning-manifest-unreadable = { $source }：清单无法读取。
extensions-warning-manifest-oversized = { $source }：清单超过 64 KiB。
extensions-warning-manifest-malformed = { $source }：清单不是符合预期结构的有效 JSON。
extensions-warning-manifest-nested = { $source }：清单嵌套过深。
extensions-warning-folder = { $source }：此文件夹不是从扩展库安装的。如需加载，请在 HERMES_WEBUI_EXTENSION_MANIFEST 中指定其清单。
extensions-warning-gallery = { $source }：设置了 HERMES_WEBUI_EXTENSION_MANIFEST 时，从扩展库安装的扩展不会加载。
extensions-warning-id = { $source }：有一个条目缺少有效的 id，已略过。
extensions-warning-duplicate = { $source }：已略过使用此 id 的第二个条目。
extensions-warning-url = { $source }：有一个地址被拒绝。它必须是 /extensions/ 或 /static/ 下的普通路径。
extensions-warning-file = { $source }：列出的某个文件不存在。
extensions-warning-too-many = { $source }：仅加载前 32 个脚本和前 32 个样式表。
extensions-warning-storage = { $source }：permissions.storage.owned 不为 true，已略过其设置。
extensions-warning-field = { $source }：已略过一项设置。它被标记为敏感，或其键、类型、默认值或选项有误。
extensions-warning-sidecar-type = { $source }：类型不是 loopback，已略过其辅助程序。
extensions-warning-sidecar-origin = { $source }：源不是 127.0.0.1、localhost 或 ::1 上不带其他部分的源，已略过其辅助程序。
extensions-warning-sidecar-health = { $source }：health_path 不是普通路径，已略过其辅助程序。
extensions-warning-sidecar-auth = { $source }：proxy_auth 既不是 legacy 也不是 token-v1，已略过其辅助程序。
extensions-warning-csp = 已忽略 { $source }，因为其中有一项不是源。
extensions-warning-state = 无法读取 { $source }，因此视为空。
