### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = Abbrechen
action-close = Schließen
action-copy = Kopieren
action-copied = Kopiert
action-copy-link = Link kopieren
action-create = Erstellen
action-delete = Löschen
action-dismiss = Ausblenden
action-done = Fertig
action-remove = Entfernen
action-rename = Umbenennen
action-save = Speichern
action-search = Suchen
action-send = Senden
action-stop = Stopp
copy-refused = Der Browser hat das Kopieren verweigert.
loading = Wird geladen…
nothing-matches = Keine Treffer.
new-chat = Neuer Chat
needs-you-button = Der Agent braucht dich
time-left = noch { $time }
