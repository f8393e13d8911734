### Machine-translated from English, and not reviewed by a native speaker.

tools-note = Ce que l’agent sait faire en plus de parler.
tools-need-dashboard = Connectez le tableau de bord de l’agent pour activer ou désactiver des jeux d’outils et ajouter des serveurs MCP.
toolsets = Jeux d’outils
toolsets-note = Un changement s’applique aux nouvelles discussions. Les tâches et les messageries ont leurs propres listes.
toolset-needs-key = Nécessite une clé
toolset-on = Activé
toolset-off = Désactivé

mcp-servers = Serveurs MCP
mcp-note = D’autres programmes et services qui fournissent des outils à l’agent.
mcp-add = Ajouter
mcp-add-title = Ajouter un serveur MCP
mcp-address = Adresse ou commande
mcp-address-note = Une adresse commençant par https://, ou une commande que l’agent exécute sur sa propre machine.
mcp-token = Jeton Bearer (facultatif)
mcp-variables = Variables d’environnement (facultatif)
mcp-variables-malformed = Écrivez une variable par ligne, sous la forme NOM=valeur.
mcp-test = Tester
mcp-testing = L’agent se connecte…
mcp-works = Il fonctionne. Ses outils :
mcp-fails = Il ne fonctionne pas :
mcp-delete-message = L’agent oublie comment le joindre.
mcp-reload = Recharger
mcp-reload-note = Après un changement, demandez à l’agent de s’y reconnecter.
mcp-reloaded = L’agent s’est reconnecté.
mcp-other-profile = Ils servent aux tâches et aux messageries de ce profil. Ici, ses discussions ne peuvent utiliser un serveur que si le profil par défaut l’a aussi.
