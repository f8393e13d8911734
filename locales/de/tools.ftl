### Machine-translated from English, and not reviewed by a native speaker.

tools-note = Was der Agent außer Reden kann.
tools-need-dashboard = Verbinde das Dashboard des Agenten, um Toolsets ein- und auszuschalten und MCP-Server hinzuzufügen.
toolsets = Toolsets
toolsets-note = Eine Änderung gilt für neue Chats. Aufgaben und Messenger haben eigene Listen.
toolset-needs-key = Braucht einen Schlüssel
toolset-on = An
toolset-off = Aus

mcp-servers = MCP-Server
mcp-note = Andere Programme und Dienste, die dem Agenten Tools geben.
mcp-add = Hinzufügen
mcp-add-title = MCP-Server hinzufügen
mcp-address = Adresse oder Befehl
mcp-address-note = Eine Adresse, die mit https:// beginnt, oder ein Befehl, den der Agent auf seinem Rechner ausführt.
mcp-token = Bearer-Token (optional)
mcp-variables = Umgebungsvariablen (optional)
mcp-variables-malformed = Schreibe jede Variable als NAME=Wert in eine eigene Zeile.
mcp-test = Testen
mcp-testing = Der Agent verbindet sich…
mcp-works = Er funktioniert. Seine Tools:
mcp-fails = Er funktioniert nicht:
mcp-delete-message = Der Agent vergisst, wie er ihn erreicht.
mcp-reload = Neu laden
mcp-reload-note = Lass den Agenten nach einer Änderung die Verbindungen neu aufbauen.
mcp-reloaded = Der Agent hat sich neu verbunden.
mcp-other-profile = Sie dienen den Aufgaben und Messengern dieses Profils. Seine Chats hier können einen Server nur nutzen, wenn ihn auch das Standardprofil hat.
