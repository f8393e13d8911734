### Machine-translated from English, and not reviewed by a native speaker.

access-note = Wer Zugang hat, kann auf dem Host des Agenten Befehle ausführen.
access-login-on = Die Anmeldung ist aktiviert
access-password = Passwort
access-password-from-settings = Es stammt aus `HERMES_WEBUI_PASSWORD` oder der zugehörigen Datei. Ändere es dort.
access-password-forgotten = Falls du es vergisst, führe auf dem Server `hermes-webui password` aus.
access-password-none = Es ist keines festgelegt.
access-password-invitation = Lege eines fest, um vom Handy aus zuzugreifen und Passkeys und API-Tokens zu nutzen.
access-password-first = Um das erste festzulegen, führe auf dem Server `hermes-webui password` aus.
access-change = Ändern
access-set-password = Passwort festlegen
access-devices = Geräte
access-named-user = Du bist über Tailscale oder deinen Proxy als { $user } angemeldet. Solche Geräte werden nicht aufgeführt.
access-devices-note = Melde ein Handy an, indem du einen Code scannst.
access-this-device = Dieses Gerät
access-more-devices = { $count ->
    [one] Und { $count } weiteres, länger nicht verwendet.
   *[other] Und { $count } weitere, länger nicht verwendet.
}
access-sign-out-others = Alle anderen Geräte abmelden
access-passkeys = Passkeys
access-passkeys-note = Melde dich mit Fingerabdruck, Gesicht oder Sicherheitsschlüssel an.
access-passkeys-off = Sie sind deaktiviert. Setze `HERMES_WEBUI_PASSKEY=1`, um sie zu nutzen.
access-add-passkey = Passkey hinzufügen
access-tokens = API-Tokens
access-tokens-note = Für Skripte. Ein Token darf alles, außer Anmeldungen zu verwalten.
access-new-token = Neues Token
access-revoke = Widerrufen
access-other-ways = Weitere Zugänge
access-other-ways-note = Sie werden in den Einstellungen des Servers aktiviert.
access-sso = Single Sign-on
access-proxy = Dein Proxy
access-proxy-note = Alle, die er in { $header } nennt
access-login-off = Die Anmeldung ist deaktiviert
access-never-used = Noch nicht verwendet
access-used = Zuletzt verwendet: { $ago }
access-by-passkey = Passkey
access-by-pairing = Gekoppelt
access-expires = { $days ->
    [one] Läuft in { $days } Tag ab
   *[other] Läuft in { $days } Tagen ab
}
access-end-device = { $name } abmelden?
access-end-others = Alle anderen Geräte abmelden?
access-end-token = { $name } widerrufen?
access-end-passkey = { $name } entfernen?
access-end-device-note = Seine offenen Seiten werden sofort getrennt, und es muss sich neu anmelden.
access-end-others-note = Ihre offenen Seiten werden sofort getrennt. API-Tokens funktionieren weiter.
access-end-token-note = Skripte, die es verwenden, funktionieren ab sofort nicht mehr.
access-end-passkey-note = Mit ihm ist keine Anmeldung mehr möglich. Angemeldete Geräte bleiben angemeldet.
access-passkey-name = Gib ihm einen Namen oder lass das Feld leer, um ihn nach diesem Gerät zu benennen.
access-continue = Weiter

password-current = Aktuelles Passwort
password-new = Neues Passwort
password-again = Neues Passwort wiederholen
password-set-verb = Passwort festlegen
password-minimum = Verwende mindestens 8 Zeichen.
password-set = Passwort festgelegt.
password-change-title = Passwort ändern
password-signs-out = Alle anderen Geräte werden abgemeldet.
password-changed = Passwort geändert.
password-remove-title = Passwort entfernen
password-removed = Passwort entfernt.
password-last-way-in = Damit wird die Anmeldung deaktiviert. Dann können alle am Rechner des Servers den Agenten nutzen, deine anderen Geräte aber nicht.
password-differ = Die beiden neuen Passwörter stimmen nicht überein.
password-too-short = Leerzeichen am Anfang und Ende zählen nicht, daher ist es zu kurz.

token-title = Neues API-Token
token-purpose = Wofür ist es?
token-expires = Läuft ab
token-month = In 30 Tagen
token-year = In einem Jahr
token-never = Nie
token-copy-now = Kopiere dein Token jetzt
token-note = Es wird nicht noch einmal angezeigt. Sende es als `Authorization: Bearer …`
token-select = Zum Kopieren markieren

pairing-title = Gerät koppeln
pairing-code = QR-Code, der ein Gerät anmeldet
pairing-address = Die Adresse, die das Gerät öffnet
pairing-show = Code anzeigen
pairing-scan = Scanne ihn mit der Kamera des Geräts. Er gilt einmal, und zwar für die Person, die ihn zuerst sieht.
pairing-expired = Der Code ist abgelaufen.
pairing-link-copied = Link kopiert. Er gilt einmal.
pairing-done = { $name } ist angemeldet.
pairing-unreachable = Ein Handy kann { $host } nicht erreichen. Gib die Tailscale- oder Proxy-Adresse dieser App ein.
