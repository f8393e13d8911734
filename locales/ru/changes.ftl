### Machine-translated from English, and not reviewed by a native speaker.

git-branches = Ветки
git-history = История
git-fetch = Fetch
git-pull = Pull
git-pull-hint = Получить коммиты из внешнего репозитория
git-push = Push
git-push-hint = Отправить эту ветку во внешний репозиторий
git-merging = Идёт слияние. Завершите или прервите его в терминале либо попросите агента.
git-reverting = Идёт обращение коммита (revert). Завершите или прервите его в терминале либо попросите агента.
git-cherry-picking = Идёт копирование коммита (cherry-pick). Завершите или прервите его в терминале либо попросите агента.
git-rebasing = Идёт перебазирование. Завершите или прервите его в терминале либо попросите агента.
git-message = Сообщение коммита
git-suggest = Предложить
git-commit-staged = Коммит индекса
git-commit-all = Коммит всего
git-clean = Всё закоммичено.
git-no-repository = Эта рабочая папка не в репозитории git. Изменения каждого хода всё равно видны под его ответом.
git-group-conflicts = Конфликты
git-group-staged = В индексе
git-group-changes = Изменения
git-stage = В индекс
git-stage-named = Добавить { $name } в индекс
git-stage-all = Всё в индекс
git-unstage = Из индекса
git-unstage-named = Убрать { $name } из индекса
git-unstage-all = Всё из индекса
git-discard = Сбросить
git-discard-named = Сбросить изменения в { $name }
git-not-listed = { $count ->
    [one] Ещё { $count } файл не показан.
    [few] Ещё { $count } файла не показаны.
   *[many] Ещё { $count } файлов не показано.
}
git-pushed = Отправлено в { $upstream }.
git-pulled = Обновлено до { $upstream }.
git-behind = { $count ->
    [one] Можно получить { $count } коммит.
    [few] Можно получить { $count } коммита.
   *[many] Можно получить { $count } коммитов.
}
git-nothing-new = Новых коммитов нет.
git-discard-title = Сбросить изменения?
git-discard-note = Изменения в «{ $path }», которых нет в индексе, будут потеряны. Это нельзя отменить.
git-discard-new-note = «{ $path }» — новый файл, поэтому он будет удалён. Это нельзя отменить.
git-replace-title = Заменить ваше сообщение?
git-replace = Заменить
git-suggested-plainly = Составлено по именам файлов. Если подключён дашборд агента, сообщение пишет модель.
git-needs-message = Сначала напишите сообщение или попросите его предложить.
git-committed = Создан коммит { $commit }.

git-mark-added = Добавлен
git-mark-untracked = Новый, ещё не отслеживается
git-mark-deleted = Удалён
git-mark-conflict = Есть конфликт
git-mark-renamed = Переименован
git-mark-modified = Изменён
git-to-push = Коммиты для отправки
git-to-pull = Коммиты для получения
diff-open = Открыть файл
diff-stage-hint = Включить в следующий коммит
diff-unstage-hint = Не включать в следующий коммит
diff-none-staged = Сейчас у этого файла нет изменений в индексе.
diff-none-unstaged = Сейчас у этого файла нет изменений вне индекса.
diff-renamed = Переименован из { $path }
diff-no-line-break = нет перевода строки
diff-binary = Это не текст, поэтому сравнить строки нельзя.
diff-too-large = Файл слишком велик, чтобы сравнить его здесь.
diff-private = Этот файл закрыт или не читается, поэтому не показан.
diff-invisible = Изменились только окончания строк или кодировка.
diff-too-long = Остальное слишком длинно, чтобы показать здесь.
diff-empty = Пустой файл.
diff-same = Текст не изменился.
diff-show = Показать эти изменения

git-commit-title = Коммит `{ $id }`
git-not-pushed = не отправлен
git-no-commits = Коммитов пока нет.
git-older = Показать более ранние
git-new-branch = Новая ветка
git-new-branch-hint = Начать здесь ветку с вашими изменениями
git-switch-hint = Переключиться на эту ветку
git-no-branches = Ветка появится в списке, когда в ней будет коммит.
git-local = Локальные
git-remote = Только внешние
git-new-branch-note = Она начнётся здесь, и незакоммиченные изменения перейдут в неё.
git-stash-title = Спрятать и переключиться?
git-stash-note = Незакоммиченные изменения будут спрятаны в stash и восстановятся, когда вы вернётесь на эту ветку.
git-stash = Спрятать и перейти
git-switched = Текущая ветка — { $branch }.
git-switched-restored = Текущая ветка — { $branch }, её спрятанные изменения восстановлены.

worktree-remove-title = Удалить это рабочее дерево?
worktree-remove-note = Его папка будет удалена вместе с игнорируемыми файлами. Ветка { $branch } и этот чат останутся.
worktree-force-title = Всё равно удалить?
worktree-force-note = { $loss } Всё, чего нет в его ветке, будет потеряно навсегда.
worktree-has-changes = В нём есть незакоммиченные изменения.
worktree-has-untracked = { $count ->
    [one] В нём { $count } неотслеживаемый файл.
    [few] В нём { $count } неотслеживаемых файла.
   *[many] В нём { $count } неотслеживаемых файлов.
}
worktree-has-unpushed = { $count ->
    [one] В нём { $count } неотправленный коммит.
    [few] В нём { $count } неотправленных коммита.
   *[many] В нём { $count } неотправленных коммитов.
}
worktree-has-loose-commits = В нём есть коммиты, не входящие ни в одну ветку.
worktree-has-repositories = В нём есть другие репозитории.
worktree-unreadable = Его состояние не удаётся прочитать ({ $cause }).
worktree-force = Всё равно удалить
worktree-title = Рабочее дерево { $repository }
worktree-left = Этот чат больше в нём не работает.
worktree-busy = Здесь работает агент
worktree-uncommitted = { $count ->
    [one] { $count } файл не закоммичен
    [few] { $count } файла не закоммичены
   *[many] { $count } файлов не закоммичено
}
worktree-unpushed = { $count ->
    [one] { $count } коммит не отправлен
    [few] { $count } коммита не отправлены
   *[many] { $count } коммитов не отправлено
}
worktree-pushed = Закоммичено и отправлено
worktree-clean = Всё закоммичено · не отправлено
worktree-terminal = открыт терминал
worktree-return = Вернуться

turn-files-changed = { $count ->
    [one] За этот ход изменён { $count } файл
    [few] За этот ход изменено { $count } файла
   *[many] За этот ход изменено { $count } файлов
}
turn-open-named = Открыть { $name }
turn-revert = Откатить
turn-revert-hint = Вернуть этот файл к состоянию до хода
turn-revert-all = Откатить все
turn-revert-all-hint = Вернуть все файлы к состоянию до хода
turn-reverted = Откат выполнен: файл такой же, как до хода.
turn-reapply = Применить
turn-reapply-hint = Этот файл такой же, как до хода. Применить изменение снова
turn-reapply-all = Применить все
turn-reapply-all-hint = Снова применить изменения этого хода
turn-changed-since = Изменён
turn-changed-since-hint = Этот файл менялся после хода, и при откате эти правки пропали бы.
turn-too-large = Велик
turn-too-large-hint = Копии файлов больше 2 МиБ не хранятся, поэтому откатить его нельзя.
turn-some-changed = Некоторые из этих файлов с тех пор изменились. Откатите остальные по одному.
turn-some-too-large = Копии файлов больше 2 МиБ не хранятся. Откатите остальные по одному.
