### Machine-translated from English, and not reviewed by a native speaker.

chat-you = Du
chat-file-not-imported = nicht importiert
chat-copy-message = Nachricht kopieren
chat-edit-message = Nachricht bearbeiten
chat-edit = Bearbeiten
chat-go-back-label = Zu dieser Nachricht zurückgehen
chat-go-back-hint = Hierher zurückgehen
chat-show-earlier = Frühere Nachrichten anzeigen
chat-show-between = Nachrichten dazwischen anzeigen
chat-edit-note = Die Antwort darauf und alle späteren Nachrichten werden ersetzt. Was der Agent schon getan hat, wird nicht rückgängig gemacht.
chat-go-back-title = Hierher zurückgehen?
chat-go-back-note = Diese Nachricht kommt zurück ins Eingabefeld, und alles danach wird gelöscht. Was der Agent schon getan hat, wird nicht rückgängig gemacht.
chat-go-back = Zurückgehen

reply-label = Antwort
reply-you-added = Deine Ergänzung:
reply-you-answered = Deine Antwort:
reply-agent-news = Auch der Agent hatte Neuigkeiten
reply-working = Arbeitet
reply-files-changed = { $count ->
    [one] { $count } Datei geändert
   *[other] { $count } Dateien geändert
}
reply-changes-untracked = Änderungen an Dateien wurden nicht erfasst: { $reason }.
reply-failure-details = Details
reply-retry = Wiederholen
reply-copy = Antwort kopieren
reply-regenerate = Durch neue Antwort ersetzen
reply-branch = In neuen Chat abzweigen
reply-stopped = Gestoppt
reply-compressed = Komprimiert: Das Modell hat eine Kurzfassung des Chats bis hierher
reply-compressed-hint = Dein Verlauf bleibt vollständig.
reply-stopping = Wird gestoppt…
reply-awaits-approval = Wartet auf deine Freigabe
reply-awaits-answer = Wartet auf deine Antwort
reply-speed = { $speed } Tokens/s
reply-recalled = { $count ->
    [one] { $count } Notiz aus { $source } abgerufen
   *[other] { $count } Notizen aus { $source } abgerufen
}
reply-media-missing = { $name } konnte nicht angezeigt werden
diagram-frame = Diagrammdarstellung
diagram-alt = Diagramm: { $source }
diagram-failed = Dieses Diagramm konnte nicht gezeichnet werden. { $cause }
diagram-slow = Es hat zu lange gedauert.
diagram-unshowable = Der Browser kann es nicht anzeigen.
diagram-empty = Es wurde nichts gezeichnet.

tool-asking = Fragt:
tool-asked = Gefragt:
tool-running = Führt aus:
tool-ran = Ausgeführt:
tool-reading = Liest:
tool-read = Gelesen:
tool-writing = Schreibt:
tool-wrote = Geschrieben:
tool-editing = Bearbeitet gerade:
tool-edited = Bearbeitet:
tool-searching-files = Sucht in Dateien:
tool-searched-files = In Dateien gesucht:
tool-searching-web = Sucht im Web:
tool-searched-web = Im Web gesucht:
tool-delegating = Delegiert gerade:
tool-delegated = Delegiert:
tool-reading-skill = Liest den Skill:
tool-read-skill = Skill gelesen:
tool-planning = Aktualisiert den Plan
tool-planned = Plan aktualisiert
tool-using = Nutzt:
tool-used = Genutzt:
tool-wants-to-run = Möchte ausführen:
tool-did-not-run = Nicht ausgeführt:

