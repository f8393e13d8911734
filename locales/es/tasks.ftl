### Machine-translated from English, and not reviewed by a native speaker.

tasks-about = Lo que el agente hace por sí solo, según un horario.
tasks-new = Nueva tarea
tasks-none = No hay nada programado. Una tarea puede ser un resumen matinal, una revisión semanal o un único recordatorio.
tasks-finished = Finalizadas
tasks-stale = El agente no responde, así que esto puede estar desactualizado.
tasks-next = Próxima:
tasks-switch = Ejecutar «{ $name }» según su horario
tasks-running = En ejecución
tasks-due = Empieza pronto
tasks-paused = En pausa
tasks-stopped = Detenida
tasks-failed = Falló
tasks-undelivered = No entregada
tasks-once = Una vez
tasks-every-minutes = { $count ->
    [one] Cada minuto
   *[other] Cada { $count } minutos
}
tasks-every-hours = { $count ->
    [one] Cada hora
   *[other] Cada { $count } horas
}
tasks-every-days = { $count ->
    [one] Cada día
   *[other] Cada { $count } días
}
tasks-says-hourly = Cada hora en el minuto { $minute }
tasks-says-daily = Cada día a las { $time }
tasks-says-weekdays = Entre semana a las { $time }
tasks-says-weekly = Cada { $days } a las { $time }
tasks-says-monthly = El día { $day } de cada mes a las { $time }
tasks-run-now = Ejecutar ahora
tasks-resume-and-run = Reanudar y ejecutar ahora
tasks-started = El agente la iniciará en menos de un minuto.
tasks-pause = Pausar
tasks-resume = Reanudar
tasks-edit = Editar tarea
tasks-duplicate = Duplicar
tasks-copy-name = { $name } (copia)
tasks-delete-question = ¿Eliminar «{ $name }»?
tasks-delete-consequence = También se elimina su historial de ejecuciones. No se puede deshacer.
tasks-next-run = Próxima ejecución
tasks-script = Script
tasks-folder = Carpeta
tasks-model-default-is = El predeterminado ({ $model })
tasks-runs = Ejecuciones
tasks-no-runs = Aún no hay ejecuciones.
tasks-total-cost = { $cost } en total
tasks-tokens = { $tokens } tokens
tasks-run-silent = No había nada que informar.
tasks-run-unexplained = La ejecución terminó sin respuesta. El registro del agente puede indicar por qué.
tasks-without-dashboard = Con el dashboard del agente, una tarea puede tener su propio modelo, y cada ejecución muestra su error o la salida de su script. Define HERMES_WEBUI_DASHBOARD_URL.
tasks-prompt = Instrucciones
tasks-prompt-example = Resume en cinco puntos las noticias de hoy sobre energías renovables.
tasks-prompt-note = Cada ejecución empieza sin tus chats, así que incluye todo lo que necesite.
tasks-name = Nombre (opcional)
tasks-schedule = Horario
tasks-interval = A intervalos
tasks-hourly = Cada hora
tasks-daily = Cada día
tasks-weekdays = Entre semana
tasks-weekly = Cada semana
tasks-monthly = Cada mes
tasks-custom = Personalizado
tasks-date = Fecha
tasks-time = Hora
tasks-count = Cada
tasks-unit = Unidad
tasks-minutes = Minutos
tasks-hours = Horas
tasks-days = Días
tasks-minute = Minuto de cada hora
tasks-day = Día del mes
tasks-cron = Expresión cron
tasks-cron-note = Minuto, hora, día, mes y día de la semana, en números, según el reloj del agente.
tasks-preview = Próximas ejecuciones, en tu zona horaria ({ $zone })
tasks-zone-differs = El agente guarda este horario en su propia zona ({ $zone }), así que puede moverse una hora con el cambio de hora.
tasks-zone-unknown = La zona del agente no se conoce hasta que tenga una tarea. Estas horas suponen que es la tuya.
tasks-no-preview = No se pueden mostrar ejecuciones para esta expresión. El agente la comprueba al guardar.
tasks-problem-past = Esa hora ya pasó.
tasks-problem-days = Elige al menos un día.
tasks-problem-month = En la zona horaria del agente, eso cae en una fecha distinta cada mes. Elige otro día u otra hora.
tasks-deliver = Enviar el resultado
tasks-deliver-local = Solo mostrarlo aquí
tasks-deliver-origin = Al chat en el que se creó
tasks-model = Modelo
tasks-model-default = El predeterminado
tasks-stopped-why = El modelo predeterminado cambió desde que se creó esta tarea, así que el agente la omite para evitar costes inesperados.
tasks-stopped-copy = Duplícala para ejecutarla con el nuevo modelo y luego elimina esta.
tasks-keep-model = Mantener { $model }
tasks-use-default = Usar el nuevo predeterminado
tasks-pinning-title = Esto detendría tareas programadas
tasks-pinning-why = Cuando cambia el modelo predeterminado, el agente omite las tareas sin modelo propio:
tasks-pinning-keep = Fijarlas a su modelo actual
tasks-pinning-move = Fijarlas a { $model }
tasks-pinning-leave = Dejar que se detengan
tasks-pinning-confirm = Cambiar modelo
tasks-no-gateway = No se ejecuta ninguna tarea, porque el gateway de este perfil no está en marcha.
