### Machine-translated from English, and not reviewed by a native speaker.

access-note = Quien entre puede ejecutar comandos en el host del agente.
access-login-on = El inicio de sesión está activado
access-password = Contraseña
access-password-from-settings = Viene de `HERMES_WEBUI_PASSWORD` o de su archivo, así que cámbiala allí.
access-password-forgotten = Si la olvidas, ejecuta `hermes-webui password` en el servidor.
access-password-none = No hay ninguna.
access-password-invitation = Crea una para entrar desde tu teléfono y para usar llaves de acceso y tokens de API.
access-password-first = Para crear la primera, ejecuta `hermes-webui password` en el servidor.
access-change = Cambiar
access-set-password = Crear contraseña
access-devices = Dispositivos
access-named-user = Tailscale o tu proxy inició tu sesión como { $user }. Esos dispositivos no aparecen en la lista.
access-devices-note = Inicia sesión en un teléfono escaneando un código.
access-this-device = Este dispositivo
access-more-devices = { $count ->
    [one] Y { $count } más, usado hace más tiempo.
   *[other] Y { $count } más, usados hace más tiempo.
}
access-sign-out-others = Cerrar las demás sesiones
access-passkeys = Llaves de acceso
access-passkeys-note = Inicia sesión con la huella, el rostro o una llave de seguridad.
access-passkeys-off = Están desactivadas. Define `HERMES_WEBUI_PASSKEY=1` para usarlas.
access-add-passkey = Añadir una llave
access-tokens = Tokens de API
access-tokens-note = Para scripts. Un token puede hacer de todo, salvo gestionar los inicios de sesión.
access-new-token = Nuevo token
access-revoke = Revocar
access-other-ways = Otras formas de entrar
access-other-ways-note = Se activan en los ajustes del servidor.
access-sso = Inicio de sesión único
access-proxy = Tu proxy
access-proxy-note = Cualquiera a quien nombre en { $header }
access-login-off = El inicio de sesión está desactivado
access-never-used = Aún sin usar
access-used = Último uso: { $ago }
access-by-passkey = Llave de acceso
access-by-pairing = Vinculado
access-expires = { $days ->
    [one] Caduca en { $days } día
   *[other] Caduca en { $days } días
}
access-end-device = ¿Cerrar la sesión de { $name }?
access-end-others = ¿Cerrar sesión en los demás dispositivos?
access-end-token = ¿Revocar { $name }?
access-end-passkey = ¿Quitar { $name }?
access-end-device-note = Sus páginas abiertas se detienen al instante y tendrá que volver a iniciar sesión.
access-end-others-note = Sus páginas abiertas se detienen al instante. Los tokens de API siguen funcionando.
access-end-token-note = Los scripts que lo usan dejan de funcionar al instante.
access-end-passkey-note = Ya no servirá para iniciar sesión. Los dispositivos con la sesión iniciada la conservan.
access-passkey-name = Ponle un nombre, o déjalo vacío para usar el de este dispositivo.
access-continue = Continuar

password-current = Contraseña actual
password-new = Nueva contraseña
password-again = Repite la nueva contraseña
password-set-verb = Crear contraseña
password-minimum = Usa al menos 8 caracteres.
password-set = Contraseña creada.
password-change-title = Cambiar la contraseña
password-signs-out = Se cerrará la sesión en los demás dispositivos.
password-changed = Contraseña cambiada.
password-remove-title = Quitar la contraseña
password-removed = Contraseña quitada.
password-last-way-in = Esto desactiva el inicio de sesión. Cualquiera que esté en la máquina del servidor podrá usar el agente, y tus otros dispositivos no.
password-differ = Las dos contraseñas nuevas no coinciden.
password-too-short = Los espacios al principio y al final no cuentan, así que es demasiado corta.

token-title = Nuevo token de API
token-purpose = ¿Para qué es?
token-expires = Caduca
token-month = En 30 días
token-year = En un año
token-never = Nunca
token-copy-now = Copia tu token ahora
token-note = No se volverá a mostrar. Envíalo como `Authorization: Bearer …`
token-select = Selecciónalo para copiarlo

pairing-title = Vincular un dispositivo
pairing-code = Código QR que inicia sesión en un dispositivo
pairing-address = La dirección que abrirá el dispositivo
pairing-show = Mostrar código
pairing-scan = Escanéalo con la cámara del dispositivo. Sirve una sola vez, para quien lo vea primero.
pairing-expired = El código caducó.
pairing-link-copied = Enlace copiado. Sirve una sola vez.
pairing-done = Sesión iniciada en { $name }.
pairing-unreachable = Un teléfono no puede acceder a { $host }. Escribe la dirección de Tailscale o del proxy de esta app.
