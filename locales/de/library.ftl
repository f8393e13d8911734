### Machine-translated from English, and not reviewed by a native speaker.

list-views = Welche Chats angezeigt werden
list-all = Alle
list-archived = Archiv
list-edit-project-named = { $name } bearbeiten
list-edit-project = Dieses Projekt bearbeiten
list-label = Deine Chats
list-importing = Deine Chats werden importiert: { $done } von { $count }
list-pinned = Angeheftet
list-today = Heute
list-yesterday = Gestern
list-last-week = Letzte 7 Tage
list-last-month = Letzte 30 Tage
list-needs-you = Braucht dich
list-running = Läuft
list-unread = Ungelesen
list-actions = Aktionen für { $title }
list-empty-project = Hier gibt es noch keine Chats. Verschiebe einen über sein Menü hierher oder beginne einen neuen.
list-empty = Deine Chats erscheinen hier.
list-empty-archived = Diese Chats sind alle archiviert.
list-older = Ältere Chats anzeigen
list-menu-label = Auswählen, importieren, neues Projekt
list-menu = Mehr

search-chats = Chats durchsuchen
search-clear = Suche leeren
search-scope = Suchen in
search-everything = Alles
search-titles = Titel
search-prompts = Meine Nachrichten
search-replies = Antworten
search-tools = Tool-Ausgaben
search-period = Zeitraum
search-any-time = Jederzeit
search-day = Letzter Tag
search-week = Letzte Woche
search-month = Letzter Monat
search-year = Letztes Jahr
search-results = Suchergebnisse
search-partial = Die Suche endete, bevor alle Chats gelesen waren. Gib mehr ein oder grenze sie ein.
search-more = Mehr anzeigen
search-archived = Archiviert
search-in-tool = Tool

selection-label = Ausgewählte Chats
selection-all = Alle angezeigten Chats auswählen
selection-end = Auswahl beenden
selection-count = { $count } ausgewählt

filing-archive = Archivieren
filing-unarchive = Zurückholen
filing-pin = Anheften
filing-unpin = Lösen
filing-mark-read = Als gelesen markieren
filing-mark-unread = Als ungelesen markieren
filing-link-copied = Link kopiert.
filing-clear = Leeren
filing-clear-title = Diesen Chat leeren?
filing-clear-note = Alle Nachrichten und Dateien in „{ $title }“ werden gelöscht, und das Modell beginnt von vorn.
filing-archived-named = „{ $title }“ archiviert
filing-archived-several = { $count ->
    [one] { $count } Chat archiviert
   *[other] { $count } Chats archiviert
}
filing-deleted-named = „{ $title }“ gelöscht
filing-deleted-several = { $count ->
    [one] { $count } Chat gelöscht
   *[other] { $count } Chats gelöscht
}
filing-undo = Rückgängig
filing-retitle = Titel erzeugen
filing-move = In Projekt verschieben…
filing-duplicate = Duplizieren
filing-share = Teilen…
filing-export = Exportieren…
filing-select = Chats auswählen
filing-new-project = Neues Projekt…
filing-rename-title = Chat umbenennen
filing-title = Titel

project-name = Name
project-colour = Farbe
project-no-colour = Keine Farbe
project-red = Rot
project-orange = Orange
project-green = Grün
project-teal = Türkis
project-blue = Blau
project-purple = Lila
project-pink = Rosa
project-edit = Projekt bearbeiten
project-new = Neues Projekt
project-delete-title = „{ $name }“ löschen?
project-delete-note = Seine Chats bleiben erhalten, ohne Projekt.

prompts-title = Gespeicherte Prompts
prompts-name = Ein Name für den Text im Eingabefeld
prompts-save = Meine Nachricht speichern
prompts-how = Um einen Prompt zu speichern, schreibe ihn ins Eingabefeld und komm hierher zurück.
prompts-delete = { $name } löschen

share-title = Momentaufnahme teilen
share-note = Wer den Link hat und diesen Server erreicht, kann die Nachrichten in ihrem jetzigen Stand lesen. Tools, Denkprozess und Anhänge werden ausgelassen, und was nach einem geheimen Wert aussieht, wird maskiert.
share-link = Link
share-stop = Nicht mehr teilen
export-title = Diesen Chat exportieren
export-markdown-hint = Für Notizen und Editoren
export-page = Webseite
export-page-hint = Eine Datei, die sich in jedem Browser öffnen lässt
export-json-hint = Lässt sich wieder importieren, ohne Anhänge
transfer-import = Chats importieren…
transfer-import-files = Exportierte Chats zum Importieren
share-create = Link erstellen
share-update = Stand aktualisieren
share-updated = Aktualisiert
transfer-too-large = Die Datei ist größer als 20 MiB.
transfer-failed = „{ $name }“ wurde nicht importiert. { $cause }
transfer-imported = { $count ->
    [one] { $count } Chat importiert.
   *[other] { $count } Chats importiert.
}

document-gone = Der Link ist vielleicht unvollständig, oder er wird nicht mehr geteilt.
document-user = Benutzer
document-system = System
document-shared = Eine schreibgeschützte Momentaufnahme, geteilt am { $date }
document-attached = Anhang: { $name }
document-reasoning = Denkprozess
document-tool = Tool: { $name }
document-no-result = (kein Ergebnis)
document-you-added = Deine Ergänzung: { $text }
document-stopped = Gestoppt.
document-failed = Fehlgeschlagen: { $cause }
document-january = { $day }. Januar { $year }
document-february = { $day }. Februar { $year }
document-march = { $day }. März { $year }
document-april = { $day }. April { $year }
document-may = { $day }. Mai { $year }
document-june = { $day }. Juni { $year }
document-july = { $day }. Juli { $year }
document-august = { $day }. August { $year }
document-september = { $day }. September { $year }
document-october = { $day }. Oktober { $year }
document-november = { $day }. November { $year }
document-december = { $day }. Dezember { $year }
