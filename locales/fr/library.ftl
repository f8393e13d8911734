### Machine-translated from English, and not reviewed by a native speaker.

list-views = Discussions à afficher
list-all = Toutes
list-archived = Archivées
list-edit-project-named = Modifier { $name }
list-edit-project = Modifier ce projet
list-label = Vos discussions
list-importing = Importation de vos discussions : { $done } sur { $count }
list-pinned = Épinglées
list-today = Aujourd’hui
list-yesterday = Hier
list-last-week = 7 jours précédents
list-last-month = 30 jours précédents
list-needs-you = Vous attend
list-running = En cours
list-unread = Non lue
list-actions = Actions pour { $title }
list-empty-project = Aucune discussion ici. Déplacez-en une depuis son menu, ou commencez-en une nouvelle.
list-empty = Vos discussions s’afficheront ici.
list-empty-archived = Ces discussions sont toutes archivées.
list-older = Afficher les plus anciennes
list-menu-label = Sélectionner, importer, nouveau projet
list-menu = Plus

search-chats = Rechercher une discussion
search-clear = Effacer la recherche
search-scope = Où chercher
search-everything = Partout
search-titles = Titres
search-prompts = Mes messages
search-replies = Réponses
search-tools = Sortie des outils
search-period = Période
search-any-time = Toute date
search-day = Depuis 24 h
search-week = Depuis 7 jours
search-month = Depuis 1 mois
search-year = Depuis 1 an
search-results = Résultats de la recherche
search-partial = La recherche s’est arrêtée avant d’avoir lu toutes les discussions. Précisez-la ou restreignez-la.
search-more = Afficher plus
search-archived = Archivée
search-in-tool = Outil

selection-label = Discussions sélectionnées
selection-all = Sélectionner toutes les discussions affichées
selection-end = Quitter la sélection
selection-count = { $count ->
    [one] { $count } sélectionnée
   *[other] { $count } sélectionnées
}

filing-archive = Archiver
filing-unarchive = Désarchiver
filing-pin = Épingler
filing-unpin = Désépingler
filing-mark-read = Marquer comme lue
filing-mark-unread = Marquer comme non lue
filing-link-copied = Lien copié.
filing-clear = Vider
filing-clear-title = Vider cette discussion ?
filing-clear-note = Tous les messages et fichiers de « { $title } » seront supprimés, et le modèle repartira de zéro.
filing-archived-named = Discussion « { $title } » archivée
filing-archived-several = { $count ->
    [one] { $count } discussion archivée
   *[other] { $count } discussions archivées
}
filing-deleted-named = Discussion « { $title } » supprimée
filing-deleted-several = { $count ->
    [one] { $count } discussion supprimée
   *[other] { $count } discussions supprimées
}
filing-undo = Annuler
filing-retitle = Générer un titre
filing-move = Déplacer vers un projet…
filing-duplicate = Dupliquer
filing-share = Partager…
filing-export = Exporter…
filing-select = Sélectionner des discussions
filing-new-project = Nouveau projet…
filing-rename-title = Renommer la discussion
filing-title = Titre

project-name = Nom
project-colour = Couleur
project-no-colour = Aucune couleur
project-red = Rouge
project-orange = Orange
project-green = Vert
project-teal = Turquoise
project-blue = Bleu
project-purple = Violet
project-pink = Rose
project-edit = Modifier le projet
project-new = Nouveau projet
project-delete-title = Supprimer « { $name } » ?
project-delete-note = Ses discussions sont conservées, sans projet.

prompts-title = Prompts enregistrés
prompts-name = Un nom pour le texte de la zone de saisie
prompts-save = Enregistrer mon message
prompts-how = Pour enregistrer un prompt, écrivez-le dans la zone de saisie, puis revenez ici.
prompts-delete = Supprimer { $name }

share-title = Partager un instantané
share-note = Toute personne qui a le lien et peut joindre ce serveur peut lire les messages dans leur état actuel. Les outils, le raisonnement et les pièces jointes sont omis, et ce qui ressemble à un secret est masqué.
share-link = Lien
share-stop = Ne plus partager
export-title = Exporter cette discussion
export-markdown-hint = Pour les notes et les éditeurs
export-page = Page web
export-page-hint = Un seul fichier, lisible dans tout navigateur
export-json-hint = Réimportable, sans les pièces jointes
transfer-import = Importer des discussions…
transfer-import-files = Discussions exportées à importer
share-create = Créer un lien
share-update = Actualiser l’instantané
share-updated = Actualisé
transfer-too-large = Il dépasse 20 Mio.
transfer-failed = « { $name } » n’a pas été importé. { $cause }
transfer-imported = { $count ->
    [one] { $count } discussion importée.
   *[other] { $count } discussions importées.
}

document-gone = Le lien est peut-être incomplet, ou son propriétaire a mis fin au partage.
document-user = Utilisateur
document-system = Système
document-shared = Instantané en lecture seule, partagé le { $date }
document-attached = Pièce jointe : { $name }
document-reasoning = Raisonnement
document-tool = Outil : { $name }
document-no-result = (aucun résultat)
document-you-added = Vous avez ajouté : { $text }
document-stopped = Réponse arrêtée.
document-failed = Échec : { $cause }
document-january = { $day ->
    [one] { $day }er janvier { $year }
   *[other] { $day } janvier { $year }
}
document-february = { $day ->
    [one] { $day }er février { $year }
   *[other] { $day } février { $year }
}
document-march = { $day ->
    [one] { $day }er mars { $year }
   *[other] { $day } mars { $year }
}
document-april = { $day ->
    [one] { $day }er avril { $year }
   *[other] { $day } avril { $year }
}
document-may = { $day ->
    [one] { $day }er mai { $year }
   *[other] { $day } mai { $year }
}
document-june = { $day ->
    [one] { $day }er juin { $year }
   *[other] { $day } juin { $year }
}
document-july = { $day ->
    [one] { $day }er juillet { $year }
   *[other] { $day } juillet { $year }
}
document-august = { $day ->
    [one] { $day }er août { $year }
   *[other] { $day } août { $year }
}
document-september = { $day ->
    [one] { $day }er septembre { $year }
   *[other] { $day } septembre { $year }
}
document-october = { $day ->
    [one] { $day }er octobre { $year }
   *[other] { $day } octobre { $year }
}
document-november = { $day ->
    [one] { $day }er novembre { $year }
   *[other] { $day } novembre { $year }
}
document-december = { $day ->
    [one] { $day }er décembre { $year }
   *[other] { $day } décembre { $year }
}
