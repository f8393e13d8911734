use askama::Template;
use axum::response::Html;

use super::home::HomeNotice;
use crate::agent::manage::personalities::Personality;
use crate::http::Managed;
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Template)]
#[template(path = "manage/personalities.html")]
struct Panel {
    home: HomeNotice,
    /// `None` without the dashboard.
    personalities: Option<Vec<Personality>>,
}

pub async fn show(Managed(manager): Managed) -> Done<Html<String>> {
    let personalities = match manager.has_dashboard().await {
        true => Some(manager.personalities().await?),
        false => None,
    };
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        personalities,
    })?))
}
