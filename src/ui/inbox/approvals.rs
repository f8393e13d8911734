//! What runs without asking, and the log of what was asked.

use askama::Template;

use super::TABS;
use crate::agent::manage::Manager;
use crate::http::App;
use crate::i18n::reword;
use crate::model::{Answerer, ApprovalId, Decision, Result, Session};
use crate::store::{ChatGrant, LoggedApproval};
use crate::ui::approval::{DecisionLine, shown_as_it_runs};
use crate::ui::chat_list::shown_title;
use crate::ui::render;

const PAGE_LENGTH: u32 = 50;

#[derive(Template)]
#[template(path = "inbox/approvals.html")]
struct Approvals {
    /// Or why the agent cannot say. `None` without its dashboard.
    always: Option<Result<Vec<String>, String>>,
    in_chats: Vec<ChatGrant>,
    skipping: Vec<Session>,
    log: Vec<LoggedApproval>,
    is_first_page: bool,
    /// The last entry, if there are older ones.
    older_than: Option<ApprovalId>,
}

pub async fn show(app: &App, manager: &Manager, before: Option<ApprovalId>) -> Result<String> {
    let is_first_page = before.is_none();
    let log = app.chat.approval_log(before, PAGE_LENGTH).await?;
    let older_than = log.entries.last().filter(|_| log.has_more);
    let always = match is_first_page && manager.has_dashboard().await {
        true => Some(manager.always_allowed().await),
        false => None,
    };
    render(&Approvals {
        always: always.map(|always| always.map_err(|error| reword(&error.to_string()))),
        in_chats: app.chat.chat_grants().await?,
        skipping: app.chat.chats_skipping_approvals().await,
        older_than: older_than.map(|last| last.id.clone()),
        log: log.entries,
        is_first_page,
    })
}

impl Approvals {
    fn has_grants(&self) -> bool {
        let has_always = matches!(&self.always, Some(Ok(patterns)) if !patterns.is_empty());
        has_always || !self.in_chats.is_empty() || !self.skipping.is_empty()
    }
}

fn outcome(entry: &LoggedApproval) -> Option<DecisionLine> {
    let (verdict, _) = entry.ending?;
    Some(DecisionLine::from(&Decision {
        command: String::new(),
        verdict,
    }))
}

fn who(answerer: &Answerer) -> String {
    let parts = answerer
        .user
        .iter()
        .chain([&answerer.device, &answerer.address]);
    Vec::from_iter(parts.map(String::as_str)).join(" · ")
}
