### Machine-translated from English, and not reviewed by a native speaker.

manage = Gerenciar o agente
manage-tasks = Tarefas
manage-skills = Habilidades
manage-memory = Memória
manage-providers = Provedores
manage-again = Tentar novamente
manage-tools = Ferramentas
manage-personalities = Personalidades
manage-insights = Estatísticas
manage-logs = Logs
manage-system = Sistema
manage-name = Nome
manage-edit-named = Editar “{ $name }”
manage-delete-named = Excluir “{ $name }”
agent-manage = Gerenciar
