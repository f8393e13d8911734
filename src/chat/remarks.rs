//! Adds to a turn's events what the API's clients expect to be told about them.

use std::time::{Duration, Instant};

use crate::model::{Remark, ToolCall, Turn, TurnEvent};

const PACE_INTERVAL: Duration = Duration::from_secs(1);
const BYTES_PER_TOKEN: f64 = 4.0;

/// The words since the pace was last told.
#[derive(Default)]
pub struct Remarks {
    since: Option<Instant>,
    bytes: usize,
}

impl Remarks {
    pub fn add_to(&mut self, events: Vec<TurnEvent>, turn: &Turn) -> Vec<TurnEvent> {
        let mut all = Vec::new();
        for event in events {
            let after = match &event {
                TurnEvent::Text(words) | TurnEvent::Reasoning(words) => self.pace(words),
                TurnEvent::ToolStarted(_) => {
                    *self = Self::default();
                    let text = turn
                        .after(&all)
                        .reply
                        .open_step()
                        .map(|step| step.text.trim().to_owned());
                    all.extend(
                        text.filter(|text| !text.is_empty())
                            .map(|text| TurnEvent::Remark(Remark::Interim(text))),
                    );
                    None
                }
                TurnEvent::ToolFinished(call, result) if !result.failed => saved_by(call),
                _ => None,
            };
            all.push(event);
            all.extend(after.map(TurnEvent::Remark));
        }
        all
    }

    fn pace(&mut self, words: &str) -> Option<Remark> {
        self.bytes += words.len();
        let elapsed = Some(self.since.get_or_insert_with(Instant::now).elapsed())
            .filter(|elapsed| *elapsed > PACE_INTERVAL)?;
        let tokens = std::mem::take(self).bytes as f64 / BYTES_PER_TOKEN;
        Some(Remark::Pace {
            per_second: Some(tokens / elapsed.as_secs_f64()),
            usage: None,
        })
    }
}

fn saved_by(call: &ToolCall) -> Option<Remark> {
    match call.name.as_str() {
        "memory" => Some(Remark::MemorySaved {
            action: call.text_argument("action").unwrap_or("update".to_owned()),
        }),
        "skill_manage" => Some(Remark::SkillSaved {
            action: call.text_argument("action")?,
            name: call.text_argument("name"),
        }),
        _ => None,
    }
}
