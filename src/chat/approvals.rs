//! Answering the agent's requests, and not being asked.

use super::{Answer, Chat};
use crate::agent::Ability;
use crate::model::{Answerer, Approval, ApprovalId, Choice, Result, SessionId, locked};

impl Chat {
    /// Oldest first.
    pub fn waiting_approvals(&self, id: &SessionId) -> Vec<Approval> {
        let turn = self.live_turn_in(id);
        turn.map(|turn| turn.read(|turn| turn.approvals.clone()))
            .unwrap_or_default()
    }

    /// Answers the request `approval`, or without one the oldest.
    pub async fn answer(
        &self,
        id: &SessionId,
        approval: Option<ApprovalId>,
        choice: Choice,
        by: Answerer,
    ) -> Result<Answer> {
        match self.live_turn_in(id) {
            Some(turn) => turn.answer(approval, choice, by).await,
            None => Ok(Answer::NothingWaiting),
        }
    }

    pub fn skips_approvals(&self, id: &SessionId) -> bool {
        locked(&self.0.skipping_approvals).contains_key(id)
    }

    /// `by` turns it on, which also allows what already waits. `None` turns it off.
    pub async fn set_skip_approvals(&self, id: &SessionId, by: Option<Answerer>) -> Result<()> {
        self.session(id).await?;
        let Some(by) = by else {
            locked(&self.0.skipping_approvals).remove(id);
            self.announce();
            return Ok(());
        };
        self.abilities_in(Some(id)).require(Ability::Approvals)?;
        locked(&self.0.skipping_approvals).insert(id.clone(), by.clone());
        self.announce();
        for approval in self.waiting_approvals(id) {
            if approval.choices.contains(&Choice::Once) {
                self.answer(id, Some(approval.id), Choice::Once, by.clone())
                    .await?;
            }
        }
        Ok(())
    }
}
