### Machine-translated from English, and not reviewed by a native speaker.

server-full-stop = { $cause }.

server-internal-error = Внутренняя ошибка сервера
server-disk-full = Диск сервера заполнен, поэтому ничего не сохранено. Освободите место и повторите попытку.
server-not-found = не найдено
server-no-page = По этому адресу нет страницы.
server-invalid-id = { $count ->
    [one] Недопустимое значение { $field }: используйте от 1 до { $count } символа — буквы, цифры, - или _
    [few] Недопустимое значение { $field }: используйте от 1 до { $count } символов — буквы, цифры, - или _
   *[many] Недопустимое значение { $field }: используйте от 1 до { $count } символов — буквы, цифры, - или _
}
server-body-too-large = Тело запроса слишком велико: лимит — 20 МиБ, а для входа — 16 КиБ
server-too-many-values = В JSON слишком много значений: предел — один миллион
server-field-required = Нужно указать { $name }
server-fields-missing = Не хватает обязательных полей: { $names }
server-field-invalid = Недопустимое поле { $name }: { $reason }
server-query-invalid = Недопустимые параметры запроса: { $reason }
server-name-needed = Нужно название
server-name-required = Нужно указать название
server-name-too-long = { $count ->
    [one] В названии может быть не больше { $count } символа
    [few] В названии может быть не больше { $count } символов
   *[many] В названии может быть не больше { $count } символов
}

server-untitled = Без названия
server-source-scheduled = По расписанию
server-source-other-app = Другое приложение
server-chat-not-found = Чат не найден
server-chat-missing = Такого чата нет. Возможно, он удалён.
server-chat-deleted = Этот чат удалён.
server-chat-changed = Чат за это время изменился, поэтому ничего не сделано.
server-chat-read-only = Этот чат только для чтения. Дублируйте его, чтобы продолжить с этого места.
server-chat-of-profile = Чат относится к профилю «{ $profile }»
server-chat-or-project-deleted = Чат или проект за это время был удалён, поэтому ничего не изменено.
server-project-not-found = Проект не найден
server-project-limit = { $count ->
    [one] Можно создать не больше { $count } проекта. Сначала удалите один.
    [few] Можно создать не больше { $count } проектов. Сначала удалите один.
   *[many] Можно создать не больше { $count } проектов. Сначала удалите один.
}
server-project-colour = Недопустимый формат цвета: нужны # и от 3 до 8 шестнадцатеричных цифр
server-pin-limit = { $count ->
    [one] Можно закрепить не больше { $count } чата. Открепите один, чтобы закрепить другой.
    [few] Можно закрепить не больше { $count } чатов. Открепите один, чтобы закрепить другой.
   *[many] Можно закрепить не больше { $count } чатов. Открепите один, чтобы закрепить другой.
}
server-undo-too-late = Отменить это уже нельзя.
server-search-empty = Введите, что нужно найти.
server-search-too-long = { $count ->
    [one] В поисковом запросе может быть не больше { $count } символа
    [few] В поисковом запросе может быть не больше { $count } символов
   *[many] В поисковом запросе может быть не больше { $count } символов
}
server-title-no-messages = В этом чате нет сообщений, из которых можно составить название.
server-share-not-found = Опубликованная переписка не найдена
server-share-empty = В этой переписке пока нет сообщений, которыми можно поделиться.
server-prompt-required = Нужно ввести текст
server-prompt-too-long = { $count ->
    [one] Текст слишком длинный (не больше { $count } символа)
    [few] Текст слишком длинный (не больше { $count } символов)
   *[many] Текст слишком длинный (не больше { $count } символов)
}
server-prompt-limit = Достигнут лимит сохранённых промптов (не больше { $count })

server-import-incomplete = Файл получен не полностью. Его размер не должен превышать 20 МиБ.
server-import-too-many = { $count ->
    [one] В файле может быть не больше { $count } чата.
    [few] В файле может быть не больше { $count } чатов.
   *[many] В файле может быть не больше { $count } чатов.
}
server-import-no-chat = В файле нет чатов.
server-import-no-messages = JSON должен содержать массив "messages"
server-import-not-a-chat = Это не экспортированный чат: { $cause }.
server-json-empty = файл пуст
server-json-cut-short = файл обрезан
server-json-invalid = файл не является корректным JSON: { $reason }
server-json-several = в файле больше одного значения JSON
server-import-unfinished = Прежний сервер остановился до завершения этого ответа.

server-message-required = Нужно ввести сообщение
server-message-too-large = Сообщение больше 1 МиБ. Прикрепите текст файлом.
server-chat-busy = В этом чате уже идёт ответ
server-reply-running = Ответ ещё пишется. Дождитесь его или сначала остановите.
server-reply-not-found = Ответ не найден
server-tool-not-found = В этом ответе нет такого инструмента.
server-send-key-reused = Этот ключ идемпотентности относится к другому сообщению или к тому, которое уже изменено или удалено
server-queue-full = { $count ->
    [one] В этом чате уже ждёт { $count } сообщение.
    [few] В этом чате уже ждут { $count } сообщения.
   *[many] В этом чате уже ждут { $count } сообщений.
}
server-queue-gone = Это сообщение уже отправлено или удалено.
server-queue-kept = Сейчас агент не может принять это сообщение, поэтому оно остаётся в очереди.
server-side-limit = { $count ->
    [one] В этом чате уже выполняется { $count } попутный вопрос или фоновая задача. Дождитесь завершения или остановите что-нибудь.
    [few] В этом чате уже выполняются { $count } попутных вопроса и фоновых задачи. Дождитесь завершения или остановите что-нибудь.
   *[many] В этом чате уже выполняются { $count } попутных вопросов и фоновых задач. Дождитесь завершения или остановите что-нибудь.
}
server-side-dismissed = Это уже скрыто.
server-subagent-finished = Этот субагент уже закончил работу.
server-compress-running = Этот чат уже сжимается.
server-compress-busy = В чате ещё идёт ответ. Дождитесь его или сначала остановите.
server-compress-too-short = Переписка слишком коротка для сжатия: нужно не меньше 4 сообщений.
server-model-name-too-long = { $count ->
    [one] В названии модели или провайдера может быть не больше { $count } байта
    [few] В названии модели или провайдера может быть не больше { $count } байт
   *[many] В названии модели или провайдера может быть не больше { $count } байт
}
server-model-required = Нужно указать модель
server-model-default-needs-dashboard = Сменить модель по умолчанию может только дашборд агента. Задайте HERMES_WEBUI_DASHBOARD_URL.
server-model-routes = Маршруты моделей
server-effort-unknown = Неизвестная глубина рассуждений «{ $effort }». Возможные значения: { $choices }

server-label-summary = Сводка предыдущих сообщений
server-label-note = Примечание для модели
server-label-by-agent = Агент продолжил сам
server-text-left-out = { $count ->
    [one] { "[" }… пропущен { $count } символ …]
    [few] { "[" }… пропущено { $count } символа …]
   *[many] { "[" }… пропущено { $count } символов …]
}
server-cost-tiny = меньше 0,0001 $

