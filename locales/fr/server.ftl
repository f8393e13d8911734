### Machine-translated from English, and not reviewed by a native speaker.

server-full-stop = { $cause }.

server-internal-error = Erreur interne du serveur
server-disk-full = Le disque du serveur est plein : rien n’a été enregistré. Libérez de l’espace et réessayez.
server-not-found = introuvable
server-no-page = Il n’y a pas de page à cette adresse.
server-invalid-id = Champ { $field } non valide : utilisez de 1 à { $count } lettres, chiffres, - ou _
server-body-too-large = Le corps de la requête est trop volumineux : la limite est de 20 Mio, ou de 16 Kio pour une authentification
server-too-many-values = Le JSON contient trop de valeurs : la limite est d’un million
server-field-required = Le champ { $name } est obligatoire
server-fields-missing = Champs obligatoires manquants : { $names }
server-field-invalid = Champ { $name } non valide : { $reason }
server-query-invalid = Requête non valide : { $reason }
server-name-needed = nom obligatoire
server-name-required = le nom est obligatoire
server-name-too-long = { $count ->
    [one] Un nom compte au plus { $count } caractère
   *[other] Un nom compte au plus { $count } caractères
}

server-untitled = Sans titre
server-source-scheduled = Planifiées
server-source-other-app = Autre appli
server-chat-not-found = Discussion introuvable
server-chat-missing = Cette discussion n’existe pas. Elle a peut-être été supprimée.
server-chat-deleted = Cette discussion a été supprimée.
server-chat-changed = La discussion a changé entre-temps : rien n’a été fait.
server-chat-read-only = Cette discussion est en lecture seule. Dupliquez-la pour la poursuivre.
server-chat-of-profile = La discussion appartient au profil « { $profile } »
server-chat-or-project-deleted = Une discussion ou un projet a été supprimé entre-temps : rien n’a été modifié.
server-project-not-found = Projet introuvable
server-project-limit = { $count ->
    [one] La limite est de { $count } projet. Supprimez-en d’abord un.
   *[other] La limite est de { $count } projets. Supprimez-en d’abord un.
}
server-project-colour = Format de couleur non valide : utilisez # suivi de 3 à 8 chiffres hexadécimaux
server-pin-limit = { $count ->
    [one] Vous pouvez épingler jusqu’à { $count } discussion. Désépinglez-en une avant d’en épingler une autre.
   *[other] Vous pouvez épingler jusqu’à { $count } discussions. Désépinglez-en une avant d’en épingler une autre.
}
server-undo-too-late = Il est trop tard pour annuler.
server-search-empty = Saisissez un texte à rechercher.
server-search-too-long = { $count ->
    [one] Une recherche compte au plus { $count } caractère
   *[other] Une recherche compte au plus { $count } caractères
}
server-title-no-messages = Cette discussion n’a aucun message dont tirer un titre.
server-share-not-found = Conversation partagée introuvable
server-share-empty = Cette conversation n’a encore aucun message à partager.
server-prompt-required = le texte est obligatoire
server-prompt-too-long = { $count ->
    [one] texte trop long ({ $count } caractère au plus)
   *[other] texte trop long ({ $count } caractères au plus)
}
server-prompt-limit = limite de prompts enregistrés atteinte ({ $count } au plus)

server-import-incomplete = Le fichier n’est pas arrivé en entier. Il ne doit pas dépasser 20 Mio.
server-import-too-many = { $count ->
    [one] Un fichier contient au plus { $count } discussion.
   *[other] Un fichier contient au plus { $count } discussions.
}
server-import-no-chat = Le fichier ne contient aucune discussion.
server-import-no-messages = Le JSON doit contenir un tableau "messages"
server-import-not-a-chat = Ce fichier n’est pas une discussion exportée : { $cause }.
server-json-empty = il est vide
server-json-cut-short = il est tronqué
server-json-invalid = ce n’est pas du JSON valide : { $reason }
server-json-several = il contient plusieurs valeurs JSON
server-import-unfinished = Le serveur précédent s’est arrêté avant la fin de cette réponse.

server-message-required = le message est obligatoire
server-message-too-large = Le message dépasse 1 Mio. Joignez plutôt le texte sous forme de fichier.
server-chat-busy = une réponse est déjà en cours dans cette discussion
server-reply-running = Une réponse est encore en cours. Attendez sa fin, ou arrêtez-la d’abord.
server-reply-not-found = flux introuvable
server-tool-not-found = Cet outil ne figure pas dans cette réponse.
server-send-key-reused = Cette clé d’idempotence appartient à un autre message, ou à un message modifié ou retiré depuis
server-queue-full = { $count ->
    [one] { $count } message attend déjà dans cette discussion.
   *[other] { $count } messages attendent déjà dans cette discussion.
}
server-queue-gone = Ce message a déjà été envoyé ou retiré.
server-queue-kept = L’agent ne peut pas prendre ce message pour l’instant : il reste dans la file d’attente.
server-side-limit = { $count ->
    [one] Cette discussion a { $count } question annexe ou tâche de fond en cours. Attendez la fin de l’une d’elles, ou arrêtez-la.
   *[other] Cette discussion a { $count } questions annexes et tâches de fond en cours. Attendez la fin de l’une d’elles, ou arrêtez-la.
}
server-side-dismissed = Cet élément a été fermé.
server-subagent-finished = Ce sous-agent avait déjà terminé.
server-compress-running = Cette discussion est déjà en cours de compression.
server-compress-busy = Une réponse est encore en cours. Attendez sa fin, ou arrêtez-la d’abord.
server-compress-too-short = La conversation est trop courte pour être compressée : il faut au moins 4 messages.
server-model-name-too-long = { $count ->
    [one] Un nom de modèle ou de fournisseur compte au plus { $count } octet
   *[other] Un nom de modèle ou de fournisseur compte au plus { $count } octets
}
server-model-required = le modèle est obligatoire
server-model-default-needs-dashboard = Seul le tableau de bord de l’agent peut changer son modèle par défaut. Définissez HERMES_WEBUI_DASHBOARD_URL.
server-model-routes = Routes de modèles
server-effort-unknown = Effort de raisonnement « { $effort } » inconnu. Valeurs possibles : { $choices }

server-label-summary = Résumé des messages précédents
server-label-note = Note destinée au modèle
server-label-by-agent = L’agent a continué de lui-même
server-text-left-out = { $count ->
    [one] { "[" }… { $count } caractère omis …]
   *[other] { "[" }… { $count } caractères omis …]
}
server-cost-tiny = moins de 0,0001 $US

server-approval-choice-invalid = Choix non valide : utilisez once, session, always ou deny
server-approval-choice-not-offered = Choix non valide : cette demande ne propose pas { $choice }
server-approval-too-late = Cette demande avait déjà reçu une réponse ou avait expiré : cette réponse n’a rien changé.
server-approval-quoted = L’agent l’a citée ainsi : { $command }
server-approval-hidden = l’agent a masqué une partie de cette commande et l’a signalée comme { $reason }
server-approval-earlier-script = la connexion en direct a été perdue, et une réponse risquerait de s’appliquer à la demande d’un script antérieur : seul un refus est possible
server-approval-reason-lost = l’agent l’a signalée, et son motif a été perdu avec la connexion en direct
server-approval-tool-unknown = cet outil, ou quelque chose qu’il exécute, a été signalé. La connexion en direct ayant été perdue, on ne sait plus lequel : seul un refus est possible
server-approval-while-down = cette commande a commencé pendant une coupure de connexion, et l’agent attend peut-être une approbation. Sinon, répondre ne change rien
server-answer-unconfirmed = L’agent n’a pas confirmé la réponse ({ $cause }). Réessayez.
server-answer-incomplete = Répondez à toutes les questions, ou passez.
server-answer-too-large = Une réponse ne doit pas dépasser 64 Kio.
server-answer-too-late = Cette question avait déjà reçu une réponse ou avait expiré : cette réponse n’a pas été transmise.

