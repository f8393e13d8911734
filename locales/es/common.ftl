### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = Cancelar
action-close = Cerrar
action-copy = Copiar
action-copied = Copiado
action-copy-link = Copiar enlace
action-create = Crear
action-delete = Eliminar
action-dismiss = Descartar
action-done = Listo
action-remove = Quitar
action-rename = Renombrar
action-save = Guardar
action-search = Buscar
action-send = Enviar
action-stop = Detener
copy-refused = El navegador no permitió copiar.
loading = Cargando…
nothing-matches = No hay coincidencias.
new-chat = Nuevo chat
needs-you-button = El agente te necesita
time-left = Quedan { $time }
