### The Tasks panel: jobs that the agent runs on a schedule.

tasks-about = What the agent does by itself, on a schedule.
tasks-new = New task
tasks-none = Nothing is scheduled. A task can be a morning briefing, a weekly check or a single reminder.
tasks-finished = Finished
tasks-stale = The agent is not answering, so this may be out of date.
# A time follows.
tasks-next = Next:
tasks-switch = Run “{ $name }” on its schedule

## A task's state

tasks-running = Running
tasks-due = Starting soon
tasks-paused = Paused
tasks-stopped = Stopped
tasks-failed = Failed
tasks-undelivered = Not delivered

## Schedules in words

tasks-once = Once
tasks-every-minutes = { $count ->
    [one] Every minute
   *[other] Every { $count } minutes
}
tasks-every-hours = { $count ->
    [one] Every hour
   *[other] Every { $count } hours
}
tasks-every-days = { $count ->
    [one] Every day
   *[other] Every { $count } days
}
# $minute has two digits.
tasks-says-hourly = Every hour at :{ $minute }
tasks-says-daily = Every day at { $time }
tasks-says-weekdays = Weekdays at { $time }
# $days is a list, such as "Mon, Thu".
tasks-says-weekly = Every { $days } at { $time }
tasks-says-monthly = Day { $day } of every month at { $time }

## One task

tasks-run-now = Run now
tasks-resume-and-run = Resume and run now
tasks-started = The agent starts it within a minute.
tasks-pause = Pause
tasks-resume = Resume
tasks-edit = Edit task
tasks-duplicate = Duplicate
tasks-copy-name = { $name } (copy)
tasks-delete-question = Delete “{ $name }”?
tasks-delete-consequence = Its history of runs is deleted too. This cannot be undone.
tasks-next-run = Next run
tasks-script = Script
tasks-folder = Folder
tasks-model-default-is = The default ({ $model })
tasks-runs = Runs
tasks-no-runs = No runs so far.
tasks-total-cost = { $cost } in all
tasks-tokens = { $tokens } tokens
tasks-run-silent = There was nothing to report.
tasks-run-unexplained = The run ended without an answer. The agent's log may say why.
tasks-without-dashboard = With the agent's dashboard, a task can have its own model, and every run shows its error or its script's output. Set HERMES_WEBUI_DASHBOARD_URL.

## The form

tasks-prompt = Instructions
tasks-prompt-example = Summarise today's news about renewable energy in five points.
tasks-prompt-note = Each run starts without your chats, so include all that it needs.
tasks-name = Name (optional)
tasks-schedule = Schedule
tasks-interval = At an interval
tasks-hourly = Hourly
tasks-daily = Daily
tasks-weekdays = On weekdays
tasks-weekly = Weekly
tasks-monthly = Monthly
tasks-custom = Custom
tasks-date = Date
tasks-time = Time
# A number and a unit follow.
tasks-count = Every
tasks-unit = Unit
tasks-minutes = Minutes
tasks-hours = Hours
tasks-days = Days
tasks-minute = Minutes past the hour
tasks-day = Day of the month
tasks-cron = Cron expression
tasks-cron-note = Minute, hour, day, month and weekday, as numbers, on the agent's clock.
tasks-preview = Next runs, in your time zone ({ $zone })
tasks-zone-differs = The agent keeps this schedule in its own zone ({ $zone }), so it can shift by an hour when the clocks change.
tasks-zone-unknown = The agent's zone is not known until it has a task. These times assume that it is yours.
tasks-no-preview = No runs can be shown for this expression. The agent checks it when you save.
tasks-problem-past = That time has passed.
tasks-problem-days = Choose at least one day.
tasks-problem-month = In the agent's time zone, that falls on a different date each month. Choose another day or time.
tasks-deliver = Send the result
tasks-deliver-local = Only show it here
tasks-deliver-origin = To the chat that it was made in
tasks-model = Model
tasks-model-default = The default

## A change of the default model

tasks-stopped-why = The default model has changed since this task was made, so the agent skips it to avoid unexpected costs.
tasks-stopped-copy = Duplicate it to run it on the new model, then delete this one.
tasks-keep-model = Keep { $model }
tasks-use-default = Use the new default
tasks-pinning-title = This would stop scheduled tasks
tasks-pinning-why = When the default model changes, the agent skips tasks that have no model of their own:
tasks-pinning-keep = Pin them to their present model
tasks-pinning-move = Pin them to { $model }
tasks-pinning-leave = Let them stop
tasks-pinning-confirm = Change model
tasks-no-gateway = No task runs, because the gateway of this profile is not running.
