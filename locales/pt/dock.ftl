### Machine-translated from English, and not reviewed by a native speaker.

dock-details = Detalhes
dock-chats-need-approval = { $count ->
    [one] Mais { $count } chat precisa da sua aprovação: **{ $title }**
   *[other] Mais { $count } chats precisam da sua aprovação: **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] Mais { $count } chat precisa de uma resposta: **{ $title }**
   *[other] Mais { $count } chats precisam de uma resposta: **{ $title }**
}
dock-side-needs-approval = Uma tarefa paralela precisa da sua aprovação: **{ $title }**
dock-side-needs-answer = Uma tarefa paralela precisa de uma resposta: **{ $title }**
dock-chat-needs-approval = Outro chat precisa da sua aprovação: **{ $title }**
dock-chat-needs-answer = Outro chat precisa de uma resposta: **{ $title }**
dock-worktree-removed = O worktree deste chat foi removido.
dock-stand-in = Sua próxima mensagem vai usar { $folder }.
dock-change-workspace = Trocar
dock-approvals-off = **As aprovações estão desativadas neste chat.** Os comandos são executados sem perguntar.
dock-ask-again = Reativar
dock-runs-beside = Isto corre em paralelo a [outro chat] e não está na sua lista.
dock-keep-side = Manter
dock-duplicate = Duplicar
dock-continued = Este é o início de [um chat mais longo].
dock-archived = Este chat está arquivado.
dock-unarchive = Desarquivar
dock-from-source = Vem de **{ $source }** e é mantido em dia. O que você escrever aqui fica aqui.
dock-compressing = Comprimindo a conversa…

approval-title = Permitir este comando?
approval-title-guess = Este comando pode estar aguardando
approval-place = 1 de { $count }
approval-more-below = Este comando continua abaixo
approval-why = Por que pergunta
approval-runs-in = Executa em
approval-current-folder = pasta atual do agente
approval-unknown-folder = pasta atual do agente, que pode não ser o espaço de trabalho
approval-covers = Permitir mais de uma vez vale para todos os comandos sinalizados como { $kinds }.
approval-skip-all = Pular todas as aprovações neste chat…
approval-skip-title = Pular as aprovações?
approval-skip-note = Este comando e todos os seguintes neste chat serão executados sem perguntar, por mais perigosos que sejam. Isso vale até você desativar ou o servidor reiniciar.
approval-skip = Pular aprovações
approval-once = Permitir uma vez
approval-session = Permitir na sessão
approval-always = Permitir sempre
approval-always-title = Permitir sempre?
approval-always-note = A partir de agora, o agente executará sem perguntar todos os comandos sinalizados como { $kinds }, em todos os chats e plataformas. Você pode revogar isso na caixa de entrada, em Aprovações.
approval-deny = Negar
approval-white-space = { $count ->
    [one] { $count } caractere em branco
   *[other] { $count } caracteres em branco
}

decision-once = Permitido uma vez
decision-session = Permitido nesta sessão
decision-always = Sempre permitido
decision-already = Já permitido nesta sessão
decision-denied = Negado
decision-unconfirmed = Permitido, mas o agente nunca confirmou
decision-skipped = Permitido sem perguntar
decision-ambiguous = Negado, pois havia outra solicitação aberta
decision-expired = Expirou sem resposta
decision-unanswered = Não respondido antes do fim da resposta
decision-held-back = Retido, pois este transporte não pode pedir aprovação

question-title = O agente tem uma pergunta
question-sudo-title = Senha do sudo necessária
question-secret-title = O agente precisa de um segredo
question-asked-sudo = Pediu a senha do sudo
question-asked-secret = Pediu { $name }
question-given = { $question } · Respondida
question-skipped = { $question } · Pulada
question-unanswered = { $question } · Sem resposta
question-your-answer = Sua resposta
question-own-words = Ou com suas palavras
question-late = Isto foi perguntado enquanto não havia conexão. Se você responder, a resposta em andamento para e a sua é enviada como mensagem.
question-sudo-label = Senha do sudo
question-password = Senha
question-sudo-note = Ela vai para o agente, que a mantém na memória para este chat. Este servidor nunca a armazena.
question-secret-label = Valor de { $name }
question-secret-note = O agente o salva como `{ $name }` no próprio arquivo `.env`. Este servidor nunca o armazena.
question-answer = Responder
question-skip = Pular

queue-title = Na fila
queue-title-paused = Na fila, e em pausa até a próxima resposta
queue-steering = Vai orientar na próxima etapa
queue-steering-hint = Se a resposta terminar antes, isto é enviado como a próxima mensagem.
queue-steer = Orientar
queue-steer-hint = Passar isto à resposta em andamento
queue-interrupt = Interromper
queue-interrupt-hint = Parar a resposta e enviar isto
queue-send-now = Enviar já
queue-edit = Editar mensagem na fila
queue-remove = Remover mensagem da fila
queue-edit-note = Ela mantém o lugar e pode ser enviada enquanto você edita.

side-question = Pergunta paralela
side-task = Tarefa em segundo plano
side-running = Em andamento
side-open = Abrir
side-stop-and-dismiss = Parar e dispensar
goal-active = { $count ->
    [one] Objetivo · ativo · { $used } de { $count } turno
   *[other] Objetivo · ativo · { $used } de { $count } turnos
}
goal-paused = { $count ->
    [one] Objetivo · pausado · { $used } de { $count } turno
   *[other] Objetivo · pausado · { $used } de { $count } turnos
}
goal-done = { $count ->
    [one] Objetivo · concluído · { $used } de { $count } turno
   *[other] Objetivo · concluído · { $used } de { $count } turnos
}
goal-pause = Pausar
goal-resume = Retomar
goal-resume-hint = Continua depois da sua próxima mensagem
goal-clear-label = Limpar o objetivo
goal-clear = Limpar
subagent-title = Subagentes
subagent-running = Em andamento
subagent-done = Concluído
subagent-failed = Falhou
subagent-stopped = Parado
plan-title = Plano · { $done } de { $count }
plan-pending = pendente
plan-in-progress = em andamento
plan-completed = concluído
plan-cancelled = cancelado
