### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = .
measure-bytes = { $count } バイト
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } ミリ秒
measure-seconds = { $seconds } 秒
measure-minutes = { $minutes } 分 { $seconds } 秒
measure-hours = { $hours } 時間 { $minutes } 分
measure-percent = { $percent }%
measure-dollars = ${ $amount }
measure-dollars-under = ${ $amount } 未満

ago-now = たった今
ago-minutes = { $count } 分前
ago-hours = { $count } 時間前
ago-days = { $count } 日前
ago-weeks = { $count } 週間前
ago-months = { $count } か月前
ago-years = { $count } 年前

join-comma = { $first }、{ $next }
join-or = { $first }または{ $next }
join-quoted = 「{ $text }」
