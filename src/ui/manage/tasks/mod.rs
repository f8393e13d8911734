//! The Tasks panel: the list, one task with its runs, and the form.

mod detail;
mod form;
mod pinning;
mod summary;

use askama::Template;
use axum::Router;
use axum::extract::{Query, State};
use axum::response::Html;
use axum::routing::get;
use serde::Deserialize;

use self::form::Purpose;
use self::summary::Summary;
use super::home::HomeNotice;
use crate::http::{App, Managed};
use crate::model::JobState;
use crate::ui::actions::Done;
use crate::ui::{Ui, render};

#[derive(Deserialize)]
struct Place {
    job: Option<String>,
    edit: Option<String>,
    copy: Option<String>,
    new: Option<String>,
}

#[derive(Template)]
#[template(path = "manage/tasks.html")]
struct List {
    home: HomeNotice,
    lacks_gateway: bool,
    scheduled: Vec<Summary>,
    finished: Vec<Summary>,
}

pub fn routes() -> Router<Ui> {
    Router::new()
        .route("/ui/manage/tasks", get(show))
        .route("/ui/manage/tasks/run", get(detail::outcome))
        .route("/ui/manage/tasks/choices", get(form::choices))
        .route("/ui/manage/tasks/pinning", get(pinning::dialog))
}

async fn show(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(place): Query<Place>,
) -> Done<Html<String>> {
    let chat = &app.chat;
    Ok(Html(match place {
        Place { job: Some(id), .. } => detail::show(chat, &manager, &id).await?,
        Place { edit: Some(id), .. } => form::show(chat, &manager, Purpose::Edit, &id).await?,
        Place { copy: Some(id), .. } => form::show(chat, &manager, Purpose::Copy, &id).await?,
        Place { new: Some(_), .. } => form::show(chat, &manager, Purpose::New, "").await?,
        _ => {
            let tasks = chat.scheduled_tasks_in_full(&manager).await?;
            let (mut finished, scheduled): (Vec<_>, _) = tasks
                .into_iter()
                .map(Summary::new)
                .partition(|task| task.job.state == JobState::Finished);
            finished.sort_by(|a, b| {
                b.last_run_at
                    .unwrap_or(0.0)
                    .total_cmp(&a.last_run_at.unwrap_or(0.0))
            });
            render(&List {
                home: HomeNotice::of(&manager).await,
                lacks_gateway: manager.lacks_gateway().await,
                scheduled,
                finished,
            })?
        }
    }))
}

impl List {
    fn is_busy(&self) -> bool {
        self.scheduled.iter().any(Summary::is_busy)
    }
}
