//! The one place that says what needs the user.

use super::{Chat, LiveTurn};
use crate::model::{Approval, InboxItem, Question, Result, Session, Turn};
use crate::store::{Marked, UnseenReply};

pub struct Inbox {
    /// The chat that has waited longest comes first.
    pub waiting: Vec<Waiting>,
    pub replies: Vec<UnseenReply>,
    pub items: Vec<InboxItem>,
}

pub struct Waiting {
    pub chat: Session,
    pub approvals: Vec<Approval>,
    pub questions: Vec<Question>,
}

pub struct Tally {
    /// However often a job has run, it counts once.
    pub count: usize,
    pub is_urgent: bool,
    /// Differs whenever the inbox does.
    pub stamp: String,
}

impl Chat {
    pub async fn inbox(&self) -> Result<Inbox> {
        let store = &self.0.store;
        let waiting = self
            .sessions_needing_the_user()
            .await?
            .into_iter()
            .map(|chat| Waiting {
                approvals: self.waiting_approvals(&chat.id),
                questions: self.waiting_questions(&chat.id),
                chat,
            });
        Ok(Inbox {
            waiting: waiting.collect(),
            replies: store.unseen_replies().await?,
            items: store.inbox_items(false).await?,
        })
    }

    pub async fn inbox_tally(&self) -> Result<Tally> {
        let (unread, stamp) = self.0.store.unread_tally().await?;
        let mut requests =
            Vec::from_iter(self.live_turns().iter().flat_map(|turn| request_ids(turn)));
        requests.sort();
        Ok(Tally {
            count: unread as usize + requests.len(),
            is_urgent: !requests.is_empty(),
            stamp: stamp + &requests.concat(),
        })
    }

    /// The latest of what has been read.
    pub async fn earlier_in_inbox(&self) -> Result<Vec<InboxItem>> {
        self.0.store.inbox_items(true).await
    }

    pub async fn inbox_item(&self, id: i64) -> Result<InboxItem> {
        self.0.store.inbox_item(id).await
    }

    pub async fn mark_inbox(&self, marked: Marked, is_read: bool) -> Result<()> {
        self.0.store.mark_inbox(marked, is_read).await?;
        self.announce_list("session_unread", None);
        Ok(())
    }
}

fn request_ids(turn: &LiveTurn) -> Vec<String> {
    turn.read(
        |Turn {
             approvals,
             questions,
             ..
         }| {
            let approvals = approvals.iter().map(|approval| approval.id.to_string());
            approvals
                .chain(questions.iter().map(|question| question.id.to_string()))
                .collect()
        },
    )
}