server-wait-busy = L’agent est occupé. En attente d’une place…
server-wait-restarting = L’agent redémarre. En attente de son retour…
server-wait-lost = Contact perdu avec l’agent. Nouvelle tentative…
server-wait-unconfirmed = L’agent n’a jamais confirmé ce message. En attente de sa réponse, qui ne peut ni être arrêtée ni demander d’approbation…
server-wait-compressing = Compression de la conversation pour faire de la place…
server-wait-catching-up = Connexion rétablie. La suite s’affiche à mesure que l’agent la termine…

server-not-sent = Le message n’a pas été envoyé.
server-failed-unreachable = L’agent est injoignable : le message n’a pas été envoyé.
server-failed-unreachable-hint = Démarrez l’agent, ou vérifiez HERMES_WEBUI_GATEWAY_BASE_URL. Puis réessayez.
server-failed-unclear = L’agent n’a pas répondu correctement.
server-failed-unclear-hint = Vérifiez le journal de l’agent et le réseau entre les deux. Puis réessayez.
server-failed-key = L’agent a refusé la clé de ce serveur.
server-failed-key-hint = Donnez à HERMES_WEBUI_GATEWAY_API_KEY la valeur API_SERVER_KEY de l’agent, puis redémarrez ce serveur.
server-failed-busy = L’agent est resté trop occupé pour prendre le message.
server-failed-busy-hint = Réessayez quand il aura terminé ses autres tâches.
server-failed-not-an-agent = Cette adresse ne répond pas comme un agent Hermes.
server-failed-not-an-agent-hint = Faites pointer HERMES_WEBUI_GATEWAY_BASE_URL vers le serveur d’API de l’agent, en général sur le port 8642.
server-failed-too-large = Le message est trop volumineux pour l’agent.
server-failed-too-large-hint = Envoyez moins de texte, ou placez-le dans un fichier de l’espace de travail et indiquez son nom.
server-failed-refused = L’agent a refusé le message.
server-failed-refused-hint = Les détails et le journal de l’agent en donnent la raison.
server-failed-too-long = Le transport { $transport } accepte au plus 65 536 caractères : le message n’a pas été envoyé.
server-failed-too-long-hint = Joignez plutôt le texte sous forme de fichier.
server-failed-attachments = L’agent n’a pas accepté les pièces jointes ({ $cause }) : le message n’a pas été envoyé.
server-failed-attachments-hint = Réessayez, ou envoyez-le sans pièces jointes.
server-failed-attachment-unreadable = La pièce jointe « { $name } » est illisible : { $reason }.
server-failed-attachment-unreadable-hint = Joignez-la de nouveau.
server-failed-no-reply = L’agent a terminé sans répondre.
server-failed-no-reply-hint = Réessayez. Si cela se reproduit, le journal de l’agent en donne la raison.
server-failed-model = Le modèle n’a pas pu répondre : { $cause }
server-failed-no-reason = aucune raison indiquée
server-failed-model-quota-hint = Créditez votre compte chez le fournisseur, ou choisissez un autre modèle dans Fournisseurs.
server-failed-model-rate-hint = Le fournisseur limite les requêtes. Patientez un instant, puis réessayez.
server-failed-model-key-hint = Définissez le fournisseur et sa clé dans Fournisseurs, ou avec « hermes model » sur l’hôte de l’agent.
server-failed-model-missing-hint = Choisissez un modèle qui existe dans Fournisseurs, ou avec « hermes model » sur l’hôte de l’agent.
server-failed-model-hint = Réessayez. En cas de nouvel échec, le journal de l’agent en dit plus.
server-interrupted-agent-gone = L’agent a disparu avant de terminer cette réponse.
server-interrupted-cancelled = L’agent a annulé cette réponse, sans doute pour s’arrêter.
server-interrupted-forgotten = L’agent ne travaille plus sur cette réponse.
server-interrupted-restart = Cette réponse n’a pas pu reprendre après le redémarrage.
server-interrupted-internal = Ce serveur a rencontré une erreur interne, consignée dans son journal.
server-interrupted-stop-unconfirmed = L’agent n’a pas confirmé l’arrêt : il travaille peut-être encore.
server-interrupted-hint = Vérifiez que l’agent fonctionne, puis réessayez. Les commandes déjà exécutées ne sont pas annulées.

server-warning-model = Le transport { $transport } ne peut pas choisir { $model } : l’agent a utilisé son modèle par défaut.
server-warning-effort = Le transport { $transport } ne peut pas régler l’effort de raisonnement : l’agent a utilisé le sien.
server-warning-folder = L’agent n’a pas de dossier { $path } : ses outils se sont exécutés dans son dossier par défaut.
server-warning-toolsets = Cette discussion définit ses propres jeux d’outils, mais l’agent n’accepte pas cette liste et a utilisé ses jeux habituels.

server-recall-failed = Le rappel a échoué, et le modèle s’en est passé : { $cause }
server-recall-over-limit = { $count ->
    [one] Le rappel a fourni { $count } caractère pour une limite de { $limit } : le modèle a reçu { $name } à la place.
   *[other] Le rappel a fourni { $count } caractères pour une limite de { $limit } : le modèle a reçu { $name } à la place.
}
server-recall-over-limit-note = { $count ->
    [one] Le rappel a fourni { $count } caractère pour une limite de { $limit } : le modèle a reçu une courte note à la place.
   *[other] Le rappel a fourni { $count } caractères pour une limite de { $limit } : le modèle a reçu une courte note à la place.
}
server-recall-fallback = Le script de rappel a échoué : le modèle a reçu { $name } à la place.
server-recall-file-slow = délai dépassé pour le fichier prefill
server-recall-file-missing = fichier prefill introuvable
server-recall-file-unreadable = fichier prefill illisible : { $reason }
server-recall-file-too-large = { $count ->
    [one] le fichier prefill dépasse { $count } octet
   *[other] le fichier prefill dépasse { $count } octets
}
server-recall-file-unusable = fichier prefill inutilisable : { $cause }
server-recall-script-empty = le script prefill est vide
server-recall-script-not-started = impossible de lancer le script prefill : { $reason }
server-recall-script-slow = délai dépassé pour le script prefill
server-recall-script-exited = le script prefill s’est terminé avec le code { $status }
server-recall-script-too-large = { $count ->
    [one] la sortie du script prefill dépasse { $count } octet
   *[other] la sortie du script prefill dépasse { $count } octets
}

server-status-active = actif
server-status-done = terminé
server-status-pending = en attente
server-status-in-progress = en cours
server-status-completed = terminé
server-status-cancelled = annulé
server-status-stopped = arrêté
server-status-failed = échec

server-agent-says = L’agent indique : { $words }
server-no-dictation-provider = L’agent n’a pas de fournisseur pour la dictée. Définissez stt.provider dans son config.yaml.
server-no-speech-provider = L’agent n’a pas de fournisseur de voix. Définissez tts.provider dans son config.yaml.
server-speech-too-long = La voix de l’agent lit au plus 2 000 caractères à la fois.
server-speech-no-sound = La voix de l’agent n’a renvoyé aucun son.
server-agent-could-not = L’agent n’a pas pu effectuer cette action : { $cause }. L’écran Connexion en donne peut-être la raison.
server-agent-cannot-connect = connexion impossible : { $cause }
server-agent-no-usable-answer = aucune réponse exploitable : { $cause }
server-agent-refused-key = l’agent a refusé la clé
server-agent-busy = l’agent est occupé
server-agent-shutting-down = l’agent est en train de s’arrêter
server-agent-event-too-large = un événement est trop volumineux
server-agent-answer-too-large = la réponse est trop volumineuse
server-agent-unexpected-json = JSON inattendu : { $reason }
server-agent-session-unnamed = l’agent n’a pas nommé sa session
server-agent-socket-closed = le socket de l’agent est fermé
server-agent-closed-during = le socket s’est fermé pendant { $method }
server-agent-silent-during = l’agent a cessé de répondre pendant { $method }
server-agent-no-answer = aucune réponse

