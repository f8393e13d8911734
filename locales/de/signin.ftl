### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = Anmelden
signin-title = Anmeldung
signin-prompt = Melde dich an, um fortzufahren.
signin-prompt-password = Gib dein Passwort ein, um fortzufahren.
signin-unlisted = Tailscale kennt dich als { $user }, aber dieser Name steht nicht in `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = Auf diesem Server meldet dich Tailscale oder sein Proxy an, aber keine vertrauenswürdige Stelle hat deinen Namen übermittelt. Öffne ihn unter seiner üblichen Adresse oder führe auf dem Server `hermes-webui password` aus.
signin-passkeys-off = Hier ist die Anmeldung nur mit Passkeys möglich, und die sind deaktiviert. Setze `HERMES_WEBUI_PASSKEY=1` oder führe auf dem Server `hermes-webui password` aus.
signin-password = Passwort
signin-or = oder
signin-passkey = Passkey verwenden
signin-sso = Single Sign-on verwenden
signin-passkey-insecure = Passkeys brauchen HTTPS oder den Namen localhost.
signin-passkey-unsupported = Dieser Browser unterstützt keine Passkeys.
signin-passkey-exists = Dieses Gerät hat hier schon einen Passkey.
signin-passkey-cancelled = Die Passkey-Anfrage wurde abgebrochen oder ist abgelaufen.

signin-pair-title = Koppeln
signin-pair-prompt = Melde dich mit dem gescannten Code an.
signin-pair-submit = Auf diesem Gerät anmelden
signin-pair-other-way = Anders anmelden
signin-pair-no-code = Dieser Link enthält keinen Code. Wähle auf einem angemeldeten Gerät in den Einstellungen „Gerät koppeln“.

error-page-400 = Ungültige Anfrage
error-page-403 = Zugriff verweigert
error-page-404 = Nicht gefunden
error-page-500 = Interner Serverfehler
error-page-title = Fehler
error-page-missing = Hier ist nichts
error-page-refused = Nicht erlaubt
error-page-failed = Etwas ist schiefgelaufen
error-page-logged = Die Ursache steht im Log des Servers unter `{ $id }`.
error-page-retry = Erneut versuchen
error-page-back = Zurück zu deinen Chats
