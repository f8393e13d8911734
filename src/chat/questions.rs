//! Answering the agent's questions. A password or secret passes through memory only.

use super::{Answer, Chat, Outgoing, SendMode};
use crate::model::{Error, Question, QuestionId, QuestionKind, Response, Result, SessionId};

const MAX_ANSWER_BYTES: usize = 64 << 10;

impl Chat {
    /// Oldest first.
    pub fn waiting_questions(&self, id: &SessionId) -> Vec<Question> {
        let turn = self.live_turn_in(id);
        turn.map(|turn| turn.read(|turn| turn.questions.clone()))
            .unwrap_or_default()
    }

    /// Takes a plain message as the answer to a simple question, which steering could only wait behind.
    pub async fn answer_with(&self, id: &SessionId, message: &Outgoing) -> Result<bool> {
        let is_simple = |question: &Question| {
            question.kind == QuestionKind::Clarify && question.parts.len() == 1
        };
        match self
            .waiting_questions(id)
            .into_iter()
            .next()
            .filter(is_simple)
        {
            Some(question) if message.attachments.is_empty() => Ok(self
                .respond(
                    id,
                    &question.id,
                    Response(vec![message.text.trim().to_owned()]),
                )
                .await?
                == Answer::Accepted),
            _ => Ok(false),
        }
    }

    pub async fn respond(
        &self,
        id: &SessionId,
        question: &QuestionId,
        response: Response,
    ) -> Result<Answer> {
        let waiting = self
            .waiting_questions(id)
            .into_iter()
            .find(|waiting| waiting.id == *question);
        let Some((question, turn)) = waiting.zip(self.live_turn_in(id)) else {
            return Ok(Answer::NothingWaiting);
        };
        let Response(texts) = &response;
        if !texts.is_empty()
            && (texts.len() != question.parts.len()
                || texts.iter().any(|text| text.trim().is_empty()))
        {
            return Err(Error::invalid("Answer every question, or skip."));
        }
        if texts.iter().map(String::len).sum::<usize>() > MAX_ANSWER_BYTES {
            return Err(Error::TooLarge("An answer has at most 64 KiB.".into()));
        }
        if question.mark.is_some() {
            return turn.respond(question.id, response).await;
        }
        // The agent's id for it was lost, so the turn is stopped and the answer becomes a message.
        let answer = if texts.is_empty() {
            "I would rather not say.".to_owned()
        } else {
            texts.join("\n")
        };
        let message = Outgoing {
            text: format!("You asked: {}\n\n{answer}", question.text()),
            key: Some(format!("answer to {}", question.id).try_into()?),
            ..Outgoing::default()
        };
        self.send_or_queue(id.clone(), message, SendMode::Interrupt)
            .await?;
        Ok(Answer::Accepted)
    }
}
