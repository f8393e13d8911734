//! Masks text that looks like a credential. Stored data stays as it is.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Each alternative has one group, the secret. None can hold a bare quote, so masked JSON stays JSON.
static CREDENTIAL: LazyLock<Regex> = LazyLock::new(|| {
    let alternatives = [
        r"<start>((?:sk-|sk_live_|sk_test_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|gsk_|xai-|npm_|pypi-|tvly-|AIza)[\w-]{16,})",
        r"<start>(AKIA[A-Z0-9]{16})\b",
        r"(?i:authorization)<quote>?: *<quote>?(?i:bearer|basic) +([\w.~+/=-]{8,})",
        r"(?:API_?KEY|_KEY|TOKEN|SECRET|PASSWORD|PASSWD) ?= ?<quote>?([<sign>--[$]]<sign>{5,})",
        r"(?i:api_?key|access_token|auth_token|refresh_token|secret|password)<quote>?: *<quote>(<sign>{6,})",
        r"(?i:api[_-]?key|access_key|token|secret|password)<quote>? ?[:=] *<quote>?(?<doubtful>[<sign>--[&]]{6,})",
        r"://[\w.%+-]*:([\w.~+=%!$&*-]{3,})@",
        r"<start>(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})",
        r"<start>\d{8,10}:(AA[\w-]{33})",
        r"PRIVATE KEY-----((?:[\w+/=\s:,]|\\[nr]|-\w){32,})",
    ];
    let pattern = alternatives
        .join("|")
        // In a tool's result, which is JSON, a line starts after the two characters `\n`.
        .replace("<start>", r"(?:\b|\\[nrt])")
        .replace("<quote>", r#"(?:\\?["'])"#)
        .replace("<sign>", r"[\w.~+/=@#%!$*^&?-]");
    Regex::new(&format!("(?-u){pattern}")).expect("the pattern is valid")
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

    /// Copies nothing where there is nothing to mask.
    pub fn apply_in_place(self, text: &mut String) {
        if let Cow::Owned(masked) = self.apply(text) {
            *text = masked;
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
        let shown = match found.name("doubtful").is_some() && is_code(before, secret.as_str()) {
            true => replace_credentials(secret.as_str(), replacement),
            false => replacement(secret.as_str()).into(),
        };
        format!("{before}{shown}{after}")
    })
}

/// Such as `token=self.token` and `"max_token": 100000`.
fn is_code(before: &str, value: &str) -> bool {
    let is_number = value.parse::<f64>().is_ok() && before.trim_end().ends_with(':');
    is_number || !value.contains(|sign: char| sign.is_ascii_digit())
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
            (r"keys:\nAKIAABCDEFGHIJKLMNOP\n", r"keys:\n***\n"),
            (
                r#"{"Authorization": "Bearer abcd.efgh"}"#,
                r#"{"Authorization": "Bearer ***"}"#,
            ),
            ("X-API-Key: 9f8e7d6c5b", "X-API-Key: ***"),
            (
                "aws_secret_access_key = wJal/K7MDENG",
                "aws_secret_access_key = ***",
            ),
            ("DB_PASSWORD=Tr0ub$dor&3*x^y z", "DB_PASSWORD=*** z"),
            ("token: ghp_abcdefghijklmnopq", "token: ***"),
            (
                r#"{"token": "abc123def", "max_token": 100000}"#,
                r#"{"token": "***", "max_token": 100000}"#,
            ),
            (
                "PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0F\n\nMIIE\n-----END",
                "PRIVATE KEY-----***-----END",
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
