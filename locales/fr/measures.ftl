### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = ,
measure-bytes = { $count ->
    [one] { $count } octet
   *[other] { $count } octets
}
measure-kilobytes = { $size } ko
measure-megabytes = { $size } Mo
measure-milliseconds = { $milliseconds } ms
measure-seconds = { $seconds } s
measure-minutes = { $minutes } min { $seconds } s
measure-hours = { $hours } h { $minutes } min
measure-percent = { $percent } %
measure-dollars = { $amount } $US
measure-dollars-under = moins de { $amount } $US

ago-now = à l’instant
ago-minutes = { $count ->
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
ago-hours = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
ago-days = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
ago-weeks = { $count ->
    [one] il y a { $count } semaine
   *[other] il y a { $count } semaines
}
ago-months = il y a { $count } mois
ago-years = { $count ->
    [one] il y a { $count } an
   *[other] il y a { $count } ans
}

join-comma = { $first }, { $next }
join-or = { $first } ou { $next }
join-quoted = « { $text } »
