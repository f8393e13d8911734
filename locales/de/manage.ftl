### Machine-translated from English, and not reviewed by a native speaker.

manage = Agent verwalten
manage-tasks = Aufgaben
manage-skills = Skills
manage-memory = Gedächtnis
manage-providers = Anbieter
manage-again = Erneut versuchen
manage-tools = Tools
manage-personalities = Persönlichkeiten
manage-insights = Statistik
manage-logs = Protokolle
manage-system = System
manage-name = Name
manage-edit-named = „{ $name }“ bearbeiten
manage-delete-named = „{ $name }“ löschen
agent-manage = Verwalten
