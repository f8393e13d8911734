### Machine-translated from English, and not reviewed by a native speaker.

space-new-chat = Новый чат здесь
space-new-worktree = Новый чат в рабочем дереве
space-up = Выше
space-down = Ниже
space-remove = Убрать из списка
space-folders = Папки
space-use = Работать здесь в этом чате
space-actions = Действия: { $name }
space-own-worktree = Рабочее дерево этого чата
space-worktree-hint = своя копия и ветка
space-worktree-words = новый чат рабочее дерево ветка worktree
space-add-option = Добавить папку…
space-manage = Управлять местами
space-manage-words = управлять управление места переименовать порядок убрать удалить
space-gone = { $path } · не найдена
space-read-only = { $path } · только чтение
space-add-title = Добавить папку
space-add-note = Папка на сервере, например ~/projects/site. Агент должен видеть её по тому же пути.
space-add = Добавить
space-create-title = Создать эту папку?
space-create-note = Папки { $path } ещё нет.
space-rename-title = Переименовать место
space-default-stays = Рабочая папка по умолчанию остаётся, пока нет других.
space-removed = Папка убрана из списка. Её файлы не затронуты.

panel-not-loaded = Не удалось загрузить панель. Перезагрузите страницу.
panel-stale = Данные на панели могли устареть. { $cause }
panel-label = Рабочая папка
panel-width = Ширина панели
panel-files = Файлы
panel-changes = Изменения
panel-terminal = Терминал
panel-widen-label = Расширить панель
panel-widen = Шире
panel-close = Закрыть панель
panel-back = Назад
panel-add-space = Добавить в свои места
panel-choose-workspace = Выбрать рабочую папку
panel-worktree-removed = Рабочее дерево этого чата удалено. Его ветка осталась.
panel-busy = Агент работает в этом чате. Дождитесь ответа или сначала остановите его.

tree-find-label = Найти файл по имени
tree-find = Найти файл
tree-upload = Загрузить файлы
tree-menu-label = Новый файл, новая папка или скачивание
tree-menu = Создать или скачать
tree-link = Ссылка
tree-has-changes = Есть изменения
tree-actions = Действия: { $name }
tree-more = { $count ->
    [one] Показать ещё · остался { $count }
    [few] Показать ещё · осталось { $count }
   *[many] Показать ещё · осталось { $count }
}
tree-changed = { $count ->
    [one] { $count } изменён
    [few] { $count } изменены
   *[many] { $count } изменено
}
tree-no-files = Файлов пока нет. Перетащите их сюда или попросите агента создать.
tree-empty = Пусто
tree-too-many = { $count ->
    [one] Ещё { $count } файл. Ищите по имени.
    [few] Ещё { $count } файла. Ищите по имени.
   *[many] Ещё { $count } файлов. Ищите по имени.
}
tree-no-match = Подходящих имён нет. Чтобы искать в игнорируемой папке, начните с её имени и косой черты.
tree-partial = Файлов слишком много, чтобы просмотреть все. Начните с имени папки и косой черты.
tree-best-matches = { $count ->
    [one] Лучшие { $shown } из { $count } совпадения
    [few] Лучшие { $shown } из { $count } совпадений
   *[many] Лучшие { $shown } из { $count } совпадений
}
tree-private = Это закрытые данные: ключи, секреты агента и данные этого сервера никогда не выдаются.
tree-leads-outside = Эта ссылка ведёт за пределы рабочей папки.

