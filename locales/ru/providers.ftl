### Machine-translated from English, and not reviewed by a native speaker.

providers-note = Откуда агент берёт модели.
providers-refresh = Обновить модели
providers-refreshed = Списки моделей обновлены.
providers-need-dashboard = Для настройки провайдеров здесь нужен дашборд агента. Задайте `HERMES_WEBUI_DASHBOARD_URL` или выполните `hermes model` на хосте агента.
providers-not-from-here = Пока вход отключён, провайдеров можно настраивать только из сети сервера и без прокси. Выполните `hermes-webui password` на сервере и войдите.
providers-yours = Ваши провайдеры
providers-default = По умолчанию
providers-not-ready = Нужен ключ или вход
providers-key-is-saved = Ключ сохранён
providers-signed-in = Вход выполнен
providers-set-elsewhere = Настроен на хосте агента
providers-model-count =
    { $count ->
        [one] { $count } модель
        [few] { $count } модели
        [many] { $count } моделей
       *[other] { $count } модели
    }
providers-use = Использовать
providers-new-key = Новый ключ
providers-remove-title = Убрать { $name }?
providers-remove-note = Агент забудет, как к нему обращаться. Чаты и задачи с его моделями перестанут работать.
providers-remove-default = У него модель по умолчанию, поэтому агент не сможет отвечать, пока вы не выберете другую.
providers-add = Добавить провайдера
providers-key = Ключ API
providers-sign-in = Войти
providers-server = Свой сервер
providers-provider = Провайдер
providers-choose = Выберите…
providers-key-note = Ключ хранит агент. Он больше не показывается.
providers-get-key = Получить ключ
providers-key-accepted = Провайдер принял ключ.
providers-key-unchecked = Ключ сохранён. Проверить его не удалось — это покажет первый ответ.
providers-replace-key-title = Заменить сохранённый ключ?
providers-replace-key-note = Вернуть старый ключ отсюда нельзя.
providers-replace = Заменить
providers-code-note = Откройте страницу провайдера и введите или подтвердите этот код.
providers-open-page = Открыть страницу
providers-waiting = Ожидание вашего подтверждения…
providers-code-expired = Срок действия кода истёк. Начните заново.
providers-address = Адрес
providers-optional-key = Ключ API (необязательно)
providers-server-note = Ollama, LM Studio, llama.cpp, vLLM или другой сервер, совместимый с OpenAI. Укажите адрес, по которому он доступен агенту.
providers-test = Проверить и добавить
providers-server-added = Агент связался с сервером.
providers-model = Модель
providers-default-model = Модель по умолчанию
providers-default-model-note = Она отвечает везде, где не выбрана другая: в чатах, задачах и мессенджерах.
providers-other-model = Другая модель…
providers-model-name = Точное имя модели
providers-model-set = Модель по умолчанию сохранена.
providers-costly = Использовать эту дорогую модель?
providers-replace-title = Заменить { $model }?
providers-replace-forgets = Агент забудет адрес и ключ этого сервера. Чтобы их сохранить, сначала добавьте его как «Свой сервер».
setup-no-model = Нет модели
setup-needed = У агента ещё нет модели.
setup-offer = Настроить
setup-title = Настройте агента
setup-note = Дайте ему модель и поздоровайтесь.
setup-current = Он использует **{ $model }**.
setup-skip = Пропустить
setup-continue = Продолжить
setup-finish = Готово
setup-workspace = Рабочая папка
setup-workspace-note = Папка, в которой работает агент. Если её нет, она будет создана.
setup-password = Пароль (необязательно)
setup-message = Первое сообщение
setup-greeting = Привет! Представься в двух предложениях.
setup-start = Начать чат
