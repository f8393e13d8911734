### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = ,
measure-bytes = { $count ->
    [one] { $count } Byte
   *[other] { $count } Bytes
}
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } ms
measure-seconds = { $seconds } s
measure-minutes = { $minutes } min { $seconds } s
measure-hours = { $hours } h { $minutes } min
measure-percent = { $percent } %
measure-dollars = { $amount } $
measure-dollars-under = unter { $amount } $

ago-now = gerade eben
ago-minutes = { $count ->
    [one] vor { $count } Minute
   *[other] vor { $count } Minuten
}
ago-hours = { $count ->
    [one] vor { $count } Stunde
   *[other] vor { $count } Stunden
}
ago-days = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
ago-weeks = { $count ->
    [one] vor { $count } Woche
   *[other] vor { $count } Wochen
}
ago-months = { $count ->
    [one] vor { $count } Monat
   *[other] vor { $count } Monaten
}
ago-years = { $count ->
    [one] vor { $count } Jahr
   *[other] vor { $count } Jahren
}

join-comma = { $first }, { $next }
join-or = { $first } oder { $next }
join-quoted = „{ $text }“
