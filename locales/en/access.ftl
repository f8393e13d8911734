### Settings → Access.

## Who can get in

access-note = Whoever gets in can run commands on the agent's host.
access-login-on = The login is on
access-password = Password
access-password-from-settings = It comes from `HERMES_WEBUI_PASSWORD` or its file, so change it there.
access-password-forgotten = If you forget it, run `hermes-webui password` on the server.
access-password-none = None is set.
access-password-invitation = Set one to reach this from your phone, and to use passkeys and API tokens.
access-password-first = To set the first one, run `hermes-webui password` on the server.
access-change = Change
access-set-password = Set a password
access-devices = Devices
access-named-user = You are signed in as { $user } by Tailscale or your proxy. Such devices are not listed.
access-devices-note = Sign a phone in by scanning a code.
access-this-device = This device
access-more-devices = And { $count } more, used longer ago.
access-sign-out-others = Sign out all other devices
access-passkeys = Passkeys
access-passkeys-note = Sign in with a fingerprint, a face or a security key.
access-passkeys-off = They are off. Set `HERMES_WEBUI_PASSKEY=1` to use them.
access-add-passkey = Add a passkey
access-tokens = API tokens
access-tokens-note = For scripts. A token can do everything but manage logins.
access-new-token = New token
access-revoke = Revoke
access-other-ways = Other ways in
access-other-ways-note = The server's settings switch these on.
access-sso = Single sign-on
access-proxy = Your proxy
access-proxy-note = Anyone whom it names in { $header }
access-login-off = The login is off
access-never-used = Not used yet
access-used = Used { $ago }
access-by-passkey = Passkey
access-by-pairing = Paired
access-expires =
    { $days ->
        [one] Expires in { $days } day
       *[other] Expires in { $days } days
    }
access-end-device = Sign out { $name }?
access-end-others = Sign out all other devices?
access-end-token = Revoke { $name }?
access-end-passkey = Remove { $name }?
access-end-device-note = Its open pages stop at once, and it must sign in again.
access-end-others-note = Their open pages stop at once. API tokens keep working.
access-end-token-note = Scripts that use it stop working at once.
access-end-passkey-note = It will no longer sign in. Devices that are signed in stay so.
access-passkey-name = Give it a name, or leave this empty to name it after this device.
access-continue = Continue

## The password

password-current = Current password
password-new = New password
password-again = New password again
password-set-verb = Set password
password-minimum = Use at least 8 characters.
password-set = Password set.
password-change-title = Change the password
password-signs-out = Every other device will be signed out.
password-changed = Password changed.
password-remove-title = Remove the password
password-removed = Password removed.
password-last-way-in = This turns the login off. Anyone on the server's machine can then use the agent, and your other devices cannot.
password-differ = The two new passwords differ.
password-too-short = Spaces at the ends do not count, so this is too short.

## API tokens

token-title = New API token
token-purpose = What is it for?
token-expires = Expires
token-month = In 30 days
token-year = In a year
token-never = Never
token-copy-now = Copy your token now
token-note = It is not shown again. Send it as `Authorization: Bearer …`
token-select = Select it to copy

## Pairing a device

pairing-title = Pair a device
pairing-code = QR code that signs a device in
pairing-address = The address that the device will open
pairing-show = Show a code
pairing-scan = Scan it with the device's camera. It works once, for whoever sees it first.
pairing-expired = The code has expired.
pairing-link-copied = Link copied. It works once.
pairing-done = { $name } is signed in.
pairing-unreachable = A phone cannot reach { $host }. Enter this app's Tailscale or proxy address.
