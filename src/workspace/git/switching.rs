//! Changing branch, with or without putting unsaved changes aside.

use git2::BranchType;
use serde::Deserialize;

use super::Repo;
use super::program::Hooks;
use crate::model::{Code, Result, text};

/// Marks the stashes that come back on returning to their branch.
const STASH_LABEL: &str = "hermes-webui branch switch";

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SwitchMode {
    #[default]
    Local,
    Remote,
    New,
    Detached,
}

pub struct Switch {
    pub target: String,
    pub mode: SwitchMode,
    pub new_branch: Option<String>,
    pub track: bool,
}

pub struct Stashing {
    pub message: String,
    /// The label of the stash that was made, if there was anything to put aside.
    pub stashed: Option<String>,
    /// The label of the stash that was made on leaving the new branch, and has been put back.
    pub restored: Option<String>,
    pub restore_error: Option<String>,
}

impl Repo {
    /// Unless it may `carry` them along, it refuses while there are changes.
    pub fn switch(&self, switch: &Switch, carry: bool) -> Result<String> {
        let args = self.switch_args(switch)?;
        if !carry && !self.status()?.files.is_empty() {
            return Err(Code::DirtyWorktree
                .error("There are uncommitted changes. Commit, discard or stash them first."));
        }
        self.run_switch(&args)
    }

    pub fn stash_and_switch(&mut self, switch: &Switch) -> Result<Stashing> {
        let (args, left) = (self.switch_args(switch)?, self.head()?.name().to_owned());
        let label = format!(
            "{STASH_LABEL} from {left} to {}",
            switch.new_branch.as_ref().unwrap_or(&switch.target)
        );
        let stashed = self.stash(&label)?.then_some(label);
        let message = self.run_switch(&args).inspect_err(|_| {
            // A hook can fail after the switch. The stash then waits for the way back.
            if stashed.is_some()
                && self.head().is_ok_and(|head| head.name() == left)
                && let Err(error) = self.run(Hooks::Run, &["stash", "pop", "--index"], b"")
            {
                tracing::warn!(
                    "the changes are still in git's stash after a failed switch: {error}"
                );
            }
        })?;
        let (mut restored, mut restore_error) = (None, None);
        if let Some((index, label)) = self.stash_of_this_branch()? {
            match self.run(
                Hooks::Run,
                &["stash", "pop", "--index", &format!("stash@{{{index}}}")],
                b"",
            ) {
                Ok(_) => restored = Some(label),
                Err(error) => {
                    restore_error = Some(format!(
                        "The changes that were stashed here did not come back cleanly, \
                         and are still in the stash. {error}"
                    ))
                }
            }
        }
        Ok(Stashing {
            message,
            stashed,
            restored,
            restore_error,
        })
    }

    /// Returns whether there was anything to put aside.
    fn stash(&self, label: &str) -> Result<bool> {
        let files = self.status()?.files;
        if files.is_empty() {
            return Ok(false);
        }
        // A stash takes every change in the repository off the disk.
        if self
            .all_changed_paths()?
            .iter()
            .any(|path| path.as_ref().is_none_or(|path| self.root.is_private(path)))
        {
            let reason = "The repository has changes outside this workspace \
                or in private files, so nothing was stashed.";
            return Err(Code::PathOutsideWorkspace.error(reason));
        }
        let (untracked, tracked): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| file.is_untracked());
        self.refuse_displacing(&tracked, &untracked)?;
        let newest = self.git.refname_to_id("refs/stash").ok();
        self.run(
            Hooks::Run,
            &["stash", "push", "--include-untracked", "--message", label],
            b"",
        )?;
        Ok(self.git.refname_to_id("refs/stash").ok() != newest)
    }

    fn stash_of_this_branch(&mut self) -> Result<Option<(usize, String)>> {
        let (head, mut found) = (self.head()?, None);
        let start = match &head.branch {
            Some(branch) => format!("On {branch}: {STASH_LABEL}"),
            None => format!("On (no branch): {STASH_LABEL} from {} ", head.name()),
        };
        self.git.stash_foreach(|index, label, _| {
            if found.is_none() && label.starts_with(&start) {
                found = Some((index, label.to_owned()));
            }
            true
        })?;
        Ok(found)
    }

    fn run_switch(&self, args: &[String]) -> Result<String> {
        let args = ["switch", "--no-guess", "--no-overwrite-ignore"]
            .into_iter()
            .chain(args.iter().map(String::as_str));
        self.run(Hooks::Run, &args.collect::<Vec<_>>(), b"")
    }

    fn switch_args(&self, switch: &Switch) -> Result<Vec<String>> {
        if let Some(operation) = self.head()?.operation {
            return Err(Code::OperationInProgress.error(format!(
                "A {operation} is under way. Finish or abort it first."
            )));
        }
        self.refuse_any_filtered()?;
        let target = switch.target.trim();
        let named = switch
            .new_branch
            .as_deref()
            .map(str::trim)
            .filter(|name| !name.is_empty());
        let has = |name: &str, kind| self.git.find_branch(name, kind).is_ok();
        let invalid = |name: &str, fault: &str| {
            Code::InvalidRef.error(format!("“{}” {fault}", text::one_line(name, 100)))
        };
        let valid = |name: &str| match git2::Branch::name_is_valid(name) {
            Ok(true) => Ok(name.to_owned()),
            _ => Err(invalid(
                name,
                "cannot be a branch's name. Leave out spaces, .. and ~ ^ : ? * [ \\",
            )),
        };
        let create = |name: &str| match has(name, BranchType::Local) {
            true => Err(invalid(name, "is a branch already")),
            false => valid(name).map(|name| format!("--create={name}")),
        };
        let short = target.split_once('/').map_or(target, |(_, name)| name);
        Ok(match switch.mode {
            SwitchMode::Local if has(target, BranchType::Local) => vec![valid(target)?],
            SwitchMode::Remote if has(target, BranchType::Remote) => match named.unwrap_or(short) {
                name if name == short && has(name, BranchType::Local) => vec![valid(name)?],
                name => vec![
                    create(name)?,
                    if switch.track {
                        "--track"
                    } else {
                        "--no-track"
                    }
                    .into(),
                    format!("refs/remotes/{target}"),
                ],
            },
            SwitchMode::Local | SwitchMode::Remote => {
                return Err(invalid(target, "is not a branch"));
            }
            SwitchMode::New => match named.filter(|name| !["", "HEAD", name].contains(&target)) {
                Some(name) => vec![create(name)?, self.commit_named(target)?.id().to_string()],
                None => vec![create(named.unwrap_or(target))?],
            },
            SwitchMode::Detached => vec![
                "--detach".into(),
                self.commit_named(target)?.id().to_string(),
            ],
        })
    }
}
