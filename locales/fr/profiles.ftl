### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = Chacun est un agent à part, avec ses discussions, ses tâches, sa mémoire, ses compétences et son modèle. Ce navigateur en utilise un à la fois.
profiles-isolated = Ce serveur se limite à un profil.
profiles-need-dashboard = Connectez le tableau de bord de l’agent pour créer d’autres profils et leur parler.
profiles-share = L’agent utilise son profil par défaut pour la voix, les journaux et les serveurs MCP des discussions. Un profil sans la clé d’un fournisseur peut recevoir celle d’un autre.
profile-gateway-runs-as = La passerelle de l’agent tourne sous le profil « { $name } », mais les changements faits ici vont au profil par défaut. Passez à « { $name } » pour gérer cet agent.
profile-dashboard-runs-as = Le tableau de bord de l’agent tourne sous le profil « { $name } », qui tient donc lieu ici de profil par défaut.
profile-shown = Profil : { $name }
profile-new = Nouveau profil
profile-use = Passer à ce profil
profile-clone = Cloner « { $name } »
profile-absent = Seules ses discussions sont ici. Elles pourront reprendre quand l’agent aura ce profil.
profile-no-model = Pas encore de modèle
profile-no-gateway = Sa propre passerelle est arrêtée
profile-name-note = Lettres latines, chiffres, - et _.
profile-description = À quoi il sert (facultatif)
profile-source = Partir de
profile-source-none = Rien
profile-source-note = Un clone reçoit le modèle, les clés, l’âme, la mémoire et les compétences, mais ni discussions ni tâches.
profile-delete-message = L’agent supprime définitivement la mémoire, les compétences, les tâches et les clés du profil. Ses discussions restent lisibles ici.

personality = Personnalité
personalities-note = Une façon de parler que vous donnez à une discussion. Le caractère de l’agent dans toutes les discussions est son âme, sous Mémoire.
personalities-none = Il n’y en a pas encore.
personalities-need-dashboard = Connectez le tableau de bord de l’agent pour voir et écrire des personnalités.
personality-new = Nouvelle personnalité
personality-use = Utiliser dans la discussion
personality-of-chat = La discussion ouverte a la personnalité
personality-prompt = Instructions
personality-example = Réponds en deux phrases au plus, sans jamais utiliser de jargon.
personality-delete-message = Les discussions qui l’ont la conservent.
