### Machine-translated from English, and not reviewed by a native speaker.

space-new-chat = Neuer Chat hier
space-new-worktree = Neuer Chat in einem Worktree
space-up = Nach oben
space-down = Nach unten
space-remove = Aus der Liste entfernen
space-folders = Ordner
space-use = In diesem Chat hier arbeiten
space-actions = Aktionen für { $name }
space-own-worktree = Worktree dieses Chats
space-worktree-hint = eigene Kopie und eigener Branch
space-worktree-words = neuer chat worktree branch arbeitsverzeichnis zweig
space-add-option = Ordner hinzufügen…
space-manage = Bereiche verwalten
space-manage-words = bereiche verwalten umbenennen sortieren entfernen
space-gone = { $path } · fehlt
space-read-only = { $path } · nicht beschreibbar
space-add-title = Ordner hinzufügen
space-add-note = Ein Ordner auf dem Server, etwa ~/projects/site. Der Agent muss ihn unter demselben Pfad sehen.
space-add = Hinzufügen
space-create-title = Diesen Ordner erstellen?
space-create-note = { $path } existiert noch nicht.
space-rename-title = Bereich umbenennen
space-default-stays = Der Standardarbeitsbereich bleibt, solange es keinen anderen gibt.
space-removed = Aus der Liste entfernt. Die Dateien bleiben unberührt.

panel-not-loaded = Das Panel konnte nicht geladen werden. Lade die Seite neu.
panel-stale = Das Panel ist vielleicht nicht aktuell. { $cause }
panel-label = Arbeitsbereich
panel-width = Breite des Panels
panel-files = Dateien
panel-changes = Änderungen
panel-terminal = Terminal
panel-widen-label = Panel verbreitern
panel-widen = Breiter
panel-close = Panel schließen
panel-back = Zurück
panel-add-space = Zu deinen Bereichen hinzufügen
panel-choose-workspace = Arbeitsbereich wählen
panel-worktree-removed = Der Worktree dieses Chats wurde entfernt. Sein Branch ist noch da.
panel-busy = Der Agent arbeitet in diesem Chat. Warte auf seine Antwort oder stoppe sie zuerst.

tree-find-label = Datei nach Namen suchen
tree-find = Datei suchen
tree-upload = Dateien hochladen
tree-menu-label = Neue Datei, neuer Ordner oder Download
tree-menu = Neu oder Download
tree-link = Link
tree-has-changes = Hat Änderungen
tree-actions = Aktionen für { $name }
tree-more = Mehr anzeigen · noch { $count }
tree-changed = { $count } geändert
tree-no-files = Noch keine Dateien. Ziehe welche hierher oder bitte den Agenten, eine zu erstellen.
tree-empty = Leer
tree-too-many = { $count } weitere. Suche sie nach Namen.
tree-no-match = Kein Name passt. Um in einem ignorierten Ordner zu suchen, beginne mit seinem Namen und einem Schrägstrich.
tree-partial = Es sind zu viele Dateien, um alle zu durchsuchen. Beginne mit einem Ordnernamen und einem Schrägstrich.
tree-best-matches = { $count ->
    [one] Die besten { $shown } von { $count } Treffer
   *[other] Die besten { $shown } von { $count } Treffern
}
tree-private = Das ist privat: Schlüssel, die geheimen Werte des Agenten und die Daten dieses Servers werden nie ausgeliefert.
tree-leads-outside = Dieser Link führt aus dem Arbeitsbereich hinaus.

