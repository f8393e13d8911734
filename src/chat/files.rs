//! Files in both directions: what the user attaches, and what the agent offers.

use std::path::PathBuf;

use super::Chat;
use crate::agent::AgentError;
use crate::model::{Attachment, Error, Result, SessionId};
use crate::workspace::{Place, Stored, Upload};

const MAX_ATTACHMENTS: usize = 20;

pub enum Media {
    Here(PathBuf),
    /// Fetched from the agent's machine.
    Fetched(Vec<u8>),
}

impl Chat {
    pub async fn begin_upload(&self, name: &str) -> Result<Upload> {
        self.0.attachments.begin(name).await
    }

    pub async fn finish_upload(&self, id: &SessionId, upload: Upload) -> Result<Stored> {
        self.session(id).await?;
        self.0.attachments.keep(id, upload).await
    }

    pub async fn attachment(&self, id: &SessionId, name: &str) -> Result<Stored> {
        self.0
            .attachments
            .find(id, name)
            .await
            .map_err(|_| Error::NotFound("File not found"))
    }

    pub async fn media(&self, path: &str) -> Result<Media> {
        let path = &self.0.media.expand_home(path);
        let is_allowed = match self
            .0
            .media
            .locate(path, self.0.store.workspaces_in_use().await?)
            .await?
        {
            Place::Here(path) => return Ok(Media::Here(path)),
            Place::Elsewhere { is_allowed } => is_allowed,
        };
        match self.0.agent.gateway().read_file(path, is_allowed).await {
            Ok(bytes) => Ok(Media::Fetched(bytes)),
            Err(AgentError::Rejected { status: 413, .. }) => Err(Error::TooLarge(
                "The file is on the agent's machine, which hands over at most 16 MiB. \
                 Share the workspace between the two."
                    .into(),
            )),
            Err(_) => Err(Error::NotFound(
                "The file is not on this machine, and the agent's dashboard did not provide it.",
            )),
        }
    }

    pub(super) async fn attach(
        &self,
        id: &SessionId,
        mut names: Vec<String>,
        workspace: Option<&str>,
    ) -> Result<Vec<Attachment>> {
        if names.is_empty() {
            return Ok(Vec::new());
        }
        if names.len() > MAX_ATTACHMENTS {
            return Err(Error::Invalid(format!(
                "A message takes at most {MAX_ATTACHMENTS} attachments."
            )));
        }
        names.dedup();
        let session = self.session(id).await?;
        let mut attachments = Vec::new();
        for name in names {
            attachments.push(
                self.0
                    .attachments
                    .share(id, &name, workspace.unwrap_or(&session.workspace))
                    .await?,
            );
        }
        Ok(attachments)
    }
}
