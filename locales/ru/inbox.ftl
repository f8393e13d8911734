### Machine-translated from English, and not reviewed by a native speaker.

inbox = Входящие
inbox-mark =
    { $count ->
        [0] Входящие
       *[other] Входящие, новых: { $count }
    }
inbox-tab-new = Новое
inbox-tab-earlier = Ранее
inbox-tab-approvals = Разрешения
inbox-tab-delivery = Доставка
inbox-waiting = Ждёт вас
inbox-failures = Задачи с ошибкой
inbox-messages = Сообщения
inbox-replies = Ответы
inbox-results = Результаты задач
inbox-count-waiting =
    { $count ->
        [one] { $count } чат ждёт вас
        [few] { $count } чата ждут вас
       *[other] { $count } чатов ждут вас
    }
inbox-count-failures =
    { $count ->
        [one] { $count } задача с ошибкой
        [few] { $count } задачи с ошибкой
       *[other] { $count } задач с ошибкой
    }
inbox-count-messages =
    { $count ->
        [one] { $count } сообщение
        [few] { $count } сообщения
       *[other] { $count } сообщений
    }
inbox-count-replies =
    { $count ->
        [one] { $count } ответ
        [few] { $count } ответа
       *[other] { $count } ответов
    }
inbox-count-results =
    { $count ->
        [one] { $count } задача с результатами
        [few] { $count } задачи с результатами
       *[other] { $count } задач с результатами
    }
inbox-more = Остальные появятся по мере прочтения: { $count }.
inbox-message = От агента
inbox-unnamed-task = Задача
inbox-read = Отметить прочитанным
inbox-read-all = Отметить всё прочитанным
inbox-rest = Читать полностью
inbox-earlier-runs =
    { $count ->
        [one] { $count } предыдущий запуск
        [few] { $count } предыдущих запуска
       *[other] { $count } предыдущих запусков
    }
inbox-empty = Ничто не требует внимания
inbox-empty-note = Здесь собираются подтверждения, вопросы, непросмотренные ответы и результаты задач.
inbox-earlier-note = Последние прочитанные результаты и сообщения.
inbox-earlier-none = Пока ничего.
inbox-approvals-note = Что агенту разрешено выполнять и о чём он спрашивал.
grants = Разрешено без запроса
grants-everything = Любая команда
grants-everywhere = Везде. Чтобы забыть это, агенту нужен перезапуск.
grants-in-chat = В чате
grants-none = Ничего. Агент спрашивает каждый раз.
grants-none-in-chats = Ни в одном чате ничего.
grants-need-dashboard = Подключите дашборд агента, чтобы видеть и отзывать то, что разрешено всегда.
grants-revoked = Отозвано, но агент разрешает это, пока не перезапущены его шлюз и дашборд. Сделайте это до следующего «Разрешать всегда», иначе разрешение вернётся.
grants-log = Журнал
grants-log-none = Агент пока ничего не запрашивал.
grants-asked = Запрос
grants-answered = Ответ
grants-older = Показать более ранние
delivery-note = Как сюда попадают результаты и сообщения.
delivery-on = Вкл.
delivery-off = Выкл.
delivery-polling = Проверка результатов
delivery-polling-note = Этот сервер опрашивает агента каждые { $seconds } с и навёрстывает пропущенное.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL равно 0.
delivery-plugin = Плагин доставки
delivery-plugin-note = С ним результаты приходят сразу, напоминание возвращается в чат, где вы о нём попросили, а агент может написать первым.
delivery-needs-restart = Нужен перезапуск
delivery-restart-note = Плагин установлен. Перезапустите шлюз и дашборд агента, чтобы загрузить его.
delivery-foreign = У агента есть плагин, но с токеном другого сервера. После установки он будет доставлять сюда.
delivery-last = Последняя доставка
delivery-by-hand = Подключите дашборд агента, чтобы установить плагин отсюда, или выполните `hermes-webui plugin` на его машине.
delivery-address = Адрес этого сервера
delivery-address-note = Тот, по которому до него доходит агент. Плагин получает свой токен, годный только для доставки.
delivery-install = Установить
delivery-update = Обновить
delivery-updated = Плагин обновлён.
delivery-turn-off = Выключить
