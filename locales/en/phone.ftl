### Notifications, what other apps share, and the page that shows while the server is away.

## A notification's words

alert-approval = Approval needed
alert-in-folder = { $command } (in { $folder })
alert-reply = The reply is ready
alert-failure = The reply failed
alert-job = A task has run
alert-message = You have a new message
alert-trial = Notifications work.

## Settings

settings-notifications = Notifications
notify-note = Hear from the agent when you are not looking.
notify-push = Push notifications
notify-push-note = They arrive with every tab closed.
notify-insecure = Push needs HTTPS, and this page was opened over plain HTTP. Open it over HTTPS, or use ntfy below.
notify-webview = This app cannot receive push. Use the page's own notifications or ntfy below, or open this address in a browser.
notify-ios = On an iPhone or iPad, push works only in the installed app. In Safari, tap Share, then Add to Home Screen, and open it from there.
notify-unsupported = This browser has no push, or not in a private window. Use the page's own notifications or ntfy below.
notify-denied = Notifications are blocked for this site. Allow them in the browser's settings, then reload.
notify-refused = The browser could not subscribe to its push service. That may be turned off, as in a private window.
notify-approvals = Approvals
notify-questions = Questions
notify-replies = Finished and failed replies
notify-tasks = Task results and messages
notify-hide = Hide the text
notify-hide-note = A notification then says only what kind of thing happened, and has no button to allow a command.
notify-test = Send a test
notify-test-sent = The test is on its way.
notify-test-off = Turn on push or the page's own notifications first.
notify-page = While a page is open
notify-from-page = The page's own notifications
notify-from-page-note = For devices without push. They stop when the page is closed or asleep.
notify-allow-here = Allow in this browser
notify-page-blocked = This browser does not let the page show notifications.
notify-sound = Play a sound
notify-sound-note = When a reply ends or the agent needs you.
notify-devices = Devices with push
notify-devices-note = Each stops getting it when it is signed out.
# $ago is a phrase such as "3 hours ago".
notify-last-sent = Last sent { $ago }
notify-ntfy-note = Reaches a phone through the ntfy app, even where push cannot.
# A topic is ntfy's word for a channel.
notify-ntfy-add = Add a topic
notify-ntfy-address = The topic's address
notify-ntfy-token = Access token, if it needs one
notify-ntfy-secret = Anyone who knows an open topic's name can read it, so make it long and random. It is not shown again.
notify-ntfy-hide-note = Otherwise the ntfy server can read commands and replies.

## Shared from another app

shared-attach = Attach the shared files?
shared-lost = Nothing arrived. Share it again.

## Offline

offline-title = The server is out of reach
offline-note = Check this device's connection, and your VPN if you use one. If the server is up, the agent keeps working.
offline-draft = Your draft, kept on this device
offline-waiting = This page comes back by itself.
alert-job-failure = A task failed
