//! Pretend approvals and questions, for testing a client of the API. No answer to one reaches the agent.

use super::Chat;
use crate::model::{Approval, Question, SessionId, locked};

const MAX_REHEARSALS: usize = 100;

#[derive(Clone)]
pub enum Rehearsal {
    Approval(Approval),
    Question(Question),
}

impl Chat {
    /// The oldest gives way when there are too many.
    pub fn rehearse(&self, id: SessionId, rehearsal: Rehearsal) {
        let mut all = locked(&self.0.rehearsals);
        if all.len() == MAX_REHEARSALS {
            all.remove(0);
        }
        all.push((id, rehearsal));
        self.announce();
    }

    /// Oldest first.
    pub fn rehearsals(&self, id: &SessionId) -> Vec<Rehearsal> {
        locked(&self.0.rehearsals)
            .iter()
            .filter(|(chat, _)| chat == id)
            .map(|(_, rehearsal)| rehearsal.clone())
            .collect()
    }

    /// Takes the id of an approval or a question, and returns whether that was a pretend one.
    pub fn end_rehearsal(&self, request: &str) -> bool {
        let is_it = |(_, rehearsal): &mut (SessionId, Rehearsal)| match rehearsal {
            Rehearsal::Approval(approval) => approval.id.as_str() == request,
            Rehearsal::Question(question) => question.id.as_str() == request,
        };
        let has_ended = locked(&self.0.rehearsals).extract_if(.., is_it).count() > 0;
        if has_ended {
            self.announce();
        }
        has_ended
    }
}
