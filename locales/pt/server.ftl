### Machine-translated from English, and not reviewed by a native speaker.

server-full-stop = { $cause }.

server-internal-error = Erro interno do servidor
server-disk-full = O disco do servidor está cheio, então nada foi salvo. Libere espaço e tente de novo.
server-not-found = não encontrado
server-no-page = Não há nenhuma página neste endereço.
server-invalid-id = { $field } inválido: use de 1 a { $count } letras, dígitos, - ou _
server-body-too-large = O corpo da solicitação é grande demais: o limite é de 20 MiB, ou de 16 KiB para um login
server-too-many-values = O JSON tem valores demais: o limite é de um milhão
server-field-required = { $name } é obrigatório
server-fields-missing = Faltam campos obrigatórios: { $names }
server-field-invalid = Campo { $name } inválido: { $reason }
server-query-invalid = Consulta inválida: { $reason }
server-name-needed = falta o nome
server-name-required = o nome é obrigatório
server-name-too-long = { $count ->
    [one] Um nome pode ter no máximo { $count } caractere
   *[other] Um nome pode ter no máximo { $count } caracteres
}

server-untitled = Sem título
server-source-scheduled = Agendados
server-source-other-app = Outro app
server-chat-not-found = Chat não encontrado
server-chat-missing = Este chat não existe. Ele pode ter sido excluído.
server-chat-deleted = Este chat foi excluído.
server-chat-changed = O chat mudou nesse meio-tempo, então nada foi feito.
server-chat-read-only = Este chat é somente leitura. Duplique-o para continuar daqui.
server-chat-of-profile = O chat pertence ao perfil “{ $profile }”
server-chat-or-project-deleted = Um chat ou projeto foi excluído nesse meio-tempo, então nada foi alterado.
server-project-not-found = Projeto não encontrado
server-project-limit = { $count ->
    [one] Pode haver no máximo { $count } projeto. Exclua um primeiro.
   *[other] Pode haver no máximo { $count } projetos. Exclua um primeiro.
}
server-project-colour = Formato de cor inválido: use # e de 3 a 8 dígitos hexadecimais
server-pin-limit = { $count ->
    [0] É possível fixar até { $count } chats. Desafixe um antes de fixar outro.
    [one] É possível fixar até { $count } chat. Desafixe um antes de fixar outro.
   *[other] É possível fixar até { $count } chats. Desafixe um antes de fixar outro.
}
server-undo-too-late = É tarde demais para desfazer isso.
server-search-empty = Digite algo para buscar.
server-search-too-long = { $count ->
    [one] Uma busca tem no máximo { $count } caractere
   *[other] Uma busca tem no máximo { $count } caracteres
}
server-title-no-messages = Este chat não tem mensagens para gerar um título.
server-share-not-found = Conversa compartilhada não encontrada
server-share-empty = Esta conversa ainda não tem mensagens para compartilhar.
server-prompt-required = o texto é obrigatório
server-prompt-too-long = { $count ->
    [one] texto longo demais (máx. { $count } caractere)
   *[other] texto longo demais (máx. { $count } caracteres)
}
server-prompt-limit = limite de prompts salvos atingido (máx. { $count })

server-import-incomplete = O arquivo não chegou inteiro. Ele pode ter no máximo 20 MiB.
server-import-too-many = { $count ->
    [one] Um arquivo pode conter no máximo { $count } chat.
   *[other] Um arquivo pode conter no máximo { $count } chats.
}
server-import-no-chat = O arquivo não contém nenhum chat.
server-import-no-messages = O JSON deve conter um array "messages"
server-import-not-a-chat = Isto não é um chat exportado: { $cause }.
server-json-empty = está vazio
server-json-cut-short = está incompleto
server-json-invalid = não é um JSON válido: { $reason }
server-json-several = contém mais de um valor JSON
server-import-unfinished = O servidor anterior parou antes de esta resposta terminar.

server-message-required = a mensagem é obrigatória
server-message-too-large = A mensagem tem mais de 1 MiB. Anexe o texto como arquivo.
server-chat-busy = o chat já tem uma resposta em andamento
server-reply-running = Uma resposta ainda está sendo escrita. Aguarde ou pare-a primeiro.
server-reply-not-found = resposta não encontrada
server-tool-not-found = Esta resposta não tem essa ferramenta.
server-send-key-reused = Esta chave de idempotência pertence a outra mensagem, ou a uma que depois foi alterada ou removida
server-queue-full = { $count ->
    [one] Já há { $count } mensagem aguardando neste chat.
   *[other] Já há { $count } mensagens aguardando neste chat.
}
server-queue-gone = Essa mensagem já foi enviada ou removida.
server-queue-kept = O agente não pode receber essa mensagem agora, então ela continua na fila.
server-side-limit = { $count ->
    [one] Este chat tem em andamento { $count } pergunta paralela ou tarefa em segundo plano. Aguarde uma terminar ou pare-a.
   *[other] Este chat tem em andamento { $count } perguntas paralelas e tarefas em segundo plano. Aguarde uma terminar ou pare-a.
}
server-side-dismissed = Isso já foi dispensado.
server-subagent-finished = Esse subagente já tinha terminado.
server-compress-running = Este chat já está sendo comprimido.
server-compress-busy = O chat ainda tem uma resposta em andamento. Aguarde ou pare-a primeiro.
server-compress-too-short = Não há conversa suficiente para comprimir: são necessárias pelo menos 4 mensagens.
server-model-name-too-long = { $count ->
    [one] O nome de um modelo ou provedor tem no máximo { $count } byte
   *[other] O nome de um modelo ou provedor tem no máximo { $count } bytes
}
server-model-required = o modelo é obrigatório
server-model-default-needs-dashboard = Só o dashboard do agente pode alterar o modelo padrão dele. Defina HERMES_WEBUI_DASHBOARD_URL.
server-model-routes = Rotas de modelos
server-effort-unknown = Esforço de raciocínio desconhecido: “{ $effort }”. Use um destes: { $choices }

server-label-summary = Resumo das mensagens anteriores
server-label-note = Uma nota para o modelo
server-label-by-agent = O agente continuou por conta própria
server-text-left-out = { $count ->
    [one] { "[" }… { $count } caractere omitido …]
   *[other] { "[" }… { $count } caracteres omitidos …]
}
server-cost-tiny = menos de US$ 0,0001

server-approval-choice-invalid = Opção inválida: use once, session, always ou deny
server-approval-choice-not-offered = Opção inválida: esta solicitação não oferece { $choice }
server-approval-too-late = Essa solicitação já tinha sido respondida ou expirado, então esta resposta não mudou nada.
server-approval-quoted = O agente o citou assim: { $command }
server-approval-hidden = o agente ocultou parte deste comando e o sinalizou como { $reason }
server-approval-earlier-script = a conexão ao vivo caiu, e uma resposta poderia chegar à solicitação de um script anterior, então só é possível negar
server-approval-reason-lost = o agente o sinalizou, e o motivo se perdeu com a conexão ao vivo
server-approval-tool-unknown = esta ferramenta, ou algo que ela executa, foi sinalizada. Com a queda da conexão ao vivo não se sabe qual, então só é possível negar
server-approval-while-down = este comando começou enquanto não havia conexão, então o agente pode estar aguardando aprovação. Se não estiver, responder não muda nada
server-answer-unconfirmed = O agente não confirmou a resposta ({ $cause }). Tente de novo.
server-answer-incomplete = Responda a todas as perguntas ou pule.
server-answer-too-large = Uma resposta tem no máximo 64 KiB.
server-answer-too-late = Isso já tinha sido respondido ou expirado, então esta resposta não teve efeito.

