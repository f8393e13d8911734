use serde::{Deserialize, Serialize};

/// One message of the context that goes before a turn.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Recollection {
    /// `system`, `user` or `assistant`.
    pub role: &'static str,
    pub content: String,
}

/// What came of loading the context that goes before a turn. It holds none of that text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecallState {
    pub source: RecallSource,
    /// The name of the file or the script.
    pub label: String,
    pub message_count: usize,
    pub error: Option<String>,
    /// What was left out for its size.
    pub over_budget: Option<OverBudget>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecallSource {
    #[default]
    None,
    Script,
    File,
    FileFallback,
    FileBudgetFallback,
    BudgetCompacted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OverBudget {
    pub source: RecallSource,
    pub message_count: usize,
    pub characters: usize,
    pub max_characters: usize,
}

impl RecallState {
    /// What the user should know, if all is not as they set it up.
    pub fn trouble(&self) -> Option<String> {
        let label = &self.label;
        Some(match (&self.error, &self.over_budget, self.source) {
            (Some(error), ..) => format!("Recall failed, so the model went without it: {error}"),
            (_, Some(over), source) => format!(
                "Recall gave {} characters and the limit is {}, so the model got {} instead.",
                over.characters,
                over.max_characters,
                if source == RecallSource::BudgetCompacted {
                    "a short note"
                } else {
                    label
                }
            ),
            (.., RecallSource::FileFallback) => {
                format!("The recall script failed, so the model got {label} instead.")
            }
            _ => return None,
        })
    }
}
