### Machine-translated from English, and not reviewed by a native speaker.

git-branches = Branches
git-history = Histórico
git-fetch = Fetch
git-pull = Pull
git-pull-hint = Trazer os commits do remoto
git-push = Push
git-push-hint = Enviar este branch ao remoto
git-merging = Há um merge em andamento. Conclua ou aborte no terminal, ou peça ao agente.
git-reverting = Há um revert em andamento. Conclua ou aborte no terminal, ou peça ao agente.
git-cherry-picking = Há um cherry-pick em andamento. Conclua ou aborte no terminal, ou peça ao agente.
git-rebasing = Há um rebase em andamento. Conclua ou aborte no terminal, ou peça ao agente.
git-message = Mensagem do commit
git-suggest = Sugerir
git-commit-staged = Commit do preparado
git-commit-all = Commit de tudo
git-clean = Não há nada sem commit.
git-no-repository = Este espaço de trabalho não está em um repositório git. O que cada turno altera continua aparecendo abaixo da resposta.
git-group-conflicts = Conflitos
git-group-staged = Preparados
git-group-changes = Alterações
git-stage = Preparar
git-stage-named = Preparar { $name }
git-stage-all = Preparar tudo
git-unstage = Retirar
git-unstage-named = Retirar { $name } dos preparados
git-unstage-all = Retirar tudo
git-discard = Descartar
git-discard-named = Descartar { $name }
git-not-listed = { $count ->
    [one] Mais { $count } não aparece na lista.
   *[other] Mais { $count } não aparecem na lista.
}
git-pushed = Enviado para { $upstream }.
git-pulled = Em dia com { $upstream }.
git-behind = { $count ->
    [0] { $count } commits para trazer.
    [one] { $count } commit para trazer.
   *[other] { $count } commits para trazer.
}
git-nothing-new = Nada de novo para trazer.
git-discard-title = Descartar isto?
git-discard-note = As alterações não preparadas de “{ $path }” serão perdidas. Não é possível desfazer.
git-discard-new-note = “{ $path }” é novo, então será excluído. Não é possível desfazer.
git-replace-title = Substituir sua mensagem?
git-replace = Substituir
git-suggested-plainly = Criada a partir dos nomes dos arquivos. Com o dashboard do agente conectado, é o modelo que a escreve.
git-needs-message = Primeiro escreva uma mensagem ou peça uma sugestão.
git-committed = Commit { $commit } criado.

git-mark-added = Adicionado
git-mark-untracked = Novo, ainda não rastreado
git-mark-deleted = Excluído
git-mark-conflict = Tem um conflito
git-mark-renamed = Renomeado
git-mark-modified = Modificado
git-to-push = Commits para enviar
git-to-pull = Commits para trazer
diff-open = Abrir o arquivo
diff-stage-hint = Incluir no próximo commit
diff-unstage-hint = Deixar fora do próximo commit
diff-none-staged = Este arquivo não tem mais alterações preparadas.
diff-none-unstaged = Este arquivo não tem mais alterações por preparar.
diff-renamed = Antes se chamava { $path }
diff-no-line-break = sem quebra de linha
diff-binary = Não é texto, então não há linhas para comparar.
diff-too-large = É grande demais para comparar aqui.
diff-private = Este arquivo é privado ou não pode ser lido, então não é mostrado.
diff-invisible = Só mudaram os finais de linha ou a codificação.
diff-too-long = O restante é longo demais para mostrar aqui.
diff-empty = Um arquivo vazio.
diff-same = O texto é o mesmo.
diff-show = Mostrar estas alterações

git-commit-title = Commit `{ $id }`
git-not-pushed = não enviado
git-no-commits = Ainda não há commits.
git-older = Mostrar commits anteriores
git-new-branch = Novo branch
git-new-branch-hint = Criar um branch aqui, com suas alterações
git-switch-hint = Mudar para este branch
git-no-branches = Um branch aparece assim que tiver um commit.
git-local = Locais
git-remote = Só em um remoto
git-new-branch-note = Ele começa aqui, e suas alterações sem commit vão junto.
git-stash-title = Fazer stash e mudar?
git-stash-note = Suas alterações sem commit serão guardadas à parte e restauradas quando você voltar a este branch.
git-stash = Fazer stash e mudar
git-switched = Agora em { $branch }.
git-switched-restored = Agora em { $branch }, com as alterações do stash restauradas.

worktree-remove-title = Remover este worktree?
worktree-remove-note = A pasta dele será excluída, com os arquivos ignorados. O branch { $branch } e este chat permanecem.
worktree-force-title = Remover mesmo assim?
worktree-force-note = { $loss } O que não estiver no branch dele será perdido para sempre.
worktree-has-changes = Ele tem alterações sem commit.
worktree-has-untracked = { $count ->
    [one] Ele tem { $count } arquivo não rastreado.
   *[other] Ele tem { $count } arquivos não rastreados.
}
worktree-has-unpushed = { $count ->
    [one] Ele tem { $count } commit não enviado.
   *[other] Ele tem { $count } commits não enviados.
}
worktree-has-loose-commits = Ele tem commits que não estão em nenhum branch.
worktree-has-repositories = Ele contém outros repositórios.
worktree-unreadable = Ele tem um estado que não pode ser lido ({ $cause }).
worktree-force = Remover mesmo assim
worktree-title = Worktree de { $repository }
worktree-left = Este chat saiu dele.
worktree-busy = O agente está trabalhando aqui
worktree-uncommitted = { $count ->
    [0] { $count } arquivos sem commit
    [one] { $count } arquivo sem commit
   *[other] { $count } arquivos sem commit
}
worktree-unpushed = { $count ->
    [0] { $count } commits não enviados
    [one] { $count } commit não enviado
   *[other] { $count } commits não enviados
}
worktree-pushed = Commit e push feitos
worktree-clean = Nada sem commit · não enviado
worktree-terminal = terminal aberto
worktree-return = Voltar

turn-files-changed = { $count ->
    [0] { $count } arquivos alterados neste turno
    [one] { $count } arquivo alterado neste turno
   *[other] { $count } arquivos alterados neste turno
}
turn-open-named = Abrir { $name }
turn-revert = Reverter
turn-revert-hint = Deixar este arquivo como estava antes do turno
turn-revert-all = Reverter tudo
turn-revert-all-hint = Deixar todos os arquivos como estavam antes do turno
turn-reverted = Revertido: está como antes do turno.
turn-reapply = Reaplicar
turn-reapply-hint = Este arquivo está como antes do turno. Aplicar a alteração de novo
turn-reapply-all = Reaplicar tudo
turn-reapply-all-hint = Aplicar de novo as alterações do turno
turn-changed-since = Alterado
turn-changed-since-hint = Este arquivo mudou depois do turno, e essa mudança se perderia ao reverter.
turn-too-large = Muito grande
turn-too-large-hint = Não se guarda cópia de arquivos com mais de 2 MiB, então não é possível reverter.
turn-some-changed = Alguns destes arquivos mudaram depois. Reverta os outros um a um.
turn-some-too-large = Não se guarda cópia de arquivos com mais de 2 MiB. Reverta os outros um a um.