server-wait-busy = O agente está ocupado. Aguardando uma vaga…
server-wait-restarting = O agente está reiniciando. Aguardando…
server-wait-lost = O contato com o agente foi perdido. Tentando de novo…
server-wait-unconfirmed = O agente nunca confirmou esta mensagem. Aguardando a resposta, que não pode ser parada nem pedir aprovação…
server-wait-compressing = Comprimindo a conversa para liberar espaço…
server-wait-catching-up = Reconectado. O restante aparece conforme o agente termina…

server-not-sent = A mensagem não foi enviada.
server-failed-unreachable = O agente está inacessível, então a mensagem não foi enviada.
server-failed-unreachable-hint = Inicie o agente ou verifique HERMES_WEBUI_GATEWAY_BASE_URL. Depois tente de novo.
server-failed-unclear = O agente não respondeu corretamente.
server-failed-unclear-hint = Verifique o log do agente e a rede entre os dois. Depois tente de novo.
server-failed-key = O agente recusou a chave deste servidor.
server-failed-key-hint = Defina HERMES_WEBUI_GATEWAY_API_KEY com a API_SERVER_KEY do agente e reinicie este servidor.
server-failed-busy = O agente continuou ocupado demais para receber a mensagem.
server-failed-busy-hint = Tente de novo quando as outras tarefas dele terminarem.
server-failed-not-an-agent = O endereço não responde como um agente Hermes.
server-failed-not-an-agent-hint = Aponte HERMES_WEBUI_GATEWAY_BASE_URL para o servidor de API do agente, geralmente na porta 8642.
server-failed-too-large = A mensagem é grande demais para o agente.
server-failed-too-large-hint = Envie menos texto, ou coloque-o em um arquivo no espaço de trabalho e mencione o arquivo.
server-failed-refused = O agente recusou a mensagem.
server-failed-refused-hint = Os detalhes e o log do agente dizem por quê.
server-failed-too-long = O transporte { $transport } aceita no máximo 65.536 caracteres, então a mensagem não foi enviada.
server-failed-too-long-hint = Anexe o texto como arquivo.
server-failed-attachments = O agente não aceitou os anexos ({ $cause }), então a mensagem não foi enviada.
server-failed-attachments-hint = Tente de novo ou envie sem eles.
server-failed-attachment-unreadable = Não é possível ler o anexo “{ $name }”: { $reason }.
server-failed-attachment-unreadable-hint = Anexe-o de novo.
server-failed-no-reply = O agente terminou sem responder.
server-failed-no-reply-hint = Tente de novo. Se voltar a acontecer, o motivo está no log do agente.
server-failed-model = O modelo não conseguiu responder: { $cause }
server-failed-no-reason = motivo não informado
server-failed-model-quota-hint = Adicione créditos à conta do provedor ou escolha outro modelo em Provedores.
server-failed-model-rate-hint = O provedor está limitando as solicitações. Aguarde um pouco e tente de novo.
server-failed-model-key-hint = Defina o provedor e a chave dele em Provedores, ou com “hermes model” no host do agente.
server-failed-model-missing-hint = Escolha um modelo que exista em Provedores, ou com “hermes model” no host do agente.
server-failed-model-hint = Tente de novo. Se voltar a falhar, há mais informações no log do agente.
server-interrupted-agent-gone = O agente se desconectou antes de terminar esta resposta.
server-interrupted-cancelled = O agente cancelou esta resposta, provavelmente para desligar.
server-interrupted-forgotten = O agente não está mais trabalhando nesta resposta.
server-interrupted-restart = Não foi possível retomar esta resposta após o reinício.
server-interrupted-internal = Este servidor teve um erro interno, que consta no log.
server-interrupted-stop-unconfirmed = O agente não confirmou a parada, então ainda pode estar trabalhando.
server-interrupted-hint = Verifique se o agente está em execução e tente de novo. Os comandos já executados não são desfeitos.

server-warning-model = O transporte { $transport } não pode escolher { $model }, então o agente usou o modelo padrão.
server-warning-effort = O transporte { $transport } não pode definir o esforço de raciocínio, então o agente usou o dele.
server-warning-folder = O agente não tem a pasta { $path }, então as ferramentas foram executadas na pasta padrão dele.
server-warning-toolsets = Este chat indica seus próprios conjuntos de ferramentas, mas o agente não aceita essa lista e usou os habituais.

server-recall-failed = A recuperação de notas falhou, então o modelo seguiu sem elas: { $cause }
server-recall-over-limit = { $count ->
    [one] A recuperação de notas trouxe { $count } caractere e o limite é { $limit }, então o modelo recebeu { $name } no lugar.
   *[other] A recuperação de notas trouxe { $count } caracteres e o limite é { $limit }, então o modelo recebeu { $name } no lugar.
}
server-recall-over-limit-note = { $count ->
    [one] A recuperação de notas trouxe { $count } caractere e o limite é { $limit }, então o modelo recebeu uma nota curta no lugar.
   *[other] A recuperação de notas trouxe { $count } caracteres e o limite é { $limit }, então o modelo recebeu uma nota curta no lugar.
}
server-recall-fallback = O script de recuperação de notas falhou, então o modelo recebeu { $name } no lugar.
server-recall-file-slow = o arquivo de prefill excedeu o tempo limite
server-recall-file-missing = arquivo de prefill não encontrado
server-recall-file-unreadable = não é possível ler o arquivo de prefill: { $reason }
server-recall-file-too-large = { $count ->
    [one] o arquivo de prefill excedeu { $count } byte
   *[other] o arquivo de prefill excedeu { $count } bytes
}
server-recall-file-unusable = não é possível usar o arquivo de prefill: { $cause }
server-recall-script-empty = o script de prefill está vazio
server-recall-script-not-started = não é possível iniciar o script de prefill: { $reason }
server-recall-script-slow = o script de prefill excedeu o tempo limite
server-recall-script-exited = o script de prefill terminou com { $status }
server-recall-script-too-large = { $count ->
    [one] a saída do script de prefill excedeu { $count } byte
   *[other] a saída do script de prefill excedeu { $count } bytes
}

server-status-active = ativo
server-status-done = concluído
server-status-pending = pendente
server-status-in-progress = em andamento
server-status-completed = concluído
server-status-cancelled = cancelado
server-status-stopped = parado
server-status-failed = falhou

