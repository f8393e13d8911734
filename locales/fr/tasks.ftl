### Machine-translated from English, and not reviewed by a native speaker.

tasks-about = Ce que l’agent fait de lui-même, selon un horaire.
tasks-new = Nouvelle tâche
tasks-none = Rien n’est planifié. Une tâche peut être un point du matin, une vérification hebdomadaire ou un simple rappel.
tasks-finished = Terminées
tasks-stale = L’agent ne répond pas ; ceci n’est peut-être plus à jour.
tasks-next = Prochaine :
tasks-switch = Exécuter « { $name } » selon son horaire
tasks-running = En cours
tasks-due = Démarre bientôt
tasks-paused = En pause
tasks-stopped = Arrêtée
tasks-failed = Échec
tasks-undelivered = Non remise
tasks-once = Une fois
tasks-every-minutes = { $count ->
    [one] Chaque minute
   *[other] Toutes les { $count } minutes
}
tasks-every-hours = { $count ->
    [one] Chaque heure
   *[other] Toutes les { $count } heures
}
tasks-every-days = { $count ->
    [one] Chaque jour
   *[other] Tous les { $count } jours
}
tasks-says-hourly = Chaque heure à la minute { $minute }
tasks-says-daily = Chaque jour à { $time }
tasks-says-weekdays = En semaine à { $time }
tasks-says-weekly = Chaque { $days } à { $time }
tasks-says-monthly = Le { $day } de chaque mois à { $time }
tasks-run-now = Exécuter maintenant
tasks-resume-and-run = Reprendre et exécuter
tasks-started = L’agent la lance d’ici une minute.
tasks-pause = Suspendre
tasks-resume = Reprendre
tasks-edit = Modifier la tâche
tasks-duplicate = Dupliquer
tasks-copy-name = { $name } (copie)
tasks-delete-question = Supprimer « { $name } » ?
tasks-delete-consequence = Son historique d’exécutions est aussi supprimé. Cette action est irréversible.
tasks-next-run = Prochaine exécution
tasks-script = Script
tasks-folder = Dossier
tasks-model-default-is = Par défaut ({ $model })
tasks-runs = Exécutions
tasks-no-runs = Aucune exécution pour l’instant.
tasks-total-cost = { $cost } au total
tasks-tokens = { $tokens } jetons
tasks-run-silent = Il n’y avait rien à signaler.
tasks-run-unexplained = L’exécution s’est terminée sans réponse. Le journal de l’agent peut en donner la raison.
tasks-without-dashboard = Avec le tableau de bord de l’agent, une tâche peut avoir son propre modèle, et chaque exécution montre son erreur ou la sortie de son script. Définissez HERMES_WEBUI_DASHBOARD_URL.
tasks-prompt = Instructions
tasks-prompt-example = Résume en cinq points l’actualité du jour sur les énergies renouvelables.
tasks-prompt-note = Chaque exécution démarre sans vos discussions : indiquez tout ce dont elle a besoin.
tasks-name = Nom (facultatif)
tasks-schedule = Horaire
tasks-interval = À intervalles
tasks-hourly = Chaque heure
tasks-daily = Chaque jour
tasks-weekdays = En semaine
tasks-weekly = Chaque semaine
tasks-monthly = Chaque mois
tasks-custom = Personnalisé
tasks-date = Date
tasks-time = Heure
tasks-count = Intervalle
tasks-unit = Unité
tasks-minutes = Minutes
tasks-hours = Heures
tasks-days = Jours
tasks-minute = Minutes après l’heure
tasks-day = Jour du mois
tasks-cron = Expression cron
tasks-cron-note = Minute, heure, jour, mois et jour de la semaine, en chiffres, à l’horloge de l’agent.
tasks-preview = Prochaines exécutions, dans votre fuseau ({ $zone })
tasks-zone-differs = L’agent garde cet horaire dans son propre fuseau ({ $zone }) ; il peut donc se décaler d’une heure au changement d’heure.
tasks-zone-unknown = Le fuseau de l’agent n’est connu qu’une fois qu’il a une tâche. Ces heures supposent que c’est le vôtre.
tasks-no-preview = Aucune exécution ne peut être affichée pour cette expression. L’agent la vérifie à l’enregistrement.
tasks-problem-past = Cette heure est passée.
tasks-problem-days = Choisissez au moins un jour.
tasks-problem-month = Dans le fuseau de l’agent, cela tombe à une date différente chaque mois. Choisissez un autre jour ou une autre heure.
tasks-deliver = Envoyer le résultat
tasks-deliver-local = L’afficher seulement ici
tasks-deliver-origin = À la discussion où elle a été créée
tasks-model = Modèle
tasks-model-default = Par défaut
tasks-stopped-why = Le modèle par défaut a changé depuis la création de cette tâche ; l’agent l’ignore pour éviter des coûts imprévus.
tasks-stopped-copy = Dupliquez-la pour l’exécuter avec le nouveau modèle, puis supprimez celle-ci.
tasks-keep-model = Garder { $model }
tasks-use-default = Utiliser le nouveau modèle par défaut
tasks-pinning-title = Cela arrêterait des tâches planifiées
tasks-pinning-why = Quand le modèle par défaut change, l’agent ignore les tâches sans modèle propre :
tasks-pinning-keep = Les fixer sur leur modèle actuel
tasks-pinning-move = Les fixer sur { $model }
tasks-pinning-leave = Les laisser s’arrêter
tasks-pinning-confirm = Changer de modèle
tasks-no-gateway = Aucune tâche ne s’exécute, car la passerelle de ce profil est arrêtée.
