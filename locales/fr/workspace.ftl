### Machine-translated from English, and not reviewed by a native speaker.

space-new-chat = Nouvelle discussion ici
space-new-worktree = Nouvelle discussion dans un worktree
space-up = Monter
space-down = Descendre
space-remove = Retirer de la liste
space-folders = Dossiers
space-use = Travailler ici dans cette discussion
space-actions = Actions pour { $name }
space-own-worktree = Worktree de cette discussion
space-worktree-hint = avec sa copie et sa branche
space-worktree-words = nouvelle discussion worktree arbre de travail branche
space-add-option = Ajouter un dossier…
space-manage = Gérer les espaces
space-manage-words = gérer espaces renommer réordonner retirer supprimer
space-gone = { $path } · introuvable
space-read-only = { $path } · lecture seule
space-add-title = Ajouter un dossier
space-add-note = Un dossier du serveur, comme ~/projects/site. L’agent doit le voir sous le même chemin.
space-add = Ajouter
space-create-title = Créer ce dossier ?
space-create-note = { $path } n’existe pas encore.
space-rename-title = Renommer l’espace
space-default-stays = L’espace de travail par défaut reste tant qu’il n’y en a pas d’autre.
space-removed = Retiré de la liste. Ses fichiers sont intacts.

panel-not-loaded = Impossible de charger le panneau. Rechargez la page.
panel-stale = Le panneau n’est peut-être plus à jour. { $cause }
panel-label = Espace de travail
panel-width = Largeur du panneau
panel-files = Fichiers
panel-changes = Modifs
panel-terminal = Terminal
panel-widen-label = Élargir le panneau
panel-widen = Élargir
panel-close = Fermer le panneau
panel-back = Retour
panel-add-space = L’ajouter à vos espaces
panel-choose-workspace = Choisir un espace de travail
panel-worktree-removed = Le worktree de cette discussion a été supprimé. Sa branche existe toujours.
panel-busy = L’agent travaille dans cette discussion. Attendez sa réponse, ou arrêtez-le d’abord.

tree-find-label = Chercher un fichier par son nom
tree-find = Chercher un fichier
tree-upload = Téléverser des fichiers
tree-menu-label = Nouveau fichier, nouveau dossier ou téléchargement
tree-menu = Créer ou télécharger
tree-link = Lien
tree-has-changes = Contient des modifications
tree-actions = Actions pour { $name }
tree-more = { $count ->
    [one] Afficher plus · { $count } restant
   *[other] Afficher plus · { $count } restants
}
tree-changed = { $count ->
    [one] { $count } modifié
   *[other] { $count } modifiés
}
tree-no-files = Aucun fichier pour l’instant. Déposez-en ici, ou demandez à l’agent d’en créer un.
tree-empty = Vide
tree-too-many = { $count ->
    [one] { $count } autre. Cherchez-le par son nom.
   *[other] { $count } autres. Cherchez-les par leur nom.
}
tree-no-match = Aucun nom ne correspond. Pour chercher dans un dossier ignoré, commencez par son nom et une barre oblique.
tree-partial = Il y a trop de fichiers pour tous les examiner. Commencez par le nom d’un dossier et une barre oblique.
tree-best-matches = { $shown ->
    [one] { $shown } meilleur résultat sur { $count }
   *[other] Les { $shown } meilleurs résultats sur { $count }
}
tree-private = Contenu privé : les clés, les secrets de l’agent et les données de ce serveur ne sont jamais transmis.
tree-leads-outside = Ce lien mène hors de l’espace de travail.

