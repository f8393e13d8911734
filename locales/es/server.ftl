### Machine-translated from English, and not reviewed by a native speaker.

server-full-stop = { $cause }.

server-internal-error = Error interno del servidor
server-disk-full = El disco del servidor está lleno, así que no se guardó nada. Libera espacio y vuelve a intentarlo.
server-not-found = no encontrado
server-no-page = No hay ninguna página en esta dirección.
server-invalid-id = { $field } no válido: usa de 1 a { $count } letras, dígitos, - o _
server-body-too-large = El cuerpo de la solicitud es demasiado grande: el límite es de 20 MiB, o de 16 KiB al iniciar sesión
server-too-many-values = El JSON tiene demasiados valores: el límite es un millón
server-field-required = { $name } es obligatorio
server-fields-missing = Faltan campos obligatorios: { $names }
server-field-invalid = Campo { $name } no válido: { $reason }
server-query-invalid = Consulta no válida: { $reason }
server-name-needed = falta el nombre
server-name-required = el nombre es obligatorio
server-name-too-long = { $count ->
    [one] Un nombre puede tener como máximo { $count } carácter
   *[other] Un nombre puede tener como máximo { $count } caracteres
}

server-untitled = Sin título
server-source-scheduled = Programados
server-source-other-app = Otra app
server-chat-not-found = Chat no encontrado
server-chat-missing = Este chat no existe. Puede que se haya eliminado.
server-chat-deleted = Este chat se eliminó.
server-chat-changed = El chat cambió mientras tanto, así que no se hizo nada.
server-chat-read-only = Este chat es de solo lectura. Duplícalo para continuar desde aquí.
server-chat-of-profile = El chat pertenece al perfil «{ $profile }»
server-chat-or-project-deleted = Mientras tanto se eliminó un chat o un proyecto, así que no se cambió nada.
server-project-not-found = Proyecto no encontrado
server-project-limit = { $count ->
    [one] Puede haber como máximo { $count } proyecto. Elimina uno primero.
   *[other] Puede haber como máximo { $count } proyectos. Elimina uno primero.
}
server-project-colour = Formato de color no válido: usa # y de 3 a 8 dígitos hexadecimales
server-pin-limit = { $count ->
    [one] Solo se puede fijar { $count } chat. Desfija uno antes de fijar otro.
   *[other] Solo se pueden fijar { $count } chats. Desfija uno antes de fijar otro.
}
server-undo-too-late = Ya es tarde para deshacerlo.
server-search-empty = Escribe algo para buscar.
server-search-too-long = { $count ->
    [one] Una búsqueda tiene como máximo { $count } carácter
   *[other] Una búsqueda tiene como máximo { $count } caracteres
}
server-title-no-messages = Este chat no tiene mensajes con los que crear un título.
server-share-not-found = Conversación compartida no encontrada
server-share-empty = Esta conversación aún no tiene mensajes que compartir.
server-prompt-required = el texto es obligatorio
server-prompt-too-long = { $count ->
    [one] texto demasiado largo (máx. { $count } carácter)
   *[other] texto demasiado largo (máx. { $count } caracteres)
}
server-prompt-limit = se alcanzó el límite de prompts guardados (máx. { $count })

server-import-incomplete = El archivo no llegó completo. Puede tener como máximo 20 MiB.
server-import-too-many = { $count ->
    [one] Un archivo puede contener como máximo { $count } chat.
   *[other] Un archivo puede contener como máximo { $count } chats.
}
server-import-no-chat = El archivo no contiene ningún chat.
server-import-no-messages = El JSON debe contener un array "messages"
server-import-not-a-chat = Esto no es un chat exportado: { $cause }.
server-json-empty = está vacío
server-json-cut-short = está incompleto
server-json-invalid = no es un JSON válido: { $reason }
server-json-several = contiene más de un valor JSON
server-import-unfinished = El servidor anterior se detuvo antes de que terminara esta respuesta.

server-message-required = el mensaje es obligatorio
server-message-too-large = El mensaje supera 1 MiB. Adjunta el texto como archivo.
server-chat-busy = el chat ya tiene una respuesta en curso
server-reply-running = Aún se está escribiendo una respuesta. Espérala o detenla primero.
server-reply-not-found = respuesta no encontrada
server-tool-not-found = Esta respuesta no tiene esa herramienta.
server-send-key-reused = Esta clave de idempotencia pertenece a otro mensaje, o a uno que después se cambió o se quitó
server-queue-full = { $count ->
    [one] Ya hay { $count } mensaje en espera en este chat.
   *[other] Ya hay { $count } mensajes en espera en este chat.
}
server-queue-gone = Ese mensaje ya se envió o se quitó.
server-queue-kept = El agente no puede recibir ese mensaje ahora, así que sigue en la cola.
server-side-limit = { $count ->
    [one] Este chat tiene en curso { $count } pregunta aparte o tarea en segundo plano. Espera a que termine una o detenla.
   *[other] Este chat tiene en curso { $count } preguntas aparte y tareas en segundo plano. Espera a que termine una o detenla.
}
server-side-dismissed = Eso ya se descartó.
server-subagent-finished = Ese subagente ya había terminado.
server-compress-running = Este chat ya se está comprimiendo.
server-compress-busy = El chat aún tiene una respuesta en curso. Espérala o detenla primero.
server-compress-too-short = No hay suficiente conversación para comprimir: se necesitan al menos 4 mensajes.
server-model-name-too-long = { $count ->
    [one] El nombre de un modelo o proveedor tiene como máximo { $count } byte
   *[other] El nombre de un modelo o proveedor tiene como máximo { $count } bytes
}
server-model-required = el modelo es obligatorio
server-model-default-needs-dashboard = Solo el dashboard del agente puede cambiar su modelo por defecto. Define HERMES_WEBUI_DASHBOARD_URL.
server-model-routes = Rutas de modelos
server-effort-unknown = Esfuerzo de razonamiento desconocido: «{ $effort }». Usa uno de estos: { $choices }

server-label-summary = Resumen de mensajes anteriores
server-label-note = Una nota para el modelo
server-label-by-agent = El agente continuó por su cuenta
server-text-left-out = { $count ->
    [one] { "[" }… { $count } carácter omitido …]
   *[other] { "[" }… { $count } caracteres omitidos …]
}
server-cost-tiny = menos de 0,0001 US$

server-approval-choice-invalid = Opción no válida: usa once, session, always o deny
server-approval-choice-not-offered = Opción no válida: esta solicitud no ofrece { $choice }
server-approval-too-late = Esa solicitud ya se había respondido o había caducado, así que esta respuesta no cambió nada.
server-approval-quoted = El agente lo citó así: { $command }
server-approval-hidden = el agente ocultó parte de este comando y lo marcó como { $reason }
server-approval-earlier-script = se perdió la conexión en vivo y una respuesta podría llegar a la solicitud de un script anterior, así que solo se puede denegar
server-approval-reason-lost = el agente lo marcó, y su motivo se perdió con la conexión en vivo
server-approval-tool-unknown = se marcó esta herramienta o algo que ejecuta. Al perderse la conexión en vivo ya no se sabe cuál, así que solo se puede denegar
server-approval-while-down = este comando empezó mientras no había conexión, así que puede que el agente esté esperando aprobación. Si no es así, responder no cambia nada
server-answer-unconfirmed = El agente no confirmó la respuesta ({ $cause }). Vuelve a intentarlo.
server-answer-incomplete = Responde todas las preguntas u omítelas.
server-answer-too-large = Una respuesta tiene como máximo 64 KiB.
server-answer-too-late = Eso ya se había respondido o había caducado, así que esta respuesta no tuvo efecto.

