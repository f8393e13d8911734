### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = ,
measure-bytes = { $count ->
    [one] { $count } байт
    [few] { $count } байта
   *[many] { $count } байт
}
measure-kilobytes = { $size } кБ
measure-megabytes = { $size } МБ
measure-milliseconds = { $milliseconds } мс
measure-seconds = { $seconds } с
measure-minutes = { $minutes } мин { $seconds } с
measure-hours = { $hours } ч { $minutes } мин
measure-percent = { $percent } %
measure-dollars = { $amount } $
measure-dollars-under = меньше { $amount } $

ago-now = только что
ago-minutes = { $count ->
    [one] { $count } минуту назад
    [few] { $count } минуты назад
   *[many] { $count } минут назад
}
ago-hours = { $count ->
    [one] { $count } час назад
    [few] { $count } часа назад
   *[many] { $count } часов назад
}
ago-days = { $count ->
    [one] { $count } день назад
    [few] { $count } дня назад
   *[many] { $count } дней назад
}
ago-weeks = { $count ->
    [one] { $count } неделю назад
    [few] { $count } недели назад
   *[many] { $count } недель назад
}
ago-months = { $count ->
    [one] { $count } месяц назад
    [few] { $count } месяца назад
   *[many] { $count } месяцев назад
}
ago-years = { $count ->
    [one] { $count } год назад
    [few] { $count } года назад
   *[many] { $count } лет назад
}

join-comma = { $first }, { $next }
join-or = { $first } или { $next }
join-quoted = «{ $text }»
