### Machine-translated from English, and not reviewed by a native speaker.

list-views = Qué chats mostrar
list-all = Todos
list-archived = Archivados
list-edit-project-named = Editar { $name }
list-edit-project = Editar este proyecto
list-label = Tus chats
list-importing = Importando tus chats: { $done } de { $count }
list-pinned = Fijados
list-today = Hoy
list-yesterday = Ayer
list-last-week = Últimos 7 días
list-last-month = Últimos 30 días
list-needs-you = Te necesita
list-running = En curso
list-unread = No leído
list-actions = Acciones de { $title }
list-empty-project = Aún no hay chats aquí. Mueve uno desde su menú o empieza uno nuevo.
list-empty = Tus chats aparecerán aquí.
list-empty-archived = Todos estos chats están archivados.
list-older = Mostrar chats anteriores
list-menu-label = Seleccionar, importar, nuevo proyecto
list-menu = Más

search-chats = Buscar chats
search-clear = Borrar la búsqueda
search-scope = Dónde buscar
search-everything = Todo
search-titles = Títulos
search-prompts = Mis mensajes
search-replies = Respuestas
search-tools = Herramientas
search-period = Desde cuándo
search-any-time = Cualquier fecha
search-day = Último día
search-week = Última semana
search-month = Último mes
search-year = Último año
search-results = Resultados de la búsqueda
search-partial = La búsqueda se detuvo antes de leer todos los chats. Escribe más o acótala.
search-more = Mostrar más
search-archived = Archivado
search-in-tool = Herramienta

selection-label = Chats seleccionados
selection-all = Seleccionar todos los chats visibles
selection-end = Dejar de seleccionar
selection-count = { $count ->
    [one] { $count } elegido
   *[other] { $count } elegidos
}

filing-archive = Archivar
filing-unarchive = Desarchivar
filing-pin = Fijar
filing-unpin = Desfijar
filing-mark-read = Marcar como leído
filing-mark-unread = Marcar como no leído
filing-link-copied = Enlace copiado.
filing-clear = Vaciar
filing-clear-title = ¿Vaciar este chat?
filing-clear-note = Se eliminarán todos los mensajes y archivos de «{ $title }», y el modelo empezará de cero.
filing-archived-named = Se archivó «{ $title }»
filing-archived-several = { $count ->
    [one] { $count } chat archivado
   *[other] { $count } chats archivados
}
filing-deleted-named = Se eliminó «{ $title }»
filing-deleted-several = { $count ->
    [one] { $count } chat eliminado
   *[other] { $count } chats eliminados
}
filing-undo = Deshacer
filing-retitle = Generar un título
filing-move = Mover a un proyecto…
filing-duplicate = Duplicar
filing-share = Compartir…
filing-export = Exportar…
filing-select = Seleccionar chats
filing-new-project = Nuevo proyecto…
filing-rename-title = Renombrar chat
filing-title = Título

project-name = Nombre
project-colour = Color
project-no-colour = Sin color
project-red = Rojo
project-orange = Naranja
project-green = Verde
project-teal = Turquesa
project-blue = Azul
project-purple = Morado
project-pink = Rosa
project-edit = Editar proyecto
project-new = Nuevo proyecto
project-delete-title = ¿Eliminar «{ $name }»?
project-delete-note = Sus chats se conservan, sin proyecto.

prompts-title = Prompts guardados
prompts-name = Un nombre para el texto del cuadro de mensaje
prompts-save = Guardar mi mensaje
prompts-how = Para guardar un prompt, escríbelo en el cuadro de mensaje y vuelve aquí.
prompts-delete = Eliminar { $name }

share-title = Compartir una instantánea
share-note = Cualquiera que tenga el enlace y pueda acceder a este servidor podrá leer los mensajes tal como están ahora. Se omiten las herramientas, el razonamiento y los adjuntos, y se oculta lo que parezca un secreto.
share-link = Enlace
share-stop = Dejar de compartir
export-title = Exportar este chat
export-markdown-hint = Para notas y editores
export-page = Página web
export-page-hint = Un solo archivo que se abre en cualquier navegador
export-json-hint = Se puede volver a importar, sin adjuntos
transfer-import = Importar chats…
transfer-import-files = Chats exportados por importar
share-create = Crear enlace
share-update = Actualizar instantánea
share-updated = Actualizada
transfer-too-large = Supera los 20 MiB.
transfer-failed = No se importó «{ $name }». { $cause }
transfer-imported = { $count ->
    [one] { $count } chat importado.
   *[other] { $count } chats importados.
}

document-gone = Puede que el enlace esté incompleto o que su propietario haya dejado de compartirlo.
document-user = Usuario
document-system = Sistema
document-shared = Instantánea de solo lectura, compartida el { $date }
document-attached = Adjunto: { $name }
document-reasoning = Razonamiento
document-tool = Herramienta: { $name }
document-no-result = (sin resultado)
document-you-added = Añadiste: { $text }
document-stopped = Detenida.
document-failed = Falló: { $cause }
document-january = { $day } de enero de { $year }
document-february = { $day } de febrero de { $year }
document-march = { $day } de marzo de { $year }
document-april = { $day } de abril de { $year }
document-may = { $day } de mayo de { $year }
document-june = { $day } de junio de { $year }
document-july = { $day } de julio de { $year }
document-august = { $day } de agosto de { $year }
document-september = { $day } de septiembre de { $year }
document-october = { $day } de octubre de { $year }
document-november = { $day } de noviembre de { $year }
document-december = { $day } de diciembre de { $year }
