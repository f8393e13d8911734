//! Which profile a panel changes, with a warning if the agent was started in another one.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::agent::manage::Manager;
use crate::agent::manage::home::StartedIn;

#[derive(Template)]
#[template(path = "manage/home_notice.html")]
pub struct HomeNotice {
    /// `None` for the default one.
    profile: Option<String>,
    started_in: Option<StartedIn>,
}

impl HtmlSafe for HomeNotice {}

impl HomeNotice {
    pub async fn of(manager: &Manager) -> Self {
        Self {
            profile: (!manager.is_default()).then(|| manager.profile().to_owned()),
            started_in: manager.started_in().await,
        }
    }
}
