### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = 儀表板連結
dashboard-note = 在對話旁顯示一個按鈕，用來開啟代理程式自己的儀表板。
dashboard-open = 開啟代理程式的儀表板
dashboard-shown = 顯示連結
dashboard-shown-auto = 有回應時
dashboard-shown-always = 一律顯示
dashboard-shown-never = 永不顯示
dashboard-address = 儀表板的網址
dashboard-address-note = 即瀏覽器連線時使用的網址。留空則使用此伺服器所用的網址。

## Apps

apps-title = 手機與桌面應用程式
apps-note = 在應用程式中輸入此頁面的網址。iOS 應用程式也可以掃描加入。
apps-add = 加入 iOS 應用程式
apps-code = 用來將此伺服器加入 iOS 應用程式的 QR 碼
apps-scan = 請在 Hermes iOS 應用程式中掃描。其中只有網址和名稱，不會讓任何人登入。

## Hermes-Android's notification

tray-approval = 要允許此指令嗎？{ $command } — { $reason }
tray-approval-long = 請開啟對話查看完整指令：{ $command }
tray-question = 代理程式提問：{ $question }