server-agent-says = O agente diz: { $words }
server-no-dictation-provider = O agente não tem provedor de ditado. Defina stt.provider no config.yaml dele.
server-no-speech-provider = O agente não tem provedor de voz. Defina tts.provider no config.yaml dele.
server-speech-too-long = A voz do agente lê no máximo 2.000 caracteres por vez.
server-speech-no-sound = A voz do agente não devolveu som.
server-agent-could-not = O agente não conseguiu fazer isso: { $cause }. A tela Conexão pode dizer por quê.
server-agent-cannot-connect = não é possível conectar: { $cause }
server-agent-no-usable-answer = nenhuma resposta utilizável: { $cause }
server-agent-refused-key = o agente recusou a chave
server-agent-busy = o agente está ocupado
server-agent-shutting-down = o agente está desligando
server-agent-event-too-large = um evento é grande demais
server-agent-answer-too-large = a resposta é grande demais
server-agent-unexpected-json = não é o JSON esperado: { $reason }
server-agent-session-unnamed = o agente não informou a sessão
server-agent-socket-closed = o socket do agente está fechado
server-agent-closed-during = o socket fechou durante { $method }
server-agent-silent-during = o agente parou de responder durante { $method }
server-agent-no-answer = sem resposta

server-ability-lack = O transporte { $transport } não pode { $cause }.
server-ability-needs-routes = Isso exige o transporte gateway, ou model_routes na configuração do agente.
server-ability-needs-runs = Isso exige o transporte gateway ou runs.
server-ability-needs-gateway = Isso exige o transporte gateway, na porta 9119 do agente.
server-ability-approvals = pedir aprovação
server-ability-questions = fazer perguntas ou pedir uma senha
server-ability-stop = parar uma resposta
server-ability-steer = orientar uma resposta
server-ability-live-reasoning = mostrar o raciocínio ao vivo
server-ability-workspace = iniciar ferramentas no espaço de trabalho
server-ability-models = escolher um modelo
server-ability-effort = definir o esforço de raciocínio
server-ability-titles = gerar títulos
server-ability-context = medir o contexto
server-ability-compress = comprimir sob demanda
server-ability-commands = executar comandos e objetivos do agente
server-ability-subagents = mostrar o trabalho dos subagentes
server-ability-restart = terminar uma resposta após um reinício
server-ability-rejoin = retomar o texto ao vivo

server-endpoint-dashboard = Dashboard
server-endpoint-api = Servidor de API
server-endpoint-key = Chave de API
server-endpoint-no-key = nenhuma chave definida
server-endpoint-password = senha e ticket
server-endpoint-token = token de loopback
server-state-checking = Verificando
server-state-ready = Pronto
server-state-sign-in = Exige login
server-state-unreachable = Inacessível
server-state-unsupported = Sem suporte
server-choice-named = HERMES_WEBUI_TRANSPORT indica { $transport }, e ele está pronto.
server-choice-named-not-ready = HERMES_WEBUI_TRANSPORT indica { $transport }, que não está pronto. Nenhum outro é tentado.
server-choice-none = Nenhum transporte está pronto.
server-choice-best = É o melhor dos quatro e está pronto.
server-choice-best-ready = É o melhor dos que estão prontos ({ $cause-list }).
server-passed-over-checking = { $transport }: verificando
server-passed-over-sign-in = { $transport }: exige login
server-passed-over-unreachable = { $transport }: inacessível
server-passed-over-unsupported = { $transport }: sem suporte
server-shared-checking = Verificando…
server-shared-yes = O agente vê os mesmos arquivos que este servidor.
server-shared-no = O agente não vê ali os arquivos deste servidor.
server-shared-no-fix = Monte a mesma pasta no mesmo caminho dos dois lados, ou aponte HERMES_WEBUI_DEFAULT_WORKSPACE para uma que eles compartilhem.
server-shared-needs-dashboard = Não verificado: só o dashboard pode listar os arquivos do agente.
server-shared-needs-dashboard-fix = Primeiro ponha o dashboard para funcionar.
server-shared-unwritable = Não verificado: este servidor não pode gravar ali ({ $reason }).
server-shared-unwritable-fix = Aponte HERMES_WEBUI_DEFAULT_WORKSPACE para uma pasta com permissão de gravação.
server-shared-unlisted = Não verificado: o dashboard não listou a pasta ({ $cause }).
server-shared-unlisted-fix = O log do dashboard pode dizer por quê.

server-trouble-no-answer = O agente ainda não respondeu.
server-trouble-no-answer-fix = Aguarde ele iniciar ou verifique o log dele.
server-trouble-no-model = O agente ainda não tem modelo.
server-trouble-no-model-fix = Escolha um em Provedores, ou com “hermes model” no host dele.
server-trouble-key-fix = Defina HERMES_WEBUI_GATEWAY_API_KEY com a API_SERVER_KEY do agente.
server-trouble-not-an-agent = Outra coisa responde no endereço do agente.
server-trouble-unreachable = O agente está inacessível.
server-trouble-unreachable-fix = Inicie-o ou verifique HERMES_WEBUI_GATEWAY_BASE_URL. Ele é detectado assim que aparecer.
server-trouble-no-transport = O agente não oferece o transporte { $transport }.
server-trouble-no-transport-fix = Atualize o agente, faça o proxy, se houver, repassar as rotas dele, ou defina HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = O dashboard do agente não está configurado aqui.
server-dashboard-unset-fix = Execute “hermes dashboard --no-open” junto ao agente e aponte HERMES_WEBUI_DASHBOARD_URL para ele, geralmente na porta 9119.
server-dashboard-unreachable = O dashboard do agente está inacessível.
server-dashboard-unreachable-fix = Inicie-o com “hermes dashboard --no-open” ou verifique HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = O dashboard não aceita este nome de host.
server-dashboard-host-fix = Se ele escuta em loopback, só responde a um nome de loopback em HERMES_WEBUI_DASHBOARD_URL. Para qualquer outro, inicie-o com --host 0.0.0.0 e um login.
server-dashboard-other = Outra coisa responde no endereço do dashboard.
server-dashboard-other-fix = Aponte HERMES_WEBUI_DASHBOARD_URL para “hermes dashboard”, geralmente na porta 9119.
server-dashboard-throttled = O dashboard recebeu logins demais neste minuto.
server-dashboard-throttled-fix = Verifique HERMES_WEBUI_DASHBOARD_USERNAME e HERMES_WEBUI_DASHBOARD_PASSWORD. Uma nova tentativa é feita automaticamente.
server-dashboard-login-refused = O dashboard recusou o login deste servidor.
server-dashboard-login-needed = O dashboard pede um login.
server-dashboard-login-fix = Defina HERMES_WEBUI_DASHBOARD_USERNAME e HERMES_WEBUI_DASHBOARD_PASSWORD com os valores de HERMES_DASHBOARD_BASIC_AUTH_USERNAME e HERMES_DASHBOARD_BASIC_AUTH_PASSWORD do agente.
server-dashboard-token = O dashboard recusou o token deste servidor.
server-dashboard-token-fix = Defina HERMES_WEBUI_DASHBOARD_TOKEN com o HERMES_DASHBOARD_SESSION_TOKEN do agente, ou deixe os dois sem definir.
server-dashboard-no-socket = O dashboard não oferece o socket de chat.
server-dashboard-no-socket-fix = Faça o proxy, se houver, repassar as conexões WebSocket para /api/ws, e use o hermes-agent 0.19.0 ou posterior.

