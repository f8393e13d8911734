### Machine-translated from English, and not reviewed by a native speaker.

manage = Agent verwalten
manage-tasks = Aufgaben
manage-skills = Skills
manage-memory = Gedächtnis
manage-providers = Anbieter
manage-again = Erneut versuchen
