### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = Se connecter
signin-title = Connexion
signin-prompt = Connectez-vous pour continuer.
signin-prompt-password = Saisissez votre mot de passe pour continuer.
signin-unlisted = Tailscale vous identifie comme { $user }, qui ne figure pas dans `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = Ce serveur laisse Tailscale ou son proxy vous connecter, mais aucune source de confiance n’a indiqué votre identité. Ouvrez-le à son adresse habituelle, ou exécutez `hermes-webui password` sur le serveur.
signin-passkeys-off = Seules les clés d’accès permettent de se connecter ici, et elles sont désactivées. Définissez `HERMES_WEBUI_PASSKEY=1`, ou exécutez `hermes-webui password` sur le serveur.
signin-password = Mot de passe
signin-or = ou
signin-passkey = Utiliser une clé d’accès
signin-sso = Utiliser l’authentification unique
signin-passkey-insecure = Les clés d’accès nécessitent HTTPS, ou le nom localhost.
signin-passkey-unsupported = Ce navigateur ne prend pas en charge les clés d’accès.
signin-passkey-exists = Cet appareil a déjà une clé d’accès ici.
signin-passkey-cancelled = La demande de clé d’accès a été annulée ou a expiré.

signin-pair-title = Association
signin-pair-prompt = Connectez-vous avec le code que vous avez scanné.
signin-pair-submit = Se connecter sur cet appareil
signin-pair-other-way = Se connecter autrement
signin-pair-no-code = Ce lien ne contient pas de code. Sur un appareil connecté, choisissez « Associer un appareil » dans les paramètres.

error-page-400 = Requête incorrecte
error-page-403 = Accès interdit
error-page-404 = Introuvable
error-page-500 = Erreur interne du serveur
error-page-title = Erreur
error-page-missing = Il n’y a rien ici
error-page-refused = Non autorisé
error-page-failed = Un problème est survenu
error-page-logged = La cause figure dans le journal du serveur, sous `{ $id }`.
error-page-retry = Réessayer
error-page-back = Retour à vos discussions
