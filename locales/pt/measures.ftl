### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = ,
measure-bytes = { $count ->
    [0] { $count } bytes
    [one] { $count } byte
   *[other] { $count } bytes
}
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } ms
measure-seconds = { $seconds } s
measure-minutes = { $minutes } min { $seconds } s
measure-hours = { $hours } h { $minutes } min
measure-percent = { $percent }%
measure-dollars = US$ { $amount }
measure-dollars-under = menos de US$ { $amount }

ago-now = agora mesmo
ago-minutes = { $count ->
    [one] há { $count } minuto
   *[other] há { $count } minutos
}
ago-hours = { $count ->
    [one] há { $count } hora
   *[other] há { $count } horas
}
ago-days = { $count ->
    [one] há { $count } dia
   *[other] há { $count } dias
}
ago-weeks = { $count ->
    [one] há { $count } semana
   *[other] há { $count } semanas
}
ago-months = { $count ->
    [one] há { $count } mês
   *[other] há { $count } meses
}
ago-years = { $count ->
    [one] há { $count } ano
   *[other] há { $count } anos
}

join-comma = { $first }, { $next }
join-or = { $first } ou { $next }
join-quoted = “{ $text }”
