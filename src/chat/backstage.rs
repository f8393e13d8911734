//! What the agent does for a chat outside its turns: subagents, goals, titles, and turns of its own.
//!
//! Subagents and goals are the agent's state, so only its last word on them is kept.

use std::collections::HashMap;

use super::{Chat, Outgoing};
use crate::agent::{Ability, AgentError, CommandResult, Notice, Subagent, SubagentState};
use crate::model::{
    Detail, Error, Goal, GoalStatus, Result, SessionId, Title, TransportKind, Turn, locked,
};
use crate::store::{NewTurn, Placed};

const MAX_SUBAGENTS: usize = 50;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Backstage {
    pub subagents: Vec<Subagent>,
    pub goal: Option<Goal>,
}

pub struct GoalOutcome {
    /// The agent's own words.
    pub message: String,
    pub goal: Option<Goal>,
    /// The first turn towards a new goal.
    pub kickoff: Option<(String, Placed)>,
}

impl Chat {
    pub fn backstage(&self, id: &SessionId) -> Backstage {
        locked(&self.0.backstage)
            .get(id)
            .cloned()
            .unwrap_or_default()
    }

    /// Whether the chat can be parted from the agent's session without losing a turn that is still to come.
    pub(super) fn is_at_rest(&self, id: &SessionId) -> bool {
        let backstage = self.backstage(id);
        self.live_turn_in(id).is_none()
            && !self.is_compressing(id)
            && backstage
                .goal
                .is_none_or(|goal| goal.status != GoalStatus::Active)
            && backstage
                .subagents
                .iter()
                .all(|subagent| subagent.state != SubagentState::Running)
    }

    pub async fn stop_subagent(&self, id: &SessionId, subagent: &str) -> Result<bool> {
        let is_ours = self
            .backstage(id)
            .subagents
            .iter()
            .any(|known| known.id == subagent);
        Ok(is_ours && self.0.agent.gateway().stop_subagent(subagent).await?)
    }

    /// `argument` is `status`, `pause`, `resume`, `clear`, or a new goal, which starts a turn.
    pub async fn goal(&self, id: &SessionId, argument: &str) -> Result<GoalOutcome> {
        let session = self.session(id).await?;
        let controls = ["", "status", "pause", "resume", "clear", "stop", "done"];
        if let Some(turn) = session
            .active_turn
            .as_ref()
            .filter(|_| !controls.contains(&&*argument.trim().to_lowercase()))
        {
            return Err(Error::Busy(turn.id.clone()));
        }
        super::turns::check_size(argument)?;
        let open = self.open_on_agent(id, Ability::AgentCommands).await?;
        let result = open.command("goal", argument).await?;
        let goal = open.goal().await?;
        self.note_goal(id, goal.clone()).await?;
        Ok(match result {
            CommandResult::Prompt {
                message: text,
                notice,
            } => {
                let message = Outgoing {
                    text: text.clone(),
                    ..Outgoing::default()
                };
                let placed = self
                    .send_or_queue(id.clone(), message, super::SendMode::Queue)
                    .await?;
                GoalOutcome {
                    message: notice,
                    goal,
                    kickoff: Some((text, placed)),
                }
            }
            CommandResult::Output(message) | CommandResult::Prefill(message) => GoalOutcome {
                message,
                goal,
                kickoff: None,
            },
        })
    }

    async fn note_goal(&self, id: &SessionId, goal: Option<Goal>) -> Result<()> {
        self.0
            .store
            .set_goal(
                id,
                goal.clone().filter(|goal| goal.status != GoalStatus::Done),
            )
            .await?;
        self.change_backstage(id, |backstage| backstage.goal = goal);
        Ok(())
    }

    pub(super) fn change_backstage(&self, id: &SessionId, change: impl FnOnce(&mut Backstage)) {
        let mut all = locked(&self.0.backstage);
        let before = all.remove(id).unwrap_or_default();
        let mut backstage = before.clone();
        change(&mut backstage);
        let has_changed = backstage != before;
        if backstage != Backstage::default() {
            all.insert(id.clone(), backstage);
        }
        if has_changed {
            self.announce();
        }
    }

    /// Ends whatever the agent was doing for a part of the chat that is gone.
    pub(super) async fn release_on_agent(&self, id: &SessionId) {
        self.change_backstage(id, |backstage| *backstage = Backstage::default());
        self.0.agent.gateway().release(id).await;
    }

