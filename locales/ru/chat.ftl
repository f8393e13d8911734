### Machine-translated from English, and not reviewed by a native speaker.

chat-you = Вы
chat-file-not-imported = не импортирован
chat-copy-message = Копировать сообщение
chat-edit-message = Изменить сообщение
chat-edit = Изменить
chat-go-back-label = Вернуться к этому сообщению
chat-go-back-hint = Вернуться сюда
chat-show-earlier = Показать предыдущие сообщения
chat-show-between = Показать пропущенные сообщения
chat-edit-note = Ответ на него и все последующие сообщения будут заменены. То, что агент уже сделал, не отменится.
chat-go-back-title = Вернуться сюда?
chat-go-back-note = Это сообщение вернётся в поле ввода, а всё после него будет удалено. То, что агент уже сделал, не отменится.
chat-go-back = Вернуться

reply-label = Ответ
reply-you-added = Вы добавили:
reply-you-answered = Вы ответили:
reply-agent-news = У агента были и свои новости
reply-working = Работает
reply-files-changed = { $count ->
    [one] Изменён { $count } файл
    [few] Изменено { $count } файла
   *[many] Изменено { $count } файлов
}
reply-changes-untracked = Изменения файлов не отслеживались: { $reason }.
reply-failure-details = Подробности
reply-retry = Повторить
reply-copy = Копировать ответ
reply-regenerate = Заменить новым ответом
reply-branch = Продолжить в новом чате
reply-stopped = Остановлен
reply-compressed = Сжато: у модели сокращённая версия чата до этого места
reply-compressed-hint = Ваша переписка сохраняется целиком.
reply-stopping = Остановка…
reply-awaits-approval = Ждёт вашего подтверждения
reply-awaits-answer = Ждёт вашего ответа
reply-speed = { $speed } ток./с
reply-recalled = { $count ->
    [one] Загружена { $count } заметка из { $source }
    [few] Загружено { $count } заметки из { $source }
   *[many] Загружено { $count } заметок из { $source }
}
reply-media-missing = Не удалось показать { $name }
diagram-frame = Отрисовка диаграмм
diagram-alt = Диаграмма: { $source }
diagram-failed = Не удалось нарисовать диаграмму. { $cause }
diagram-slow = Это заняло слишком много времени.
diagram-unshowable = Браузер не может её показать.
diagram-empty = Результат оказался пустым.

tool-asking = Спрашивает:
tool-asked = Спросил:
tool-running = Выполняет
tool-ran = Выполнил
tool-reading = Читает
tool-read = Прочитал
tool-writing = Записывает
tool-wrote = Записал
tool-editing = Изменяет
tool-edited = Изменил
tool-searching-files = Ищет в файлах
tool-searched-files = Искал в файлах
tool-searching-web = Ищет в интернете
tool-searched-web = Искал в интернете
tool-delegating = Поручает:
tool-delegated = Поручил:
tool-reading-skill = Читает навык
tool-read-skill = Прочитал навык
tool-planning = Обновляет план
tool-planned = Обновил план
tool-using = Использует
tool-used = Использовал
tool-wants-to-run = Хочет выполнить
tool-did-not-run = Не выполнил

activity-thought = подумал
activity-questions = { $count ->
    [one] задал { $count } вопрос
    [few] задал { $count } вопроса
   *[many] задал { $count } вопросов
}
activity-commands = { $count ->
    [one] выполнил { $count } команду
    [few] выполнил { $count } команды
   *[many] выполнил { $count } команд
}
activity-scripts = { $count ->
    [one] запустил { $count } скрипт
    [few] запустил { $count } скрипта
   *[many] запустил { $count } скриптов
}
activity-files = { $count ->
    [one] прочитал { $count } файл
    [few] прочитал { $count } файла
   *[many] прочитал { $count } файлов
}
activity-edits = { $count ->
    [one] внёс { $count } правку
    [few] внёс { $count } правки
   *[many] внёс { $count } правок
}
activity-tools = { $count ->
    [one] использовал { $count } инструмент
    [few] использовал { $count } инструмента
   *[many] использовал { $count } инструментов
}
activity-refusals = { $count ->
    [one] { $count } команда не разрешена
    [few] { $count } команды не разрешены
   *[many] { $count } команд не разрешено
}
activity-failures = { $count ->
    [one] { $count } шаг не удался
    [few] { $count } шага не удались
   *[many] { $count } шагов не удалось
}

activity-thinking = Думает
tool-cut-off = Прервано
tool-failed = Ошибка
tool-full-record = Открыть полную запись
tool-input = Ввод
tool-output = Вывод
tool-output-code = Вывод, код завершения { $code }
tool-command = Команда
tool-command-in = Команда, в { $folder }
tool-error = Ошибка
tool-changes = Изменения
tool-results = { $count ->
    [one] { $count } результат
    [few] { $count } результата
   *[many] { $count } результатов
}
tool-plan = План
tool-partial = Агент получил только эту часть
tool-problems = Найденные проблемы
tool-left-out = { $count ->
    [one] Пропущен { $count } символ
    [few] Пропущено { $count } символа
   *[many] Пропущено { $count } символов
}

chip-workspace-hint = Рабочая папка: { $path }
chip-worktree = Рабочее дерево:
chip-workspace = Рабочая папка:
chip-model = Модель:
chip-reasoning = Рассуждения:
chip-default-model = Модель агента
chip-effort = Глубина
picker-model = Модель
picker-effort = Глубина рассуждений
picker-workspace = Рабочая папка
usage-title = Контекст и расход
usage-title-full = Контекст и расход: заполнено { $percent } %
usage-chip = Расход
usage-context = Контекст
usage-context-size = { $used } из { $max } · { $percent } %
usage-not-measured = Не измерен
usage-tokens = Токены
usage-in-out = { $input } на входе, { $output } на выходе
usage-cost = Стоимость
usage-compress = Сжать сейчас
usage-compress-hint = Агент сократит то, что передаёт модели
picker-agent-default = По умолчанию у агента
picker-default = По умолчанию
picker-agent-setting = настройка агента
effort-none = Без рассуждений
effort-minimal = Минимальная
effort-low = Низкая
effort-medium = Средняя
effort-high = Высокая
effort-extra-high = Очень высокая
effort-maximum = Максимальная
picker-no-project = Без проекта
command-skill = Навык
command-agent = Агент
picker-project = Переместить в проект
sending-steer = Направить этот ответ
sending-queue = Отправить после этого ответа
sending-interrupt = Остановить ответ и отправить
sending-unanswered = Сервер не ответил. Проверьте соединение и повторите попытку. Сообщение никогда не отправляется дважды.

upload-left-out = { $count ->
    [one] Файл «{ $name }» пропущен: в сообщении может быть не больше { $count } вложения.
    [few] Файл «{ $name }» пропущен: в сообщении может быть не больше { $count } вложений.
   *[many] Файл «{ $name }» пропущен: в сообщении может быть не больше { $count } вложений.
}
upload-pasted-name = Вставленный текст
upload-too-large = Файл «{ $name }» больше { $size } МиБ. Этот лимит задаёт HERMES_WEBUI_MAX_UPLOAD_MB.
upload-remove = Убрать { $name }
upload-unanswered = Файл «{ $name }» не загружен: его не удалось прочитать или сервер не ответил.
upload-failed = Файл «{ $name }» не загружен. { $cause }

markdown-task-done = Выполнено
markdown-task-open = Не выполнено
markdown-footnote-back = Назад к тексту
