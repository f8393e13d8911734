### Machine-translated from English, and not reviewed by a native speaker.

manage = Управление агентом
manage-tasks = Задачи
manage-skills = Навыки
manage-memory = Память
manage-providers = Провайдеры
manage-again = Повторить
