### Machine-translated from English, and not reviewed by a native speaker.

manage = Gerenciar o agente
manage-tasks = Tarefas
manage-skills = Habilidades
manage-memory = Memória
manage-providers = Provedores
manage-again = Tentar novamente
