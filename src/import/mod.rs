//! Brings a state folder of the Python WebUI into the store. The folder is only read.
//!
//! Each chat and item is taken once, in a transaction, so an import can be cut off and run again.

use std::path::{Path, PathBuf};

use tokio::task::spawn_blocking;

use crate::config::Config;
use crate::legacy::{Notes, OldFolder};
use crate::model::{ImportProgress, ImportedChat, OldItem, OldPassword, Result, SessionId};
use crate::store::Store;
use crate::workspace::{Attachments, Whereabouts};

/// Set once the server's own state folder has been imported.
const FINISHED: &str = "imported_state_folder";
/// Set by the migration if a version that ignored the old files has been in use here.
const USED_BEFORE: &str = "used_before_import";
/// Bound the memory of an import, and how long it holds up other writes.
const BATCH_CHATS: usize = 100;
const BATCH_BYTES: u64 = 2 << 20;

pub struct Import {
    source: Source,
    store: Store,
    config: Config,
    is_own_folder: bool,
    keeps_login: bool,
    pub report: Report,
}

#[derive(Default)]
pub struct Report {
    pub chats: usize,
    pub messages: usize,
    /// Chats that are here already, or were deleted.
    pub passed_over: usize,
    /// Projects, workspaces, settings, logins and the like.
    pub items: usize,
    pub lost_files: usize,
    pub notes: Notes,
}

#[derive(Clone)]
struct Source {
    folder: OldFolder,
    /// `None` copies no file.
    attachments: Option<Attachments>,
    attachment_roots: Vec<PathBuf>,
    default_workspace: String,
}

impl Import {
    /// `None` if `path` holds none of the Python WebUI's files.
    pub fn of(path: &Path, store: Store, config: &Config) -> Option<Self> {
        let source = Source {
            folder: OldFolder::at(path)?,
            attachments: Some(Attachments::new(&config.files)),
            attachment_roots: vec![
                path.join("attachments"),
                config.files.attachment_dir.clone(),
            ],
            default_workspace: config.default_workspace.to_string_lossy().into_owned(),
        };
        let is_own_folder = path.canonicalize().ok() == config.state_dir.canonicalize().ok();
        Some(Self {
            source,
            store,
            config: config.clone(),
            is_own_folder,
            keeps_login: false,
            report: Report::default(),
        })
    }

    pub fn finds_something_in(path: &Path) -> bool {
        OldFolder::at(path).is_some()
    }

    /// The server's own state folder, if it has old files that are not all imported.
    pub async fn due(store: &Store, config: &Config) -> Result<Option<Self>> {
        if store.value(FINISHED).await?.is_some() {
            return Ok(None);
        }
        let keeps_login = store.value(USED_BEFORE).await?.is_some();
        Ok(
            Self::of(&config.state_dir, store.clone(), config).map(|import| Self {
                keeps_login,
                ..import
            }),
        )
    }

    pub fn without_files(mut self) -> Self {
        self.source.attachments = None;
        self
    }

    /// What must be in place before the first request: the ways to sign in, and the settings.
    pub async fn settings(&mut self) -> Result<()> {
        let (folder, notes) = (&self.source.folder, &mut self.report.notes);
        let mut items = Vec::from_iter(folder.preferences(notes));
        items.extend(folder.filing(notes));
        items.extend(folder.prompts(notes));
        // The Python WebUI keeps them there even if its state folder is elsewhere.
        if let Some(home) = OldFolder::at(&self.config.hermes_home.join("webui"))
            .filter(|home| self.is_own_folder && home.path != folder.path)
        {
            items.extend(home.prompts(notes));
        }
        self.add(items).await?;
        self.ways_in().await
    }

