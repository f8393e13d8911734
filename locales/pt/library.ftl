### Machine-translated from English, and not reviewed by a native speaker.

list-views = Quais chats mostrar
list-all = Todos
list-archived = Arquivados
list-edit-project-named = Editar { $name }
list-edit-project = Editar este projeto
list-label = Seus chats
list-importing = Importando seus chats: { $done } de { $count }
list-pinned = Fixados
list-today = Hoje
list-yesterday = Ontem
list-last-week = Últimos 7 dias
list-last-month = Últimos 30 dias
list-needs-you = Precisa de você
list-running = Em andamento
list-unread = Não lido
list-actions = Ações para { $title }
list-empty-project = Ainda não há chats aqui. Mova um pelo menu dele ou comece um novo.
list-empty = Seus chats aparecerão aqui.
list-empty-archived = Todos estes chats estão arquivados.
list-older = Mostrar chats anteriores
list-menu-label = Selecionar, importar, novo projeto
list-menu = Mais

search-chats = Buscar chats
search-clear = Limpar a busca
search-scope = Onde buscar
search-everything = Tudo
search-titles = Títulos
search-prompts = Minhas mensagens
search-replies = Respostas
search-tools = Ferramentas
search-period = Desde quando
search-any-time = Qualquer data
search-day = Último dia
search-week = Última semana
search-month = Último mês
search-year = Último ano
search-results = Resultados da busca
search-partial = A busca parou antes de ler todos os chats. Digite mais ou restrinja a busca.
search-more = Mostrar mais
search-archived = Arquivado
search-in-tool = Ferramenta

selection-label = Chats selecionados
selection-all = Selecionar todos os chats visíveis
selection-end = Parar de selecionar
selection-count = { $count ->
    [0] { $count } marcados
    [one] { $count } marcado
   *[other] { $count } marcados
}

filing-archive = Arquivar
filing-unarchive = Desarquivar
filing-pin = Fixar
filing-unpin = Desafixar
filing-mark-read = Marcar como lido
filing-mark-unread = Marcar como não lido
filing-link-copied = Link copiado.
filing-clear = Limpar
filing-clear-title = Limpar este chat?
filing-clear-note = Todas as mensagens e arquivos de “{ $title }” serão excluídos, e o modelo começará do zero.
filing-archived-named = “{ $title }” foi arquivado
filing-archived-several = { $count ->
    [0] { $count } chats arquivados
    [one] { $count } chat arquivado
   *[other] { $count } chats arquivados
}
filing-deleted-named = “{ $title }” foi excluído
filing-deleted-several = { $count ->
    [0] { $count } chats excluídos
    [one] { $count } chat excluído
   *[other] { $count } chats excluídos
}
filing-undo = Desfazer
filing-retitle = Gerar um título
filing-move = Mover para projeto…
filing-duplicate = Duplicar
filing-share = Compartilhar…
filing-export = Exportar…
filing-select = Selecionar chats
filing-new-project = Novo projeto…
filing-rename-title = Renomear chat
filing-title = Título

project-name = Nome
project-colour = Cor
project-no-colour = Sem cor
project-red = Vermelho
project-orange = Laranja
project-green = Verde
project-teal = Turquesa
project-blue = Azul
project-purple = Roxo
project-pink = Rosa
project-edit = Editar projeto
project-new = Novo projeto
project-delete-title = Excluir “{ $name }”?
project-delete-note = Os chats dele permanecem, sem projeto.

prompts-title = Prompts salvos
prompts-name = Um nome para o texto da caixa de mensagem
prompts-save = Salvar minha mensagem
prompts-how = Para salvar um prompt, escreva-o na caixa de mensagem e volte aqui.
prompts-delete = Excluir { $name }

share-title = Compartilhar uma cópia
share-note = Qualquer pessoa que tenha o link e consiga acessar este servidor poderá ler as mensagens como estão agora. Ferramentas, raciocínio e anexos ficam de fora, e o que parecer um segredo é ocultado.
share-link = Link
share-stop = Parar de compartilhar
export-title = Exportar este chat
export-markdown-hint = Para notas e editores
export-page = Página web
export-page-hint = Um só arquivo, que abre em qualquer navegador
export-json-hint = Pode ser importado de novo, sem anexos
transfer-import = Importar chats…
transfer-import-files = Chats exportados a importar
share-create = Criar link
share-update = Atualizar cópia
share-updated = Atualizada
transfer-too-large = Tem mais de 20 MiB.
transfer-failed = “{ $name }” não foi importado. { $cause }
transfer-imported = { $count ->
    [0] { $count } chats importados.
    [one] { $count } chat importado.
   *[other] { $count } chats importados.
}

document-gone = O link pode estar incompleto, ou o dono parou de compartilhá-lo.
document-user = Usuário
document-system = Sistema
document-shared = Cópia somente leitura, compartilhada em { $date }
document-attached = Anexo: { $name }
document-reasoning = Raciocínio
document-tool = Ferramenta: { $name }
document-no-result = (sem resultado)
document-you-added = Você acrescentou: { $text }
document-stopped = Parada.
document-failed = Falhou: { $cause }
document-january = { $day } de janeiro de { $year }
document-february = { $day } de fevereiro de { $year }
document-march = { $day } de março de { $year }
document-april = { $day } de abril de { $year }
document-may = { $day } de maio de { $year }
document-june = { $day } de junho de { $year }
document-july = { $day } de julho de { $year }
document-august = { $day } de agosto de { $year }
document-september = { $day } de setembro de { $year }
document-october = { $day } de outubro de { $year }
document-november = { $day } de novembro de { $year }
document-december = { $day } de dezembro de { $year }
