### Machine-translated from English, and not reviewed by a native speaker.

list-views = Какие чаты показывать
list-all = Все
list-archived = Архив
list-edit-project-named = Изменить { $name }
list-edit-project = Изменить этот проект
list-label = Ваши чаты
list-importing = Импорт чатов: { $done } из { $count }
list-pinned = Закреплённые
list-today = Сегодня
list-yesterday = Вчера
list-last-week = Последние 7 дней
list-last-month = Последние 30 дней
list-needs-you = Ждёт вас
list-running = В работе
list-unread = Не прочитан
list-actions = Действия: { $title }
list-empty-project = Здесь пока нет чатов. Переместите сюда чат через его меню или начните новый.
list-empty = Здесь появятся ваши чаты.
list-empty-archived = Все эти чаты в архиве.
list-older = Показать более ранние
list-menu-label = Выбор, импорт, новый проект
list-menu = Ещё

search-chats = Поиск по чатам
search-clear = Очистить поиск
search-scope = Где искать
search-everything = Везде
search-titles = Названия
search-prompts = Мои сообщения
search-replies = Ответы
search-tools = Вывод инструментов
search-period = Период
search-any-time = За всё время
search-day = За день
search-week = За неделю
search-month = За месяц
search-year = За год
search-results = Результаты поиска
search-partial = Поиск остановился, не просмотрев все чаты. Уточните запрос или сузьте поиск.
search-more = Показать ещё
search-archived = В архиве
search-in-tool = Инструмент

selection-label = Выбранные чаты
selection-all = Выбрать все показанные чаты
selection-end = Закончить выбор
selection-count = { $count ->
    [one] Выбран { $count }
    [few] Выбрано { $count }
   *[many] Выбрано { $count }
}

filing-archive = В архив
filing-unarchive = Вернуть
filing-pin = Закрепить
filing-unpin = Открепить
filing-mark-read = Отметить прочитанным
filing-mark-unread = Отметить непрочитанным
filing-link-copied = Ссылка скопирована.
filing-clear = Очистить
filing-clear-title = Очистить этот чат?
filing-clear-note = Все сообщения и файлы в чате «{ $title }» будут удалены, и модель начнёт с чистого листа.
filing-archived-named = Чат «{ $title }» перенесён в архив
filing-archived-several = { $count ->
    [one] { $count } чат перенесён в архив
    [few] { $count } чата перенесены в архив
   *[many] { $count } чатов перенесено в архив
}
filing-deleted-named = Чат «{ $title }» удалён
filing-deleted-several = { $count ->
    [one] Удалён { $count } чат
    [few] Удалено { $count } чата
   *[many] Удалено { $count } чатов
}
filing-undo = Отменить
filing-retitle = Придумать название
filing-move = Переместить в проект…
filing-duplicate = Дублировать
filing-share = Поделиться…
filing-export = Экспорт…
filing-select = Выбрать чаты
filing-new-project = Новый проект…
filing-rename-title = Переименовать чат
filing-title = Название

project-name = Название
project-colour = Цвет
project-no-colour = Без цвета
project-red = Красный
project-orange = Оранжевый
project-green = Зелёный
project-teal = Бирюзовый
project-blue = Синий
project-purple = Фиолетовый
project-pink = Розовый
project-edit = Изменить проект
project-new = Новый проект
project-delete-title = Удалить «{ $name }»?
project-delete-note = Его чаты сохранятся, но без проекта.

prompts-title = Сохранённые промпты
prompts-name = Название для текста из поля ввода
prompts-save = Сохранить сообщение
prompts-how = Чтобы сохранить промпт, напишите его в поле ввода и вернитесь сюда.
prompts-delete = Удалить { $name }

share-title = Поделиться снимком чата
share-note = Любой, у кого есть ссылка и доступ к этому серверу по сети, сможет прочитать сообщения в их нынешнем виде. Инструменты, рассуждения и вложения не включаются, а всё похожее на секреты маскируется.
share-link = Ссылка
share-stop = Закрыть доступ
export-title = Экспорт чата
export-markdown-hint = Для заметок и редакторов
export-page = Веб-страница
export-page-hint = Один файл, который откроется в любом браузере
export-json-hint = Можно импортировать обратно, без вложений
transfer-import = Импорт чатов…
transfer-import-files = Экспортированные чаты для импорта
share-create = Создать ссылку
share-update = Обновить снимок
share-updated = Обновлено
transfer-too-large = Он больше 20 МиБ.
transfer-failed = Файл «{ $name }» не импортирован. { $cause }
transfer-imported = { $count ->
    [one] Импортирован { $count } чат.
    [few] Импортировано { $count } чата.
   *[many] Импортировано { $count } чатов.
}

document-gone = Возможно, ссылка неполная или владелец закрыл доступ.
document-user = Пользователь
document-system = Система
document-shared = Снимок только для чтения, опубликован { $date }
document-attached = Вложение: { $name }
document-reasoning = Рассуждения
document-tool = Инструмент: { $name }
document-no-result = (нет результата)
document-you-added = Вы добавили: { $text }
document-stopped = Остановлено.
document-failed = Ошибка: { $cause }
document-january = { $day } января { $year } г.
document-february = { $day } февраля { $year } г.
document-march = { $day } марта { $year } г.
document-april = { $day } апреля { $year } г.
document-may = { $day } мая { $year } г.
document-june = { $day } июня { $year } г.
document-july = { $day } июля { $year } г.
document-august = { $day } августа { $year } г.
document-september = { $day } сентября { $year } г.
document-october = { $day } октября { $year } г.
document-november = { $day } ноября { $year } г.
document-december = { $day } декабря { $year } г.
