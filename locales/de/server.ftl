### Machine-translated from English, and not reviewed by a native speaker.

server-full-stop = { $cause }.

server-internal-error = Interner Serverfehler
server-disk-full = Der Datenträger des Servers ist voll, daher wurde nichts gespeichert. Schaffe Platz und versuche es erneut.
server-not-found = nicht gefunden
server-no-page = Unter dieser Adresse gibt es keine Seite.
server-invalid-id = { $field } ist ungültig: Verwende 1 bis { $count } Buchstaben, Ziffern, - oder _
server-body-too-large = Der Inhalt der Anfrage ist zu groß: Das Limit ist 20 MiB, bei einer Anmeldung 16 KiB
server-field-required = { $name } ist erforderlich
server-fields-missing = Fehlende Pflichtfelder: { $names }
server-field-invalid = Ungültiges Feld { $name }: { $reason }
server-query-invalid = Ungültige Abfrage: { $reason }
server-name-needed = Name erforderlich
server-name-required = Ein Name ist erforderlich
server-name-too-long = Ein Name darf höchstens { $count } Zeichen haben

server-untitled = Ohne Titel
server-source-scheduled = Geplant
server-source-other-app = Andere App
server-chat-not-found = Chat nicht gefunden
server-chat-missing = Dieser Chat existiert nicht. Vielleicht wurde er gelöscht.
server-chat-deleted = Dieser Chat wurde gelöscht.
server-chat-changed = Der Chat hat sich inzwischen geändert, daher wurde nichts getan.
server-chat-read-only = Dieser Chat ist schreibgeschützt. Dupliziere ihn, um von hier aus weiterzumachen.
server-chat-of-profile = Der Chat gehört zum Profil „{ $profile }“
server-chat-or-project-deleted = Ein Chat oder Projekt wurde inzwischen gelöscht, daher wurde nichts geändert.
server-project-not-found = Projekt nicht gefunden
server-project-limit = Es sind höchstens { $count } Projekte möglich. Lösche zuerst eines.
server-project-colour = Ungültiges Farbformat: Verwende # und 3 bis 8 Hexadezimalziffern
server-pin-limit = { $count ->
    [one] Du kannst höchstens { $count } Chat anheften. Löse einen, bevor du einen weiteren anheftest.
   *[other] Du kannst höchstens { $count } Chats anheften. Löse einen, bevor du einen weiteren anheftest.
}
server-undo-too-late = Das lässt sich nicht mehr rückgängig machen.
server-search-empty = Gib einen Suchbegriff ein.
server-search-too-long = Eine Suche darf höchstens { $count } Zeichen haben
server-title-no-messages = Dieser Chat hat keine Nachrichten, aus denen sich ein Titel bilden ließe.
server-share-not-found = Geteilte Unterhaltung nicht gefunden
server-share-empty = Diese Unterhaltung hat noch keine Nachrichten zum Teilen.
server-prompt-required = Ein Text ist erforderlich
server-prompt-too-long = Der Text ist zu lang (höchstens { $count } Zeichen)
server-prompt-limit = Das Limit für gespeicherte Prompts ist erreicht (höchstens { $count })

server-import-incomplete = Die Datei ist nicht vollständig angekommen. Sie darf höchstens 20 MiB groß sein.
server-import-too-many = Eine Datei darf höchstens { $count } Chats enthalten.
server-import-no-chat = Die Datei enthält keinen Chat.
server-import-no-messages = Das JSON muss ein Array "messages" enthalten
server-import-not-a-chat = Das ist kein exportierter Chat: { $cause }.
server-json-empty = Die Datei ist leer
server-json-cut-short = Die Datei ist unvollständig
server-json-invalid = Die Datei ist kein gültiges JSON: { $reason }
server-json-several = Die Datei enthält mehr als einen JSON-Wert
server-import-unfinished = Der vorherige Server wurde beendet, bevor diese Antwort fertig war.

server-message-required = Eine Nachricht ist erforderlich
server-message-too-large = Die Nachricht ist größer als 1 MiB. Hänge den Text stattdessen als Datei an.
server-chat-busy = In diesem Chat läuft bereits eine Antwort
server-reply-running = Eine Antwort wird noch geschrieben. Warte sie ab oder stoppe sie zuerst.
server-reply-not-found = Antwort nicht gefunden
server-tool-not-found = In dieser Antwort gibt es kein solches Tool.
server-send-key-reused = Dieser Idempotenzschlüssel gehört zu einer anderen Nachricht oder zu einer, die inzwischen geändert oder entfernt wurde
server-queue-full = In diesem Chat warten schon { $count } Nachrichten.
server-queue-gone = Diese Nachricht wurde schon gesendet oder entfernt.
server-queue-kept = Der Agent kann diese Nachricht gerade nicht annehmen, daher bleibt sie eingereiht.
server-side-limit = In diesem Chat laufen { $count } Nebenfragen und Hintergrundaufgaben. Warte eine ab oder stoppe sie.
server-side-dismissed = Das wurde bereits ausgeblendet.
server-subagent-finished = Dieser Subagent war schon fertig.
server-compress-running = Dieser Chat wird bereits komprimiert.
server-compress-busy = In diesem Chat läuft noch eine Antwort. Warte sie ab oder stoppe sie zuerst.
server-compress-too-short = Die Unterhaltung ist zu kurz zum Komprimieren: Nötig sind mindestens 4 Nachrichten.
server-model-name-too-long = Der Name eines Modells oder Anbieters darf höchstens { $count } Bytes haben
server-model-required = Ein Modell ist erforderlich
server-model-default-needs-dashboard = Nur das Dashboard des Agenten kann sein Standardmodell ändern. Setze HERMES_WEBUI_DASHBOARD_URL.
server-model-routes = Modellrouten
server-effort-unknown = Unbekannter Denkaufwand „{ $effort }“. Möglich sind: { $choices }

server-label-summary = Zusammenfassung früherer Nachrichten
server-label-note = Ein Hinweis an das Modell
server-label-by-agent = Der Agent hat von selbst weitergemacht
server-text-left-out = { "[" }… { $count } Zeichen ausgelassen …]
server-cost-tiny = unter 0,0001 $

server-approval-choice-invalid = Ungültige Auswahl: Verwende once, session, always oder deny
server-approval-choice-not-offered = Ungültige Auswahl: Diese Anfrage bietet { $choice } nicht an
server-approval-too-late = Diese Anfrage war schon beantwortet oder abgelaufen, daher hat diese Antwort nichts geändert.
server-approval-quoted = Der Agent hat ihn so zitiert: { $command }
server-approval-hidden = der Agent hat einen Teil dieses Befehls verborgen und ihn als { $reason } eingestuft
server-approval-earlier-script = die Live-Verbindung ging verloren, und eine Antwort könnte stattdessen die Anfrage eines früheren Skripts erreichen, daher ist nur Ablehnen möglich
server-approval-reason-lost = der Agent hat ihn als riskant eingestuft, und der Grund ging mit der Live-Verbindung verloren
server-approval-tool-unknown = dieses Tool oder etwas, das es ausführt, wurde als riskant eingestuft. Was davon, ging mit der Live-Verbindung verloren, daher ist nur Ablehnen möglich
server-approval-while-down = dieser Befehl begann, als die Verbindung unterbrochen war, daher wartet der Agent vielleicht auf eine Freigabe. Falls nicht, ändert eine Antwort nichts
server-answer-unconfirmed = Der Agent hat die Antwort nicht bestätigt ({ $cause }). Versuche es erneut.
server-answer-incomplete = Beantworte alle Fragen oder überspringe sie.
server-answer-too-large = Eine Antwort darf höchstens 64 KiB groß sein.
server-answer-too-late = Das war schon beantwortet oder abgelaufen, daher ging diese Antwort ins Leere.