server-ability-lack = Le transport { $transport } ne peut pas { $cause }.
server-ability-needs-routes = Il faut pour cela le transport gateway, ou model_routes dans la configuration de l’agent.
server-ability-needs-runs = Il faut pour cela le transport gateway ou runs.
server-ability-needs-gateway = Il faut pour cela le transport gateway, sur le port 9119 de l’agent.
server-ability-approvals = demander une approbation
server-ability-questions = poser des questions ou demander un mot de passe
server-ability-stop = arrêter une réponse
server-ability-steer = orienter une réponse
server-ability-live-reasoning = afficher le raisonnement en direct
server-ability-workspace = lancer les outils dans l’espace de travail
server-ability-models = choisir un modèle
server-ability-effort = régler l’effort de raisonnement
server-ability-titles = générer des titres
server-ability-context = mesurer le contexte
server-ability-compress = compresser à la demande
server-ability-commands = exécuter les commandes et objectifs de l’agent
server-ability-subagents = afficher les sous-agents au travail
server-ability-restart = terminer une réponse malgré un redémarrage
server-ability-rejoin = retrouver le texte en direct

server-endpoint-dashboard = Tableau de bord
server-endpoint-api = Serveur d’API
server-endpoint-key = clé d’API
server-endpoint-no-key = aucune clé définie
server-endpoint-password = mot de passe et ticket
server-endpoint-token = jeton loopback
server-state-checking = Vérification
server-state-ready = Prêt
server-state-sign-in = Authentification requise
server-state-unreachable = Injoignable
server-state-unsupported = Non pris en charge
server-choice-named = HERMES_WEBUI_TRANSPORT désigne { $transport }, qui est prêt.
server-choice-named-not-ready = HERMES_WEBUI_TRANSPORT désigne { $transport }, qui n’est pas prêt. Aucun autre n’est essayé.
server-choice-none = Aucun transport n’est prêt.
server-choice-best = C’est le meilleur des quatre, et il est prêt.
server-choice-best-ready = C’est le meilleur de ceux qui sont prêts ({ $cause-list }).
server-passed-over-checking = { $transport } : vérification
server-passed-over-sign-in = { $transport } : authentification requise
server-passed-over-unreachable = { $transport } : injoignable
server-passed-over-unsupported = { $transport } : non pris en charge
server-shared-checking = Vérification…
server-shared-yes = L’agent voit les mêmes fichiers que ce serveur.
server-shared-no = L’agent n’y voit pas les fichiers de ce serveur.
server-shared-no-fix = Montez le même dossier sous le même chemin des deux côtés, ou faites pointer HERMES_WEBUI_DEFAULT_WORKSPACE vers un dossier commun.
server-shared-needs-dashboard = Non vérifié : seul le tableau de bord peut lister les fichiers de l’agent.
server-shared-needs-dashboard-fix = Mettez d’abord le tableau de bord en service.
server-shared-unwritable = Non vérifié : ce serveur ne peut pas y écrire ({ $reason }).
server-shared-unwritable-fix = Faites pointer HERMES_WEBUI_DEFAULT_WORKSPACE vers un dossier accessible en écriture.
server-shared-unlisted = Non vérifié : le tableau de bord n’a pas listé le dossier ({ $cause }).
server-shared-unlisted-fix = Le journal du tableau de bord en donne peut-être la raison.

server-trouble-no-answer = L’agent n’a pas encore répondu.
server-trouble-no-answer-fix = Attendez qu’il démarre, ou consultez son journal.
server-trouble-no-model = L’agent n’a pas encore de modèle.
server-trouble-no-model-fix = Choisissez-en un dans Fournisseurs, ou avec « hermes model » sur son hôte.
server-trouble-key-fix = Donnez à HERMES_WEBUI_GATEWAY_API_KEY la valeur API_SERVER_KEY de l’agent.
server-trouble-not-an-agent = Un autre service répond à l’adresse de l’agent.
server-trouble-unreachable = L’agent est injoignable.
server-trouble-unreachable-fix = Démarrez-le, ou vérifiez HERMES_WEBUI_GATEWAY_BASE_URL. Il sera détecté dès qu’il sera disponible.
server-trouble-no-transport = L’agent ne propose pas le transport { $transport }.
server-trouble-no-transport-fix = Mettez l’agent à jour, faites relayer ses routes par l’éventuel proxy, ou définissez HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = Le tableau de bord de l’agent n’est pas configuré ici.
server-dashboard-unset-fix = Exécutez « hermes dashboard --no-open » à côté de l’agent, et indiquez son adresse dans HERMES_WEBUI_DASHBOARD_URL, en général sur le port 9119.
server-dashboard-unreachable = Le tableau de bord de l’agent est injoignable.
server-dashboard-unreachable-fix = Démarrez-le avec « hermes dashboard --no-open », ou vérifiez HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = Le tableau de bord n’accepte pas ce nom d’hôte.
server-dashboard-host-fix = S’il écoute en loopback, il ne répond qu’à un nom loopback dans HERMES_WEBUI_DASHBOARD_URL. Pour tout autre nom, démarrez-le avec --host 0.0.0.0 et une authentification.
server-dashboard-other = Un autre service répond à l’adresse du tableau de bord.
server-dashboard-other-fix = Faites pointer HERMES_WEBUI_DASHBOARD_URL vers « hermes dashboard », en général sur le port 9119.
server-dashboard-throttled = Le tableau de bord a reçu trop de tentatives de connexion en une minute.
server-dashboard-throttled-fix = Vérifiez HERMES_WEBUI_DASHBOARD_USERNAME et HERMES_WEBUI_DASHBOARD_PASSWORD. Une nouvelle tentative aura lieu automatiquement.
server-dashboard-login-refused = Le tableau de bord a refusé les identifiants de ce serveur.
server-dashboard-login-needed = Le tableau de bord demande des identifiants.
server-dashboard-login-fix = Donnez à HERMES_WEBUI_DASHBOARD_USERNAME et HERMES_WEBUI_DASHBOARD_PASSWORD les valeurs HERMES_DASHBOARD_BASIC_AUTH_USERNAME et HERMES_DASHBOARD_BASIC_AUTH_PASSWORD de l’agent.
server-dashboard-token = Le tableau de bord a refusé le jeton de ce serveur.
server-dashboard-token-fix = Donnez à HERMES_WEBUI_DASHBOARD_TOKEN la valeur HERMES_DASHBOARD_SESSION_TOKEN de l’agent, ou ne définissez aucun des deux.
server-dashboard-no-socket = Le tableau de bord ne propose pas son socket de discussion.
server-dashboard-no-socket-fix = Faites relayer les connexions WebSocket vers /api/ws par l’éventuel proxy, et utilisez hermes-agent 0.19.0 ou ultérieur.

