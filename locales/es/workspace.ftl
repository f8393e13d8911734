### Machine-translated from English, and not reviewed by a native speaker.

space-new-chat = Nuevo chat aquí
space-new-worktree = Nuevo chat en un worktree
space-up = Mover arriba
space-down = Mover abajo
space-remove = Quitar de la lista
space-folders = Carpetas
space-use = Trabajar aquí en este chat
space-actions = Acciones de { $name }
space-own-worktree = El worktree de este chat
space-worktree-hint = con copia y rama propias
space-worktree-words = nuevo chat worktree rama árbol de trabajo
space-add-option = Añadir carpeta…
space-manage = Gestionar espacios
space-manage-words = gestionar administrar espacios renombrar reordenar quitar
space-gone = { $path } · ya no existe
space-read-only = { $path } · solo lectura
space-add-title = Añadir una carpeta
space-add-note = Una carpeta del servidor, como ~/projects/site. El agente debe verla en la misma ruta.
space-add = Añadir
space-create-title = ¿Crear esta carpeta?
space-create-note = { $path } aún no existe.
space-rename-title = Renombrar espacio
space-default-stays = El espacio de trabajo por defecto se conserva mientras no haya otro.
space-removed = Se quitó de la lista. Sus archivos siguen intactos.

panel-not-loaded = No se pudo cargar el panel. Recarga la página.
panel-stale = El panel puede estar desactualizado. { $cause }
panel-label = Espacio de trabajo
panel-width = Ancho del panel
panel-files = Archivos
panel-changes = Cambios
panel-terminal = Terminal
panel-widen-label = Ampliar el panel
panel-widen = Ampliar
panel-close = Cerrar el panel
panel-back = Atrás
panel-add-space = Añadir a tus espacios
panel-choose-workspace = Elegir espacio de trabajo
panel-worktree-removed = Se eliminó el worktree de este chat. Su rama sigue ahí.
panel-busy = El agente está trabajando en este chat. Espera su respuesta o detenlo primero.

tree-find-label = Buscar un archivo por nombre
tree-find = Buscar archivo
tree-upload = Subir archivos
tree-menu-label = Nuevo archivo, nueva carpeta o descargar
tree-menu = Crear o descargar
tree-link = Enlace
tree-has-changes = Tiene cambios
tree-actions = Acciones de { $name }
tree-more = { $count ->
    [one] Mostrar más · queda { $count }
   *[other] Mostrar más · quedan { $count }
}
tree-changed = { $count } con cambios
tree-no-files = Aún no hay archivos. Suelta algunos aquí o pide al agente que cree uno.
tree-empty = Vacía
tree-too-many = { $count ->
    [one] { $count } más. Búscalo por nombre.
   *[other] { $count } más. Búscalos por nombre.
}
tree-no-match = Ningún nombre coincide. Para buscar en una carpeta ignorada, empieza con su nombre y una barra.
tree-partial = Hay demasiados archivos para revisarlos todos. Empieza con el nombre de una carpeta y una barra.
tree-best-matches = { $count ->
    [one] { $shown } de { $count } coincidencia
   *[other] Las { $shown } mejores de { $count } coincidencias
}
tree-private = Esto es privado: las claves, los secretos del agente y los datos de este servidor nunca se entregan.
tree-leads-outside = Este enlace lleva fuera del espacio de trabajo.

