### Machine-translated from English, and not reviewed by a native speaker.

access-note = Любой, кто войдёт, сможет выполнять команды на хосте агента.
access-login-on = Авторизация включена
access-password = Пароль
access-password-from-settings = Он берётся из `HERMES_WEBUI_PASSWORD` или соответствующего файла, поэтому меняйте его там.
access-password-forgotten = Если забудете его, выполните на сервере `hermes-webui password`.
access-password-none = Не задан.
access-password-invitation = Задайте пароль, чтобы заходить с телефона и пользоваться ключами доступа и токенами API.
access-password-first = Чтобы задать первый пароль, выполните на сервере `hermes-webui password`.
access-change = Изменить
access-set-password = Задать пароль
access-devices = Устройства
access-named-user = Вы вошли как { $user } через Tailscale или свой прокси. Таких устройств нет в списке.
access-devices-note = Чтобы войти с телефона, отсканируйте код.
access-this-device = Это устройство
access-more-devices = { $count ->
    [one] И ещё { $count } устройство, которое использовалось раньше.
    [few] И ещё { $count } устройства, которые использовались раньше.
   *[many] И ещё { $count } устройств, которые использовались раньше.
}
access-sign-out-others = Выйти на остальных устройствах
access-passkeys = Ключи доступа
access-passkeys-note = Входите по отпечатку пальца, лицу или ключу безопасности.
access-passkeys-off = Они отключены. Чтобы включить, задайте `HERMES_WEBUI_PASSKEY=1`.
access-add-passkey = Добавить ключ
access-tokens = Токены API
access-tokens-note = Для скриптов. Токен позволяет всё, кроме управления доступом.
access-new-token = Новый токен
access-revoke = Отозвать
access-other-ways = Другие способы входа
access-other-ways-note = Они включаются в настройках сервера.
access-sso = Единый вход
access-proxy = Ваш прокси
access-proxy-note = Все, кого он указывает в { $header }
access-login-off = Авторизация отключена
access-never-used = Ещё не использовался
access-used = Активность: { $ago }
access-by-passkey = Ключ доступа
access-by-pairing = Привязано
access-expires = { $days ->
    [one] Истекает через { $days } день
    [few] Истекает через { $days } дня
   *[many] Истекает через { $days } дней
}
access-end-device = Завершить сеанс «{ $name }»?
access-end-others = Выйти на остальных устройствах?
access-end-token = Отозвать { $name }?
access-end-passkey = Удалить { $name }?
access-end-device-note = Открытые на устройстве страницы сразу отключатся, и на нём придётся войти заново.
access-end-others-note = Открытые на них страницы сразу отключатся. Токены API продолжат работать.
access-end-token-note = Скрипты, которые его используют, сразу перестанут работать.
access-end-passkey-note = С ним больше нельзя будет войти. Уже начатые сеансы сохранятся.
access-passkey-name = Введите название или оставьте поле пустым, чтобы назвать ключ по этому устройству.
access-continue = Продолжить

password-current = Текущий пароль
password-new = Новый пароль
password-again = Новый пароль ещё раз
password-set-verb = Задать пароль
password-minimum = Не менее 8 символов.
password-set = Пароль задан.
password-change-title = Изменить пароль
password-signs-out = Сеансы на всех остальных устройствах будут завершены.
password-changed = Пароль изменён.
password-remove-title = Удалить пароль
password-removed = Пароль удалён.
password-last-way-in = Авторизация отключится. Агентом сможет пользоваться любой на машине сервера, а с других ваших устройств он будет недоступен.
password-differ = Новые пароли не совпадают.
password-too-short = Пробелы по краям не считаются, поэтому пароль слишком короткий.

token-title = Новый токен API
token-purpose = Для чего он?
token-expires = Истекает
token-month = Через 30 дней
token-year = Через год
token-never = Никогда
token-copy-now = Скопируйте токен сейчас
token-note = Больше он не будет показан. Передавайте его как `Authorization: Bearer …`
token-select = Выделите, чтобы скопировать

pairing-title = Привязать устройство
pairing-code = QR-код для входа с устройства
pairing-address = Адрес, который откроет устройство
pairing-show = Показать код
pairing-scan = Отсканируйте его камерой устройства. Он сработает один раз — у того, кто увидит его первым.
pairing-expired = Срок действия кода истёк.
pairing-link-copied = Ссылка скопирована. Она одноразовая.
pairing-done = { $name }: вход выполнен.
pairing-unreachable = С телефона { $host } недоступен. Введите адрес этого приложения в Tailscale или на прокси.
