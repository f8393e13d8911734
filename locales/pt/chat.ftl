### Machine-translated from English, and not reviewed by a native speaker.

chat-you = Você
chat-file-not-imported = não importado
chat-copy-message = Copiar mensagem
chat-edit-message = Editar mensagem
chat-edit = Editar
chat-go-back-label = Voltar a esta mensagem
chat-go-back-hint = Voltar a este ponto
chat-show-earlier = Mostrar mensagens anteriores
chat-show-between = Mostrar as mensagens intermediárias
chat-edit-note = A resposta e todas as mensagens seguintes serão substituídas. O que o agente já fez não é desfeito.
chat-go-back-title = Voltar a este ponto?
chat-go-back-note = Esta mensagem volta para a caixa de mensagem, e tudo o que vem depois é excluído. O que o agente já fez não é desfeito.
chat-go-back = Voltar

reply-label = Resposta
reply-you-added = Você acrescentou:
reply-you-answered = Você respondeu:
reply-agent-news = O agente também tinha novidades
reply-working = Trabalhando
reply-files-changed = { $count ->
    [0] { $count } arquivos alterados
    [one] { $count } arquivo alterado
   *[other] { $count } arquivos alterados
}
reply-changes-untracked = As alterações nos arquivos não foram registradas: { $reason }.
reply-failure-details = Detalhes
reply-retry = Tentar de novo
reply-copy = Copiar resposta
reply-regenerate = Substituir por uma nova resposta
reply-branch = Ramificar em um novo chat
reply-stopped = Parada
reply-compressed = Comprimido: o modelo tem uma versão resumida do chat acima
reply-compressed-hint = Sua transcrição continua completa.
reply-stopping = Parando…
reply-awaits-approval = Aguardando sua aprovação
reply-awaits-answer = Aguardando sua resposta
reply-speed = { $speed } tokens/s
reply-recalled = { $count ->
    [0] Recuperou { $count } notas de { $source }
    [one] Recuperou { $count } nota de { $source }
   *[other] Recuperou { $count } notas de { $source }
}
reply-media-missing = Não foi possível mostrar { $name }
diagram-frame = Renderizador de diagramas
diagram-alt = Diagrama: { $source }
diagram-failed = Não foi possível desenhar este diagrama. { $cause }
diagram-slow = Demorou demais.
diagram-unshowable = O navegador não consegue mostrá-lo.
diagram-empty = Nada foi desenhado.

tool-asking = Perguntando:
tool-asked = Perguntou:
tool-running = Executando
tool-ran = Executou
tool-reading = Lendo
tool-read = Leu
tool-writing = Escrevendo
tool-wrote = Escreveu
tool-editing = Editando
tool-edited = Editou
tool-searching-files = Buscando nos arquivos
tool-searched-files = Buscou nos arquivos
tool-searching-web = Buscando na web
tool-searched-web = Buscou na web
tool-delegating = Delegando
tool-delegated = Delegou
tool-reading-skill = Lendo a habilidade
tool-read-skill = Leu a habilidade
tool-planning = Atualizando o plano
tool-planned = Atualizou o plano
tool-using = Usando
tool-used = Usou
tool-wants-to-run = Quer executar
tool-did-not-run = Não executou

activity-thought = refletiu
activity-questions = { $count ->
    [one] fez { $count } pergunta
   *[other] fez { $count } perguntas
}
activity-commands = { $count ->
    [one] executou { $count } comando
   *[other] executou { $count } comandos
}
activity-scripts = { $count ->
    [one] executou { $count } script
   *[other] executou { $count } scripts
}
activity-files = { $count ->
    [one] leu { $count } arquivo
   *[other] leu { $count } arquivos
}
activity-edits = { $count ->
    [one] fez { $count } edição
   *[other] fez { $count } edições
}
activity-tools = { $count ->
    [one] usou { $count } ferramenta
   *[other] usou { $count } ferramentas
}
activity-refusals = { $count ->
    [one] { $count } comando não permitido
   *[other] { $count } comandos não permitidos
}
activity-failures = { $count ->
    [one] { $count } etapa falhou
   *[other] { $count } etapas falharam
}

activity-thinking = Pensando
tool-cut-off = Interrompido
tool-failed = Falhou
tool-full-record = Abrir o registro completo
tool-input = Entrada
tool-output = Saída
tool-output-code = Saída, com código { $code }
tool-command = Comando
tool-command-in = Comando, em { $folder }
tool-error = Erro
tool-changes = Alterações
tool-results = { $count ->
    [0] { $count } resultados
    [one] { $count } resultado
   *[other] { $count } resultados
}
tool-plan = Plano
tool-partial = O agente recebeu só esta parte
tool-problems = Problemas encontrados
tool-left-out = { $count ->
    [one] { $count } caractere omitido
   *[other] { $count } caracteres omitidos
}

chip-workspace-hint = Espaço de trabalho: { $path }
chip-worktree = Worktree:
chip-workspace = Espaço de trabalho:
chip-model = Modelo:
chip-reasoning = Raciocínio:
chip-default-model = Modelo padrão
chip-effort = Esforço
picker-model = Modelo
picker-effort = Esforço de raciocínio
picker-workspace = Espaço de trabalho
usage-title = Contexto e uso
usage-title-full = Contexto e uso: { $percent }% ocupado
usage-chip = Uso
usage-context = Contexto
usage-context-size = { $used } de { $max } · { $percent }%
usage-not-measured = Não medido
usage-tokens = Tokens
usage-in-out = { $input } de entrada, { $output } de saída
usage-cost = Custo
usage-compress = Comprimir agora
usage-compress-hint = Fazer o agente resumir o que passa ao modelo
picker-agent-default = O padrão do agente
picker-default = Padrão
picker-agent-setting = a configuração do agente
effort-none = Sem raciocínio
effort-minimal = Mínimo
effort-low = Baixo
effort-medium = Médio
effort-high = Alto
effort-extra-high = Muito alto
effort-maximum = Máximo
picker-no-project = Sem projeto
command-skill = Habilidade
command-agent = Agente
picker-project = Mover para um projeto
sending-steer = Orientar esta resposta
sending-queue = Enviar após esta resposta
sending-interrupt = Parar esta resposta e enviar
sending-unanswered = O servidor não respondeu. Verifique a conexão e tente de novo. Uma mensagem nunca é enviada duas vezes.

upload-left-out = { $count ->
    [one] “{ $name }” ficou de fora: uma mensagem aceita no máximo { $count } anexo.
   *[other] “{ $name }” ficou de fora: uma mensagem aceita no máximo { $count } anexos.
}
upload-pasted-name = Texto colado
upload-too-large = “{ $name }” tem mais de { $size } MiB. HERMES_WEBUI_MAX_UPLOAD_MB define esse limite.
upload-remove = Remover { $name }
upload-unanswered = “{ $name }” não foi enviado: não pôde ser lido, ou o servidor não respondeu.
upload-failed = “{ $name }” não foi enviado. { $cause }

markdown-task-done = Feito
markdown-task-open = Não feito
markdown-footnote-back = Voltar ao texto
