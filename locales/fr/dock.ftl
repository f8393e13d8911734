### Machine-translated from English, and not reviewed by a native speaker.

dock-details = Détails
dock-chats-need-approval = { $count ->
    [one] { $count } autre discussion attend votre approbation : **{ $title }**
   *[other] { $count } autres discussions attendent votre approbation : **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] { $count } autre discussion attend une réponse : **{ $title }**
   *[other] { $count } autres discussions attendent une réponse : **{ $title }**
}
dock-side-needs-approval = Une tâche annexe attend votre approbation : **{ $title }**
dock-side-needs-answer = Une tâche annexe attend une réponse : **{ $title }**
dock-chat-needs-approval = Une autre discussion attend votre approbation : **{ $title }**
dock-chat-needs-answer = Une autre discussion attend une réponse : **{ $title }**
dock-worktree-removed = Le worktree de cette discussion a été supprimé.
dock-stand-in = Votre prochain message utilisera { $folder }.
dock-change-workspace = Changer
dock-approvals-off = **Les approbations sont désactivées dans cette discussion.** Les commandes s’exécutent sans confirmation.
dock-ask-again = Réactiver
dock-runs-beside = Ceci se déroule en marge d’[une autre discussion] et ne figure pas dans votre liste.
dock-keep-side = Conserver
dock-duplicate = Dupliquer
dock-continued = Ceci est le début d’[une discussion plus longue].
dock-archived = Cette discussion est archivée.
dock-unarchive = Désarchiver
dock-from-source = Provient de **{ $source }** et reste à jour. Ce que vous écrivez ici reste ici.
dock-compressing = Compression de la conversation…

approval-title = Autoriser cette commande ?
approval-title-guess = Cette commande est peut-être en attente
approval-place = 1 sur { $count }
approval-more-below = Cette commande continue plus bas
approval-why = Motif
approval-runs-in = S’exécute dans
approval-current-folder = le dossier courant de l’agent
approval-unknown-folder = le dossier courant de l’agent, qui n’est pas forcément l’espace de travail
approval-covers = Autoriser plus d’une fois vaut pour toute commande signalée comme { $kinds }.
approval-skip-all = Désactiver les approbations dans cette discussion…
approval-skip-title = Désactiver les approbations ?
approval-skip-note = Cette commande et toutes les suivantes de cette discussion s’exécuteront sans confirmation, même les plus dangereuses, jusqu’à ce que vous réactiviez les approbations ou que le serveur redémarre.
approval-skip = Désactiver
approval-once = Autoriser une fois
approval-session = Pour la session
approval-always = Toujours autoriser
approval-always-title = Toujours autoriser ?
approval-always-note = Désormais, l’agent exécutera sans confirmation toute commande signalée comme { $kinds }, dans toutes les discussions et sur toutes les plateformes. Vous pouvez le révoquer dans la boîte de réception, sous Approbations.
approval-deny = Refuser
approval-white-space = { $count ->
    [one] { $count } caractère d’espacement
   *[other] { $count } caractères d’espacement
}

decision-once = Autorisée une fois
decision-session = Autorisée pour cette session
decision-always = Toujours autorisée
decision-already = Déjà autorisée pour cette session
decision-denied = Refusée
decision-unconfirmed = Autorisée, mais l’agent ne l’a jamais confirmé
decision-skipped = Autorisée sans confirmation
decision-ambiguous = Refusée, car une autre demande était en attente
decision-expired = Expirée sans réponse
decision-unanswered = Sans décision avant la fin de la réponse
decision-held-back = Retenue, car ce transport ne peut pas demander d’approbation

question-title = L’agent a une question
question-sudo-title = Mot de passe sudo requis
question-secret-title = L’agent a besoin d’un secret
question-asked-sudo = A demandé le mot de passe sudo
question-asked-secret = A demandé { $name }
question-given = { $question } · Fourni
question-skipped = { $question } · Demande ignorée
question-unanswered = { $question } · Sans réponse
question-your-answer = Votre réponse
question-own-words = Ou avec vos propres mots
question-late = Cette question a été posée pendant une coupure de connexion. Y répondre arrête la réponse en cours et envoie la vôtre comme message.
question-sudo-label = Mot de passe sudo
question-password = Mot de passe
question-sudo-note = Il est transmis à l’agent, qui le garde en mémoire pour cette discussion. Ce serveur ne le stocke jamais.
question-secret-label = Valeur de { $name }
question-secret-note = L’agent l’enregistre sous le nom `{ $name }` dans son propre fichier `.env`. Ce serveur ne le stocke jamais.
question-answer = Répondre
question-skip = Passer

queue-title = En file d’attente
queue-title-paused = En file d’attente, en pause jusqu’à la prochaine réponse
queue-steering = Orientera la prochaine étape
queue-steering-hint = Si la réponse se termine avant, ceci sera envoyé comme message suivant.
queue-steer = Orienter
queue-steer-hint = Transmettre ceci à la réponse en cours
queue-interrupt = Interrompre
queue-interrupt-hint = Arrêter la réponse et envoyer ceci
queue-send-now = Envoyer
queue-edit = Modifier le message en attente
queue-remove = Retirer le message en attente
queue-edit-note = Il garde sa place et peut être envoyé pendant que vous le modifiez.

side-question = Question annexe
side-task = Tâche de fond
side-running = En cours
side-open = Ouvrir
side-stop-and-dismiss = Arrêter et fermer
goal-active = { $used ->
    [one] Objectif · actif · { $used } tour sur { $count }
   *[other] Objectif · actif · { $used } tours sur { $count }
}
goal-paused = { $used ->
    [one] Objectif · en pause · { $used } tour sur { $count }
   *[other] Objectif · en pause · { $used } tours sur { $count }
}
goal-done = { $used ->
    [one] Objectif · atteint · { $used } tour sur { $count }
   *[other] Objectif · atteint · { $used } tours sur { $count }
}
goal-pause = Pause
goal-resume = Reprendre
goal-resume-hint = Il reprendra après votre prochain message
goal-clear-label = Effacer l’objectif
goal-clear = Effacer
subagent-title = Sous-agents
subagent-running = En cours
subagent-done = Terminé
subagent-failed = Échec
subagent-stopped = Arrêté
plan-title = Plan · { $done } sur { $count }
plan-pending = en attente
plan-in-progress = en cours
plan-completed = terminée
plan-cancelled = annulée
