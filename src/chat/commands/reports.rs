//! The commands that only tell something.

use crate::chat::Chat;
use crate::model::{Effort, Result, SessionId, text};

impl Chat {
    pub(super) async fn command_list(
        &self,
        profile: &str,
        is_listed: impl Fn(&str) -> bool,
        word: &str,
    ) -> String {
        let word = word.to_lowercase();
        let commands = self
            .commands(profile)
            .await
            .into_iter()
            .filter(|command| is_listed(command.category));
        let lines =
            commands.map(|command| format!("/{:<14} {}", command.name, command.description));
        match lines
            .filter(|line| line.to_lowercase().contains(&word))
            .collect::<Vec<_>>()
        {
            lines if lines.is_empty() => "None found.".to_owned(),
            lines => lines.join("\n"),
        }
    }

    pub(super) async fn status_report(&self, id: &SessionId) -> Result<String> {
        let session = self.session(id).await?;
        let effort = session.effort.or(self.default_effort().await?);
        Ok(table([
            ("Chat", format!("{} ({id})", session.title.as_str())),
            ("Messages", session.message_count.to_string()),
            ("Workspace", session.workspace),
            (
                "Model",
                session.model.unwrap_or("the agent's default".to_owned()),
            ),
            (
                "Effort",
                effort
                    .map_or("the agent's default", Effort::as_str)
                    .to_owned(),
            ),
            (
                "Approvals",
                if self.skips_approvals(id) {
                    "skipped"
                } else {
                    "asked for"
                }
                .to_owned(),
            ),
            ("Transport", self.abilities_in(Some(id)).kind.to_string()),
        ]))
    }

    pub(super) async fn usage_report(&self, id: &SessionId) -> Result<String> {
        let session = self.session(id).await?;
        let context = session.context.map(|size| {
            format!(
                "{} of {} tokens ({}%)",
                text::count(size.used),
                text::count(size.max),
                size.percent()
            )
        });
        Ok(table([
            (
                "Input",
                format!("{} tokens", text::count(session.input_tokens)),
            ),
            (
                "Output",
                format!("{} tokens", text::count(session.output_tokens)),
            ),
            (
                "Cost",
                session
                    .cost
                    .map_or("not known to the agent".to_owned(), text::dollars),
            ),
            ("Context", context.unwrap_or("not measured".to_owned())),
        ]))
    }
}

fn table<const N: usize>(rows: [(&str, String); N]) -> String {
    rows.map(|(name, value)| format!("{name:<10} {value}"))
        .join("\n")
}
