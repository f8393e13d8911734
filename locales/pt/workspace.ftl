### Machine-translated from English, and not reviewed by a native speaker.

space-new-chat = Novo chat aqui
space-new-worktree = Novo chat em um worktree
space-up = Mover para cima
space-down = Mover para baixo
space-remove = Remover da lista
space-folders = Pastas
space-use = Trabalhar aqui neste chat
space-actions = Ações para { $name }
space-own-worktree = O worktree deste chat
space-worktree-hint = com cópia e branch próprios
space-worktree-words = novo chat worktree branch ramo árvore de trabalho
space-add-option = Adicionar pasta…
space-manage = Gerenciar espaços
space-manage-words = gerenciar espaços renomear reordenar remover
space-gone = { $path } · não existe mais
space-read-only = { $path } · somente leitura
space-add-title = Adicionar uma pasta
space-add-note = Uma pasta no servidor, como ~/projects/site. O agente precisa vê-la no mesmo caminho.
space-add = Adicionar
space-create-title = Criar esta pasta?
space-create-note = { $path } ainda não existe.
space-rename-title = Renomear espaço
space-default-stays = O espaço de trabalho padrão permanece enquanto não houver outro.
space-removed = Removido da lista. Os arquivos continuam intactos.

panel-not-loaded = Não foi possível carregar o painel. Recarregue a página.
panel-stale = O painel pode estar desatualizado. { $cause }
panel-label = Espaço de trabalho
panel-width = Largura do painel
panel-files = Arquivos
panel-changes = Alterações
panel-terminal = Terminal
panel-widen-label = Ampliar o painel
panel-widen = Ampliar
panel-close = Fechar o painel
panel-back = Voltar
panel-add-space = Adicionar aos seus espaços
panel-choose-workspace = Escolher espaço de trabalho
panel-worktree-removed = O worktree deste chat foi removido. O branch dele continua lá.
panel-busy = O agente está trabalhando neste chat. Aguarde a resposta ou pare-o primeiro.

tree-find-label = Buscar um arquivo pelo nome
tree-find = Buscar arquivo
tree-upload = Enviar arquivos
tree-menu-label = Novo arquivo, nova pasta ou baixar
tree-menu = Criar ou baixar
tree-link = Link
tree-has-changes = Tem alterações
tree-actions = Ações para { $name }
tree-more = { $count ->
    [one] Mostrar mais · resta { $count }
   *[other] Mostrar mais · restam { $count }
}
tree-changed = { $count ->
    [0] { $count } alterados
    [one] { $count } alterado
   *[other] { $count } alterados
}
tree-no-files = Ainda não há arquivos. Solte alguns aqui ou peça ao agente para criar um.
tree-empty = Vazia
tree-too-many = { $count ->
    [one] Mais { $count }. Busque-o pelo nome.
   *[other] Mais { $count }. Busque-os pelo nome.
}
tree-no-match = Nenhum nome corresponde. Para buscar em uma pasta ignorada, comece com o nome dela e uma barra.
tree-partial = Há arquivos demais para examinar todos. Comece com o nome de uma pasta e uma barra.
tree-best-matches = { $count ->
    [one] { $shown } de { $count } resultado
   *[other] Os { $shown } melhores de { $count } resultados
}
tree-private = Isto é privado: chaves, os segredos do agente e os dados deste servidor nunca são fornecidos.
tree-leads-outside = Este link leva para fora do espaço de trabalho.

