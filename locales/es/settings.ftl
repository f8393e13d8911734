### Machine-translated from English, and not reviewed by a native speaker.

settings-groups = Grupos de ajustes
settings-leave = Volver al chat
settings-search = Buscar ajustes
settings-saved = Guardado.
settings-saved-for-all = Se guardan al cambiarlos, para todos los dispositivos.
settings-appearance = Apariencia
settings-chats = Chats
settings-extensions = Extensiones
settings-agent = Agente
settings-access = Acceso
settings-help = Ayuda

appearance-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
appearance-size = Tamaño del texto
size-small = Pequeño
size-default = Normal
size-large = Grande
size-xlarge = Máximo
appearance-language = Idioma
appearance-language-note = Todos, salvo el inglés, son traducciones automáticas.
appearance-language-automatic = El del navegador
appearance-skin = Estilo
appearance-skin-note = Para añadir el tuyo, pon un archivo CSS en la carpeta themes del servidor.
skins-default = Por defecto
skins-folder-unreadable = No se puede leer la carpeta themes: { $cause }.
skins-bad-name = Se omite «{ $file }». El nombre de un estilo tiene como máximo { $limit } letras, dígitos, espacios, guiones y guiones bajos.
skins-name-taken = Se omite «{ $file }» porque otro estilo tiene ese nombre.
skins-too-large = Se omite «{ $file }» porque supera los { $limit } KiB.
skins-unreadable = Se omite «{ $file }» porque no se puede leer como texto.
skins-too-many = { $limit ->
    [one] Solo se lee { $limit } archivo de la carpeta themes.
   *[other] Solo se leen los primeros { $limit } archivos de la carpeta themes.
}

chats-writing = Escritura y lectura
chats-send-key = Enviar mensajes con
chats-send-key-note = En una pantalla táctil, Enter siempre inserta un salto de línea.
send-key-enter = Enter
send-key-ctrl = Ctrl o ⌘ + Enter
send-key-shift = Mayús + Enter
chats-send-mode = Al enviar durante una respuesta
chats-send-mode-note = Añadir a la respuesta en curso, esperarla o detenerla.
chats-reasoning = Mostrar el razonamiento del modelo
chats-reasoning-note = Queda plegado en la fila sobre cada respuesta.
chats-bot-name = Nombre del agente
chats-bot-name-note = Cómo lo llama esta app. No se le comunica al modelo.
chats-list = Lista y exportaciones
chats-other-surfaces = Mostrar chats de otros canales
chats-other-surfaces-note = La línea de comandos, la mensajería y otras apps del mismo agente.
chats-scheduled = Mostrar las tareas programadas en Todos
chats-scheduled-note = Si no, sus ejecuciones solo aparecen en Programados.
chats-pin-limit = Máximo de chats fijados
chats-mask = Ocultar secretos en las exportaciones y la API
chats-mask-note = En los enlaces compartidos siempre se ocultan.
shares-title = Enlaces compartidos
shares-note = Cualquiera que tenga un enlace y pueda acceder a este servidor puede leer esa instantánea. Crea uno desde el menú de un chat.
shares-shared = Compartido { $ago }
shares-stop = Dejar de compartir
shares-stop-title = ¿Dejar de compartir?
shares-stop-note = El enlace a «{ $title }» deja de funcionar al instante y para siempre.

agent-note = Lo que el agente informa de sí mismo.
agent-profiles = Perfiles
agent-profiles-note = Cada uno tiene su modelo, su memoria y sus habilidades.
agent-profile-in-use = En uso
agent-profile-skills = { $count ->
    [one] { $count } habilidad
   *[other] { $count } habilidades
}
agent-profile-chip = Perfil
agent-tools = Herramientas MCP
agent-tools-note = Lo que le ofrecen al agente sus servidores MCP.
agent-tools-none = El agente no tiene herramientas MCP.
agent-tools-unavailable = Sin conexión: { $servers }

help-keys-note = Presiona ? fuera de un campo de texto.
help-show-keys = Mostrar
help-safe-mode = Modo seguro
help-safe-mode-note = No carga extensiones ni estilos. Si alguno oculta esta página, añade `?safe=1` a la dirección.
help-open-safe-mode = Abrir
