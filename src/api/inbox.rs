//! What needs the user, and what has happened unseen.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Reply;
use super::approvals::approval_json;
use super::questions::question_json;
use super::request::{Body, Query, is_on, required, session_id};
use crate::chat::Waiting;
use crate::http::App;
use crate::model::{Error, InboxItem, Mask, NewsKind, Result, SessionId, UnixTime, now};
use crate::store::{Marked, UnseenReply};

#[derive(Deserialize, JsonSchema)]
pub struct Which {
    /// `1` lists the latest items that have been read, in place of the unread ones.
    read: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    #[schemars(required)]
    id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Marking {
    item_ids: Option<Vec<i64>>,
    session_ids: Option<Vec<String>>,
    /// Also everything that had arrived by this time. Pass the `at` of a listing.
    until: Option<UnixTime>,
    /// `false` marks the named ones as unread.
    read: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
pub struct Listing {
    /// Of what waits or is unread. A job's results count once, and so do its failures.
    count: usize,
    at: UnixTime,
    waiting: Vec<WaitingChat>,
    replies: Vec<InboxReply>,
    items: Vec<Item>,
}

#[derive(Serialize, JsonSchema)]
struct WaitingChat {
    session_id: SessionId,
    title: String,
    profile: String,
    /// The oldest first, as in `/api/approval/pending`.
    approvals: Vec<Value>,
    questions: Vec<Value>,
}

#[derive(Serialize, JsonSchema)]
struct InboxReply {
    session_id: SessionId,
    title: String,
    profile: String,
    at: UnixTime,
    failed: bool,
    /// Its start, or why it failed.
    text: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "InboxItem")]
pub struct Item {
    id: i64,
    kind: NewsKind,
    profile: String,
    job_id: Option<String>,
    job_name: Option<String>,
    session_id: Option<SessionId>,
    at: UnixTime,
    read: bool,
    text: String,
    /// `/api/inbox/item` has the rest.
    truncated: bool,
}

pub async fn list(State(app): State<App>, Query(query): Query<Which>) -> Reply<Json<Listing>> {
    let (chat, mask, at) = (&app.chat, app.chat.mask(), now());
    let (mut inbox, tally) = tokio::try_join!(chat.inbox(), chat.inbox_tally())?;
    if is_on(query.read.as_deref()) {
        inbox.items = chat.earlier_in_inbox().await?;
    }
    Ok(Json(Listing {
        count: tally.count,
        at,
        waiting: inbox
            .waiting
            .into_iter()
            .map(|waiting| WaitingChat::new(waiting, mask))
            .collect(),
        replies: inbox
            .replies
            .into_iter()
            .map(|reply| InboxReply::new(reply, mask))
            .collect(),
        items: inbox
            .items
            .into_iter()
            .map(|item| Item::new(item, mask))
            .collect(),
    }))
}

pub async fn item(State(app): State<App>, Query(query): Query<Named>) -> Reply<Json<Item>> {
    let id = required("id", query.id)?.parse();
    let item = app
        .chat
        .inbox_item(id.map_err(|_| Error::invalid("id must be a whole number"))?)
        .await?;
    Ok(Json(Item::new(item, app.chat.mask())))
}

pub async fn mark(State(app): State<App>, Body(body): Body<Marking>) -> Reply {
    if body.item_ids.is_none() && body.session_ids.is_none() && body.until.is_none() {
        return Err(Error::invalid("item_ids, session_ids or until is required").into());
    }
    let marked = Marked {
        items: body.item_ids.unwrap_or_default(),
        chats: body
            .session_ids
            .into_iter()
            .flatten()
            .map(session_id)
            .collect::<Result<_>>()?,
        until: body.until,
    };
    app.chat
        .mark_inbox(marked, body.read.unwrap_or(true))
        .await?;
    Ok(Json(
        json!({ "ok": true, "count": app.chat.inbox_tally().await?.count }),
    ))
}

impl WaitingChat {
    fn new(
        Waiting {
            chat,
            approvals,
            questions,
        }: Waiting,
        mask: Mask,
    ) -> Self {
        Self {
            title: mask.apply(chat.title.as_str()).into_owned(),
            approvals: approvals
                .iter()
                .map(|approval| approval_json(approval, &chat.id))
                .collect(),
            questions: questions
                .iter()
                .map(|question| question_json(question, &chat.id))
                .collect(),
            session_id: chat.id,
            profile: chat.profile,
        }
    }
}

impl InboxReply {
    fn new(reply: UnseenReply, mask: Mask) -> Self {
        Self {
            title: mask.apply(reply.chat.title.as_str()).into_owned(),
            session_id: reply.chat.id,
            profile: reply.chat.profile,
            at: reply.at,
            failed: reply.has_failed,
            text: mask.apply(&reply.text).into_owned(),
        }
    }
}

impl Item {
    fn new(item: InboxItem, mask: Mask) -> Self {
        Self {
            id: item.id,
            kind: item.kind,
            profile: item.profile,
            job_id: item.job,
            job_name: item.job_name,
            session_id: item.chat.map(|(id, _)| id),
            at: item.at,
            read: item.is_read,
            text: mask.apply(&item.text).into_owned(),
            truncated: item.is_cut,
        }
    }
}
