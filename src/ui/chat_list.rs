use askama::Template;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::model::{Session, SessionId, UnixTime, now};

#[derive(Template)]
#[template(path = "chat_list.html")]
pub struct ChatList {
    groups: Vec<Group>,
    current: Option<SessionId>,
    has_more: bool,
}

struct Group {
    label: String,
    chats: Vec<Session>,
}

impl ChatList {
    /// `sessions` are newest first. More than `limit` of them means that there are older ones.
    pub fn new(
        mut sessions: Vec<Session>,
        limit: usize,
        current: Option<SessionId>,
        zone: Offset,
    ) -> Self {
        let has_more = sessions.len() > limit;
        sessions.truncate(limit);
        let today = date(now(), zone);
        let mut groups: Vec<Group> = Vec::new();
        for session in sessions {
            let label = group_label(date(session.last_message_at, zone), today);
            match groups.last_mut() {
                Some(group) if group.label == label => group.chats.push(session),
                _ => groups.push(Group {
                    label,
                    chats: vec![session],
                }),
            }
        }
        Self {
            groups,
            current,
            has_more,
        }
    }

    fn is_current(&self, chat: &Session) -> bool {
        self.current.as_ref() == Some(&chat.id)
    }
}

fn date(at: UnixTime, zone: Offset) -> Date {
    zone.to_datetime(Timestamp::from_second(at as i64).unwrap_or_default())
        .date()
}

fn group_label(day: Date, today: Date) -> String {
    match today.duration_since(day).as_hours() / 24 {
        ..=0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        2..=7 => "Previous 7 days".to_owned(),
        8..=30 => "Previous 30 days".to_owned(),
        _ => day.strftime("%B %Y").to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_the_readers_midnight() {
        let (evening, next_morning) = (1_798_149_000.0, 1_798_185_600.0);
        let label = |hours| {
            let zone = Offset::constant(hours);
            group_label(date(evening, zone), date(next_morning, zone))
        };
        assert_eq!((label(0), label(9)), ("Yesterday".into(), "Today".into()));
    }
}
