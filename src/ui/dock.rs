//! Everything between the transcript and the composer.

use askama::Template;

use super::approval::Card;
use super::chat_list::shown_title;
use super::question::QuestionCard;
use crate::agent::{Abilities, Ability, SubagentState, Trouble};
use crate::chat::Backstage;
use crate::http::App;
use crate::model::{
    Choice, Goal, GoalStatus, QuestionKind, QueuedMessage, Result, Session, SessionId, Source, Task,
};
use crate::store::{Side, SideKind};
use crate::workspace::FolderTrouble;

#[derive(Template)]
#[template(path = "dock.html")]
pub struct Dock {
    agent_problem: Option<Trouble>,
    needs_setup: bool,
    waiting_elsewhere: Vec<Session>,
    chat: Option<ChatDock>,
}

struct ChatDock {
    id: SessionId,
    side_of: Option<SessionId>,
    /// The surface that it is from.
    source: Option<String>,
    continued_in: Option<SessionId>,
    /// Why no message can be sent here.
    closed: Option<String>,
    is_archived: bool,
    folder_trouble: Option<FolderTrouble>,
    /// Where the next message will take a chat whose folder is gone.
    stand_in: Option<String>,
    was_in_worktree: bool,
    card: Option<Card>,
    question: Option<QuestionCard>,
    queue: Vec<QueuedMessage>,
    /// Empty once all of them are done.
    tasks: Vec<Task>,
    sides: Vec<Side>,
    backstage: Backstage,
    abilities: Abilities,
    is_running: bool,
    is_compressing: bool,
    skips_approvals: bool,
}

impl Dock {
    pub async fn load(
        app: &App,
        session: Option<&Session>,
        waiting_elsewhere: Vec<Session>,
    ) -> Result<Self> {
        let chat = match session {
            Some(session) => Some(ChatDock::load(app, session).await?),
            None => None,
        };
        Ok(Self {
            agent_problem: app.chat.agent().survey().problem(),
            needs_setup: app.chat.needs_setup(),
            waiting_elsewhere,
            chat,
        })
    }

    /// The id of the message about the chats that wait elsewhere.
    fn need(&self) -> &'static str {
        let waiting = &self.waiting_elsewhere[..];
        let [approval, answer] = match waiting {
            [chat] if chat.side_of.is_some() => {
                ["dock-side-needs-approval", "dock-side-needs-answer"]
            }
            [_] => ["dock-chat-needs-approval", "dock-chat-needs-answer"],
            _ => ["dock-chats-need-approval", "dock-chats-need-answer"],
        };
        match waiting.iter().all(|chat| chat.waiting_approvals > 0) {
            true => approval,
            false => answer,
        }
    }
}

impl ChatDock {
    async fn load(app: &App, session: &Session) -> Result<Self> {
        let (chat, id) = (&app.chat, &session.id);
        let (is_running, mut tasks) = (session.active_turn.is_some(), chat.tasks(id).await?);
        if !tasks.iter().any(Task::is_open) {
            tasks.clear();
        }
        let folder_trouble = chat.trouble_with(&session.workspace).await?;
        Ok(Self {
            id: id.clone(),
            stand_in: match folder_trouble {
                Some(_) => chat.stand_in_for(session).await?,
                None => None,
            },
            folder_trouble,
            was_in_worktree: session.own_worktree().is_some(),
            side_of: session.side_of.clone(),
            source: session.source.as_ref().map(Source::label),
            continued_in: session.continued_in.clone(),
            closed: session
                .check_writable()
                .err()
                .map(|reason| reason.to_string()),
            is_archived: session.archived,
            card: Card::waiting_in(app, id),
            question: QuestionCard::waiting_in(app, id),
            queue: chat.queue(id).await?,
            sides: chat.sides(id).await?,
            backstage: chat.backstage(id),
            abilities: chat.abilities_in(Some(id)),
            skips_approvals: chat.skips_approvals(id),
            is_compressing: chat.is_compressing(id),
            tasks,
            is_running,
        })
    }

    fn tasks_done(&self) -> usize {
        self.tasks.iter().filter(|task| !task.is_open()).count()
    }

    fn current_task(&self) -> &str {
        let current = self.tasks.iter().find(|task| task.status == "in_progress");
        current
            .or(self.tasks.iter().find(|task| task.is_open()))
            .map_or("", |task| &task.content)
    }
}

fn goal_heading(goal: &Goal) -> String {
    let id = match goal.status {
        GoalStatus::Active => "goal-active",
        GoalStatus::Paused => "goal-paused",
        GoalStatus::Done => "goal-done",
    };
    t!(id, used = goal.turns_used, count = goal.max_turns)
}

fn task_status(task: &Task) -> String {
    match task.status.as_str() {
        "pending" => t!("plan-pending"),
        "in_progress" => t!("plan-in-progress"),
        "completed" => t!("plan-completed"),
        "cancelled" => t!("plan-cancelled"),
        other => other.replace('_', " "),
    }
}
