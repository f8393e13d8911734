### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = .
measure-bytes = { $count } 字节
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } 毫秒
measure-seconds = { $seconds } 秒
measure-minutes = { $minutes } 分 { $seconds } 秒
measure-hours = { $hours } 小时 { $minutes } 分
measure-percent = { $percent }%
measure-dollars = US${ $amount }
measure-dollars-under = 不足 US${ $amount }

ago-now = 刚刚
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前
ago-weeks = { $count } 周前
ago-months = { $count } 个月前
ago-years = { $count } 年前

join-comma = { $first }、{ $next }
join-or = { $first }或{ $next }
join-quoted = “{ $text }”