server-command-new = Começar um novo chat
server-command-clear = Excluir todas as mensagens deste chat
server-command-title = Renomear este chat ou gerar um novo título
server-command-branch = Continuar em uma cópia deste chat
server-command-retry = Substituir a última resposta
server-command-undo = Retirar a última mensagem e a resposta dela
server-command-compress = Resumir o que o modelo recebe
server-command-stop = Parar a resposta
server-command-queue = Enviar após a resposta
server-command-steer = Acrescentar instruções à resposta em andamento
server-command-interrupt = Parar a resposta e enviar isto
server-command-btw = Perguntar em paralelo, sem acrescentar ao chat
server-command-background = Executar outra tarefa enquanto isso
server-command-goal = Continuar trabalhando até cumprir um objetivo
server-command-yolo = Pular as aprovações neste chat, ou reativá-las
server-command-model = Escolher o modelo
server-command-reasoning = Definir o quanto o modelo pensa
server-command-workspace = Mostrar ou alterar onde este chat trabalha
server-command-skills = Listar as habilidades do agente
server-command-use = Usar uma habilidade em uma mensagem
server-command-theme = Mudar o tema
server-command-status = Mostrar as configurações e a conexão deste chat
server-command-usage = Mostrar tokens, custo e contexto
server-command-terminal = Abrir um terminal no espaço de trabalho
server-command-help = Listar os comandos

server-argument-text = { "[" }texto]
server-argument-title = { "[" }título]
server-argument-topic = { "[" }assunto]
server-argument-message = <mensagem>
server-argument-question = <pergunta>
server-argument-task = <tarefa>
server-argument-goal = { "[" }texto, pause, resume ou clear]
server-argument-name = { "[" }nome]
server-argument-reasoning = { "[" }esforço, show ou hide]
server-argument-folder = { "[" }pasta]
server-argument-word = { "[" }palavra]
server-argument-skill = <habilidade> [mensagem]
server-argument-theme = <light, dark ou system>

server-command-form = Escreva assim: /{ $name } { $cause }
server-command-no-text = /{ $name } não aceita texto. Envie-o sozinho ou remova a barra.
server-command-no-attachments = /{ $name } não aceita anexos. Remova-os primeiro.
server-command-no-title = O modelo não deu nenhum título.
server-command-no-reply = Não há resposta para substituir.
server-command-nothing-to-undo = Não há nada para desfazer.
server-command-not-running = Nenhuma resposta está em andamento.
server-command-model-set = O modelo agora é { $model }.
server-command-model-unknown = O agente não lista nenhum modelo parecido com “{ $model }”. Digite /model para vê-los.
server-command-model-several = { $count ->
    [one] { $count } modelo corresponde. Digite /model para escolher um.
   *[other] { $count } modelos correspondem. Digite /model para escolher um.
}
server-command-skill-unknown = O agente não tem a habilidade “{ $name }”. Digite /skills para vê-las.
server-command-none-found = Nada encontrado.
server-command-mcp-reloaded = Os servidores MCP foram recarregados.

server-report-chat = Chat
server-report-messages = Mensagens
server-report-workspace = Espaço de trabalho
server-report-model = Modelo
server-report-effort = Esforço
server-report-approvals = Aprovações
server-report-transport = Transporte
server-report-input = Entrada
server-report-output = Saída
server-report-cost = Custo
server-report-context = Contexto
server-report-default = o padrão do agente
server-report-skipped = puladas
server-report-asked = solicitadas
server-report-tokens = { $count ->
    [0] { $count } tokens
    [one] { $count } token
   *[other] { $count } tokens
}
server-report-context-size = { $count ->
    [0] { $count-used } de { $count } tokens ({ $percent }%)
    [one] { $count-used } de { $count } token ({ $percent }%)
   *[other] { $count-used } de { $count } tokens ({ $percent }%)
}
server-report-cost-unknown = desconhecido pelo agente
server-report-context-unknown = não medido

server-login-needed = Autenticação necessária
server-login-expired = A sessão expirou: recarregue a página
server-login-throttled = { $count ->
    [0] Tentativas demais. Tente de novo em { $count } segundos.
    [one] Tentativas demais. Tente de novo em { $count } segundo.
   *[other] Tentativas demais. Tente de novo em { $count } segundos.
}
server-login-off = O login está desativado. Defina uma senha primeiro.
server-login-not-enabled = A autenticação não está ativada
server-access-funnel = Esta solicitação veio da internet pelo Tailscale Funnel, e o login está desativado.
server-access-proxy = Esta solicitação veio por um proxy, e o login está desativado.
server-access-remote = Esta solicitação veio de outra máquina, e o login está desativado.
server-access-fix = Execute `hermes-webui password` no servidor ou defina HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = Com o Tailscale Serve, você pode, em vez disso, listar as pessoas em HERMES_WEBUI_TAILSCALE_USERS.
server-access-proxy-fix = Se o proxy tiver login próprio, adicione o nome do host a HERMES_WEBUI_ALLOWED_HOSTS.
server-access-host = O nome de host { $host } não é aceito com o login desativado. Defina HERMES_WEBUI_PASSWORD ou adicione o nome a HERMES_WEBUI_ALLOWED_HOSTS.
server-access-no-host = A solicitação não tem um cabeçalho Host válido
server-access-origin = A origem não corresponde: verifique os cabeçalhos do proxy reverso
server-access-origin-fix = Se você abriu este app em { $address }, faça o proxy repassar o cabeçalho Host, ou adicione esse endereço a HERMES_WEBUI_ALLOWED_ORIGINS.

server-password-wrong = Senha incorreta
server-password-from-settings = A senha vem de HERMES_WEBUI_PASSWORD ou do respectivo arquivo. Altere-a lá.
server-password-current-required = A senha atual é obrigatória
server-password-current-wrong = A senha atual está incorreta
server-password-first = A primeira senha só pode ser definida a partir da rede do próprio servidor, sem proxy. Execute `hermes-webui password` no servidor ou defina HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = A nova senha está em branco
server-password-too-long = { $count ->
    [one] Uma senha pode ter no máximo { $count } byte
   *[other] Uma senha pode ter no máximo { $count } bytes
}
server-password-keeps-others-out = Outras máquinas poderiam então usar este servidor sem login, por causa de HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS ou HERMES_WEBUI_ALLOW_INSECURE. Remova essas variáveis primeiro.
server-password-last-way-in = Só restariam as chaves de acesso, e HERMES_WEBUI_PASSKEY está desativada. Ninguém conseguiria entrar.
server-device = { $cause-program } no { $system }
server-device-unknown = Programa desconhecido
server-device-imported = Conectado pela WebUI em Python
server-device-not-found = Esse dispositivo ou token não existe
server-token-days = expires_in_days deve estar entre 1 e { $count }
server-token-limit = { $count ->
    [one] Já há { $count } token. Revogue um primeiro.
   *[other] Já há { $count } tokens. Revogue um primeiro.
}
server-pairing-address = { $count ->
    [one] O endereço deve ter a forma https://host/ e no máximo { $count } byte
   *[other] O endereço deve ter a forma https://host/ e no máximo { $count } bytes
}
server-pairing-address-too-long = O endereço não cabe em um código QR: { $reason }
server-pairing-expired = Este código expirou ou já foi usado. Mostre um novo nas Configurações.

