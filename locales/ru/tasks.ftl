### Machine-translated from English, and not reviewed by a native speaker.

tasks-about = Что агент делает сам, по расписанию.
tasks-new = Новая задача
tasks-none = Ничего не запланировано. Задачей может быть утренняя сводка, еженедельная проверка или разовое напоминание.
tasks-finished = Завершено
tasks-stale = Агент не отвечает, поэтому данные могут быть устаревшими.
tasks-next = Далее:
tasks-switch = Запускать «{ $name }» по расписанию
tasks-running = Выполняется
tasks-due = Скоро начнётся
tasks-paused = На паузе
tasks-stopped = Остановлена
tasks-failed = Ошибка
tasks-undelivered = Не доставлено
tasks-once = Один раз
tasks-every-minutes = { $count ->
    [one] Раз в { $count } минуту
    [few] Раз в { $count } минуты
   *[other] Раз в { $count } минут
}
tasks-every-hours = { $count ->
    [one] Раз в { $count } час
    [few] Раз в { $count } часа
   *[other] Раз в { $count } часов
}
tasks-every-days = { $count ->
    [one] Раз в { $count } день
    [few] Раз в { $count } дня
   *[other] Раз в { $count } дней
}
tasks-says-hourly = Каждый час в :{ $minute }
tasks-says-daily = Каждый день в { $time }
tasks-says-weekdays = По будням в { $time }
tasks-says-weekly = Еженедельно: { $days } в { $time }
tasks-says-monthly = { $day }-го числа каждого месяца в { $time }
tasks-run-now = Запустить сейчас
tasks-resume-and-run = Возобновить и запустить
tasks-started = Агент запустит её в течение минуты.
tasks-pause = Приостановить
tasks-resume = Возобновить
tasks-edit = Изменить задачу
tasks-duplicate = Дублировать
tasks-copy-name = { $name } (копия)
tasks-delete-question = Удалить «{ $name }»?
tasks-delete-consequence = История запусков тоже будет удалена. Это нельзя отменить.
tasks-next-run = Следующий запуск
tasks-script = Скрипт
tasks-folder = Папка
tasks-model-default-is = По умолчанию ({ $model })
tasks-runs = Запуски
tasks-no-runs = Запусков пока нет.
tasks-total-cost = Всего { $cost }
tasks-tokens = Токенов: { $tokens }
tasks-run-silent = Сообщать было не о чем.
tasks-run-unexplained = Запуск завершился без ответа. Причина может быть в журнале агента.
tasks-without-dashboard = С дашбордом агента у задачи может быть своя модель, а каждый запуск показывает ошибку или вывод скрипта. Задайте HERMES_WEBUI_DASHBOARD_URL.
tasks-prompt = Инструкции
tasks-prompt-example = Изложи сегодняшние новости о возобновляемой энергии в пяти пунктах.
tasks-prompt-note = Каждый запуск начинается без ваших чатов, поэтому укажите всё необходимое.
tasks-name = Название (необязательно)
tasks-schedule = Расписание
tasks-interval = С интервалом
tasks-hourly = Ежечасно
tasks-daily = Ежедневно
tasks-weekdays = По будням
tasks-weekly = Еженедельно
tasks-monthly = Ежемесячно
tasks-custom = Своё
tasks-date = Дата
tasks-time = Время
tasks-count = Каждые
tasks-unit = Единица
tasks-minutes = Минуты
tasks-hours = Часы
tasks-days = Дни
tasks-minute = Минута часа
tasks-day = Число месяца
tasks-cron = Выражение cron
tasks-cron-note = Минута, час, день, месяц и день недели — числами, по часам агента.
tasks-preview = Ближайшие запуски в вашем часовом поясе ({ $zone })
tasks-zone-differs = Агент хранит расписание в своём поясе ({ $zone }), поэтому при переводе часов оно может сдвинуться на час.
tasks-zone-unknown = Пояс агента неизвестен, пока у него нет задач. Здесь предполагается, что он совпадает с вашим.
tasks-no-preview = Для этого выражения нельзя показать запуски. Агент проверит его при сохранении.
tasks-problem-past = Это время уже прошло.
tasks-problem-days = Выберите хотя бы один день.
tasks-problem-month = В поясе агента это каждый месяц приходится на разные даты. Выберите другой день или время.
tasks-deliver = Отправка результата
tasks-deliver-local = Только показывать здесь
tasks-deliver-origin = В чат, где она создана
tasks-model = Модель
tasks-model-default = По умолчанию
tasks-stopped-why = Модель по умолчанию изменилась после создания задачи, поэтому агент пропускает её, чтобы избежать неожиданных расходов.
tasks-stopped-copy = Дублируйте её, чтобы запускать на новой модели, а эту удалите.
tasks-keep-model = Оставить { $model }
tasks-use-default = Использовать новую по умолчанию
tasks-pinning-title = Это остановит запланированные задачи
tasks-pinning-why = При смене модели по умолчанию агент пропускает задачи без своей модели:
tasks-pinning-keep = Закрепить за ними текущую модель
tasks-pinning-move = Закрепить за ними { $model }
tasks-pinning-leave = Пусть остановятся
tasks-pinning-confirm = Сменить модель
tasks-no-gateway = Задачи не выполняются, потому что шлюз этого профиля не запущен.