server-wait-busy = Der Agent ist ausgelastet. Warten auf einen freien Platz…
server-wait-restarting = Der Agent startet neu. Warten auf ihn…
server-wait-lost = Kontakt zum Agenten verloren. Neuer Versuch…
server-wait-unconfirmed = Der Agent hat diese Nachricht nie bestätigt. Warten auf seine Antwort, die sich nicht stoppen lässt und nicht um Freigabe bitten kann…
server-wait-compressing = Die Unterhaltung wird komprimiert, um Platz zu schaffen…
server-wait-catching-up = Wieder verbunden. Der Rest erscheint, sobald der Agent ihn fertigstellt…

server-not-sent = Die Nachricht wurde nicht gesendet.
server-failed-unreachable = Der Agent ist nicht erreichbar, daher wurde die Nachricht nicht gesendet.
server-failed-unreachable-hint = Starte den Agenten oder prüfe HERMES_WEBUI_GATEWAY_BASE_URL. Versuche es dann erneut.
server-failed-unclear = Der Agent hat nicht richtig geantwortet.
server-failed-unclear-hint = Prüfe das Log des Agenten und das Netzwerk zwischen beiden. Versuche es dann erneut.
server-failed-key = Der Agent hat den Schlüssel dieses Servers abgelehnt.
server-failed-key-hint = Setze HERMES_WEBUI_GATEWAY_API_KEY auf den API_SERVER_KEY des Agenten und starte diesen Server neu.
server-failed-busy = Der Agent war zu lange ausgelastet, um die Nachricht anzunehmen.
server-failed-busy-hint = Versuche es erneut, wenn seine andere Arbeit erledigt ist.
server-failed-not-an-agent = Die Adresse antwortet nicht wie ein Hermes-Agent.
server-failed-not-an-agent-hint = Setze HERMES_WEBUI_GATEWAY_BASE_URL auf den API-Server des Agenten, meist Port 8642.
server-failed-too-large = Die Nachricht ist zu groß für den Agenten.
server-failed-too-large-hint = Sende weniger Text, oder lege ihn als Datei in den Arbeitsbereich und nenne die Datei.
server-failed-refused = Der Agent hat die Nachricht abgelehnt.
server-failed-refused-hint = Die Details und das Log des Agenten nennen den Grund.
server-failed-too-long = Der Transport { $transport } nimmt höchstens 65.536 Zeichen an, daher wurde die Nachricht nicht gesendet.
server-failed-too-long-hint = Hänge den Text stattdessen als Datei an.
server-failed-attachments = Der Agent hat die Anhänge nicht angenommen ({ $cause }), daher wurde die Nachricht nicht gesendet.
server-failed-attachments-hint = Versuche es erneut oder sende sie ohne Anhänge.
server-failed-attachment-unreadable = Der Anhang „{ $name }“ ist nicht lesbar: { $reason }.
server-failed-attachment-unreadable-hint = Hänge ihn erneut an.
server-failed-no-reply = Der Agent hat ohne Antwort aufgehört.
server-failed-no-reply-hint = Versuche es erneut. Passiert es wieder, steht der Grund im Log des Agenten.
server-failed-model = Das Modell konnte nicht antworten: { $cause }
server-failed-no-reason = kein Grund angegeben
server-failed-model-quota-hint = Lade das Konto beim Anbieter auf oder wähle unter „Anbieter“ ein anderes Modell.
server-failed-model-rate-hint = Der Anbieter begrenzt die Anfragen. Warte kurz und versuche es erneut.
server-failed-model-key-hint = Lege den Anbieter und seinen Schlüssel unter „Anbieter“ fest oder mit „hermes model“ auf dem Host des Agenten.
server-failed-model-missing-hint = Wähle ein vorhandenes Modell unter „Anbieter“ oder mit „hermes model“ auf dem Host des Agenten.
server-failed-model-hint = Versuche es erneut. Schlägt es wieder fehl, steht mehr im Log des Agenten.
server-interrupted-agent-gone = Der Agent ist ausgefallen, bevor diese Antwort fertig war.
server-interrupted-cancelled = Der Agent hat diese Antwort abgebrochen, vermutlich um herunterzufahren.
server-interrupted-forgotten = Der Agent arbeitet nicht mehr an dieser Antwort.
server-interrupted-restart = Diese Antwort konnte nach dem Neustart nicht fortgesetzt werden.
server-interrupted-internal = Auf diesem Server ist ein interner Fehler aufgetreten. Er steht im Log.
server-interrupted-stop-unconfirmed = Der Agent hat den Stopp nicht bestätigt und arbeitet vielleicht noch.
server-interrupted-hint = Prüfe, ob der Agent läuft, und versuche es erneut. Bereits ausgeführte Befehle werden nicht rückgängig gemacht.

server-warning-model = Der Transport { $transport } kann { $model } nicht wählen, daher hat der Agent sein Standardmodell verwendet.
server-warning-effort = Der Transport { $transport } kann den Denkaufwand nicht festlegen, daher hat der Agent seinen eigenen verwendet.
server-warning-folder = Der Agent hat keinen Ordner { $path }, daher liefen seine Tools in seinem eigenen Standardordner.
server-warning-toolsets = Dieser Chat nennt eigene Toolsets, aber der Agent nimmt keine solche Liste an und hat seine üblichen verwendet.

server-recall-failed = Der Notizabruf ist fehlgeschlagen, daher hat das Modell ohne ihn gearbeitet: { $cause }
server-recall-over-limit = Der Notizabruf ergab { $count } Zeichen bei einem Limit von { $limit }, daher hat das Modell stattdessen { $name } erhalten.
server-recall-over-limit-note = Der Notizabruf ergab { $count } Zeichen bei einem Limit von { $limit }, daher hat das Modell stattdessen einen kurzen Hinweis erhalten.
server-recall-fallback = Das Skript für den Notizabruf ist fehlgeschlagen, daher hat das Modell stattdessen { $name } erhalten.
server-recall-file-slow = Zeitüberschreitung bei der Prefill-Datei
server-recall-file-missing = Prefill-Datei nicht gefunden
server-recall-file-unreadable = Prefill-Datei nicht lesbar: { $reason }
server-recall-file-too-large = Prefill-Datei größer als { $count } Bytes
server-recall-file-unusable = Prefill-Datei nicht verwendbar: { $cause }
server-recall-script-empty = Prefill-Skript ist leer
server-recall-script-not-started = Prefill-Skript lässt sich nicht starten: { $reason }
server-recall-script-slow = Zeitüberschreitung beim Prefill-Skript
server-recall-script-exited = Prefill-Skript endete mit { $status }
server-recall-script-too-large = Ausgabe des Prefill-Skripts größer als { $count } Bytes