file-upload-input = Файлы для загрузки
file-new = Новый файл
file-new-folder = Новая папка
file-upload-here = Загрузить сюда
file-download-zip = Скачать как ZIP
file-download = Скачать
file-mention = Добавить в сообщение
file-copy-path = Копировать путь
file-move = Переместить
file-new-in = В папке { $folder }. Косая черта в имени создаст и папки.
file-new-at-top = В рабочей папке. Косая черта в имени создаст и папки.
file-new-folder-in = В папке { $folder }.
file-new-folder-at-top = В рабочей папке.
file-path-copied = Путь скопирован.
file-move-title = Переместить «{ $name }»
file-move-note = В эту папку. Оставьте поле пустым, чтобы переместить в корень рабочей папки.
file-delete-title = Удалить этот файл?
file-delete-note = Файл «{ $path }» будет удалён. Это нельзя отменить.
file-delete-folder-title = Удалить эту папку?
file-delete-folder-note = Папка «{ $path }» будет удалена со всем содержимым. Это нельзя отменить.
file-too-many = { $count ->
    [one] Ничего не загружено: здесь больше { $count } файла. Загрузите их архивом.
    [few] Ничего не загружено: здесь больше { $count } файлов. Загрузите их архивом.
   *[many] Ничего не загружено: здесь больше { $count } файлов. Загрузите их архивом.
}
file-unpack-title = Распаковать?
file-unpack-note = { $count ->
    [one] { $names } можно распаковать в новую папку.
    [few] { $names } можно распаковать в новую папку.
   *[many] { $names } можно распаковать в новую папку.
}
file-unpack = Распаковать
file-keep-packed = Оставить как есть
file-not-unpacked = «{ $name }»: { $cause }
file-stored-as = Файл «{ $name }» сохранён как «{ $stored }».

file-source = Показать исходный текст
file-edit = Изменить
file-actions = Действия: { $name }
file-no-pdf = Этот браузер не может показать PDF на странице.
file-open-pdf = Открыть
file-gone = Этот файл перемещён или удалён.
file-too-large = Этот файл больше 2 МиБ — слишком велик, чтобы показать его как текст.
file-unknown-kind = Файлы этого типа здесь не отображаются.
file-damaged = Содержит нетекстовые байты
file-sandboxed = В песочнице: не может загружать другие файлы
file-first-lines = { $count ->
    [one] Первые { $shown } из { $count } строки
    [few] Первые { $shown } из { $count } строк
   *[many] Первые { $shown } из { $count } строк
}
file-lines = { $count ->
    [one] { $count } строка
    [few] { $count } строки
   *[many] { $count } строк
}
file-rows = { $count ->
    [one] { $count } строка
    [few] { $count } строки
   *[many] { $count } строк
}
file-some-rows = { $count ->
    [one] { $shown } из { $count } строки
    [few] { $shown } из { $count } строк
   *[many] { $shown } из { $count } строк
}
file-columns = { $count ->
    [one] { $count } столбец
    [few] { $count } столбца
   *[many] { $count } столбцов
}
file-some-columns = { $count ->
    [one] { $shown } из { $count } столбца
    [few] { $shown } из { $count } столбцов
   *[many] { $shown } из { $count } столбцов
}

editor-gone = Этого файла больше нет, или это уже не текст, который можно здесь править.
editor-changed = Этот файл изменился на диске.
editor-reload = Обновить
editor-saved = Сохранено
editor-overwrite-title = Перезаписать другое изменение?
editor-overwrite-note = Файл «{ $path }» изменился после начала правки. При сохранении его заменит ваш текст.
editor-overwrite = Перезаписать
editor-recreate-title = Создать заново?
editor-recreate-note = Файл «{ $path }» был перемещён или удалён после начала правки.
editor-discard-title = Сбросить ваши изменения?
editor-discard-note = То, что вы ввели в «{ $path }», не сохранено.
editor-discard = Сбросить
editor-restored = Несохранённые изменения этого файла восстановлены.

terminal-start = Запустить оболочку
terminal-restart = Перезапустить здесь
terminal-end = Завершить
terminal-not-loaded = Не удалось загрузить терминал.
terminal-idle = Оболочка в рабочей папке этого чата, на машине, которая обслуживает эту страницу.
terminal-input-lost = Введённое вами могло не дойти. { $cause }
terminal-ended-with = Оболочка завершилась с кодом { $code }.
terminal-ended = Оболочка завершилась.
terminal-on-host = Работает на { $host } — сервере этой страницы
terminal-on-host-hint = Работает на { $host } — сервере этой страницы, в { $path }. Агент может находиться на другой машине.
terminal-in-container = Работает на { $host }, в контейнере этого сервера
terminal-in-container-hint = Работает на { $host }, в контейнере этого сервера, в { $path }. Агент может находиться на другой машине.
terminal-left-behind = Всё ещё в { $folder }, на { $host }
