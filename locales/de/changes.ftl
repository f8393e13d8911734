### Machine-translated from English, and not reviewed by a native speaker.

git-branches = Branches
git-history = Historie
git-fetch = Fetch
git-pull = Pull
git-pull-hint = Commits vom Remote holen
git-push = Push
git-push-hint = Diesen Branch zum Remote senden
git-merging = Ein Merge ist im Gange. Schließe ihn im Terminal ab, brich ihn dort ab oder bitte den Agenten darum.
git-reverting = Ein Revert ist im Gange. Schließe ihn im Terminal ab, brich ihn dort ab oder bitte den Agenten darum.
git-cherry-picking = Ein Cherry-Pick ist im Gange. Schließe ihn im Terminal ab, brich ihn dort ab oder bitte den Agenten darum.
git-rebasing = Ein Rebase ist im Gange. Schließe ihn im Terminal ab, brich ihn dort ab oder bitte den Agenten darum.
git-message = Commit-Nachricht
git-suggest = Vorschlag
git-commit-staged = Index committen
git-commit-all = Alles committen
git-clean = Alles ist committet.
git-no-repository = Dieser Arbeitsbereich liegt in keinem Git-Repository. Was eine Runde ändert, steht trotzdem unter ihrer Antwort.
git-group-conflicts = Konflikte
git-group-staged = Vorgemerkt (Index)
git-group-changes = Änderungen
git-stage = Vormerken
git-stage-named = { $name } vormerken
git-stage-all = Alle vormerken
git-unstage = Herausnehmen
git-unstage-named = { $name } aus dem Index herausnehmen
git-unstage-all = Alle herausnehmen
git-discard = Verwerfen
git-discard-named = { $name } verwerfen
git-not-listed = { $count ->
    [one] { $count } weitere ist nicht aufgeführt.
   *[other] { $count } weitere sind nicht aufgeführt.
}
git-pushed = Nach { $upstream } gepusht.
git-pulled = Auf demselben Stand wie { $upstream }.
git-behind = { $count ->
    [one] { $count } Commit zu pullen.
   *[other] { $count } Commits zu pullen.
}
git-nothing-new = Nichts Neues zu pullen.
git-discard-title = Wirklich verwerfen?
git-discard-note = Die nicht vorgemerkten Änderungen an „{ $path }“ gehen verloren. Das lässt sich nicht rückgängig machen.
git-discard-new-note = „{ $path }“ ist neu und wird daher gelöscht. Das lässt sich nicht rückgängig machen.
git-replace-title = Deine Nachricht ersetzen?
git-replace = Ersetzen
git-suggested-plainly = Aus den Dateinamen erstellt. Ist das Dashboard des Agenten verbunden, schreibt das Modell sie.
git-needs-message = Schreibe zuerst eine Nachricht oder lass dir eine vorschlagen.
git-committed = Als { $commit } committet.

git-mark-added = Hinzugefügt
git-mark-untracked = Neu und noch unversioniert
git-mark-deleted = Gelöscht
git-mark-conflict = Hat einen Konflikt
git-mark-renamed = Umbenannt
git-mark-modified = Geändert
git-to-push = Zu pushende Commits
git-to-pull = Zu pullende Commits
diff-open = Datei öffnen
diff-stage-hint = In den nächsten Commit aufnehmen
diff-unstage-hint = Nicht in den nächsten Commit aufnehmen
diff-none-staged = Diese Datei hat jetzt keine vorgemerkten Änderungen.
diff-none-unstaged = Diese Datei hat jetzt keine Änderungen, die nicht vorgemerkt sind.
diff-renamed = Umbenannt von { $path }
diff-no-line-break = kein Zeilenumbruch
diff-binary = Das ist kein Text, daher gibt es keine Zeilen zu vergleichen.
diff-too-large = Das ist zu groß, um es hier zu vergleichen.
diff-private = Diese Datei ist privat oder nicht lesbar und wird daher nicht angezeigt.
diff-invisible = Nur die Zeilenenden oder die Kodierung haben sich geändert.
diff-too-long = Der Rest ist zu lang, um ihn hier anzuzeigen.
diff-empty = Eine leere Datei.
diff-same = Der Text ist unverändert.
diff-show = Diese Änderungen anzeigen