    pub(super) async fn heed_notices(&self) {
        loop {
            for notice in self.0.agent.gateway().notices().await {
                if let Err(error) = self.heed(notice).await {
                    tracing::info!("a notice from the agent came to nothing: {error:#}");
                }
            }
        }
    }

    async fn heed(&self, notice: Notice) -> Result<()> {
        let gateway = self.0.agent.gateway();
        match notice {
            Notice::Connected(live) => {
                // Those that still run report again with their next step.
                locked(&self.0.backstage)
                    .values_mut()
                    .for_each(|backstage| backstage.subagents.clear());
                self.announce();
                for stored_id in live {
                    if let Err(error) = self.watch_again(stored_id).await {
                        tracing::info!("cannot watch a live session again: {error:#}");
                    }
                }
            }
            Notice::Titled(id, title) => self.take_title(id, Title::new(&title)).await?,
            Notice::Subagent(id, report) => {
                self.change_backstage(&id, |backstage| backstage.note(report))
            }
            Notice::GoalJudged(id) => {
                if let Some(open) = gateway.peek(&id) {
                    self.note_goal(&id, open.goal().await?).await?;
                }
            }
            Notice::OwnTurn(id) => self.adopt_own_turn(id).await?,
            Notice::Idle(id) => {
                let is_running = |subagent: &Subagent| subagent.state == SubagentState::Running;
                let is_needed = self.backstage(&id).subagents.iter().any(is_running)
                    || self.live_turn_in(&id).is_some();
                if gateway.close_if_unused(&id, is_needed).await {
                    self.change_backstage(&id, |backstage| backstage.subagents.clear());
                }
            }
        }
        Ok(())
    }

    async fn watch_again(&self, stored_id: String) -> Result<()> {
        if let Some(id) = self.0.store.chat_copied_as(stored_id.clone()).await? {
            let profile = self.session(&id).await?.profile;
            let gateway = self.0.agent.gateway();
            gateway.watch_again(&id, &profile, &stored_id).await?;
        }
        Ok(())
    }

    async fn adopt_own_turn(&self, id: SessionId) -> Result<()> {
        let session = match self.session(&id).await {
            Err(Error::NotFound(_)) => {
                self.release_on_agent(&id).await;
                return Ok(());
            }
            session => session?,
        };
        if session.active_turn.is_some() {
            return Ok(());
        }
        let copies = self
            .0
            .store
            .copies(&id, session.message_count)
            .await?
            .in_step;
        let copy = copies
            .into_iter()
            .find(|copy| copy.transport == TransportKind::Gateway);
        let (prompt, bookmark) = match self.0.agent.gateway().own_turn(&id, copy.as_ref()).await {
            Ok(Some(begun)) => begun,
            Ok(None) => return Ok(()),
            Err(AgentError::NotFound)
                if self.session(&id).await?.version() == session.version() =>
            {
                self.release_on_agent(&id).await;
                return Ok(());
            }
            Err(error) => return Err(error.into()),
        };
        let detail = Detail {
            by_agent: true,
            ..Detail::default()
        };
        let turn = NewTurn {
            session_id: id,
            prompt,
            detail,
            key: None,
            changes: Default::default(),
            replaces: None,
        };
        let record = self
            .0
            .store
            .adopt_turn(&session, turn, serde_json::json!(bookmark), copy)
            .await?;
        self.launch(record, Turn::default());
        Ok(())
    }
}

pub(super) fn restored(goals: Vec<(SessionId, Goal)>) -> HashMap<SessionId, Backstage> {
    let with_goal = |(id, goal)| {
        (
            id,
            Backstage {
                goal: Some(goal),
                ..Backstage::default()
            },
        )
    };
    goals.into_iter().map(with_goal).collect()
}

impl Backstage {
    fn note(&mut self, mut report: Subagent) {
        match self
            .subagents
            .iter_mut()
            .find(|known| known.id == report.id)
        {
            Some(known) => {
                if report.activity.is_empty() && report.state == SubagentState::Running {
                    report.activity = std::mem::take(&mut known.activity);
                }
                report.tool_count = report.tool_count.max(known.tool_count);
                *known = report;
            }
            None => {
                if self.subagents.len() == MAX_SUBAGENTS {
                    self.subagents.remove(0);
                }
                self.subagents.push(report);
            }
        }
    }

    /// What has finished is of no more interest once the user writes again.
    pub(super) fn drop_finished(&mut self) {
        self.subagents
            .retain(|subagent| subagent.state == SubagentState::Running);
        self.goal.take_if(|goal| goal.status == GoalStatus::Done);
    }
}
