### Machine-translated from English, and not reviewed by a native speaker.

git-branches = Ramas
git-history = Historial
git-fetch = Fetch
git-pull = Pull
git-pull-hint = Traer los commits del remoto
git-push = Push
git-push-hint = Enviar esta rama al remoto
git-merging = Hay una fusión en curso. Termínala o abórtala en la terminal, o pídeselo al agente.
git-reverting = Hay un revert en curso. Termínalo o abórtalo en la terminal, o pídeselo al agente.
git-cherry-picking = Hay un cherry-pick en curso. Termínalo o abórtalo en la terminal, o pídeselo al agente.
git-rebasing = Hay un rebase en curso. Termínalo o abórtalo en la terminal, o pídeselo al agente.
git-message = Mensaje del commit
git-suggest = Sugerir
git-commit-staged = Confirmar preparados
git-commit-all = Confirmar todo
git-clean = Todo está confirmado.
git-no-repository = Este espacio de trabajo no está en un repositorio git. Lo que cambia cada turno se sigue mostrando bajo su respuesta.
git-group-conflicts = Conflictos
git-group-staged = Preparados
git-group-changes = Cambios
git-stage = Preparar
git-stage-named = Preparar { $name }
git-stage-all = Preparar todo
git-unstage = Retirar
git-unstage-named = Retirar { $name } de los preparados
git-unstage-all = Retirar todo
git-discard = Descartar
git-discard-named = Descartar { $name }
git-not-listed = { $count ->
    [one] Hay { $count } más que no se muestra.
   *[other] Hay { $count } más que no se muestran.
}
git-pushed = Enviado a { $upstream }.
git-pulled = Al día con { $upstream }.
git-behind = { $count ->
    [one] { $count } commit por traer.
   *[other] { $count } commits por traer.
}
git-nothing-new = Nada nuevo que traer.
git-discard-title = ¿Descartar esto?
git-discard-note = Se perderán los cambios sin preparar de «{ $path }». No se puede deshacer.
git-discard-new-note = «{ $path }» es nuevo, así que se eliminará. No se puede deshacer.
git-replace-title = ¿Reemplazar tu mensaje?
git-replace = Reemplazar
git-suggested-plainly = Creado a partir de los nombres de archivo. Con el dashboard del agente conectado, lo escribe el modelo.
git-needs-message = Primero escribe un mensaje o pide una sugerencia.
git-committed = Confirmado como { $commit }.

git-mark-added = Añadido
git-mark-untracked = Nuevo, aún sin seguimiento
git-mark-deleted = Eliminado
git-mark-conflict = Tiene un conflicto
git-mark-renamed = Renombrado
git-mark-modified = Modificado
git-to-push = Commits por enviar
git-to-pull = Commits por traer
diff-open = Abrir el archivo
diff-stage-hint = Incluir en el próximo commit
diff-unstage-hint = Excluir del próximo commit
diff-none-staged = Este archivo ya no tiene cambios preparados.
diff-none-unstaged = Este archivo ya no tiene cambios sin preparar.
diff-renamed = Antes se llamaba { $path }
diff-no-line-break = sin salto de línea
diff-binary = No es texto, así que no hay líneas que comparar.
diff-too-large = Es demasiado grande para compararlo aquí.
diff-private = Este archivo es privado o no se puede leer, así que no se muestra.
diff-invisible = Solo cambiaron sus finales de línea o su codificación.
diff-too-long = El resto es demasiado largo para mostrarlo aquí.
diff-empty = Un archivo vacío.
diff-same = Su texto es el mismo.
diff-show = Mostrar estos cambios

git-commit-title = Commit `{ $id }`
git-not-pushed = sin enviar
git-no-commits = Aún no hay commits.
git-older = Mostrar commits anteriores
git-new-branch = Nueva rama
git-new-branch-hint = Crear una rama aquí, con tus cambios
git-switch-hint = Cambiar a esta rama
git-no-branches = Una rama aparece en cuanto tiene un commit.
git-local = Locales
git-remote = Solo en un remoto
git-new-branch-note = Empieza aquí, y tus cambios sin confirmar pasan a ella.
git-stash-title = ¿Guardar en el stash y cambiar?
git-stash-note = Tus cambios sin confirmar se guardarán aparte y se restaurarán cuando vuelvas a esta rama.
git-stash = Guardar y cambiar
git-switched = Ahora estás en { $branch }.
git-switched-restored = Ahora estás en { $branch }, con los cambios de su stash restaurados.

worktree-remove-title = ¿Eliminar este worktree?
worktree-remove-note = Se eliminará su carpeta, con sus archivos ignorados. La rama { $branch } y este chat se conservan.
worktree-force-title = ¿Eliminarlo de todos modos?
worktree-force-note = { $loss } Lo que no esté en su rama se perderá para siempre.
worktree-has-changes = Tiene cambios sin confirmar.
worktree-has-untracked = { $count ->
    [one] Tiene { $count } archivo sin seguimiento.
   *[other] Tiene { $count } archivos sin seguimiento.
}
worktree-has-unpushed = { $count ->
    [one] Tiene { $count } commit sin enviar.
   *[other] Tiene { $count } commits sin enviar.
}
worktree-has-loose-commits = Tiene commits que no están en ninguna rama.
worktree-has-repositories = Contiene otros repositorios.
worktree-unreadable = Tiene un estado que no se puede leer ({ $cause }).
worktree-force = Eliminar igualmente
worktree-title = Worktree de { $repository }
worktree-left = Este chat salió de él.
worktree-busy = El agente está trabajando aquí
worktree-uncommitted = { $count ->
    [one] { $count } archivo sin confirmar
   *[other] { $count } archivos sin confirmar
}
worktree-unpushed = { $count ->
    [one] { $count } commit sin enviar
   *[other] { $count } commits sin enviar
}
worktree-pushed = Confirmado y enviado
worktree-clean = Todo confirmado · sin enviar
worktree-terminal = terminal abierta
worktree-return = Volver

turn-files-changed = { $count ->
    [one] { $count } archivo cambiado en este turno
   *[other] { $count } archivos cambiados en este turno
}
turn-open-named = Abrir { $name }
turn-revert = Revertir
turn-revert-hint = Dejar este archivo como estaba antes del turno
turn-revert-all = Revertir todo
turn-revert-all-hint = Dejar todos los archivos como estaban antes del turno
turn-reverted = Revertido: está como antes del turno.
turn-reapply = Reaplicar
turn-reapply-hint = Este archivo está como antes del turno. Volver a aplicar el cambio
turn-reapply-all = Reaplicar todo
turn-reapply-all-hint = Volver a aplicar los cambios del turno
turn-changed-since = Cambiado
turn-changed-since-hint = Este archivo cambió después del turno, y al revertirlo se perdería ese cambio.
turn-too-large = Muy grande
turn-too-large-hint = No se guarda copia de los archivos de más de 2 MiB, así que no se puede revertir.
turn-some-changed = Algunos de estos archivos cambiaron después. Revierte los demás uno por uno.
turn-some-too-large = No se guarda copia de los archivos de más de 2 MiB. Revierte los demás uno por uno.
