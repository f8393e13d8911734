//! Our own commands. Each calls the verb that its control in the page calls.

use super::Effect;
use crate::agent::Ability;
use crate::chat::{Chat, Outgoing, SeenReply, SendMode, SessionSettings};
use crate::model::{Effort, Error, Result, SessionId, text};
use crate::store::{Cut, SideKind};

pub struct Own {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// In angle brackets if it is required.
    pub argument: &'static str,
    pub description: &'static str,
    pub category: &'static str,
    pub needs: Option<Ability>,
}

const fn own(
    category: &'static str,
    name: &'static str,
    argument: &'static str,
    description: &'static str,
) -> Own {
    Own {
        name,
        aliases: &[],
        argument,
        description,
        category,
        needs: None,
    }
}

#[rustfmt::skip]
pub const OWN_COMMANDS: [Own; 25] = [
    own("Chat", "new", "", "Start a new chat").also(&["reset"]),
    own("Chat", "clear", "", "Delete every message in this chat"),
    own("Chat", "title", "[text]", "Rename this chat, or have a new title written"),
    own("Chat", "branch", "[title]", "Continue in a copy of this chat").also(&["fork"]),
    own("Chat", "retry", "", "Replace the last reply"),
    own("Chat", "undo", "", "Take back the last message and its reply"),
    own("Chat", "compress", "[topic]", "Shorten what the model is given").also(&["compact"]).needing(Ability::Compress),
    own("Run", "stop", "", "Stop the reply").needing(Ability::Stop),
    own("Run", "queue", "<message>", "Send after the reply").also(&["q"]),
    own("Run", "steer", "<message>", "Add to the reply's instructions as it runs").needing(Ability::Steer),
    own("Run", "interrupt", "<message>", "Stop the reply and send this").needing(Ability::Stop),
    own("Run", "btw", "<question>", "Ask on the side, without adding to the chat"),
    own("Run", "background", "<task>", "Run a separate task meanwhile").also(&["bg"]),
    own("Run", "goal", "[text, pause, resume or clear]", "Keep working until a goal is met").needing(Ability::AgentCommands),
    own("Run", "yolo", "", "Skip approvals in this chat, or ask again").needing(Ability::Approvals),
    own("Setup", "model", "[name]", "Choose the model").needing(Ability::Models),
    own("Setup", "reasoning", "[effort, show or hide]", "Set how hard the model thinks"),
    own("Setup", "workspace", "[folder]", "Show or change where this chat works"),
    own("Setup", "skills", "[word]", "List the agent's skills"),
    own("Setup", "use", "<skill> [message]", "Use a skill for one message"),
    own("Setup", "theme", "<light, dark or system>", "Change the theme"),
    own("Other", "status", "", "Show this chat's settings and connection"),
    own("Other", "usage", "", "Show tokens, cost and context"),
    own("Other", "terminal", "", "Open a terminal in the workspace"),
    own("Other", "help", "", "List the commands"),
];

impl Own {
    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn needing(self, ability: Ability) -> Self {
        Self {
            needs: Some(ability),
            ..self
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        OWN_COMMANDS
            .iter()
            .find(|own| own.name == name || own.aliases.contains(&name))
    }

    fn usage(&self) -> Error {
        Error::Invalid(format!("Write it as /{} {}", self.name, self.argument))
    }
}

impl Chat {
    pub(super) async fn run_chatless(
        &self,
        profile: &str,
        own: &Own,
        argument: String,
    ) -> Option<Effect> {
        Some(match (own.name, argument.as_str()) {
            ("new" | "terminal", "") | ("theme", "light" | "dark" | "system") => {
                Effect::Page(own.name, argument)
            }
            ("help", "") => Effect::Output(
                self.command_list(profile, |category| category != "Skills", "")
                    .await,
            ),
            ("skills", word) => Effect::Output(
                self.command_list(profile, |category| category == "Skills", word)
                    .await,
            ),
            _ => return None,
        })
    }

    pub(super) async fn run_own(
        &self,
        own: &Own,
        id: &SessionId,
        argument: String,
        message: Outgoing,
    ) -> Result<Effect> {
        let profile = self.session(id).await?.profile;
        if let Some(effect) = self.run_chatless(&profile, own, argument.clone()).await {
            return Ok(effect);
        }
        if argument.is_empty() && own.argument.starts_with('<') {
            return Err(own.usage());
        }
        // "/undo the change" is probably a sentence, and running it would throw that away.
        if !argument.is_empty() && own.argument.is_empty() {
            return Err(Error::Invalid(format!(
                "/{} takes no text. Send it alone, or remove the slash.",
                own.name
            )));
        }
        if !message.attachments.is_empty() && !matches!(own.name, "queue" | "interrupt" | "use") {
            return Err(Error::Invalid(format!(
                "/{} takes no attachments. Remove them first.",
                own.name
            )));
        }
        if let Some(ability) = own.needs {
            self.require(Some(id), ability).await?;
        }
        match own.category {
            "Chat" => self.run_on_chat(own.name, id.clone(), argument).await,
            "Run" => {
                self.run_on_turn(
                    own.name,
                    id.clone(),
                    Outgoing {
                        text: argument,
                        ..message
                    },
                )
                .await
            }
            _ => self.run_on_settings(own, id, &argument, message).await,
        }
    }

