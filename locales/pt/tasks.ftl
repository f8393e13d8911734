### Machine-translated from English, and not reviewed by a native speaker.

tasks-about = O que o agente faz sozinho, conforme uma agenda.
tasks-new = Nova tarefa
tasks-none = Nada está agendado. Uma tarefa pode ser um resumo matinal, uma verificação semanal ou um único lembrete.
tasks-finished = Concluídas
tasks-stale = O agente não responde, então isto pode estar desatualizado.
tasks-next = Próxima:
tasks-switch = Executar “{ $name }” conforme a agenda
tasks-running = Em execução
tasks-due = Começa em breve
tasks-paused = Pausada
tasks-stopped = Parada
tasks-failed = Falhou
tasks-undelivered = Não entregue
tasks-once = Uma vez
tasks-every-minutes = { $count ->
    [one] A cada minuto
   *[other] A cada { $count } minutos
}
tasks-every-hours = { $count ->
    [one] A cada hora
   *[other] A cada { $count } horas
}
tasks-every-days = { $count ->
    [one] Todo dia
   *[other] A cada { $count } dias
}
tasks-says-hourly = A cada hora, no minuto { $minute }
tasks-says-daily = Todo dia às { $time }
tasks-says-weekdays = Dias úteis às { $time }
tasks-says-weekly = Toda semana: { $days } às { $time }
tasks-says-monthly = Dia { $day } de cada mês às { $time }
tasks-run-now = Executar agora
tasks-resume-and-run = Retomar e executar agora
tasks-started = O agente a inicia em até um minuto.
tasks-pause = Pausar
tasks-resume = Retomar
tasks-edit = Editar tarefa
tasks-duplicate = Duplicar
tasks-copy-name = { $name } (cópia)
tasks-delete-question = Excluir “{ $name }”?
tasks-delete-consequence = O histórico de execuções também é excluído. Isso não pode ser desfeito.
tasks-next-run = Próxima execução
tasks-script = Script
tasks-folder = Pasta
tasks-model-default-is = O padrão ({ $model })
tasks-runs = Execuções
tasks-no-runs = Nenhuma execução até agora.
tasks-total-cost = { $cost } no total
tasks-tokens = { $tokens } tokens
tasks-run-silent = Não havia nada a relatar.
tasks-run-unexplained = A execução terminou sem resposta. O log do agente pode dizer o motivo.
tasks-without-dashboard = Com o dashboard do agente, uma tarefa pode ter seu próprio modelo, e cada execução mostra seu erro ou a saída do script. Defina HERMES_WEBUI_DASHBOARD_URL.
tasks-prompt = Instruções
tasks-prompt-example = Resuma em cinco pontos as notícias de hoje sobre energia renovável.
tasks-prompt-note = Cada execução começa sem as suas conversas, então inclua tudo o que for necessário.
tasks-name = Nome (opcional)
tasks-schedule = Agenda
tasks-interval = Em intervalos
tasks-hourly = A cada hora
tasks-daily = Diariamente
tasks-weekdays = Em dias úteis
tasks-weekly = Semanalmente
tasks-monthly = Mensalmente
tasks-custom = Personalizada
tasks-date = Data
tasks-time = Hora
tasks-count = A cada
tasks-unit = Unidade
tasks-minutes = Minutos
tasks-hours = Horas
tasks-days = Dias
tasks-minute = Minuto de cada hora
tasks-day = Dia do mês
tasks-cron = Expressão cron
tasks-cron-note = Minuto, hora, dia, mês e dia da semana, em números, no relógio do agente.
tasks-preview = Próximas execuções, no seu fuso horário ({ $zone })
tasks-zone-differs = O agente mantém esta agenda no próprio fuso ({ $zone }), então ela pode mudar uma hora com o horário de verão.
tasks-zone-unknown = O fuso do agente só é conhecido quando ele tem uma tarefa. Estes horários supõem que seja o seu.
tasks-no-preview = Não é possível mostrar execuções para esta expressão. O agente a verifica ao salvar.
tasks-problem-past = Esse horário já passou.
tasks-problem-days = Escolha pelo menos um dia.
tasks-problem-month = No fuso do agente, isso cai em uma data diferente a cada mês. Escolha outro dia ou horário.
tasks-deliver = Enviar o resultado
tasks-deliver-local = Só mostrar aqui
tasks-deliver-origin = Para a conversa em que foi criada
tasks-model = Modelo
tasks-model-default = O padrão
tasks-stopped-why = O modelo padrão mudou desde que esta tarefa foi criada, então o agente a ignora para evitar custos inesperados.
tasks-stopped-copy = Duplique-a para executá-la no novo modelo e depois exclua esta.
tasks-keep-model = Manter { $model }
tasks-use-default = Usar o novo padrão
tasks-pinning-title = Isto pararia tarefas agendadas
tasks-pinning-why = Quando o modelo padrão muda, o agente ignora as tarefas sem modelo próprio:
tasks-pinning-keep = Fixá-las no modelo atual
tasks-pinning-move = Fixá-las em { $model }
tasks-pinning-leave = Deixar que parem
tasks-pinning-confirm = Mudar modelo
tasks-no-gateway = Nenhuma tarefa é executada, porque o gateway deste perfil não está em execução.
