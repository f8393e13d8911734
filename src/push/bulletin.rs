//! An alert with all that is known of it, and its wording as a notification.

use serde::Serialize;
use tokio_util::sync::CancellationToken;

use crate::i18n::reword;
use crate::markdown;
use crate::model::{
    Alert, AlertKind, Approval, Choice, Question, QuestionKind, UnixTime, media, now, random_hex,
    text, without_credentials,
};

/// How long a push service keeps news for a device that is off.
const NEWS_SECONDS: f64 = 24.0 * 60.0 * 60.0;
const MAX_TITLE_LENGTH: usize = 100;
const MAX_BODY_LENGTH: usize = 300;
const MAX_SOURCE_LENGTH: usize = 4_000;
/// About the two lines that a banner shows.
const MAX_ALLOWABLE_LENGTH: usize = 80;

pub struct Bulletin {
    pub id: String,
    pub alert: Alert,
    pub raised_at: UnixTime,
    pub expires_at: UnixTime,
    /// Cancelled when a window reports that someone is looking at it.
    pub(super) seen: CancellationToken,
    bot_name: String,
    approval: Option<Approval>,
    question: Option<QuestionKind>,
}

/// What the service worker and the page are given.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Notification {
    pub title: String,
    pub body: String,
    /// A later one with the same tag takes its place.
    pub tag: String,
    /// Relative to the app's root, as `answer_url` is.
    pub url: String,
    /// In milliseconds.
    pub timestamp: u64,
    pub is_request: bool,
    pub actions: Vec<Action>,
    pub answer_url: Option<String>,
}

#[derive(Serialize)]
pub struct Action {
    action: Choice,
    title: String,
}

impl Bulletin {
    pub fn new(alert: Alert, bot_name: String) -> Self {
        Self {
            id: random_hex(8),
            alert,
            raised_at: now(),
            expires_at: now() + NEWS_SECONDS,
            seen: CancellationToken::new(),
            bot_name,
            approval: None,
            question: None,
        }
    }

    pub fn of_approval(self, approval: Approval, timeout_seconds: f64) -> Self {
        Self {
            expires_at: approval.asked_at + timeout_seconds,
            approval: Some(approval),
            ..self
        }
    }

    pub fn of_question(self, question: &Question) -> Self {
        Self {
            expires_at: question.expires_at,
            question: Some(question.kind),
            ..self
        }
    }

    /// In the current language.
    pub fn notification(&self, hides_text: bool) -> Notification {
        let Alert { kind, chat, .. } = &self.alert;
        // A turn does one thing after another, so its newest word is the one that counts.
        let subject = match (kind, chat) {
            (AlertKind::Job | AlertKind::JobFailure | AlertKind::Message, _) | (_, None) => {
                &self.id
            }
            (_, Some(chat)) => chat.as_str(),
        };
        let (title, body) = match hides_text {
            true => (self.bot_name.clone(), self.summary()),
            false => (self.title(), self.body()),
        };
        let request = self.approval.as_ref().zip(chat.as_ref());
        Notification {
            title,
            body,
            tag: format!("hermes-{subject}"),
            url: (chat.as_ref())
                .map_or("manage/inbox".to_owned(), |chat| format!("session/{chat}")),
            timestamp: (self.raised_at * 1e3) as u64,
            is_request: kind.is_request(),
            actions: request.map_or(Vec::new(), |(approval, _)| actions(approval, hides_text)),
            answer_url: request
                .map(|(approval, chat)| format!("ui/chats/{chat}/approvals/{}", approval.id)),
        }
    }

    /// What happened, with no word of the chat.
    fn summary(&self) -> String {
        match (&self.alert.kind, self.question) {
            (AlertKind::Approval(_), _) => t!("alert-approval"),
            (_, Some(QuestionKind::Sudo)) => t!("question-sudo-title"),
            (_, Some(QuestionKind::Secret)) => t!("question-secret-title"),
            (AlertKind::Question(_), _) => t!("question-title"),
            (AlertKind::Reply, _) => t!("alert-reply"),
            (AlertKind::Failure, _) => t!("alert-failure"),
            (AlertKind::Job, _) => t!("alert-job"),
            (AlertKind::JobFailure, _) => t!("alert-job-failure"),
            (AlertKind::Message, _) => t!("alert-message"),
        }
    }

    fn title(&self) -> String {
        let title = excerpt(&self.alert.title, MAX_TITLE_LENGTH);
        match &self.alert.kind {
            _ if title.is_empty() => self.bot_name.clone(),
            AlertKind::Reply | AlertKind::Job | AlertKind::Message => title,
            _ => format!("{} · {title}", self.summary()),
        }
    }

    fn body(&self) -> String {
        let source = text::head(&self.alert.text, MAX_SOURCE_LENGTH);
        let body = match (&self.approval, &self.alert.kind) {
            (Some(approval), _) => command_and_folder(approval),
            (_, AlertKind::Approval(_) | AlertKind::Question(_) | AlertKind::JobFailure) => {
                source.to_owned()
            }
            (_, AlertKind::Failure) => reword(source),
            _ => markdown::plain_text(&media::split_offers(source).0),
        };
        match excerpt(&body, MAX_BODY_LENGTH) {
            body if body.is_empty() => self.summary(),
            body => body,
        }
    }
}

