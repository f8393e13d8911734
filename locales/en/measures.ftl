### Numbers, sizes, times and lists.

# Between a number's whole part and its fraction, as in 1.5.
measure-decimal-point = .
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
measure-percent = { $percent }%
# US dollars, in every language.
measure-dollars = ${ $amount }
measure-dollars-under = under ${ $amount }

## How long ago. These stand alone, and also inside other messages.

ago-now = just now
ago-minutes = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
ago-hours = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
ago-days = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
ago-weeks = { $count ->
    [one] { $count } week ago
   *[other] { $count } weeks ago
}
ago-months = { $count ->
    [one] { $count } month ago
   *[other] { $count } months ago
}
ago-years = { $count ->
    [one] { $count } year ago
   *[other] { $count } years ago
}

## Lists. $first is all of the list so far.

join-comma = { $first }, { $next }
join-or = { $first } or { $next }
join-quoted = “{ $text }”
