### Machine-translated from English, and not reviewed by a native speaker.

dock-details = Detalles
dock-chats-need-approval = { $count ->
    [one] { $count } chat más necesita tu aprobación: **{ $title }**
   *[other] { $count } chats más necesitan tu aprobación: **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] { $count } chat más necesita una respuesta: **{ $title }**
   *[other] { $count } chats más necesitan una respuesta: **{ $title }**
}
dock-side-needs-approval = Una tarea aparte necesita tu aprobación: **{ $title }**
dock-side-needs-answer = Una tarea aparte necesita una respuesta: **{ $title }**
dock-chat-needs-approval = Otro chat necesita tu aprobación: **{ $title }**
dock-chat-needs-answer = Otro chat necesita una respuesta: **{ $title }**
dock-worktree-removed = Se eliminó el worktree de este chat.
dock-stand-in = Tu próximo mensaje usará { $folder }.
dock-change-workspace = Cambiar
dock-approvals-off = **Las aprobaciones están desactivadas en este chat.** Los comandos se ejecutan sin preguntar.
dock-ask-again = Reactivar
dock-runs-beside = Esto se ejecuta junto a [otro chat] y no está en tu lista.
dock-keep-side = Conservar
dock-duplicate = Duplicar
dock-continued = Este es el comienzo de [un chat más largo].
dock-archived = Este chat está archivado.
dock-unarchive = Desarchivar
dock-from-source = Viene de **{ $source }** y se mantiene al día. Lo que escribas aquí se queda aquí.
dock-compressing = Comprimiendo la conversación…

approval-title = ¿Permitir este comando?
approval-title-guess = Puede que este comando esté esperando
approval-place = 1 de { $count }
approval-more-below = Este comando continúa más abajo
approval-why = Por qué pregunta
approval-runs-in = Se ejecuta en
approval-current-folder = la carpeta actual del agente
approval-unknown-folder = la carpeta actual del agente, que puede no ser el espacio de trabajo
approval-covers = Permitirlo más de una vez abarca todos los comandos marcados como { $kinds }.
approval-skip-all = Omitir todas las aprobaciones en este chat…
approval-skip-title = ¿Omitir las aprobaciones?
approval-skip-note = Este comando y todos los siguientes de este chat se ejecutarán sin preguntar, por peligrosos que sean. Será así hasta que lo desactives o se reinicie el servidor.
approval-skip = Omitir aprobaciones
approval-once = Permitir una vez
approval-session = Permitir en la sesión
approval-always = Permitir siempre
approval-always-title = ¿Permitir siempre?
approval-always-note = A partir de ahora, el agente ejecutará sin preguntar todos los comandos marcados como { $kinds }, en todos los chats y plataformas. Puedes revocarlo en la bandeja de entrada, en Aprobaciones.
approval-deny = Denegar
approval-white-space = { $count ->
    [one] { $count } carácter en blanco
   *[other] { $count } caracteres en blanco
}

decision-once = Permitido una vez
decision-session = Permitido en esta sesión
decision-always = Permitido siempre
decision-already = Ya permitido en esta sesión
decision-denied = Denegado
decision-unconfirmed = Permitido, pero el agente nunca lo confirmó
decision-skipped = Permitido sin preguntar
decision-ambiguous = Denegado, porque había otra solicitud abierta
decision-expired = Caducó sin respuesta
decision-unanswered = Sin contestar cuando terminó la respuesta
decision-held-back = Retenido, porque este transporte no puede pedir aprobación

question-title = El agente tiene una pregunta
question-sudo-title = Se necesita la contraseña de sudo
question-secret-title = El agente necesita un secreto
question-asked-sudo = Pidió la contraseña de sudo
question-asked-secret = Pidió { $name }
question-given = { $question } · Respondida
question-skipped = { $question } · Omitida
question-unanswered = { $question } · Sin responder
question-your-answer = Tu respuesta
question-own-words = O con tus propias palabras
question-late = Esto se preguntó mientras no había conexión. Si contestas, se detiene la respuesta y lo que escribas se envía como mensaje.
question-sudo-label = Contraseña de sudo
question-password = Contraseña
question-sudo-note = Se envía al agente, que la guarda en memoria para este chat. Este servidor nunca la almacena.
question-secret-label = Valor de { $name }
question-secret-note = El agente lo guarda como `{ $name }` en su propio archivo `.env`. Este servidor nunca lo almacena.
question-answer = Responder
question-skip = Omitir

queue-title = En cola
queue-title-paused = En cola, y en pausa hasta la próxima respuesta
queue-steering = Guiará en el próximo paso
queue-steering-hint = Si la respuesta termina antes, se envía como el siguiente mensaje.
queue-steer = Guiar
queue-steer-hint = Pasar esto a la respuesta en curso
queue-interrupt = Interrumpir
queue-interrupt-hint = Detener la respuesta y enviar esto
queue-send-now = Enviar ya
queue-edit = Editar mensaje en cola
queue-remove = Quitar mensaje de la cola
queue-edit-note = Conserva su lugar y puede enviarse mientras lo editas.

side-question = Pregunta aparte
side-task = Tarea en segundo plano
side-running = En curso
side-open = Abrir
side-stop-and-dismiss = Detener y descartar
goal-active = { $count ->
    [one] Objetivo · activo · { $used } de { $count } turno
   *[other] Objetivo · activo · { $used } de { $count } turnos
}
goal-paused = { $count ->
    [one] Objetivo · en pausa · { $used } de { $count } turno
   *[other] Objetivo · en pausa · { $used } de { $count } turnos
}
goal-done = { $count ->
    [one] Objetivo · cumplido · { $used } de { $count } turno
   *[other] Objetivo · cumplido · { $used } de { $count } turnos
}
goal-pause = Pausar
goal-resume = Reanudar
goal-resume-hint = Continúa después de tu próximo mensaje
goal-clear-label = Borrar el objetivo
goal-clear = Borrar
subagent-title = Subagentes
subagent-running = En curso
subagent-done = Terminado
subagent-failed = Falló
subagent-stopped = Detenido
plan-title = Plan · { $done } de { $count }
plan-pending = pendiente
plan-in-progress = en curso
plan-completed = completado
plan-cancelled = cancelado