file-upload-input = Fichiers à téléverser
file-new = Nouveau fichier
file-new-folder = Nouveau dossier
file-upload-here = Téléverser ici
file-download-zip = Télécharger en zip
file-download = Télécharger
file-mention = Ajouter au message
file-copy-path = Copier le chemin
file-move = Déplacer
file-new-in = Dans { $folder }. Une barre oblique dans le nom crée aussi des dossiers.
file-new-at-top = Dans l’espace de travail. Une barre oblique dans le nom crée aussi des dossiers.
file-new-folder-in = Dans { $folder }.
file-new-folder-at-top = Dans l’espace de travail.
file-path-copied = Chemin copié.
file-move-title = Déplacer « { $name } »
file-move-note = Vers ce dossier. Laissez vide pour la racine de l’espace de travail.
file-delete-title = Supprimer ce fichier ?
file-delete-note = « { $path } » sera supprimé. Cette action est irréversible.
file-delete-folder-title = Supprimer ce dossier ?
file-delete-folder-note = « { $path } » et tout son contenu seront supprimés. Cette action est irréversible.
file-too-many = { $count ->
    [one] Rien n’a été téléversé : il y a plus de { $count } fichier. Téléversez-les sous forme d’archive.
   *[other] Rien n’a été téléversé : il y a plus de { $count } fichiers. Téléversez-les sous forme d’archive.
}
file-unpack-title = Extraire le contenu ?
file-unpack-note = { $count ->
    [one] { $names } peut être extrait dans un nouveau dossier.
   *[other] { $names } peuvent être extraits dans un nouveau dossier.
}
file-unpack = Extraire
file-keep-packed = Garder tel quel
file-not-unpacked = « { $name } » : { $cause }
file-stored-as = « { $name } » a été enregistré sous « { $stored } ».

file-source = Afficher la source
file-edit = Modifier
file-actions = Actions pour { $name }
file-no-pdf = Ce navigateur ne peut pas afficher un PDF dans une page.
file-open-pdf = L’ouvrir
file-gone = Ce fichier a été déplacé ou supprimé.
file-too-large = Ce fichier dépasse 2 Mio : il est trop volumineux pour être affiché comme texte.
file-unknown-kind = Ce type de fichier ne peut pas être affiché ici.
file-damaged = Contient des octets qui ne sont pas du texte
file-sandboxed = Isolé : il ne peut charger aucun autre fichier
file-first-lines = { $shown ->
    [one] { $shown } ligne sur { $count }
   *[other] Les { $shown } premières lignes sur { $count }
}
file-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
file-rows = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
file-some-rows = { $shown ->
    [one] { $shown } ligne sur { $count }
   *[other] { $shown } lignes sur { $count }
}
file-columns = { $count ->
    [one] { $count } colonne
   *[other] { $count } colonnes
}
file-some-columns = { $shown ->
    [one] { $shown } colonne sur { $count }
   *[other] { $shown } colonnes sur { $count }
}

editor-gone = Ce fichier a disparu, ou n’est plus du texte modifiable ici.
editor-changed = Ce fichier a changé sur le disque.
editor-reload = Recharger
editor-saved = Enregistré
editor-overwrite-title = Écraser l’autre modification ?
editor-overwrite-note = « { $path } » a changé depuis que vous avez commencé. Enregistrer remplace ces changements par votre texte.
editor-overwrite = Écraser
editor-recreate-title = Le recréer ?
editor-recreate-note = « { $path } » a été déplacé ou supprimé depuis que vous avez commencé.
editor-discard-title = Abandonner vos modifications ?
editor-discard-note = Ce que vous avez saisi dans « { $path } » n’a pas été enregistré.
editor-discard = Abandonner
editor-restored = Vos modifications non enregistrées de ce fichier sont restaurées.

terminal-start = Lancer un shell
terminal-restart = Relancer ici
terminal-end = Terminer
terminal-not-loaded = Impossible de charger le terminal.
terminal-idle = Un shell dans l’espace de travail de cette discussion, sur la machine qui sert cette page.
terminal-input-lost = Votre saisie n’est peut-être pas arrivée. { $cause }
terminal-ended-with = Le shell s’est terminé avec le code { $code }.
terminal-ended = Le shell s’est terminé.
terminal-on-host = S’exécute sur { $host }, qui sert cette page
terminal-on-host-hint = S’exécute sur { $host }, qui sert cette page, dans { $path }. L’agent peut se trouver sur une autre machine.
terminal-in-container = S’exécute sur { $host }, dans le conteneur de ce serveur
terminal-in-container-hint = S’exécute sur { $host }, dans le conteneur de ce serveur, dans { $path }. L’agent peut se trouver sur une autre machine.
terminal-left-behind = Toujours dans { $folder }, sur { $host }
