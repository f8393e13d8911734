//! Numbers, sizes, times and lists, in the reader's language.

use crate::model::text;

const AGES: [(&str, f64); 6] = [
    ("ago-years", 31_536_000.0),
    ("ago-months", 2_592_000.0),
    ("ago-weeks", 604_800.0),
    ("ago-days", 86_400.0),
    ("ago-hours", 3_600.0),
    ("ago-minutes", 60.0),
];

/// "just now", "3 hours ago".
pub fn ago(seconds: f64) -> String {
    match AGES.into_iter().find(|(_, length)| seconds >= *length) {
        Some((id, length)) => t!(id, count = (seconds / length) as u64),
        None => t!("ago-now"),
    }
}

pub fn duration(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    match whole {
        0..10 => t!("measure-seconds", seconds = decimal(seconds, 1)),
        10..60 => t!("measure-seconds", seconds = whole),
        60..3600 => t!(
            "measure-minutes",
            minutes = whole / 60,
            seconds = whole % 60
        ),
        _ => t!(
            "measure-hours",
            hours = whole / 3600,
            minutes = whole / 60 % 60
        ),
    }
}

pub fn size(bytes: u64) -> String {
    match bytes {
        0..1_000 => t!("measure-bytes", count = bytes),
        1_000..999_500 => t!("measure-kilobytes", size = decimal(bytes as f64 / 1e3, 0)),
        _ => t!("measure-megabytes", size = decimal(bytes as f64 / 1e6, 1)),
    }
}

/// "950", "12.4k", "1M".
pub fn tokens(count: u64) -> String {
    with_point(&text::count(count))
}

pub fn dollars(amount: f64) -> String {
    match amount {
        ..0.0001 => t!("measure-dollars-under", amount = decimal(0.0001, 4)),
        ..0.1 => t!("measure-dollars", amount = decimal(amount, 4)),
        _ => t!("measure-dollars", amount = decimal(amount, 2)),
    }
}

pub fn decimal(number: f64, places: usize) -> String {
    with_point(&format!("{number:.places$}"))
}

/// A list, by the id of a message that puts `$next` after `$first`.
pub fn joined(id: &str, items: impl Iterator<Item = String>) -> String {
    let list = items.reduce(|first, next| t!(id, first = first, next = next));
    list.unwrap_or_default()
}

fn with_point(number: &str) -> String {
    number.replace('.', &t!("measure-decimal-point"))
}
