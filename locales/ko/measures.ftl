### Machine-translated from English, and not reviewed by a native speaker.

measure-decimal-point = .
measure-bytes = { $count }바이트
measure-kilobytes = { $size } kB
measure-megabytes = { $size } MB
measure-milliseconds = { $milliseconds } ms
measure-seconds = { $seconds }초
measure-minutes = { $minutes }분 { $seconds }초
measure-hours = { $hours }시간 { $minutes }분
measure-percent = { $percent }%
measure-dollars = US${ $amount }
measure-dollars-under = US${ $amount } 미만

ago-now = 방금 전
ago-minutes = { $count }분 전
ago-hours = { $count }시간 전
ago-days = { $count }일 전
ago-weeks = { $count }주 전
ago-months = { $count }개월 전
ago-years = { $count }년 전

join-comma = { $first }, { $next }
join-or = { $first } 또는 { $next }
join-quoted = “{ $text }”
