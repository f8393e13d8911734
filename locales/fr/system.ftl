### Machine-translated from English, and not reviewed by a native speaker.

insights-note = Ce que l’agent a consommé, ici et sur toutes les autres interfaces.
insights-period = Période
insights-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
insights-none = L’agent n’a rien consommé sur cette période.
insights-estimated = Estimation de l’agent
insights-no-prices = L’agent ne connaît aucun prix
insights-sessions = Conversations
insights-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
insights-measure = Ce que montrent les graphiques
insights-by-day = Par jour
insights-table = En tableau
insights-day = Jour (UTC)
insights-by-model = Par modèle
insights-by-model-note = Avec les appels annexes, par exemple pour les titres, que les totaux ci-dessus ne comptent pas.
insights-by-job = Par tâche
insights-by-tool = Appels d’outils
insights-partial = Certains chiffres ne comptent que les 4 000 dernières conversations.
insights-need-dashboard = Connectez le tableau de bord de l’agent pour ajouter les appels d’outils et la consommation de ses sous-agents.

logs-note = Les 500 dernières lignes correspondantes.
logs-note-other-profile = Les 500 dernières lignes correspondantes. L’agent ne fournit que les journaux de son profil par défaut.
logs-need-dashboard = Connectez le tableau de bord de l’agent pour lire ses journaux.
logs-file = Journal
logs-level = Niveau
logs-all-levels = Tous les niveaux
logs-part = Partie de l’agent
logs-all-parts = Toutes les parties
logs-filter = Filtre
logs-follow = Suivre
logs-none = Aucune ligne.

system-note = L’état de l’agent et de sa machine.
system-need-dashboard = Connectez le tableau de bord de l’agent pour voir sa machine et redémarrer sa passerelle.
system-gateway = Passerelle
system-gateway-note = Elle exécute les tâches et relie l’agent aux messageries.
system-running = En marche
system-stopped = À l’arrêt
system-stopped-note = Les tâches et les messageries attendent qu’elle démarre.
system-at-work =
    { $count ->
        [0] Inactive
        [one] Travaille sur { $count } tour
       *[other] Travaille sur { $count } tours
    }
system-connected = Connecté
system-connecting = Connexion en cours
system-disconnected = Non connecté
system-start = Démarrer
system-start-title = Démarrer la passerelle
system-start-begun = La passerelle démarre.
system-restart = Redémarrer
system-restart-title = Redémarrer la passerelle
system-restart-message = Les tâches et réponses en cours sont interrompues. Les messageries sont indisponibles un instant.
system-restart-begun = La passerelle redémarre.
system-host = La machine de l’agent
system-uptime = En marche depuis { $time }
system-cpu = Processeur
system-memory = Mémoire vive
system-disk = Disque
system-gigabytes = { $used } sur { $total } Go
