### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **Eine Erweiterung kann alles, was du kannst:** jeden Chat lesen und auf dem Host des Agenten Befehle ausführen. Füge nur hinzu, was du für vertrauenswürdig hältst.
extensions-reload-needed = Die Änderung gilt, sobald die Seite neu geladen wird.
extensions-reload = Neu laden

extensions-installed = Installierte Erweiterungen
extensions-none = Noch keine. Wähle welche aus der Galerie oder lass den Server deine eigenen laden.
extensions-not-loaded = Sie ist nicht geladen. Die Diagnose nennt den Grund.
extensions-off-in-manifest = Ihr Manifest deaktiviert sie.
extensions-configure = Einrichten
extensions-uninstall = Deinstallieren
extensions-uninstall-title = { $name } deinstallieren?
extensions-uninstall-note = Ihre Dateien werden vom Server gelöscht. Was sie in Browsern gespeichert hat, bleibt.
extensions-kept-here = Diese Werte werden in diesem Browser gespeichert.
extensions-reset = Zurücksetzen
extensions-unsaved = Dieser Browser hat das Speichern verweigert.
extensions-listen-failed = { $voice } konnte das nicht vorlesen.
extensions-confirm-title = Bist du sicher?
extensions-confirm = Bestätigen
extensions-too-many-messages = Höchstens { $limit } Nachrichten können auf einmal dargestellt werden.

extensions-sidecar = Ihre Anfragen an `{ $origin }` weiterleiten
extensions-sidecar-note = Das ist ihr Sidecar, ein Programm auf dem Rechner des Servers.
extensions-sidecar-moved = Ihr Sidecar hat eine andere Adresse als die, die du erlaubt hast.
extensions-sidecar-title = { $name } den Zugriff auf das Sidecar erlauben?
extensions-sidecar-warning = Alle, die diese Seite nutzen können, können dann Anfragen an { $origin } auf dem Rechner des Servers senden.
extensions-sidecar-allow = Erlauben
extensions-sidecar-check = Prüfen
extensions-sidecar-up = Es antwortet.
extensions-sidecar-up-here = Es antwortet auf diesem Gerät.
extensions-sidecar-down-here = Es antwortet auf diesem Gerät nicht.

extensions-gallery = Erweiterungsgalerie
extensions-gallery-note = Von anderen geschrieben. Zum Stöbern lädt der Server die Liste aus dem Internet.
extensions-gallery-overruled = Was von hier installiert wird, lädt nicht, solange `HERMES_WEBUI_EXTENSION_MANIFEST` gesetzt ist.
extensions-gallery-empty = Die Galerie ist leer.
extensions-browse = Stöbern
extensions-declares = Laut Autor nutzt sie: { $permissions }
extensions-is-installed = Installiert
extensions-no-download = Kein Download
extensions-install = Installieren
extensions-update = Aktualisieren
extensions-install-title = { $name } installieren?
extensions-install-note = Sie erhält alle deine Rechte, auf jedem Gerät: Sie kann deine Chats lesen und auf dem Host des Agenten Befehle ausführen. Nichts bindet sie an die Angaben ihres Autors.

extensions-diagnostics = Erweiterungsdiagnose
extensions-counts = Zu ladende Skripte: { $scripts }. Stylesheets: { $stylesheets }.
extensions-fault-threw = { $source } ist auf dieser Seite fehlgeschlagen: { $error }
extensions-fault-unloaded = { $source } konnte nicht geladen werden.
extensions-fault-blocked = Die Sicherheitsrichtlinie der Seite hat { $address } blockiert ({ $rule }).
extensions-fault-blocked-until = Die Sicherheitsrichtlinie der Seite hat { $address } blockiert. Um die Adresse zu erlauben, trage ihren Origin in { $setting } ein.
extensions-warning-dir = Der Erweiterungsordner existiert nicht oder ist nicht lesbar. Prüfe { $source }.
extensions-warning-manifest-unnamed = Im Erweiterungsordner liegt eine manifest.json, die nicht geladen wird. Um sie zu laden, setze HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source }: Das Manifest muss eine Datei im Erweiterungsordner sein.
extensions-warning-manifest-missing = { $source }: Das Manifest existiert nicht.
extensions-warning-manifest-unreadable = { $source }: Das Manifest ist nicht lesbar.
extensions-warning-manifest-oversized = { $source }: Das Manifest ist größer als 64 KiB.
extensions-warning-manifest-malformed = { $source }: Das Manifest ist kein gültiges JSON der erwarteten Form.
extensions-warning-manifest-nested = { $source }: Das Manifest ist zu tief verschachtelt.
extensions-warning-folder = { $source }: Dieser Ordner wurde nicht aus der Galerie installiert. Um ihn zu laden, gib sein Manifest in HERMES_WEBUI_EXTENSION_MANIFEST an.
extensions-warning-gallery = { $source }: Installationen aus der Galerie laden nicht, solange HERMES_WEBUI_EXTENSION_MANIFEST gesetzt ist.
extensions-warning-id = { $source }: Ein Eintrag wird ausgelassen, weil er keine gültige id hat.
extensions-warning-duplicate = { $source }: Ein zweiter Eintrag mit dieser id wird ausgelassen.
extensions-warning-url = { $source }: Eine Adresse wird abgelehnt. Sie muss ein einfacher Pfad unter /extensions/ oder /static/ sein.
extensions-warning-file = { $source }: Eine aufgeführte Datei existiert nicht.
extensions-warning-too-many = { $source }: Nur die ersten 32 Skripte und 32 Stylesheets werden geladen.
extensions-warning-storage = { $source }: Die Einstellungen werden ausgelassen, weil permissions.storage.owned nicht true ist.
extensions-warning-field = { $source }: Eine Einstellung wird ausgelassen. Sie ist als sensitive markiert, oder Schlüssel, Typ, Standardwert oder eine Option ist ungültig.
extensions-warning-sidecar-type = { $source }: Das Sidecar wird ausgelassen, weil der Typ nicht loopback ist.
extensions-warning-sidecar-origin = { $source }: Das Sidecar wird ausgelassen, weil origin kein reiner Origin auf 127.0.0.1, localhost oder ::1 ist.
extensions-warning-sidecar-health = { $source }: Das Sidecar wird ausgelassen, weil health_path kein einfacher Pfad ist.
extensions-warning-sidecar-auth = { $source }: Das Sidecar wird ausgelassen, weil proxy_auth weder legacy noch token-v1 ist.
extensions-warning-csp = { $source } wird ignoriert, weil einer der Einträge kein Origin ist.
extensions-warning-state = { $source } ist nicht lesbar und gilt daher als leer.