server-wait-busy = El agente está ocupado. Esperando a que se libere…
server-wait-restarting = El agente se está reiniciando. Esperándolo…
server-wait-lost = Se perdió el contacto con el agente. Reintentando…
server-wait-unconfirmed = El agente nunca confirmó este mensaje. Esperando su respuesta, que no se puede detener ni puede pedir aprobación…
server-wait-compressing = Comprimiendo la conversación para hacer espacio…
server-wait-catching-up = Reconectado. El resto aparecerá a medida que el agente lo termine…

server-not-sent = El mensaje no se envió.
server-failed-unreachable = No se puede acceder al agente, así que el mensaje no se envió.
server-failed-unreachable-hint = Inicia el agente o revisa HERMES_WEBUI_GATEWAY_BASE_URL. Luego reinténtalo.
server-failed-unclear = El agente no respondió correctamente.
server-failed-unclear-hint = Revisa el registro del agente y la red entre ambos. Luego reinténtalo.
server-failed-key = El agente rechazó la clave de este servidor.
server-failed-key-hint = Asigna a HERMES_WEBUI_GATEWAY_API_KEY la API_SERVER_KEY del agente y reinicia este servidor.
server-failed-busy = El agente siguió demasiado ocupado para recibir el mensaje.
server-failed-busy-hint = Reinténtalo cuando termine sus otras tareas.
server-failed-not-an-agent = La dirección no responde como un agente Hermes.
server-failed-not-an-agent-hint = Apunta HERMES_WEBUI_GATEWAY_BASE_URL al servidor de API del agente, normalmente en el puerto 8642.
server-failed-too-large = El mensaje es demasiado grande para el agente.
server-failed-too-large-hint = Envía menos texto, o ponlo en un archivo del espacio de trabajo y menciona el archivo.
server-failed-refused = El agente rechazó el mensaje.
server-failed-refused-hint = Los detalles y el registro del agente indican por qué.
server-failed-too-long = El transporte { $transport } admite como máximo 65 536 caracteres, así que el mensaje no se envió.
server-failed-too-long-hint = Adjunta el texto como archivo.
server-failed-attachments = El agente no aceptó los adjuntos ({ $cause }), así que el mensaje no se envió.
server-failed-attachments-hint = Reinténtalo o envíalo sin ellos.
server-failed-attachment-unreadable = No se puede leer el adjunto «{ $name }»: { $reason }.
server-failed-attachment-unreadable-hint = Vuelve a adjuntarlo.
server-failed-no-reply = El agente terminó sin responder.
server-failed-no-reply-hint = Reinténtalo. Si vuelve a ocurrir, el motivo está en el registro del agente.
server-failed-model = El modelo no pudo responder: { $cause }
server-failed-no-reason = no se indicó el motivo
server-failed-model-quota-hint = Recarga la cuenta del proveedor o elige otro modelo en Proveedores.
server-failed-model-rate-hint = El proveedor está limitando las solicitudes. Espera un momento y reinténtalo.
server-failed-model-key-hint = Configura el proveedor y su clave en Proveedores, o con «hermes model» en el host del agente.
server-failed-model-missing-hint = Elige un modelo que exista en Proveedores, o con «hermes model» en el host del agente.
server-failed-model-hint = Reinténtalo. Si vuelve a fallar, hay más información en el registro del agente.
server-interrupted-agent-gone = El agente se desconectó antes de terminar esta respuesta.
server-interrupted-cancelled = El agente canceló esta respuesta, probablemente para apagarse.
server-interrupted-forgotten = El agente ya no está trabajando en esta respuesta.
server-interrupted-restart = No se pudo retomar esta respuesta tras el reinicio.
server-interrupted-internal = Este servidor tuvo un error interno, que consta en su registro.
server-interrupted-stop-unconfirmed = El agente no confirmó la detención, así que puede que siga trabajando.
server-interrupted-hint = Comprueba que el agente esté en ejecución y reinténtalo. Los comandos ya ejecutados no se deshacen.

server-warning-model = El transporte { $transport } no puede elegir { $model }, así que el agente usó su modelo por defecto.
server-warning-effort = El transporte { $transport } no puede ajustar el esfuerzo de razonamiento, así que el agente usó el suyo.
server-warning-folder = El agente no tiene la carpeta { $path }, así que sus herramientas se ejecutaron en su carpeta por defecto.
server-warning-toolsets = Este chat indica sus propios conjuntos de herramientas, pero el agente no admite esa lista y usó los habituales.

server-recall-failed = La recuperación de notas falló, así que el modelo siguió sin ellas: { $cause }
server-recall-over-limit = { $count ->
    [one] La recuperación de notas dio { $count } carácter y el límite es { $limit }, así que el modelo recibió { $name } en su lugar.
   *[other] La recuperación de notas dio { $count } caracteres y el límite es { $limit }, así que el modelo recibió { $name } en su lugar.
}
server-recall-over-limit-note = { $count ->
    [one] La recuperación de notas dio { $count } carácter y el límite es { $limit }, así que el modelo recibió una nota breve en su lugar.
   *[other] La recuperación de notas dio { $count } caracteres y el límite es { $limit }, así que el modelo recibió una nota breve en su lugar.
}
server-recall-fallback = El script de recuperación de notas falló, así que el modelo recibió { $name } en su lugar.
server-recall-file-slow = se agotó el tiempo de lectura del archivo de prefill
server-recall-file-missing = no se encontró el archivo de prefill
server-recall-file-unreadable = no se puede leer el archivo de prefill: { $reason }
server-recall-file-too-large = { $count ->
    [one] el archivo de prefill superó { $count } byte
   *[other] el archivo de prefill superó { $count } bytes
}
server-recall-file-unusable = no se puede usar el archivo de prefill: { $cause }
server-recall-script-empty = el script de prefill está vacío
server-recall-script-not-started = no se puede iniciar el script de prefill: { $reason }
server-recall-script-slow = se agotó el tiempo del script de prefill
server-recall-script-exited = el script de prefill terminó con { $status }
server-recall-script-too-large = { $count ->
    [one] la salida del script de prefill superó { $count } byte
   *[other] la salida del script de prefill superó { $count } bytes
}

server-status-active = activo
server-status-done = terminado
server-status-pending = pendiente
server-status-in-progress = en curso
server-status-completed = completado
server-status-cancelled = cancelado
server-status-stopped = detenido
server-status-failed = fallido