server-command-new = Commencer une nouvelle discussion
server-command-clear = Supprimer tous les messages de cette discussion
server-command-title = Renommer cette discussion, ou générer un nouveau titre
server-command-branch = Continuer dans une copie de cette discussion
server-command-retry = Remplacer la dernière réponse
server-command-undo = Retirer le dernier message et sa réponse
server-command-compress = Abréger ce qui est transmis au modèle
server-command-stop = Arrêter la réponse
server-command-queue = Envoyer après la réponse
server-command-steer = Compléter les consignes de la réponse en cours
server-command-interrupt = Arrêter la réponse et envoyer ceci
server-command-btw = Poser une question annexe, hors de la discussion
server-command-background = Lancer une autre tâche en parallèle
server-command-goal = Travailler jusqu’à atteindre un objectif
server-command-yolo = Désactiver ou réactiver les approbations dans cette discussion
server-command-model = Choisir le modèle
server-command-reasoning = Régler l’effort de raisonnement du modèle
server-command-workspace = Afficher ou changer l’espace de travail de cette discussion
server-command-skills = Lister les compétences de l’agent
server-command-use = Utiliser une compétence pour un message
server-command-theme = Changer de thème
server-command-status = Afficher les paramètres et la connexion de cette discussion
server-command-usage = Afficher les tokens, le coût et le contexte
server-command-terminal = Ouvrir un terminal dans l’espace de travail
server-command-help = Lister les commandes

server-argument-text = { "[" }texte]
server-argument-title = { "[" }titre]
server-argument-topic = { "[" }sujet]
server-argument-message = <message>
server-argument-question = <question>
server-argument-task = <tâche>
server-argument-goal = { "[" }texte, pause, resume ou clear]
server-argument-name = { "[" }nom]
server-argument-reasoning = { "[" }effort, show ou hide]
server-argument-folder = { "[" }dossier]
server-argument-word = { "[" }mot]
server-argument-skill = <compétence> [message]
server-argument-theme = <light, dark ou system>

server-command-form = Écrivez-la ainsi : /{ $name } { $cause }
server-command-no-text = /{ $name } n’accepte pas de texte. Envoyez la commande seule, ou retirez la barre oblique.
server-command-no-attachments = /{ $name } n’accepte pas de pièces jointes. Retirez-les d’abord.
server-command-no-title = Le modèle n’a pas donné de titre.
server-command-no-reply = Il n’y a aucune réponse à remplacer.
server-command-nothing-to-undo = Il n’y a rien à annuler.
server-command-not-running = Aucune réponse n’est en cours.
server-command-model-set = Le modèle est désormais { $model }.
server-command-model-unknown = L’agent ne propose aucun modèle proche de « { $model } ». Tapez /model pour voir la liste.
server-command-model-several = { $count ->
    [one] { $count } modèle correspond. Tapez /model pour en choisir un.
   *[other] { $count } modèles correspondent. Tapez /model pour en choisir un.
}
server-command-skill-unknown = L’agent n’a pas de compétence « { $name } ». Tapez /skills pour voir la liste.
server-command-none-found = Aucun résultat.
server-command-mcp-reloaded = Les serveurs MCP ont été rechargés.

server-report-chat = Discussion
server-report-messages = Messages
server-report-workspace = Espace de travail
server-report-model = Modèle
server-report-effort = Effort
server-report-approvals = Approbations
server-report-transport = Transport
server-report-input = Entrée
server-report-output = Sortie
server-report-cost = Coût
server-report-context = Contexte
server-report-default = celui de l’agent par défaut
server-report-skipped = désactivées
server-report-asked = demandées
server-report-tokens = { $count ->
    [one] { $count } token
   *[other] { $count } tokens
}
server-report-context-size = { $count ->
    [one] { $count-used } sur { $count } token ({ $percent } %)
   *[other] { $count-used } sur { $count } tokens ({ $percent } %)
}
server-report-cost-unknown = inconnu de l’agent
server-report-context-unknown = non mesuré

server-login-needed = Authentification requise
server-login-expired = Session expirée : rechargez la page
server-login-throttled = { $count ->
    [one] Trop de tentatives. Réessayez dans { $count } seconde.
   *[other] Trop de tentatives. Réessayez dans { $count } secondes.
}
server-login-off = L’authentification est désactivée. Définissez d’abord un mot de passe.
server-login-not-enabled = Authentification non activée
server-access-funnel = Cette requête vient d’Internet via Tailscale Funnel, et l’authentification est désactivée.
server-access-proxy = Cette requête est passée par un proxy, et l’authentification est désactivée.
server-access-remote = Cette requête vient d’une autre machine, et l’authentification est désactivée.
server-access-fix = Exécutez `hermes-webui password` sur le serveur, ou définissez HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = Avec Tailscale Serve, vous pouvez à la place lister les personnes dans HERMES_WEBUI_TAILSCALE_USERS.
server-access-proxy-fix = Si le proxy a sa propre authentification, ajoutez le nom d’hôte à HERMES_WEBUI_ALLOWED_HOSTS.
server-access-host = Le nom d’hôte { $host } n’est pas accepté tant que l’authentification est désactivée. Définissez HERMES_WEBUI_PASSWORD, ou ajoutez ce nom à HERMES_WEBUI_ALLOWED_HOSTS.
server-access-no-host = La requête n’a pas d’en-tête Host valide
server-access-origin = Les origines ne correspondent pas : vérifiez les en-têtes du proxy inverse
server-access-origin-fix = Si vous avez ouvert cette application à l’adresse { $address }, faites transmettre l’en-tête Host par le proxy, ou ajoutez cette adresse à HERMES_WEBUI_ALLOWED_ORIGINS.

server-password-wrong = Mot de passe incorrect
server-password-from-settings = Le mot de passe provient de HERMES_WEBUI_PASSWORD ou de son fichier. Modifiez-le à cet endroit.
server-password-current-required = Le mot de passe actuel est obligatoire
server-password-current-wrong = Le mot de passe actuel est incorrect
server-password-first = Le premier mot de passe ne peut être défini que depuis le réseau du serveur, sans proxy. Exécutez `hermes-webui password` sur le serveur, ou définissez HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = Le nouveau mot de passe est vide
server-password-too-long = { $count ->
    [one] Un mot de passe compte au plus { $count } octet
   *[other] Un mot de passe compte au plus { $count } octets
}
server-password-keeps-others-out = D’autres machines pourraient alors utiliser ce serveur sans authentification, à cause de HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS ou HERMES_WEBUI_ALLOW_INSECURE. Retirez d’abord ces variables.
server-password-last-way-in = Il ne resterait que les clés d’accès, et HERMES_WEBUI_PASSKEY est désactivé. Personne ne pourrait se connecter.
server-device = { $cause-program } sur { $system }
server-device-unknown = Programme inconnu
server-device-imported = Connecté à la WebUI Python
server-device-not-found = Appareil ou jeton introuvable
server-token-days = expires_in_days doit être compris entre 1 et { $count }
server-token-limit = { $count ->
    [one] Il y a déjà { $count } jeton. Révoquez-en d’abord un.
   *[other] Il y a déjà { $count } jetons. Révoquez-en d’abord un.
}
server-pairing-address = { $count ->
    [one] L’adresse doit être de la forme https://host/ et compter au plus { $count } octet
   *[other] L’adresse doit être de la forme https://host/ et compter au plus { $count } octets
}
server-pairing-address-too-long = L’adresse ne tient pas dans un code QR : { $reason }
server-pairing-expired = Ce code a expiré ou a déjà servi. Affichez-en un nouveau dans les paramètres.

