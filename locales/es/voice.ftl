### Machine-translated from English, and not reviewed by a native speaker.

voice = Voz
voice-dictate = Dictar
voice-dictate-hint = Dictar: toca, o mantén pulsado mientras hablas
voice-hands-free = Hablar en manos libres
voice-listen = Escuchar

voice-opening = Abriendo el micrófono…
voice-listening = Escuchando…
voice-listening-by-browser = Escuchando, con el servicio de voz de este navegador…
voice-held = Escuchando hasta que sueltes…
voice-transcribing = Transcribiendo…
voice-working = Trabajando. Habla para interrumpir.
voice-speaking = Hablando…
voice-card = El agente necesita tu respuesta en la pantalla. No se puede dar por voz.
voice-done = Listo
voice-skip = Dejar de leer
voice-retry = Reintentar
voice-end = Apagar el micrófono

voice-nothing-heard = No se oyó ninguna palabra. Revisa qué micrófono usa el navegador.
voice-idle = El micrófono se apagó tras dos minutos de silencio.
voice-say-again = O pulsa el micrófono y repítelo, para usar el servicio de voz de este navegador.
voice-insecure = Los navegadores solo permiten el micrófono por HTTPS o en localhost. Abre así esta página.
voice-refused = El micrófono está bloqueado. Permítelo en los ajustes del navegador para este sitio.
voice-forbidden = La cabecera Permissions-Policy de un proxy prohíbe el micrófono. Necesita microphone=(self).
voice-no-microphone = No se encontró ningún micrófono. Conecta uno y vuelve a intentarlo.
voice-microphone-failed = El micrófono no da sonido. Puede estar desconectado o en uso por otro programa.
voice-no-dashboard = La voz del agente necesita su dashboard. Inícialo y define HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = Este navegador no tiene un reconocimiento de voz que funcione.
voice-no-voice = Este navegador no tiene ninguna voz para leer.
voice-unplayable = El navegador no reprodujo el sonido. Comprueba que este sitio pueda reproducir sonido.
voice-nothing-to-read = Esta respuesta no tiene texto que leer.

voice-ear = Reconocimiento de voz
voice-ear-note = Automático prefiere el agente. Casi todos los navegadores envían lo que dices a su fabricante.
voice-automatic = Automático
voice-by-agent = El agente
voice-by-browser = Este navegador
voice-pause = Pausa que termina lo que dices
voice-pause-short = Corta
voice-pause-usual = Media
voice-pause-long = Larga
voice-talk-over = Hablar sobre una respuesta la interrumpe
voice-talk-over-note = Desactívalo en un lugar ruidoso.
voice-engine = Voz que lee las respuestas
voice-engine-note = Automático usa la de una extensión, luego la del agente y luego la del navegador.
voice-speaker = Locutor
voice-rate = Velocidad de lectura
