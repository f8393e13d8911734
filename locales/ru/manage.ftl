### Machine-translated from English, and not reviewed by a native speaker.

manage = Управление агентом
manage-tasks = Задачи
manage-skills = Навыки
manage-memory = Память
manage-providers = Провайдеры
manage-again = Повторить
manage-tools = Инструменты
manage-personalities = Личности
manage-insights = Статистика
manage-logs = Журналы
manage-system = Система
manage-name = Название
manage-edit-named = Изменить «{ $name }»
manage-delete-named = Удалить «{ $name }»
agent-manage = Управление