server-status-active = aktiv
server-status-done = fertig
server-status-pending = offen
server-status-in-progress = in Arbeit
server-status-completed = erledigt
server-status-cancelled = abgebrochen
server-status-stopped = gestoppt
server-status-failed = fehlgeschlagen

server-agent-says = Der Agent meldet: { $words }
server-no-dictation-provider = Der Agent hat keinen Anbieter zum Diktieren. Setze stt.provider in seiner config.yaml.
server-no-speech-provider = Der Agent hat keinen Anbieter zum Vorlesen. Setze tts.provider in seiner config.yaml.
server-speech-too-long = Die Stimme des Agenten liest höchstens 2.000 Zeichen auf einmal.
server-speech-no-sound = Die Stimme des Agenten hat keinen Ton geliefert.
server-agent-could-not = Der Agent konnte das nicht ausführen: { $cause }. Die Seite „Verbindung“ nennt vielleicht den Grund.
server-agent-cannot-connect = keine Verbindung möglich: { $cause }
server-agent-no-usable-answer = keine brauchbare Antwort: { $cause }
server-agent-refused-key = der Agent hat den Schlüssel abgelehnt
server-agent-busy = der Agent ist ausgelastet
server-agent-shutting-down = der Agent fährt herunter
server-agent-event-too-large = ein Ereignis ist zu groß
server-agent-answer-too-large = die Antwort ist zu groß
server-agent-unexpected-json = nicht das erwartete JSON: { $reason }
server-agent-session-unnamed = der Agent hat seine Sitzung nicht genannt
server-agent-socket-closed = der Socket des Agenten ist geschlossen
server-agent-closed-during = der Socket wurde während { $method } geschlossen
server-agent-silent-during = der Agent ist während { $method } verstummt
server-agent-no-answer = keine Antwort

server-ability-lack = Der Transport { $transport } kann Folgendes nicht: { $cause }.
server-ability-needs-routes = Dafür ist der Transport gateway nötig oder model_routes in der Konfiguration des Agenten.
server-ability-needs-runs = Dafür ist der Transport gateway oder runs nötig.
server-ability-needs-gateway = Dafür ist der Transport gateway nötig, auf Port 9119 des Agenten.
server-ability-approvals = um Freigabe bitten
server-ability-questions = Fragen stellen oder nach einem Passwort fragen
server-ability-stop = eine Antwort stoppen
server-ability-steer = eine Antwort lenken
server-ability-live-reasoning = den Denkprozess live zeigen
server-ability-workspace = Tools im Arbeitsbereich starten
server-ability-models = ein Modell wählen
server-ability-effort = den Denkaufwand festlegen
server-ability-titles = Titel erzeugen
server-ability-context = den Kontext messen
server-ability-compress = auf Wunsch komprimieren
server-ability-commands = Befehle und Ziele des Agenten ausführen
server-ability-subagents = Subagenten bei der Arbeit zeigen
server-ability-restart = eine Antwort nach einem Neustart abschließen
server-ability-rejoin = den Live-Text wieder aufnehmen

server-endpoint-dashboard = Dashboard
server-endpoint-api = API-Server
server-endpoint-key = API-Schlüssel
server-endpoint-no-key = kein Schlüssel gesetzt
server-endpoint-password = Passwort und Ticket
server-endpoint-token = Loopback-Token
server-state-checking = Wird geprüft
server-state-ready = Bereit
server-state-sign-in = Anmeldung nötig
server-state-unreachable = Nicht erreichbar
server-state-unsupported = Nicht unterstützt
server-choice-named = HERMES_WEBUI_TRANSPORT nennt { $transport }, und dieser Transport ist bereit.
server-choice-named-not-ready = HERMES_WEBUI_TRANSPORT nennt { $transport }, aber dieser Transport ist nicht bereit. Kein anderer wird versucht.
server-choice-none = Kein Transport ist bereit.
server-choice-best = Er ist der beste der vier, und er ist bereit.
server-choice-best-ready = Er ist der beste, der bereit ist ({ $cause-list }).
server-passed-over-checking = { $transport }: wird geprüft
server-passed-over-sign-in = { $transport }: Anmeldung nötig
server-passed-over-unreachable = { $transport }: nicht erreichbar
server-passed-over-unsupported = { $transport }: nicht unterstützt
server-shared-checking = Wird geprüft…
server-shared-yes = Der Agent sieht dieselben Dateien wie dieser Server.
server-shared-no = Der Agent sieht die Dateien dieses Servers dort nicht.
server-shared-no-fix = Hänge denselben Ordner auf beiden Seiten unter demselben Pfad ein oder setze HERMES_WEBUI_DEFAULT_WORKSPACE auf einen gemeinsamen.
server-shared-needs-dashboard = Nicht geprüft: Nur das Dashboard kann die Dateien des Agenten auflisten.
server-shared-needs-dashboard-fix = Richte zuerst das Dashboard ein.
server-shared-unwritable = Nicht geprüft: Dieser Server kann dort nicht schreiben ({ $reason }).
server-shared-unwritable-fix = Setze HERMES_WEBUI_DEFAULT_WORKSPACE auf einen beschreibbaren Ordner.
server-shared-unlisted = Nicht geprüft: Das Dashboard hat den Ordner nicht aufgelistet ({ $cause }).
server-shared-unlisted-fix = Das Log des Dashboards nennt vielleicht den Grund.

server-trouble-no-answer = Der Agent hat noch nicht geantwortet.
server-trouble-no-answer-fix = Warte, bis er gestartet ist, oder prüfe sein Log.
server-trouble-no-model = Der Agent hat noch kein Modell.
server-trouble-no-model-fix = Wähle eines unter „Anbieter“ oder mit „hermes model“ auf seinem Host.
server-trouble-key-fix = Setze HERMES_WEBUI_GATEWAY_API_KEY auf den API_SERVER_KEY des Agenten.
server-trouble-not-an-agent = Unter der Adresse des Agenten antwortet etwas anderes.
server-trouble-unreachable = Der Agent ist nicht erreichbar.
server-trouble-unreachable-fix = Starte ihn oder prüfe HERMES_WEBUI_GATEWAY_BASE_URL. Er wird erkannt, sobald er da ist.
server-trouble-no-transport = Der Agent bietet den Transport { $transport } nicht an.
server-trouble-no-transport-fix = Aktualisiere den Agenten, lass einen etwaigen Proxy seine Routen weiterleiten oder setze HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = Das Dashboard des Agenten ist hier nicht eingerichtet.
server-dashboard-unset-fix = Führe neben dem Agenten „hermes dashboard --no-open“ aus und setze HERMES_WEBUI_DASHBOARD_URL darauf, meist Port 9119.
server-dashboard-unreachable = Das Dashboard des Agenten ist nicht erreichbar.
server-dashboard-unreachable-fix = Starte es mit „hermes dashboard --no-open“ oder prüfe HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = Das Dashboard akzeptiert diesen Hostnamen nicht.
server-dashboard-host-fix = Ist es an Loopback gebunden, antwortet es nur auf einen Loopback-Namen in HERMES_WEBUI_DASHBOARD_URL. Für jeden anderen starte es mit --host 0.0.0.0 und einer Anmeldung.
server-dashboard-other = Unter der Adresse des Dashboards antwortet etwas anderes.
server-dashboard-other-fix = Setze HERMES_WEBUI_DASHBOARD_URL auf die Adresse von „hermes dashboard“, meist Port 9119.
server-dashboard-throttled = Beim Dashboard gab es in dieser Minute zu viele Anmeldungen.
server-dashboard-throttled-fix = Prüfe HERMES_WEBUI_DASHBOARD_USERNAME und HERMES_WEBUI_DASHBOARD_PASSWORD. Der nächste Versuch erfolgt automatisch.
server-dashboard-login-refused = Das Dashboard hat die Anmeldung dieses Servers abgelehnt.
server-dashboard-login-needed = Das Dashboard verlangt eine Anmeldung.
server-dashboard-login-fix = Setze HERMES_WEBUI_DASHBOARD_USERNAME und HERMES_WEBUI_DASHBOARD_PASSWORD auf HERMES_DASHBOARD_BASIC_AUTH_USERNAME und HERMES_DASHBOARD_BASIC_AUTH_PASSWORD des Agenten.
server-dashboard-token = Das Dashboard hat das Token dieses Servers abgelehnt.
server-dashboard-token-fix = Setze HERMES_WEBUI_DASHBOARD_TOKEN auf das HERMES_DASHBOARD_SESSION_TOKEN des Agenten oder setze keines von beiden.
server-dashboard-no-socket = Das Dashboard bietet seinen Chat-Socket nicht an.
server-dashboard-no-socket-fix = Lass einen etwaigen Proxy WebSocket-Upgrades an /api/ws weiterleiten und verwende hermes-agent 0.19.0 oder neuer.

