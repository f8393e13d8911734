### Machine-translated from English, and not reviewed by a native speaker.

insights-note = Что израсходовал агент здесь и во всех других интерфейсах.
insights-period = Период
insights-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
insights-none = За этот период агент ничего не израсходовал.
insights-estimated = Оценка агента
insights-no-prices = Агент не знает цен
insights-sessions = Разговоры
insights-messages =
    { $count ->
        [one] { $count } сообщение
        [few] { $count } сообщения
       *[many] { $count } сообщений
    }
insights-measure = Что показывают графики
insights-by-day = По дням
insights-table = Таблицей
insights-day = День (UTC)
insights-by-model = По моделям
insights-by-model-note = Со вспомогательными вызовами, например для заголовков, которых нет в итогах выше.
insights-by-job = По задачам
insights-by-tool = Вызовы инструментов
insights-partial = Некоторые показатели учитывают только последние 4000 разговоров.
insights-need-dashboard = Подключите дашборд агента, чтобы добавить вызовы инструментов и расход его субагентов.

logs-note = Последние 500 подходящих строк.
logs-note-other-profile = Последние 500 подходящих строк. Агент отдаёт только журналы профиля по умолчанию.
logs-need-dashboard = Подключите дашборд агента, чтобы читать его журналы.
logs-file = Журнал
logs-level = Уровень
logs-all-levels = Все уровни
logs-part = Часть агента
logs-all-parts = Все части
logs-filter = Фильтр
logs-follow = Следить
logs-none = Строк нет.

system-note = Состояние агента и его машины.
system-need-dashboard = Подключите дашборд агента, чтобы видеть его машину и перезапускать его шлюз.
system-gateway = Шлюз
system-gateway-note = Он выполняет задачи и связывает агента с мессенджерами.
system-running = Работает
system-stopped = Не запущен
system-stopped-note = Задачи и мессенджеры ждут его запуска.
system-at-work =
    { $count ->
        [0] Простаивает
        [one] Выполняет { $count } ход
        [few] Выполняет { $count } хода
       *[many] Выполняет { $count } ходов
    }
system-connected = Подключено
system-connecting = Подключение
system-disconnected = Не подключено
system-start = Запустить
system-start-title = Запустить шлюз
system-start-begun = Шлюз запускается.
system-restart = Перезапустить
system-restart-title = Перезапустить шлюз
system-restart-message = Текущие задачи и ответы будут прерваны. Мессенджеры ненадолго отключатся.
system-restart-begun = Шлюз перезапускается.
system-host = Машина агента
system-uptime = Время работы: { $time }
system-cpu = Процессор
system-memory = Оперативная память
system-disk = Диск
system-gigabytes = { $used } из { $total } ГБ
