### Signing in, pairing a device, and the page for an error.

signin-submit = Sign in
# The page's title.
signin-title = Sign in
signin-prompt = Sign in to continue.
signin-prompt-password = Enter your password to continue.
signin-unlisted = Tailscale knows you as { $user }, who is not listed in `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = This server lets Tailscale or its proxy sign you in, and no trusted one named you. Open it at its usual address, or run `hermes-webui password` on the server.
signin-passkeys-off = Only passkeys can sign in here, and they are off. Set `HERMES_WEBUI_PASSKEY=1`, or run `hermes-webui password` on the server.
signin-password = Password
signin-or = or
signin-passkey = Use a passkey
signin-sso = Use single sign-on
signin-passkey-insecure = Passkeys need HTTPS, or the name localhost.
signin-passkey-unsupported = This browser has no passkeys.
signin-passkey-exists = This device already has a passkey here.
signin-passkey-cancelled = The passkey request was cancelled, or timed out.

## The page that a pairing code opens

# The page's title: to pair a device.
signin-pair-title = Pair
signin-pair-prompt = Sign in with the code that you scanned.
signin-pair-submit = Sign in on this device
signin-pair-other-way = Sign in another way
signin-pair-no-code = This link has no code. Choose Pair a device in Settings, on a device that is signed in.

## The page for an error

error-page-400 = Bad Request
error-page-403 = Forbidden
error-page-404 = Not Found
error-page-500 = Internal Server Error
error-page-title = Error
error-page-missing = Nothing here
error-page-refused = Not allowed
error-page-failed = Something went wrong
error-page-logged = The server's log has the cause, under `{ $id }`.
error-page-retry = Try again
error-page-back = Back to your chats