server-agent-says = El agente dice: { $words }
server-no-dictation-provider = El agente no tiene proveedor de dictado. Define stt.provider en su config.yaml.
server-no-speech-provider = El agente no tiene proveedor de voz. Define tts.provider en su config.yaml.
server-speech-too-long = La voz del agente lee como máximo 2000 caracteres a la vez.
server-speech-no-sound = La voz del agente no devolvió sonido.
server-agent-could-not = El agente no pudo hacerlo: { $cause }. Puede que la pantalla Conexión indique por qué.
server-agent-cannot-connect = no se puede conectar: { $cause }
server-agent-no-usable-answer = sin respuesta utilizable: { $cause }
server-agent-refused-key = el agente rechazó la clave
server-agent-busy = el agente está ocupado
server-agent-shutting-down = el agente se está apagando
server-agent-event-too-large = un evento es demasiado grande
server-agent-answer-too-large = la respuesta es demasiado grande
server-agent-unexpected-json = no es el JSON esperado: { $reason }
server-agent-session-unnamed = el agente no indicó su sesión
server-agent-socket-closed = el socket del agente está cerrado
server-agent-closed-during = el socket se cerró durante { $method }
server-agent-silent-during = el agente dejó de responder durante { $method }
server-agent-no-answer = sin respuesta

server-ability-lack = El transporte { $transport } no puede { $cause }.
server-ability-needs-routes = Para eso hace falta el transporte gateway, o model_routes en la configuración del agente.
server-ability-needs-runs = Para eso hace falta el transporte gateway o runs.
server-ability-needs-gateway = Para eso hace falta el transporte gateway, en el puerto 9119 del agente.
server-ability-approvals = pedir aprobación
server-ability-questions = hacer preguntas o pedir una contraseña
server-ability-stop = detener una respuesta
server-ability-steer = guiar una respuesta
server-ability-live-reasoning = mostrar el razonamiento en vivo
server-ability-workspace = iniciar herramientas en el espacio de trabajo
server-ability-models = elegir un modelo
server-ability-effort = ajustar el esfuerzo de razonamiento
server-ability-titles = generar títulos
server-ability-context = medir el contexto
server-ability-compress = comprimir a petición
server-ability-commands = ejecutar comandos y objetivos del agente
server-ability-subagents = mostrar el trabajo de los subagentes
server-ability-restart = terminar una respuesta tras un reinicio
server-ability-rejoin = retomar el texto en vivo

server-endpoint-dashboard = Dashboard
server-endpoint-api = Servidor de API
server-endpoint-key = Clave de API
server-endpoint-no-key = sin clave definida
server-endpoint-password = contraseña y ticket
server-endpoint-token = token de loopback
server-state-checking = Comprobando
server-state-ready = Listo
server-state-sign-in = Requiere iniciar sesión
server-state-unreachable = Inaccesible
server-state-unsupported = No compatible
server-choice-named = HERMES_WEBUI_TRANSPORT indica { $transport }, y está listo.
server-choice-named-not-ready = HERMES_WEBUI_TRANSPORT indica { $transport }, que no está listo. No se prueba ningún otro.
server-choice-none = Ningún transporte está listo.
server-choice-best = Es el mejor de los cuatro y está listo.
server-choice-best-ready = Es el mejor de los que están listos ({ $cause-list }).
server-passed-over-checking = { $transport }: comprobando
server-passed-over-sign-in = { $transport }: requiere iniciar sesión
server-passed-over-unreachable = { $transport }: inaccesible
server-passed-over-unsupported = { $transport }: no compatible
server-shared-checking = Comprobando…
server-shared-yes = El agente ve los mismos archivos que este servidor.
server-shared-no = El agente no ve allí los archivos de este servidor.
server-shared-no-fix = Monta la misma carpeta en la misma ruta en ambos lados, o apunta HERMES_WEBUI_DEFAULT_WORKSPACE a una que compartan.
server-shared-needs-dashboard = Sin comprobar: solo el dashboard puede listar los archivos del agente.
server-shared-needs-dashboard-fix = Primero pon en marcha el dashboard.
server-shared-unwritable = Sin comprobar: este servidor no puede escribir allí ({ $reason }).
server-shared-unwritable-fix = Apunta HERMES_WEBUI_DEFAULT_WORKSPACE a una carpeta con permiso de escritura.
server-shared-unlisted = Sin comprobar: el dashboard no listó la carpeta ({ $cause }).
server-shared-unlisted-fix = Puede que el registro del dashboard indique por qué.

server-trouble-no-answer = El agente aún no ha respondido.
server-trouble-no-answer-fix = Espera a que se inicie o revisa su registro.
server-trouble-no-model = El agente aún no tiene modelo.
server-trouble-no-model-fix = Elige uno en Proveedores, o con «hermes model» en su host.
server-trouble-key-fix = Asigna a HERMES_WEBUI_GATEWAY_API_KEY la API_SERVER_KEY del agente.
server-trouble-not-an-agent = En la dirección del agente responde otra cosa.
server-trouble-unreachable = No se puede acceder al agente.
server-trouble-unreachable-fix = Inícialo o revisa HERMES_WEBUI_GATEWAY_BASE_URL. Se detectará en cuanto aparezca.
server-trouble-no-transport = El agente no ofrece el transporte { $transport }.
server-trouble-no-transport-fix = Actualiza el agente, haz que el proxy, si lo hay, reenvíe sus rutas, o define HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = El dashboard del agente no está configurado aquí.
server-dashboard-unset-fix = Ejecuta «hermes dashboard --no-open» junto al agente y apunta HERMES_WEBUI_DASHBOARD_URL a él, normalmente en el puerto 9119.
server-dashboard-unreachable = No se puede acceder al dashboard del agente.
server-dashboard-unreachable-fix = Inícialo con «hermes dashboard --no-open» o revisa HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = El dashboard no acepta este nombre de host.
server-dashboard-host-fix = Si escucha en loopback, solo responde a un nombre de loopback en HERMES_WEBUI_DASHBOARD_URL. Para cualquier otro, inícialo con --host 0.0.0.0 y con inicio de sesión.
server-dashboard-other = En la dirección del dashboard responde otra cosa.
server-dashboard-other-fix = Apunta HERMES_WEBUI_DASHBOARD_URL a «hermes dashboard», normalmente en el puerto 9119.
server-dashboard-throttled = El dashboard recibió demasiados inicios de sesión en este minuto.
server-dashboard-throttled-fix = Revisa HERMES_WEBUI_DASHBOARD_USERNAME y HERMES_WEBUI_DASHBOARD_PASSWORD. Se reintentará automáticamente.
server-dashboard-login-refused = El dashboard rechazó las credenciales de este servidor.
server-dashboard-login-needed = El dashboard pide iniciar sesión.
server-dashboard-login-fix = Asigna a HERMES_WEBUI_DASHBOARD_USERNAME y HERMES_WEBUI_DASHBOARD_PASSWORD los valores de HERMES_DASHBOARD_BASIC_AUTH_USERNAME y HERMES_DASHBOARD_BASIC_AUTH_PASSWORD del agente.
server-dashboard-token = El dashboard rechazó el token de este servidor.
server-dashboard-token-fix = Asigna a HERMES_WEBUI_DASHBOARD_TOKEN el HERMES_DASHBOARD_SESSION_TOKEN del agente, o deja ambos sin definir.
server-dashboard-no-socket = El dashboard no ofrece su socket de chat.
server-dashboard-no-socket-fix = Haz que el proxy, si lo hay, reenvíe las conexiones WebSocket a /api/ws, y usa hermes-agent 0.19.0 o posterior.