server-command-new = Neuen Chat beginnen
server-command-clear = Alle Nachrichten in diesem Chat löschen
server-command-title = Diesen Chat umbenennen oder einen neuen Titel schreiben lassen
server-command-branch = In einer Kopie dieses Chats weitermachen
server-command-retry = Letzte Antwort ersetzen
server-command-undo = Letzte Nachricht samt Antwort zurücknehmen
server-command-compress = Kürzen, was das Modell erhält
server-command-stop = Antwort stoppen
server-command-queue = Nach der Antwort senden
server-command-steer = Der laufenden Antwort weitere Anweisungen geben
server-command-interrupt = Antwort stoppen und dies senden
server-command-btw = Nebenbei fragen, ohne den Chat zu ergänzen
server-command-background = Währenddessen eine separate Aufgabe ausführen
server-command-goal = Weiterarbeiten, bis ein Ziel erreicht ist
server-command-yolo = Freigaben in diesem Chat überspringen oder wieder fragen
server-command-model = Modell wählen
server-command-reasoning = Festlegen, wie gründlich das Modell nachdenkt
server-command-workspace = Anzeigen oder ändern, wo dieser Chat arbeitet
server-command-skills = Skills des Agenten auflisten
server-command-use = Einen Skill für eine Nachricht nutzen
server-command-theme = Design ändern
server-command-status = Einstellungen und Verbindung dieses Chats anzeigen
server-command-usage = Tokens, Kosten und Kontext anzeigen
server-command-terminal = Ein Terminal im Arbeitsbereich öffnen
server-command-help = Befehle auflisten

server-argument-text = { "[" }Text]
server-argument-title = { "[" }Titel]
server-argument-topic = { "[" }Thema]
server-argument-message = <Nachricht>
server-argument-question = <Frage>
server-argument-task = <Aufgabe>
server-argument-goal = { "[" }Text, pause, resume oder clear]
server-argument-name = { "[" }Name]
server-argument-reasoning = { "[" }Aufwand, show oder hide]
server-argument-folder = { "[" }Ordner]
server-argument-word = { "[" }Wort]
server-argument-skill = <Skill> [Nachricht]
server-argument-theme = <light, dark oder system>

server-command-form = Schreibe es so: /{ $name } { $cause }
server-command-no-text = /{ $name } nimmt keinen Text an. Sende den Befehl allein oder entferne den Schrägstrich.
server-command-no-attachments = /{ $name } nimmt keine Anhänge an. Entferne sie zuerst.
server-command-no-title = Das Modell hat keinen Titel geliefert.
server-command-no-reply = Es gibt keine Antwort zum Ersetzen.
server-command-nothing-to-undo = Es gibt nichts rückgängig zu machen.
server-command-not-running = Es läuft keine Antwort.
server-command-model-set = Das Modell ist jetzt { $model }.
server-command-model-unknown = Der Agent kennt kein Modell wie „{ $model }“. Gib /model ein, um alle zu sehen.
server-command-model-several = { $count } Modelle passen. Gib /model ein, um eines zu wählen.
server-command-skill-unknown = Der Agent hat keinen Skill „{ $name }“. Gib /skills ein, um alle zu sehen.
server-command-none-found = Nichts gefunden.
server-command-mcp-reloaded = Die MCP-Server wurden neu geladen.

server-report-chat = Chat
server-report-messages = Nachrichten
server-report-workspace = Arbeitsbereich
server-report-model = Modell
server-report-effort = Aufwand
server-report-approvals = Freigaben
server-report-transport = Transport
server-report-input = Eingabe
server-report-output = Ausgabe
server-report-cost = Kosten
server-report-context = Kontext
server-report-default = Standard des Agenten
server-report-skipped = werden übersprungen
server-report-asked = werden eingeholt
server-report-tokens = { $count ->
    [one] { $count } Token
   *[other] { $count } Tokens
}
server-report-context-size = { $count-used } von { $count } Tokens ({ $percent } %)
server-report-cost-unknown = dem Agenten nicht bekannt
server-report-context-unknown = nicht gemessen

server-login-needed = Anmeldung erforderlich
server-login-expired = Die Sitzung ist abgelaufen – lade die Seite neu
server-login-throttled = { $count ->
    [one] Zu viele Versuche. Versuche es in { $count } Sekunde erneut.
   *[other] Zu viele Versuche. Versuche es in { $count } Sekunden erneut.
}
server-login-off = Die Anmeldung ist deaktiviert. Lege zuerst ein Passwort fest.
server-login-not-enabled = Anmeldung nicht aktiviert
server-access-funnel = Diese Anfrage kam über Tailscale Funnel aus dem Internet, und die Anmeldung ist deaktiviert.
server-access-proxy = Diese Anfrage kam über einen Proxy, und die Anmeldung ist deaktiviert.
server-access-remote = Diese Anfrage kam von einem anderen Rechner, und die Anmeldung ist deaktiviert.
server-access-fix = Führe auf dem Server `hermes-webui password` aus oder setze HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = Bei Tailscale Serve kannst du stattdessen Personen in HERMES_WEBUI_TAILSCALE_USERS eintragen.
server-access-proxy-fix = Hat der Proxy eine eigene Anmeldung, trage den Hostnamen in HERMES_WEBUI_ALLOWED_HOSTS ein.
server-access-host = Der Hostname { $host } wird nicht akzeptiert, solange die Anmeldung deaktiviert ist. Setze HERMES_WEBUI_PASSWORD oder trage den Namen in HERMES_WEBUI_ALLOWED_HOSTS ein.
server-access-no-host = Die Anfrage hat keinen gültigen Host-Header
server-access-origin = Der Origin stimmt nicht überein – prüfe die Header des Reverse-Proxys
server-access-origin-fix = Wenn du diese App unter { $address } geöffnet hast, lass den Proxy den Host-Header weiterreichen oder trage diese Adresse in HERMES_WEBUI_ALLOWED_ORIGINS ein.