impl Notification {
    /// For the button that tries a recipient out.
    pub fn trial(bot_name: String) -> Self {
        Self {
            title: bot_name,
            body: t!("alert-trial"),
            tag: "hermes-trial".to_owned(),
            url: "settings#notifications".to_owned(),
            timestamp: (now() * 1e3) as u64,
            is_request: false,
            actions: Vec::new(),
            answer_url: None,
        }
    }
}

fn actions(approval: &Approval, hides_text: bool) -> Vec<Action> {
    let allow = (!hides_text && can_be_read(approval)).then_some((Choice::Once, "approval-once"));
    let offered = allow.into_iter().chain([(Choice::Deny, "approval-deny")]);
    offered
        .filter(|(choice, _)| approval.choices.contains(choice))
        .map(|(action, title)| Action {
            action,
            title: t!(title),
        })
        .collect()
}

/// Whether a notification shows exactly what would run: nothing cut, masked, folded onto one line
/// or able to disguise itself.
fn can_be_read(approval: &Approval) -> bool {
    let whole = command_and_folder(approval);
    let mut parts = [&approval.command].into_iter().chain(&approval.directory);
    !approval.is_guess
        && parts.all(|part| !part.is_empty() && part.is_ascii())
        && excerpt(&whole, MAX_ALLOWABLE_LENGTH) == whole
}

pub fn command_and_folder(approval: &Approval) -> String {
    match &approval.directory {
        Some(folder) => t!(
            "alert-in-folder",
            command = approval.command,
            folder = folder
        ),
        None => approval.command.clone(),
    }
}

/// One line that is fit for a lock screen.
fn excerpt(whole: &str, limit: usize) -> String {
    let masked = without_credentials(text::head(whole, MAX_SOURCE_LENGTH));
    text::excerpt(&masked, limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ApprovalId, SessionId};

    fn bulletin(kind: AlertKind, chat: Option<SessionId>, text: &str) -> Bulletin {
        let alert = Alert {
            kind,
            chat,
            title: "Tidy up".into(),
            text: text.into(),
        };
        Bulletin::new(alert, "Hermes".into())
    }

    fn asking(command: &str, directory: Option<&str>) -> Bulletin {
        let approval = Approval {
            id: ApprovalId::random(),
            command: command.into(),
            description: String::new(),
            patterns: Vec::new(),
            choices: Choice::ALL.into(),
            directory: directory.map(str::to_owned),
            asked_at: now(),
            mark: serde_json::Value::Null,
            is_guess: false,
            answering: None,
        };
        let kind = AlertKind::Approval(approval.id.clone());
        bulletin(kind, Some(SessionId::random()), command).of_approval(approval, 60.0)
    }

    fn choices(notification: &Notification) -> Vec<Choice> {
        notification
            .actions
            .iter()
            .map(|each| each.action)
            .collect()
    }

    #[test]
    fn allow_is_offered_only_beside_the_whole_command() {
        let plain = asking("rm -rf build", Some("/srv"));
        assert_eq!(plain.notification(false).body, "rm -rf build (in /srv)");
        assert_eq!(
            choices(&plain.notification(false)),
            [Choice::Once, Choice::Deny]
        );
        assert_eq!(choices(&plain.notification(true)), [Choice::Deny]);

        let long = "x".repeat(MAX_ALLOWABLE_LENGTH);
        for (command, directory) in [
            (&*format!("rm {long}"), None),
            ("rm -rf .", Some(&*long)),
            ("echo hi\nrm -rf x", None),
            ("rm  -rf x", None),
            ("ls \u{202e}fr- mr", None),
            ("rm -rf .", Some("/\u{200b}")),
            ("DB_PASSWORD=hunter22 dropdb app", None),
            ("", None),
        ] {
            let notification = asking(command, directory).notification(false);
            assert_eq!(choices(&notification), [Choice::Deny], "{command:?}");
            assert!(!notification.body.contains("hunter22"));
        }
    }

    #[test]
    fn results_are_plain_text_and_without_a_chat_lead_to_the_inbox() {
        let text =
            "# Done\n\n- **Two** [files](https://example.com), `a_b`\n- more\n\nMEDIA:/tmp/a.png";
        let [first, second] =
            [(); 2].map(|()| bulletin(AlertKind::Job, None, text).notification(false));
        assert_eq!(
            (&*first.title, &*first.body),
            ("Tidy up", "Done Two files, a_b more")
        );
        assert_eq!(first.url, "manage/inbox");
        assert_ne!(first.tag, second.tag);

        let hidden = bulletin(AlertKind::Message, None, text).notification(true);
        assert_eq!(
            (&*hidden.title, &*hidden.body),
            ("Hermes", "You have a new message")
        );
        let long = bulletin(AlertKind::Reply, None, &"語".repeat(9_000)).notification(false);
        assert_eq!(long.body, format!("{}…", "語".repeat(MAX_BODY_LENGTH)));
    }
}
