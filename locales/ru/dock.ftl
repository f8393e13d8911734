### Machine-translated from English, and not reviewed by a native speaker.

dock-details = Подробности
dock-chats-need-approval = { $count ->
    [one] Ещё { $count } чат ждёт вашего подтверждения: **{ $title }**
    [few] Ещё { $count } чата ждут вашего подтверждения: **{ $title }**
   *[many] Ещё { $count } чатов ждут вашего подтверждения: **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] Ещё { $count } чат ждёт ответа: **{ $title }**
    [few] Ещё { $count } чата ждут ответа: **{ $title }**
   *[many] Ещё { $count } чатов ждут ответа: **{ $title }**
}
dock-side-needs-approval = Побочная задача ждёт вашего подтверждения: **{ $title }**
dock-side-needs-answer = Побочная задача ждёт ответа: **{ $title }**
dock-chat-needs-approval = Другой чат ждёт вашего подтверждения: **{ $title }**
dock-chat-needs-answer = Другой чат ждёт ответа: **{ $title }**
dock-worktree-removed = Рабочее дерево этого чата удалено.
dock-stand-in = Для следующего сообщения будет использована папка { $folder }.
dock-change-workspace = Сменить
dock-approvals-off = **Подтверждения в этом чате отключены.** Команды выполняются без запроса.
dock-ask-again = Включить
dock-runs-beside = Этот чат идёт параллельно с [другим чатом], и его нет в вашем списке.
dock-keep-side = Оставить
dock-duplicate = Дублировать
dock-continued = Это начало [более длинного чата].
dock-archived = Этот чат в архиве.
dock-unarchive = Вернуть
dock-from-source = Источник — **{ $source }**, чат обновляется. Написанное вами здесь останется здесь.
dock-compressing = Сжатие переписки…

approval-title = Разрешить эту команду?
approval-title-guess = Возможно, эта команда ждёт подтверждения
approval-place = 1 из { $count }
approval-more-below = Ниже — продолжение команды
approval-why = Причина запроса
approval-runs-in = Место запуска
approval-current-folder = текущая папка агента
approval-unknown-folder = текущая папка агента, которая может не совпадать с рабочей
approval-covers = Разрешение больше чем на один раз действует для всех команд с пометкой { $kinds }.
approval-skip-all = Отключить все подтверждения в этом чате…
approval-skip-title = Отключить подтверждения?
approval-skip-note = Эта и все следующие команды в этом чате будут выполняться без запроса, даже самые опасные. Так будет, пока вы не включите подтверждения или сервер не перезапустится.
approval-skip = Отключить
approval-once = Разрешить разово
approval-session = Разрешить на сеанс
approval-always = Разрешать всегда
approval-always-title = Разрешать всегда?
approval-always-note = Отныне агент будет без запроса выполнять все команды с пометкой { $kinds } — во всех чатах и на всех платформах. Отозвать это можно во входящих, на вкладке «Разрешения».
approval-deny = Отклонить
approval-white-space = { $count ->
    [one] { $count } пробельный символ
    [few] { $count } пробельных символа
   *[many] { $count } пробельных символов
}

decision-once = Разрешено один раз
decision-session = Разрешено на этот сеанс
decision-always = Разрешено навсегда
decision-already = Уже разрешено на этот сеанс
decision-denied = Отклонено
decision-unconfirmed = Разрешено, но агент не подтвердил получение
decision-skipped = Разрешено без запроса
decision-ambiguous = Отклонено, так как другой запрос ещё был открыт
decision-expired = Время истекло без ответа
decision-unanswered = Решение не принято до конца ответа
decision-held-back = Не выполнено: этот транспорт не может запросить подтверждение

question-title = У агента есть вопрос
question-sudo-title = Нужен пароль sudo
question-secret-title = Агенту нужен секрет
question-asked-sudo = Запросил пароль sudo
question-asked-secret = Запросил { $name }
question-given = { $question } · Передано
question-skipped = { $question } · Пропущено
question-unanswered = { $question } · Без ответа
question-your-answer = Ваш ответ
question-own-words = Или своими словами
question-late = Вопрос был задан, когда не было связи. Если ответить, агент остановится, а ваш ответ уйдёт как сообщение.
question-sudo-label = Пароль sudo
question-password = Пароль
question-sudo-note = Его получит агент и будет держать в памяти для этого чата. Этот сервер его не сохраняет.
question-secret-label = Значение { $name }
question-secret-note = Агент сохранит его как `{ $name }` в своём файле `.env`. Этот сервер его не сохраняет.
question-answer = Ответить
question-skip = Пропустить

queue-title = В очереди
queue-title-paused = В очереди, на паузе до следующего ответа
queue-steering = Направит ответ на следующем шаге
queue-steering-hint = Если ответ закончится раньше, это уйдёт следующим сообщением.
queue-steer = Направить
queue-steer-hint = Передать это в текущий ответ
queue-interrupt = Прервать
queue-interrupt-hint = Остановить ответ и отправить это
queue-send-now = Отправить
queue-edit = Изменить сообщение в очереди
queue-remove = Убрать сообщение из очереди
queue-edit-note = Оно сохраняет место в очереди и может уйти, пока вы его правите.

side-question = Попутный вопрос
side-task = Фоновая задача
side-running = Выполняется
side-open = Открыть
side-stop-and-dismiss = Остановить и скрыть
goal-active = { $count ->
    [one] Цель · активна · { $used } из { $count } хода
    [few] Цель · активна · { $used } из { $count } ходов
   *[many] Цель · активна · { $used } из { $count } ходов
}
goal-paused = { $count ->
    [one] Цель · на паузе · { $used } из { $count } хода
    [few] Цель · на паузе · { $used } из { $count } ходов
   *[many] Цель · на паузе · { $used } из { $count } ходов
}
goal-done = { $count ->
    [one] Цель · достигнута · { $used } из { $count } хода
    [few] Цель · достигнута · { $used } из { $count } ходов
   *[many] Цель · достигнута · { $used } из { $count } ходов
}
goal-pause = Пауза
goal-resume = Продолжить
goal-resume-hint = Работа продолжится после вашего следующего сообщения
goal-clear-label = Сбросить цель
goal-clear = Сбросить
subagent-title = Субагенты
subagent-running = Работает
subagent-done = Готово
subagent-failed = Ошибка
subagent-stopped = Остановлен
plan-title = План · { $done } из { $count }
plan-pending = ожидает
plan-in-progress = в работе
plan-completed = выполнено
plan-cancelled = отменено
