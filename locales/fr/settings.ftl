### Machine-translated from English, and not reviewed by a native speaker.

settings-groups = Groupes de paramètres
settings-leave = Retour à la discussion
settings-search = Rechercher un paramètre
settings-saved = Enregistré.
settings-saved-for-all = Ces paramètres sont enregistrés au fur et à mesure, pour tous les appareils.
settings-appearance = Apparence
settings-chats = Discussions
settings-extensions = Extensions
settings-agent = Agent
settings-access = Accès
settings-help = Aide

appearance-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
appearance-size = Taille du texte
size-small = Petite
size-default = Normale
size-large = Grande
size-xlarge = Maximale
appearance-language = Langue
appearance-language-note = Toutes les langues sauf l’anglais sont traduites automatiquement.
appearance-language-automatic = Celle du navigateur
appearance-skin = Habillage
appearance-skin-note = Pour ajouter le vôtre, placez un fichier CSS dans le dossier themes du serveur.
skins-default = Par défaut
skins-folder-unreadable = Le dossier themes est illisible : { $cause }.
skins-bad-name = « { $file } » est ignoré. Le nom d’un habillage compte au plus { $limit } lettres, chiffres, espaces, tirets et tirets bas.
skins-name-taken = « { $file } » est ignoré, car un autre habillage porte ce nom.
skins-too-large = « { $file } » est ignoré, car il dépasse { $limit } Kio.
skins-unreadable = « { $file } » est ignoré, car il ne peut pas être lu comme du texte.
skins-too-many = { $limit ->
    [one] Seul { $limit } fichier du dossier themes est lu.
   *[other] Seuls les { $limit } premiers fichiers du dossier themes sont lus.
}

chats-writing = Écriture et lecture
chats-send-key = Envoyer un message avec
chats-send-key-note = Sur un écran tactile, Entrée insère toujours un saut de ligne.
send-key-enter = Entrée
send-key-ctrl = Ctrl ou ⌘ + Entrée
send-key-shift = Maj + Entrée
chats-send-mode = Envoi pendant une réponse
chats-send-mode-note = Compléter la réponse en cours, attendre sa fin ou l’arrêter.
chats-reasoning = Afficher le raisonnement du modèle
chats-reasoning-note = Il est replié dans la ligne au-dessus de chaque réponse.
chats-bot-name = Nom de l’agent
chats-bot-name-note = Le nom que lui donne cette application. Le modèle n’en est pas informé.
chats-list = Liste et exportations
chats-other-surfaces = Lister les discussions des autres interfaces
chats-other-surfaces-note = La ligne de commande, les messageries et les autres applications du même agent.
chats-scheduled = Lister les tâches planifiées dans « Toutes »
chats-scheduled-note = Sinon, leurs exécutions ne figurent que dans « Planifiées ».
chats-pin-limit = Nombre maximal de discussions épinglées
chats-mask = Masquer les secrets dans les exportations et l’API
chats-mask-note = Ils sont toujours masqués dans les liens partagés.
shares-title = Liens partagés
shares-note = Toute personne qui a un lien et peut joindre ce serveur peut lire l’instantané correspondant. Créez-en un depuis le menu d’une discussion.
shares-shared = Partagé { $ago }
shares-stop = Ne plus partager
shares-stop-title = Ne plus partager ?
shares-stop-note = Le lien vers « { $title } » cesse aussitôt et définitivement de fonctionner.

agent-note = Ce que l’agent indique de lui-même.
agent-profiles = Profils
agent-profiles-note = Chacun a son modèle, sa mémoire et ses compétences.
agent-profile-in-use = Utilisé
agent-profile-skills = { $count ->
    [one] { $count } compétence
   *[other] { $count } compétences
}
agent-profile-chip = Profil
agent-tools = Outils MCP
agent-tools-note = Ce que les serveurs MCP de l’agent lui proposent.
agent-tools-none = L’agent n’a aucun outil MCP.
agent-tools-unavailable = Sans connexion : { $servers }

help-keys-note = Appuyez sur « ? » hors d’un champ de texte.
help-show-keys = Afficher
help-safe-mode = Mode sans échec
help-safe-mode-note = Ne charge ni extension ni habillage. Si l’un d’eux masque cette page, ajoutez `?safe=1` à l’adresse.
help-open-safe-mode = Ouvrir