server-password-wrong = Falsches Passwort
server-password-from-settings = Das Passwort stammt aus HERMES_WEBUI_PASSWORD oder der zugehörigen Datei. Ändere es dort.
server-password-current-required = Das aktuelle Passwort ist erforderlich
server-password-current-wrong = Das aktuelle Passwort ist falsch
server-password-first = Das erste Passwort lässt sich nur aus dem Netzwerk des Servers und ohne Proxy festlegen. Führe auf dem Server `hermes-webui password` aus oder setze HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = Das neue Passwort ist leer
server-password-too-long = Ein Passwort darf höchstens { $count } Bytes haben
server-password-keeps-others-out = Andere Rechner könnten diesen Server dann ohne Anmeldung nutzen, wegen HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS oder HERMES_WEBUI_ALLOW_INSECURE. Entferne zuerst diese Einstellungen.
server-password-last-way-in = Es blieben nur Passkeys, und HERMES_WEBUI_PASSKEY ist aus. Niemand könnte sich anmelden.
server-device = { $cause-program } unter { $system }
server-device-unknown = Unbekanntes Programm
server-device-imported = In der Python-WebUI angemeldet
server-device-not-found = Gerät oder Token nicht gefunden
server-token-days = expires_in_days muss zwischen 1 und { $count } liegen
server-token-limit = Es gibt schon { $count } Tokens. Widerrufe zuerst eines.
server-pairing-address = Die Adresse muss die Form https://host/ haben und darf höchstens { $count } Bytes lang sein
server-pairing-address-too-long = Die Adresse passt nicht in einen QR-Code: { $reason }
server-pairing-expired = Dieser Code ist abgelaufen oder wurde schon verwendet. Lass in den Einstellungen einen neuen anzeigen.

server-passkey-off = Passkeys sind deaktiviert. Setze HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = Der Passkey wurde nicht akzeptiert
server-passkey-refused-because = Der Passkey wurde nicht akzeptiert: { $reason }
server-passkey-expired = Die Passkey-Anfrage ist abgelaufen oder wurde schon verwendet. Versuche es erneut.
server-passkey-malformed = Die Antwort des Passkeys ist fehlerhaft
server-passkey-limit = Es gibt schon { $count } Passkeys. Entferne zuerst einen.
server-passkey-duplicate = Dieser Passkey wurde schon hinzugefügt.
server-passkey-not-found = Passkey nicht gefunden
server-passkey-last-way-in = Dieser Passkey ist die einzige Möglichkeit, sich anzumelden. Lege zuerst ein Passwort fest.
server-passkey-none-for-host = Für { $host } wurde kein Passkey hinzugefügt
server-passkey-needs-host = Passkeys brauchen einen Hostnamen, keine IP-Adresse. Öffne diese Seite unter localhost oder unter ihrem HTTPS-Namen.

server-oidc-off = OIDC ist nicht eingerichtet
server-oidc-refused = Der Anbieter hat dich nicht angemeldet.
server-oidc-incomplete = state und code sind erforderlich
server-oidc-expired = Diese Anmeldung ist abgelaufen oder begann in einem anderen Browser oder unter einer anderen Adresse. Versuche es erneut.
server-oidc-email-unverified = Der Anbieter hat die E-Mail-Adresse dieses Kontos nicht bestätigt.
server-oidc-not-allowed = Dieses Konto ist hier nicht zugelassen. Es muss zu HERMES_WEBUI_OIDC_ALLOW_VALUES passen.
server-oidc-no-provider = Der Anmeldeanbieter hat nicht wie erwartet geantwortet. Prüfe HERMES_WEBUI_OIDC_ISSUER; die Ursache steht im Log des Servers.
server-oidc-unverified = Die Antwort des Anbieters ließ sich nicht verifizieren. Die Ursache steht im Log des Servers.

server-workspace-home = Start
server-workspace-not-found = Arbeitsbereich nicht gefunden
server-workspace-duplicate = Der Arbeitsbereich ist schon in der Liste
server-workspace-limit = Es lassen sich höchstens { $count } Arbeitsbereiche speichern. Entferne zuerst einen.
server-workspace-path-required = Ein Pfad ist erforderlich
server-workspace-system = Der Pfad zeigt auf einen Systemordner: { $path }
server-workspace-untrusted = Der Pfad liegt weder im Home-Verzeichnis noch in der Liste gespeicherter Arbeitsbereiche noch im Standardarbeitsbereich: { $path }
server-workspace-missing = Der Pfad existiert nicht: { $path }
server-workspace-not-a-folder = Der Pfad ist kein Ordner: { $path }
server-workspace-inaccessible = Kein Zugriff auf den Pfad: { $path }
server-workspace-inaccessible-because = Kein Zugriff auf den Pfad ({ $reason }): { $path }
server-workspace-not-created = Der Ordner lässt sich nicht erstellen ({ $reason }): { $path }
server-workspace-not-utf8 = Der Pfad ist kein gültiges UTF-8: { $path }
server-workspace-fix = Füge ihn zu deinen Bereichen hinzu oder wähle einen anderen Arbeitsbereich.

server-folder-user = Benutzer { $count }
server-folder-unreadable = { $path } ist nicht lesbar. Eigentümer ist { $cause-owner }, und dieser Server läuft als { $cause-user }.
server-folder-unwritable = { $path } ist nicht beschreibbar. Eigentümer ist { $cause-owner }, und dieser Server läuft als { $cause-user }.
server-folder-unreadable-above = { $path } ist nicht lesbar. Eigentümer von { $folder } ist { $cause-owner }, und dieser Server läuft als { $cause-user }.
server-folder-unwritable-above = { $path } ist nicht beschreibbar. Eigentümer von { $folder } ist { $cause-owner }, und dieser Server läuft als { $cause-user }.
server-folder-mode-fix = Führe aus: chmod u+rwx { $path }
server-folder-owner-fix = Starte den Server als { $cause-owner }, oder: sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = Der Ordner { $path } ist nicht mehr da. Eigentümer des übergeordneten Ordners { $folder } ist { $cause-owner }.
server-folder-gone-fix = Erstelle ihn neu, hänge ihn wieder ein oder wähle einen anderen Arbeitsbereich.
server-folder-read-only = { $path } liegt auf einem schreibgeschützten Dateisystem. Eigentümer ist { $cause-owner }.
server-folder-read-only-fix = Hänge es mit Schreibzugriff ein. Entferne in einem Container :ro von seinem Volume.

