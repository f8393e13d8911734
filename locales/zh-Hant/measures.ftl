### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = .
measure-bytes = { $count } 位元組
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } 毫秒
measure-seconds = { $seconds } 秒
measure-minutes = { $minutes } 分 { $seconds } 秒
measure-hours = { $hours } 小時 { $minutes } 分
measure-percent = { $percent }%
measure-dollars = US${ $amount }
measure-dollars-under = 不到 US${ $amount }

ago-now = 剛剛
ago-minutes = { $count } 分鐘前
ago-hours = { $count } 小時前
ago-days = { $count } 天前
ago-weeks = { $count } 週前
ago-months = { $count } 個月前
ago-years = { $count } 年前

join-comma = { $first }、{ $next }
join-or = { $first }或{ $next }
join-quoted = 「{ $text }」