server-approval-choice-invalid = Недопустимый выбор: используйте once, session, always или deny
server-approval-choice-not-offered = Недопустимый выбор: в этом запросе нет варианта { $choice }
server-approval-too-late = На этот запрос уже ответили или его время истекло, поэтому ответ ничего не изменил.
server-approval-quoted = Агент привёл её так: { $command }
server-approval-hidden = агент скрыл часть этой команды и пометил её как { $reason }
server-approval-earlier-script = соединение было потеряно, и ответ может попасть в запрос более раннего скрипта, поэтому команду можно только отклонить
server-approval-reason-lost = агент пометил её как опасную, но причина потерялась при обрыве соединения
server-approval-tool-unknown = этот инструмент или что-то, что он запускает, помечено как опасное. Что именно, после обрыва соединения неизвестно, поэтому запрос можно только отклонить
server-approval-while-down = эта команда началась, когда не было связи, поэтому агент, возможно, ждёт подтверждения. Если нет, ответ ничего не изменит
server-answer-unconfirmed = Агент не подтвердил получение ответа ({ $cause }). Повторите попытку.
server-answer-incomplete = Ответьте на все вопросы или пропустите их.
server-answer-too-large = Ответ не должен превышать 64 КиБ.
server-answer-too-late = На это уже ответили или время истекло, поэтому ответ никуда не попал.

server-wait-busy = Агент занят. Ждём, когда он освободится…
server-wait-restarting = Агент перезапускается. Ждём его…
server-wait-lost = Связь с агентом потеряна. Пробуем снова…
server-wait-unconfirmed = Агент не подтвердил получение сообщения. Ждём ответа: его нельзя остановить, и он не сможет запросить подтверждение…
server-wait-compressing = Сжимаем переписку, чтобы освободить место…
server-wait-catching-up = Связь восстановлена. Остальное появится по мере готовности…

server-not-sent = Сообщение не отправлено.
server-failed-unreachable = Агент недоступен, поэтому сообщение не отправлено.
server-failed-unreachable-hint = Запустите агента или проверьте HERMES_WEBUI_GATEWAY_BASE_URL. Затем повторите попытку.
server-failed-unclear = Агент ответил некорректно.
server-failed-unclear-hint = Проверьте журнал агента и сеть между ним и сервером. Затем повторите попытку.
server-failed-key = Агент отклонил ключ этого сервера.
server-failed-key-hint = Укажите в HERMES_WEBUI_GATEWAY_API_KEY значение API_SERVER_KEY агента и перезапустите этот сервер.
server-failed-busy = Агент так и не освободился, чтобы принять сообщение.
server-failed-busy-hint = Повторите попытку, когда он закончит другую работу.
server-failed-not-an-agent = Ответ с этого адреса не похож на ответ агента Hermes.
server-failed-not-an-agent-hint = Укажите в HERMES_WEBUI_GATEWAY_BASE_URL сервер API агента, обычно это порт 8642.
server-failed-too-large = Сообщение слишком велико для агента.
server-failed-too-large-hint = Сократите текст или сохраните его в файл в рабочей папке и укажите этот файл.
server-failed-refused = Агент отклонил сообщение.
server-failed-refused-hint = Причина указана в подробностях и в журнале агента.
server-failed-too-long = Транспорт { $transport } принимает не больше 65 536 символов, поэтому сообщение не отправлено.
server-failed-too-long-hint = Прикрепите текст файлом.
server-failed-attachments = Агент не принял вложения ({ $cause }), поэтому сообщение не отправлено.
server-failed-attachments-hint = Повторите попытку или отправьте без них.
server-failed-attachment-unreadable = Не удаётся прочитать вложение «{ $name }»: { $reason }.
server-failed-attachment-unreadable-hint = Прикрепите его заново.
server-failed-no-reply = Агент закончил работу без ответа.
server-failed-no-reply-hint = Попробуйте ещё раз. Если это повторится, причина будет в журнале агента.
server-failed-model = Модель не смогла ответить: { $cause }
server-failed-no-reason = причина не указана
server-failed-model-quota-hint = Пополните счёт у провайдера или выберите другую модель в разделе «Провайдеры».
server-failed-model-rate-hint = Провайдер ограничивает запросы. Немного подождите и повторите попытку.
server-failed-model-key-hint = Задайте провайдера и его ключ в разделе «Провайдеры» или командой «hermes model» на хосте агента.
server-failed-model-missing-hint = Выберите существующую модель в разделе «Провайдеры» или командой «hermes model» на хосте агента.
server-failed-model-hint = Попробуйте ещё раз. Если снова не получится, подробности будут в журнале агента.
server-interrupted-agent-gone = Агент отключился, не закончив этот ответ.
server-interrupted-cancelled = Агент отменил этот ответ — вероятно, чтобы завершить работу.
server-interrupted-forgotten = Агент больше не работает над этим ответом.
server-interrupted-restart = Не удалось продолжить этот ответ после перезапуска.
server-interrupted-internal = На этом сервере произошла внутренняя ошибка, она записана в его журнале.
server-interrupted-stop-unconfirmed = Агент не подтвердил остановку и, возможно, ещё работает.
server-interrupted-hint = Проверьте, запущен ли агент, и повторите попытку. Уже выполненные команды не отменяются.

server-warning-model = Транспорт { $transport } не может выбрать { $model }, поэтому агент использовал свою модель по умолчанию.
server-warning-effort = Транспорт { $transport } не может задать глубину рассуждений, поэтому агент использовал свою.
server-warning-folder = У агента нет папки { $path }, поэтому инструменты работали в его папке по умолчанию.
server-warning-toolsets = В этом чате заданы свои наборы инструментов, но агент не принимает такой список и использовал обычные.

server-recall-failed = Не удалось загрузить заметки, поэтому модель обошлась без них: { $cause }
server-recall-over-limit = { $count ->
    [one] В заметках { $count } символ при лимите { $limit }, поэтому вместо них модель получила { $name }.
    [few] В заметках { $count } символа при лимите { $limit }, поэтому вместо них модель получила { $name }.
   *[many] В заметках { $count } символов при лимите { $limit }, поэтому вместо них модель получила { $name }.
}
server-recall-over-limit-note = { $count ->
    [one] В заметках { $count } символ при лимите { $limit }, поэтому вместо них модель получила короткое примечание.
    [few] В заметках { $count } символа при лимите { $limit }, поэтому вместо них модель получила короткое примечание.
   *[many] В заметках { $count } символов при лимите { $limit }, поэтому вместо них модель получила короткое примечание.
}
server-recall-fallback = Скрипт загрузки заметок не сработал, поэтому модель получила { $name }.
server-recall-file-slow = истекло время чтения файла prefill
server-recall-file-missing = файл prefill не найден
server-recall-file-unreadable = не удаётся прочитать файл prefill: { $reason }
server-recall-file-too-large = { $count ->
    [one] файл prefill больше { $count } байта
    [few] файл prefill больше { $count } байт
   *[many] файл prefill больше { $count } байт
}
server-recall-file-unusable = файл prefill нельзя использовать: { $cause }
server-recall-script-empty = скрипт prefill пуст
server-recall-script-not-started = не удаётся запустить скрипт prefill: { $reason }
server-recall-script-slow = истекло время работы скрипта prefill
server-recall-script-exited = скрипт prefill завершился со статусом { $status }
server-recall-script-too-large = { $count ->
    [one] вывод скрипта prefill больше { $count } байта
    [few] вывод скрипта prefill больше { $count } байт
   *[many] вывод скрипта prefill больше { $count } байт
}

