### Machine-translated from English, and not reviewed by a native speaker.

inbox = Caixa de entrada
inbox-mark =
    { $count ->
        [0] Caixa de entrada
       *[other] Caixa de entrada, { $count } por ler
    }
inbox-tab-new = Novo
inbox-tab-earlier = Anterior
inbox-tab-approvals = Aprovações
inbox-tab-delivery = Entrega
inbox-waiting = Precisa de você
inbox-failures = Tarefas com falha
inbox-messages = Mensagens
inbox-replies = Respostas
inbox-results = Resultados de tarefas
inbox-count-waiting =
    { $count ->
        [one] { $count } chat precisa de você
       *[other] { $count } chats precisam de você
    }
inbox-count-failures =
    { $count ->
        [one] { $count } tarefa falhou
       *[other] { $count } tarefas falharam
    }
inbox-count-messages =
    { $count ->
        [one] { $count } mensagem
       *[other] { $count } mensagens
    }
inbox-count-replies =
    { $count ->
        [one] { $count } resposta
       *[other] { $count } respostas
    }
inbox-count-results =
    { $count ->
        [one] { $count } tarefa com resultados
       *[other] { $count } tarefas com resultados
    }
inbox-more = Outros aparecerão à medida que você ler estes: { $count }.
inbox-message = Do agente
inbox-unnamed-task = Uma tarefa
inbox-read = Marcar como lido
inbox-read-all = Marcar tudo como lido
inbox-rest = Ler tudo
inbox-earlier-runs =
    { $count ->
        [one] { $count } execução anterior
       *[other] { $count } execuções anteriores
    }
inbox-empty = Nada precisa de você
inbox-empty-note = Aprovações, perguntas, respostas que você não viu e resultados de tarefas ficam aqui.
inbox-earlier-note = Os últimos resultados e mensagens que você leu.
inbox-earlier-none = Nada ainda.
inbox-approvals-note = O que o agente pode executar e o que ele pediu.
grants = Permitido sem perguntar
grants-everything = Todos os comandos
grants-everywhere = Em todo lugar. O agente precisa reiniciar para esquecer isso.
grants-in-chat = No chat
grants-none = Nada. O agente pergunta todas as vezes.
grants-none-in-chats = Nada em nenhum chat.
grants-need-dashboard = Conecte o dashboard do agente para ver e revogar o que é sempre permitido.
grants-revoked = Revogado, mas o agente ainda o permite até que o gateway e o dashboard sejam reiniciados. Faça isso antes do próximo “Permitir sempre”, que o traria de volta.
grants-log = Registro
grants-log-none = O agente ainda não pediu nada.
grants-asked = Pedido
grants-answered = Respondido
grants-older = Mostrar anteriores
delivery-note = Como os resultados e as mensagens chegam aqui.
delivery-on = Ativado
delivery-off = Desativado
delivery-polling = Busca de resultados
delivery-polling-note = Este servidor consulta o agente a cada { $seconds } s e recupera o que perdeu.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL é 0.
delivery-plugin = Plugin de entrega
delivery-plugin-note = Com ele, os resultados chegam na hora, um lembrete volta ao chat em que você o pediu e o agente pode falar primeiro.
delivery-needs-restart = Requer reinício
delivery-restart-note = Está instalado. Reinicie o gateway e o dashboard do agente para carregá-lo.
delivery-foreign = O agente tem o plugin, mas com o token de outro servidor. Ao instalar, ele passa a entregar aqui.
delivery-last = Última entrega
delivery-by-hand = Conecte o dashboard do agente para instalá-lo daqui, ou execute `hermes-webui plugin` na máquina dele.
delivery-address = Endereço deste servidor
delivery-address-note = Como o agente o alcança. O plugin recebe um token próprio, que só serve para entregar.
delivery-install = Instalar
delivery-update = Atualizar
delivery-updated = O plugin está atualizado.
delivery-turn-off = Desativar