server-command-new = Empezar un chat nuevo
server-command-clear = Eliminar todos los mensajes de este chat
server-command-title = Renombrar este chat o generar un título nuevo
server-command-branch = Continuar en una copia de este chat
server-command-retry = Reemplazar la última respuesta
server-command-undo = Retirar el último mensaje y su respuesta
server-command-compress = Abreviar lo que recibe el modelo
server-command-stop = Detener la respuesta
server-command-queue = Enviar tras la respuesta
server-command-steer = Añadir instrucciones a la respuesta en curso
server-command-interrupt = Detener la respuesta y enviar esto
server-command-btw = Preguntar aparte, sin añadirlo al chat
server-command-background = Ejecutar otra tarea mientras tanto
server-command-goal = Seguir trabajando hasta cumplir un objetivo
server-command-yolo = Omitir las aprobaciones en este chat, o reactivarlas
server-command-model = Elegir el modelo
server-command-reasoning = Ajustar cuánto piensa el modelo
server-command-workspace = Mostrar o cambiar dónde trabaja este chat
server-command-skills = Listar las habilidades del agente
server-command-use = Usar una habilidad en un mensaje
server-command-theme = Cambiar el tema
server-command-status = Mostrar los ajustes y la conexión de este chat
server-command-usage = Mostrar tokens, costo y contexto
server-command-terminal = Abrir una terminal en el espacio de trabajo
server-command-help = Listar los comandos

server-argument-text = { "[" }texto]
server-argument-title = { "[" }título]
server-argument-topic = { "[" }tema]
server-argument-message = <mensaje>
server-argument-question = <pregunta>
server-argument-task = <tarea>
server-argument-goal = { "[" }texto, pause, resume o clear]
server-argument-name = { "[" }nombre]
server-argument-reasoning = { "[" }esfuerzo, show o hide]
server-argument-folder = { "[" }carpeta]
server-argument-word = { "[" }palabra]
server-argument-skill = <habilidad> [mensaje]
server-argument-theme = <light, dark o system>

server-command-form = Escríbelo así: /{ $name } { $cause }
server-command-no-text = /{ $name } no admite texto. Envíalo solo o quita la barra.
server-command-no-attachments = /{ $name } no admite adjuntos. Quítalos primero.
server-command-no-title = El modelo no dio ningún título.
server-command-no-reply = No hay ninguna respuesta que reemplazar.
server-command-nothing-to-undo = No hay nada que deshacer.
server-command-not-running = No hay ninguna respuesta en curso.
server-command-model-set = Ahora el modelo es { $model }.
server-command-model-unknown = El agente no tiene ningún modelo parecido a «{ $model }». Escribe /model para verlos.
server-command-model-several = { $count ->
    [one] Coincide { $count } modelo. Escribe /model para elegir uno.
   *[other] Coinciden { $count } modelos. Escribe /model para elegir uno.
}
server-command-skill-unknown = El agente no tiene la habilidad «{ $name }». Escribe /skills para verlas.
server-command-none-found = No se encontró nada.
server-command-mcp-reloaded = Se recargaron los servidores MCP.

server-report-chat = Chat
server-report-messages = Mensajes
server-report-workspace = Espacio de trabajo
server-report-model = Modelo
server-report-effort = Esfuerzo
server-report-approvals = Aprobaciones
server-report-transport = Transporte
server-report-input = Entrada
server-report-output = Salida
server-report-cost = Costo
server-report-context = Contexto
server-report-default = el del agente por defecto
server-report-skipped = se omiten
server-report-asked = se piden
server-report-tokens = { $count ->
    [one] { $count } token
   *[other] { $count } tokens
}
server-report-context-size = { $count ->
    [one] { $count-used } de { $count } token ({ $percent } %)
   *[other] { $count-used } de { $count } tokens ({ $percent } %)
}
server-report-cost-unknown = el agente no lo conoce
server-report-context-unknown = sin medir

server-login-needed = Se requiere autenticación
server-login-expired = La sesión caducó: recarga la página
server-login-throttled = { $count ->
    [one] Demasiados intentos. Vuelve a intentarlo en { $count } segundo.
   *[other] Demasiados intentos. Vuelve a intentarlo en { $count } segundos.
}
server-login-off = El inicio de sesión está desactivado. Primero crea una contraseña.
server-login-not-enabled = La autenticación no está activada
server-access-funnel = Esta solicitud llegó de internet a través de Tailscale Funnel, y el inicio de sesión está desactivado.
server-access-proxy = Esta solicitud llegó a través de un proxy, y el inicio de sesión está desactivado.
server-access-remote = Esta solicitud llegó de otra máquina, y el inicio de sesión está desactivado.
server-access-fix = Ejecuta `hermes-webui password` en el servidor o define HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = Con Tailscale Serve, puedes en su lugar indicar a las personas en HERMES_WEBUI_TAILSCALE_USERS.
server-access-proxy-fix = Si el proxy tiene su propio inicio de sesión, añade el nombre de host a HERMES_WEBUI_ALLOWED_HOSTS.
server-access-host = El nombre de host { $host } no se acepta con el inicio de sesión desactivado. Define HERMES_WEBUI_PASSWORD o añade el nombre a HERMES_WEBUI_ALLOWED_HOSTS.
server-access-no-host = La solicitud no tiene un encabezado Host válido
server-access-origin = El origen no coincide: revisa los encabezados del proxy inverso
server-access-origin-fix = Si abriste esta app en { $address }, haz que el proxy reenvíe el encabezado Host, o añade esa dirección a HERMES_WEBUI_ALLOWED_ORIGINS.

server-password-wrong = Contraseña incorrecta
server-password-from-settings = La contraseña viene de HERMES_WEBUI_PASSWORD o de su archivo. Cámbiala allí.
server-password-current-required = La contraseña actual es obligatoria
server-password-current-wrong = La contraseña actual es incorrecta
server-password-first = La primera contraseña solo se puede crear desde la red del propio servidor, sin proxy. Ejecuta `hermes-webui password` en el servidor o define HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = La nueva contraseña está en blanco
server-password-too-long = { $count ->
    [one] Una contraseña puede tener como máximo { $count } byte
   *[other] Una contraseña puede tener como máximo { $count } bytes
}
server-password-keeps-others-out = Otras máquinas podrían entonces usar este servidor sin iniciar sesión, debido a HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS o HERMES_WEBUI_ALLOW_INSECURE. Quita primero esas variables.
server-password-last-way-in = Solo quedarían las llaves de acceso, y HERMES_WEBUI_PASSKEY está desactivada. Nadie podría iniciar sesión.
server-device = { $cause-program } en { $system }
server-device-unknown = Programa desconocido
server-device-imported = Sesión iniciada en la WebUI de Python
server-device-not-found = No existe ese dispositivo o token
server-token-days = expires_in_days debe estar entre 1 y { $count }
server-token-limit = { $count ->
    [one] Ya hay { $count } token. Revoca uno primero.
   *[other] Ya hay { $count } tokens. Revoca uno primero.
}
server-pairing-address = { $count ->
    [one] La dirección debe tener la forma https://host/ y como máximo { $count } byte
   *[other] La dirección debe tener la forma https://host/ y como máximo { $count } bytes
}
server-pairing-address-too-long = La dirección no cabe en un código QR: { $reason }
server-pairing-expired = Este código caducó o ya se usó. Muestra uno nuevo en Ajustes.

