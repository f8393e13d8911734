## The link to the agent's dashboard

dashboard-title = Dashboard link
dashboard-note = A button beside the chats that opens the agent's own dashboard.
dashboard-open = Open the agent's dashboard
dashboard-shown = Show the link
dashboard-shown-auto = While it answers
dashboard-shown-always = Always
dashboard-shown-never = Never
dashboard-address = The dashboard's address
dashboard-address-note = As your browser reaches it. Leave it empty to use the address that this server has.

## Apps

apps-title = Phone and desktop apps
apps-note = Give an app this page's address. The iOS app can also scan it.
apps-add = Add to the iOS app
apps-code = QR code that adds this server to the iOS app
apps-scan = Scan it in the Hermes iOS app. It holds only the address and a name, and signs nobody in.

## Hermes-Android's notification

tray-approval = Allow this command? { $command } — { $reason }
tray-approval-long = Open the chat to read all of this command: { $command }
tray-question = The agent asks: { $question }
