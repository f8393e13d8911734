### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **Une extension peut faire tout ce que vous pouvez faire :** lire toutes les discussions et exécuter des commandes sur l’hôte de l’agent. N’ajoutez que des extensions de confiance.
extensions-reload-needed = Le changement s’appliquera au prochain chargement de la page.
extensions-reload = Recharger

extensions-installed = Extensions installées
extensions-none = Aucune pour l’instant. Choisissez-en dans la galerie, ou faites charger les vôtres par le serveur.
extensions-not-loaded = Elle n’est pas chargée. Le diagnostic en donne la raison.
extensions-off-in-manifest = Son manifeste la désactive.
extensions-configure = Configurer
extensions-uninstall = Désinstaller
extensions-uninstall-title = Désinstaller { $name } ?
extensions-uninstall-note = Ses fichiers sont supprimés du serveur. Ce qu’elle a stocké dans les navigateurs est conservé.
extensions-kept-here = Ces réglages sont conservés dans ce navigateur.
extensions-reset = Réinitialiser
extensions-unsaved = Ce navigateur a refusé l’enregistrement.
extensions-listen-failed = { $voice } n’a pas pu lire ce texte à voix haute.
extensions-confirm-title = Voulez-vous continuer ?
extensions-confirm = Confirmer
extensions-too-many-messages = { $limit ->
    [one] Impossible d’afficher plus de { $limit } message à la fois.
   *[other] Impossible d’afficher plus de { $limit } messages à la fois.
}

extensions-sidecar = Transmettre ses requêtes à `{ $origin }`
extensions-sidecar-note = C’est son sidecar, un programme sur la machine du serveur.
extensions-sidecar-moved = L’adresse de son sidecar n’est pas celle que vous avez autorisée.
extensions-sidecar-title = Autoriser { $name } à joindre son sidecar ?
extensions-sidecar-warning = Toute personne ayant accès à cette page pourra envoyer des requêtes à { $origin } sur la machine du serveur.
extensions-sidecar-allow = Autoriser
extensions-sidecar-check = Vérifier
extensions-sidecar-up = Il répond.
extensions-sidecar-up-here = Il répond sur cet appareil.
extensions-sidecar-down-here = Il ne répond pas sur cet appareil.

extensions-gallery = Galerie d’extensions
extensions-gallery-note = Écrites par des tiers. Quand vous parcourez la galerie, le serveur récupère la liste sur Internet.
extensions-gallery-overruled = Ce qui est installé d’ici n’est pas chargé tant que `HERMES_WEBUI_EXTENSION_MANIFEST` est défini.
extensions-gallery-empty = La galerie est vide.
extensions-browse = Parcourir
extensions-declares = Selon son auteur, elle utilise : { $permissions }
extensions-is-installed = Installée
extensions-no-download = Non téléchargeable
extensions-install = Installer
extensions-update = Mettre à jour
extensions-install-title = Installer { $name } ?
extensions-install-note = Elle aura tous vos droits, sur tous les appareils : elle pourra lire vos discussions et exécuter des commandes sur l’hôte de l’agent. Rien ne la limite à ce qu’annonce son auteur.

extensions-diagnostics = Diagnostic des extensions
extensions-counts = Scripts à charger : { $scripts }. Feuilles de style : { $stylesheets }.
extensions-fault-threw = { $source } a échoué dans cette page : { $error }
extensions-fault-unloaded = Impossible de charger { $source }.
extensions-fault-blocked = La politique de sécurité de la page a bloqué { $address } ({ $rule }).
extensions-fault-blocked-until = La politique de sécurité de la page a bloqué { $address }. Pour l’autoriser, ajoutez son origine à { $setting }.
extensions-warning-dir = Le dossier des extensions n’existe pas ou est illisible. Vérifiez { $source }.
extensions-warning-manifest-unnamed = Le dossier des extensions contient un manifest.json qui n’est pas chargé. Pour le charger, définissez HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source } : le manifeste doit être un fichier du dossier des extensions.
extensions-warning-manifest-missing = { $source } : le manifeste n’existe pas.
extensions-warning-manifest-unreadable = { $source } : le manifeste est illisible.
extensions-warning-manifest-oversized = { $source } : le manifeste dépasse 64 Kio.
extensions-warning-manifest-malformed = { $source } : le manifeste n’est pas du JSON valide de la forme attendue.
extensions-warning-manifest-nested = { $source } : le manifeste a trop de niveaux d’imbrication.
extensions-warning-folder = { $source } : ce dossier n’a pas été installé depuis la galerie. Pour le charger, indiquez son manifeste dans HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-gallery = { $source } : les extensions de la galerie ne sont pas chargées tant que HERMES_WEBUI_EXTENSION_MANIFEST est défini.
extensions-warning-id = { $source } : une entrée est ignorée, car elle n’a pas d’id valide.
extensions-warning-duplicate = { $source } : une seconde entrée portant cet id est ignorée.
extensions-warning-url = { $source } : une adresse est refusée. Elle doit être un chemin simple sous /extensions/ ou /static/.
extensions-warning-file = { $source } : un fichier listé n’existe pas.
extensions-warning-too-many = { $source } : seuls les 32 premiers scripts et les 32 premières feuilles de style sont chargés.
extensions-warning-storage = { $source } : ses paramètres sont ignorés, car permissions.storage.owned ne vaut pas true.
extensions-warning-field = { $source } : un paramètre est ignoré. Il est marqué comme sensible, ou sa clé, son type, sa valeur par défaut ou une option est incorrect.
extensions-warning-sidecar-type = { $source } : son sidecar est ignoré, car son type n’est pas loopback.
extensions-warning-sidecar-origin = { $source } : son sidecar est ignoré, car son origine n’est pas une origine simple sur 127.0.0.1, localhost ou ::1.
extensions-warning-sidecar-health = { $source } : son sidecar est ignoré, car health_path n’est pas un chemin simple.
extensions-warning-sidecar-auth = { $source } : son sidecar est ignoré, car proxy_auth ne vaut ni legacy ni token-v1.
extensions-warning-csp = { $source } est ignoré, car l’un de ses éléments n’est pas une origine.
extensions-warning-state = { $source } est illisible, et donc considéré comme vide.
