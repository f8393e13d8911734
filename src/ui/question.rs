//! The card for a question, a password or a secret, and the line that it leaves behind.

use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;

use super::actions::Done;
use super::approval::shown_as_it_runs;
use crate::chat::Answer;
use crate::http::App;
use crate::model::{
    Asked, Error, Question, QuestionId, QuestionKind, Resolution, Response, SessionId, text,
};

const MAX_SUBJECT_LENGTH: usize = 300;

pub struct QuestionCard {
    pub session_id: SessionId,
    pub question: Question,
    pub title: String,
    /// One click on a choice answers it.
    pub is_simple: bool,
}

pub struct AskedLine {
    pub label: String,
    pub answer: Option<String>,
}

impl QuestionCard {
    /// The card for the chat's oldest question.
    pub fn waiting_in(app: &App, session_id: &SessionId) -> Option<Self> {
        let mut question = app.chat.waiting_questions(session_id).into_iter().next()?;
        if question.kind == QuestionKind::Sudo {
            question
                .parts
                .iter_mut()
                .for_each(|part| part.text = shown_as_it_runs(&part.text));
        }
        Some(Self {
            session_id: session_id.clone(),
            title: match question.kind {
                QuestionKind::Clarify => t!("question-title"),
                QuestionKind::Sudo => t!("question-sudo-title"),
                QuestionKind::Secret => t!("question-secret-title"),
            },
            is_simple: matches!(&question.parts[..], [part] if !part.takes_several),
            question,
        })
    }
}

impl From<&Asked> for AskedLine {
    fn from(asked: &Asked) -> Self {
        let subject = text::one_line(&asked.subject, MAX_SUBJECT_LENGTH);
        let asked_for = match asked.kind {
            QuestionKind::Clarify => subject,
            QuestionKind::Sudo => t!("question-asked-sudo"),
            QuestionKind::Secret => t!("question-asked-secret", name = subject),
        };
        let (label, answer) = match &asked.resolution {
            Resolution::Answered(answer) => (asked_for, Some(answer.clone())),
            Resolution::Given => (t!("question-given", question = asked_for), None),
            Resolution::Declined => (t!("question-skipped", question = asked_for), None),
            Resolution::Unanswered => (t!("question-unanswered", question = asked_for), None),
        };
        Self { label, answer }
    }
}

/// Each part's fields are named by its number. `choice` and `skip` are buttons, which win over them.
pub async fn respond(
    State(app): State<App>,
    Path((id, question)): Path<(SessionId, QuestionId)>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Done {
    let values = |name: &str| -> Vec<&str> {
        let named = fields
            .iter()
            .filter(|(field, value)| field == name && !value.is_empty());
        named.map(|(_, value)| value.as_str()).collect()
    };
    let waiting = app.chat.waiting_questions(&id);
    let parts = waiting
        .iter()
        .find(|waiting| waiting.id == question)
        .map_or(0, |waiting| waiting.parts.len());
    let texts = match values("choice").first() {
        _ if !values("skip").is_empty() => Vec::new(),
        Some(choice) => vec![(*choice).to_owned()],
        None => (0..parts)
            .map(|number| values(&number.to_string()).join(", "))
            .collect(),
    };
    if app.chat.respond(&id, &question, Response(texts)).await? != Answer::Accepted {
        return Err(Error::Conflict(
            "That had already been answered or had expired, so this answer went nowhere.".into(),
        )
        .into());
    }
    Ok(StatusCode::NO_CONTENT)
}