activity-thought = nachgedacht
activity-questions = { $count ->
    [one] { $count } Frage gestellt
   *[other] { $count } Fragen gestellt
}
activity-commands = { $count ->
    [one] { $count } Befehl ausgeführt
   *[other] { $count } Befehle ausgeführt
}
activity-scripts = { $count ->
    [one] { $count } Skript ausgeführt
   *[other] { $count } Skripte ausgeführt
}
activity-files = { $count ->
    [one] { $count } Datei gelesen
   *[other] { $count } Dateien gelesen
}
activity-edits = { $count ->
    [one] { $count } Änderung vorgenommen
   *[other] { $count } Änderungen vorgenommen
}
activity-tools = { $count ->
    [one] { $count } Tool genutzt
   *[other] { $count } Tools genutzt
}
activity-refusals = { $count ->
    [one] { $count } Befehl nicht erlaubt
   *[other] { $count } Befehle nicht erlaubt
}
activity-failures = { $count ->
    [one] { $count } Schritt nicht gelungen
   *[other] { $count } Schritte nicht gelungen
}

activity-thinking = Denkt nach
tool-cut-off = Abgebrochen
tool-failed = Fehlgeschlagen
tool-full-record = Vollständigen Eintrag öffnen
tool-input = Eingabe
tool-output = Ausgabe
tool-output-code = Ausgabe, Exit-Code { $code }
tool-command = Befehl
tool-command-in = Befehl, in { $folder }
tool-error = Fehler
tool-changes = Änderungen
tool-results = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
tool-plan = Plan
tool-partial = Der Agent hat nur diesen Teil erhalten
tool-problems = Gefundene Probleme
tool-left-out = { $count } Zeichen ausgelassen

chip-workspace-hint = Arbeitsbereich: { $path }
chip-worktree = Worktree:
chip-workspace = Arbeitsbereich:
chip-model = Modell:
chip-reasoning = Denkaufwand:
chip-default-model = Standardmodell
chip-effort = Aufwand
picker-model = Modell
picker-effort = Denkaufwand
picker-workspace = Arbeitsbereich
usage-title = Kontext und Verbrauch
usage-title-full = Kontext und Verbrauch: zu { $percent } % voll
usage-chip = Verbrauch
usage-context = Kontext
usage-context-size = { $used } von { $max } · { $percent } %
usage-not-measured = Nicht gemessen
usage-tokens = Tokens
usage-in-out = { $input } gesendet, { $output } empfangen
usage-cost = Kosten
usage-compress = Jetzt komprimieren
usage-compress-hint = Den Agenten kürzen lassen, was er dem Modell gibt
picker-agent-default = Standard des Agenten
picker-default = Standard
picker-agent-setting = Einstellung des Agenten
effort-none = Kein Nachdenken
effort-minimal = Minimal
effort-low = Niedrig
effort-medium = Mittel
effort-high = Hoch
effort-extra-high = Sehr hoch
effort-maximum = Maximal
picker-no-project = Kein Projekt
command-skill = Skill
command-agent = Agent
picker-project = In ein Projekt verschieben
sending-steer = Diese Antwort lenken
sending-queue = Nach dieser Antwort senden
sending-interrupt = Diese Antwort stoppen und senden
sending-unanswered = Der Server hat nicht geantwortet. Prüfe die Verbindung und versuche es erneut. Eine Nachricht wird nie doppelt gesendet.

upload-left-out = { $count ->
    [one] „{ $name }“ wurde ausgelassen: Eine Nachricht kann höchstens { $count } Anhang haben.
   *[other] „{ $name }“ wurde ausgelassen: Eine Nachricht kann höchstens { $count } Anhänge haben.
}
upload-pasted-name = Eingefügter Text
upload-too-large = „{ $name }“ ist größer als { $size } MiB. Das Limit legt HERMES_WEBUI_MAX_UPLOAD_MB fest.
upload-remove = { $name } entfernen
upload-unanswered = „{ $name }“ wurde nicht hochgeladen: Die Datei war nicht lesbar, oder der Server hat nicht geantwortet.
upload-failed = „{ $name }“ wurde nicht hochgeladen. { $cause }

markdown-task-done = Erledigt
markdown-task-open = Nicht erledigt
markdown-footnote-back = Zurück zum Text
