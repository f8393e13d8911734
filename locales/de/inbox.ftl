### Machine-translated from English, and not reviewed by a native speaker.

inbox = Posteingang
inbox-mark =
    { $count ->
        [0] Posteingang
       *[other] Posteingang, { $count } neu
    }
inbox-tab-new = Neu
inbox-tab-earlier = Früher
inbox-tab-approvals = Freigaben
inbox-tab-delivery = Zustellung
inbox-waiting = Braucht dich
inbox-failures = Fehlgeschlagene Aufgaben
inbox-messages = Nachrichten
inbox-replies = Antworten
inbox-results = Ergebnisse von Aufgaben
inbox-count-waiting =
    { $count ->
        [one] { $count } Chat braucht dich
       *[other] { $count } Chats brauchen dich
    }
inbox-count-failures =
    { $count ->
        [one] { $count } Aufgabe fehlgeschlagen
       *[other] { $count } Aufgaben fehlgeschlagen
    }
inbox-count-messages =
    { $count ->
        [one] { $count } Nachricht
       *[other] { $count } Nachrichten
    }
inbox-count-replies =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
inbox-count-results =
    { $count ->
        [one] { $count } Aufgabe mit Ergebnissen
       *[other] { $count } Aufgaben mit Ergebnissen
    }
inbox-more = Weitere erscheinen, sobald du diese gelesen hast: { $count }.
inbox-message = Vom Agenten
inbox-unnamed-task = Eine Aufgabe
inbox-read = Als gelesen markieren
inbox-read-all = Alles als gelesen markieren
inbox-rest = Ganz lesen
inbox-earlier-runs =
    { $count ->
        [one] { $count } früherer Lauf
       *[other] { $count } frühere Läufe
    }
inbox-empty = Nichts braucht dich
inbox-empty-note = Hier sammeln sich Freigaben, Fragen, ungesehene Antworten und die Ergebnisse von Aufgaben.
inbox-earlier-note = Die letzten Ergebnisse und Nachrichten, die du gelesen hast.
inbox-earlier-none = Noch nichts.
inbox-approvals-note = Was der Agent ausführen darf und wonach er gefragt hat.
grants = Ohne Nachfrage erlaubt
grants-everything = Jeder Befehl
grants-everywhere = Überall. Der Agent vergisst das erst nach einem Neustart.
grants-in-chat = Im Chat
grants-none = Nichts. Der Agent fragt jedes Mal.
grants-none-in-chats = In keinem Chat etwas.
grants-need-dashboard = Verbinde das Dashboard des Agenten, um zu sehen und zu widerrufen, was immer erlaubt ist.
grants-revoked = Widerrufen. Der Agent erlaubt es aber noch, bis sein Gateway und sein Dashboard neu gestartet sind. Tu das vor dem nächsten „Immer erlauben“, das es zurückbringen würde.
grants-log = Protokoll
grants-log-none = Der Agent hat noch um nichts gebeten.
grants-asked = Gefragt
grants-answered = Beantwortet
grants-older = Ältere anzeigen
delivery-note = Wie Ergebnisse und Nachrichten hierher kommen.
delivery-on = An
delivery-off = Aus
delivery-polling = Suche nach Ergebnissen
delivery-polling-note = Dieser Server fragt den Agenten alle { $seconds } s und holt nach, was er verpasst hat.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL ist 0.
delivery-plugin = Zustell-Plugin
delivery-plugin-note = Damit kommen Ergebnisse sofort an, eine Erinnerung kehrt in den Chat zurück, in dem du um sie gebeten hast, und der Agent kann sich von selbst melden.
delivery-needs-restart = Neustart nötig
delivery-restart-note = Es ist installiert. Starte das Gateway und das Dashboard des Agenten neu, um es zu laden.
delivery-foreign = Der Agent hat das Plugin, aber mit dem Token eines anderen Servers. Nach dem Installieren stellt es stattdessen hierher zu.
delivery-last = Letzte Zustellung
delivery-by-hand = Verbinde das Dashboard des Agenten, um es von hier zu installieren, oder führe `hermes-webui plugin` auf seinem Rechner aus.
delivery-address = Adresse dieses Servers
delivery-address-note = So, wie der Agent ihn erreicht. Das Plugin bekommt ein eigenes Token, das nur zustellen kann.
delivery-install = Installieren
delivery-update = Aktualisieren
delivery-updated = Das Plugin ist aktuell.
delivery-turn-off = Ausschalten
