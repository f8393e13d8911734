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
        r#"(?i:api_?key|access_token|auth_token|refresh_token|secret|password)\\?["']?: *\\?["']([\w.~+/=@#%!$*-]{6,})"#,
        // In lower case it may be code, such as `token=self.token`, unless it has a digit.
        r"(?:api[_-]?key|token|secret|password)=([\w.~+/@#%!-]{5,}\d[\w.~+/=@#%!-]*|[\w.~+/@#%!-]*\d[\w.~+/=@#%!-]{5,})",
        r"://[\w.%+-]*:([\w.~+=%!$&*-]{3,})@",
        r"\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})",
        r"\b\d{8,10}:(AA[\w-]{33})",
        r"PRIVATE KEY-----((?:[\w+/=\s]|\\[nr]){32,})",
    ];
    Regex::new(&format!("(?-u){}", alternatives.join("|"))).expect("the pattern is valid")
});

/// Whether credentials are masked.
#[derive(Debug, Clone, Copy)]
pub struct Mask(pub bool);

impl Mask {
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        match self.0 {
            true => replace_credentials(text, hint_of),
            false => text.into(),
        }
    }
}

/// For strangers, who get no hint of which one it was.
pub fn without_credentials(text: &str) -> Cow<'_, str> {
    replace_credentials(text, |_| "[REDACTED]".to_owned())
}

fn replace_credentials(text: &str, replacement: fn(&str) -> String) -> Cow<'_, str> {
    CREDENTIAL.replace_all(text, |found: &Captures| {
        let whole = found.get_match();
        let secret = found.iter().skip(1).flatten().next().unwrap_or(whole);
        let (before, after) = (
            &text[whole.start()..secret.start()],
            &text[secret.end()..whole.end()],
        );
        format!("{before}{}{after}", replacement(secret.as_str()))
    })
}

/// Leaves enough of a long token to tell which one it was.
fn hint_of(secret: &str) -> String {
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
                "postgres://app:hunter22@db:5432/app",
                "postgres://app:***@db:5432/app",
            ),
            (
                "/in?token=abcdef12&n=1, f(token=self.token)",
                "/in?token=***&n=1, f(token=self.token)",
            ),
            (r#"{"api_key": "abcdefgh"}"#, r#"{"api_key": "***"}"#),
            (
                "task-management-for-everyone, TOKEN=$TOKEN, 鍵",
                "task-management-for-everyone, TOKEN=$TOKEN, 鍵",
            ),
        ];
        for (text, expected) in cases {
            assert_eq!(Mask(true).apply(text), expected);
        }
    }
}
