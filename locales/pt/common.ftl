### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = Cancelar
action-close = Fechar
action-copy = Copiar
action-copied = Copiado
action-copy-link = Copiar link
action-create = Criar
action-delete = Excluir
action-dismiss = Dispensar
action-done = Pronto
action-remove = Remover
action-rename = Renomear
action-save = Salvar
action-search = Buscar
action-send = Enviar
action-stop = Parar
copy-refused = O navegador não permitiu copiar.
loading = Carregando…
nothing-matches = Nenhum resultado.
new-chat = Novo chat
needs-you-button = O agente precisa de você
time-left = Restam { $time }