server-passkey-off = As chaves de acesso estão desativadas. Defina HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = A chave de acesso não foi aceita
server-passkey-refused-because = A chave de acesso não foi aceita: { $reason }
server-passkey-expired = A solicitação de chave de acesso expirou ou já foi usada. Tente de novo.
server-passkey-malformed = A resposta da chave de acesso está malformada
server-passkey-limit = { $count ->
    [one] Já há { $count } chave de acesso. Remova uma primeiro.
   *[other] Já há { $count } chaves de acesso. Remova uma primeiro.
}
server-passkey-duplicate = Esta chave de acesso já foi adicionada.
server-passkey-not-found = Chave de acesso não encontrada
server-passkey-last-way-in = Esta chave de acesso é a única forma de entrar. Defina uma senha primeiro.
server-passkey-none-for-host = Nenhuma chave de acesso foi adicionada para { $host }
server-passkey-needs-host = Chaves de acesso exigem um nome de host, não um endereço IP. Abra esta página em localhost ou pelo nome HTTPS dela.

server-oidc-off = O OIDC não está configurado
server-oidc-refused = O provedor não fez seu login.
server-oidc-incomplete = state e code são obrigatórios
server-oidc-expired = Este login expirou, ou começou em outro navegador ou em outro endereço. Tente de novo.
server-oidc-email-unverified = O provedor não verificou o e-mail desta conta.
server-oidc-not-allowed = Esta conta não é permitida aqui. Ela deve corresponder a HERMES_WEBUI_OIDC_ALLOW_VALUES.
server-oidc-no-provider = O provedor de login não respondeu como tal. Verifique HERMES_WEBUI_OIDC_ISSUER; a causa está no log do servidor.
server-oidc-unverified = Não foi possível verificar a resposta do provedor. A causa está no log do servidor.

server-workspace-home = Início
server-workspace-not-found = Espaço de trabalho não encontrado
server-workspace-duplicate = O espaço de trabalho já está na lista
server-workspace-limit = { $count ->
    [one] É possível salvar no máximo { $count } espaço de trabalho. Remova um primeiro.
   *[other] É possível salvar no máximo { $count } espaços de trabalho. Remova um primeiro.
}
server-workspace-path-required = o caminho é obrigatório
server-workspace-system = O caminho aponta para um diretório do sistema: { $path }
server-workspace-untrusted = O caminho está fora do diretório pessoal do usuário, da lista de espaços salvos e do espaço de trabalho padrão: { $path }
server-workspace-missing = O caminho não existe: { $path }
server-workspace-not-a-folder = O caminho não é um diretório: { $path }
server-workspace-inaccessible = Não é possível acessar o caminho: { $path }
server-workspace-inaccessible-because = Não é possível acessar o caminho ({ $reason }): { $path }
server-workspace-not-created = Não é possível criar a pasta ({ $reason }): { $path }
server-workspace-not-utf8 = O caminho não é UTF-8 válido: { $path }
server-workspace-fix = Adicione-o aos seus espaços ou escolha outro espaço de trabalho.

server-folder-user = o usuário { $count }
server-folder-unreadable = Não é possível ler { $path }. O dono é { $cause-owner }, e este servidor é executado como { $cause-user }.
server-folder-unwritable = Não é possível gravar em { $path }. O dono é { $cause-owner }, e este servidor é executado como { $cause-user }.
server-folder-unreadable-above = Não é possível ler { $path }. O dono de { $folder } é { $cause-owner }, e este servidor é executado como { $cause-user }.
server-folder-unwritable-above = Não é possível gravar em { $path }. O dono de { $folder } é { $cause-owner }, e este servidor é executado como { $cause-user }.
server-folder-mode-fix = Execute: chmod u+rwx { $path }
server-folder-owner-fix = Execute o servidor como { $cause-owner }, ou: sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = A pasta { $path } não existe mais. O dono de { $folder }, acima dela, é { $cause-owner }.
server-folder-gone-fix = Crie-a ou monte-a de novo, ou escolha outro espaço de trabalho.
server-folder-read-only = { $path } está em um sistema de arquivos somente leitura. O dono é { $cause-owner }.
server-folder-read-only-fix = Monte-o com leitura e gravação. Em um contêiner, tire :ro do volume.

server-file-not-found = Arquivo não encontrado
server-file-not-found-outside = Arquivo não encontrado: o caminho leva para fora do espaço de trabalho
server-file-outside = O caminho leva para fora do espaço de trabalho
server-file-private = Isto é privado: chaves, os segredos do agente e os dados deste servidor nunca são fornecidos nem alterados.
server-file-not-served = Este arquivo é privado, ou está fora dos espaços de trabalho e de MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = Isso não é um arquivo.
server-file-path-not-absolute = o caminho deve ser absoluto, sem .. nele
server-file-path-too-long = { $count-parts ->
    [one] Um caminho tem no máximo { $count } bytes e { $count-parts } parte, e nenhum NUL
   *[other] Um caminho tem no máximo { $count } bytes e { $count-parts } partes, e nenhum NUL
}
server-file-name-too-long = Um nome tem no máximo 255 bytes
server-file-name-invalid = Nome de arquivo inválido: não pode ser vazio nem conter /, \ ou ..
server-file-name-reserved = Nomes que começam com .hermes-webui- são reservados para este servidor
server-file-exists = “{ $path }” já existe
server-file-is-folder = “{ $path }” é uma pasta
server-file-not-a-folder = “{ $path }” não é uma pasta
server-file-is-workspace = Esse é o próprio espaço de trabalho. Indique um arquivo ou uma pasta dentro dele.
server-file-is-symlink = “{ $path }” é um link simbólico, e eles nunca são alterados daqui
server-file-is-mount = “{ $path }” é um ponto de montagem ou teria de sair de um
server-file-read-only = “{ $path }” é somente leitura. Primeiro dê permissão de gravação com chmod u+w.
server-file-read-only-system = “{ $path }” está em um sistema de arquivos somente leitura. Monte-o com leitura e gravação.
server-file-denied = Permissão negada para “{ $path }”. Este servidor é executado como { $cause-user }, então dê a esse usuário acesso ao arquivo e à pasta dele.
server-file-into-itself = Uma pasta não pode ser movida para dentro de si mesma
server-file-too-large-to-show = Arquivo grande demais: mais de 400.000 bytes. /api/file/raw fornece qualquer tamanho.
server-file-too-large-to-save = Um arquivo com mais de 20 MiB não pode ser salvo como texto
server-file-not-text = Só é possível salvar um arquivo de texto, não uma pasta nem um documento do Office
server-file-partly-text = “{ $path }” não é só texto, e salvar o danificaria
server-file-changed = “{ $path }” mudou desde que foi lido, então nada foi salvo.
server-file-encoding = Nada foi salvo: o arquivo está em { $encoding }, que não tem “{ $character }”. Remova esse caractere ou converta o arquivo para UTF-8.
server-file-remote-too-large = O arquivo está na máquina do agente, que entrega no máximo 16 MiB. Compartilhe o espaço de trabalho entre os dois.
server-file-remote-missing = O arquivo não está nesta máquina, e o dashboard do agente não o forneceu.
server-zip-too-many-files = { $count ->
    [one] A pasta contém mais de { $count } arquivo. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES define esse limite.
   *[other] A pasta contém mais de { $count } arquivos. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES define esse limite.
}
server-zip-too-large = A pasta contém mais de { $count } MiB. HERMES_WEBUI_FOLDER_ZIP_MAX_MB define esse limite.
server-zip-unreadable = Não é possível ler a pasta “{ $path }”

