//! Starting a turn on the socket.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::events::{Event, string};
use super::run::GatewayRun;
use super::session::{Lease, LiveSession};
use super::{Gateway, socket};
use crate::agent::conclusion::Baseline;
use crate::agent::rows::empty_if_missing;
use crate::agent::{AgentError, Bookmark, File, Prepared, Prompt, Run, Transport, recall};
use crate::model::TransportKind;

/// With its encoding, this fits one frame.
const MAX_SENT_FILE_BYTES: u64 = 11 << 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Position {
    #[serde(flatten)]
    pub baseline: Baseline,
    /// The prompt stores this many rows of history before its own. Zero once the baseline is past them.
    pub seed_rows: usize,
    /// The session differs from the transcript, and only finishes work that it had begun.
    pub is_out_of_step: bool,
}

impl Transport for Arc<Gateway> {
    fn prepare<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Result<Prepared, AgentError>> {
        async move {
            let open = self.open(prompt).await?;
            let (session, copy) = (&open.session, open.copy.clone().ok_or_else(socket::closed)?);
            let (rows, totals) = tokio::join!(
                self.rows(&prompt.profile, &copy.id),
                self.totals(&prompt.profile, &copy.id)
            );
            let position = Position {
                baseline: Baseline {
                    copy_id: copy.id.clone(),
                    // A turn of the agent's own that nobody has shown yet becomes the start of this reply.
                    after_row: if unread_turns(session) > 0 || session.state().was_unwatched {
                        copy.last_row
                    } else {
                        rows?.last_id()
                    },
                    totals: empty_if_missing(totals)?,
                },
                seed_rows: session.state().unstored_seed.unwrap_or(0),
                is_out_of_step: false,
            };
            let unseen = format!(
                "The agent has no folder {}, so its tools ran in its own default folder.",
                prompt.workspace
            );
            Ok(Prepared {
                bookmark: Bookmark::new(TransportKind::Gateway, &position),
                warnings: Vec::from_iter((!open.sees_workspace).then_some(unseen)),
                copy,
            })
        }
        .boxed()
    }

    fn submit<'a>(
        &'a self,
        prompt: &'a Prompt,
        bookmark: &'a Bookmark,
    ) -> BoxFuture<'a, Result<Box<dyn Run>, AgentError>> {
        async move {
            let position: Position = bookmark.read()?;
            let session = self
                .live(&prompt.session_id)
                .filter(|live| live.stored_id == position.baseline.copy_id);
            let session = session.ok_or_else(socket::closed)?;
            let text = self.text_with_files(&session, prompt).await?;
            let earlier_turns = unread_turns(&session);
            if earlier_turns == 0 {
                session.mailbox.unread().clear();
            }
            session.state().missed = None;
            session.state().was_unwatched = false;
            let recalled = (recall::block(&prompt.recall), prompt.history.len());
            // The agent keeps each prompt, so the same context is sent again only after a compression.
            let is_known = {
                let (block, history_length) = &session.state().recalled;
                *block == recalled.0 && *history_length <= recalled.1
            };
            let text = if is_known {
                text
            } else {
                format!("{}{text}", recalled.0)
            };
            let answer = session.call("prompt.submit", json!({ "text": text })).await;
            if let Err(AgentError::Unclear(_)) = answer {
                // The turn is then looked for on a connection that has no half-read events.
                session.socket.closed.cancel();
            }
            let answer = answer?;
            // An agent that is set to steer when busy would lose the text unless a tool followed.
            if answer["status"] == "steered" {
                session.call("session.interrupt", json!({})).await?;
                return Err(AgentError::Busy {
                    retry_after: Duration::from_secs(1),
                });
            }
            let was_busy = answer["status"] == "queued";
            session.state().unstored_seed = None;
            session.state().recalled = recalled;
            let mut run = GatewayRun::new(self.clone(), prompt, position);
            run.follow(session, earlier_turns, was_busy).await;
            Ok(Box::new(run) as Box<dyn Run>)
        }
        .boxed()
    }

    fn rejoin(&self, prompt: &Prompt, bookmark: &Bookmark) -> Result<Box<dyn Run>, AgentError> {
        Ok(Box::new(GatewayRun::new(
            self.clone(),
            prompt,
            bookmark.read()?,
        )))
    }
}

impl Gateway {
    async fn text_with_files(
        &self,
        session: &Lease,
        prompt: &Prompt,
    ) -> Result<String, AgentError> {
        let handed_over = self.hand_over_files(session, prompt).await;
        if handed_over.is_err() {
            // Images that it already has would go with the next prompt.
            self.release(&prompt.session_id).await;
        }
        handed_over.map_err(|error| AgentError::Refused {
            problem: format!(
                "The agent did not take the attachments ({error}), so the message was not sent."
            ),
            fix: "Retry, or send it without them.",
        })
    }

    /// Returns the prompt's text, which names where any file was put.
    async fn hand_over_files(
        &self,
        session: &Lease,
        prompt: &Prompt,
    ) -> Result<String, AgentError> {
        let mut text = prompt.text.clone();
        for file in prompt
            .files
            .iter()
            .filter(|file| file.attachment.size <= MAX_SENT_FILE_BYTES)
        {
            let name = &file.attachment.name;
            if file.attachment.is_image {
                session
                    .call(
                        "image.attach_bytes",
                        json!({ "content_base64": file.base64().await?, "filename": name }),
                    )
                    .await?;
            } else if !self.can_see(file).await {
                let put = session
                    .call(
                        "file.attach",
                        json!({ "name": name, "data_url": file.data_url().await? }),
                    )
                    .await?;
                text += &format!("\n[On this machine, {name} is {}]", string(&put["path"]));
            }
        }
        Ok(text)
    }

    async fn can_see(&self, file: &File) -> bool {
        let (folder, name) = file.attachment.path.rsplit_once('/').unwrap_or_default();
        self.folder_has(folder, name).await.unwrap_or(false)
    }
}

/// How many turns the agent has begun in this session that no run has read.
pub fn unread_turns(session: &LiveSession) -> usize {
    let mut is_open = session.state().missed.is_some();
    let mut ended = 0;
    for event in session.mailbox.unread().iter() {
        match event {
            Event::Start => is_open = true,
            Event::End(_) => ended += usize::from(std::mem::take(&mut is_open)),
            _ => {}
        }
    }
    ended + usize::from(is_open)
}
