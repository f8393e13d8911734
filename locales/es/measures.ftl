### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = ,
measure-bytes = { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
}
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } ms
measure-seconds = { $seconds } s
measure-minutes = { $minutes } min { $seconds } s
measure-hours = { $hours } h { $minutes } min
measure-percent = { $percent } %
measure-dollars = { $amount } US$
measure-dollars-under = menos de { $amount } US$

ago-now = ahora mismo
ago-minutes = { $count ->
    [one] hace { $count } minuto
   *[other] hace { $count } minutos
}
ago-hours = { $count ->
    [one] hace { $count } hora
   *[other] hace { $count } horas
}
ago-days = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
ago-weeks = { $count ->
    [one] hace { $count } semana
   *[other] hace { $count } semanas
}
ago-months = { $count ->
    [one] hace { $count } mes
   *[other] hace { $count } meses
}
ago-years = { $count ->
    [one] hace { $count } año
   *[other] hace { $count } años
}

join-comma = { $first }, { $next }
join-or = { $first } o { $next }
join-quoted = «{ $text }»
