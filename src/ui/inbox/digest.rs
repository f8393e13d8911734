//! What is new, kept short: the most pressing first, and a job once however often it ran.

use askama::Template;
use askama::filters::HtmlSafe;

use super::TABS;
use super::entry::{self, Entry, Line};
use crate::chat::Inbox;
use crate::http::App;
use crate::model::{Choice, InboxItem, NewsKind, QuestionKind, Result, Session, UnixTime, now};
use crate::ui::approval::Card;
use crate::ui::chat_list::shown_title;
use crate::ui::question::QuestionCard;
use crate::ui::{off_thread, render};

/// The rest move up as these are read.
const MAX_ENTRIES_OF_KIND: usize = 20;

#[derive(Template)]
#[template(path = "inbox/digest.html")]
struct Digest {
    waiting: Vec<Cards>,
    sections: Vec<Section>,
    /// "Mark all as read" leaves what comes after this.
    at: UnixTime,
}

struct Cards {
    chat: Session,
    approval: Option<Card>,
    question: Option<QuestionCard>,
}

struct Section {
    /// The ids of its heading's message, and of that for its count.
    words: [&'static str; 2],
    count: usize,
    entries: Vec<Entry>,
}

#[derive(Template)]
#[template(path = "inbox/earlier.html")]
struct Earlier {
    items: Vec<InboxItem>,
    profile: String,
}

#[derive(Template)]
#[template(path = "inbox/item.html")]
struct WholeItem {
    entry: Entry,
}

impl HtmlSafe for Entry {}

pub async fn unread(app: &App, profile: &str) -> Result<String> {
    let (at, profile) = (now(), profile.to_owned());
    let mut inbox = app.chat.inbox().await?;
    let cards = inbox.waiting.drain(..).map(|waiting| Cards {
        approval: Card::waiting_in(app, &waiting.chat.id),
        question: QuestionCard::waiting_in(app, &waiting.chat.id),
        chat: waiting.chat,
    });
    let waiting = cards.collect();
    off_thread(move || {
        let sections = sections(&inbox, &profile);
        render(&Digest {
            waiting,
            sections,
            at,
        })
    })
    .await
}

pub async fn earlier(app: &App, profile: &str) -> Result<String> {
    let (items, profile) = (app.chat.earlier_in_inbox().await?, profile.to_owned());
    off_thread(move || render(&Earlier { items, profile })).await
}

pub async fn whole_item(app: &App, profile: &str, id: i64) -> Result<String> {
    let (item, profile) = (app.chat.inbox_item(id).await?, profile.to_owned());
    off_thread(move || {
        let entry = Entry::of_item(&item, &[], &profile).whole();
        render(&WholeItem { entry })
    })
    .await
}

fn sections(inbox: &Inbox, profile: &str) -> Vec<Section> {
    let mut groups = Vec::<Vec<&InboxItem>>::new();
    for item in &inbox.items {
        match groups.iter_mut().find(|group| group[0].repeats(item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    let of_kind = |kind, words| {
        let groups = groups.iter().filter(|group| group[0].kind == kind);
        Section::new(words, groups.collect(), |group| {
            Entry::of_item(group[0], &group[1..], profile)
        })
    };
    let replies = Vec::from_iter(&inbox.replies);
    let sections = [
        of_kind(
            NewsKind::Failure,
            ["inbox-failures", "inbox-count-failures"],
        ),
        of_kind(
            NewsKind::Message,
            ["inbox-messages", "inbox-count-messages"],
        ),
        Section::new(["inbox-replies", "inbox-count-replies"], replies, |reply| {
            Entry::of_reply(reply, profile)
        }),
        of_kind(NewsKind::Result, ["inbox-results", "inbox-count-results"]),
    ];
    sections
        .into_iter()
        .filter(|section| section.count > 0)
        .collect()
}

impl Section {
    fn new<T>(words: [&'static str; 2], all: Vec<T>, entry: impl Fn(T) -> Entry) -> Self {
        Self {
            words,
            count: all.len(),
            entries: all
                .into_iter()
                .take(MAX_ENTRIES_OF_KIND)
                .map(entry)
                .collect(),
        }
    }
}

impl Digest {
    /// "1 chat needs you · 2 replies · 3 tasks with results".
    fn summary(&self) -> String {
        let waiting = ("inbox-count-waiting", self.waiting.len());
        let counts = [waiting].into_iter().chain(
            self.sections
                .iter()
                .map(|section| (section.words[1], section.count)),
        );
        let parts = counts
            .filter(|(_, count)| *count > 0)
            .map(|(id, count)| t!(id, count = count));
        Vec::from_iter(parts).join(" · ")
    }
}