    async fn ways_in(&mut self) -> Result<()> {
        let (folder, notes) = (&self.source.folder, &mut self.report.notes);
        let mut password = folder.password(notes);
        // An upgrade must not lock out the scripts that use this server.
        if self.keeps_login {
            if password.is_some() {
                notes.push(format!(
                    "This server was in use already, so its login stays as it is. \
                     For the old password, run `hermes-webui import {}`.",
                    folder.path.display()
                ));
            }
            return Ok(());
        }
        let (logins, known_faults) = (folder.logins(notes), notes.len());
        let passkeys = folder.passkeys(notes);
        let login = &self.config.login;
        let has_lost_passkeys = login.passkeys && passkeys.is_empty() && notes.len() > known_faults;
        if has_lost_passkeys && password.is_none() && login.password.is_none() {
            notes.push(
                "Nobody can sign in without them. Run `hermes-webui password` to set a password."
                    .to_owned(),
            );
            password = Some(OldPassword::default());
        }
        let password = password.map(|password| password.to_stored());
        self.add(Vec::from_iter(password.clone().map(OldItem::Password)))
            .await?;

        let (notes, login) = (&mut self.report.notes, &self.config.login);
        let standing = self.store.credentials().await?.password_hash;
        // Whoever held the old ways in must not get past a password that was chosen since.
        if standing != password {
            if password.is_some() || logins.len() + passkeys.len() > 0 {
                notes.push(
                    "The password has been changed here, \
                     so the old one and its logins and passkeys were left out."
                        .to_owned(),
                );
            }
            return Ok(());
        }
        let has_password = standing.is_some() || login.password.is_some();
        let takes_passkeys = !passkeys.is_empty() && (login.passkeys || has_password);
        if !passkeys.is_empty() && !takes_passkeys {
            notes.push(
                "passkeys.json was skipped: HERMES_WEBUI_PASSKEY is off, and there is no password."
                    .to_owned(),
            );
        }
        let has_login = has_password || takes_passkeys || login.oidc.is_some();
        // The password in this server's settings may not be the one that they gave.
        let takes_logins = has_login && !self.store.started_with_configured_password().await?;
        let items = logins
            .into_iter()
            .filter(|_| takes_logins)
            .chain(passkeys.into_iter().filter(|_| takes_passkeys));
        self.add(items.collect()).await
    }

    /// The chats, the latest first, and then their shares.
    pub async fn chats(&mut self, mut tell: impl FnMut(ImportProgress)) -> Result<()> {
        let mut files = self
            .read(|source, notes| source.folder.sessions(notes))
            .await?;
        let (total, taken) = (files.len(), self.store.taken_ids().await?);
        files.retain(|(id, _)| !taken.contains(id.as_str()));
        self.report.passed_over = total - files.len();

        while !files.is_empty() {
            tell(ImportProgress {
                done: total - files.len(),
                total,
            });
            let sizes = files.iter().take(BATCH_CHATS).scan(0, |sum, (_, size)| {
                Some(std::mem::replace(sum, *sum + size))
            });
            let count = sizes.take_while(|before| *before < BATCH_BYTES).count();
            let ids: Vec<_> = files.drain(..count).map(|(id, _)| id).collect();
            let read = move |source: &Source, notes: &mut Notes| -> Result<Vec<_>> {
                ids.iter()
                    .filter_map(|id| source.chat(id, notes).transpose())
                    .collect()
            };
            let chats = self.read(read).await??;
            let messages = chats.iter().flat_map(|chat| &chat.messages);
            self.report.messages += messages.clone().count();
            self.report.lost_files += messages
                .map(|message| message.detail.lost_files.len())
                .sum::<usize>();
            self.report.chats += self.store.import_chats(chats).await?;
        }
        self.store.link_snapshots().await?;

        for token in self
            .read(|source, notes| source.folder.share_tokens(notes))
            .await?
        {
            let share = self
                .read(|source, notes| source.folder.share(token, notes))
                .await?;
            self.add(Vec::from_iter(share)).await?;
        }
        tell(ImportProgress { done: total, total });
        match self.is_own_folder && !self.source.folder.is_out_of_reach("sessions") {
            true => self.store.set_value(FINISHED, "1".to_owned()).await,
            false => Ok(()),
        }
    }

    async fn add(&mut self, items: Vec<OldItem>) -> Result<()> {
        self.report.items += self.store.import_items(items).await?;
        Ok(())
    }

    async fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&Source, &mut Notes) -> T + Send + 'static,
    ) -> Result<T> {
        let (source, mut notes) = (self.source.clone(), Notes::new());
        let (value, notes) = spawn_blocking(move || (read(&source, &mut notes), notes)).await?;
        self.report.notes.extend(notes);
        Ok(value)
    }
}

impl Source {
    fn chat(&self, id: &SessionId, notes: &mut Notes) -> Result<Option<ImportedChat>> {
        let Some((mut old, relatives)) = self.folder.chat(id, notes) else {
            // The agent may still list a conversation under this id.
            let _ = self
                .attachments
                .as_ref()
                .map(|attachments| attachments.keep_apart(id));
            return Ok(None);
        };
        if old.chat.workspace.is_empty() {
            old.chat.workspace.clone_from(&self.default_workspace);
        }
        if let Some(attachments) = &self.attachments {
            let whereabouts = Whereabouts {
                roots: &self.attachment_roots,
                chats: &relatives,
                pictures: &old.pictures,
            };
            attachments.adopt(&mut old.chat, &whereabouts)?;
        }
        Ok(Some(old.chat))
    }
}
