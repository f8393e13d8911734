//! Masks text that looks like a credential. Stored data stays as it is.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Each alternative has one group, the secret. None can hold a bare quote, so masked JSON stays JSON.
static CREDENTIAL: LazyLock<Regex> = LazyLock::new(|| {
    let alternatives = [
        r"\b((?:sk-|sk_live_|sk_test_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|gsk_|xai-|npm_|pypi-|tvly-|AIza)[\w-]{16,})",
        r"\b(AKIA[A-Z0-9]{16})\b",
        r"[Aa]uthorization: *(?:[Bb]earer|[Bb]asic) +([\w.~+/=-]{8,})",
        r#"(?:API_?KEY|_KEY|TOKEN|SECRET|PASSWORD|PASSWD) ?= ?\\?["']?([\w.~+/=@#%!-]{6,})"#,
        r"PRIVATE KEY-----((?:[\w+/=\s]|\\[nr]){32,})",
    ];
    Regex::new(&format!("(?-u){}", alternatives.join("|"))).expect("the pattern is valid")
});

pub fn redact(text: &str) -> Cow<'_, str> {
    CREDENTIAL.replace_all(text, |found: &Captures| {
        let whole = found.get_match();
        let secret = found.iter().skip(1).flatten().next().unwrap_or(whole);
        format!(
            "{}{}",
            &text[whole.start()..secret.start()],
            mask(secret.as_str())
        )
    })
}

/// Leaves enough of a long token to tell which one it was.
fn mask(secret: &str) -> String {
    match secret.len() {
        24..=200 if !secret.contains(['\\', '\n']) => {
            format!("{}...{}", &secret[..6], &secret[secret.len() - 4..])
        }
        _ => "***".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_masked_and_prose_is_not() {
        let cases = [
            (
                "use sk-abcdefghijklmnopqrstuvwxyz now",
                "use sk-abc...wxyz now",
            ),
            (
                r#"{"c":"DB_PASSWORD=\"hunter22\""}"#,
                r#"{"c":"DB_PASSWORD=\"***\""}"#,
            ),
            (
                "Authorization: Bearer abcd.efgh",
                "Authorization: Bearer ***",
            ),
            (
                "task-management-for-everyone, TOKEN=$TOKEN, 鍵",
                "task-management-for-everyone, TOKEN=$TOKEN, 鍵",
            ),
        ];
        for (text, expected) in cases {
            assert_eq!(redact(text), expected);
        }
    }
}
