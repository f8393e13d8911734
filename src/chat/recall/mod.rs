//! Recall-prefill: context from a script or a file, loaded anew for each turn and never stored here.

mod script;

use std::path::Path;

use serde_json::Value;
use tokio::io::AsyncReadExt;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::Chat;
use crate::config::RecallPlan;
use crate::legacy::json::{self, Fields};
use crate::model::{
    OverBudget, RecallSource, RecallState, Recollection, media, text, without_credentials,
};

const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_ERROR_LENGTH: usize = 240;
const TOO_LONG: &str = "Notes were recalled for this turn, but they are too long to include. If \
    you need them, look up the details with your tools.";

#[derive(Default)]
pub struct Recall {
    pub state: RecallState,
    pub messages: Vec<Recollection>,
}

impl Chat {
    /// It cannot fail: the state says what went wrong, and the turn goes on.
    pub(super) async fn recall(&self) -> Recall {
        let Some(plan) = self.recall_plan().await else {
            return Recall::default();
        };
        let recall = self.load_recall(&plan).await;
        recall.within_budget(&plan).await
    }

    /// From the script, or from the file if there is no script or that fails.
    async fn load_recall(&self, plan: &RecallPlan) -> Recall {
        let recall = match &plan.command {
            None => Recall::from_file(plan, RecallSource::File)
                .await
                .unwrap_or_default(),
            Some(command) => {
                let output = match command {
                    Ok(words) => script::run(words, &self.0.recall.variables, plan.timeout).await,
                    Err(reason) => Err((*reason).to_owned()),
                };
                let program = command.iter().flatten().next().map_or("", String::as_str);
                let messages = output.map(|output| script_messages(&output));
                Recall::new(RecallSource::Script, program, messages)
            }
        };
        let Some(error) = &recall.state.error else {
            return recall;
        };
        tracing::warn!("recall failed: {error}");
        let spare = recall.spare(plan, RecallSource::FileFallback).await;
        spare.unwrap_or(recall)
    }

    /// `None` if nothing is set up.
    pub(super) async fn recall_plan(&self) -> Option<RecallPlan> {
        let chat = self.clone();
        let plan = spawn_blocking(move || chat.0.recall.plan()).await.ok();
        plan.filter(|plan| plan.command.is_some() || plan.file.is_some())
    }
}

impl Recall {
    fn new(source: RecallSource, path: &str, loaded: Result<Vec<Recollection>, String>) -> Self {
        let error = loaded
            .as_ref()
            .err()
            .map(|error| text::one_line(&without_credentials(error), MAX_ERROR_LENGTH));
        let (messages, label) = (
            loaded.unwrap_or_default(),
            media::file_name(path).to_owned(),
        );
        Self {
            state: RecallState {
                source,
                label,
                message_count: messages.len(),
                error,
                over_budget: None,
            },
            messages,
        }
    }

    async fn from_file(plan: &RecallPlan, source: RecallSource) -> Option<Self> {
        let path = plan.file.as_ref()?;
        let messages = timeout(plan.timeout, read_file(path))
            .await
            .unwrap_or(Err("prefill file timed out".to_owned()));
        Some(Self::new(source, &path.to_string_lossy(), messages))
    }

    /// The file in the place of a script's output, if it can be read.
    async fn spare(&self, plan: &RecallPlan, source: RecallSource) -> Option<Self> {
        if self.state.source != RecallSource::Script {
            return None;
        }
        let file = Self::from_file(plan, source).await;
        file.filter(|file| file.state.error.is_none())
    }

    async fn within_budget(self, plan: &RecallPlan) -> Self {
        let Some(over) = self.over_budget(plan) else {
            return self;
        };
        let spare = self.spare(plan, RecallSource::FileBudgetFallback).await;
        let mut fitting = spare
            .filter(|file| file.over_budget(plan).is_none())
            .unwrap_or_else(|| {
                let notice = Recollection {
                    role: "user",
                    content: TOO_LONG.to_owned(),
                };
                Self::new(
                    RecallSource::BudgetCompacted,
                    &self.state.label,
                    Ok(vec![notice]),
                )
            });
        fitting.state.over_budget = Some(over);
        fitting
    }

    fn over_budget(&self, plan: &RecallPlan) -> Option<OverBudget> {
        let characters = self
            .messages
            .iter()
            .map(|message| message.content.chars().count())
            .sum();
        let max_characters = plan.max_characters.filter(|max| characters > *max)?;
        Some(OverBudget {
            source: self.state.source,
            message_count: self.messages.len(),
            characters,
            max_characters,
        })
    }
}

async fn read_file(path: &Path) -> Result<Vec<Recollection>, String> {
    if !tokio::fs::metadata(path)
        .await
        .is_ok_and(|file| file.is_file())
    {
        return Err("prefill file not found".to_owned());
    }
    let mut bytes = Vec::new();
    let read = async {
        tokio::fs::File::open(path)
            .await?
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)
            .await
    };
    if read
        .await
        .map_err(|error| format!("prefill file cannot be read: {error}"))? as u64
        > MAX_FILE_BYTES
    {
        return Err(format!("prefill file exceeded {MAX_FILE_BYTES} bytes"));
    }
    let list =
        json::value(&bytes).map_err(|reason| format!("prefill file cannot be used: {reason}"))?;
    Ok(valid_messages(&list))
}

fn script_messages(output: &[u8]) -> Vec<Recollection> {
    let json = json::value(output).unwrap_or_default();
    let (messages, plain) = (
        valid_messages(json.get("messages").unwrap_or(&json)),
        json::decode(output),
    );
    match messages.is_empty() && !plain.trim().is_empty() {
        true => vec![Recollection {
            role: "user",
            content: plain.trim().to_owned(),
        }],
        false => messages,
    }
}

fn valid_messages(list: &Value) -> Vec<Recollection> {
    let message = |entry: &Value| {
        let role = ["system", "user", "assistant"]
            .into_iter()
            .find(|role| entry["role"] == *role)?;
        Some(Recollection {
            role,
            content: entry.owned("content")?,
        })
    };
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(message)
        .collect()
}
