### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = Iniciar sesión
signin-title = Iniciar sesión
signin-prompt = Inicia sesión para continuar.
signin-prompt-password = Escribe tu contraseña para continuar.
signin-unlisted = Tailscale te identifica como { $user }, que no figura en `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = Este servidor deja que Tailscale o su proxy inicien tu sesión, y ninguno de confianza te identificó. Ábrelo en su dirección habitual o ejecuta `hermes-webui password` en el servidor.
signin-passkeys-off = Aquí solo se puede entrar con llaves de acceso, y están desactivadas. Define `HERMES_WEBUI_PASSKEY=1` o ejecuta `hermes-webui password` en el servidor.
signin-password = Contraseña
signin-or = o
signin-passkey = Usar una llave de acceso
signin-sso = Usar inicio de sesión único
signin-passkey-insecure = Las llaves de acceso necesitan HTTPS o el nombre localhost.
signin-passkey-unsupported = Este navegador no admite llaves de acceso.
signin-passkey-exists = Este dispositivo ya tiene una llave de acceso aquí.
signin-passkey-cancelled = La solicitud de llave de acceso se canceló o caducó.

signin-pair-title = Vincular
signin-pair-prompt = Inicia sesión con el código que escaneaste.
signin-pair-submit = Entrar en este dispositivo
signin-pair-other-way = Entrar de otra forma
signin-pair-no-code = Este enlace no tiene código. Elige «Vincular un dispositivo» en Ajustes, en un dispositivo con la sesión iniciada.

error-page-400 = Solicitud incorrecta
error-page-403 = Prohibido
error-page-404 = No encontrado
error-page-500 = Error interno del servidor
error-page-title = Error
error-page-missing = Aquí no hay nada
error-page-refused = No permitido
error-page-failed = Algo salió mal
error-page-logged = La causa está en el registro del servidor, bajo `{ $id }`.
error-page-retry = Reintentar
error-page-back = Volver a tus chats
