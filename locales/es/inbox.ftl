### Machine-translated from English, and not reviewed by a native speaker.

inbox = Bandeja de entrada
inbox-mark =
    { $count ->
        [0] Bandeja de entrada
       *[other] Bandeja de entrada, { $count } sin leer
    }
inbox-tab-new = Nuevo
inbox-tab-earlier = Anterior
inbox-tab-approvals = Aprobaciones
inbox-tab-delivery = Entrega
inbox-waiting = Te necesita
inbox-failures = Tareas fallidas
inbox-messages = Mensajes
inbox-replies = Respuestas
inbox-results = Resultados de tareas
inbox-count-waiting =
    { $count ->
        [one] { $count } chat te necesita
       *[other] { $count } chats te necesitan
    }
inbox-count-failures =
    { $count ->
        [one] { $count } tarea fallida
       *[other] { $count } tareas fallidas
    }
inbox-count-messages =
    { $count ->
        [one] { $count } mensaje
       *[other] { $count } mensajes
    }
inbox-count-replies =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
inbox-count-results =
    { $count ->
        [one] { $count } tarea con resultados
       *[other] { $count } tareas con resultados
    }
inbox-more = Aparecerán más a medida que leas estos: { $count }.
inbox-message = Del agente
inbox-unnamed-task = Una tarea
inbox-read = Marcar como leído
inbox-read-all = Marcar todo como leído
inbox-rest = Leer todo
inbox-earlier-runs =
    { $count ->
        [one] { $count } ejecución anterior
       *[other] { $count } ejecuciones anteriores
    }
inbox-empty = Nada te necesita
inbox-empty-note = Aquí se reúnen las aprobaciones, las preguntas, las respuestas que no has visto y los resultados de las tareas.
inbox-earlier-note = Los últimos resultados y mensajes que has leído.
inbox-earlier-none = Aún no hay nada.
inbox-approvals-note = Lo que el agente puede ejecutar y lo que ha pedido.
grants = Permitido sin preguntar
grants-everything = Todos los comandos
grants-everywhere = En todas partes. El agente necesita reiniciarse para olvidarlo.
grants-in-chat = En el chat
grants-none = Nada. El agente pregunta cada vez.
grants-none-in-chats = Nada en ningún chat.
grants-need-dashboard = Conecta el dashboard del agente para ver y revocar lo que siempre está permitido.
grants-revoked = Revocado, pero el agente lo sigue permitiendo hasta que se reinicien su gateway y su dashboard. Hazlo antes del próximo «Permitir siempre», que lo restauraría.
grants-log = Registro
grants-log-none = El agente aún no ha pedido nada.
grants-asked = Pedido
grants-answered = Respondido
grants-older = Mostrar anteriores
delivery-note = Cómo llegan aquí los resultados y los mensajes.
delivery-on = Activado
delivery-off = Desactivado
delivery-polling = Búsqueda de resultados
delivery-polling-note = Este servidor consulta al agente cada { $seconds } s y se pone al día tras una ausencia.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL es 0.
delivery-plugin = Plugin de entrega
delivery-plugin-note = Con él, los resultados llegan al instante, un recordatorio vuelve al chat donde lo pediste y el agente puede hablar primero.
delivery-needs-restart = Requiere reinicio
delivery-restart-note = Está instalado. Reinicia el gateway y el dashboard del agente para cargarlo.
delivery-foreign = El agente tiene el plugin, pero con el token de otro servidor. Al instalarlo, entregará aquí en su lugar.
delivery-last = Última entrega
delivery-by-hand = Conecta el dashboard del agente para instalarlo desde aquí, o ejecuta `hermes-webui plugin` en su máquina.
delivery-address = Dirección de este servidor
delivery-address-note = Tal como lo alcanza el agente. El plugin recibe un token propio, que solo sirve para entregar.
delivery-install = Instalar
delivery-update = Actualizar
delivery-updated = El plugin está actualizado.
delivery-turn-off = Desactivar
