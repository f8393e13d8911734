### Machine-translated from English, and not reviewed by a native speaker.

settings-groups = Разделы настроек
settings-leave = Назад к чату
settings-search = Поиск настроек
settings-saved = Сохранено.
settings-saved-for-all = Изменения сохраняются сразу, для всех устройств.
settings-appearance = Оформление
settings-chats = Чаты
settings-extensions = Расширения
settings-agent = Агент
settings-access = Доступ
settings-help = Справка

appearance-theme = Тема
theme-system = Системная
theme-light = Светлая
theme-dark = Тёмная
appearance-size = Размер текста
size-small = Мелкий
size-default = Обычный
size-large = Крупный
size-xlarge = Огромный
appearance-language = Язык
appearance-language-note = Для всех языков, кроме английского, перевод машинный.
appearance-language-automatic = Как в браузере
appearance-skin = Скин
appearance-skin-note = Чтобы добавить свой, положите файл CSS в папку themes на сервере.
skins-default = Стандартный
skins-folder-unreadable = Не удаётся прочитать папку themes: { $cause }.
skins-bad-name = { $limit ->
    [one] Файл «{ $file }» пропущен. Название скина — не больше { $limit } символа: буквы, цифры, пробелы, дефисы и подчёркивания.
    [few] Файл «{ $file }» пропущен. Название скина — не больше { $limit } символов: буквы, цифры, пробелы, дефисы и подчёркивания.
   *[many] Файл «{ $file }» пропущен. Название скина — не больше { $limit } символов: буквы, цифры, пробелы, дефисы и подчёркивания.
}
skins-name-taken = Файл «{ $file }» пропущен, потому что скин с таким названием уже есть.
skins-too-large = Файл «{ $file }» пропущен, потому что он больше { $limit } КиБ.
skins-unreadable = Файл «{ $file }» пропущен, потому что не читается как текст.
skins-too-many = { $limit ->
    [one] Из папки themes читается только первый { $limit } файл.
    [few] Из папки themes читаются только первые { $limit } файла.
   *[many] Из папки themes читаются только первые { $limit } файлов.
}

chats-writing = Ввод и чтение
chats-send-key = Отправка сообщения
chats-send-key-note = На сенсорном экране Enter всегда переносит строку.
send-key-enter = Enter
send-key-ctrl = Ctrl или ⌘ + Enter
send-key-shift = Shift + Enter
chats-send-mode = Отправка во время ответа
chats-send-mode-note = Дополнить текущий ответ, дождаться его или остановить.
chats-reasoning = Показывать рассуждения модели
chats-reasoning-note = Они свёрнуты в строку над каждым ответом.
chats-bot-name = Имя агента
chats-bot-name-note = Так его называет это приложение. Модели имя не сообщается.
chats-list = Список и экспорт
chats-other-surfaces = Показывать чаты из других источников
chats-other-surfaces-note = Командная строка, мессенджеры и другие приложения с тем же агентом.
chats-scheduled = Показывать задачи по расписанию в разделе «Все»
chats-scheduled-note = Иначе их запуски видны только в разделе «По расписанию».
chats-pin-limit = Максимум закреплённых чатов
chats-mask = Маскировать секреты в экспорте и API
chats-mask-note = В общих ссылках они маскируются всегда.
shares-title = Общие ссылки
shares-note = Любой, у кого есть ссылка и доступ к этому серверу по сети, может прочитать снимок. Создать ссылку можно в меню чата.
shares-shared = Опубликовано { $ago }
shares-stop = Закрыть доступ
shares-stop-title = Закрыть доступ?
shares-stop-note = Ссылка на «{ $title }» перестанет работать сразу и навсегда.

agent-note = Что агент сообщает о себе.
agent-profiles = Профили
agent-profiles-note = У каждого свои модель, память и навыки.
agent-profile-in-use = Используется
agent-profile-skills = { $count ->
    [one] { $count } навык
    [few] { $count } навыка
   *[many] { $count } навыков
}
agent-profile-chip = Профиль
agent-tools = Инструменты MCP
agent-tools-note = Что предлагают агенту его серверы MCP.
agent-tools-none = У агента нет инструментов MCP.
agent-tools-unavailable = Не подключены: { $servers }

help-keys-note = Нажмите ? вне текстового поля.
help-show-keys = Показать
help-safe-mode = Безопасный режим
help-safe-mode-note = Расширения и скины не загружаются. Если из-за них не видно этой страницы, добавьте к адресу `?safe=1`.
help-open-safe-mode = Открыть