file-upload-input = Archivos por subir
file-new = Nuevo archivo
file-new-folder = Nueva carpeta
file-upload-here = Subir aquí
file-download-zip = Descargar como zip
file-download = Descargar
file-mention = Añadir al mensaje
file-copy-path = Copiar ruta
file-move = Mover
file-new-in = En { $folder }. Una barra en el nombre también crea carpetas.
file-new-at-top = En el espacio de trabajo. Una barra en el nombre también crea carpetas.
file-new-folder-in = En { $folder }.
file-new-folder-at-top = En el espacio de trabajo.
file-path-copied = Ruta copiada.
file-move-title = Mover «{ $name }»
file-move-note = A esta carpeta. Déjalo vacío para la raíz del espacio de trabajo.
file-delete-title = ¿Eliminar este archivo?
file-delete-note = Se eliminará «{ $path }». No se puede deshacer.
file-delete-folder-title = ¿Eliminar esta carpeta?
file-delete-folder-note = Se eliminará «{ $path }» con todo su contenido. No se puede deshacer.
file-too-many = { $count ->
    [one] No se subió nada: hay más de { $count } archivo. Súbelos en un archivo comprimido.
   *[other] No se subió nada: hay más de { $count } archivos. Súbelos en un archivo comprimido.
}
file-unpack-title = ¿Extraer el contenido?
file-unpack-note = { $count ->
    [one] { $names } se puede extraer en una carpeta nueva.
   *[other] { $names } se pueden extraer en una carpeta nueva.
}
file-unpack = Extraer
file-keep-packed = Dejar como está
file-not-unpacked = «{ $name }»: { $cause }
file-stored-as = «{ $name }» se guardó como «{ $stored }».

file-source = Mostrar el código
file-edit = Editar
file-actions = Acciones de { $name }
file-no-pdf = Este navegador no puede mostrar un PDF dentro de una página.
file-open-pdf = Abrirlo
file-gone = Este archivo se movió o se eliminó.
file-too-large = Este archivo supera los 2 MiB, demasiado para mostrarlo como texto.
file-unknown-kind = Este tipo de archivo no se puede mostrar aquí.
file-damaged = Tiene bytes que no son texto
file-sandboxed = Aislado: no puede cargar otros archivos
file-first-lines = { $count ->
    [one] { $shown } de { $count } línea
   *[other] Las primeras { $shown } de { $count } líneas
}
file-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
file-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
file-some-rows = { $count ->
    [one] { $shown } de { $count } fila
   *[other] { $shown } de { $count } filas
}
file-columns = { $count ->
    [one] { $count } columna
   *[other] { $count } columnas
}
file-some-columns = { $count ->
    [one] { $shown } de { $count } columna
   *[other] { $shown } de { $count } columnas
}

editor-gone = Este archivo ya no existe o ya no es texto que se pueda editar aquí.
editor-changed = Este archivo cambió en el disco.
editor-reload = Recargar
editor-saved = Guardado
editor-overwrite-title = ¿Sobrescribir el otro cambio?
editor-overwrite-note = «{ $path }» cambió desde que empezaste. Al guardar, tu texto reemplaza ese cambio.
editor-overwrite = Sobrescribir
editor-recreate-title = ¿Volver a crearlo?
editor-recreate-note = «{ $path }» se movió o se eliminó desde que empezaste.
editor-discard-title = ¿Descartar tus cambios?
editor-discard-note = Lo que escribiste en «{ $path }» no se ha guardado.
editor-discard = Descartar
editor-restored = Se recuperaron tus cambios sin guardar de este archivo.

terminal-start = Iniciar un shell
terminal-restart = Reiniciar aquí
terminal-end = Terminar
terminal-not-loaded = No se pudo cargar la terminal.
terminal-idle = Un shell en el espacio de trabajo de este chat, en la máquina que sirve esta página.
terminal-input-lost = Puede que lo que escribiste no haya llegado. { $cause }
terminal-ended-with = El shell terminó con el código { $code }.
terminal-ended = El shell terminó.
terminal-on-host = Se ejecuta en { $host }, que sirve esta página
terminal-on-host-hint = Se ejecuta en { $host }, que sirve esta página, en { $path }. El agente puede estar en otra máquina.
terminal-in-container = Se ejecuta en { $host }, en el contenedor de este servidor
terminal-in-container-hint = Se ejecuta en { $host }, en el contenedor de este servidor, en { $path }. El agente puede estar en otra máquina.
terminal-left-behind = Sigue en { $folder }, en { $host }