    async fn run_on_chat(
        &self,
        name: &'static str,
        id: SessionId,
        argument: String,
    ) -> Result<Effect> {
        Ok(match name {
            "title" if argument.is_empty() => match self.regenerate_title(&id, true).await? {
                Some(_) => Effect::None,
                None => Effect::Notice("The model gave no title.".to_owned()),
            },
            "title" => self.rename(&id, &argument).await.map(|_| Effect::None)?,
            "branch" => Effect::Open(self.branch(&id, None, Some(&argument)).await?.id),
            "retry" => {
                let session = self.session(&id).await?;
                if session.user_message_count == 0 {
                    return Err(Error::invalid("There is no reply to replace."));
                }
                self.regenerate(id, SeenReply::InVersion(session.version()))
                    .await
                    .map(|_| Effect::None)?
            }
            "undo" => match self.cut(id, Cut::LastExchange).await?.first {
                Some(prompt) if prompt.detail.by_agent => Effect::None,
                Some(prompt) => Effect::Prefill {
                    text: prompt.content,
                    attachments: prompt
                        .detail
                        .attachments
                        .into_iter()
                        .map(|file| file.name)
                        .collect(),
                },
                None => return Err(Error::invalid("There is nothing to undo.")),
            },
            "compress" => Effect::Notice(self.compress(id, Some(argument)).await?.headline),
            _ => Effect::Page(name, argument),
        })
    }

    /// `message` has the command's argument as its text.
    async fn run_on_turn(
        &self,
        name: &'static str,
        id: SessionId,
        message: Outgoing,
    ) -> Result<Effect> {
        match name {
            "stop" => match self.live_turn_in(&id) {
                Some(turn) => drop(self.stop(&turn.record.id).await?),
                None => return Ok(Effect::Notice("No reply is running.".to_owned())),
            },
            "btw" => drop(
                self.begin_side(id, SideKind::Question, message.text)
                    .await?,
            ),
            "background" => drop(self.begin_side(id, SideKind::Task, message.text).await?),
            "goal" => {
                let outcome = self.goal(&id, &message.text).await?;
                return Ok(outcome
                    .kickoff
                    .map_or(Effect::Notice(outcome.message), |_| Effect::None));
            }
            "yolo" if self.skips_approvals(&id) => self.set_skip_approvals(&id, None).await?,
            "yolo" => return Ok(Effect::Page(name, String::new())),
            "steer" => drop(self.send_or_queue(id, message, SendMode::Steer).await?),
            "interrupt" => drop(self.send_or_queue(id, message, SendMode::Interrupt).await?),
            _ => drop(self.send_or_queue(id, message, SendMode::Queue).await?),
        }
        Ok(Effect::None)
    }

    async fn run_on_settings(
        &self,
        own: &Own,
        id: &SessionId,
        argument: &str,
        message: Outgoing,
    ) -> Result<Effect> {
        Ok(match (own.name, argument) {
            ("model", "") => Effect::Page(own.name, String::new()),
            ("model", name) => Effect::Notice(format!(
                "The model is now {}.",
                self.set_model_by_name(id, name).await?
            )),
            ("reasoning", "") => self
                .abilities_in(None)
                .require(Ability::Effort)
                .map(|()| Effect::Page(own.name, String::new()))?,
            ("reasoning", "show" | "hide" | "on" | "off") => self
                .set_reasoning_display(argument)
                .await
                .map(|()| Effect::None)?,
            ("reasoning", "default") => self
                .set_effort(Some(id), None)
                .await
                .map(|()| Effect::None)?,
            ("reasoning", effort) => self
                .set_effort(Some(id), Effort::optional(effort)?)
                .await
                .map(|()| Effect::None)?,
            ("workspace", "") => Effect::Output(self.session(id).await?.workspace),
            ("workspace", folder) => {
                let settings = SessionSettings {
                    workspace: Some(folder.trim_matches(['"', '\'']).to_owned()),
                    ..SessionSettings::default()
                };
                self.update(id, settings).await.map(|_| Effect::None)?
            }
            ("use", _) => {
                let (name, request) = argument
                    .split_once(char::is_whitespace)
                    .unwrap_or((argument, ""));
                let profile = self.session(id).await?.profile;
                let skill = self
                    .agent_command(&profile, &name.trim_start_matches('/').to_lowercase())
                    .await
                    .filter(|found| found.is_skill);
                let unknown = || {
                    Error::Invalid(format!(
                        "The agent has no skill “{}”. Type /skills to see them.",
                        text::one_line(name, 60)
                    ))
                };
                self.run_agents(id, &skill.ok_or_else(unknown)?, request.trim(), message)
                    .await?
            }
            ("status", _) => Effect::Output(self.status_report(id).await?),
            ("usage", _) => Effect::Output(self.usage_report(id).await?),
            _ => return Err(own.usage()),
        })
    }
}
