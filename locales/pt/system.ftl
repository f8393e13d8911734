### Machine-translated from English, and not reviewed by a native speaker.

insights-note = O que o agente consumiu, aqui e em todas as outras interfaces.
insights-period = Período
insights-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
insights-none = O agente não consumiu nada neste período.
insights-estimated = Estimativa do agente
insights-no-prices = O agente não conhece os preços
insights-sessions = Conversas
insights-messages =
    { $count ->
        [0] { $count } mensagens
        [one] { $count } mensagem
       *[other] { $count } mensagens
    }
insights-measure = O que os gráficos mostram
insights-by-day = Por dia
insights-table = Como tabela
insights-day = Dia (UTC)
insights-by-model = Por modelo
insights-by-model-note = Com chamadas auxiliares, como as de títulos, que os totais acima não contam.
insights-by-job = Por tarefa
insights-by-tool = Chamadas de ferramentas
insights-partial = Alguns números contam só as últimas 4.000 conversas.
insights-need-dashboard = Conecte o dashboard do agente para incluir as chamadas de ferramentas e o consumo dos subagentes.

logs-note = As últimas 500 linhas correspondentes.
logs-note-other-profile = As últimas 500 linhas correspondentes. O agente só fornece os logs do perfil padrão.
logs-need-dashboard = Conecte o dashboard do agente para ler os logs dele.
logs-file = Log
logs-level = Nível
logs-all-levels = Todos os níveis
logs-part = Parte do agente
logs-all-parts = Todas as partes
logs-filter = Filtro
logs-follow = Acompanhar
logs-none = Nenhuma linha.

system-note = Como estão o agente e a máquina dele.
system-need-dashboard = Conecte o dashboard do agente para ver a máquina dele e reiniciar o gateway.
system-gateway = Gateway
system-gateway-note = Ele executa as tarefas e conecta o agente aos mensageiros.
system-running = Em execução
system-stopped = Parado
system-stopped-note = Tarefas e mensageiros esperam até que ele esteja em execução.
system-at-work =
    { $count ->
        [0] Ocioso
        [one] Trabalhando em { $count } turno
       *[other] Trabalhando em { $count } turnos
    }
system-connected = Conectado
system-connecting = Conectando
system-disconnected = Não conectado
system-start = Iniciar
system-start-title = Iniciar o gateway
system-start-begun = O gateway está iniciando.
system-restart = Reiniciar
system-restart-title = Reiniciar o gateway
system-restart-message = Tarefas e respostas em andamento são interrompidas. Os mensageiros ficam fora do ar por um momento.
system-restart-begun = O gateway está reiniciando.
system-host = A máquina do agente
system-uptime = Ligada há { $time }
system-cpu = Processador
system-memory = Memória RAM
system-disk = Disco
system-gigabytes = { $used } de { $total } GB