server-passkey-off = Las llaves de acceso están desactivadas. Define HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = No se aceptó la llave de acceso
server-passkey-refused-because = No se aceptó la llave de acceso: { $reason }
server-passkey-expired = La solicitud de llave de acceso caducó o ya se usó. Vuelve a intentarlo.
server-passkey-malformed = La respuesta de la llave de acceso tiene un formato incorrecto
server-passkey-limit = { $count ->
    [one] Ya hay { $count } llave de acceso. Quita una primero.
   *[other] Ya hay { $count } llaves de acceso. Quita una primero.
}
server-passkey-duplicate = Esta llave de acceso ya se había añadido.
server-passkey-not-found = Llave de acceso no encontrada
server-passkey-last-way-in = Esta llave de acceso es la única forma de iniciar sesión. Primero crea una contraseña.
server-passkey-none-for-host = No se ha añadido ninguna llave de acceso para { $host }
server-passkey-needs-host = Las llaves de acceso necesitan un nombre de host, no una dirección IP. Abre esta página en localhost o con su nombre HTTPS.

server-oidc-off = OIDC no está configurado
server-oidc-refused = El proveedor no inició tu sesión.
server-oidc-incomplete = state y code son obligatorios
server-oidc-expired = Este inicio de sesión caducó, o empezó en otro navegador o en otra dirección. Vuelve a intentarlo.
server-oidc-email-unverified = El proveedor no ha verificado el correo electrónico de esta cuenta.
server-oidc-not-allowed = Esta cuenta no tiene acceso aquí. Debe coincidir con HERMES_WEBUI_OIDC_ALLOW_VALUES.
server-oidc-no-provider = El proveedor de inicio de sesión no respondió como tal. Revisa HERMES_WEBUI_OIDC_ISSUER; la causa está en el registro del servidor.
server-oidc-unverified = No se pudo verificar la respuesta del proveedor. La causa está en el registro del servidor.

server-workspace-home = Inicio
server-workspace-not-found = Espacio de trabajo no encontrado
server-workspace-duplicate = El espacio de trabajo ya está en la lista
server-workspace-limit = { $count ->
    [one] Solo se puede guardar { $count } espacio de trabajo. Quita uno primero.
   *[other] Solo se pueden guardar { $count } espacios de trabajo. Quita uno primero.
}
server-workspace-path-required = la ruta es obligatoria
server-workspace-system = La ruta apunta a un directorio del sistema: { $path }
server-workspace-untrusted = La ruta está fuera del directorio personal del usuario, de la lista de espacios guardados y del espacio de trabajo por defecto: { $path }
server-workspace-missing = La ruta no existe: { $path }
server-workspace-not-a-folder = La ruta no es un directorio: { $path }
server-workspace-inaccessible = No se puede acceder a la ruta: { $path }
server-workspace-inaccessible-because = No se puede acceder a la ruta ({ $reason }): { $path }
server-workspace-not-created = No se puede crear la carpeta ({ $reason }): { $path }
server-workspace-not-utf8 = La ruta no es UTF-8 válido: { $path }
server-workspace-fix = Añádela a tus espacios o elige otro espacio de trabajo.

server-folder-user = el usuario { $count }
server-folder-unreadable = No se puede leer { $path }. Su propietario es { $cause-owner }, y este servidor se ejecuta como { $cause-user }.
server-folder-unwritable = No se puede escribir en { $path }. Su propietario es { $cause-owner }, y este servidor se ejecuta como { $cause-user }.
server-folder-unreadable-above = No se puede leer { $path }. El propietario de { $folder } es { $cause-owner }, y este servidor se ejecuta como { $cause-user }.
server-folder-unwritable-above = No se puede escribir en { $path }. El propietario de { $folder } es { $cause-owner }, y este servidor se ejecuta como { $cause-user }.
server-folder-mode-fix = Ejecuta: chmod u+rwx { $path }
server-folder-owner-fix = Ejecuta el servidor como { $cause-owner }, o bien: sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = La carpeta { $path } ya no existe. El propietario de { $folder }, que la contenía, es { $cause-owner }.
server-folder-gone-fix = Vuelve a crearla o montarla, o elige otro espacio de trabajo.
server-folder-read-only = { $path } está en un sistema de archivos de solo lectura. Su propietario es { $cause-owner }.
server-folder-read-only-fix = Móntalo con lectura y escritura. En un contenedor, quita :ro de su volumen.

server-file-not-found = Archivo no encontrado
server-file-not-found-outside = Archivo no encontrado: la ruta lleva fuera del espacio de trabajo
server-file-outside = La ruta lleva fuera del espacio de trabajo
server-file-private = Esto es privado: las claves, los secretos del agente y los datos de este servidor nunca se entregan ni se modifican.
server-file-not-served = Este archivo es privado, o está fuera de los espacios de trabajo y de MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = Eso no es un archivo.
server-file-path-not-absolute = la ruta debe ser absoluta y no puede tener .. en ella
server-file-path-too-long = { $count-parts ->
    [one] Una ruta tiene como máximo { $count } bytes y { $count-parts } parte, y ningún NUL
   *[other] Una ruta tiene como máximo { $count } bytes y { $count-parts } partes, y ningún NUL
}
server-file-name-too-long = Un nombre tiene como máximo 255 bytes
server-file-name-invalid = Nombre de archivo no válido: no puede estar vacío ni contener /, \ o ..
server-file-name-reserved = Los nombres que empiezan por .hermes-webui- están reservados para este servidor
server-file-exists = «{ $path }» ya existe
server-file-is-folder = «{ $path }» es una carpeta
server-file-not-a-folder = «{ $path }» no es una carpeta
server-file-is-workspace = Ese es el propio espacio de trabajo. Indica un archivo o una carpeta dentro de él.
server-file-is-symlink = «{ $path }» es un enlace simbólico, y esos nunca se modifican desde aquí
server-file-is-mount = «{ $path }» es un punto de montaje o tendría que salir de uno
server-file-read-only = «{ $path }» es de solo lectura. Primero dale permiso de escritura con chmod u+w.
server-file-read-only-system = «{ $path }» está en un sistema de archivos de solo lectura. Móntalo con lectura y escritura.
server-file-denied = Permiso denegado para «{ $path }». Este servidor se ejecuta como { $cause-user }, así que dale a ese usuario acceso al archivo y a su carpeta.
server-file-into-itself = Una carpeta no se puede mover dentro de sí misma
server-file-too-large-to-show = Archivo demasiado grande: más de 400 000 bytes. /api/file/raw entrega cualquier tamaño.
server-file-too-large-to-save = Un archivo de más de 20 MiB no se puede guardar como texto
server-file-not-text = Solo se puede guardar un archivo de texto, no una carpeta ni un documento de Office
server-file-partly-text = «{ $path }» no es solo texto, y guardarlo lo dañaría
server-file-changed = «{ $path }» cambió desde que se leyó, así que no se guardó nada.
server-file-encoding = No se guardó nada: el archivo está en { $encoding }, que no tiene «{ $character }». Quita ese carácter o convierte el archivo a UTF-8.
server-file-remote-too-large = El archivo está en la máquina del agente, que entrega como máximo 16 MiB. Comparte el espacio de trabajo entre ambos.
server-file-remote-missing = El archivo no está en esta máquina, y el dashboard del agente no lo proporcionó.
server-zip-too-many-files = { $count ->
    [one] La carpeta contiene más de { $count } archivo. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES fija ese límite.
   *[other] La carpeta contiene más de { $count } archivos. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES fija ese límite.
}
server-zip-too-large = La carpeta contiene más de { $count } MiB. HERMES_WEBUI_FOLDER_ZIP_MAX_MB fija ese límite.
server-zip-unreadable = No se puede leer la carpeta «{ $path }»

