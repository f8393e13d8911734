### Machine-translated from English, and not reviewed by a native speaker.

dock-details = Details
dock-chats-need-approval = { $count ->
    [one] { $count } anderer Chat braucht deine Freigabe: **{ $title }**
   *[other] { $count } andere Chats brauchen deine Freigabe: **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] { $count } anderer Chat braucht eine Antwort: **{ $title }**
   *[other] { $count } andere Chats brauchen eine Antwort: **{ $title }**
}
dock-side-needs-approval = Eine Nebenaufgabe braucht deine Freigabe: **{ $title }**
dock-side-needs-answer = Eine Nebenaufgabe braucht eine Antwort: **{ $title }**
dock-chat-needs-approval = Ein anderer Chat braucht deine Freigabe: **{ $title }**
dock-chat-needs-answer = Ein anderer Chat braucht eine Antwort: **{ $title }**
dock-worktree-removed = Der Worktree dieses Chats wurde entfernt.
dock-stand-in = Deine nächste Nachricht verwendet { $folder }.
dock-change-workspace = Ändern
dock-approvals-off = **Freigaben sind in diesem Chat aus.** Befehle laufen ohne Nachfrage.
dock-ask-again = Wieder fragen
dock-runs-beside = Dies läuft neben [einem anderen Chat] und steht nicht in deiner Liste.
dock-keep-side = Behalten
dock-duplicate = Duplizieren
dock-continued = Dies ist der Anfang [eines längeren Chats].
dock-archived = Dieser Chat ist archiviert.
dock-unarchive = Zurückholen
dock-from-source = Aus **{ $source }**, laufend aktualisiert. Was du hier schreibst, bleibt hier.
dock-compressing = Die Unterhaltung wird komprimiert…

approval-title = Diesen Befehl erlauben?
approval-title-guess = Dieser Befehl wartet vielleicht
approval-place = 1 von { $count }
approval-more-below = Der Befehl geht unten weiter
approval-why = Grund der Nachfrage
approval-runs-in = Läuft in
approval-current-folder = dem aktuellen Ordner des Agenten
approval-unknown-folder = dem aktuellen Ordner des Agenten, der nicht der Arbeitsbereich sein muss
approval-covers = Erlaubst du es mehr als einmal, gilt das für jeden Befehl, der als { $kinds } eingestuft wird.
approval-skip-all = Alle Freigaben in diesem Chat überspringen…
approval-skip-title = Freigaben überspringen?
approval-skip-note = Dieser und jeder weitere Befehl in diesem Chat läuft ohne Nachfrage, egal wie gefährlich er ist. Das gilt, bis du es ausschaltest oder der Server neu startet.
approval-skip = Freigaben überspringen
approval-once = Einmal erlauben
approval-session = Für Sitzung erlauben
approval-always = Immer erlauben
approval-always-title = Immer erlauben?
approval-always-note = Ab jetzt führt der Agent jeden Befehl, der als { $kinds } eingestuft wird, ohne Nachfrage aus, in jedem Chat und auf jeder Plattform. Du kannst das im Posteingang unter „Freigaben“ widerrufen.
approval-deny = Ablehnen
approval-white-space = { $count } Leerraumzeichen

decision-once = Einmal erlaubt
decision-session = Für diese Sitzung erlaubt
decision-always = Immer erlaubt
decision-already = Für diese Sitzung bereits erlaubt
decision-denied = Abgelehnt
decision-unconfirmed = Erlaubt, aber vom Agenten nie bestätigt
decision-skipped = Ohne Nachfrage erlaubt
decision-ambiguous = Abgelehnt, da noch eine andere Anfrage offen war
decision-expired = Ohne Antwort abgelaufen
decision-unanswered = Bis zum Ende der Antwort nicht entschieden
decision-held-back = Zurückgehalten, da dieser Transport nicht um Freigabe bitten kann

question-title = Der Agent hat eine Frage
question-sudo-title = Sudo-Passwort benötigt
question-secret-title = Der Agent braucht einen geheimen Wert
question-asked-sudo = Nach dem Sudo-Passwort gefragt
question-asked-secret = Nach { $name } gefragt
question-given = { $question } · Angegeben
question-skipped = { $question } · Übersprungen
question-unanswered = { $question } · Nicht beantwortet
question-your-answer = Deine Antwort
question-own-words = Oder in eigenen Worten
question-late = Diese Frage kam, als die Verbindung unterbrochen war. Wenn du sie beantwortest, wird die laufende Antwort gestoppt und deine als Nachricht gesendet.
question-sudo-label = Sudo-Passwort
question-password = Passwort
question-sudo-note = Es geht an den Agenten, der es für diesen Chat im Arbeitsspeicher behält. Dieser Server speichert es nie.
question-secret-label = Wert von { $name }
question-secret-note = Der Agent speichert ihn als `{ $name }` in seiner eigenen Datei `.env`. Dieser Server speichert ihn nie.
question-answer = Antworten
question-skip = Überspringen

queue-title = Eingereiht
queue-title-paused = Eingereiht und bis zur nächsten Antwort pausiert
queue-steering = Lenkt beim nächsten Schritt
queue-steering-hint = Endet die Antwort vorher, wird dies als nächste Nachricht gesendet.
queue-steer = Lenken
queue-steer-hint = Dies der laufenden Antwort mitgeben
queue-interrupt = Unterbrechen
queue-interrupt-hint = Antwort stoppen und dies senden
queue-send-now = Jetzt senden
queue-edit = Eingereihte Nachricht bearbeiten
queue-remove = Eingereihte Nachricht entfernen
queue-edit-note = Sie behält ihren Platz und kann gesendet werden, während du sie bearbeitest.

side-question = Nebenfrage
side-task = Hintergrundaufgabe
side-running = Läuft
side-open = Öffnen
side-stop-and-dismiss = Stoppen und ausblenden
goal-active = { $count ->
    [one] Ziel · aktiv · { $used } von { $count } Runde
   *[other] Ziel · aktiv · { $used } von { $count } Runden
}
goal-paused = { $count ->
    [one] Ziel · pausiert · { $used } von { $count } Runde
   *[other] Ziel · pausiert · { $used } von { $count } Runden
}
goal-done = { $count ->
    [one] Ziel · erreicht · { $used } von { $count } Runde
   *[other] Ziel · erreicht · { $used } von { $count } Runden
}
goal-pause = Pausieren
goal-resume = Fortsetzen
goal-resume-hint = Es geht nach deiner nächsten Nachricht weiter
goal-clear-label = Ziel löschen
goal-clear = Löschen
subagent-title = Subagenten
subagent-running = Läuft
subagent-done = Fertig
subagent-failed = Fehlgeschlagen
subagent-stopped = Gestoppt
plan-title = Plan · { $done } von { $count }
plan-pending = offen
plan-in-progress = in Arbeit
plan-completed = erledigt
plan-cancelled = abgebrochen
