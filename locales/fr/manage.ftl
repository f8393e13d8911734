### Machine-translated from English, and not reviewed by a native speaker.

manage = Gérer l’agent
manage-tasks = Tâches
manage-skills = Compétences
manage-memory = Mémoire
manage-providers = Fournisseurs
manage-again = Réessayer
manage-tools = Outils
manage-personalities = Personnalités
manage-insights = Statistiques
manage-logs = Journaux
manage-system = Système
manage-name = Nom
manage-edit-named = Modifier « { $name } »
manage-delete-named = Supprimer « { $name } »
agent-manage = Gérer
