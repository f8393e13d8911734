//! The chats that the command palette offers: the latest, or those whose title matches.

use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};

use super::actions::Done;
use super::chat_list::{View, shown_title};
use crate::http::App;
use crate::model::search::Needle;
use crate::model::{Filter, Mask, Session, SessionId};
use crate::store::{Scope, Search};

const MAX_CHATS: u32 = 20;
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct Typed {
    q: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    id: SessionId,
    title: String,
    is_archived: bool,
}

pub async fn chats(State(app): State<App>, Query(typed): Query<Typed>) -> Done<Json<Vec<Offer>>> {
    let chats = match Needle::new(&typed.q)? {
        None => {
            app.chat
                .sessions(View::All.filter(&app.chat.preferences()), Some(MAX_CHATS))
                .await?
        }
        Some(needle) => {
            let search = Search {
                needle: needle.in_any_order(),
                filter: Filter::default(),
                scope: Scope::Titles,
                depth: None,
                max_chats: MAX_CHATS as usize,
                hits_per_chat: 0,
                mask: Mask(false),
                patience: PATIENCE,
            };
            let found = app.chat.search(search).await?.chats;
            found.into_iter().map(|found| found.session).collect()
        }
    };
    Ok(Json(chats.into_iter().map(Offer::from).collect()))
}

impl From<Session> for Offer {
    fn from(chat: Session) -> Self {
        Self {
            title: shown_title(&chat),
            is_archived: chat.archived,
            id: chat.id,
        }
    }
}
