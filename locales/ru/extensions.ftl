### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **Расширение может всё то же, что и вы:** читать любой чат и выполнять команды на хосте агента. Добавляйте только то, чему доверяете.
extensions-reload-needed = Изменение вступит в силу после перезагрузки страницы.
extensions-reload = Перезагрузить

extensions-installed = Установленные расширения
extensions-none = Пока нет. Выберите их в галерее или подключите на сервере свои.
extensions-not-loaded = Не загружено. Причина указана в диагностике.
extensions-off-in-manifest = Отключено в своём манифесте.
extensions-configure = Настроить
extensions-uninstall = Удалить
extensions-uninstall-title = Удалить { $name }?
extensions-uninstall-note = Его файлы будут удалены с сервера. То, что оно сохранило в браузерах, останется.
extensions-kept-here = Эти настройки хранятся в этом браузере.
extensions-reset = Сбросить
extensions-unsaved = Браузер не разрешил это сохранить.
extensions-listen-failed = { $voice }: не удалось прочитать это вслух.
extensions-confirm-title = Вы уверены?
extensions-confirm = Подтвердить
extensions-too-many-messages = { $limit ->
    [one] За раз можно отобразить не больше { $limit } сообщения.
    [few] За раз можно отобразить не больше { $limit } сообщений.
   *[many] За раз можно отобразить не больше { $limit } сообщений.
}

extensions-sidecar = Передавать его запросы на `{ $origin }`
extensions-sidecar-note = Это его сайдкар — программа на машине сервера.
extensions-sidecar-moved = Адрес его сайдкара отличается от того, который вы разрешили.
extensions-sidecar-title = Разрешить { $name } обращаться к своему сайдкару?
extensions-sidecar-warning = Любой, кому доступна эта страница, сможет отправлять запросы на { $origin } на машине сервера.
extensions-sidecar-allow = Разрешить
extensions-sidecar-check = Проверить
extensions-sidecar-up = Отвечает.
extensions-sidecar-up-here = Отвечает на этом устройстве.
extensions-sidecar-down-here = Не отвечает на этом устройстве.

extensions-gallery = Галерея расширений
extensions-gallery-note = Их пишут сторонние авторы. Для просмотра сервер загрузит список из интернета.
extensions-gallery-overruled = Установленное отсюда не загружается, пока задана переменная `HERMES_WEBUI_EXTENSION_MANIFEST`.
extensions-gallery-empty = В галерее ничего нет.
extensions-browse = Обзор
extensions-declares = По словам автора, использует: { $permissions }
extensions-is-installed = Установлено
extensions-no-download = Нет пакета
extensions-install = Установить
extensions-update = Обновить
extensions-install-title = Установить { $name }?
extensions-install-note = Оно получит все ваши права на всех устройствах: сможет читать ваши чаты и выполнять команды на хосте агента. Ничто не ограничивает его тем, что заявил автор.

extensions-diagnostics = Диагностика расширений
extensions-counts = Скриптов для загрузки: { $scripts }. Таблиц стилей: { $stylesheets }.
extensions-fault-threw = Сбой { $source } на этой странице: { $error }
extensions-fault-unloaded = Не удалось загрузить { $source }.
extensions-fault-blocked = Политика безопасности страницы заблокировала { $address } ({ $rule }).
extensions-fault-blocked-until = Политика безопасности страницы заблокировала { $address }. Чтобы разрешить этот адрес, добавьте его origin в { $setting }.
extensions-warning-dir = Папка расширений не существует или не читается. Проверьте { $source }.
extensions-warning-manifest-unnamed = В папке расширений есть manifest.json, который не загружается. Чтобы загрузить его, задайте HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source }: манифест должен быть файлом в папке расширений.
extensions-warning-manifest-missing = { $source }: манифест не существует.
extensions-warning-manifest-unreadable = { $source }: не удаётся прочитать манифест.
extensions-warning-manifest-oversized = { $source }: манифест больше 64 КиБ.
extensions-warning-manifest-malformed = { $source }: манифест не является корректным JSON ожидаемой структуры.
extensions-warning-manifest-nested = { $source }: в манифесте слишком глубокая вложенность.
extensions-warning-folder = { $source }: эта папка установлена не из галереи. Чтобы загрузить её, укажите её манифест в HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-gallery = { $source }: установленное из галереи не загружается, пока задана переменная HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-id = { $source }: запись пропущена, потому что у неё нет допустимого id.
extensions-warning-duplicate = { $source }: вторая запись с этим id пропущена.
extensions-warning-url = { $source }: адрес отклонён. Это должен быть простой путь внутри /extensions/ или /static/.
extensions-warning-file = { $source }: один из указанных файлов не существует.
extensions-warning-too-many = { $source }: загружаются только первые 32 скрипта и 32 таблицы стилей.
extensions-warning-storage = { $source }: настройки пропущены, потому что permissions.storage.owned не равно true.
extensions-warning-field = { $source }: настройка пропущена. Она помечена как sensitive либо у неё недопустимый ключ, тип, значение по умолчанию или вариант.
extensions-warning-sidecar-type = { $source }: сайдкар пропущен, потому что его тип — не loopback.
extensions-warning-sidecar-origin = { $source }: сайдкар пропущен, потому что origin должен быть адресом без пути на 127.0.0.1, localhost или ::1.
extensions-warning-sidecar-health = { $source }: сайдкар пропущен, потому что health_path — не простой путь.
extensions-warning-sidecar-auth = { $source }: сайдкар пропущен, потому что proxy_auth — не legacy и не token-v1.
extensions-warning-csp = { $source } игнорируется, потому что один из элементов — не origin.
extensions-warning-state = { $source } не читается, поэтому считается пустым.
