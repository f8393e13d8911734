### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = Каждый профиль — отдельный агент со своими чатами, задачами, памятью, навыками и моделью. Этот браузер использует один профиль за раз.
profiles-isolated = Этот сервер работает только с одним профилем.
profiles-need-dashboard = Подключите дашборд агента, чтобы создавать другие профили и общаться с ними.
profile-shown = Профиль: { $name }
profile-new = Новый профиль
profile-use = Переключиться
profile-clone = Клонировать «{ $name }»
profile-absent = Здесь есть только его чаты. Их можно будет продолжить, когда у агента появится этот профиль.
profile-no-model = Модели пока нет
profile-no-gateway = Его собственный шлюз выключен
profile-name-note = Латинские буквы, цифры, - и _.
profile-description = Назначение (необязательно)
profile-source = Взять за основу
profile-source-none = Ничего
profile-source-note = Клон получает модель, ключи, душу, память и навыки, но не чаты и задачи.
profile-delete-message = Агент навсегда удалит память, навыки, задачи и ключи профиля. Его чаты останутся здесь для чтения.

personality = Личность
personalities-note = Манера речи, которую вы задаёте одному чату. Характер агента во всех чатах — это его душа в разделе «Память».
personalities-none = Пока нет ни одной.
personalities-need-dashboard = Подключите дашборд агента, чтобы просматривать и создавать личности.
personality-new = Новая личность
personality-use = Использовать в чате
personality-of-chat = Личность открытого чата
personality-prompt = Инструкции
personality-example = Отвечай не более чем двумя предложениями и никогда не используй жаргон.
personality-delete-message = В чатах, где она задана, она сохранится.