file-upload-input = Hochzuladende Dateien
file-new = Neue Datei
file-new-folder = Neuer Ordner
file-upload-here = Hierher hochladen
file-download-zip = Als ZIP herunterladen
file-download = Herunterladen
file-mention = Zur Nachricht hinzufügen
file-copy-path = Pfad kopieren
file-move = Verschieben
file-new-in = In { $folder }. Ein Schrägstrich im Namen legt auch Ordner an.
file-new-at-top = Im Arbeitsbereich. Ein Schrägstrich im Namen legt auch Ordner an.
file-new-folder-in = In { $folder }.
file-new-folder-at-top = Im Arbeitsbereich.
file-path-copied = Pfad kopiert.
file-move-title = „{ $name }“ verschieben
file-move-note = In diesen Ordner. Für die oberste Ebene des Arbeitsbereichs lass das Feld leer.
file-delete-title = Diese Datei löschen?
file-delete-note = „{ $path }“ wird gelöscht. Das lässt sich nicht rückgängig machen.
file-delete-folder-title = Diesen Ordner löschen?
file-delete-folder-note = „{ $path }“ wird samt Inhalt gelöscht. Das lässt sich nicht rückgängig machen.
file-too-many = { $count ->
    [one] Nichts wurde hochgeladen: Das ist mehr als { $count } Datei. Lade sie als Archiv hoch.
   *[other] Nichts wurde hochgeladen: Das sind mehr als { $count } Dateien. Lade sie als Archiv hoch.
}
file-unpack-title = Entpacken?
file-unpack-note = { $count ->
    [one] { $names } kann in einen neuen Ordner entpackt werden.
   *[other] { $names } können in einen neuen Ordner entpackt werden.
}
file-unpack = Entpacken
file-keep-packed = So lassen
file-not-unpacked = „{ $name }“: { $cause }
file-stored-as = „{ $name }“ wurde als „{ $stored }“ gespeichert.

file-source = Quelltext anzeigen
file-edit = Bearbeiten
file-actions = Aktionen für { $name }
file-no-pdf = Dieser Browser kann kein PDF innerhalb einer Seite anzeigen.
file-open-pdf = Öffnen
file-gone = Diese Datei wurde verschoben oder gelöscht.
file-too-large = Diese Datei ist größer als 2 MiB und damit zu groß, um sie als Text anzuzeigen.
file-unknown-kind = Dieser Dateityp kann hier nicht angezeigt werden.
file-damaged = Enthält Bytes, die kein Text sind
file-sandboxed = In einer Sandbox: kann keine anderen Dateien laden
file-first-lines = { $count ->
    [one] Die ersten { $shown } von { $count } Zeile
   *[other] Die ersten { $shown } von { $count } Zeilen
}
file-lines = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
file-rows = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
file-some-rows = { $count ->
    [one] { $shown } von { $count } Zeile
   *[other] { $shown } von { $count } Zeilen
}
file-columns = { $count ->
    [one] { $count } Spalte
   *[other] { $count } Spalten
}
file-some-columns = { $count ->
    [one] { $shown } von { $count } Spalte
   *[other] { $shown } von { $count } Spalten
}

editor-gone = Diese Datei ist nicht mehr da oder kein Text mehr, der sich hier bearbeiten lässt.
editor-changed = Diese Datei wurde auf dem Datenträger geändert.
editor-reload = Neu laden
editor-saved = Gespeichert
editor-overwrite-title = Die andere Änderung überschreiben?
editor-overwrite-note = „{ $path }“ wurde geändert, seit du begonnen hast. Beim Speichern wird das durch deinen Text ersetzt.
editor-overwrite = Überschreiben
editor-recreate-title = Neu erstellen?
editor-recreate-note = „{ $path }“ wurde verschoben oder gelöscht, seit du begonnen hast.
editor-discard-title = Deine Änderungen verwerfen?
editor-discard-note = Was du in „{ $path }“ eingegeben hast, ist nicht gespeichert.
editor-discard = Verwerfen
editor-restored = Deine ungespeicherten Änderungen an dieser Datei sind wieder da.

terminal-start = Shell starten
terminal-restart = Hier neu starten
terminal-end = Beenden
terminal-not-loaded = Das Terminal konnte nicht geladen werden.
terminal-idle = Eine Shell im Arbeitsbereich dieses Chats, auf dem Rechner, der diese Seite ausliefert.
terminal-input-lost = Deine Eingabe ist vielleicht nicht angekommen. { $cause }
terminal-ended-with = Die Shell wurde mit Code { $code } beendet.
terminal-ended = Die Shell wurde beendet.
terminal-on-host = Läuft auf { $host }, dem Server dieser Seite
terminal-on-host-hint = Läuft auf { $host }, dem Server dieser Seite, in { $path }. Der Agent kann auf einem anderen Rechner sein.
terminal-in-container = Läuft auf { $host }, im Container dieses Servers
terminal-in-container-hint = Läuft auf { $host }, im Container dieses Servers, in { $path }. Der Agent kann auf einem anderen Rechner sein.
terminal-left-behind = Noch in { $folder }, auf { $host }
