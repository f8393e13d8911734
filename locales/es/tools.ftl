### Machine-translated from English, and not reviewed by a native speaker.

tools-note = Lo que el agente puede hacer además de hablar.
tools-need-dashboard = Conecta el dashboard del agente para activar y desactivar conjuntos de herramientas y añadir servidores MCP.
toolsets = Conjuntos de herramientas
toolsets-note = Los cambios se aplican a los chats nuevos. Las tareas y la mensajería tienen sus propias listas.
toolset-needs-key = Necesita una clave
toolset-on = Activado
toolset-off = Desactivado

mcp-servers = Servidores MCP
mcp-note = Otros programas y servicios que dan herramientas al agente.
mcp-add = Añadir
mcp-add-title = Añadir un servidor MCP
mcp-address = Dirección o comando
mcp-address-note = Una dirección que empiece por https://, o un comando que el agente ejecuta en su propia máquina.
mcp-token = Token Bearer (opcional)
mcp-variables = Variables de entorno (opcional)
mcp-variables-malformed = Escribe cada variable en su propia línea, como NOMBRE=valor.
mcp-test = Probar
mcp-testing = El agente se está conectando…
mcp-works = Funciona. Sus herramientas:
mcp-fails = No funciona:
mcp-delete-message = El agente olvida cómo conectarse a él.
mcp-reload = Recargar
mcp-reload-note = Tras un cambio, haz que el agente vuelva a conectarse a ellos.
mcp-reloaded = El agente ha vuelto a conectarse.
mcp-other-profile = Sirven a las tareas y la mensajería de este perfil. Sus chats de aquí solo pueden usar un servidor si el perfil por defecto también lo tiene.
