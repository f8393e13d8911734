### Machine-translated from English, and not reviewed by a native speaker.

manage = Gestionar el agente
manage-tasks = Tareas
manage-skills = Habilidades
manage-memory = Memoria
manage-providers = Proveedores
manage-again = Reintentar