server-file-not-found = Datei nicht gefunden
server-file-not-found-outside = Datei nicht gefunden: Der Pfad führt aus dem Arbeitsbereich hinaus
server-file-outside = Der Pfad führt aus dem Arbeitsbereich hinaus
server-file-private = Das ist privat: Schlüssel, die geheimen Werte des Agenten und die Daten dieses Servers werden nie ausgeliefert oder geändert.
server-file-not-served = Diese Datei ist privat oder liegt außerhalb der Arbeitsbereiche und von MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = Das ist keine Datei.
server-file-path-not-absolute = Der Pfad muss absolut sein und darf kein .. enthalten
server-file-path-too-long = Ein Pfad darf höchstens { $count } Bytes und { $count-parts } Teile haben und kein NUL enthalten
server-file-name-too-long = Ein Name darf höchstens 255 Bytes haben
server-file-name-invalid = Ungültiger Dateiname: Er darf weder leer sein noch /, \ oder .. enthalten
server-file-name-reserved = Namen, die mit .hermes-webui- beginnen, sind diesem Server vorbehalten
server-file-exists = „{ $path }“ existiert bereits
server-file-is-folder = „{ $path }“ ist ein Ordner
server-file-not-a-folder = „{ $path }“ ist kein Ordner
server-file-is-workspace = Das ist der Arbeitsbereich selbst. Gib eine Datei oder einen Ordner darin an.
server-file-is-symlink = „{ $path }“ ist ein Symlink, und die werden von hier aus nie geändert
server-file-is-mount = „{ $path }“ ist ein Einhängepunkt oder müsste einen verlassen
server-file-read-only = „{ $path }“ ist schreibgeschützt. Erlaube zuerst das Schreiben, mit chmod u+w.
server-file-read-only-system = „{ $path }“ liegt auf einem schreibgeschützten Dateisystem. Hänge es mit Schreibzugriff ein.
server-file-denied = Keine Berechtigung für „{ $path }“. Dieser Server läuft als { $cause-user }. Gib diesem Benutzer Zugriff darauf und auf den übergeordneten Ordner.
server-file-into-itself = Ein Ordner lässt sich nicht in sich selbst verschieben
server-file-too-large-to-show = Datei zu groß: über 400.000 Bytes. /api/file/raw liefert jede Größe aus.
server-file-too-large-to-save = Eine Datei über 20 MiB lässt sich nicht als Text speichern
server-file-not-text = Nur eine Textdatei lässt sich speichern, kein Ordner und kein Office-Dokument
server-file-partly-text = „{ $path }“ besteht nicht nur aus Text und würde beim Speichern beschädigt
server-file-changed = „{ $path }“ wurde seit dem Lesen geändert, daher wurde nichts gespeichert.
server-file-encoding = Nichts wurde gespeichert: Die Datei ist in { $encoding } kodiert, und darin gibt es kein „{ $character }“. Entferne das Zeichen oder konvertiere die Datei in UTF-8.
server-file-remote-too-large = Die Datei liegt auf dem Rechner des Agenten, der höchstens 16 MiB herausgibt. Gib beiden einen gemeinsamen Arbeitsbereich.
server-file-remote-missing = Die Datei liegt nicht auf diesem Rechner, und das Dashboard des Agenten hat sie nicht geliefert.
server-zip-too-many-files = Der Ordner enthält mehr als { $count } Dateien. Das Limit legt HERMES_WEBUI_FOLDER_ZIP_MAX_FILES fest.
server-zip-too-large = Der Ordner enthält mehr als { $count } MiB. Das Limit legt HERMES_WEBUI_FOLDER_ZIP_MAX_MB fest.
server-zip-unreadable = Der Ordner „{ $path }“ ist nicht lesbar

server-upload-unreadable = Der Upload konnte nicht gelesen werden: { $reason }
server-upload-too-large = Die Datei ist größer als { $count } MiB. Das Limit legt HERMES_WEBUI_MAX_UPLOAD_MB fest.
server-upload-name-invalid = Ungültiger Dateiname
server-attachment-limit = Eine Nachricht kann höchstens { $count } Anhänge haben.
server-attachment-missing = Dieser Chat hat keinen Anhang „{ $name }“. Lade ihn zuerst hoch.
server-archive-unsupported = Nicht unterstütztes Archiv: Verwende zip, tar, tar.gz, tar.bz2 oder tar.xz
server-archive-not-unpacked = Nichts wurde entpackt: { $cause }
server-archive-cut-short = Das Archiv ist unvollständig
server-archive-too-large = Es enthält mehr als { $count } MiB. Das Limit legt HERMES_WEBUI_MAX_EXTRACTED_MB fest.
server-archive-too-many-files = Es enthält mehr als { $count } Dateien.
server-archive-escapes = „{ $path }“ würde außerhalb des Archivordners landen.

server-changes-gone = Die Änderungen dieser Runde werden nicht mehr aufbewahrt.
server-changes-not-that-file = Diese Runde hat die Datei nicht geändert
server-changes-not-this-file = Diese Runde hat „{ $path }“ nicht geändert
server-changes-changed-since = Nichts wurde getan, weil Folgendes später geändert wurde: { $cause-list }.
server-changes-no-copy = Nichts wurde getan: Von Dateien über 2 MiB wird keine Kopie aufbewahrt. Das betrifft { $cause-list }.
server-changes-other-files = { $count ->
    [one] { $count } weitere Datei
   *[other] { $count } weitere Dateien
}
server-changes-obstacle = Nichts wurde getan, weil „{ $obstacle }“ den Pfad „{ $path }“ blockiert.
server-untracked-not-stored = Sie ließen sich nicht speichern, den Grund nennt das Log des Servers
server-untracked-slow = Das Lesen des Arbeitsbereichs dauerte länger als { $count } s
server-untracked-too-many = Der Arbeitsbereich hat mehr als { $thousands }.000 Dateien und Ordner, die keine .gitignore nennt
server-untracked-too-large = Der Arbeitsbereich hat mehr als { $count } MiB in Dateien, die keine .gitignore nennt
server-untracked-disk-full = Der Datenträger des Servers ist voll

