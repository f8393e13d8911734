### Machine-translated from English, and not reviewed by a native speaker.

settings-groups = Einstellungsgruppen
settings-leave = Zurück zum Chat
settings-search = Einstellungen suchen
settings-saved = Gespeichert.
settings-saved-for-all = Änderungen werden sofort gespeichert, für alle Geräte.
settings-appearance = Darstellung
settings-chats = Chats
settings-extensions = Erweiterungen
settings-agent = Agent
settings-access = Zugang
settings-help = Hilfe

appearance-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
appearance-size = Textgröße
size-small = Klein
size-default = Normal
size-large = Groß
size-xlarge = Sehr groß
appearance-language = Sprache
appearance-language-note = Alle außer Englisch sind maschinell übersetzt.
appearance-language-automatic = Wie im Browser
appearance-skin = Skin
appearance-skin-note = Für einen eigenen Skin lege eine CSS-Datei in den Ordner themes des Servers.
skins-default = Standard
skins-folder-unreadable = Der Ordner themes ist nicht lesbar: { $cause }.
skins-bad-name = „{ $file }“ wird ausgelassen. Der Name eines Skins besteht aus höchstens { $limit } Buchstaben, Ziffern, Leerzeichen, Binde- und Unterstrichen.
skins-name-taken = „{ $file }“ wird ausgelassen, weil ein anderer Skin so heißt.
skins-too-large = „{ $file }“ wird ausgelassen, weil die Datei größer als { $limit } KiB ist.
skins-unreadable = „{ $file }“ wird ausgelassen, weil die Datei nicht als Text lesbar ist.
skins-too-many = Nur die ersten { $limit } Dateien im Ordner themes werden gelesen.

chats-writing = Schreiben und Lesen
chats-send-key = Nachricht senden mit
chats-send-key-note = Auf einem Touchscreen beginnt Enter immer eine neue Zeile.
send-key-enter = Enter
send-key-ctrl = Strg oder ⌘ + Enter
send-key-shift = Umschalt + Enter
chats-send-mode = Senden während einer Antwort
chats-send-mode-note = Die laufende Antwort ergänzen, abwarten oder stoppen.
chats-reasoning = Denkprozess des Modells anzeigen
chats-reasoning-note = Er steht eingeklappt in der Zeile über jeder Antwort.
chats-bot-name = Name des Agenten
chats-bot-name-note = So nennt ihn diese App. Das Modell erfährt davon nichts.
chats-list = Liste und Exporte
chats-other-surfaces = Chats aus anderen Oberflächen anzeigen
chats-other-surfaces-note = Kommandozeile, Messenger und andere Apps mit demselben Agenten.
chats-scheduled = Geplante Aufgaben unter „Alle“ anzeigen
chats-scheduled-note = Sonst stehen ihre Durchläufe nur unter „Geplant“.
chats-pin-limit = Höchstzahl angehefteter Chats
chats-mask = Geheime Werte in Exporten und der API maskieren
chats-mask-note = In geteilten Links werden sie immer maskiert.
shares-title = Geteilte Links
shares-note = Wer einen Link hat und diesen Server erreicht, kann die Momentaufnahme lesen. Du erstellst ihn im Menü eines Chats.
shares-shared = Geteilt: { $ago }
shares-stop = Nicht mehr teilen
shares-stop-title = Nicht mehr teilen?
shares-stop-note = Der Link zu „{ $title }“ wird sofort und endgültig ungültig.

agent-note = Was der Agent über sich meldet.
agent-profiles = Profile
agent-profiles-note = Jedes hat ein eigenes Modell, ein eigenes Gedächtnis und eigene Skills.
agent-profile-in-use = Aktiv
agent-profile-skills = { $count ->
    [one] { $count } Skill
   *[other] { $count } Skills
}
agent-profile-chip = Profil
agent-tools = MCP-Tools
agent-tools-note = Was die MCP-Server des Agenten ihm anbieten.
agent-tools-none = Der Agent hat keine MCP-Tools.
agent-tools-unavailable = Nicht verbunden: { $servers }

help-keys-note = Drücke ? außerhalb eines Textfelds.
help-show-keys = Anzeigen
help-safe-mode = Abgesicherter Modus
help-safe-mode-note = Lädt weder Erweiterungen noch Skins. Falls etwas davon diese Seite verdeckt, hänge `?safe=1` an die Adresse an.
help-open-safe-mode = Öffnen