server-upload-unreadable = No se pudo leer el archivo subido: { $reason }
server-upload-too-large = El archivo tiene más de { $count } MiB. HERMES_WEBUI_MAX_UPLOAD_MB fija ese límite.
server-upload-name-invalid = Nombre de archivo no válido
server-attachment-limit = { $count ->
    [one] Un mensaje admite como máximo { $count } adjunto.
   *[other] Un mensaje admite como máximo { $count } adjuntos.
}
server-attachment-missing = Este chat no tiene el adjunto «{ $name }». Súbelo primero.
server-archive-unsupported = Archivo comprimido no compatible: usa zip, tar, tar.gz, tar.bz2 o tar.xz
server-archive-not-unpacked = No se extrajo nada: { $cause }
server-archive-cut-short = el archivo comprimido está incompleto
server-archive-too-large = contiene más de { $count } MiB. HERMES_WEBUI_MAX_EXTRACTED_MB fija ese límite.
server-archive-too-many-files = { $count ->
    [one] contiene más de { $count } archivo.
   *[other] contiene más de { $count } archivos.
}
server-archive-escapes = «{ $path }» quedaría fuera de la carpeta de extracción.

server-changes-gone = Los cambios de ese turno ya no se conservan.
server-changes-not-that-file = Ese turno no cambió ese archivo
server-changes-not-this-file = Ese turno no cambió «{ $path }»
server-changes-changed-since = No se hizo nada, porque hay cambios posteriores en { $cause-list }.
server-changes-no-copy = No se hizo nada: no se guarda copia de los archivos de más de 2 MiB, como { $cause-list }.
server-changes-other-files = { $count ->
    [one] { $count } archivo más
   *[other] { $count } archivos más
}
server-changes-obstacle = No se hizo nada, porque «{ $obstacle }» bloquea la ruta de «{ $path }».
server-untracked-not-stored = no se pudieron guardar, y el registro del servidor indica por qué
server-untracked-slow = leer el espacio de trabajo tardó más de { $count } s
server-untracked-too-many = el espacio de trabajo tiene más de { $thousands } 000 archivos y carpetas que no figuran en ningún .gitignore
server-untracked-too-large = el espacio de trabajo tiene más de { $count } MiB en archivos que no figuran en ningún .gitignore
server-untracked-disk-full = el disco del servidor está lleno