server-passkey-off = Les clés d’accès sont désactivées. Définissez HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = La clé d’accès n’a pas été acceptée
server-passkey-refused-because = La clé d’accès n’a pas été acceptée : { $reason }
server-passkey-expired = La demande de clé d’accès a expiré ou a déjà servi. Réessayez.
server-passkey-malformed = La réponse de la clé d’accès est mal formée
server-passkey-limit = { $count ->
    [one] Il y a déjà { $count } clé d’accès. Retirez-en d’abord une.
   *[other] Il y a déjà { $count } clés d’accès. Retirez-en d’abord une.
}
server-passkey-duplicate = Cette clé d’accès a déjà été ajoutée.
server-passkey-not-found = Clé d’accès introuvable
server-passkey-last-way-in = Cette clé d’accès est le seul moyen de se connecter. Définissez d’abord un mot de passe.
server-passkey-none-for-host = Aucune clé d’accès n’a été ajoutée pour { $host }
server-passkey-needs-host = Les clés d’accès nécessitent un nom d’hôte, pas une adresse IP. Ouvrez cette page sur localhost, ou sous son nom HTTPS.

server-oidc-off = OIDC n’est pas configuré
server-oidc-refused = Le fournisseur n’a pas autorisé votre connexion.
server-oidc-incomplete = state et code sont obligatoires
server-oidc-expired = Cette connexion a expiré, ou a commencé dans un autre navigateur ou à une autre adresse. Réessayez.
server-oidc-email-unverified = Le fournisseur n’a pas vérifié l’adresse e-mail de ce compte.
server-oidc-not-allowed = Ce compte n’est pas autorisé ici. Il doit correspondre à HERMES_WEBUI_OIDC_ALLOW_VALUES.
server-oidc-no-provider = Le fournisseur d’identité n’a pas répondu comme tel. Vérifiez HERMES_WEBUI_OIDC_ISSUER ; la cause figure dans le journal du serveur.
server-oidc-unverified = La réponse du fournisseur n’a pas pu être vérifiée. La cause figure dans le journal du serveur.

server-workspace-home = Accueil
server-workspace-not-found = Espace de travail introuvable
server-workspace-duplicate = Cet espace de travail est déjà dans la liste
server-workspace-limit = { $count ->
    [one] Vous pouvez enregistrer au plus { $count } espace de travail. Retirez-en d’abord un.
   *[other] Vous pouvez enregistrer au plus { $count } espaces de travail. Retirez-en d’abord un.
}
server-workspace-path-required = le chemin est obligatoire
server-workspace-system = Le chemin désigne un dossier système : { $path }
server-workspace-untrusted = Le chemin n’est ni dans le dossier personnel de l’utilisateur, ni dans la liste des espaces enregistrés, ni sous l’espace de travail par défaut : { $path }
server-workspace-missing = Le chemin n’existe pas : { $path }
server-workspace-not-a-folder = Le chemin n’est pas un dossier : { $path }
server-workspace-inaccessible = Chemin inaccessible : { $path }
server-workspace-inaccessible-because = Chemin inaccessible ({ $reason }) : { $path }
server-workspace-not-created = Impossible de créer le dossier ({ $reason }) : { $path }
server-workspace-not-utf8 = Le chemin n’est pas en UTF-8 valide : { $path }
server-workspace-fix = Ajoutez-le à vos espaces, ou choisissez un autre espace de travail.

server-folder-user = l’utilisateur { $count }
server-folder-unreadable = Impossible de lire { $path }. Il appartient à { $cause-owner }, et ce serveur s’exécute sous { $cause-user }.
server-folder-unwritable = Impossible d’écrire dans { $path }. Il appartient à { $cause-owner }, et ce serveur s’exécute sous { $cause-user }.
server-folder-unreadable-above = Impossible de lire { $path }. { $folder } appartient à { $cause-owner }, et ce serveur s’exécute sous { $cause-user }.
server-folder-unwritable-above = Impossible d’écrire dans { $path }. { $folder } appartient à { $cause-owner }, et ce serveur s’exécute sous { $cause-user }.
server-folder-mode-fix = Exécutez : chmod u+rwx { $path }
server-folder-owner-fix = Exécutez le serveur sous { $cause-owner }, ou : sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = Le dossier { $path } a disparu. Au-dessus, { $folder } appartient à { $cause-owner }.
server-folder-gone-fix = Recréez-le ou remontez-le, ou choisissez un autre espace de travail.
server-folder-read-only = { $path } est sur un système de fichiers en lecture seule. Il appartient à { $cause-owner }.
server-folder-read-only-fix = Montez-le en lecture-écriture. Dans un conteneur, retirez :ro de son volume.

server-file-not-found = Fichier introuvable
server-file-not-found-outside = Fichier introuvable : le chemin mène hors de l’espace de travail
server-file-outside = Le chemin mène hors de l’espace de travail
server-file-private = Contenu privé : les clés, les secrets de l’agent et les données de ce serveur ne sont jamais transmis ni modifiés.
server-file-not-served = Ce fichier est privé, ou se trouve hors des espaces de travail et de MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = Ce n’est pas un fichier.
server-file-path-not-absolute = le chemin doit être absolu et ne pas contenir ..
server-file-path-too-long = { $count ->
    [one] Un chemin compte au plus { $count } octet et { $count-parts } éléments, sans NUL
   *[other] Un chemin compte au plus { $count } octets et { $count-parts } éléments, sans NUL
}
server-file-name-too-long = Un nom compte au plus 255 octets
server-file-name-invalid = Nom de fichier non valide : il ne peut ni être vide, ni contenir /, \ ou ..
server-file-name-reserved = Les noms qui commencent par .hermes-webui- sont réservés à ce serveur
server-file-exists = « { $path } » existe déjà
server-file-is-folder = « { $path } » est un dossier
server-file-not-a-folder = « { $path } » n’est pas un dossier
server-file-is-workspace = C’est l’espace de travail lui-même. Indiquez un fichier ou un dossier qu’il contient.
server-file-is-symlink = « { $path } » est un lien symbolique, et ceux-ci ne sont jamais modifiés d’ici
server-file-is-mount = « { $path } » est un point de montage, ou devrait en sortir
server-file-read-only = « { $path } » est en lecture seule. Rendez-le d’abord modifiable, avec chmod u+w.
server-file-read-only-system = « { $path } » est sur un système de fichiers en lecture seule. Montez-le en lecture-écriture.
server-file-denied = Accès refusé à « { $path } ». Ce serveur s’exécute sous { $cause-user } : donnez à cet utilisateur l’accès à cet élément et à son dossier.
server-file-into-itself = Un dossier ne peut pas être déplacé dans lui-même
server-file-too-large-to-show = Fichier trop volumineux : plus de 400 000 octets. /api/file/raw n’a pas de limite de taille.
server-file-too-large-to-save = Un fichier de plus de 20 Mio ne peut pas être enregistré comme texte
server-file-not-text = Seul un fichier texte peut être enregistré, pas un dossier ni un document Office
server-file-partly-text = « { $path } » ne contient pas que du texte, et l’enregistrer l’endommagerait
server-file-changed = « { $path } » a changé depuis sa lecture : rien n’a été enregistré.
server-file-encoding = Rien n’a été enregistré : le fichier est en { $encoding }, où « { $character } » n’existe pas. Retirez ce caractère, ou convertissez le fichier en UTF-8.
server-file-remote-too-large = Le fichier est sur la machine de l’agent, qui transmet au plus 16 Mio. Partagez l’espace de travail entre les deux.
server-file-remote-missing = Le fichier n’est pas sur cette machine, et le tableau de bord de l’agent ne l’a pas fourni.
server-zip-too-many-files = { $count ->
    [one] Le dossier contient plus de { $count } fichier. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES fixe cette limite.
   *[other] Le dossier contient plus de { $count } fichiers. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES fixe cette limite.
}
server-zip-too-large = Le dossier contient plus de { $count } Mio. HERMES_WEBUI_FOLDER_ZIP_MAX_MB fixe cette limite.
server-zip-unreadable = Le dossier « { $path } » est illisible

