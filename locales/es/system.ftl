### Machine-translated from English, and not reviewed by a native speaker.

insights-note = Lo que ha consumido el agente, aquí y en todas las demás interfaces.
insights-period = Periodo
insights-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
insights-none = El agente no ha consumido nada en este periodo.
insights-estimated = Estimación del agente
insights-no-prices = El agente no conoce los precios
insights-sessions = Conversaciones
insights-messages =
    { $count ->
        [one] { $count } mensaje
       *[other] { $count } mensajes
    }
insights-measure = Qué muestran los gráficos
insights-by-day = Por día
insights-table = Como tabla
insights-day = Día (UTC)
insights-by-model = Por modelo
insights-by-model-note = Con llamadas auxiliares, como las de los títulos, que los totales de arriba no cuentan.
insights-by-job = Por tarea
insights-by-tool = Llamadas a herramientas
insights-partial = Algunas cifras solo cuentan las últimas 4000 conversaciones.
insights-need-dashboard = Conecta el dashboard del agente para añadir las llamadas a herramientas y el consumo de sus subagentes.

logs-note = Las últimas 500 líneas que coinciden.
logs-note-other-profile = Las últimas 500 líneas que coinciden. El agente solo da los registros de su perfil por defecto.
logs-need-dashboard = Conecta el dashboard del agente para leer sus registros.
logs-file = Registro
logs-level = Nivel
logs-all-levels = Todos los niveles
logs-part = Parte del agente
logs-all-parts = Todas las partes
logs-filter = Filtro
logs-follow = Seguir
logs-none = No hay líneas.

system-note = Cómo están el agente y su máquina.
system-need-dashboard = Conecta el dashboard del agente para ver su máquina y reiniciar su gateway.
system-gateway = Gateway
system-gateway-note = Ejecuta las tareas y conecta el agente con la mensajería.
system-running = En marcha
system-stopped = Detenido
system-stopped-note = Las tareas y la mensajería esperan a que esté en marcha.
system-at-work =
    { $count ->
        [0] Inactivo
        [one] Trabajando en { $count } turno
       *[other] Trabajando en { $count } turnos
    }
system-connected = Conectado
system-connecting = Conectando
system-disconnected = Sin conexión
system-start = Iniciar
system-start-title = Iniciar el gateway
system-start-begun = El gateway se está iniciando.
system-restart = Reiniciar
system-restart-title = Reiniciar el gateway
system-restart-message = Las tareas y respuestas en curso se interrumpen. La mensajería se desconecta un momento.
system-restart-begun = El gateway se está reiniciando.
system-host = La máquina del agente
system-uptime = Tiempo en marcha: { $time }
system-cpu = Procesador
system-memory = Memoria RAM
system-disk = Disco
system-gigabytes = { $used } de { $total } GB
