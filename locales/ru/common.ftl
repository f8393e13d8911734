### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = Отмена
action-close = Закрыть
action-copy = Копировать
action-copied = Скопировано
action-copy-link = Копировать ссылку
action-create = Создать
action-delete = Удалить
action-dismiss = Скрыть
action-done = Готово
action-remove = Удалить
action-rename = Переименовать
action-save = Сохранить
action-search = Поиск
action-send = Отправить
action-stop = Стоп
copy-refused = Браузер не разрешил копирование.
loading = Загрузка…
nothing-matches = Ничего не найдено.
new-chat = Новый чат
needs-you-button = Агент ждёт вас
time-left = осталось { $time }
