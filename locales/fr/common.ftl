### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = Annuler
action-close = Fermer
action-copy = Copier
action-copied = Copié
action-copy-link = Copier le lien
action-create = Créer
action-delete = Supprimer
action-dismiss = Fermer
action-done = Terminé
action-remove = Retirer
action-rename = Renommer
action-save = Enregistrer
action-search = Rechercher
action-send = Envoyer
action-stop = Arrêter
copy-refused = Le navigateur a refusé la copie.
loading = Chargement…
nothing-matches = Aucun résultat.
new-chat = Nouvelle discussion
needs-you-button = L’agent vous attend
time-left = Encore { $time }