git-commit-title = Commit `{ $id }`
git-not-pushed = nicht gepusht
git-no-commits = Es gibt noch keine Commits.
git-older = Ältere Commits anzeigen
git-new-branch = Neuer Branch
git-new-branch-hint = Hier einen Branch beginnen, mit deinen Änderungen
git-switch-hint = Zu diesem Branch wechseln
git-no-branches = Ein Branch wird aufgeführt, sobald er einen Commit hat.
git-local = Lokal
git-remote = Nur auf einem Remote
git-new-branch-note = Er beginnt hier, und deine nicht committeten Änderungen kommen mit.
git-stash-title = Stashen und wechseln?
git-stash-note = Deine nicht committeten Änderungen werden beiseitegelegt und sind wieder da, wenn du zu diesem Branch zurückkehrst.
git-stash = Stashen und wechseln
git-switched = Jetzt auf { $branch }.
git-switched-restored = Jetzt auf { $branch }. Die Änderungen aus dem Stash sind wieder da.

worktree-remove-title = Diesen Worktree entfernen?
worktree-remove-note = Sein Ordner wird samt ignorierten Dateien gelöscht. Der Branch { $branch } und dieser Chat bleiben.
worktree-force-title = Trotzdem entfernen?
worktree-force-note = { $loss } Was nicht auf seinem Branch liegt, geht endgültig verloren.
worktree-has-changes = Er hat nicht committete Änderungen.
worktree-has-untracked = { $count ->
    [one] Er hat { $count } unversionierte Datei.
   *[other] Er hat { $count } unversionierte Dateien.
}
worktree-has-unpushed = { $count ->
    [one] Er hat { $count } nicht gepushten Commit.
   *[other] Er hat { $count } nicht gepushte Commits.
}
worktree-has-loose-commits = Er hat Commits, die auf keinem Branch liegen.
worktree-has-repositories = Er enthält andere Repositorys.
worktree-unreadable = Sein Zustand lässt sich nicht lesen ({ $cause }).
worktree-force = Trotzdem entfernen
worktree-title = Worktree von { $repository }
worktree-left = Dieser Chat hat ihn verlassen.
worktree-busy = Der Agent arbeitet hier
worktree-uncommitted = { $count ->
    [one] { $count } Datei nicht committet
   *[other] { $count } Dateien nicht committet
}
worktree-unpushed = { $count ->
    [one] { $count } Commit nicht gepusht
   *[other] { $count } Commits nicht gepusht
}
worktree-pushed = Committet und gepusht
worktree-clean = Alles committet · nicht gepusht
worktree-terminal = Terminal offen
worktree-return = Zurückkehren

turn-files-changed = { $count ->
    [one] { $count } Datei in dieser Runde geändert
   *[other] { $count } Dateien in dieser Runde geändert
}
turn-open-named = { $name } öffnen
turn-revert = Zurücksetzen
turn-revert-hint = Diese Datei auf den Stand vor der Runde zurücksetzen
turn-revert-all = Alle zurücksetzen
turn-revert-all-hint = Alle Dateien auf den Stand vor der Runde zurücksetzen
turn-reverted = Zurückgesetzt: wieder auf dem Stand vor der Runde.
turn-reapply = Wiederholen
turn-reapply-hint = Diese Datei ist auf dem Stand vor der Runde. Änderung erneut anwenden
turn-reapply-all = Alle wiederholen
turn-reapply-all-hint = Die Änderungen der Runde erneut anwenden
turn-changed-since = Geändert
turn-changed-since-hint = Diese Datei wurde seit der Runde geändert. Beim Zurücksetzen ginge das verloren.
turn-too-large = Zu groß
turn-too-large-hint = Von Dateien über 2 MiB wird keine Kopie aufbewahrt, daher lassen sie sich nicht zurücksetzen.
turn-some-changed = Einige dieser Dateien wurden seitdem geändert. Setze die übrigen einzeln zurück.
turn-some-too-large = Von Dateien über 2 MiB wird keine Kopie aufbewahrt. Setze die übrigen einzeln zurück.
