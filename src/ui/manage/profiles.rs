use askama::Template;
use axum::response::Html;

use super::home::HomeNotice;
use crate::agent::{AgentProfile, Profiles};
use crate::http::{App, Managed};
use crate::ui::actions::Done;
use crate::ui::render;
use axum::extract::State;

#[derive(Template)]
#[template(path = "manage/profiles.html")]
struct Panel {
    home: HomeNotice,
    listing: Profiles,
    chosen: String,
    is_isolated: bool,
}

pub async fn show(State(app): State<App>, Managed(manager): Managed) -> Done<Html<String>> {
    let (mut listing, chosen) = (app.chat.profiles().await?, manager.profile().to_owned());
    let is_isolated = app.config.login.is_profile_isolated;
    listing
        .profiles
        .retain(|profile| profile.is_default || !is_isolated);
    if listing
        .profiles
        .iter()
        .all(|profile| profile.name != chosen)
    {
        listing.profiles.push(AgentProfile::absent(chosen.clone()));
    }
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        listing,
        chosen,
        is_isolated,
    })?))
}

impl Panel {
    fn can_change(&self) -> bool {
        self.listing.is_complete && !self.is_isolated
    }
}