file-upload-input = Arquivos a enviar
file-new = Novo arquivo
file-new-folder = Nova pasta
file-upload-here = Enviar para cá
file-download-zip = Baixar como zip
file-download = Baixar
file-mention = Adicionar à mensagem
file-copy-path = Copiar caminho
file-move = Mover
file-new-in = Em { $folder }. Uma barra no nome também cria pastas.
file-new-at-top = No espaço de trabalho. Uma barra no nome também cria pastas.
file-new-folder-in = Em { $folder }.
file-new-folder-at-top = No espaço de trabalho.
file-path-copied = Caminho copiado.
file-move-title = Mover “{ $name }”
file-move-note = Para esta pasta. Deixe em branco para a raiz do espaço de trabalho.
file-delete-title = Excluir este arquivo?
file-delete-note = “{ $path }” será excluído. Não é possível desfazer.
file-delete-folder-title = Excluir esta pasta?
file-delete-folder-note = “{ $path }” e tudo o que há nela serão excluídos. Não é possível desfazer.
file-too-many = { $count ->
    [one] Nada foi enviado: há mais de { $count } arquivo. Envie-os em um arquivo compactado.
   *[other] Nada foi enviado: há mais de { $count } arquivos. Envie-os em um arquivo compactado.
}
file-unpack-title = Extrair o conteúdo?
file-unpack-note = { $count ->
    [one] { $names } pode ser extraído para uma nova pasta.
   *[other] { $names } podem ser extraídos para uma nova pasta.
}
file-unpack = Extrair
file-keep-packed = Manter como está
file-not-unpacked = “{ $name }”: { $cause }
file-stored-as = “{ $name }” foi salvo como “{ $stored }”.

file-source = Mostrar o código
file-edit = Editar
file-actions = Ações para { $name }
file-no-pdf = Este navegador não consegue mostrar um PDF dentro de uma página.
file-open-pdf = Abrir
file-gone = Este arquivo foi movido ou excluído.
file-too-large = Este arquivo tem mais de 2 MiB, grande demais para mostrar como texto.
file-unknown-kind = Este tipo de arquivo não pode ser mostrado aqui.
file-damaged = Tem bytes que não são texto
file-sandboxed = Isolado: não pode carregar outros arquivos
file-first-lines = { $count ->
    [one] { $shown } de { $count } linha
   *[other] As primeiras { $shown } de { $count } linhas
}
file-lines = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
file-rows = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
file-some-rows = { $count ->
    [one] { $shown } de { $count } linha
   *[other] { $shown } de { $count } linhas
}
file-columns = { $count ->
    [0] { $count } colunas
    [one] { $count } coluna
   *[other] { $count } colunas
}
file-some-columns = { $count ->
    [one] { $shown } de { $count } coluna
   *[other] { $shown } de { $count } colunas
}

editor-gone = Este arquivo não existe mais, ou deixou de ser um texto editável aqui.
editor-changed = Este arquivo mudou no disco.
editor-reload = Recarregar
editor-saved = Salvo
editor-overwrite-title = Sobrescrever a outra alteração?
editor-overwrite-note = “{ $path }” mudou desde que você começou. Salvar substitui essa alteração pelo seu texto.
editor-overwrite = Sobrescrever
editor-recreate-title = Criar de novo?
editor-recreate-note = “{ $path }” foi movido ou excluído desde que você começou.
editor-discard-title = Descartar suas alterações?
editor-discard-note = O que você digitou em “{ $path }” não foi salvo.
editor-discard = Descartar
editor-restored = Suas alterações não salvas neste arquivo foram restauradas.

terminal-start = Iniciar um shell
terminal-restart = Reiniciar aqui
terminal-end = Encerrar
terminal-not-loaded = Não foi possível carregar o terminal.
terminal-idle = Um shell no espaço de trabalho deste chat, na máquina que serve esta página.
terminal-input-lost = O que você digitou pode não ter chegado. { $cause }
terminal-ended-with = O shell terminou com o código { $code }.
terminal-ended = O shell terminou.
terminal-on-host = Executa em { $host }, que serve esta página
terminal-on-host-hint = Executa em { $host }, que serve esta página, em { $path }. O agente pode estar em outra máquina.
terminal-in-container = Executa em { $host }, no contêiner deste servidor
terminal-in-container-hint = Executa em { $host }, no contêiner deste servidor, em { $path }. O agente pode estar em outra máquina.
terminal-left-behind = Ainda em { $folder }, em { $host }