server-git-not-a-repository = Der Arbeitsbereich liegt in keinem Git-Repository
server-git-missing = Das Programm git ist nicht im PATH dieses Servers. Installiere es.
server-git-writes-off = Schreibende Git-Aktionen sind deaktiviert, weil sie die Hooks des Repositorys ausführen, die der Agent bearbeiten kann. Um sie zu aktivieren, setze HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 und starte den Server neu.
server-git-agent-working = Der Agent arbeitet in diesem Chat. Warte auf seine Antwort oder stoppe sie zuerst.
server-git-busy-here = Hier läuft noch ein anderer Git-Befehl. Versuche es erneut, wenn er beendet ist.
server-git-busy-there = Dort läuft ein anderer Git-Befehl.
server-git-read-slow = Das Repository ließ sich nicht innerhalb von { $count } s lesen.
server-git-stopped = git { $command } wurde nach { $count } s gestoppt.
server-git-failed = git { $command } ist fehlgeschlagen.
server-git-unreadable = Git kann dieses Repository nicht lesen: { $reason }
server-git-sparse-index = Ein Sparse-Index wird nicht unterstützt: `git sparse-checkout reapply --no-sparse-index` wandelt ihn um.
server-git-split-index = Ein Split-Index wird nicht unterstützt: `git update-index --no-split-index` wandelt ihn um.
server-git-unopened = Dieses Repository lässt sich nicht öffnen.
server-git-other-owner = Eigentümer ist { $cause-owner }, und dieser Server läuft als { $cause-user }. Verwende für beide denselben Benutzer oder trage es in der Git-Konfiguration dieses Benutzers unter safe.directory ein.
server-git-another-user = ein anderer Benutzer
server-git-reftable = Es verwendet reftable, was nicht unterstützt wird. `git refs migrate --ref-format=files` wandelt es um.
server-git-filter = „{ $path }“ braucht den Filter „{ $filter }“ des Repositorys, der von hier aus nie ausgeführt wird. Nutze das Terminal.
server-git-hook-refused = Ein Git-Hook hat es abgelehnt.
server-git-remote-hook-refused = Der Hook des Remotes hat es abgelehnt.
server-git-remote-refused = Das Remote hat diesem Server den Zugriff verweigert. Credential-Helper sind hier deaktiviert. Gib seinem Benutzer einen SSH-Schlüssel oder nutze das Terminal.
server-git-behind = Das Remote hat Commits, die diesem Branch fehlen. Führe zuerst einen Pull aus.
server-git-diverged = Die beiden Branches sind auseinandergelaufen. Führe im Terminal einen Merge oder Rebase aus oder bitte den Agenten darum.
server-git-no-upstream = Dieser Branch hat noch keinen Upstream. Pushe ihn zuerst.
server-git-no-origin = Dieser Branch hat keinen Upstream, und es gibt kein Remote namens origin.
server-git-no-remote = Dieses Repository hat kein Remote. Füge mit git remote add origin eines hinzu.
server-git-no-branch = Es ist kein Branch ausgecheckt. Wechsle zuerst zu einem.
server-git-up-to-date = Bereits aktuell.
server-git-fetch-writes = Ein Fetch schreibt in diesem Repository in die eigenen Branches oder Tags. Dafür ist HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 nötig.
server-git-commit-first = Committe oder verwirf zuerst deine Änderungen.
server-git-uncommitted = Es gibt nicht committete Änderungen. Committe, verwirf oder stashe sie zuerst.
server-git-conflicts = Löse zuerst die Konflikte auf.
server-git-conflict = „{ $path }“ hat einen Konflikt. Löse ihn zuerst auf.
server-git-no-name = Git hat keinen Namen für den Commit. Setze user.name und user.email mit git config.
server-git-no-file = Es gibt keine Datei „{ $path }“
server-git-obstacle = „{ $obstacle }“ blockiert den Pfad „{ $path }“. Verschiebe oder lösche es zuerst.
server-git-discard-untracked = „{ $path }“ ist unversioniert und wird beim Verwerfen gelöscht. Dafür ist delete_untracked=true nötig.
server-git-discard-repository = „{ $path }“ ist ein eigenes Repository. Lösche es als Ordner.
server-git-nothing-staged = Nichts ist vorgemerkt, daher gibt es nichts zu committen
server-git-staged-outside = Auch Änderungen außerhalb dieses Arbeitsbereichs sind vorgemerkt. Nimm sie aus dem Index heraus oder committe aus dem obersten Ordner des Repositorys.
server-git-staged-removed = „{ $path }“ ist als entfernt vorgemerkt, liegt aber noch auf dem Datenträger. Committe stattdessen den Index.
server-git-files-unchanged = Diese Dateien haben keine Änderungen zum Committen
server-git-nothing-to-describe = Es gibt keine Änderungen zu beschreiben. Merke zuerst welche vor.
server-git-message-required = Eine Commit-Nachricht ist erforderlich
server-git-message-too-large = Eine Commit-Nachricht darf höchstens 64 KiB groß sein und kein NUL enthalten
server-git-no-such-ref = Es gibt keinen Branch oder Commit „{ $name }“
server-git-branch-name-invalid = „{ $name }“ ist kein gültiger Branch-Name. Vermeide Leerzeichen, .. und ~ ^ : ? * [ \
server-git-branch-exists = Den Branch „{ $name }“ gibt es schon
server-git-not-a-branch = „{ $name }“ ist kein Branch
server-git-under-way = Ein Vorgang ({ $operation }) ist im Gange. Schließe ihn zuerst ab oder brich ihn ab.
server-git-not-stashed = Das Repository hat Änderungen außerhalb dieses Arbeitsbereichs oder in privaten Dateien, daher wurde nichts gestasht.
server-git-stash-kept = Die hier gestashten Änderungen ließen sich nicht sauber zurückholen und liegen noch im Stash.

server-worktree-none = Der Chat hat keinen Worktree
server-worktree-no-commit = Das Repository hat noch keinen Commit, von dem ein Worktree ausgehen könnte.
server-worktree-branch-in-the-way = Der Branch „hermes“ blockiert die Branches der Worktrees, die hermes/… heißen. Benenne ihn um.
server-worktree-ignore-too-large = { "." }gitignore ist größer als 1 MiB. Trage .worktrees/ selbst dort ein.
server-worktree-not-one = Der Ordner des Worktrees ist kein Git-Worktree mehr. Lösche ihn als Ordner.
server-worktree-reply-running = Der Worktree ist durch eine laufende Antwort gesperrt. Warte sie ab oder stoppe sie.
server-worktree-terminal-open = Der Worktree ist durch ein offenes Terminal gesperrt. Schließe zuerst das Terminal.
server-worktree-has = Der Worktree enthält { $cause }. Mit force=true kannst du das übergehen.
server-worktree-uncommitted = nicht committete Änderungen
server-worktree-untracked = { $count ->
    [one] { $count } unversionierte Datei
   *[other] { $count } unversionierte Dateien
}
server-worktree-unpushed = { $count ->
    [one] { $count } nicht gepushten Commit
   *[other] { $count } nicht gepushte Commits
}
server-worktree-no-branch = Commits, die auf keinem Branch liegen
server-worktree-repositories = andere Repositorys
server-worktree-unreadable = einen nicht lesbaren Zustand ({ $cause })

server-terminal-off = Das Terminal ist deaktiviert.
server-terminal-off-in-container = Das Terminal ist deaktiviert, weil dieser Server in einem Container läuft: Seine Shell liefe dort, neben den Daten des Servers, und nicht beim Agenten.
server-terminal-off-fix = Um es zu aktivieren, setze HERMES_WEBUI_TERMINAL=1 und starte den Server neu.
server-terminal-local-only = Bei deaktivierter Anmeldung steht das Terminal nur diesem Rechner zur Verfügung. Setze HERMES_WEBUI_PASSWORD, oder HERMES_WEBUI_ONBOARDING_OPEN=1, falls der Port anderweitig geschützt ist.
server-terminal-remote-agent = Der Agent führt seine Befehle auf einem anderen Rechner oder in einer Sandbox aus, und dieses Terminal kann nur auf dem Rechner des Servers laufen.
server-terminal-not-running = Das Terminal läuft nicht
server-terminal-limit = Es sind schon { $count } Terminals offen. Schließe eines in einem anderen Chat.
server-terminal-not-started = Die Shell ist nicht gestartet: { $reason }
server-terminal-not-reading = Das Programm im Terminal liest seine Eingabe nicht.
server-terminal-input-too-large = Eingabe zu groß: höchstens { $count } Zeichen pro Anfrage

server-extension-gallery-unreachable = Die Galerie ist nicht erreichbar. Versuche es später erneut.
server-extension-download-host = Der Download muss auf dem Host der Galerie liegen.
server-extension-checksum-invalid = sha256 ist ungültig: Verwende 64 Hexadezimalziffern
server-extension-checksum-wrong = Der Download passt nicht zu seiner SHA-256-Prüfsumme, daher wurde nichts installiert.
server-extension-download-failed = Der Download ist fehlgeschlagen, daher wurde nichts installiert.
server-extension-package-too-large = Das Paket ist größer als 32 MiB.
server-extension-package-unpacks-too-large = Das Paket ist entpackt größer als 320 MiB.
server-extension-package-unsafe = Das Paket enthält einen Link, eine versteckte Datei oder einen Namen, der aus seinem Ordner hinausführt.
server-extension-package-too-many-files = Das Paket enthält mehr als 1.024 Dateien.
server-extension-package-damaged = Das Paket ist keine ZIP-Datei oder ist beschädigt.
server-extension-package-no-manifest = Das Paket hat keine brauchbare manifest.json.
server-extension-id-invalid = Ungültige Erweiterungs-ID: Verwende bis zu 128 Buchstaben, Ziffern, Punkte, - oder _ und beginne mit einem Buchstaben oder einer Ziffer
server-extension-folder-missing = Der Ordner in HERMES_WEBUI_EXTENSION_DIR existiert nicht oder ist nicht lesbar.
server-extension-folder-taken = Im Erweiterungsordner liegt unter diesem Namen etwas, das nicht aus der Galerie stammt. Verschiebe es zuerst.
server-extension-folder-read-only = Der Erweiterungsordner ist schreibgeschützt. Mach ihn beschreibbar oder entferne die Einstellung HERMES_WEBUI_EXTENSION_DIR.
server-extension-not-installed = Erweiterung nicht installiert
server-extension-not-found = Erweiterung nicht gefunden
server-extension-disabled-by-manifest = Das Manifest deaktiviert diese Erweiterung, daher lässt sie sich hier nicht ändern.
server-extension-no-manifest = Es ist kein Erweiterungsmanifest geladen. Die Diagnose nennt den Grund.
server-extension-no-sidecar = Diese Erweiterung ist deaktiviert oder hat kein nutzbares Sidecar.
server-extension-sidecar-needs-login = Dieses Sidecar verlangt ein Token, wofür die Anmeldung aktiviert sein muss. Lege zuerst ein Passwort fest.
server-mcp-needs-dashboard = Nur das Dashboard des Agenten listet MCP-Tools auf. Setze HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = Das Sidecar hat keine brauchbare Antwort gegeben. Prüfe, ob es läuft.
server-sidecar-token-gone = Das Token des Sidecars fehlt. Erlaube das Sidecar erneut.
server-sidecar-too-large = Die Antwort des Sidecars ist größer als 512 KiB.
server-sidecar-unapproved = Dieses Sidecar ist nicht erlaubt. Erlaube es in den Einstellungen unter Erweiterungen.
server-agent-no-list = es fehlt die Liste „{ $name }“
server-needs-dashboard = Dafür wird das Dashboard des Agenten gebraucht. Setze HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Nur das Dashboard des Agenten erreicht andere Profile. Setze HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = Der Agent hat nichts mit diesem Namen.
server-agent-file-too-large = Die Datei des Agenten ist größer als 512 KiB und damit zu groß zum Lesen.
server-no-profile = Das Profil „{ $name }“ gibt es nicht.
server-kanban-unavailable = Kanban nicht verfügbar: { $cause }
server-kanban-off = Das Kanban-Plugin des Agenten ist ausgeschaltet.
server-kanban-no-card = Karte nicht gefunden
server-kanban-no-board = Das Board „{ $name }“ gibt es nicht
server-kanban-slug = Das Kürzel eines Boards hat bis zu 64 Buchstaben, Ziffern, Binde- und Unterstriche.
server-kanban-too-long = Ein Titel oder Name darf 500 Zeichen haben, eine Beschreibung oder ein Kommentar 100.000.
server-kanban-no-column = Diese Spalte gibt es nicht.
server-kanban-agent-only = Dorthin verschiebt nur der Agent Karten. Um einen Lauf zu starten, weise die Karte zu und verschiebe sie nach Bereit.
server-kanban-not-blockable = Nur eine bereite oder laufende Karte lässt sich blockieren.
server-kanban-not-completable = Nur eine bereite, laufende oder blockierte Karte lässt sich als erledigt markieren.
server-kanban-not-schedulable = Nur eine zu erledigende, bereite, laufende oder blockierte Karte lässt sich planen.
server-kanban-no-name = Ein Board braucht einen Namen.
server-kanban-no-title = Eine Karte braucht einen Titel.
server-kanban-tenant = Der Agent kann den Mandanten einer Karte nicht ändern.
server-kanban-no-text = Ein Kommentar braucht Text.

server-provider-not-from-here = Ohne Anmeldung lassen sich Anbieter nur aus dem Netz des Servers und ohne Proxy einrichten. Setze HERMES_WEBUI_PASSWORD oder HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = Dieser Server stellt das Standardmodell. Wähle zuerst ein anderes.
server-provider-set-elsewhere = Dieser Anbieter ist in der Umgebung oder den Dateien des Agenten eingerichtet. Entferne ihn dort.
server-provider-takes-no-key = Dieser Anbieter nimmt hier keinen Schlüssel an. Melde dich bei ihm an oder füge ihn als Server hinzu.
server-provider-key-short = Der API-Schlüssel scheint zu kurz zu sein.
server-provider-key-refused = Der Anbieter hat diesen Schlüssel abgelehnt, daher wurde er nicht gespeichert.
server-provider-key-malformed = Das ist kein Schlüssel: Er enthält Leerzeichen, Zeilenumbrüche oder ungewöhnliche Zeichen oder ist zu lang. Kopiere ihn erneut.
server-provider-no-login = Dieser Anbieter hat keine Anmeldung per Code.
server-provider-no-code = Der Anbieter hat keinen Code oder keine Anmeldeseite geliefert.
server-provider-bad-address = Gib eine Adresse wie http://localhost:11434/v1 an, ohne Passwort und ohne Abfrage.
server-provider-unreachable = Der Agent erreicht { $url } nicht. Prüfe, ob der Server läuft und im Netz lauscht.
server-provider-localhost = Unter { $url } antwortet nichts. Den Aufruf macht der Agent, localhost ist also sein Rechner. Starte den Server dort oder gib seine Netzwerkadresse an.
server-provider-container = Unter { $url } antwortet nichts. Der Agent läuft in einem Container, in dem localhost der Container selbst ist. Verwende host.docker.internal oder die Netzwerkadresse des Hosts und lass den Server nicht nur auf localhost lauschen.
server-provider-wants-key = Der Server verlangt einen Schlüssel oder hat diesen abgelehnt.
server-provider-status = Der Server antwortete mit HTTP { $status }. Seine Adresse endet meist auf /v1.
server-provider-no-models = Der Server listet keine Modelle auf. Lade eines und prüfe, ob die Adresse auf /v1 endet.
