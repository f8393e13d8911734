### Machine-translated from English, and not reviewed by a native speaker.

git-branches = Branches
git-history = Historique
git-fetch = Récupérer
git-pull = Tirer
git-pull-hint = Intégrer les commits du dépôt distant
git-push = Pousser
git-push-hint = Envoyer cette branche au dépôt distant
git-merging = Une fusion est en cours. Terminez-la ou abandonnez-la dans le terminal, ou demandez-le à l’agent.
git-reverting = Un revert est en cours. Terminez-le ou abandonnez-le dans le terminal, ou demandez-le à l’agent.
git-cherry-picking = Un cherry-pick est en cours. Terminez-le ou abandonnez-le dans le terminal, ou demandez-le à l’agent.
git-rebasing = Un rebasage est en cours. Terminez-le ou abandonnez-le dans le terminal, ou demandez-le à l’agent.
git-message = Message de commit
git-suggest = Suggérer
git-commit-staged = Valider l’index
git-commit-all = Tout valider
git-clean = Tout est validé.
git-no-repository = Cet espace de travail n’est pas dans un dépôt git. Les modifications de chaque tour s’affichent quand même sous sa réponse.
git-group-conflicts = Conflits
git-group-staged = Indexés
git-group-changes = Modifications
git-stage = Indexer
git-stage-named = Indexer { $name }
git-stage-all = Tout indexer
git-unstage = Désindexer
git-unstage-named = Désindexer { $name }
git-unstage-all = Tout désindexer
git-discard = Abandonner
git-discard-named = Abandonner les modifications de { $name }
git-not-listed = { $count ->
    [one] { $count } autre n’est pas listé.
   *[other] { $count } autres ne sont pas listés.
}
git-pushed = Branche poussée vers { $upstream }.
git-pulled = À jour avec { $upstream }.
git-behind = { $count ->
    [one] { $count } commit à tirer.
   *[other] { $count } commits à tirer.
}
git-nothing-new = Rien de nouveau à tirer.
git-discard-title = Abandonner ces modifications ?
git-discard-note = Les modifications non indexées de « { $path } » seront perdues. Cette action est irréversible.
git-discard-new-note = « { $path } » est nouveau et sera donc supprimé. Cette action est irréversible.
git-replace-title = Remplacer votre message ?
git-replace = Remplacer
git-suggested-plainly = Créé d’après les noms des fichiers. Si le tableau de bord de l’agent est connecté, c’est le modèle qui le rédige.
git-needs-message = Écrivez d’abord un message, ou demandez une suggestion.
git-committed = Commit { $commit } créé.

git-mark-added = Ajouté
git-mark-untracked = Nouveau, pas encore suivi
git-mark-deleted = Supprimé
git-mark-conflict = En conflit
git-mark-renamed = Renommé
git-mark-modified = Modifié
git-to-push = Commits à pousser
git-to-pull = Commits à tirer
diff-open = Ouvrir le fichier
diff-stage-hint = Inclure dans le prochain commit
diff-unstage-hint = Exclure du prochain commit
diff-none-staged = Ce fichier n’a plus de modifications indexées.
diff-none-unstaged = Ce fichier n’a plus de modifications non indexées.
diff-renamed = Ancien nom : { $path }
diff-no-line-break = pas de saut de ligne
diff-binary = Ce n’est pas du texte : il n’y a pas de lignes à comparer.
diff-too-large = Trop volumineux pour être comparé ici.
diff-private = Ce fichier est privé ou illisible : il n’est pas affiché.
diff-invisible = Seuls ses fins de ligne ou son encodage ont changé.
diff-too-long = La suite est trop longue pour être affichée ici.
diff-empty = Fichier vide.
diff-same = Son texte est identique.
diff-show = Afficher ces modifications

git-commit-title = Commit `{ $id }`
git-not-pushed = non poussé
git-no-commits = Aucun commit pour l’instant.
git-older = Afficher les commits plus anciens
git-new-branch = Nouvelle branche
git-new-branch-hint = Créer une branche ici, avec vos modifications
git-switch-hint = Basculer sur cette branche
git-no-branches = Une branche apparaît dès qu’elle a un commit.
git-local = Locales
git-remote = Distantes uniquement
git-new-branch-note = Elle part d’ici, et vos modifications non validées vous suivent.
git-stash-title = Remiser et basculer ?
git-stash-note = Vos modifications non validées seront mises de côté, puis restaurées à votre retour sur cette branche.
git-stash = Remiser et basculer
git-switched = Vous êtes sur { $branch }.
git-switched-restored = Vous êtes sur { $branch }, et ses modifications remisées sont restaurées.

worktree-remove-title = Supprimer ce worktree ?
worktree-remove-note = Son dossier sera supprimé, fichiers ignorés compris. La branche { $branch } et cette discussion sont conservées.
worktree-force-title = Le supprimer quand même ?
worktree-force-note = { $loss } Tout ce qui n’est pas sur sa branche sera définitivement perdu.
worktree-has-changes = Il contient des modifications non validées.
worktree-has-untracked = { $count ->
    [one] Il contient { $count } fichier non suivi.
   *[other] Il contient { $count } fichiers non suivis.
}
worktree-has-unpushed = { $count ->
    [one] Il contient { $count } commit non poussé.
   *[other] Il contient { $count } commits non poussés.
}
worktree-has-loose-commits = Il contient des commits qui ne sont sur aucune branche.
worktree-has-repositories = Il contient d’autres dépôts.
worktree-unreadable = Son état est illisible ({ $cause }).
worktree-force = Supprimer quand même
worktree-title = Worktree de { $repository }
worktree-left = Cette discussion l’a quitté.
worktree-busy = L’agent travaille ici
worktree-uncommitted = { $count ->
    [one] { $count } fichier non validé
   *[other] { $count } fichiers non validés
}
worktree-unpushed = { $count ->
    [one] { $count } commit non poussé
   *[other] { $count } commits non poussés
}
worktree-pushed = Validé et poussé
worktree-clean = Tout est validé · non poussé
worktree-terminal = terminal ouvert
worktree-return = Y revenir

turn-files-changed = { $count ->
    [one] { $count } fichier modifié pendant ce tour
   *[other] { $count } fichiers modifiés pendant ce tour
}
turn-open-named = Ouvrir { $name }
turn-revert = Restaurer
turn-revert-hint = Remettre ce fichier dans son état d’avant le tour
turn-revert-all = Tout restaurer
turn-revert-all-hint = Remettre tous les fichiers dans leur état d’avant le tour
turn-reverted = Restauré dans son état d’avant le tour.
turn-reapply = Réappliquer
turn-reapply-hint = Ce fichier est dans son état d’avant le tour. Refaire la modification
turn-reapply-all = Tout réappliquer
turn-reapply-all-hint = Refaire les modifications du tour
turn-changed-since = Modifié
turn-changed-since-hint = Ce fichier a été modifié depuis le tour, et le restaurer ferait perdre ces modifications.
turn-too-large = Trop gros
turn-too-large-hint = Aucune copie n’est conservée d’un fichier de plus de 2 Mio : il ne peut pas être restauré.
turn-some-changed = Certains de ces fichiers ont changé depuis. Restaurez les autres un par un.
turn-some-too-large = Aucune copie n’est conservée d’un fichier de plus de 2 Mio. Restaurez les autres un par un.
