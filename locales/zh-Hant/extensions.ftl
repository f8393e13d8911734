### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **你能做的，擴充功能都能做：**讀取所有對話，並在代理程式的主機上執行指令。請只加入你信任的擴充功能。
extensions-reload-needed = 變更會在頁面重新載入後生效。
extensions-reload = 重新載入

extensions-installed = 已安裝的擴充功能
extensions-none = 還沒有擴充功能。可從擴充功能庫挑選，或讓伺服器載入你自己的擴充功能。
extensions-not-loaded = 未載入。原因請見診斷資訊。
extensions-off-in-manifest = 已被其資訊清單停用。
extensions-configure = 設定
extensions-uninstall = 解除安裝
extensions-uninstall-title = 要解除安裝 { $name } 嗎？
extensions-uninstall-note = 其檔案將從伺服器刪除。它儲存在瀏覽器中的內容會保留。
extensions-kept-here = 這些設定儲存在此瀏覽器中。
extensions-reset = 重設
extensions-unsaved = 此瀏覽器拒絕儲存該內容。
extensions-listen-failed = { $voice } 無法朗讀該內容。
extensions-confirm-title = 確定嗎？
extensions-confirm = 確認
extensions-too-many-messages = 一次最多可呈現 { $limit } 則訊息。

extensions-sidecar = 將其要求轉送到 `{ $origin }`
extensions-sidecar-note = 這是它的輔助程式，在伺服器所在的機器上執行。
extensions-sidecar-moved = 其輔助程式的位址與你允許的不同。
extensions-sidecar-title = 要允許 { $name } 存取其輔助程式嗎？
extensions-sidecar-warning = 任何能使用此頁面的人，都將能向伺服器所在機器上的 { $origin } 傳送要求。
extensions-sidecar-allow = 允許
extensions-sidecar-check = 檢查
extensions-sidecar-up = 有回應。
extensions-sidecar-up-here = 在此裝置上有回應。
extensions-sidecar-down-here = 在此裝置上沒有回應。

extensions-gallery = 擴充功能庫
extensions-gallery-note = 這些擴充功能由他人撰寫。瀏覽時，伺服器會從網際網路取得清單。
extensions-gallery-overruled = 設定了 `HERMES_WEBUI_EXTENSION_MANIFEST` 時，從這裡安裝的擴充功能不會載入。
extensions-gallery-empty = 擴充功能庫中沒有內容。
extensions-browse = 瀏覽
extensions-declares = 作者聲明它會使用：{ $permissions }
extensions-is-installed = 已安裝
extensions-no-download = 未提供下載
extensions-install = 安裝
extensions-update = 更新
extensions-install-title = 要安裝 { $name } 嗎？
extensions-install-note = 它將在所有裝置上擁有你的全部權限：可以讀取你的對話，並在代理程式的主機上執行指令。沒有任何機制保證它遵守作者的聲明。

extensions-diagnostics = 擴充功能診斷
extensions-counts = 要載入的指令碼：{ $scripts }。樣式表：{ $stylesheets }。
extensions-fault-threw = { $source } 在此頁面中發生錯誤：{ $error }
extensions-fault-unloaded = 無法載入 { $source }。
extensions-fault-blocked = 頁面的安全性政策封鎖了 { $address }（{ $rule }）。
extensions-fault-blocked-until = 頁面的安全性政策封鎖了 { $address }。如要允許，請將其來源加入 { $setting }。
extensions-warning-dir = 擴充功能資料夾不存在或無法讀取。請檢查 { $source }。
extensions-warning-manifest-unnamed = 擴充功能資料夾中有一個未載入的 manifest.json。如要載入，請設定 HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json。
extensions-warning-manifest-path = { $source }：資訊清單必須是擴充功能資料夾內的檔案。
extensions-warning-manifest-missing = { $source }：資訊清單不存在。
extensions-warning-manifest-unreadable = { $source }：資訊清單無法讀取。
extensions-warning-manifest-oversized = { $source }：資訊清單超過 64 KiB。
extensions-warning-manifest-malformed = { $source }：資訊清單不是符合預期結構的有效 JSON。
extensions-warning-manifest-nested = { $source }：資訊清單的巢狀層級太深。
extensions-warning-folder = { $source }：此資料夾不是從擴充功能庫安裝的。如要載入，請在 HERMES_WEBUI_EXTENSION_MANIFEST 中指定其資訊清單。
extensions-warning-gallery = { $source }：設定了 HERMES_WEBUI_EXTENSION_MANIFEST 時，從擴充功能庫安裝的項目不會載入。
extensions-warning-id = { $source }：有個項目缺少有效的 id，已略過。
extensions-warning-duplicate = { $source }：已略過使用此 id 的第二個項目。
extensions-warning-url = { $source }：有個位址遭到拒絕。它必須是 /extensions/ 或 /static/ 下的單純路徑。
extensions-warning-file = { $source }：列出的某個檔案不存在。
extensions-warning-too-many = { $source }：只會載入前 32 個指令碼和前 32 個樣式表。
extensions-warning-storage = { $source }：permissions.storage.owned 不是 true，已略過其設定。
extensions-warning-field = { $source }：已略過一項設定。它被標記為敏感，或其鍵、類型、預設值或選項有誤。
extensions-warning-sidecar-type = { $source }：類型不是 loopback，已略過其輔助程式。
extensions-warning-sidecar-origin = { $source }：來源不是 127.0.0.1、localhost 或 ::1 上不含其他部分的來源，已略過其輔助程式。
extensions-warning-sidecar-health = { $source }：health_path 不是單純路徑，已略過其輔助程式。
extensions-warning-sidecar-auth = { $source }：proxy_auth 既不是 legacy 也不是 token-v1，已略過其輔助程式。
extensions-warning-csp = 已忽略 { $source }，因為其中有一項不是來源。
extensions-warning-state = 無法讀取 { $source }，因此視為空白。
