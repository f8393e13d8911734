//! Saved prompts.

use super::Chat;
use crate::model::{Result, SavedPrompt};

impl Chat {
    pub async fn saved_prompts(&self) -> Result<Vec<SavedPrompt>> {
        self.0.store.saved_prompts().await
    }

    /// A blank label becomes the start of the text.
    pub async fn save_prompt(&self, text: &str, label: &str) -> Result<SavedPrompt> {
        self.0
            .store
            .save_prompt(SavedPrompt::new(text, label)?)
            .await
    }

    pub async fn delete_prompt(&self, id: String) -> Result<()> {
        self.0.store.delete_prompt(id).await
    }
}
