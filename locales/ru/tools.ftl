### Machine-translated from English, and not reviewed by a native speaker.

tools-note = Что агент умеет, кроме разговора.
tools-need-dashboard = Подключите дашборд агента, чтобы включать и выключать наборы инструментов и добавлять серверы MCP.
toolsets = Наборы инструментов
toolsets-note = Изменение действует в новых чатах. У задач и мессенджеров свои списки.
toolset-needs-key = Нужен ключ
toolset-on = Вкл.
toolset-off = Выкл.

mcp-servers = Серверы MCP
mcp-note = Другие программы и сервисы, которые дают агенту инструменты.
mcp-add = Добавить
mcp-add-title = Добавить сервер MCP
mcp-address = Адрес или команда
mcp-address-note = Адрес, начинающийся с https://, или команда, которую агент выполняет на своей машине.
mcp-token = Bearer-токен (необязательно)
mcp-variables = Переменные окружения (необязательно)
mcp-variables-malformed = Пишите каждую переменную на отдельной строке в виде ИМЯ=значение.
mcp-test = Проверить
mcp-testing = Агент подключается…
mcp-works = Работает. Его инструменты:
mcp-fails = Не работает:
mcp-delete-message = Агент забудет, как к нему подключаться.
mcp-reload = Перезагрузить
mcp-reload-note = После изменения переподключите к ним агента.
mcp-reloaded = Агент переподключился.
