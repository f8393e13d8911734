use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Folder, Server};

/// A home folder in which the Python WebUI has kept its state.
pub struct OldState {
    home: TempDir,
    pub files: Folder,
}

impl OldState {
    /// A folder that the Python WebUI wrote.
    pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/webui-state");
    pub const PASSWORD: &str = "correct horse battery";

    pub fn empty() -> Self {
        let home = TempDir::new().unwrap();
        Self {
            files: Folder::new(home.path().join(".hermes/webui")),
            home,
        }
    }

    pub fn sample() -> Self {
        let old = Self::empty();
        old.files.sh(&format!("cp -R '{}/.' .", Self::SAMPLE));
        old
    }

    pub fn without_password(self) -> Self {
        let mut settings: Value = serde_json::from_str(&self.files.read("settings.json")).unwrap();
        settings["password_hash"] = Value::Null;
        self.files.write("settings.json", settings.to_string());
        self
    }

    pub fn chat(&self, id: &str, mut fields: Value) -> &Self {
        fields["session_id"] = json!(id);
        self.files
            .write(&format!("sessions/{id}.json"), fields.to_string());
        self
    }

    /// `settings` are named without their `HERMES_WEBUI_` prefix.
    pub async fn serve(self, settings: &[(&str, &str)]) -> (Server, Folder) {
        let env = settings
            .iter()
            .map(|(name, value)| (format!("HERMES_WEBUI_{name}"), value.to_string()));
        (
            Server::run(self.home, vec!["serve"], env.collect()).await,
            self.files,
        )
    }
}
