### Machine-translated from English, and not reviewed by a native speaker.

voice = Голос
voice-dictate = Диктовать
voice-dictate-hint = Диктовать: нажмите или удерживайте, пока говорите
voice-hands-free = Голосовой разговор
voice-listen = Озвучить

voice-opening = Включение микрофона…
voice-listening = Слушаю…
voice-listening-by-browser = Слушаю через речевую службу браузера…
voice-held = Слушаю, пока вы не отпустите кнопку…
voice-transcribing = Распознавание…
voice-working = Агент работает. Заговорите, чтобы прервать.
voice-speaking = Озвучивание…
voice-card = Агенту нужен ваш ответ на экране. Голосом ответить нельзя.
voice-done = Готово
voice-skip = Не читать
voice-retry = Повторить
voice-end = Выключить микрофон

voice-nothing-heard = Слов не слышно. Проверьте, какой микрофон использует браузер.
voice-idle = Микрофон выключен после двух минут тишины.
voice-say-again = Или нажмите на микрофон и повторите, чтобы использовать речевую службу браузера.
voice-insecure = Браузеры разрешают микрофон только по HTTPS или на localhost. Откройте страницу так.
voice-refused = Микрофон заблокирован. Разрешите его в настройках браузера для этого сайта.
voice-forbidden = Заголовок Permissions-Policy прокси запрещает микрофон. В нём нужно microphone=(self).
voice-no-microphone = Микрофон не найден. Подключите его и повторите.
voice-microphone-failed = С микрофона нет звука. Возможно, он отключён или занят другой программой.
voice-no-dashboard = Для речи агенту нужен его дашборд. Запустите его и задайте HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = В этом браузере не работает распознавание речи.
voice-no-voice = В этом браузере нет голоса для чтения.
voice-unplayable = Браузер не воспроизвёл звук. Проверьте, разрешён ли звук этому сайту.
voice-nothing-to-read = В этом ответе нет текста для чтения.

voice-ear = Распознавание речи
voice-ear-note = Автовыбор предпочитает агента. Большинство браузеров отправляют речь своему разработчику.
voice-automatic = Автовыбор
voice-by-agent = Агент
voice-by-browser = Этот браузер
voice-pause = Пауза, завершающая фразу
voice-pause-short = Короткая
voice-pause-usual = Средняя
voice-pause-long = Длинная
voice-talk-over = Речь поверх ответа прерывает его
voice-talk-over-note = Отключите в шумном помещении.
voice-engine = Голос для озвучивания
voice-engine-note = Автовыбор берёт голос расширения, затем агента, затем браузера.
voice-speaker = Диктор
voice-rate = Скорость чтения
