//! The plugin's token, which can add to the inbox and do nothing else.
//!
//! It is a file, so that a command can read it whether or not a server has the database.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{private_draft, same};
use crate::model::{Error, Result, Secret, random_hex};

const FILE_NAME: &str = "delivery-token";

pub struct DeliveryToken(PathBuf);

impl DeliveryToken {
    pub fn in_folder(state_dir: &Path) -> Self {
        Self(state_dir.join(FILE_NAME))
    }

    /// `None` until the plugin has been installed.
    pub fn get(&self) -> Option<Secret> {
        Secret::new(&std::fs::read_to_string(&self.0).ok()?)
    }

    pub fn get_or_make(&self) -> Result<Secret> {
        if let Some(token) = self.get() {
            return Ok(token);
        }
        let write = || {
            let file = private_draft(&self.0, &format!("hwd_{}\n", random_hex(32)))?;
            match file.persist_noclobber(&self.0) {
                Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => {
                    Err(refusal.error)
                }
                _ => Ok(()),
            }
        };
        let name = self.0.display();
        write().with_context(|| format!("Cannot write {name}"))?;
        Ok(self
            .get()
            .with_context(|| format!("{name} is empty. Remove it."))?)
    }

    pub fn check(&self, given: &str) -> Result<()> {
        match self.get().is_some_and(|token| same(token.expose(), given)) {
            true => Ok(()),
            false => Err(Error::Unauthenticated(
                "This is not the plugin's token. Install the plugin again.",
            )),
        }
    }
}
