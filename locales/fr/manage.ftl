### Machine-translated from English, and not reviewed by a native speaker.

manage = Gérer l’agent
manage-tasks = Tâches
manage-skills = Compétences
manage-memory = Mémoire
manage-providers = Fournisseurs
manage-again = Réessayer
