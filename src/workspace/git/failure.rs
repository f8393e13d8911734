//! Git's complaints, as a code and words that say what to do.

use std::process::ExitStatus;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Code, Error, text};

pub const MAX_MESSAGE_LENGTH: usize = 2_000;

/// What git says, what that means, and what to do.
const FAILURES: [(&[&str], Code, &str); 9] = [
    (
        &["index.lock", "another git process"],
        Code::OperationInProgress,
        "Another git command is running there.",
    ),
    (
        &["hook declined"],
        Code::HookFailed,
        "The remote's hook refused it.",
    ),
    (
        &[
            "authentication failed",
            "could not read username",
            "could not read password",
            "permission denied (",
            "host key verification",
            "error: 403",
        ],
        Code::AuthFailed,
        "The remote did not let this server in. Credential helpers are off here, \
         so give its user an SSH key, or use the terminal.",
    ),
    (
        &["non-fast-forward", "(fetch first)"],
        Code::NonFastForward,
        "The remote has commits that this branch lacks. Pull first.",
    ),
    (
        &["not possible to fast-forward"],
        Code::NonFastForward,
        "The two branches have diverged. Merge or rebase in the terminal, or ask the agent to.",
    ),
    (
        &["no tracking information", "no upstream branch"],
        Code::NoUpstream,
        "This branch has no upstream yet. Push it first.",
    ),
    (
        &["would be overwritten"],
        Code::DirtyWorktree,
        "Commit or discard your changes first.",
    ),
    (
        &["unmerged", "merge conflict", "resolve your current index"],
        Code::Conflict,
        "Resolve the conflicts first.",
    ),
    (
        &["tell me who you are"],
        Code::GitFailed,
        "Git has no name to commit under. Set user.name and user.email with git config.",
    ),
];

pub fn failure(verb: &str, status: ExitStatus, output: &str) -> Error {
    let lower = output.to_lowercase();
    // A local hook prints what it likes, so it shows only in how git ends.
    let is_hook = match verb {
        "commit" => status.code() == Some(1) && !lower.contains("to commit"),
        "push" => {
            lower.contains("failed to push")
                && !lower.contains("rejected]")
                && !lower.contains("src refspec")
        }
        _ => false,
    };
    let known = FAILURES
        .into_iter()
        .find(|(signs, ..)| signs.iter().any(|sign| lower.contains(sign)));
    let (code, advice) = match known {
        _ if is_hook => (Code::HookFailed, "A git hook refused it.".to_owned()),
        Some((_, code, advice)) => (code, advice.to_owned()),
        None => (Code::GitFailed, format!("git {verb} failed.")),
    };
    let said: Vec<_> = output
        .lines()
        .filter(|line| !line.starts_with("hint:"))
        .collect();
    code.error(
        format!(
            "{advice}\n{}",
            text::without_middle(&said.join("\n"), MAX_MESSAGE_LENGTH)
        )
        .trim_end(),
    )
}

/// Hides absolute paths, and the login in an address.
pub fn without_paths(text: &str) -> String {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"'/[^'\n]+'|(?m)(^|[\s"(=])/[^\s'")]+"#).expect("the pattern is valid")
    });
    static LOGIN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"://[^/@\s]+@").expect("the pattern is valid"));
    LOGIN
        .replace_all(&PATH.replace_all(text, "$1<path>"), "://")
        .into_owned()
}
