### Machine-translated from English, and not reviewed by a native speaker.

voice = Sprache
voice-dictate = Diktieren
voice-dictate-hint = Diktieren: antippen oder beim Sprechen halten
voice-hands-free = Freihändig sprechen
voice-listen = Vorlesen

voice-opening = Mikrofon wird geöffnet…
voice-listening = Hört zu…
voice-listening-by-browser = Hört zu, über den Sprachdienst dieses Browsers…
voice-held = Hört zu, bis du loslässt…
voice-transcribing = Wird aufgeschrieben…
voice-working = Arbeitet. Sprich, um zu unterbrechen.
voice-speaking = Spricht…
voice-card = Der Agent braucht deine Antwort auf dem Bildschirm. Per Sprache geht das nicht.
voice-done = Fertig
voice-skip = Nicht weiterlesen
voice-retry = Erneut versuchen
voice-end = Mikrofon ausschalten

voice-nothing-heard = Es waren keine Worte zu hören. Prüfe, welches Mikrofon der Browser verwendet.
voice-idle = Das Mikrofon wurde nach zwei Minuten Stille ausgeschaltet.
voice-say-again = Oder drücke auf das Mikrofon und sag es noch einmal, um den Sprachdienst dieses Browsers zu nutzen.
voice-insecure = Browser erlauben das Mikrofon nur über HTTPS oder auf localhost. Öffne die Seite auf diesem Weg.
voice-refused = Das Mikrofon ist blockiert. Erlaube es in den Browsereinstellungen für diese Website.
voice-forbidden = Der Permissions-Policy-Header eines Proxys verbietet das Mikrofon. Er braucht microphone=(self).
voice-no-microphone = Kein Mikrofon gefunden. Schließe eines an und versuche es erneut.
voice-microphone-failed = Das Mikrofon liefert keinen Ton. Vielleicht ist es getrennt oder ein anderes Programm nutzt es.
voice-no-dashboard = Die Sprachfunktionen des Agenten brauchen sein Dashboard. Starte es und setze HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = Dieser Browser hat keine funktionierende Spracherkennung.
voice-no-voice = Dieser Browser hat keine Stimme zum Vorlesen.
voice-unplayable = Der Browser hat den Ton nicht abgespielt. Prüfe, ob diese Website Ton abspielen darf.
voice-nothing-to-read = Diese Antwort hat keinen Text zum Vorlesen.

voice-ear = Spracherkennung
voice-ear-note = Automatisch bevorzugt den Agenten. Die meisten Browser senden Gesprochenes an ihren Hersteller.
voice-automatic = Automatisch
voice-by-agent = Der Agent
voice-by-browser = Dieser Browser
voice-pause = Pause, die das Gesagte beendet
voice-pause-short = Kurz
voice-pause-usual = Mittel
voice-pause-long = Lang
voice-talk-over = Dazwischenreden unterbricht eine Antwort
voice-talk-over-note = Schalte es in lauter Umgebung aus.
voice-engine = Stimme zum Vorlesen
voice-engine-note = Automatisch nimmt die einer Erweiterung, dann die des Agenten, dann die dieses Browsers.
voice-speaker = Sprecher
voice-rate = Lesetempo