server-status-active = активна
server-status-done = готово
server-status-pending = ожидает
server-status-in-progress = в работе
server-status-completed = выполнено
server-status-cancelled = отменено
server-status-stopped = остановлено
server-status-failed = ошибка

server-agent-says = Агент сообщает: { $words }
server-no-dictation-provider = У агента нет провайдера для диктовки. Задайте stt.provider в его config.yaml.
server-no-speech-provider = У агента нет провайдера для озвучивания. Задайте tts.provider в его config.yaml.
server-speech-too-long = Голос агента читает не более 2000 символов за раз.
server-speech-no-sound = Голос агента не вернул звук.
server-agent-could-not = Агент не смог это сделать: { $cause }. Причина может быть указана на экране «Подключение».
server-agent-cannot-connect = не удаётся подключиться: { $cause }
server-agent-no-usable-answer = нет пригодного ответа: { $cause }
server-agent-refused-key = агент отклонил ключ
server-agent-busy = агент занят
server-agent-shutting-down = агент завершает работу
server-agent-event-too-large = событие слишком велико
server-agent-answer-too-large = ответ слишком велик
server-agent-unexpected-json = JSON не соответствует ожидаемому: { $reason }
server-agent-session-unnamed = агент не указал свой сеанс
server-agent-socket-closed = сокет агента закрыт
server-agent-closed-during = сокет закрылся во время { $method }
server-agent-silent-during = агент перестал отвечать во время { $method }
server-agent-no-answer = нет ответа

server-ability-lack = Транспорт { $transport } не может { $cause }.
server-ability-needs-routes = Для этого нужен транспорт gateway или model_routes в конфигурации агента.
server-ability-needs-runs = Для этого нужен транспорт gateway или runs.
server-ability-needs-gateway = Для этого нужен транспорт gateway на порту 9119 агента.
server-ability-approvals = запрашивать подтверждение
server-ability-questions = задавать вопросы и запрашивать пароль
server-ability-stop = останавливать ответ
server-ability-steer = направлять ответ
server-ability-live-reasoning = показывать рассуждения в реальном времени
server-ability-workspace = запускать инструменты в рабочей папке
server-ability-models = выбирать модель
server-ability-effort = задавать глубину рассуждений
server-ability-titles = создавать названия
server-ability-context = измерять контекст
server-ability-compress = сжимать по запросу
server-ability-commands = выполнять команды и цели агента
server-ability-subagents = показывать работу субагентов
server-ability-restart = завершать ответ после перезапуска
server-ability-rejoin = возвращаться к потоку текста

server-endpoint-dashboard = Дашборд
server-endpoint-api = Сервер API
server-endpoint-key = ключ API
server-endpoint-no-key = ключ не задан
server-endpoint-password = пароль и тикет
server-endpoint-token = токен loopback
server-state-checking = Проверка
server-state-ready = Готов
server-state-sign-in = Нужен вход
server-state-unreachable = Недоступен
server-state-unsupported = Не поддерживается
server-choice-named = В HERMES_WEBUI_TRANSPORT указан { $transport }, и он готов.
server-choice-named-not-ready = В HERMES_WEBUI_TRANSPORT указан { $transport }, но он не готов. Другие не используются.
server-choice-none = Ни один транспорт не готов.
server-choice-best = Это лучший из четырёх, и он готов.
server-choice-best-ready = Это лучший из готовых ({ $cause-list }).
server-passed-over-checking = { $transport }: проверка
server-passed-over-sign-in = { $transport }: нужен вход
server-passed-over-unreachable = { $transport }: недоступен
server-passed-over-unsupported = { $transport }: не поддерживается
server-shared-checking = Проверка…
server-shared-yes = Агент видит те же файлы, что и этот сервер.
server-shared-no = Агент не видит там файлов этого сервера.
server-shared-no-fix = Смонтируйте одну и ту же папку по одному пути с обеих сторон или укажите в HERMES_WEBUI_DEFAULT_WORKSPACE общую папку.
server-shared-needs-dashboard = Не проверено: список файлов агента может выдать только дашборд.
server-shared-needs-dashboard-fix = Сначала настройте дашборд.
server-shared-unwritable = Не проверено: этот сервер не может туда записывать ({ $reason }).
server-shared-unwritable-fix = Укажите в HERMES_WEBUI_DEFAULT_WORKSPACE папку, доступную для записи.
server-shared-unlisted = Не проверено: дашборд не выдал содержимое папки ({ $cause }).
server-shared-unlisted-fix = Причина может быть в журнале дашборда.

server-trouble-no-answer = Агент ещё не ответил.
server-trouble-no-answer-fix = Дождитесь его запуска или проверьте его журнал.
server-trouble-no-model = У агента ещё нет модели.
server-trouble-no-model-fix = Выберите её в разделе «Провайдеры» или командой «hermes model» на его хосте.
server-trouble-key-fix = Укажите в HERMES_WEBUI_GATEWAY_API_KEY значение API_SERVER_KEY агента.
server-trouble-not-an-agent = По адресу агента отвечает что-то другое.
server-trouble-unreachable = Агент недоступен.
server-trouble-unreachable-fix = Запустите его или проверьте HERMES_WEBUI_GATEWAY_BASE_URL. Сервер подключится, как только агент появится.
server-trouble-no-transport = Агент не предоставляет транспорт { $transport }.
server-trouble-no-transport-fix = Обновите агента, настройте прокси (если он есть) на передачу его маршрутов или задайте HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = Дашборд агента здесь не настроен.
server-dashboard-unset-fix = Выполните «hermes dashboard --no-open» рядом с агентом и укажите адрес дашборда в HERMES_WEBUI_DASHBOARD_URL, обычно это порт 9119.
server-dashboard-unreachable = Дашборд агента недоступен.
server-dashboard-unreachable-fix = Запустите его командой «hermes dashboard --no-open» или проверьте HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = Дашборд не принимает это имя хоста.
server-dashboard-host-fix = Дашборд, привязанный к loopback, отвечает, только если в HERMES_WEBUI_DASHBOARD_URL указано имя loopback. Для других имён запустите его с --host 0.0.0.0 и авторизацией.
server-dashboard-other = По адресу дашборда отвечает что-то другое.
server-dashboard-other-fix = Укажите в HERMES_WEBUI_DASHBOARD_URL адрес «hermes dashboard», обычно это порт 9119.
server-dashboard-throttled = За эту минуту было слишком много попыток входа в дашборд.
server-dashboard-throttled-fix = Проверьте HERMES_WEBUI_DASHBOARD_USERNAME и HERMES_WEBUI_DASHBOARD_PASSWORD. Попытка повторится автоматически.
server-dashboard-login-refused = Дашборд отклонил учётные данные этого сервера.
server-dashboard-login-needed = Дашборд требует входа.
server-dashboard-login-fix = Укажите в HERMES_WEBUI_DASHBOARD_USERNAME и HERMES_WEBUI_DASHBOARD_PASSWORD значения HERMES_DASHBOARD_BASIC_AUTH_USERNAME и HERMES_DASHBOARD_BASIC_AUTH_PASSWORD агента.
server-dashboard-token = Дашборд отклонил токен этого сервера.
server-dashboard-token-fix = Укажите в HERMES_WEBUI_DASHBOARD_TOKEN значение HERMES_DASHBOARD_SESSION_TOKEN агента или не задавайте ни то, ни другое.
server-dashboard-no-socket = Дашборд не предоставляет сокет чата.
server-dashboard-no-socket-fix = Настройте прокси (если он есть) на передачу соединений WebSocket на /api/ws и используйте hermes-agent 0.19.0 или новее.

