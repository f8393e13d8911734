use askama::Template;
use axum::extract::State;
use axum::response::Html;

use super::home::HomeNotice;
use crate::agent::{AgentProfile, Profiles};
use crate::http::{App, Managed};
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Template)]
#[template(path = "manage/profiles.html")]
struct Panel {
    home: HomeNotice,
    listing: Profiles,
    chosen: String,
    is_isolated: bool,
}

pub async fn show(State(app): State<App>, Managed(manager): Managed) -> Done<Html<String>> {
    let mut listing = app.offered_profiles(app.chat.profiles().await?);
    let chosen = manager.profile().to_owned();
    if listing.profiles.iter().all(|each| each.name != chosen) {
        listing.profiles.push(AgentProfile::absent(chosen.clone()));
    }
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        listing,
        chosen,
        is_isolated: app.config.login.is_profile_isolated,
    })?))
}

impl Panel {
    fn can_change(&self) -> bool {
        self.listing.is_complete && !self.is_isolated
    }
}