server-upload-unreadable = Não foi possível ler o arquivo enviado: { $reason }
server-upload-too-large = O arquivo tem mais de { $count } MiB. HERMES_WEBUI_MAX_UPLOAD_MB define esse limite.
server-upload-name-invalid = Nome de arquivo inválido
server-attachment-limit = { $count ->
    [one] Uma mensagem aceita no máximo { $count } anexo.
   *[other] Uma mensagem aceita no máximo { $count } anexos.
}
server-attachment-missing = Este chat não tem o anexo “{ $name }”. Envie-o primeiro.
server-archive-unsupported = Arquivo compactado sem suporte: use zip, tar, tar.gz, tar.bz2 ou tar.xz
server-archive-not-unpacked = Nada foi extraído: { $cause }
server-archive-cut-short = o arquivo compactado está incompleto
server-archive-too-large = ele contém mais de { $count } MiB. HERMES_WEBUI_MAX_EXTRACTED_MB define esse limite.
server-archive-too-many-files = { $count ->
    [one] ele contém mais de { $count } arquivo.
   *[other] ele contém mais de { $count } arquivos.
}
server-archive-escapes = “{ $path }” ficaria fora da pasta de extração.

server-changes-gone = As alterações desse turno não estão mais guardadas.
server-changes-not-that-file = Esse turno não alterou esse arquivo
server-changes-not-this-file = Esse turno não alterou “{ $path }”
server-changes-changed-since = Nada foi feito, por causa de alterações posteriores em { $cause-list }.
server-changes-no-copy = Nada foi feito: não se guarda cópia de arquivos com mais de 2 MiB, como { $cause-list }.
server-changes-other-files = { $count ->
    [one] mais { $count } arquivo
   *[other] mais { $count } arquivos
}
server-changes-obstacle = Nada foi feito, porque “{ $obstacle }” bloqueia o caminho de “{ $path }”.
server-untracked-not-stored = não foi possível guardá-las, e o log do servidor diz por quê
server-untracked-slow = a leitura do espaço de trabalho levou mais de { $count } s
server-untracked-too-many = o espaço de trabalho tem mais de { $thousands }.000 arquivos e pastas que não constam em nenhum .gitignore
server-untracked-too-large = o espaço de trabalho tem mais de { $count } MiB em arquivos que não constam em nenhum .gitignore
server-untracked-disk-full = o disco do servidor está cheio

