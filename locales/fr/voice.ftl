### Machine-translated from English, and not reviewed by a native speaker.

voice = Voix
voice-dictate = Dicter
voice-dictate-hint = Dicter : appuyez, ou maintenez en parlant
voice-hands-free = Parler en mains libres
voice-listen = Écouter

voice-opening = Ouverture du micro…
voice-listening = À l’écoute…
voice-listening-by-browser = À l’écoute, via le service vocal de ce navigateur…
voice-held = À l’écoute jusqu’à ce que vous relâchiez…
voice-transcribing = Transcription…
voice-working = Au travail. Parlez pour interrompre.
voice-speaking = Lecture…
voice-card = L’agent attend votre réponse à l’écran. La voix ne suffit pas.
voice-done = Terminé
voice-skip = Arrêter la lecture
voice-retry = Réessayer
voice-end = Couper le micro

voice-nothing-heard = Aucun mot n’a été entendu. Vérifiez quel micro le navigateur utilise.
voice-idle = Le micro a été coupé après deux minutes de silence.
voice-say-again = Ou appuyez sur le micro et répétez, pour utiliser le service vocal de ce navigateur.
voice-insecure = Les navigateurs n’autorisent le micro qu’en HTTPS ou sur localhost. Ouvrez la page ainsi.
voice-refused = Le micro est bloqué. Autorisez-le dans les paramètres du navigateur pour ce site.
voice-forbidden = L’en-tête Permissions-Policy d’un proxy interdit le micro. Il lui faut microphone=(self).
voice-no-microphone = Aucun micro trouvé. Branchez-en un et réessayez.
voice-microphone-failed = Le micro ne donne aucun son. Il est peut-être débranché, ou pris par un autre programme.
voice-no-dashboard = La voix de l’agent demande son tableau de bord. Lancez-le et définissez HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = Ce navigateur n’a pas de reconnaissance vocale qui fonctionne.
voice-no-voice = Ce navigateur n’a pas de voix pour lire.
voice-unplayable = Le navigateur n’a pas joué le son. Vérifiez que ce site y est autorisé.
voice-nothing-to-read = Cette réponse n’a pas de texte à lire.

voice-ear = Reconnaissance vocale
voice-ear-note = Automatique préfère l’agent. La plupart des navigateurs envoient vos paroles à leur éditeur.
voice-automatic = Automatique
voice-by-agent = L’agent
voice-by-browser = Ce navigateur
voice-pause = Pause qui termine vos paroles
voice-pause-short = Courte
voice-pause-usual = Moyenne
voice-pause-long = Longue
voice-talk-over = Parler pendant une réponse l’interrompt
voice-talk-over-note = À désactiver dans un lieu bruyant.
voice-engine = Voix qui lit les réponses
voice-engine-note = Automatique prend celle d’une extension, puis de l’agent, puis du navigateur.
voice-speaker = Locuteur
voice-rate = Vitesse de lecture
