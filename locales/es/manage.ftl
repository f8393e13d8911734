### Machine-translated from English, and not reviewed by a native speaker.

manage = Gestionar el agente
manage-tasks = Tareas
manage-skills = Habilidades
manage-memory = Memoria
manage-providers = Proveedores
manage-again = Reintentar
manage-tools = Herramientas
manage-personalities = Personalidades
manage-insights = Estadísticas
manage-logs = Registros
manage-system = Sistema
manage-name = Nombre
manage-edit-named = Editar «{ $name }»
manage-delete-named = Eliminar «{ $name }»
agent-manage = Gestionar