server-command-new = Начать новый чат
server-command-clear = Удалить все сообщения в этом чате
server-command-title = Переименовать чат или сгенерировать новое название
server-command-branch = Продолжить в копии этого чата
server-command-retry = Заменить последний ответ
server-command-undo = Отменить последнее сообщение и ответ на него
server-command-compress = Сократить то, что получает модель
server-command-stop = Остановить ответ
server-command-queue = Отправить после ответа
server-command-steer = Дополнить указания по ходу ответа
server-command-interrupt = Остановить ответ и отправить это
server-command-btw = Спросить попутно, не добавляя в чат
server-command-background = Параллельно запустить отдельную задачу
server-command-goal = Работать, пока цель не достигнута
server-command-yolo = Отключить или снова включить подтверждения в этом чате
server-command-model = Выбрать модель
server-command-reasoning = Задать глубину рассуждений модели
server-command-workspace = Показать или сменить рабочую папку чата
server-command-skills = Показать навыки агента
server-command-use = Применить навык к одному сообщению
server-command-theme = Сменить тему
server-command-status = Показать настройки и подключение этого чата
server-command-usage = Показать токены, стоимость и контекст
server-command-terminal = Открыть терминал в рабочей папке
server-command-help = Показать команды

server-argument-text = { "[" }текст]
server-argument-title = { "[" }название]
server-argument-topic = { "[" }тема]
server-argument-message = <сообщение>
server-argument-question = <вопрос>
server-argument-task = <задача>
server-argument-goal = { "[" }текст, pause, resume или clear]
server-argument-name = { "[" }название]
server-argument-reasoning = { "[" }глубина, show или hide]
server-argument-folder = { "[" }папка]
server-argument-word = { "[" }слово]
server-argument-skill = <навык> [сообщение]
server-argument-theme = <light, dark или system>

server-command-form = Формат команды: /{ $name } { $cause }
server-command-no-text = /{ $name } не принимает текст. Отправьте только команду или уберите косую черту.
server-command-no-attachments = /{ $name } не принимает вложения. Сначала уберите их.
server-command-no-title = Модель не предложила название.
server-command-no-reply = Нет ответа, который можно заменить.
server-command-nothing-to-undo = Отменять нечего.
server-command-not-running = Сейчас нет активного ответа.
server-command-model-set = Теперь выбрана модель { $model }.
server-command-model-unknown = У агента нет модели, похожей на «{ $model }». Введите /model, чтобы увидеть список.
server-command-model-several = { $count ->
    [one] Подходит { $count } модель. Введите /model, чтобы выбрать.
    [few] Подходят { $count } модели. Введите /model, чтобы выбрать.
   *[many] Подходят { $count } моделей. Введите /model, чтобы выбрать.
}
server-command-skill-unknown = У агента нет навыка «{ $name }». Введите /skills, чтобы увидеть список.
server-command-none-found = Ничего не найдено.
server-command-mcp-reloaded = Серверы MCP перезагружены.

server-report-chat = Чат
server-report-messages = Сообщения
server-report-workspace = Рабочая папка
server-report-model = Модель
server-report-effort = Глубина
server-report-approvals = Подтверждения
server-report-transport = Транспорт
server-report-input = На входе
server-report-output = На выходе
server-report-cost = Стоимость
server-report-context = Контекст
server-report-default = по умолчанию у агента
server-report-skipped = отключены
server-report-asked = запрашиваются
server-report-tokens = { $count ->
    [one] { $count } токен
    [few] { $count } токена
   *[many] { $count } токенов
}
server-report-context-size = { $count ->
    [one] { $count-used } из { $count } токена ({ $percent } %)
    [few] { $count-used } из { $count } токенов ({ $percent } %)
   *[many] { $count-used } из { $count } токенов ({ $percent } %)
}
server-report-cost-unknown = неизвестна агенту
server-report-context-unknown = не измерен

server-login-needed = Требуется вход
server-login-expired = Сеанс истёк — перезагрузите страницу
server-login-throttled = { $count ->
    [one] Слишком много попыток. Повторите через { $count } секунду.
    [few] Слишком много попыток. Повторите через { $count } секунды.
   *[many] Слишком много попыток. Повторите через { $count } секунд.
}
server-login-off = Авторизация отключена. Сначала задайте пароль.
server-login-not-enabled = Авторизация не включена
server-access-funnel = Этот запрос пришёл из интернета через Tailscale Funnel, а авторизация отключена.
server-access-proxy = Этот запрос пришёл через прокси, а авторизация отключена.
server-access-remote = Этот запрос пришёл с другой машины, а авторизация отключена.
server-access-fix = Выполните на сервере `hermes-webui password` или задайте HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = Для Tailscale Serve можно вместо этого перечислить пользователей в HERMES_WEBUI_TAILSCALE_USERS.
server-access-proxy-fix = Если у прокси своя авторизация, добавьте имя хоста в HERMES_WEBUI_ALLOWED_HOSTS.
server-access-host = Имя хоста { $host } не принимается, пока авторизация отключена. Задайте HERMES_WEBUI_PASSWORD или добавьте это имя в HERMES_WEBUI_ALLOWED_HOSTS.
server-access-no-host = В запросе нет допустимого заголовка Host
server-access-origin = Источник запроса (origin) не совпадает — проверьте заголовки обратного прокси
server-access-origin-fix = Если вы открыли приложение по адресу { $address }, настройте прокси на передачу заголовка Host или добавьте этот адрес в HERMES_WEBUI_ALLOWED_ORIGINS.

server-password-wrong = Неверный пароль
server-password-from-settings = Пароль берётся из HERMES_WEBUI_PASSWORD или соответствующего файла. Измените его там.
server-password-current-required = Нужно ввести текущий пароль
server-password-current-wrong = Текущий пароль неверен
server-password-first = Первый пароль можно задать только из сети самого сервера и без прокси. Выполните на сервере `hermes-webui password` или задайте HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = Новый пароль пуст
server-password-too-long = { $count ->
    [one] В пароле может быть не больше { $count } байта
    [few] В пароле может быть не больше { $count } байт
   *[many] В пароле может быть не больше { $count } байт
}
server-password-keeps-others-out = Тогда другие машины смогут пользоваться этим сервером без входа — из-за HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS или HERMES_WEBUI_ALLOW_INSECURE. Сначала уберите эти настройки.
server-password-last-way-in = Остались бы только ключи доступа, а настройка HERMES_WEBUI_PASSKEY отключена. Никто не смог бы войти.
server-device = { $cause-program } на { $system }
server-device-unknown = Неизвестная программа
server-device-imported = Вход через WebUI на Python
server-device-not-found = Нет такого устройства или токена
server-token-days = Значение expires_in_days должно быть от 1 до { $count }
server-token-limit = { $count ->
    [one] Уже есть { $count } токен. Сначала отзовите один.
    [few] Уже есть { $count } токена. Сначала отзовите один.
   *[many] Уже есть { $count } токенов. Сначала отзовите один.
}
server-pairing-address = { $count ->
    [one] Адрес должен иметь вид https://host/ и быть не длиннее { $count } байта
    [few] Адрес должен иметь вид https://host/ и быть не длиннее { $count } байт
   *[many] Адрес должен иметь вид https://host/ и быть не длиннее { $count } байт
}
server-pairing-address-too-long = Адрес не помещается в QR-код: { $reason }
server-pairing-expired = Этот код истёк или уже использован. Получите новый в настройках.

