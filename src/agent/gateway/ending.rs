//! Telling that a turn on the socket is over, and which of the agent's rows were its own.

use tokio::time::{Instant, sleep};

use super::events::Completion;
use super::run::{GatewayRun, QUIET_CHECK};
use super::session::Lease;
use crate::agent::conclusion::Conclusion;
use crate::agent::rows::Rows;
use crate::agent::{AgentError, Progress};
use crate::model::{Outcome, Turn, TurnEvent};

impl GatewayRun {
    pub(super) async fn check_still_running(&mut self, session: &Lease, turn: &Turn) -> Progress {
        let is_over = async || match session.status().await {
            Ok(status) => status.is_none_or(|status| status == "idle"),
            // The link's own check would find the same, but only at its next round.
            Err(AgentError::Unclear(_)) => {
                session.socket.closed.cancel();
                false
            }
            Err(_) => false,
        };
        // It is also idle for an instant before it takes up a prompt that had to wait.
        let mut has_ended = is_over().await;
        if has_ended {
            sleep(QUIET_CHECK / 8).await;
            has_ended = is_over().await && session.mailbox.unread().is_empty();
        }
        self.next_check = Instant::now() + QUIET_CHECK;
        match has_ended {
            true => self.conclude(turn, None).await,
            false => Progress::default(),
        }
    }

    pub(super) async fn conclude(
        &mut self,
        turn: &Turn,
        completion: Option<Completion>,
    ) -> Progress {
        let conclusion = match completion
            .as_ref()
            .map(|end| (end.status.as_str(), end.text.clone()))
        {
            None => Conclusion::Forgotten,
            Some(("interrupted", _)) => Conclusion::Cancelled,
            Some(("error", text)) => Conclusion::Failed(text.unwrap_or("no reason given".into())),
            Some((_, text)) => Conclusion::Completed(text),
        };
        let (gateway, id) = (self.gateway.clone(), self.position.baseline.copy_id.clone());
        let profile = self.profile.clone();
        let (mut rows, totals) = tokio::join!(self.rows(), gateway.totals(&profile, &id));
        let (mut last_row, mut other_prompts) = (None, Vec::new());
        if let Ok(rows) = &mut rows {
            self.leave_out_later_turns(rows, &conclusion);
            last_row = Some(rows.last_id());
            other_prompts = rows.other_prompts(self.position.baseline.after_row, &self.prompt);
        }
        let mut progress =
            self.position
                .baseline
                .conclude(turn, &self.prompt, conclusion, (rows, totals));
        progress
            .events
            .extend(other_prompts.into_iter().rev().map(TurnEvent::AlsoPrompted));
        if let Some(end) = &mut progress.end {
            if let Some(completion) = completion {
                end.usage.context = completion.context;
                end.usage.model = completion.model.or(end.usage.model.take());
                // Keeping the session keeps its subagents and background commands.
                let has_said_something =
                    turn.reply.texts().next().is_some() || turn.reply.tools().next().is_some();
                if end.outcome == Outcome::Stopped && has_said_something {
                    end.copied_to = last_row;
                }
            }
            if self.position.is_out_of_step {
                (end.copied_to, end.condensed) = (None, None);
            }
        }
        progress
    }

    /// The keeper has them opened as turns of their own. With no live session, they stay in this reply.
    fn leave_out_later_turns(&self, rows: &mut Rows, conclusion: &Conclusion) {
        let (after, Some(session)) = (
            self.position.baseline.after_row,
            self.gateway.live(&self.chat),
        ) else {
            return;
        };
        let mut state = session.state();
        match conclusion {
            Conclusion::Completed(Some(answer)) => rows.end_at(after, &self.prompt, answer),
            Conclusion::Forgotten => {
                state.was_unwatched = rows.end_before_next_turn(after, &self.prompt)
            }
            _ => {}
        }
        state.last_row = Some(rows.last_id());
    }
}
