### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = Ссылка на дашборд
dashboard-note = Кнопка рядом с чатами, которая открывает дашборд агента.
dashboard-open = Открыть дашборд агента
dashboard-shown = Показывать ссылку
dashboard-shown-auto = Пока он отвечает
dashboard-shown-always = Всегда
dashboard-shown-never = Никогда
dashboard-address = Адрес дашборда
dashboard-address-note = Тот, по которому его открывает ваш браузер. Оставьте пустым, чтобы использовать адрес, известный этому серверу.

## Apps

apps-title = Приложения для телефона и компьютера
apps-note = Укажите в приложении адрес этой страницы. Приложение для iOS может его отсканировать.
apps-add = Добавить в приложение для iOS
apps-code = QR-код, добавляющий этот сервер в приложение для iOS
apps-scan = Отсканируйте его в приложении Hermes для iOS. В нём только адрес и имя, войти по нему нельзя.

## Hermes-Android's notification

tray-approval = Разрешить эту команду? { $command } — { $reason }
tray-approval-long = Откройте чат, чтобы прочитать команду целиком: { $command }
tray-question = Агент спрашивает: { $question }