server-passkey-off = Ключи доступа отключены. Задайте HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = Ключ доступа не принят
server-passkey-refused-because = Ключ доступа не принят: { $reason }
server-passkey-expired = Запрос ключа доступа истёк или уже использован. Повторите попытку.
server-passkey-malformed = Ответ ключа доступа имеет неверный формат
server-passkey-limit = { $count ->
    [one] Уже есть { $count } ключ доступа. Сначала удалите один.
    [few] Уже есть { $count } ключа доступа. Сначала удалите один.
   *[many] Уже есть { $count } ключей доступа. Сначала удалите один.
}
server-passkey-duplicate = Этот ключ доступа уже добавлен.
server-passkey-not-found = Ключ доступа не найден
server-passkey-last-way-in = Этот ключ доступа — единственный способ войти. Сначала задайте пароль.
server-passkey-none-for-host = Для { $host } не добавлено ни одного ключа доступа
server-passkey-needs-host = Для ключей доступа нужно имя хоста, а не IP-адрес. Откройте эту страницу через localhost или по её имени с HTTPS.

server-oidc-off = OIDC не настроен
server-oidc-refused = Провайдер не выполнил вход.
server-oidc-incomplete = Нужно указать state и code
server-oidc-expired = Время входа истекло, либо он был начат в другом браузере или по другому адресу. Повторите попытку.
server-oidc-email-unverified = Провайдер не подтвердил адрес электронной почты этой учётной записи.
server-oidc-not-allowed = Этой учётной записи вход не разрешён. Она должна соответствовать HERMES_WEBUI_OIDC_ALLOW_VALUES.
server-oidc-no-provider = Провайдер входа ответил не так, как ожидалось. Проверьте HERMES_WEBUI_OIDC_ISSUER; причина записана в журнале сервера.
server-oidc-unverified = Не удалось проверить ответ провайдера. Причина записана в журнале сервера.

server-workspace-home = Главная
server-workspace-not-found = Рабочая папка не найдена
server-workspace-duplicate = Рабочая папка уже есть в списке
server-workspace-limit = { $count ->
    [one] Можно сохранить не больше { $count } рабочей папки. Сначала уберите одну.
    [few] Можно сохранить не больше { $count } рабочих папок. Сначала уберите одну.
   *[many] Можно сохранить не больше { $count } рабочих папок. Сначала уберите одну.
}
server-workspace-path-required = Нужно указать путь
server-workspace-system = Путь ведёт в системную папку: { $path }
server-workspace-untrusted = Путь находится вне домашней папки пользователя, списка сохранённых рабочих папок и рабочей папки по умолчанию: { $path }
server-workspace-missing = Путь не существует: { $path }
server-workspace-not-a-folder = Путь ведёт не к папке: { $path }
server-workspace-inaccessible = Нет доступа к пути: { $path }
server-workspace-inaccessible-because = Нет доступа к пути ({ $reason }): { $path }
server-workspace-not-created = Не удаётся создать папку ({ $reason }): { $path }
server-workspace-not-utf8 = Путь не является корректной строкой UTF-8: { $path }
server-workspace-fix = Добавьте папку в свои места или выберите другую рабочую папку.

server-folder-user = пользователь { $count }
server-folder-unreadable = Не удаётся прочитать { $path }. Владелец — { $cause-owner }, а этот сервер работает как { $cause-user }.
server-folder-unwritable = Не удаётся записать в { $path }. Владелец — { $cause-owner }, а этот сервер работает как { $cause-user }.
server-folder-unreadable-above = Не удаётся прочитать { $path }. Владелец { $folder } — { $cause-owner }, а этот сервер работает как { $cause-user }.
server-folder-unwritable-above = Не удаётся записать в { $path }. Владелец { $folder } — { $cause-owner }, а этот сервер работает как { $cause-user }.
server-folder-mode-fix = Выполните: chmod u+rwx { $path }
server-folder-owner-fix = Запустите сервер как { $cause-owner } или выполните: sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = Папки { $path } больше нет. Владелец вышележащей папки { $folder } — { $cause-owner }.
server-folder-gone-fix = Создайте или смонтируйте её заново либо выберите другую рабочую папку.
server-folder-read-only = { $path } находится в файловой системе только для чтения. Владелец — { $cause-owner }.
server-folder-read-only-fix = Смонтируйте её для чтения и записи. В контейнере уберите :ro у её тома.

server-file-not-found = Файл не найден
server-file-not-found-outside = Файл не найден: путь ведёт за пределы рабочей папки
server-file-outside = Путь ведёт за пределы рабочей папки
server-file-private = Это закрытые данные: ключи, секреты агента и данные этого сервера никогда не выдаются и не изменяются.
server-file-not-served = Этот файл закрыт или находится вне рабочих папок и MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = Это не файл.
server-file-path-not-absolute = Путь должен быть абсолютным и не содержать ..
server-file-path-too-long = { $count ->
    [one] В пути может быть не больше { $count } байта, частей — не больше { $count-parts }, а NUL недопустим
    [few] В пути может быть не больше { $count } байт, частей — не больше { $count-parts }, а NUL недопустим
   *[many] В пути может быть не больше { $count } байт, частей — не больше { $count-parts }, а NUL недопустим
}
server-file-name-too-long = В имени может быть не больше 255 байт
server-file-name-invalid = Недопустимое имя файла: оно не может быть пустым или содержать /, \ или ..
server-file-name-reserved = Имена, начинающиеся с .hermes-webui-, зарезервированы для этого сервера
server-file-exists = «{ $path }» уже существует
server-file-is-folder = «{ $path }» — это папка
server-file-not-a-folder = «{ $path }» — не папка
server-file-is-workspace = Это сама рабочая папка. Укажите файл или папку внутри неё.
server-file-is-symlink = «{ $path }» — символическая ссылка, а они отсюда не изменяются
server-file-is-mount = «{ $path }» — точка монтирования, или пришлось бы выйти за её пределы
server-file-read-only = «{ $path }» — только для чтения. Сначала разрешите запись командой chmod u+w.
server-file-read-only-system = «{ $path }» находится в файловой системе только для чтения. Смонтируйте её для чтения и записи.
server-file-denied = Нет прав доступа к «{ $path }». Этот сервер работает как { $cause-user }: дайте этому пользователю доступ к объекту и его папке.
server-file-into-itself = Папку нельзя переместить в неё саму
server-file-too-large-to-show = Файл слишком велик: больше 400 000 байт. /api/file/raw выдаёт файлы любого размера.
server-file-too-large-to-save = Файл больше 20 МиБ нельзя сохранить как текст
server-file-not-text = Сохранить можно только текстовый файл, но не папку и не документ Office
server-file-partly-text = В файле «{ $path }» не только текст, и сохранение повредило бы его
server-file-changed = Файл «{ $path }» изменился после чтения, поэтому ничего не сохранено.
server-file-encoding = Ничего не сохранено: файл в кодировке { $encoding }, где нет символа «{ $character }». Удалите этот символ или преобразуйте файл в UTF-8.
server-file-remote-too-large = Файл находится на машине агента, а она отдаёт не больше 16 МиБ. Сделайте рабочую папку общей для обеих машин.
server-file-remote-missing = Файла нет на этой машине, и дашборд агента его не предоставил.
server-zip-too-many-files = { $count ->
    [one] В папке больше { $count } файла. Этот лимит задаёт HERMES_WEBUI_FOLDER_ZIP_MAX_FILES.
    [few] В папке больше { $count } файлов. Этот лимит задаёт HERMES_WEBUI_FOLDER_ZIP_MAX_FILES.
   *[many] В папке больше { $count } файлов. Этот лимит задаёт HERMES_WEBUI_FOLDER_ZIP_MAX_FILES.
}
server-zip-too-large = В папке больше { $count } МиБ. Этот лимит задаёт HERMES_WEBUI_FOLDER_ZIP_MAX_MB.
server-zip-unreadable = Не удаётся прочитать папку «{ $path }»