server-git-not-a-repository = El espacio de trabajo no está en un repositorio git
server-git-missing = El programa git no está en el PATH de este servidor. Instálalo.
server-git-writes-off = Las escrituras de git están desactivadas porque ejecutan los hooks del repositorio, que el agente puede editar. Para activarlas, define HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 y reinicia el servidor.
server-git-agent-working = El agente está trabajando en este chat. Espera su respuesta o detenlo primero.
server-git-busy-here = Aún hay otro comando de git en ejecución aquí. Vuelve a intentarlo cuando termine.
server-git-busy-there = Hay otro comando de git en ejecución allí.
server-git-read-slow = No se pudo leer el repositorio en { $count } s.
server-git-stopped = Se detuvo git { $command } tras { $count } s.
server-git-failed = git { $command } falló.
server-git-unreadable = Git no puede leer este repositorio: { $reason }
server-git-sparse-index = No se admite un índice disperso: `git sparse-checkout reapply --no-sparse-index` lo convierte.
server-git-split-index = No se admite un índice dividido: `git update-index --no-split-index` lo convierte.
server-git-unopened = No se puede abrir este repositorio.
server-git-other-owner = Su propietario es { $cause-owner }, y este servidor se ejecuta como { $cause-user }. Usa el mismo usuario para ambos, o añádelo a safe.directory en la configuración de git de este usuario.
server-git-another-user = otro usuario
server-git-reftable = Usa reftable, que no se admite. `git refs migrate --ref-format=files` lo convierte.
server-git-filter = «{ $path }» necesita el filtro «{ $filter }» del propio repositorio, que nunca se ejecuta desde aquí. Usa la terminal.
server-git-hook-refused = Un hook de git lo rechazó.
server-git-remote-hook-refused = El hook del remoto lo rechazó.
server-git-remote-refused = El remoto no dejó entrar a este servidor. Los asistentes de credenciales están desactivados aquí, así que dale a su usuario una clave SSH o usa la terminal.
server-git-behind = El remoto tiene commits que le faltan a esta rama. Haz pull primero.
server-git-diverged = Las dos ramas han divergido. Haz merge o rebase en la terminal, o pídeselo al agente.
server-git-no-upstream = Esta rama aún no tiene upstream. Haz push primero.
server-git-no-origin = Esta rama no tiene upstream y no hay ningún remoto llamado origin.
server-git-no-remote = Este repositorio no tiene remoto. Añade uno con git remote add origin.
server-git-no-branch = No hay ninguna rama activa. Cambia a una primero.
server-git-up-to-date = Ya está al día.
server-git-fetch-writes = Este repositorio hace fetch sobre sus propias ramas o etiquetas, lo que requiere HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.
server-git-commit-first = Primero confirma o descarta tus cambios.
server-git-uncommitted = Hay cambios sin confirmar. Primero confírmalos, descártalos o guárdalos en el stash.
server-git-conflicts = Primero resuelve los conflictos.
server-git-conflict = «{ $path }» tiene un conflicto. Resuélvelo primero.
server-git-no-name = Git no tiene un nombre con el que hacer commit. Define user.name y user.email con git config.
server-git-no-file = No existe el archivo «{ $path }»
server-git-obstacle = «{ $obstacle }» bloquea la ruta de «{ $path }». Muévelo o elimínalo primero.
server-git-discard-untracked = «{ $path }» no tiene seguimiento, así que descartarlo lo elimina. Para eso hace falta delete_untracked=true.
server-git-discard-repository = «{ $path }» es un repositorio aparte. Elimínalo como carpeta.
server-git-nothing-staged = No hay nada preparado, así que no hay nada que confirmar
server-git-staged-outside = También hay cambios preparados fuera de este espacio de trabajo. Retíralos o haz el commit desde la carpeta raíz del repositorio.
server-git-staged-removed = «{ $path }» está preparado como eliminado, pero sigue en el disco. En su lugar, confirma solo lo preparado.
server-git-files-unchanged = Esos archivos no tienen cambios que confirmar
server-git-nothing-to-describe = No hay cambios que describir. Prepara algunos primero.
server-git-message-required = El mensaje del commit es obligatorio
server-git-message-too-large = Un mensaje de commit tiene como máximo 64 KiB, y ningún NUL
server-git-no-such-ref = No existe la rama o el commit «{ $name }»
server-git-branch-name-invalid = «{ $name }» no puede ser el nombre de una rama. No uses espacios, .. ni ~ ^ : ? * [ \
server-git-branch-exists = La rama «{ $name }» ya existe
server-git-not-a-branch = «{ $name }» no es una rama
server-git-under-way = Hay un { $operation } en curso. Termínalo o abórtalo primero.
server-git-not-stashed = El repositorio tiene cambios fuera de este espacio de trabajo o en archivos privados, así que no se guardó nada en el stash.
server-git-stash-kept = Los cambios que se guardaron aquí no se restauraron limpiamente y siguen en el stash.

server-worktree-none = El chat no tiene worktree
server-worktree-no-commit = El repositorio aún no tiene ningún commit desde el que crear un worktree.
server-worktree-branch-in-the-way = La rama «hermes» impide crear las de los worktrees, que se llaman hermes/…. Renómbrala.
server-worktree-ignore-too-large = { "." }gitignore supera 1 MiB. Añádele .worktrees/ manualmente.
server-worktree-not-one = La carpeta del worktree ya no es un worktree de git. Elimínala como carpeta.
server-worktree-reply-running = El worktree está bloqueado por una respuesta en curso. Espérala o detenla.
server-worktree-terminal-open = El worktree está bloqueado por una sesión de terminal activa. Cierra la terminal primero.
server-worktree-has = El worktree tiene { $cause }. Usa force=true para forzarlo.
server-worktree-uncommitted = cambios sin confirmar
server-worktree-untracked = { $count ->
    [one] { $count } archivo sin seguimiento
   *[other] { $count } archivos sin seguimiento
}
server-worktree-unpushed = { $count ->
    [one] { $count } commit sin enviar
   *[other] { $count } commits sin enviar
}
server-worktree-no-branch = commits que no están en ninguna rama
server-worktree-repositories = otros repositorios dentro
server-worktree-unreadable = un estado que no se puede leer ({ $cause })

server-terminal-off = La terminal está desactivada.
server-terminal-off-in-container = La terminal está desactivada porque este servidor se ejecuta en un contenedor: su shell se ejecutaría allí, junto a los datos del servidor, y no donde está el agente.
server-terminal-off-fix = Para activarla, define HERMES_WEBUI_TERMINAL=1 y reinicia el servidor.
server-terminal-local-only = Con el inicio de sesión desactivado, la terminal solo atiende a esta máquina. Define HERMES_WEBUI_PASSWORD, o HERMES_WEBUI_ONBOARDING_OPEN=1 si algo más protege el puerto.
server-terminal-remote-agent = El agente ejecuta sus comandos en otra máquina o en un entorno aislado, y esta terminal solo puede ejecutarse en la del servidor.
server-terminal-not-running = la terminal no está en ejecución
server-terminal-limit = { $count ->
    [one] Ya hay { $count } terminal abierta. Cierra una en otro chat.
   *[other] Ya hay { $count } terminales abiertas. Cierra una en otro chat.
}
server-terminal-not-started = El shell no se inició: { $reason }
server-terminal-not-reading = El programa de la terminal no está leyendo su entrada.
server-terminal-input-too-large = { $count ->
    [one] entrada demasiado grande: como máximo { $count } carácter por solicitud
   *[other] entrada demasiado grande: como máximo { $count } caracteres por solicitud
}

server-extension-gallery-unreachable = No se puede acceder a la galería. Vuelve a intentarlo más tarde.
server-extension-download-host = La descarga debe estar en el mismo host que la galería.
server-extension-checksum-invalid = sha256 no válido: usa 64 dígitos hexadecimales
server-extension-checksum-wrong = La descarga no coincide con su suma de verificación SHA-256, así que no se instaló nada.
server-extension-download-failed = La descarga falló, así que no se instaló nada.
server-extension-package-too-large = El paquete supera los 32 MiB.
server-extension-package-unpacks-too-large = El paquete supera los 320 MiB al extraerlo.
server-extension-package-unsafe = El paquete contiene un enlace, un archivo oculto o un nombre que lleva fuera de su carpeta.
server-extension-package-too-many-files = El paquete contiene más de 1024 archivos.
server-extension-package-damaged = El paquete no es un archivo zip o está dañado.
server-extension-package-no-manifest = El paquete no tiene un manifest.json utilizable.
server-extension-id-invalid = Id de extensión no válido: usa hasta 128 letras, dígitos, puntos, - o _, y empieza con una letra o un dígito
server-extension-folder-missing = La carpeta de HERMES_WEBUI_EXTENSION_DIR no existe o no se puede leer.
server-extension-folder-taken = La carpeta de extensiones tiene algo con este nombre que no instaló la galería. Sácalo de ahí primero.
server-extension-folder-read-only = La carpeta de extensiones es de solo lectura. Dale permiso de escritura o deja HERMES_WEBUI_EXTENSION_DIR sin definir.
server-extension-not-installed = Extensión no instalada
server-extension-not-found = Extensión no encontrada
server-extension-disabled-by-manifest = El manifiesto desactiva esta extensión, así que no se puede cambiar aquí.
server-extension-no-manifest = No hay ningún manifiesto de extensiones cargado. El diagnóstico indica por qué.
server-extension-no-sidecar = Esta extensión está desactivada o no tiene un sidecar utilizable.
server-extension-sidecar-needs-login = Este sidecar usa un token, que requiere el inicio de sesión activado. Primero crea una contraseña.
server-mcp-needs-dashboard = Solo el dashboard del agente lista las herramientas MCP. Define HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = El sidecar no dio una respuesta utilizable. Comprueba que esté en ejecución.
server-sidecar-token-gone = El token del sidecar ya no existe. Vuelve a permitir el sidecar.
server-sidecar-too-large = La respuesta del sidecar supera los 512 KiB.
server-sidecar-unapproved = Este sidecar no está permitido. Permítelo en Ajustes, en Extensiones.
server-agent-no-list = falta la lista «{ $name }»
server-needs-dashboard = Esto necesita el dashboard del agente. Define HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Solo el dashboard del agente llega a otros perfiles. Define HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = El agente no tiene nada con ese nombre.
server-agent-file-too-large = El archivo del agente supera los 512 KiB y es demasiado grande para leerlo.
server-no-profile = El perfil «{ $name }» no existe.
server-kanban-unavailable = Kanban no disponible: { $cause }
server-kanban-off = El plugin de kanban del agente está desactivado.
server-kanban-no-card = tarjeta no encontrada
server-kanban-no-board = el tablero «{ $name }» no existe
server-kanban-slug = El identificador de un tablero tiene hasta 64 letras, dígitos, guiones y guiones bajos.
server-kanban-too-long = Un título o nombre puede tener 500 caracteres, y una descripción o un comentario 100 000.
server-kanban-no-column = Esa columna no existe.
server-kanban-agent-only = Solo el agente mueve tarjetas ahí. Para iniciar una ejecución, asigna la tarjeta y muévela a Lista.
server-kanban-not-blockable = Solo se puede bloquear una tarjeta lista o en curso.
server-kanban-not-completable = Solo se puede marcar como hecha una tarjeta lista, en curso o bloqueada.
server-kanban-not-schedulable = Solo se puede programar una tarjeta por hacer, lista, en curso o bloqueada.
server-kanban-no-name = Un tablero necesita un nombre.
server-kanban-no-title = Una tarjeta necesita un título.
server-kanban-tenant = El agente no puede cambiar el inquilino de una tarjeta.
server-kanban-no-text = Un comentario necesita texto.
server-agent-lacks-profile = El agente no tiene el perfil «{ $name }».
server-agent-lacks-profile-fix = Créalo en Perfiles, o duplica el chat mientras usas otro perfil.
server-profile-out-of-reach = Solo el transporte gateway llega al perfil «{ $name }».
server-profile-out-of-reach-fix = Conecta el dashboard del agente, o duplica el chat mientras usas el perfil por defecto.
server-profile-at-work = Un chat de este perfil está trabajando. Espera su respuesta o detenlo primero.
server-profile-default-stays = El perfil por defecto no se puede eliminar.
server-profile-isolated = Este servidor se limita a un perfil porque HERMES_WEBUI_ISOLATED_PROFILE está definida.
server-profile-base-url = base_url debe empezar por http:// o https://
server-personality-unknown = No se encontró la personalidad «{ $name }» en config.yaml
server-personality-name = Ponle de nombre una palabra de hasta 64 letras o dígitos, que no sea none, default ni neutral.
server-personality-length = Las instrucciones de una personalidad tienen de 1 a 8000 caracteres.
server-personality-taken = Ya hay una personalidad con ese nombre.
server-name-with-slash = Un nombre no puede estar vacío ni contener una barra.
server-mcp-name-length = El nombre de un servidor tiene 64 caracteres como máximo.
server-mcp-open-quote = El comando tiene una comilla sin cerrar.
server-mcp-address = La dirección debe empezar por http:// o https://.
server-mcp-headers = El agente solo admite la cabecera Authorization con un token Bearer.
server-log-unknown = Archivo de registro desconocido
server-gateway-unseen = El dashboard no ve el proceso del gateway e iniciaría otro. Reinícialo donde se ejecuta.
server-profile-name = Nombre de perfil no válido: usa hasta 64 letras minúsculas, dígitos, - o _

server-provider-not-from-here = Sin inicio de sesión, los proveedores solo se configuran desde la red del servidor y sin proxy. Define HERMES_WEBUI_PASSWORD o HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = Este servidor tiene el modelo predeterminado. Elige otro primero.
server-provider-set-elsewhere = Este proveedor está configurado en el entorno o los archivos del agente; quítalo allí.
server-provider-takes-no-key = Este proveedor no admite una clave aquí. Inicia sesión en él o añádelo como servidor.
server-provider-key-short = La clave de API parece demasiado corta.
server-provider-key-refused = El proveedor rechazó esta clave, así que no se guardó.
server-provider-key-malformed = Eso no es una clave: tiene espacios, saltos de línea o letras inusuales, o es demasiado larga. Cópiala de nuevo.
server-provider-no-login = Este proveedor no tiene inicio de sesión por código.
server-provider-no-code = El proveedor no dio un código o una página para iniciar sesión.
server-provider-bad-address = Indica una dirección como http://localhost:11434/v1, sin contraseña ni consulta.
server-provider-unreachable = El agente no alcanza { $url }. Comprueba que el servidor funciona y escucha en la red.
server-provider-localhost = Nada responde en { $url }. La llamada la hace el agente, así que localhost es su máquina. Inicia allí el servidor o indica su dirección de red.
server-provider-container = Nada responde en { $url }. El agente se ejecuta en un contenedor, donde localhost es el propio contenedor. Usa host.docker.internal o la dirección de red del host, y haz que el servidor no escuche solo en localhost.
server-provider-wants-key = El servidor pide una clave o rechazó esta.
server-provider-status = El servidor respondió HTTP { $status }. Su dirección suele terminar en /v1.
server-provider-no-models = El servidor no lista ningún modelo. Carga uno y comprueba que la dirección termina en /v1.
server-skill-not-found = Habilidad no encontrada
server-skill-too-long = Un SKILL.md tiene como máximo 100 000 caracteres.
server-skill-front-matter = Un SKILL.md empieza con name y description, entre dos líneas de ---.
server-skill-name = Nombre no válido: usa hasta 64 letras latinas, dígitos, guiones, puntos y guiones bajos.
server-skill-category = Categoría no válida: usa hasta 64 letras latinas, dígitos, guiones, puntos y guiones bajos.
server-skill-exists = Ya hay una habilidad con ese nombre.
server-skill-renamed = Una habilidad no se puede renombrar. Crea una nueva.
server-skill-file-path = Ruta de archivo no válida
server-skill-file-unshown = Solo se puede mostrar texto de hasta 512 KiB.
server-memory-off = Esta memoria está desactivada en la configuración del agente.
server-memory-too-large = Una memoria tiene como máximo 512 KiB.
server-memory-over-budget = Eso suma { $length } caracteres, y el límite es { $limit }.
server-lore-not-text = Esto no es texto: tiene un carácter NUL.
server-lore-masked = El texto tiene un secreto enmascarado que sustituiría al real. Quítalo o escríbelo completo.
server-lore-changed = La misma parte ha cambiado mientras tanto, así que no se guardó nada.
server-revision-gone = Ese cambio ya no está en el historial.
server-no-job = Tarea no encontrada
server-task-is-empty = Una tarea necesita instrucciones o una habilidad.
server-task-name-too-long = El nombre de una tarea tiene como máximo { $limit } caracteres.
server-task-time-passed = La hora de la tarea ya pasó. Dale una nueva o ejecútala ahora.
server-task-needs-dashboard = Solo el dashboard del agente puede dar a una tarea un modelo, un script, una carpeta o conjuntos de herramientas. Define HERMES_WEBUI_DASHBOARD_URL.
server-profile-current = El agente toma el nombre «current» por su perfil por defecto. Usa otro.
server-label-delivery = El agente envió esto por su cuenta
server-inbox-item-gone = Eso ya no está en la bandeja de entrada.
server-no-grant = No hay nada permitido con ese nombre.
server-plugin-bad-address = La dirección debe empezar por http:// o https:// y no llevar credenciales ni consulta.
server-plugin-unreachable = El agente no obtiene respuesta en { $url }. Indica la dirección con la que alcanza este servidor.
server-dashboard-link-address = La dirección del dashboard debe ser como https://host:9119, sin nada después del puerto.

server-push-not-public = Las notificaciones solo van a direcciones HTTPS públicas. Para permitir { $origin }, añádela a HERMES_WEBUI_PUSH_ALLOWED_ORIGINS.
server-push-unreachable = No se pudo contactar con el servicio de notificaciones de { $origin }.
server-push-refused = El servicio de notificaciones de { $origin } respondió con el estado { $status }.
server-push-ended = El servicio push ha terminado esta suscripción. Vuelve a activar push.
server-push-too-many = Ya hay { $limit } dispositivos que reciben notificaciones. Quita uno primero.
server-push-no-device = Ese dispositivo no recibe notificaciones.
server-ntfy-address = Indica solo la dirección del tema, como https://ntfy.sh/your-topic.
server-ntfy-token = Eso no es un token de acceso. Los de ntfy empiezan por tk_.
server-no-variables = Un modelo, un proveedor o una dirección no pueden nombrar una variable aquí. Escribe el valor.
server-home-without-name = El dashboard del agente no llega a las tareas de esta carpeta de Hermes. Sácala de ~/.hermes o conviértela en un perfil.
server-platform-own = Esta interfaz web
server-chat-at-work = El agente sigue trabajando en ese chat. Espera o detenlo primero.
