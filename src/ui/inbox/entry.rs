//! One reply, message or job in the inbox.

use askama::Template;

use crate::i18n::reword;
use crate::markdown;
use crate::model::{InboxItem, NewsKind, SessionId, UnixTime, media, text};
use crate::store::UnseenReply;
use crate::ui::chat_list::shown_title;
use crate::ui::files::{FileView, with_query};

const MAX_LINE_LENGTH: usize = 160;

#[derive(Template)]
#[template(path = "inbox/entry.html")]
pub struct Entry {
    id: String,
    icon: &'static str,
    title: String,
    /// Where its title leads.
    link: Link,
    /// Named only if it is not the one in use.
    profile: Option<String>,
    at: UnixTime,
    has_failed: bool,
    body: Body,
    files: Vec<FileView>,
    /// Where the rest of a long text is.
    rest: Option<Link>,
    /// The text is known to go on, whatever room it is given.
    is_cut: bool,
    /// The job's other unread runs, the newest first.
    earlier: Vec<Line>,
    /// What marking it names, as JSON.
    marks: String,
    is_read: bool,
}

enum Link {
    Chat(SessionId),
    Panel(String),
    None,
}

enum Body {
    Prose(markdown::Html),
    Plain(String),
}

pub struct Line {
    pub item: i64,
    pub at: UnixTime,
    pub text: String,
}

impl Entry {
    pub fn of_reply(reply: &UnseenReply, profile_in_use: &str) -> Self {
        let (chat, id) = (&reply.chat, format!("inbox-reply-{}", reply.chat.id));
        let (body, files) = match reply.has_failed {
            true => (Body::Plain(reword(&reply.text)), Vec::new()),
            false => prose(&reply.text, &id),
        };
        Self {
            id,
            icon: "chat",
            title: shown_title(chat),
            link: Link::Chat(chat.id.clone()),
            profile: Some(chat.profile.clone()).filter(|name| name != profile_in_use),
            at: reply.at,
            has_failed: reply.has_failed,
            body,
            files,
            rest: Some(Link::Chat(chat.id.clone())),
            is_cut: false,
            earlier: Vec::new(),
            marks: serde_json::json!({ "session_ids": [chat.id] }).to_string(),
            is_read: false,
        }
    }

    pub fn of_item(item: &InboxItem, earlier: &[&InboxItem], profile_in_use: &str) -> Self {
        let (id, has_failed) = (
            format!("inbox-item-{}", item.id),
            item.kind == NewsKind::Failure,
        );
        let (body, files) = match has_failed {
            true => (Body::Plain(reason(item)), Vec::new()),
            false => prose(&item.text, &id),
        };
        let ids = Vec::from_iter([&item].into_iter().chain(earlier).map(|item| item.id));
        Self {
            id,
            icon: icon(item),
            title: title(item),
            link: match (&item.chat, &item.job) {
                (Some((chat, _)), _) if !has_failed => Link::Chat(chat.clone()),
                (_, Some(job)) if item.profile == profile_in_use => {
                    Link::Panel(with_query("manage/tasks", &[("job", job)]))
                }
                _ => Link::None,
            },
            profile: Some(item.profile.clone()).filter(|name| name != profile_in_use),
            at: item.at,
            has_failed,
            body,
            files,
            rest: Some(Link::Panel(format!("manage/inbox?item={}", item.id))),
            is_cut: item.is_cut,
            earlier: earlier.iter().map(|item| Line::of(item)).collect(),
            marks: serde_json::json!({ "item_ids": ids, "read": !item.is_read }).to_string(),
            is_read: item.is_read,
        }
    }

    /// For a page of its own.
    pub fn whole(self) -> Self {
        Self { rest: None, ..self }
    }
}

impl Line {
    pub fn of(item: &InboxItem) -> Self {
        let text = match item.kind {
            NewsKind::Failure => reason(item),
            _ => markdown::plain_text(&item.text),
        };
        Self {
            item: item.id,
            at: item.at,
            text: text::one_line(&text, MAX_LINE_LENGTH),
        }
    }
}

pub fn title(item: &InboxItem) -> String {
    match (&item.job_name, &item.chat, item.kind) {
        (Some(name), ..) => name.clone(),
        (None, Some((_, title)), NewsKind::Message) => title.as_str().to_owned(),
        (None, None, NewsKind::Message) => t!("inbox-message"),
        (None, ..) => t!("inbox-unnamed-task"),
    }
}

pub fn icon(item: &InboxItem) -> &'static str {
    match item.kind {
        NewsKind::Result => "clock",
        NewsKind::Failure => "alert",
        NewsKind::Message => "spark",
    }
}

fn reason(item: &InboxItem) -> String {
    match item.text.is_empty() {
        true => t!("tasks-run-unexplained"),
        false => item.text.clone(),
    }
}

fn prose(text: &str, id: &str) -> (Body, Vec<FileView>) {
    let (text, offers) = media::split_offers(text);
    let html = markdown::render(&text, &id.to_lowercase().replace('_', "-")).outlined();
    (
        Body::Prose(html),
        offers.into_iter().map(FileView::offered).collect(),
    )
}
