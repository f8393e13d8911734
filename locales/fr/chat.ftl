### Machine-translated from English, and not reviewed by a native speaker.

chat-you = Vous
chat-file-not-imported = non importé
chat-copy-message = Copier le message
chat-edit-message = Modifier le message
chat-edit = Modifier
chat-go-back-label = Revenir à ce message
chat-go-back-hint = Revenir ici
chat-show-earlier = Afficher les messages précédents
chat-show-between = Afficher les messages intermédiaires
chat-edit-note = Sa réponse et tous les messages suivants seront remplacés. Ce que l’agent a déjà fait n’est pas annulé.
chat-go-back-title = Revenir ici ?
chat-go-back-note = Ce message retourne dans la zone de saisie, et tout ce qui le suit est supprimé. Ce que l’agent a déjà fait n’est pas annulé.
chat-go-back = Revenir

reply-label = Réponse
reply-you-added = Vous avez ajouté :
reply-you-answered = Vous avez répondu :
reply-agent-news = L’agent avait aussi du nouveau de son côté
reply-working = En cours
reply-files-changed = { $count ->
    [one] { $count } fichier modifié
   *[other] { $count } fichiers modifiés
}
reply-changes-untracked = Les modifications de fichiers n’ont pas été suivies : { $reason }.
reply-failure-details = Détails
reply-retry = Réessayer
reply-copy = Copier la réponse
reply-regenerate = Remplacer par une nouvelle réponse
reply-branch = Continuer dans une nouvelle discussion
reply-stopped = Arrêtée
reply-compressed = Compressée : le modèle dispose d’une version abrégée de la discussion ci-dessus
reply-compressed-hint = Votre historique reste complet.
reply-stopping = Arrêt…
reply-awaits-approval = En attente de votre approbation
reply-awaits-answer = En attente de votre réponse
reply-speed = { $speed } tokens/s
reply-recalled = { $count ->
    [one] { $count } note rappelée depuis { $source }
   *[other] { $count } notes rappelées depuis { $source }
}
reply-media-missing = Impossible d’afficher { $name }
diagram-frame = Rendu des diagrammes
diagram-alt = Diagramme : { $source }
diagram-failed = Impossible de dessiner ce diagramme. { $cause }
diagram-slow = Le délai est dépassé.
diagram-unshowable = Le navigateur ne peut pas l’afficher.
diagram-empty = Rien n’a été dessiné.

tool-asking = Demande :
tool-asked = A demandé :
tool-running = Exécute
tool-ran = A exécuté
tool-reading = Lit
tool-read = A lu
tool-writing = Écrit
tool-wrote = A écrit
tool-editing = Modifie
tool-edited = A modifié
tool-searching-files = Cherche dans les fichiers
tool-searched-files = A cherché dans les fichiers
tool-searching-web = Cherche sur le web
tool-searched-web = A cherché sur le web
tool-delegating = Délègue
tool-delegated = A délégué
tool-reading-skill = Lit la compétence
tool-read-skill = A lu la compétence
tool-planning = Met à jour le plan
tool-planned = A mis à jour le plan
tool-using = Utilise
tool-used = A utilisé
tool-wants-to-run = Veut exécuter
tool-did-not-run = N’a pas exécuté

activity-thought = a réfléchi
activity-questions = { $count ->
    [one] a posé { $count } question
   *[other] a posé { $count } questions
}
activity-commands = { $count ->
    [one] a exécuté { $count } commande
   *[other] a exécuté { $count } commandes
}
activity-scripts = { $count ->
    [one] a exécuté { $count } script
   *[other] a exécuté { $count } scripts
}
activity-files = { $count ->
    [one] a lu { $count } fichier
   *[other] a lu { $count } fichiers
}
activity-edits = { $count ->
    [one] a fait { $count } modification
   *[other] a fait { $count } modifications
}
activity-tools = { $count ->
    [one] a utilisé { $count } outil
   *[other] a utilisé { $count } outils
}
activity-refusals = { $count ->
    [one] { $count } commande non autorisée
   *[other] { $count } commandes non autorisées
}
activity-failures = { $count ->
    [one] { $count } étape n’a pas abouti
   *[other] { $count } étapes n’ont pas abouti
}

activity-thinking = Réflexion
tool-cut-off = Interrompu
tool-failed = Échec
tool-full-record = Ouvrir le détail complet
tool-input = Entrée
tool-output = Sortie
tool-output-code = Sortie, code de retour { $code }
tool-command = Commande
tool-command-in = Commande, dans { $folder }
tool-error = Erreur
tool-changes = Modifications
tool-results = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
tool-plan = Plan
tool-partial = L’agent n’a reçu que cette partie
tool-problems = Problèmes détectés
tool-left-out = { $count ->
    [one] { $count } caractère omis
   *[other] { $count } caractères omis
}

chip-workspace-hint = Espace de travail : { $path }
chip-worktree = Worktree :
chip-workspace = Espace de travail :
chip-model = Modèle :
chip-reasoning = Raisonnement :
chip-default-model = Modèle par défaut
chip-effort = Effort
picker-model = Modèle
picker-effort = Effort de raisonnement
picker-workspace = Espace de travail
usage-title = Contexte et utilisation
usage-title-full = Contexte et utilisation : rempli à { $percent } %
usage-chip = Usage
usage-context = Contexte
usage-context-size = { $used } sur { $max } · { $percent } %
usage-not-measured = Non mesuré
usage-tokens = Tokens
usage-in-out = { $input } en entrée, { $output } en sortie
usage-cost = Coût
usage-compress = Compresser
usage-compress-hint = Demander à l’agent d’abréger ce qu’il transmet au modèle
picker-agent-default = Choix par défaut de l’agent
picker-default = Par défaut
picker-agent-setting = le réglage de l’agent
effort-none = Sans raisonnement
effort-minimal = Minimal
effort-low = Faible
effort-medium = Moyen
effort-high = Élevé
effort-extra-high = Très élevé
effort-maximum = Maximal
picker-no-project = Aucun projet
command-skill = Compétence
command-agent = Agent
picker-project = Déplacer vers un projet
sending-steer = Orienter cette réponse
sending-queue = Envoyer après cette réponse
sending-interrupt = Arrêter cette réponse et envoyer
sending-unanswered = Le serveur n’a pas répondu. Vérifiez la connexion et réessayez. Un message n’est jamais envoyé deux fois.

upload-left-out = { $count ->
    [one] « { $name } » a été écarté : un message accepte au plus { $count } pièce jointe.
   *[other] « { $name } » a été écarté : un message accepte au plus { $count } pièces jointes.
}
upload-pasted-name = Texte collé
upload-too-large = « { $name } » dépasse { $size } Mio. HERMES_WEBUI_MAX_UPLOAD_MB fixe cette limite.
upload-remove = Retirer { $name }
upload-unanswered = « { $name } » n’a pas été téléversé : il est illisible, ou le serveur n’a pas répondu.
upload-failed = « { $name } » n’a pas été téléversé. { $cause }

markdown-task-done = Fait
markdown-task-open = À faire
markdown-footnote-back = Retour au texte
