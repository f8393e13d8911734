### Machine-translated from English, and not reviewed by a native speaker.

insights-note = Was der Agent verbraucht hat, hier und auf allen anderen Oberflächen.
insights-period = Zeitraum
insights-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
insights-none = Der Agent hat in diesem Zeitraum nichts verbraucht.
insights-estimated = Schätzung des Agenten
insights-no-prices = Der Agent kennt keine Preise
insights-sessions = Unterhaltungen
insights-messages =
    { $count ->
        [one] { $count } Nachricht
       *[other] { $count } Nachrichten
    }
insights-measure = Was die Diagramme zeigen
insights-by-day = Nach Tag
insights-table = Als Tabelle
insights-day = Tag (UTC)
insights-by-model = Nach Modell
insights-by-model-note = Mit Nebenaufrufen, etwa für Titel, die in den Summen oben fehlen.
insights-by-job = Nach Aufgabe
insights-by-tool = Tool-Aufrufe
insights-partial = Manche Zahlen erfassen nur die letzten 4.000 Unterhaltungen.
insights-need-dashboard = Verbinde das Dashboard des Agenten, um auch Tool-Aufrufe und den Verbrauch seiner Subagenten zu sehen.

logs-note = Die letzten 500 passenden Zeilen.
logs-note-other-profile = Die letzten 500 passenden Zeilen. Der Agent liefert nur die Protokolle seines Standardprofils.
logs-need-dashboard = Verbinde das Dashboard des Agenten, um seine Protokolle zu lesen.
logs-file = Protokoll
logs-level = Stufe
logs-all-levels = Alle Stufen
logs-part = Teil des Agenten
logs-all-parts = Alle Teile
logs-filter = Filter
logs-follow = Mitlesen
logs-none = Keine Zeilen.

system-note = Wie es dem Agenten und seinem Rechner geht.
system-need-dashboard = Verbinde das Dashboard des Agenten, um seinen Rechner zu sehen und sein Gateway neu zu starten.
system-gateway = Gateway
system-gateway-note = Es führt die Aufgaben aus und verbindet den Agenten mit Messengern.
system-running = Läuft
system-stopped = Läuft nicht
system-stopped-note = Aufgaben und Messenger warten, bis es läuft.
system-at-work =
    { $count ->
        [0] Untätig
        [one] Arbeitet an { $count } Runde
       *[other] Arbeitet an { $count } Runden
    }
system-connected = Verbunden
system-connecting = Verbindet sich
system-disconnected = Nicht verbunden
system-start = Starten
system-start-title = Gateway starten
system-start-begun = Das Gateway startet.
system-restart = Neu starten
system-restart-title = Gateway neu starten
system-restart-message = Laufende Aufgaben und Antworten werden abgebrochen. Messenger sind kurz nicht erreichbar.
system-restart-begun = Das Gateway startet neu.
system-host = Der Rechner des Agenten
system-uptime = Laufzeit: { $time }
system-cpu = Prozessor
system-memory = Arbeitsspeicher
system-disk = Festplatte
system-gigabytes = { $used } von { $total } GB
