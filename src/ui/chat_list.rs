//! The list of chats, and the chips that narrow it.

use askama::Template;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Deserialize;

use crate::chat::Chat;
use crate::i18n::reword;
use crate::model::{
    DEFAULT_PROFILE, Filter, ImportProgress, Preferences, Project, ProjectId, Result, Session,
    SessionId, Source, UnixTime, now,
};
use crate::store::Shelves;

#[derive(Template)]
#[template(path = "chat_list.html")]
pub struct ChatList {
    groups: Vec<Group>,
    current: Option<SessionId>,
    has_more: bool,
    view: View,
    shelves: Shelves,
    importing: Option<ImportProgress>,
}

struct Group {
    heading: Heading,
    chats: Vec<Session>,
}

#[derive(Debug, PartialEq)]
enum Heading {
    /// By the id of its message.
    Named(&'static str),
    /// By its first day. The browser words it.
    Month(Date),
}

/// Which chats a window lists. In a query it is `archived`, `p:<project>` or `s:<source>`.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum View {
    #[default]
    All,
    Archived,
    Project(ProjectId),
    Source(Source),
}

/// What a window wants of the list.
#[derive(Clone)]
pub struct Listing {
    pub view: View,
    pub limit: u32,
    pub zone: Offset,
    pub profile: String,
}

impl ChatList {
    pub async fn load(chat: &Chat, listing: &Listing, current: Option<SessionId>) -> Result<Self> {
        let (mut shelves, preferences) = (
            chat.shelves(listing.profile.clone()).await?,
            chat.preferences(),
        );
        shelves
            .sources
            .retain(|_| preferences.is_on("show_cli_sessions"));
        let view = Some(listing.view.clone())
            .filter(|view| view.is_among(&shelves))
            .unwrap_or_default();
        let filter = Filter {
            profile: Some(listing.profile.clone()),
            ..view.filter(&preferences)
        };
        let mut sessions = chat.sessions(filter, Some(listing.limit + 1)).await?;
        let has_more = sessions.len() > listing.limit as usize;
        sessions.truncate(listing.limit as usize);

        let (today, mut groups) = (date(now(), listing.zone), Vec::<Group>::new());
        for session in sessions {
            let heading = match session.pinned {
                true => Heading::Named("list-pinned"),
                false => heading_of(date(session.last_message_at, listing.zone), today),
            };
            match groups.last_mut() {
                Some(group) if group.heading == heading => group.chats.push(session),
                _ => groups.push(Group {
                    heading,
                    chats: vec![session],
                }),
            }
        }
        Ok(Self {
            groups,
            current,
            has_more,
            view,
            shelves,
            importing: chat.import_progress(),
        })
    }

    fn is_current(&self, chat: &Session) -> bool {
        self.current.as_ref() == Some(&chat.id)
    }

    fn has_views(&self) -> bool {
        self.shelves.has_archive
            || !self.shelves.projects.is_empty()
            || !self.shelves.sources.is_empty()
    }

    fn shows_project(&self, project: &Project) -> bool {
        matches!(&self.view, View::Project(id) if *id == project.id)
    }

    fn shows_source(&self, source: &Source) -> bool {
        matches!(&self.view, View::Source(shown) if shown == source)
    }

    /// Only where the list mixes projects.
    fn project_of(&self, chat: &Session) -> Option<&Project> {
        let mut projects = self.shelves.projects.iter();
        projects.find(|project| {
            chat.project_id.as_ref() == Some(&project.id) && !self.shows_project(project)
        })
    }

    /// The surface that a chat is from, where the list mixes them.
    fn origin_of(&self, chat: &Session) -> Option<String> {
        let source = chat
            .source
            .as_ref()
            .filter(|source| !self.shows_source(source));
        source.map(|source| reword(&source.label()))
    }
}

pub fn origin(chat: &Session) -> Option<String> {
    let profile = (chat.profile != DEFAULT_PROFILE).then(|| chat.profile.clone());
    chat.source
        .as_ref()
        .map(|source| reword(&source.label()))
        .or(profile)
}

/// A title is the user's or the model's text, unless the chat has none yet.
pub fn shown_title(chat: &Session) -> String {
    match chat.title.is_untitled() {
        true => reword(chat.title.as_str()),
        false => chat.title.as_str().to_owned(),
    }
}

impl View {
    pub fn filter(&self, preferences: &Preferences) -> Filter {
        let current = Filter {
            archived: Some(false),
            ..Filter::default()
        };
        match self.clone() {
            Self::All => Filter {
                archived: Some(false),
                ..preferences.usual_filter()
            },
            Self::Archived => Filter {
                archived: Some(true),
                ..current
            },
            Self::Project(id) => Filter {
                project: Some(id),
                ..current
            },
            Self::Source(source) => Filter {
                source: Some(source),
                ..current
            },
        }
    }

    fn is_among(&self, shelves: &Shelves) -> bool {
        match self {
            Self::All => true,
            Self::Archived => shelves.has_archive,
            Self::Project(id) => shelves.projects.iter().any(|project| project.id == *id),
            Self::Source(source) => shelves.sources.contains(source),
        }
    }
}

impl From<String> for View {
    fn from(name: String) -> Self {
        match name.split_once(':') {
            Some(("p", id)) => id.to_owned().try_into().map_or(Self::All, Self::Project),
            Some(("s", source)) => Self::Source(Source::new(source)),
            _ if name == "archived" => Self::Archived,
            _ => Self::All,
        }
    }
}

pub fn date(at: UnixTime, zone: Offset) -> Date {
    zone.to_datetime(Timestamp::from_second(at as i64).unwrap_or_default())
        .date()
}

fn heading_of(day: Date, today: Date) -> Heading {
    match today.duration_since(day).as_hours() / 24 {
        ..=0 => Heading::Named("list-today"),
        1 => Heading::Named("list-yesterday"),
        2..=7 => Heading::Named("list-last-week"),
        8..=30 => Heading::Named("list-last-month"),
        _ => Heading::Month(day.first_of_month()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_the_readers_midnight() {
        let (evening, next_morning) = (1_798_149_000.0, 1_798_185_600.0);
        let heading = |hours| {
            let zone = Offset::constant(hours);
            heading_of(date(evening, zone), date(next_morning, zone))
        };
        assert_eq!(heading(0), Heading::Named("list-yesterday"));
        assert_eq!(heading(9), Heading::Named("list-today"));
    }
}
