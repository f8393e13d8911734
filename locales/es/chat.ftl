### Machine-translated from English, and not reviewed by a native speaker.

chat-you = Tú
chat-file-not-imported = no importado
chat-copy-message = Copiar mensaje
chat-edit-message = Editar mensaje
chat-edit = Editar
chat-go-back-label = Volver a este mensaje
chat-go-back-hint = Volver a este punto
chat-show-earlier = Mostrar mensajes anteriores
chat-show-between = Mostrar los mensajes intermedios
chat-edit-note = Se reemplazarán su respuesta y todos los mensajes posteriores. Lo que el agente ya hizo no se deshace.
chat-go-back-title = ¿Volver a este punto?
chat-go-back-note = Este mensaje vuelve al cuadro de mensaje y se elimina todo lo posterior. Lo que el agente ya hizo no se deshace.
chat-go-back = Volver

reply-label = Respuesta
reply-you-added = Añadiste:
reply-you-answered = Respondiste:
reply-agent-news = El agente también tenía novedades
reply-working = Trabajando
reply-files-changed = { $count ->
    [one] { $count } archivo cambiado
   *[other] { $count } archivos cambiados
}
reply-changes-untracked = No se registraron los cambios en los archivos: { $reason }.
reply-failure-details = Detalles
reply-retry = Reintentar
reply-copy = Copiar respuesta
reply-regenerate = Reemplazar por una respuesta nueva
reply-branch = Ramificar en un chat nuevo
reply-stopped = Detenida
reply-compressed = Comprimido: el modelo tiene una versión abreviada del chat anterior
reply-compressed-hint = Tu transcripción sigue completa.
reply-stopping = Deteniendo…
reply-awaits-approval = Esperando tu aprobación
reply-awaits-answer = Esperando tu respuesta
reply-speed = { $speed } tokens/s
reply-recalled = { $count ->
    [one] Recuperó { $count } nota de { $source }
   *[other] Recuperó { $count } notas de { $source }
}
reply-media-missing = No se pudo mostrar { $name }
diagram-frame = Visor de diagramas
diagram-alt = Diagrama: { $source }
diagram-failed = No se pudo dibujar este diagrama. { $cause }
diagram-slow = Tardó demasiado.
diagram-unshowable = El navegador no puede mostrarlo.
diagram-empty = No se dibujó nada.

tool-asking = Preguntando:
tool-asked = Preguntó:
tool-running = Ejecutando
tool-ran = Ejecutó
tool-reading = Leyendo
tool-read = Leyó
tool-writing = Escribiendo
tool-wrote = Escribió
tool-editing = Editando
tool-edited = Editó
tool-searching-files = Buscando en archivos
tool-searched-files = Buscó en archivos
tool-searching-web = Buscando en la web
tool-searched-web = Buscó en la web
tool-delegating = Delegando
tool-delegated = Delegó
tool-reading-skill = Leyendo la habilidad
tool-read-skill = Leyó la habilidad
tool-planning = Actualizando el plan
tool-planned = Actualizó el plan
tool-using = Usando
tool-used = Usó
tool-wants-to-run = Quiere ejecutar
tool-did-not-run = No ejecutó

activity-thought = reflexionó
activity-questions = { $count ->
    [one] hizo { $count } pregunta
   *[other] hizo { $count } preguntas
}
activity-commands = { $count ->
    [one] ejecutó { $count } comando
   *[other] ejecutó { $count } comandos
}
activity-scripts = { $count ->
    [one] ejecutó { $count } script
   *[other] ejecutó { $count } scripts
}
activity-files = { $count ->
    [one] leyó { $count } archivo
   *[other] leyó { $count } archivos
}
activity-edits = { $count ->
    [one] hizo { $count } edición
   *[other] hizo { $count } ediciones
}
activity-tools = { $count ->
    [one] usó { $count } herramienta
   *[other] usó { $count } herramientas
}
activity-refusals = { $count ->
    [one] { $count } comando no permitido
   *[other] { $count } comandos no permitidos
}
activity-failures = { $count ->
    [one] { $count } paso falló
   *[other] { $count } pasos fallaron
}

activity-thinking = Pensando
tool-cut-off = Interrumpido
tool-failed = Falló
tool-full-record = Abrir el registro completo
tool-input = Entrada
tool-output = Salida
tool-output-code = Salida, con código { $code }
tool-command = Comando
tool-command-in = Comando, en { $folder }
tool-error = Error
tool-changes = Cambios
tool-results = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
tool-plan = Plan
tool-partial = El agente solo recibió esta parte
tool-problems = Problemas encontrados
tool-left-out = { $count ->
    [one] { $count } carácter omitido
   *[other] { $count } caracteres omitidos
}

chip-workspace-hint = Espacio de trabajo: { $path }
chip-worktree = Worktree:
chip-workspace = Espacio de trabajo:
chip-model = Modelo:
chip-reasoning = Razonamiento:
chip-default-model = Modelo por defecto
chip-effort = Esfuerzo
picker-model = Modelo
picker-effort = Esfuerzo de razonamiento
picker-workspace = Espacio de trabajo
usage-title = Contexto y uso
usage-title-full = Contexto y uso: { $percent } % ocupado
usage-chip = Uso
usage-context = Contexto
usage-context-size = { $used } de { $max } · { $percent } %
usage-not-measured = Sin medir
usage-tokens = Tokens
usage-in-out = { $input } de entrada, { $output } de salida
usage-cost = Costo
usage-compress = Comprimir ahora
usage-compress-hint = Hacer que el agente abrevie lo que le pasa al modelo
picker-agent-default = El del agente por defecto
picker-default = Por defecto
picker-agent-setting = el ajuste del agente
effort-none = Sin razonamiento
effort-minimal = Mínimo
effort-low = Bajo
effort-medium = Medio
effort-high = Alto
effort-extra-high = Muy alto
effort-maximum = Máximo
picker-no-project = Sin proyecto
command-skill = Habilidad
command-agent = Agente
picker-project = Mover a un proyecto
sending-steer = Guiar esta respuesta
sending-queue = Enviar tras esta respuesta
sending-interrupt = Detener esta respuesta y enviar
sending-unanswered = El servidor no respondió. Revisa la conexión y vuelve a intentarlo. Un mensaje nunca se envía dos veces.

upload-left-out = { $count ->
    [one] Se omitió «{ $name }»: un mensaje admite como máximo { $count } adjunto.
   *[other] Se omitió «{ $name }»: un mensaje admite como máximo { $count } adjuntos.
}
upload-pasted-name = Texto pegado
upload-too-large = «{ $name }» supera los { $size } MiB. HERMES_WEBUI_MAX_UPLOAD_MB fija ese límite.
upload-remove = Quitar { $name }
upload-unanswered = No se subió «{ $name }»: no se pudo leer o el servidor no respondió.
upload-failed = No se subió «{ $name }». { $cause }

markdown-task-done = Hecho
markdown-task-open = Sin hacer
markdown-footnote-back = Volver al texto
