### Machine-translated from English, and not reviewed by a native speaker.

inbox = Boîte de réception
inbox-mark =
    { $count ->
        [0] Boîte de réception
       *[other] Boîte de réception, { $count } à voir
    }
inbox-tab-new = Nouveau
inbox-tab-earlier = Plus tôt
inbox-tab-approvals = Approbations
inbox-tab-delivery = Remise
inbox-waiting = En attente de vous
inbox-failures = Tâches en échec
inbox-messages = Messages
inbox-replies = Réponses
inbox-results = Résultats des tâches
inbox-count-waiting =
    { $count ->
        [one] { $count } discussion vous attend
       *[other] { $count } discussions vous attendent
    }
inbox-count-failures =
    { $count ->
        [one] { $count } tâche en échec
       *[other] { $count } tâches en échec
    }
inbox-count-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
inbox-count-replies =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
inbox-count-results =
    { $count ->
        [one] { $count } tâche avec des résultats
       *[other] { $count } tâches avec des résultats
    }
inbox-more = D’autres s’afficheront au fil de votre lecture : { $count }.
inbox-message = De l’agent
inbox-unnamed-task = Une tâche
inbox-read = Marquer comme lu
inbox-read-all = Tout marquer comme lu
inbox-rest = Tout lire
inbox-earlier-runs =
    { $count ->
        [one] { $count } exécution précédente
       *[other] { $count } exécutions précédentes
    }
inbox-empty = Rien ne vous attend
inbox-empty-note = Les approbations, les questions, les réponses non vues et les résultats des tâches arrivent ici.
inbox-earlier-note = Les derniers résultats et messages que vous avez lus.
inbox-earlier-none = Rien pour l’instant.
inbox-approvals-note = Ce que l’agent peut exécuter, et ce qu’il a demandé.
grants = Autorisé sans confirmation
grants-everything = Toutes les commandes
grants-everywhere = Partout. L’agent doit redémarrer pour l’oublier.
grants-in-chat = Dans la discussion
grants-none = Rien. L’agent demande à chaque fois.
grants-none-in-chats = Rien dans aucune discussion.
grants-need-dashboard = Connectez le tableau de bord de l’agent pour voir et révoquer ce qui est toujours autorisé.
grants-revoked = Révoqué, mais l’agent l’autorise encore jusqu’au redémarrage de sa passerelle et de son tableau de bord. Faites-le avant le prochain « Toujours autoriser », qui le rétablirait.
grants-log = Journal
grants-log-none = L’agent n’a encore rien demandé.
grants-asked = Demandé
grants-answered = Répondu
grants-older = Afficher les plus anciennes
delivery-note = Comment les résultats et les messages arrivent ici.
delivery-on = Activé
delivery-off = Désactivé
delivery-polling = Recherche de résultats
delivery-polling-note = Ce serveur interroge l’agent toutes les { $seconds } s et rattrape ce qu’il a manqué.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL vaut 0.
delivery-plugin = Plugin de remise
delivery-plugin-note = Avec lui, les résultats arrivent aussitôt, un rappel revient dans la discussion où vous l’avez demandé, et l’agent peut parler le premier.
delivery-needs-restart = Redémarrage requis
delivery-restart-note = Il est installé. Redémarrez la passerelle et le tableau de bord de l’agent pour le charger.
delivery-foreign = L’agent a le plugin, mais avec le jeton d’un autre serveur. Après l’installation, il remettra ici à la place.
delivery-last = Dernière remise
delivery-by-hand = Connectez le tableau de bord de l’agent pour l’installer d’ici, ou exécutez `hermes-webui plugin` sur sa machine.
delivery-address = Adresse de ce serveur
delivery-address-note = Telle que l’agent le joint. Le plugin reçoit son propre jeton, qui ne sert qu’à remettre.
delivery-install = Installer
delivery-update = Mettre à jour
delivery-updated = Le plugin est à jour.
delivery-turn-off = Désactiver