server-git-not-a-repository = O espaço de trabalho não está em um repositório git
server-git-missing = O programa git não está no PATH deste servidor. Instale-o.
server-git-writes-off = As gravações do git estão desativadas porque executam os hooks do repositório, que o agente pode editar. Para ativá-las, defina HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 e reinicie o servidor.
server-git-agent-working = O agente está trabalhando neste chat. Aguarde a resposta ou pare-o primeiro.
server-git-busy-here = Outro comando do git ainda está em execução aqui. Tente de novo quando ele terminar.
server-git-busy-there = Outro comando do git está em execução lá.
server-git-read-slow = Não foi possível ler o repositório em { $count } s.
server-git-stopped = git { $command } foi parado após { $count } s.
server-git-failed = git { $command } falhou.
server-git-unreadable = O Git não consegue ler este repositório: { $reason }
server-git-sparse-index = Não há suporte a índice esparso: `git sparse-checkout reapply --no-sparse-index` o converte.
server-git-split-index = Não há suporte a índice dividido: `git update-index --no-split-index` o converte.
server-git-unopened = Não é possível abrir este repositório.
server-git-other-owner = O dono é { $cause-owner }, e este servidor é executado como { $cause-user }. Use o mesmo usuário para os dois, ou adicione o repositório a safe.directory na configuração do git deste usuário.
server-git-another-user = outro usuário
server-git-reftable = Ele usa reftable, que não tem suporte. `git refs migrate --ref-format=files` o converte.
server-git-filter = “{ $path }” precisa do filtro “{ $filter }” do próprio repositório, que nunca é executado daqui. Use o terminal.
server-git-hook-refused = Um hook do git recusou.
server-git-remote-hook-refused = O hook do remoto recusou.
server-git-remote-refused = O remoto não deixou este servidor entrar. Os auxiliares de credenciais estão desativados aqui, então dê uma chave SSH ao usuário dele ou use o terminal.
server-git-behind = O remoto tem commits que faltam neste branch. Faça pull primeiro.
server-git-diverged = Os dois branches divergiram. Faça merge ou rebase no terminal, ou peça ao agente.
server-git-no-upstream = Este branch ainda não tem upstream. Faça push primeiro.
server-git-no-origin = Este branch não tem upstream, e não há um remoto chamado origin.
server-git-no-remote = Este repositório não tem remoto. Adicione um com git remote add origin.
server-git-no-branch = Nenhum branch está ativo. Mude para um primeiro.
server-git-up-to-date = Já está em dia.
server-git-fetch-writes = Este repositório faz fetch para os próprios branches ou tags, o que exige HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.
server-git-commit-first = Primeiro faça commit das suas alterações ou descarte-as.
server-git-uncommitted = Há alterações sem commit. Primeiro faça commit ou stash, ou descarte-as.
server-git-conflicts = Resolva os conflitos primeiro.
server-git-conflict = “{ $path }” tem um conflito. Resolva-o primeiro.
server-git-no-name = O Git não tem um nome para assinar o commit. Defina user.name e user.email com git config.
server-git-no-file = O arquivo “{ $path }” não existe
server-git-obstacle = “{ $obstacle }” bloqueia o caminho de “{ $path }”. Mova-o ou exclua-o primeiro.
server-git-discard-untracked = “{ $path }” não é rastreado, então descartar o exclui. Isso exige delete_untracked=true.
server-git-discard-repository = “{ $path }” é um repositório à parte. Exclua-o como pasta.
server-git-nothing-staged = Nada está preparado, então não há nada para o commit
server-git-staged-outside = Também há alterações preparadas fora deste espaço de trabalho. Retire-as ou faça o commit na pasta raiz do repositório.
server-git-staged-removed = “{ $path }” está preparado como removido, mas ainda está no disco. Em vez disso, faça commit do que está preparado.
server-git-files-unchanged = Esses arquivos não têm alterações para o commit
server-git-nothing-to-describe = Não há alterações para descrever. Prepare algumas primeiro.
server-git-message-required = A mensagem do commit é obrigatória
server-git-message-too-large = Uma mensagem de commit tem no máximo 64 KiB, e nenhum NUL
server-git-no-such-ref = Não existe branch nem commit “{ $name }”
server-git-branch-name-invalid = “{ $name }” não pode ser o nome de um branch. Não use espaços, .. nem ~ ^ : ? * [ \
server-git-branch-exists = O branch “{ $name }” já existe
server-git-not-a-branch = “{ $name }” não é um branch
server-git-under-way = Há um { $operation } em andamento. Conclua ou aborte primeiro.
server-git-not-stashed = O repositório tem alterações fora deste espaço de trabalho ou em arquivos privados, então nada foi guardado no stash.
server-git-stash-kept = As alterações guardadas aqui não foram restauradas de forma limpa e continuam no stash.

server-worktree-none = O chat não tem worktree
server-worktree-no-commit = O repositório ainda não tem um commit do qual criar um worktree.
server-worktree-branch-in-the-way = O branch “hermes” impede a criação dos branches dos worktrees, que se chamam hermes/…. Renomeie-o.
server-worktree-ignore-too-large = { "." }gitignore tem mais de 1 MiB. Adicione .worktrees/ a ele manualmente.
server-worktree-not-one = A pasta do worktree não é mais um worktree do git. Exclua-a como pasta.
server-worktree-reply-running = O worktree está bloqueado por uma resposta em andamento. Aguarde ou pare-a.
server-worktree-terminal-open = O worktree está bloqueado por uma sessão de terminal ativa. Feche o terminal primeiro.
server-worktree-has = O worktree tem { $cause }. Use force=true para forçar.
server-worktree-uncommitted = alterações sem commit
server-worktree-untracked = { $count ->
    [one] { $count } arquivo não rastreado
   *[other] { $count } arquivos não rastreados
}
server-worktree-unpushed = { $count ->
    [one] { $count } commit não enviado
   *[other] { $count } commits não enviados
}
server-worktree-no-branch = commits que não estão em nenhum branch
server-worktree-repositories = outros repositórios dentro dele
server-worktree-unreadable = um estado que não pode ser lido ({ $cause })

server-terminal-off = O terminal está desativado.
server-terminal-off-in-container = O terminal está desativado porque este servidor é executado em um contêiner: o shell seria executado ali, junto aos dados do servidor, e não onde o agente está.
server-terminal-off-fix = Para ativá-lo, defina HERMES_WEBUI_TERMINAL=1 e reinicie o servidor.
server-terminal-local-only = Com o login desativado, o terminal só atende a esta máquina. Defina HERMES_WEBUI_PASSWORD, ou HERMES_WEBUI_ONBOARDING_OPEN=1 se outra coisa protege a porta.
server-terminal-remote-agent = O agente executa os comandos em outra máquina ou em um ambiente isolado, e este terminal só pode ser executado na do servidor.
server-terminal-not-running = o terminal não está em execução
server-terminal-limit = { $count ->
    [one] Já há { $count } terminal aberto. Feche um em outro chat.
   *[other] Já há { $count } terminais abertos. Feche um em outro chat.
}
server-terminal-not-started = O shell não iniciou: { $reason }
server-terminal-not-reading = O programa no terminal não está lendo a entrada.
server-terminal-input-too-large = { $count ->
    [one] entrada grande demais: no máximo { $count } caractere por solicitação
   *[other] entrada grande demais: no máximo { $count } caracteres por solicitação
}

server-extension-gallery-unreachable = A galeria está inacessível. Tente de novo mais tarde.
server-extension-download-host = O download deve estar no mesmo host da galeria.
server-extension-checksum-invalid = sha256 inválido: use 64 dígitos hexadecimais
server-extension-checksum-wrong = O download não corresponde à soma de verificação SHA-256, então nada foi instalado.
server-extension-download-failed = O download falhou, então nada foi instalado.
server-extension-package-too-large = O pacote tem mais de 32 MiB.
server-extension-package-unpacks-too-large = O pacote tem mais de 320 MiB depois de extraído.
server-extension-package-unsafe = O pacote contém um link, um arquivo oculto ou um nome que leva para fora da pasta dele.
server-extension-package-too-many-files = O pacote contém mais de 1.024 arquivos.
server-extension-package-damaged = O pacote não é um arquivo zip ou está danificado.
server-extension-package-no-manifest = O pacote não tem um manifest.json utilizável.
server-extension-id-invalid = Id de extensão inválido: use até 128 letras, dígitos, pontos, - ou _, e comece com uma letra ou um dígito
server-extension-folder-missing = A pasta em HERMES_WEBUI_EXTENSION_DIR não existe ou não pode ser lida.
server-extension-folder-taken = A pasta de extensões tem algo com este nome que a galeria não instalou. Tire-o de lá primeiro.
server-extension-folder-read-only = A pasta de extensões é somente leitura. Dê permissão de gravação ou deixe HERMES_WEBUI_EXTENSION_DIR sem definir.
server-extension-not-installed = Extensão não instalada
server-extension-not-found = Extensão não encontrada
server-extension-disabled-by-manifest = O manifesto desativa esta extensão, então ela não pode ser alterada aqui.
server-extension-no-manifest = Nenhum manifesto de extensões está carregado. O diagnóstico diz por quê.
server-extension-no-sidecar = Esta extensão está desativada ou não tem um sidecar utilizável.
server-extension-sidecar-needs-login = Este sidecar usa um token, o que exige o login ativado. Defina uma senha primeiro.
server-mcp-needs-dashboard = Só o dashboard do agente lista as ferramentas MCP. Defina HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = O sidecar não deu uma resposta utilizável. Verifique se ele está em execução.
server-sidecar-token-gone = O token do sidecar não existe mais. Permita o sidecar de novo.
server-sidecar-too-large = A resposta do sidecar passa de 512 KiB.
server-sidecar-unapproved = Este sidecar não foi permitido. Permita-o em Configurações, em Extensões.
server-agent-no-list = falta a lista “{ $name }”
server-needs-dashboard = Isto precisa do dashboard do agente. Defina HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Só o dashboard do agente alcança outros perfis. Defina HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = O agente não tem nada com esse nome.
server-agent-file-too-large = O arquivo do agente passa de 512 KiB e é grande demais para ser lido.
server-no-profile = O perfil “{ $name }” não existe.
server-kanban-unavailable = Kanban indisponível: { $cause }
server-kanban-off = O plugin de kanban do agente está desativado.
server-kanban-no-card = cartão não encontrado
server-kanban-no-board = o quadro “{ $name }” não existe
server-kanban-slug = O identificador de um quadro tem até 64 letras, dígitos, hifens e sublinhados.
server-kanban-too-long = Um título ou nome pode ter 500 caracteres, e uma descrição ou comentário, 100.000.
server-kanban-no-column = Essa coluna não existe.
server-kanban-agent-only = Só o agente move cartões para lá. Para iniciar uma execução, atribua o cartão e mova-o para Pronto.
server-kanban-not-blockable = Só um cartão pronto ou em execução pode ser bloqueado.
server-kanban-not-completable = Só um cartão pronto, em execução ou bloqueado pode ser marcado como concluído.
server-kanban-not-schedulable = Só um cartão a fazer, pronto, em execução ou bloqueado pode ser agendado.
server-kanban-no-name = Um quadro precisa de um nome.
server-kanban-no-title = Um cartão precisa de um título.
server-kanban-tenant = O agente não pode alterar o locatário de um cartão.
server-kanban-no-text = Um comentário precisa de texto.
server-agent-lacks-profile = O agente não tem o perfil “{ $name }”.
server-agent-lacks-profile-fix = Crie-o em Perfis, ou duplique o chat enquanto usa outro perfil.
server-profile-out-of-reach = Só o transporte gateway alcança o perfil “{ $name }”.
server-profile-out-of-reach-fix = Conecte o dashboard do agente, ou duplique o chat enquanto usa o perfil padrão.
server-profile-at-work = Um chat deste perfil está trabalhando. Aguarde a resposta ou pare-o primeiro.
server-profile-default-stays = O perfil padrão não pode ser excluído.
server-profile-isolated = Este servidor se limita a um perfil porque HERMES_WEBUI_ISOLATED_PROFILE está definida.
server-profile-base-url = base_url deve começar com http:// ou https://
server-personality-unknown = Personalidade “{ $name }” não encontrada em config.yaml
server-personality-name = Use como nome uma palavra de até 64 letras ou dígitos, que não seja none, default nem neutral.
server-personality-length = As instruções de uma personalidade têm de 1 a 8.000 caracteres.
server-personality-taken = Já existe uma personalidade com esse nome.
server-name-with-slash = Um nome não pode ficar vazio nem conter barra.
server-mcp-name-length = O nome de um servidor tem no máximo 64 caracteres.
server-mcp-open-quote = O comando tem aspas não fechadas.
server-mcp-address = O endereço deve começar com http:// ou https://.
server-mcp-headers = O agente só aceita o cabeçalho Authorization com um token Bearer.
server-log-unknown = Arquivo de log desconhecido
server-gateway-unseen = O dashboard não vê o processo do gateway e iniciaria um segundo. Reinicie-o onde ele é executado.
server-profile-name = Nome de perfil inválido: use até 64 letras minúsculas, dígitos, - ou _

server-provider-not-from-here = Com o login desativado, os provedores só podem ser configurados da rede do servidor, sem proxy. Defina HERMES_WEBUI_PASSWORD ou HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = Este servidor tem o modelo padrão. Escolha outro primeiro.
server-provider-set-elsewhere = Este provedor está configurado no ambiente ou nos arquivos do agente; remova-o lá.
server-provider-takes-no-key = Este provedor não aceita chave aqui. Entre nele ou adicione-o como servidor.
server-provider-key-short = A chave de API parece curta demais.
server-provider-key-refused = O provedor recusou esta chave, então ela não foi salva.
server-provider-key-malformed = Isso não é uma chave: tem espaços, quebras de linha ou letras incomuns, ou é longa demais. Copie-a de novo.
server-provider-no-login = Este provedor não tem login por código.
server-provider-no-code = O provedor não forneceu um código ou uma página de login.
server-provider-bad-address = Informe um endereço como http://localhost:11434/v1, sem senha nem consulta.
server-provider-unreachable = O agente não alcança { $url }. Verifique se o servidor está em execução e escuta na rede.
server-provider-localhost = Nada responde em { $url }. Quem faz a chamada é o agente, então localhost é a máquina dele. Inicie o servidor lá ou informe o endereço de rede dele.
server-provider-container = Nada responde em { $url }. O agente roda em um contêiner, onde localhost é o próprio contêiner. Use host.docker.internal ou o endereço de rede do host, e faça o servidor escutar além de localhost.
server-provider-wants-key = O servidor pede uma chave ou recusou esta.
server-provider-status = O servidor respondeu HTTP { $status }. O endereço dele costuma terminar em /v1.
server-provider-no-models = O servidor não lista nenhum modelo. Carregue um e verifique se o endereço termina em /v1.
server-skill-not-found = Habilidade não encontrada
server-skill-too-long = Um SKILL.md tem no máximo 100.000 caracteres.
server-skill-front-matter = Um SKILL.md começa com name e description, entre duas linhas de ---.
server-skill-name = Nome inválido: use até 64 letras latinas, dígitos, hifens, pontos e sublinhados.
server-skill-category = Categoria inválida: use até 64 letras latinas, dígitos, hifens, pontos e sublinhados.
server-skill-exists = Já existe uma habilidade com esse nome.
server-skill-renamed = Uma habilidade não pode ser renomeada. Crie uma nova.
server-skill-file-path = Caminho de arquivo inválido
server-skill-file-unshown = Só é possível mostrar texto de até 512 KiB.
server-memory-off = Esta memória está desativada na configuração do agente.
server-memory-too-large = Uma memória tem no máximo 512 KiB.
server-memory-over-budget = Isso dá { $length } caracteres, e o limite é { $limit }.
server-lore-not-text = Isto não é texto: tem um caractere NUL.
server-lore-masked = O texto tem um segredo mascarado, que substituiria o verdadeiro. Remova-o ou escreva-o por inteiro.
server-lore-changed = A mesma parte foi alterada nesse meio-tempo, então nada foi salvo.
server-revision-gone = Essa alteração não está mais no histórico.
server-no-job = Tarefa não encontrada
server-task-is-empty = Uma tarefa precisa de instruções ou de uma habilidade.
server-task-name-too-long = O nome de uma tarefa tem no máximo { $limit } caracteres.
server-task-time-passed = O horário da tarefa já passou. Defina um novo ou execute-a agora.
server-task-needs-dashboard = Só o dashboard do agente pode dar a uma tarefa um modelo, script, pasta ou conjuntos de ferramentas. Defina HERMES_WEBUI_DASHBOARD_URL.
server-profile-current = O agente entende o nome “current” como o perfil padrão. Use outro.
server-label-delivery = O agente enviou isto por conta própria
server-inbox-item-gone = Isso não está mais na caixa de entrada.
server-no-grant = Nada com esse nome está permitido.
server-plugin-bad-address = O endereço deve começar com http:// ou https:// e não conter login nem consulta.
server-plugin-unreachable = O agente não obtém resposta em { $url }. Informe o endereço pelo qual ele alcança este servidor.
server-dashboard-link-address = O endereço do dashboard deve ser como https://host:9119, sem nada depois da porta.

server-push-not-public = As notificações só vão para endereços HTTPS públicos. Para permitir { $origin }, adicione-o a HERMES_WEBUI_PUSH_ALLOWED_ORIGINS.
server-push-unreachable = Não foi possível contatar o serviço de notificações em { $origin }.
server-push-refused = O serviço de notificações em { $origin } respondeu com o status { $status }.
server-push-ended = O serviço de push encerrou esta inscrição. Ative o push de novo.
server-push-too-many = { $limit } dispositivos já recebem notificações. Remova um primeiro.
server-push-no-device = Esse dispositivo não recebe notificações.
server-ntfy-address = Informe só o endereço do tópico, como https://ntfy.sh/your-topic.
server-ntfy-token = Isso não é um token de acesso. Os do ntfy começam com tk_.
server-no-variables = Um modelo, um provedor ou um endereço não pode citar uma variável aqui. Escreva o valor.
server-home-without-name = O dashboard do agente não alcança as tarefas desta pasta do Hermes. Tire-a de ~/.hermes ou transforme-a em um perfil.
server-platform-own = Esta interface web
server-chat-at-work = O agente ainda está trabalhando nesse chat. Espere ou pare-o primeiro.