server-upload-unreadable = Impossible de lire le fichier téléversé : { $reason }
server-upload-too-large = Le fichier dépasse { $count } Mio. HERMES_WEBUI_MAX_UPLOAD_MB fixe cette limite.
server-upload-name-invalid = Nom de fichier non valide
server-attachment-limit = { $count ->
    [one] Un message accepte au plus { $count } pièce jointe.
   *[other] Un message accepte au plus { $count } pièces jointes.
}
server-attachment-missing = Cette discussion n’a pas de pièce jointe « { $name } ». Téléversez-la d’abord.
server-archive-unsupported = Archive non prise en charge : utilisez zip, tar, tar.gz, tar.bz2 ou tar.xz
server-archive-not-unpacked = Rien n’a été extrait : { $cause }
server-archive-cut-short = l’archive est tronquée
server-archive-too-large = l’archive contient plus de { $count } Mio. HERMES_WEBUI_MAX_EXTRACTED_MB fixe cette limite.
server-archive-too-many-files = { $count ->
    [one] l’archive contient plus de { $count } fichier.
   *[other] l’archive contient plus de { $count } fichiers.
}
server-archive-escapes = « { $path } » se retrouverait hors du dossier de l’archive.

server-changes-gone = Les modifications de ce tour ne sont plus conservées.
server-changes-not-that-file = Ce tour n’a pas modifié ce fichier
server-changes-not-this-file = Ce tour n’a pas modifié « { $path } »
server-changes-changed-since = Rien n’a été fait, en raison de modifications ultérieures dans { $cause-list }.
server-changes-no-copy = Rien n’a été fait : aucune copie n’est conservée d’un fichier de plus de 2 Mio, comme { $cause-list }.
server-changes-other-files = { $count ->
    [one] { $count } autre fichier
   *[other] { $count } autres fichiers
}
server-changes-obstacle = Rien n’a été fait, car « { $obstacle } » fait obstacle à « { $path } ».
server-untracked-not-stored = elles n’ont pas pu être stockées, et le journal du serveur en donne la raison
server-untracked-slow = la lecture de l’espace de travail a pris plus de { $count } s
server-untracked-too-many = l’espace de travail contient plus de { $thousands } 000 fichiers et dossiers qu’aucun .gitignore n’exclut
server-untracked-too-large = l’espace de travail contient plus de { $count } Mio de fichiers qu’aucun .gitignore n’exclut
server-untracked-disk-full = le disque du serveur est plein

