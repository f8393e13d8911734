//! Shortening text without splitting a character, and numbers for reading.

use std::borrow::Cow;

/// The first `limit` characters.
pub fn head(text: &str, limit: usize) -> &str {
    match text.get(..limit.min(text.len())) {
        Some(start) if start.len() == text.len() || start.is_ascii() => start,
        _ => (text.char_indices().nth(limit)).map_or(text, |(end, _)| &text[..end]),
    }
}

/// The first `limit` characters, and three dots if there were more.
pub fn abbreviated(text: &str, limit: usize) -> String {
    let start = head(text, limit);
    format!(
        "{start}{}",
        if start.len() < text.len() { "..." } else { "" }
    )
}

/// At most `limit` characters on one line, with runs of white space as single spaces.
pub fn one_line(text: &str, limit: usize) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .flat_map(|word| " ".chars().chain(word.chars()))
        .skip(1)
        .take(limit)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// As `one_line`, with an ellipsis if there was more.
pub fn excerpt(text: &str, limit: usize) -> String {
    // The character after the limit may be a space, which is trimmed.
    let line = one_line(text, limit + 2);
    match head(&line, limit) {
        start if start.len() < line.len() => format!("{start}…"),
        _ => line,
    }
}

/// Keeps `limit` characters from both ends, since output often ends with its verdict.
pub fn without_middle(text: &str, limit: usize) -> Cow<'_, str> {
    with_middle_as(text, limit, |count| format!("{count} characters left out"))
}

/// The same, with a note that is made from the number of characters left out.
pub fn with_middle_as(
    text: &str,
    limit: usize,
    note: impl FnOnce(usize) -> String,
) -> Cow<'_, str> {
    let length = text.chars().count();
    if length <= limit {
        return Cow::Borrowed(text);
    }
    let kept_at_end = limit / 3;
    let start = head(text, limit - kept_at_end);
    let end = &text[head(text, length - kept_at_end).len()..];
    let note = note(length - limit);
    Cow::Owned(format!("{start}\n[… {note} …]\n{end}"))
}

/// "950", "12.4k", "1M".
pub fn count(number: u64) -> String {
    let (value, unit) = match number {
        0..1_000 => return number.to_string(),
        1_000..999_950 => (number as f64 / 1e3, "k"),
        _ => (number as f64 / 1e6, "M"),
    };
    format!("{}{unit}", format!("{value:.1}").trim_end_matches(".0"))
}

/// "1 file", "2 files".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "just now", "3 hours ago".
pub fn ago(seconds: f64) -> String {
    let units = [
        ("year", 31_536_000.0),
        ("month", 2_592_000.0),
        ("week", 604_800.0),
        ("day", 86_400.0),
        ("hour", 3_600.0),
        ("minute", 60.0),
    ];
    let unit = units.into_iter().find(|(_, length)| seconds >= *length);
    unit.map_or("just now".to_owned(), |(name, length)| {
        format!("{} ago", counted((seconds / length) as usize, name))
    })
}

pub fn dollars(amount: f64) -> String {
    match amount {
        ..0.0001 => "under $0.0001".to_owned(),
        ..0.1 => format!("${amount:.4}"),
        _ => format!("${amount:.2}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_count_characters_not_bytes() {
        assert_eq!(head("日本語です", 3), "日本語");
        assert_eq!(
            [
                head("abéc", 2),
                head("abéc", 3),
                head("éé", 2),
                head("éa", 9)
            ],
            ["ab", "abé", "éé", "éa"]
        );
        assert_eq!(one_line("  é\r\n\tb\0c   d", 6), "é b c");
        assert_eq!(excerpt("é\nb c", 3), "é b…");
        assert_eq!(excerpt("é\nb ", 3), "é b");
        assert_eq!(
            without_middle("一二三四五六七八", 3),
            "一二\n[… 5 characters left out …]\n八"
        );
    }
}