server-upload-unreadable = Не удалось прочитать загружаемые данные: { $reason }
server-upload-too-large = Файл больше { $count } МиБ. Этот лимит задаёт HERMES_WEBUI_MAX_UPLOAD_MB.
server-upload-name-invalid = Недопустимое имя файла
server-attachment-limit = { $count ->
    [one] В сообщении может быть не больше { $count } вложения.
    [few] В сообщении может быть не больше { $count } вложений.
   *[many] В сообщении может быть не больше { $count } вложений.
}
server-attachment-missing = В этом чате нет вложения «{ $name }». Сначала загрузите его.
server-archive-unsupported = Архив не поддерживается: используйте zip, tar, tar.gz, tar.bz2 или tar.xz
server-archive-not-unpacked = Ничего не распаковано: { $cause }
server-archive-cut-short = архив обрезан
server-archive-too-large = в архиве больше { $count } МиБ. Этот лимит задаёт HERMES_WEBUI_MAX_EXTRACTED_MB.
server-archive-too-many-files = { $count ->
    [one] в архиве больше { $count } файла.
    [few] в архиве больше { $count } файлов.
   *[many] в архиве больше { $count } файлов.
}
server-archive-escapes = «{ $path }» оказался бы вне папки архива.

server-changes-gone = Изменения этого хода больше не хранятся.
server-changes-not-that-file = В этом ходе этот файл не менялся
server-changes-not-this-file = В этом ходе файл «{ $path }» не менялся
server-changes-changed-since = Ничего не сделано, потому что позже были изменены: { $cause-list }.
server-changes-no-copy = Ничего не сделано: копии файлов больше 2 МиБ не хранятся, а это { $cause-list }.
server-changes-other-files = { $count ->
    [one] ещё { $count } файл
    [few] ещё { $count } файла
   *[many] ещё { $count } файлов
}
server-changes-obstacle = Ничего не сделано, потому что «{ $obstacle }» мешает записать «{ $path }».
server-untracked-not-stored = их не удалось сохранить, причина записана в журнале сервера
server-untracked-slow = чтение рабочей папки заняло больше { $count } с
server-untracked-too-many = в рабочей папке больше { $thousands } 000 файлов и папок, не указанных ни в одном .gitignore
server-untracked-too-large = в рабочей папке больше { $count } МиБ в файлах, не указанных ни в одном .gitignore
server-untracked-disk-full = диск сервера заполнен