server-git-not-a-repository = L’espace de travail n’est pas dans un dépôt git
server-git-missing = Le programme git n’est pas dans le PATH de ce serveur. Installez-le.
server-git-writes-off = Les écritures git sont désactivées, car elles exécutent les hooks du dépôt, que l’agent peut modifier. Pour les activer, définissez HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 et redémarrez le serveur.
server-git-agent-working = L’agent travaille dans cette discussion. Attendez sa réponse, ou arrêtez-le d’abord.
server-git-busy-here = Une autre commande git est encore en cours ici. Réessayez quand elle sera terminée.
server-git-busy-there = Une autre commande git y est en cours.
server-git-read-slow = Le dépôt n’a pas pu être lu en { $count } s.
server-git-stopped = git { $command } a été arrêté au bout de { $count } s.
server-git-failed = git { $command } a échoué.
server-git-unreadable = Git ne peut pas lire ce dépôt : { $reason }
server-git-sparse-index = Un index clairsemé n’est pas pris en charge : `git sparse-checkout reapply --no-sparse-index` le convertit.
server-git-split-index = Un index scindé n’est pas pris en charge : `git update-index --no-split-index` le convertit.
server-git-unopened = Impossible d’ouvrir ce dépôt.
server-git-other-owner = Il appartient à { $cause-owner }, et ce serveur s’exécute sous { $cause-user }. Utilisez le même utilisateur pour les deux, ou ajoutez le dépôt à safe.directory dans la configuration git de cet utilisateur.
server-git-another-user = un autre utilisateur
server-git-reftable = Il utilise reftable, qui n’est pas pris en charge. `git refs migrate --ref-format=files` le convertit.
server-git-filter = « { $path } » nécessite le filtre « { $filter } » propre au dépôt, qui n’est jamais exécuté d’ici. Utilisez le terminal.
server-git-hook-refused = Un hook git a refusé l’opération.
server-git-remote-hook-refused = Le hook du dépôt distant a refusé l’opération.
server-git-remote-refused = Le dépôt distant a refusé l’accès à ce serveur. Les assistants d’identification sont désactivés ici : donnez une clé SSH à son utilisateur, ou utilisez le terminal.
server-git-behind = Le dépôt distant a des commits absents de cette branche. Tirez-les d’abord.
server-git-diverged = Les deux branches ont divergé. Fusionnez ou rebasez dans le terminal, ou demandez-le à l’agent.
server-git-no-upstream = Cette branche n’a pas encore de branche amont. Poussez-la d’abord.
server-git-no-origin = Cette branche n’a pas de branche amont, et aucun dépôt distant ne s’appelle origin.
server-git-no-remote = Ce dépôt n’a pas de dépôt distant. Ajoutez-en un avec git remote add origin.
server-git-no-branch = Aucune branche n’est extraite. Basculez d’abord sur une branche.
server-git-up-to-date = Déjà à jour.
server-git-fetch-writes = Ce dépôt récupère directement dans ses propres branches ou étiquettes, ce qui nécessite HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.
server-git-commit-first = Validez ou abandonnez d’abord vos modifications.
server-git-uncommitted = Il y a des modifications non validées. Validez-les, abandonnez-les ou remisez-les d’abord.
server-git-conflicts = Résolvez d’abord les conflits.
server-git-conflict = « { $path } » contient un conflit. Résolvez-le d’abord.
server-git-no-name = Git n’a pas de nom d’auteur pour le commit. Définissez user.name et user.email avec git config.
server-git-no-file = Le fichier « { $path } » n’existe pas
server-git-obstacle = « { $obstacle } » fait obstacle à « { $path } ». Déplacez-le ou supprimez-le d’abord.
server-git-discard-untracked = « { $path } » n’est pas suivi : l’abandonner le supprime. Il faut pour cela delete_untracked=true.
server-git-discard-repository = « { $path } » est un dépôt à part entière. Supprimez-le comme un dossier.
server-git-nothing-staged = Rien n’est indexé : il n’y a rien à valider
server-git-staged-outside = Des modifications extérieures à cet espace de travail sont aussi indexées. Désindexez-les, ou validez depuis la racine du dépôt.
server-git-staged-removed = « { $path } » est indexé comme supprimé, mais se trouve toujours sur le disque. Validez plutôt l’index.
server-git-files-unchanged = Ces fichiers n’ont aucune modification à valider
server-git-nothing-to-describe = Il n’y a aucune modification à décrire. Indexez-en d’abord.
server-git-message-required = Le message de commit est obligatoire
server-git-message-too-large = Un message de commit compte au plus 64 Kio, sans NUL
server-git-no-such-ref = Il n’existe ni branche ni commit « { $name } »
server-git-branch-name-invalid = « { $name } » n’est pas un nom de branche valide. Évitez les espaces, .. et ~ ^ : ? * [ \
server-git-branch-exists = La branche « { $name } » existe déjà
server-git-not-a-branch = « { $name } » n’est pas une branche
server-git-under-way = Une opération { $operation } est en cours. Terminez-la ou abandonnez-la d’abord.
server-git-not-stashed = Le dépôt a des modifications hors de cet espace de travail ou dans des fichiers privés : rien n’a été remisé.
server-git-stash-kept = Les modifications remisées ici n’ont pas pu être restaurées proprement et sont toujours dans la remise.

server-worktree-none = Cette discussion n’a pas de worktree
server-worktree-no-commit = Le dépôt n’a pas encore de commit à partir duquel créer un worktree.
server-worktree-branch-in-the-way = La branche « hermes » fait obstacle à celles des worktrees, nommées hermes/…. Renommez-la.
server-worktree-ignore-too-large = { "." }gitignore dépasse 1 Mio. Ajoutez-y .worktrees/ vous-même.
server-worktree-not-one = Le dossier du worktree n’est plus un worktree git. Supprimez-le comme un dossier.
server-worktree-reply-running = Le worktree est verrouillé par une réponse en cours. Attendez sa fin, ou arrêtez-la.
server-worktree-terminal-open = Le worktree est verrouillé par un terminal ouvert. Fermez d’abord le terminal.
server-worktree-has = Le worktree a { $cause }. Utilisez force=true pour passer outre.
server-worktree-uncommitted = des modifications non validées
server-worktree-untracked = { $count ->
    [one] { $count } fichier non suivi
   *[other] { $count } fichiers non suivis
}
server-worktree-unpushed = { $count ->
    [one] { $count } commit non poussé
   *[other] { $count } commits non poussés
}
server-worktree-no-branch = des commits qui ne sont sur aucune branche
server-worktree-repositories = d’autres dépôts en son sein
server-worktree-unreadable = un état illisible ({ $cause })

server-terminal-off = Le terminal est désactivé.
server-terminal-off-in-container = Le terminal est désactivé, car ce serveur s’exécute dans un conteneur : son shell s’y exécuterait, à côté des données du serveur, et non là où s’exécute l’agent.
server-terminal-off-fix = Pour l’activer, définissez HERMES_WEBUI_TERMINAL=1 et redémarrez le serveur.
server-terminal-local-only = Sans authentification, le terminal n’est accessible que depuis cette machine. Définissez HERMES_WEBUI_PASSWORD, ou HERMES_WEBUI_ONBOARDING_OPEN=1 si le port est protégé autrement.
server-terminal-remote-agent = L’agent exécute ses commandes sur une autre machine ou dans un bac à sable, et ce terminal ne peut s’exécuter que sur celle du serveur.
server-terminal-not-running = le terminal n’est pas lancé
server-terminal-limit = { $count ->
    [one] { $count } terminal est déjà ouvert. Fermez-en un dans une autre discussion.
   *[other] { $count } terminaux sont déjà ouverts. Fermez-en un dans une autre discussion.
}
server-terminal-not-started = Le shell n’a pas démarré : { $reason }
server-terminal-not-reading = Le programme du terminal ne lit pas son entrée.
server-terminal-input-too-large = { $count ->
    [one] saisie trop longue : au plus { $count } caractère par requête
   *[other] saisie trop longue : au plus { $count } caractères par requête
}

server-extension-gallery-unreachable = La galerie est injoignable. Réessayez plus tard.
server-extension-download-host = Le téléchargement doit se trouver sur l’hôte de la galerie.
server-extension-checksum-invalid = sha256 non valide : utilisez 64 chiffres hexadécimaux
server-extension-checksum-wrong = Le téléchargement ne correspond pas à sa somme de contrôle SHA-256 : rien n’a été installé.
server-extension-download-failed = Le téléchargement a échoué : rien n’a été installé.
server-extension-package-too-large = Le paquet dépasse 32 Mio.
server-extension-package-unpacks-too-large = Une fois extrait, le paquet dépasse 320 Mio.
server-extension-package-unsafe = Le paquet contient un lien, un fichier caché ou un nom qui mène hors de son dossier.
server-extension-package-too-many-files = Le paquet contient plus de 1 024 fichiers.
server-extension-package-damaged = Le paquet n’est pas un fichier zip, ou il est endommagé.
server-extension-package-no-manifest = Le paquet n’a pas de manifest.json utilisable.
server-extension-id-invalid = Id d’extension non valide : utilisez jusqu’à 128 lettres, chiffres, points, - ou _, en commençant par une lettre ou un chiffre
server-extension-folder-missing = Le dossier indiqué dans HERMES_WEBUI_EXTENSION_DIR n’existe pas ou est illisible.
server-extension-folder-taken = Le dossier des extensions contient un élément de ce nom que la galerie n’a pas installé. Déplacez-le d’abord.
server-extension-folder-read-only = Le dossier des extensions est en lecture seule. Rendez-le modifiable, ou retirez HERMES_WEBUI_EXTENSION_DIR.
server-extension-not-installed = Extension non installée
server-extension-not-found = Extension introuvable
server-extension-disabled-by-manifest = Le manifeste désactive cette extension : elle ne peut pas être modifiée ici.
server-extension-no-manifest = Aucun manifeste d’extension n’est chargé. Le diagnostic en donne la raison.
server-extension-no-sidecar = Cette extension est désactivée, ou n’a pas de sidecar utilisable.
server-extension-sidecar-needs-login = Ce sidecar utilise un jeton, ce qui nécessite d’activer l’authentification. Définissez d’abord un mot de passe.
server-mcp-needs-dashboard = Seul le tableau de bord de l’agent liste les outils MCP. Définissez HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = Le sidecar n’a donné aucune réponse exploitable. Vérifiez qu’il est lancé.
server-sidecar-token-gone = Le jeton du sidecar a disparu. Autorisez de nouveau le sidecar.
server-sidecar-too-large = La réponse du sidecar dépasse 512 Kio.
server-sidecar-unapproved = Ce sidecar n’a pas été autorisé. Autorisez-le dans Paramètres, sous Extensions.
server-agent-no-list = il manque la liste « { $name } »
server-needs-dashboard = Cela demande le tableau de bord de l’agent. Définissez HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Seul le tableau de bord de l’agent atteint les autres profils. Définissez HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = L’agent n’a rien de ce nom.
server-agent-file-too-large = Le fichier de l’agent dépasse 512 Kio et ne peut pas être lu.
server-no-profile = Le profil « { $name } » n’existe pas.
server-kanban-unavailable = Kanban indisponible : { $cause }
server-kanban-off = Le plugin kanban de l’agent est désactivé.
server-kanban-no-card = carte introuvable
server-kanban-no-board = le tableau « { $name } » n’existe pas
server-kanban-slug = L’identifiant d’un tableau compte au plus 64 lettres, chiffres, tirets et tirets bas.
server-kanban-too-long = Un titre ou un nom peut compter 500 caractères, une description ou un commentaire 100 000.
server-kanban-no-column = Cette colonne n’existe pas.
server-kanban-agent-only = Seul l’agent y déplace des cartes. Pour lancer une exécution, attribuez la carte et déplacez-la vers Prête.
server-kanban-not-blockable = Seule une carte prête ou en cours peut être bloquée.
server-kanban-not-completable = Seule une carte prête, en cours ou bloquée peut être marquée comme terminée.
server-kanban-not-schedulable = Seule une carte à faire, prête, en cours ou bloquée peut être planifiée.
server-kanban-no-name = Un tableau doit avoir un nom.
server-kanban-no-title = Une carte doit avoir un titre.
server-kanban-tenant = L’agent ne peut pas changer le locataire d’une carte.
server-kanban-no-text = Un commentaire doit contenir du texte.
server-agent-lacks-profile = L’agent n’a pas de profil « { $name } ».
server-agent-lacks-profile-fix = Créez-le sous Profils, ou dupliquez la discussion en utilisant un autre profil.
server-profile-out-of-reach = Seul le transport gateway atteint le profil « { $name } ».
server-profile-out-of-reach-fix = Connectez le tableau de bord de l’agent, ou dupliquez la discussion en utilisant le profil par défaut.
server-profile-at-work = Une discussion de ce profil est au travail. Attendez sa réponse ou arrêtez-la d’abord.
server-profile-default-stays = Le profil par défaut ne peut pas être supprimé.
server-profile-isolated = Ce serveur se limite à un profil, car HERMES_WEBUI_ISOLATED_PROFILE est défini.
server-profile-base-url = base_url doit commencer par http:// ou https://
server-personality-unknown = Personnalité « { $name } » introuvable dans config.yaml
server-personality-name = Nommez-la d’un seul mot de 64 lettres ou chiffres au plus, autre que none, default ou neutral.
server-personality-length = Les instructions d’une personnalité comptent de 1 à 8 000 caractères.
server-personality-taken = Une personnalité porte déjà ce nom.
server-name-with-slash = Un nom ne peut ni être vide ni contenir de barre oblique.
server-mcp-name-length = Le nom d’un serveur compte au plus 64 caractères.
server-mcp-open-quote = La commande contient un guillemet non fermé.
server-mcp-address = L’adresse doit commencer par http:// ou https://.
server-mcp-headers = L’agent n’accepte que l’en-tête Authorization avec un jeton Bearer.
server-log-unknown = Fichier journal inconnu
server-gateway-unseen = Le tableau de bord ne voit pas le processus de la passerelle et en lancerait un second. Redémarrez-la là où elle s’exécute.
server-profile-name = Nom de profil non valide : utilisez jusqu’à 64 lettres minuscules, chiffres, - ou _

server-provider-not-from-here = Sans authentification, les fournisseurs ne se configurent que depuis le réseau du serveur, sans proxy. Définissez HERMES_WEBUI_PASSWORD, ou HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = Ce serveur fournit le modèle par défaut. Choisissez-en d’abord un autre.
server-provider-set-elsewhere = Ce fournisseur est configuré dans l’environnement ou les fichiers de l’agent ; retirez-le là-bas.
server-provider-takes-no-key = Ce fournisseur n’accepte pas de clé ici. Connectez-vous-y, ou ajoutez-le comme serveur.
server-provider-key-short = La clé d’API semble trop courte.
server-provider-key-refused = Le fournisseur a refusé cette clé ; elle n’a pas été enregistrée.
server-provider-key-malformed = Ce n’est pas une clé : elle contient des espaces, des sauts de ligne ou des lettres inhabituelles, ou elle est trop longue. Recopiez-la.
server-provider-no-login = Ce fournisseur n’a pas de connexion par code.
server-provider-no-code = Le fournisseur n’a pas donné de code ou de page de connexion.
server-provider-bad-address = Indiquez une adresse comme http://localhost:11434/v1, sans mot de passe ni paramètres.
server-provider-unreachable = L’agent ne peut pas joindre { $url }. Vérifiez que le serveur tourne et qu’il écoute sur le réseau.
server-provider-localhost = Rien ne répond à { $url }. C’est l’agent qui appelle, donc localhost est sa machine. Démarrez-y le serveur, ou indiquez son adresse réseau.
server-provider-container = Rien ne répond à { $url }. L’agent tourne dans un conteneur, où localhost est le conteneur lui-même. Utilisez host.docker.internal ou l’adresse réseau de l’hôte, et faites écouter le serveur au-delà de localhost.
server-provider-wants-key = Le serveur demande une clé, ou a refusé celle-ci.
server-provider-status = Le serveur a répondu HTTP { $status }. Son adresse se termine en général par /v1.
server-provider-no-models = Le serveur ne liste aucun modèle. Chargez-en un, et vérifiez que l’adresse se termine par /v1.
server-skill-not-found = Compétence introuvable
server-skill-too-long = Un SKILL.md compte au plus 100 000 caractères.
server-skill-front-matter = Un SKILL.md commence par name et description, entre deux lignes de ---.
server-skill-name = Nom non valide : utilisez jusqu’à 64 lettres latines, chiffres, tirets, points et tirets bas.
server-skill-category = Catégorie non valide : utilisez jusqu’à 64 lettres latines, chiffres, tirets, points et tirets bas.
server-skill-exists = Une compétence porte déjà ce nom.
server-skill-renamed = Une compétence ne peut pas être renommée. Créez-en une nouvelle.
server-skill-file-path = Chemin de fichier non valide
server-skill-file-unshown = Seul un texte de 512 Kio au plus peut être affiché.
server-memory-off = Cette mémoire est désactivée dans la configuration de l’agent.
server-memory-too-large = Une mémoire fait au plus 512 Kio.
server-memory-over-budget = Cela fait { $length } caractères, et la limite est de { $limit }.
server-lore-not-text = Ce n’est pas du texte : il contient un caractère NUL.
server-lore-masked = Le texte contient un secret masqué, qui remplacerait le vrai. Retirez-le ou écrivez-le en entier.
server-lore-changed = La même partie a été modifiée entre-temps, donc rien n’a été enregistré.
server-revision-gone = Cette modification n’est plus dans l’historique.
server-no-job = Tâche introuvable
server-task-is-empty = Une tâche a besoin d’instructions ou d’une compétence.
server-task-name-too-long = Le nom d’une tâche compte au plus { $limit } caractères.
server-task-time-passed = L’heure de la tâche est passée. Donnez-lui-en une nouvelle, ou exécutez-la maintenant.
server-task-needs-dashboard = Seul le tableau de bord de l’agent peut donner à une tâche un modèle, un script, un dossier ou des jeux d’outils. Définissez HERMES_WEBUI_DASHBOARD_URL.
server-profile-current = L’agent prend le nom « current » pour son profil par défaut. Choisissez-en un autre.
server-label-delivery = L’agent a envoyé ceci de lui-même
server-inbox-item-gone = Cet élément n’est plus dans la boîte de réception.
server-no-grant = Rien de ce nom n’est autorisé.
server-plugin-bad-address = L’adresse doit commencer par http:// ou https://, sans identifiants ni requête.
server-plugin-unreachable = L’agent n’obtient pas de réponse à { $url }. Indiquez l’adresse à laquelle il joint ce serveur.
server-dashboard-link-address = L’adresse du tableau de bord doit ressembler à https://host:9119, sans rien après le port.

server-push-not-public = Les notifications ne vont qu’à des adresses HTTPS publiques. Pour autoriser { $origin }, ajoutez-la à HERMES_WEBUI_PUSH_ALLOWED_ORIGINS.
server-push-unreachable = Le service de notification à { $origin } est injoignable.
server-push-refused = Le service de notification à { $origin } a répondu avec le statut { $status }.
server-push-ended = Le service push a mis fin à cet abonnement. Réactivez le push.
server-push-too-many = { $limit } appareils reçoivent déjà des notifications. Retirez-en un d’abord.
server-push-no-device = Cet appareil ne reçoit pas de notifications.
server-ntfy-address = Indiquez seulement l’adresse du sujet, par exemple https://ntfy.sh/your-topic.
server-ntfy-token = Ce n’est pas un jeton d’accès. Ceux de ntfy commencent par tk_.
server-no-variables = Un modèle, un fournisseur ou une adresse ne peut pas nommer une variable ici. Écrivez la valeur.
server-home-without-name = Le tableau de bord de l’agent n’atteint pas les tâches de ce dossier Hermes. Sortez-le de ~/.hermes ou faites-en un profil.
server-platform-own = Cette interface web
server-chat-at-work = L’agent travaille encore dans cette discussion. Attendez, ou arrêtez-le d’abord.
