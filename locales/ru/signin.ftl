### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = Войти
signin-title = Вход
signin-prompt = Войдите, чтобы продолжить.
signin-prompt-password = Введите пароль, чтобы продолжить.
signin-unlisted = Tailscale знает вас как { $user }, но этого имени нет в `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = Вход на этот сервер выполняется через Tailscale или прокси, но ни один доверенный источник не передал ваше имя. Откройте сервер по обычному адресу или выполните на нём `hermes-webui password`.
signin-passkeys-off = Здесь можно войти только с ключом доступа, а они отключены. Задайте `HERMES_WEBUI_PASSKEY=1` или выполните на сервере `hermes-webui password`.
signin-password = Пароль
signin-or = или
signin-passkey = Войти с ключом доступа
signin-sso = Использовать единый вход
signin-passkey-insecure = Для ключей доступа нужен HTTPS или имя localhost.
signin-passkey-unsupported = Этот браузер не поддерживает ключи доступа.
signin-passkey-exists = На этом устройстве уже есть ключ доступа для этого сервера.
signin-passkey-cancelled = Запрос ключа доступа отменён, или его время истекло.

signin-pair-title = Привязка
signin-pair-prompt = Войдите с помощью отсканированного кода.
signin-pair-submit = Войти на этом устройстве
signin-pair-other-way = Войти другим способом
signin-pair-no-code = В этой ссылке нет кода. На устройстве, где выполнен вход, выберите в настройках «Привязать устройство».

error-page-400 = Неверный запрос
error-page-403 = Доступ запрещён
error-page-404 = Не найдено
error-page-500 = Внутренняя ошибка сервера
error-page-title = Ошибка
error-page-missing = Здесь ничего нет
error-page-refused = Нет доступа
error-page-failed = Что-то пошло не так
error-page-logged = Причина записана в журнале сервера под меткой `{ $id }`.
error-page-retry = Повторить
error-page-back = Назад к чатам
