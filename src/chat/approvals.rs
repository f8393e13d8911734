//! Answering the agent's requests, and not being asked.

use super::{Answer, Chat};
use crate::agent::Ability;
use crate::model::{Approval, ApprovalId, Choice, Result, SessionId, locked};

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
    ) -> Result<Answer> {
        match self.live_turn_in(id) {
            Some(turn) => turn.answer(approval, choice).await,
            None => Ok(Answer::NothingWaiting),
        }
    }

    pub fn skips_approvals(&self, id: &SessionId) -> bool {
        locked(&self.0.skipping_approvals).contains(id)
    }

    /// Turning it on also allows what already waits.
    pub async fn set_skip_approvals(&self, id: &SessionId, is_on: bool) -> Result<()> {
        self.session(id).await?;
        if is_on {
            self.abilities_in(Some(id)).require(Ability::Approvals)?;
        }
        match is_on {
            true => locked(&self.0.skipping_approvals).insert(id.clone()),
            false => locked(&self.0.skipping_approvals).remove(id),
        };
        self.announce();
        for approval in self.waiting_approvals(id) {
            if is_on && approval.choices.contains(&Choice::Once) {
                self.answer(id, Some(approval.id), Choice::Once).await?;
            }
        }
        Ok(())
    }
}
