### Machine-translated from English, and not reviewed by a native speaker.

access-note = Quiconque a accès peut exécuter des commandes sur l’hôte de l’agent.
access-login-on = L’authentification est activée
access-password = Mot de passe
access-password-from-settings = Il provient de `HERMES_WEBUI_PASSWORD` ou de son fichier : modifiez-le à cet endroit.
access-password-forgotten = En cas d’oubli, exécutez `hermes-webui password` sur le serveur.
access-password-none = Aucun n’est défini.
access-password-invitation = Définissez-en un pour vous connecter depuis votre téléphone et utiliser des clés d’accès et des jetons d’API.
access-password-first = Pour définir le premier, exécutez `hermes-webui password` sur le serveur.
access-change = Modifier
access-set-password = Définir un mot de passe
access-devices = Appareils
access-named-user = Tailscale ou votre proxy vous identifie comme { $user }. Les appareils connectés ainsi ne sont pas listés.
access-devices-note = Connectez un téléphone en scannant un code.
access-this-device = Cet appareil
access-more-devices = { $count ->
    [one] Et { $count } autre, utilisé moins récemment.
   *[other] Et { $count } autres, utilisés moins récemment.
}
access-sign-out-others = Déconnecter tous les autres appareils
access-passkeys = Clés d’accès
access-passkeys-note = Connectez-vous avec votre empreinte, votre visage ou une clé de sécurité.
access-passkeys-off = Elles sont désactivées. Définissez `HERMES_WEBUI_PASSKEY=1` pour les utiliser.
access-add-passkey = Ajouter une clé d’accès
access-tokens = Jetons d’API
access-tokens-note = Pour les scripts. Un jeton peut tout faire, sauf gérer les accès.
access-new-token = Nouveau jeton
access-revoke = Révoquer
access-other-ways = Autres moyens d’accès
access-other-ways-note = Ils s’activent dans les paramètres du serveur.
access-sso = Authentification unique
access-proxy = Votre proxy
access-proxy-note = Toute personne qu’il désigne dans { $header }
access-login-off = L’authentification est désactivée
access-never-used = Aucune utilisation
access-used = Dernière utilisation { $ago }
access-by-passkey = Clé d’accès
access-by-pairing = Associé
access-expires = { $days ->
    [one] Expire dans { $days } jour
   *[other] Expire dans { $days } jours
}
access-end-device = Déconnecter { $name } ?
access-end-others = Déconnecter tous les autres appareils ?
access-end-token = Révoquer { $name } ?
access-end-passkey = Retirer { $name } ?
access-end-device-note = Ses pages ouvertes s’arrêtent aussitôt, et il devra se reconnecter.
access-end-others-note = Leurs pages ouvertes s’arrêtent aussitôt. Les jetons d’API restent valides.
access-end-token-note = Les scripts qui l’utilisent cessent aussitôt de fonctionner.
access-end-passkey-note = Elle ne permettra plus de se connecter. Les appareils déjà connectés le restent.
access-passkey-name = Donnez-lui un nom, ou laissez vide pour reprendre celui de cet appareil.
access-continue = Continuer

password-current = Mot de passe actuel
password-new = Nouveau mot de passe
password-again = Confirmez le nouveau mot de passe
password-set-verb = Définir
password-minimum = Utilisez au moins 8 caractères.
password-set = Mot de passe défini.
password-change-title = Modifier le mot de passe
password-signs-out = Tous les autres appareils seront déconnectés.
password-changed = Mot de passe modifié.
password-remove-title = Supprimer le mot de passe
password-removed = Mot de passe supprimé.
password-last-way-in = Cela désactive l’authentification. Toute personne sur la machine du serveur pourra alors utiliser l’agent, mais pas vos autres appareils.
password-differ = Les deux nouveaux mots de passe sont différents.
password-too-short = Trop court : les espaces au début et à la fin ne comptent pas.

token-title = Nouveau jeton d’API
token-purpose = À quoi servira-t-il ?
token-expires = Expiration
token-month = Dans 30 jours
token-year = Dans un an
token-never = Jamais
token-copy-now = Copiez votre jeton maintenant
token-note = Il ne sera plus affiché. Envoyez-le sous la forme `Authorization: Bearer …`
token-select = Sélectionnez-le pour le copier

pairing-title = Associer un appareil
pairing-code = Code QR pour connecter un appareil
pairing-address = L’adresse que l’appareil ouvrira
pairing-show = Afficher un code
pairing-scan = Scannez-le avec la caméra de l’appareil. Il ne sert qu’une fois, à la première personne qui le voit.
pairing-expired = Le code a expiré.
pairing-link-copied = Lien copié. Il ne sert qu’une fois.
pairing-done = { $name } est connecté.
pairing-unreachable = Un téléphone ne peut pas joindre { $host }. Saisissez l’adresse Tailscale ou proxy de cette application.