server-git-not-a-repository = Рабочая папка не в репозитории git
server-git-missing = Программы git нет в PATH этого сервера. Установите её.
server-git-writes-off = Операции записи git отключены, потому что они запускают хуки репозитория, которые может изменить агент. Чтобы включить их, задайте HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 и перезапустите сервер.
server-git-agent-working = Агент работает в этом чате. Дождитесь ответа или сначала остановите его.
server-git-busy-here = Здесь ещё выполняется другая команда git. Повторите попытку, когда она завершится.
server-git-busy-there = Там выполняется другая команда git.
server-git-read-slow = Не удалось прочитать репозиторий за { $count } с.
server-git-stopped = Команда git { $command } остановлена через { $count } с.
server-git-failed = Команда git { $command } завершилась ошибкой.
server-git-unreadable = Git не может прочитать этот репозиторий: { $reason }
server-git-sparse-index = Разреженный индекс не поддерживается: его преобразует `git sparse-checkout reapply --no-sparse-index`.
server-git-split-index = Разделённый индекс не поддерживается: его преобразует `git update-index --no-split-index`.
server-git-unopened = Не удаётся открыть этот репозиторий.
server-git-other-owner = Его владелец — { $cause-owner }, а этот сервер работает как { $cause-user }. Используйте для обоих одного пользователя или добавьте репозиторий в safe.directory в конфигурации git этого пользователя.
server-git-another-user = другой пользователь
server-git-reftable = Он использует формат reftable, который не поддерживается. Его преобразует `git refs migrate --ref-format=files`.
server-git-filter = Для «{ $path }» нужен собственный фильтр репозитория «{ $filter }», а он отсюда не запускается. Используйте терминал.
server-git-hook-refused = Хук git отклонил операцию.
server-git-remote-hook-refused = Хук внешнего репозитория отклонил операцию.
server-git-remote-refused = Внешний репозиторий отказал этому серверу в доступе. Помощники учётных данных здесь отключены, поэтому дайте пользователю сервера ключ SSH или используйте терминал.
server-git-behind = Во внешнем репозитории есть коммиты, которых нет в этой ветке. Сначала выполните pull.
server-git-diverged = Ветки разошлись. Выполните слияние или перебазирование в терминале либо попросите агента.
server-git-no-upstream = У этой ветки ещё нет вышестоящей. Сначала выполните push.
server-git-no-origin = У этой ветки нет вышестоящей, и нет внешнего репозитория с именем origin.
server-git-no-remote = У этого репозитория нет внешнего. Добавьте его командой git remote add origin.
server-git-no-branch = Сейчас не выбрана ни одна ветка. Сначала переключитесь на ветку.
server-git-up-to-date = Уже актуально.
server-git-fetch-writes = В этом репозитории fetch записывает в его собственные ветки или теги, а для этого нужно HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.
server-git-commit-first = Сначала закоммитьте или сбросьте изменения.
server-git-uncommitted = Есть незакоммиченные изменения. Сначала закоммитьте, сбросьте или спрячьте их.
server-git-conflicts = Сначала разрешите конфликты.
server-git-conflict = В «{ $path }» есть конфликт. Сначала разрешите его.
server-git-no-name = В git не задано имя автора коммита. Задайте user.name и user.email через git config.
server-git-no-file = Файла «{ $path }» нет
server-git-obstacle = «{ $obstacle }» мешает записать «{ $path }». Сначала переместите или удалите этот объект.
server-git-discard-untracked = Файл «{ $path }» не отслеживается, поэтому сброс удалит его. Для этого нужно delete_untracked=true.
server-git-discard-repository = «{ $path }» — отдельный репозиторий. Удалите его как папку.
server-git-nothing-staged = В индексе нет изменений, поэтому коммитить нечего
server-git-staged-outside = В индексе есть и изменения вне этой рабочей папки. Уберите их из индекса или создайте коммит из корня репозитория.
server-git-staged-removed = Файл «{ $path }» отмечен в индексе как удалённый, но всё ещё есть на диске. Вместо этого закоммитьте то, что в индексе.
server-git-files-unchanged = В этих файлах нет изменений для коммита
server-git-nothing-to-describe = Нет изменений для описания. Сначала добавьте их в индекс.
server-git-message-required = Нужно ввести сообщение коммита
server-git-message-too-large = Сообщение коммита не должно превышать 64 КиБ или содержать NUL
server-git-no-such-ref = Нет ветки или коммита «{ $name }»
server-git-branch-name-invalid = «{ $name }» не может быть именем ветки. Не используйте пробелы, .. и ~ ^ : ? * [ \
server-git-branch-exists = Ветка «{ $name }» уже существует
server-git-not-a-branch = «{ $name }» — не ветка
server-git-under-way = Идёт операция { $operation }. Сначала завершите или прервите её.
server-git-not-stashed = В репозитории есть изменения вне этой рабочей папки или в закрытых файлах, поэтому ничего не спрятано.
server-git-stash-kept = Спрятанные здесь изменения не удалось восстановить без конфликтов, они остаются в stash.

server-worktree-none = У чата нет рабочего дерева
server-worktree-no-commit = В репозитории ещё нет коммита, от которого можно создать рабочее дерево.
server-worktree-branch-in-the-way = Ветка «hermes» мешает веткам рабочих деревьев, которые называются hermes/…. Переименуйте её.
server-worktree-ignore-too-large = Файл .gitignore больше 1 МиБ. Добавьте в него .worktrees/ сами.
server-worktree-not-one = Эта папка больше не является рабочим деревом git. Удалите её как папку.
server-worktree-reply-running = Рабочее дерево занято текущим ответом. Дождитесь его или остановите.
server-worktree-terminal-open = Рабочее дерево занято открытым терминалом. Сначала закройте терминал.
server-worktree-has = В рабочем дереве { $cause }. Чтобы всё равно продолжить, укажите force=true.
server-worktree-uncommitted = есть незакоммиченные изменения
server-worktree-untracked = { $count ->
    [one] { $count } неотслеживаемый файл
    [few] { $count } неотслеживаемых файла
   *[many] { $count } неотслеживаемых файлов
}
server-worktree-unpushed = { $count ->
    [one] { $count } неотправленный коммит
    [few] { $count } неотправленных коммита
   *[many] { $count } неотправленных коммитов
}
server-worktree-no-branch = есть коммиты, не входящие ни в одну ветку
server-worktree-repositories = есть другие репозитории
server-worktree-unreadable = не удаётся прочитать состояние ({ $cause })

server-terminal-off = Терминал отключён.
server-terminal-off-in-container = Терминал отключён, потому что этот сервер работает в контейнере: оболочка запустилась бы там, рядом с данными сервера, а не там, где работает агент.
server-terminal-off-fix = Чтобы включить его, задайте HERMES_WEBUI_TERMINAL=1 и перезапустите сервер.
server-terminal-local-only = Пока авторизация отключена, терминал доступен только с этой машины. Задайте HERMES_WEBUI_PASSWORD или, если порт защищён иначе, HERMES_WEBUI_ONBOARDING_OPEN=1.
server-terminal-remote-agent = Агент выполняет команды на другой машине или в песочнице, а этот терминал может работать только на машине сервера.
server-terminal-not-running = Терминал не запущен
server-terminal-limit = { $count ->
    [one] Уже открыт { $count } терминал. Закройте один в другом чате.
    [few] Уже открыто { $count } терминала. Закройте один в другом чате.
   *[many] Уже открыто { $count } терминалов. Закройте один в другом чате.
}
server-terminal-not-started = Оболочка не запустилась: { $reason }
server-terminal-not-reading = Программа в терминале не читает ввод.
server-terminal-input-too-large = { $count ->
    [one] Ввод слишком велик: не больше { $count } символа за запрос
    [few] Ввод слишком велик: не больше { $count } символов за запрос
   *[many] Ввод слишком велик: не больше { $count } символов за запрос
}

server-extension-gallery-unreachable = Галерея недоступна. Повторите попытку позже.
server-extension-download-host = Пакет должен находиться на хосте самой галереи.
server-extension-checksum-invalid = Недопустимое значение sha256: нужны 64 шестнадцатеричные цифры
server-extension-checksum-wrong = Скачанный файл не соответствует контрольной сумме SHA-256, поэтому ничего не установлено.
server-extension-download-failed = Не удалось скачать пакет, поэтому ничего не установлено.
server-extension-package-too-large = Пакет больше 32 МиБ.
server-extension-package-unpacks-too-large = После распаковки пакет больше 320 МиБ.
server-extension-package-unsafe = В пакете есть ссылка, скрытый файл или имя, ведущее за пределы его папки.
server-extension-package-too-many-files = В пакете больше 1024 файлов.
server-extension-package-damaged = Пакет не является ZIP-файлом или повреждён.
server-extension-package-no-manifest = В пакете нет пригодного manifest.json.
server-extension-id-invalid = Недопустимый id расширения: используйте до 128 букв, цифр, точек, - или _ и начните с буквы или цифры
server-extension-folder-missing = Папка из HERMES_WEBUI_EXTENSION_DIR не существует или не читается.
server-extension-folder-taken = В папке расширений уже есть что-то с таким именем, установленное не из галереи. Сначала переместите это.
server-extension-folder-read-only = Папка расширений доступна только для чтения. Разрешите запись в неё или уберите настройку HERMES_WEBUI_EXTENSION_DIR.
server-extension-not-installed = Расширение не установлено
server-extension-not-found = Расширение не найдено
server-extension-disabled-by-manifest = Это расширение отключено в манифесте, поэтому здесь его изменить нельзя.
server-extension-no-manifest = Манифест расширений не загружен. Причина указана в диагностике.
server-extension-no-sidecar = Это расширение отключено, или у него нет пригодного сайдкара.
server-extension-sidecar-needs-login = Этому сайдкару нужен токен, а для этого должна быть включена авторизация. Сначала задайте пароль.
server-mcp-needs-dashboard = Инструменты MCP перечисляет только дашборд агента. Задайте HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = Сайдкар не дал пригодного ответа. Проверьте, что он запущен.
server-sidecar-token-gone = Токен сайдкара пропал. Разрешите сайдкар ещё раз.
server-sidecar-too-large = Ответ сайдкара больше 512 КиБ.
server-sidecar-unapproved = Этот сайдкар не разрешён. Разрешите его в настройках, в разделе «Расширения».
server-agent-no-list = нет списка «{ $name }»
server-needs-dashboard = Для этого нужен дашборд агента. Задайте HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Другие профили доступны только через дашборд агента. Задайте HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = У агента нет ничего с таким именем.
server-agent-file-too-large = Файл агента больше 512 КиБ, его нельзя прочитать.
server-no-profile = Профиля «{ $name }» не существует.
server-kanban-unavailable = Канбан недоступен: { $cause }
server-kanban-off = Плагин канбана у агента выключен.
server-kanban-no-card = карточка не найдена
server-kanban-no-board = доски «{ $name }» не существует
server-kanban-slug = Идентификатор доски — до 64 букв, цифр, дефисов и подчёркиваний.
server-kanban-too-long = В заголовке или названии может быть 500 символов, в описании или комментарии — 100 000.
server-kanban-no-column = Такой колонки нет.
server-kanban-agent-only = Туда карточки перемещает только агент. Чтобы начать запуск, назначьте карточку и переместите её в «Готово к запуску».
server-kanban-not-blockable = Заблокировать можно только карточку, готовую к запуску или в работе.
server-kanban-not-completable = Отметить выполненной можно только готовую к запуску, выполняемую или заблокированную карточку.
server-kanban-not-schedulable = Отложить можно только карточку к выполнению, готовую к запуску, выполняемую или заблокированную.
server-kanban-no-name = Доске нужно название.
server-kanban-no-title = Карточке нужен заголовок.
server-kanban-tenant = Агент не может сменить арендатора карточки.
server-kanban-no-text = Комментарию нужен текст.
server-agent-lacks-profile = У агента нет профиля «{ $name }».
server-agent-lacks-profile-fix = Создайте его в разделе «Профили» или дублируйте чат, находясь в другом профиле.
server-profile-out-of-reach = Профиль «{ $name }» доступен только через транспорт gateway.
server-profile-out-of-reach-fix = Подключите дашборд агента или дублируйте чат, находясь в профиле по умолчанию.
server-profile-at-work = В одном из чатов этого профиля идёт работа. Дождитесь ответа или сначала остановите его.
server-profile-default-stays = Профиль по умолчанию нельзя удалить.
server-profile-isolated = Этот сервер работает только с одним профилем, так как задана переменная HERMES_WEBUI_ISOLATED_PROFILE.
server-profile-base-url = base_url должен начинаться с http:// или https://
server-personality-unknown = Личность «{ $name }» не найдена в config.yaml
server-personality-name = Назовите её одним словом длиной до 64 букв или цифр, кроме none, default и neutral.
server-personality-length = Инструкции личности должны содержать от 1 до 8000 символов.
server-personality-taken = Личность с таким названием уже есть.
server-name-with-slash = Название не может быть пустым или содержать косую черту.
server-mcp-name-length = Название сервера — не более 64 символов.
server-mcp-open-quote = В команде есть незакрытая кавычка.
server-mcp-address = Адрес должен начинаться с http:// или https://.
server-mcp-headers = Агент принимает только заголовок Authorization с Bearer-токеном.
server-log-unknown = Неизвестный файл журнала
server-gateway-unseen = Дашборд не видит процесс шлюза и запустил бы второй. Перезапустите шлюз там, где он работает.
server-profile-name = Недопустимое название профиля: используйте до 64 строчных букв, цифр, - или _

server-provider-not-from-here = Пока вход отключён, провайдеров можно настраивать только из сети сервера и без прокси. Задайте HERMES_WEBUI_PASSWORD или HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = На этом сервере модель по умолчанию. Сначала выберите другую.
server-provider-set-elsewhere = Этот провайдер настроен в окружении или файлах агента, уберите его там.
server-provider-takes-no-key = Этот провайдер не принимает здесь ключ. Войдите в него или добавьте его как сервер.
server-provider-key-short = Ключ API выглядит слишком коротким.
server-provider-key-refused = Провайдер отклонил этот ключ, поэтому он не сохранён.
server-provider-key-malformed = Это не ключ: в нём есть пробелы, переносы строк или необычные буквы, либо он слишком длинный. Скопируйте его заново.
server-provider-no-login = У этого провайдера нет входа по коду.
server-provider-no-code = Провайдер не дал кода или страницы для входа.
server-provider-bad-address = Укажите адрес вида http://localhost:11434/v1, без пароля и параметров.
server-provider-unreachable = Агент не может связаться с { $url }. Проверьте, что сервер запущен и слушает сеть.
server-provider-localhost = По адресу { $url } никто не отвечает. Запрос делает агент, поэтому localhost — это его машина. Запустите сервер там или укажите его сетевой адрес.
server-provider-container = По адресу { $url } никто не отвечает. Агент работает в контейнере, где localhost — это сам контейнер. Используйте host.docker.internal или сетевой адрес хоста, и пусть сервер слушает не только localhost.
server-provider-wants-key = Сервер требует ключ или отклонил этот.
server-provider-status = Сервер ответил HTTP { $status }. Обычно его адрес оканчивается на /v1.
server-provider-no-models = Сервер не перечисляет ни одной модели. Загрузите модель и проверьте, что адрес оканчивается на /v1.
server-skill-not-found = Навык не найден
server-skill-too-long = В SKILL.md не более 100 000 символов.
server-skill-front-matter = SKILL.md начинается с name и description между двумя строками ---.
server-skill-name = Недопустимое название: до 64 латинских букв, цифр, дефисов, точек и подчёркиваний.
server-skill-category = Недопустимая категория: до 64 латинских букв, цифр, дефисов, точек и подчёркиваний.
server-skill-exists = Навык с таким названием уже есть.
server-skill-renamed = Навык нельзя переименовать. Создайте новый.
server-skill-file-path = Недопустимый путь к файлу
server-skill-file-unshown = Можно показать только текст до 512 КиБ.
server-memory-off = Эта память отключена в настройках агента.
server-memory-too-large = Память занимает не более 512 КиБ.
server-memory-over-budget = Получается символов: { $length }, а предел — { $limit }.
server-lore-not-text = Это не текст: в нём есть символ NUL.
server-lore-masked = В тексте есть скрытый секрет, который заменил бы настоящий. Удалите его или впишите полностью.
server-lore-changed = Эта же часть за это время изменилась, поэтому ничего не сохранено.
server-revision-gone = Этого изменения больше нет в истории.
server-no-job = Задача не найдена
server-task-is-empty = Задаче нужны инструкции или навык.
server-task-name-too-long = Наибольшее число символов в названии задачи: { $limit }.
server-task-time-passed = Время задачи прошло. Задайте новое или запустите её сейчас.
server-task-needs-dashboard = Задать задаче модель, скрипт, папку или наборы инструментов может только дашборд агента. Задайте HERMES_WEBUI_DASHBOARD_URL.
server-profile-current = Агент принимает имя «current» за профиль по умолчанию. Выберите другое.
server-label-delivery = Агент отправил это сам
server-inbox-item-gone = Этого больше нет во входящих.
server-no-grant = Разрешения с таким названием нет.
server-plugin-bad-address = Адрес должен начинаться с http:// или https:// и не содержать логина или запроса.
server-plugin-unreachable = Агент не получает ответа по адресу { $url }. Укажите адрес, по которому он доходит до этого сервера.
server-dashboard-link-address = Адрес дашборда должен иметь вид https://host:9119, без чего-либо после порта.

server-push-not-public = Уведомления отправляются только на публичные адреса HTTPS. Чтобы разрешить { $origin }, добавьте его в HERMES_WEBUI_PUSH_ALLOWED_ORIGINS.
server-push-unreachable = Не удалось связаться со службой уведомлений { $origin }.
server-push-refused = Служба уведомлений { $origin } ответила со статусом { $status }.
server-push-ended = Служба push завершила эту подписку. Включите push снова.
server-push-too-many = Уведомления уже получают { $limit } устройств. Сначала удалите одно.
server-push-no-device = Это устройство не получает уведомлений.
server-ntfy-address = Укажите только адрес темы, например https://ntfy.sh/your-topic.
server-ntfy-token = Это не токен доступа. Токен ntfy начинается с tk_.
server-no-variables = Здесь модель, провайдер или адрес не могут ссылаться на переменную. Укажите само значение.
server-home-without-name = Дашборду агента недоступны задачи этой папки Hermes. Вынесите её из ~/.hermes или сделайте профилем.
server-platform-own = Этот веб-интерфейс
server-chat-at-work = Агент ещё работает в этом чате. Дождитесь его или сначала остановите.
