### Machine-translated from English, and not reviewed by a native speaker.

tasks-about = Was der Agent von selbst nach Zeitplan erledigt.
tasks-new = Neue Aufgabe
tasks-none = Nichts ist geplant. Eine Aufgabe kann ein Morgenbriefing, eine wöchentliche Prüfung oder eine einzelne Erinnerung sein.
tasks-finished = Beendet
tasks-stale = Der Agent antwortet nicht, daher ist dies vielleicht veraltet.
tasks-next = Nächster Lauf:
tasks-switch = „{ $name }“ nach Zeitplan ausführen
tasks-running = Läuft
tasks-due = Startet gleich
tasks-paused = Pausiert
tasks-stopped = Gestoppt
tasks-failed = Fehlgeschlagen
tasks-undelivered = Nicht zugestellt
tasks-once = Einmal
tasks-every-minutes = { $count ->
    [one] Jede Minute
   *[other] Alle { $count } Minuten
}
tasks-every-hours = { $count ->
    [one] Jede Stunde
   *[other] Alle { $count } Stunden
}
tasks-every-days = { $count ->
    [one] Jeden Tag
   *[other] Alle { $count } Tage
}
tasks-says-hourly = Jede Stunde um :{ $minute }
tasks-says-daily = Täglich um { $time }
tasks-says-weekdays = Werktags um { $time }
tasks-says-weekly = Jeden { $days } um { $time }
tasks-says-monthly = Am { $day }. jedes Monats um { $time }
tasks-run-now = Jetzt ausführen
tasks-resume-and-run = Fortsetzen und jetzt ausführen
tasks-started = Der Agent startet sie innerhalb einer Minute.
tasks-pause = Pausieren
tasks-resume = Fortsetzen
tasks-edit = Aufgabe bearbeiten
tasks-duplicate = Duplizieren
tasks-copy-name = { $name } (Kopie)
tasks-delete-question = „{ $name }“ löschen?
tasks-delete-consequence = Ihr Verlauf wird ebenfalls gelöscht. Das lässt sich nicht rückgängig machen.
tasks-next-run = Nächster Lauf
tasks-script = Skript
tasks-folder = Ordner
tasks-model-default-is = Standard ({ $model })
tasks-runs = Läufe
tasks-no-runs = Bisher keine Läufe.
tasks-total-cost = { $cost } insgesamt
tasks-tokens = { $tokens } Tokens
tasks-run-silent = Es gab nichts zu berichten.
tasks-run-unexplained = Der Lauf endete ohne Antwort. Das Log des Agenten nennt vielleicht den Grund.
tasks-without-dashboard = Mit dem Dashboard des Agenten kann eine Aufgabe ein eigenes Modell haben, und jeder Lauf zeigt seinen Fehler oder die Ausgabe seines Skripts. Setze HERMES_WEBUI_DASHBOARD_URL.
tasks-prompt = Anweisungen
tasks-prompt-example = Fasse die heutigen Nachrichten über erneuerbare Energien in fünf Punkten zusammen.
tasks-prompt-note = Jeder Lauf beginnt ohne deine Chats. Gib also alles Nötige an.
tasks-name = Name (optional)
tasks-schedule = Zeitplan
tasks-interval = In Abständen
tasks-hourly = Stündlich
tasks-daily = Täglich
tasks-weekdays = Werktags
tasks-weekly = Wöchentlich
tasks-monthly = Monatlich
tasks-custom = Benutzerdefiniert
tasks-date = Datum
tasks-time = Uhrzeit
tasks-count = Alle
tasks-unit = Einheit
tasks-minutes = Minuten
tasks-hours = Stunden
tasks-days = Tage
tasks-minute = Minuten nach der vollen Stunde
tasks-day = Tag des Monats
tasks-cron = Cron-Ausdruck
tasks-cron-note = Minute, Stunde, Tag, Monat und Wochentag als Zahlen, nach der Uhr des Agenten.
tasks-preview = Nächste Läufe in deiner Zeitzone ({ $zone })
tasks-zone-differs = Der Agent führt diesen Zeitplan in seiner eigenen Zone ({ $zone }). Bei der Zeitumstellung kann er sich um eine Stunde verschieben.
tasks-zone-unknown = Die Zone des Agenten ist erst bekannt, wenn er eine Aufgabe hat. Diese Zeiten gehen von deiner aus.
tasks-no-preview = Für diesen Ausdruck lassen sich keine Läufe anzeigen. Der Agent prüft ihn beim Speichern.
tasks-problem-past = Dieser Zeitpunkt ist vorbei.
tasks-problem-days = Wähle mindestens einen Tag.
tasks-problem-month = In der Zeitzone des Agenten fällt das jeden Monat auf ein anderes Datum. Wähle einen anderen Tag oder eine andere Uhrzeit.
tasks-deliver = Ergebnis senden
tasks-deliver-local = Nur hier anzeigen
tasks-deliver-origin = An den Chat, in dem sie erstellt wurde
tasks-model = Modell
tasks-model-default = Standard
tasks-stopped-why = Das Standardmodell hat sich seit dem Erstellen dieser Aufgabe geändert. Der Agent überspringt sie, um unerwartete Kosten zu vermeiden.
tasks-stopped-copy = Dupliziere sie, um sie mit dem neuen Modell auszuführen, und lösche dann diese.
tasks-keep-model = { $model } behalten
tasks-use-default = Neuen Standard verwenden
tasks-pinning-title = Das würde geplante Aufgaben stoppen
tasks-pinning-why = Ändert sich das Standardmodell, überspringt der Agent Aufgaben ohne eigenes Modell:
tasks-pinning-keep = Auf ihr jetziges Modell festlegen
tasks-pinning-move = Auf { $model } festlegen
tasks-pinning-leave = Stoppen lassen
tasks-pinning-confirm = Modell ändern
tasks-no-gateway = Keine Aufgabe wird ausgeführt, weil das Gateway dieses Profils nicht läuft.
