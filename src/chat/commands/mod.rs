//! Slash commands: ours, the agent's, and skills.

mod own;
mod repeats;
mod reports;

pub use repeats::Repeats;

use self::own::{OWN_COMMANDS, Own};
use super::{Chat, Outgoing, SendMode, SessionSettings};
use crate::agent::{Ability, AgentCommand, CommandResult};
use crate::model::{DEFAULT_PROFILE, Error, Result, SessionId};

#[derive(Debug, Clone)]
pub struct CommandInfo {
    /// Without the slash.
    pub name: String,
    pub aliases: Vec<String>,
    pub argument: &'static str,
    pub description: String,
    /// `Chat`, `Run`, `Setup` or `Other` for ours; `Agent` or `Skills`.
    pub category: &'static str,
    /// Why it cannot be used on this connection.
    pub lack: Option<String>,
}

/// What is left for the caller to do or show.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case", tag = "effect", content = "value")]
pub enum Effect {
    None,
    /// A short confirmation.
    Notice(String),
    Output(String),
    /// For the message box.
    Prefill {
        text: String,
        attachments: Vec<String>,
    },
    Open(SessionId),
    /// The name of something that only a page can do, and its argument.
    Page(&'static str, String),
}

impl Chat {
    /// Ours come first, and stand alone while the agent is away.
    pub async fn commands(&self, profile: &str) -> Vec<CommandInfo> {
        let agents = self.agent_commands(profile).await;
        let abilities = self.abilities_in(None);
        let own = OWN_COMMANDS.iter().map(|own| CommandInfo {
            name: own.name.to_owned(),
            aliases: own
                .aliases
                .iter()
                .map(|alias| (*alias).to_owned())
                .collect(),
            argument: own.argument,
            description: own.description.to_owned(),
            category: own.category,
            lack: own.needs.and_then(|ability| abilities.lack(ability)),
        });
        let agents = agents.into_iter().map(|command| CommandInfo {
            category: if command.is_skill { "Skills" } else { "Agent" },
            name: command.name,
            aliases: command.aliases,
            argument: "",
            description: command.description,
            lack: None,
        });
        own.chain(agents).collect()
    }

    /// Runs the message if it is a known command. Anything else is given back, to be sent as it is.
    pub async fn run_command(
        &self,
        id: &SessionId,
        message: Outgoing,
    ) -> Result<Result<Effect, Box<Outgoing>>> {
        let Some((name, argument)) = parse(&message.text) else {
            return Ok(Err(message.into()));
        };
        let command = match Own::named(&name) {
            Some(own) => Ok(own),
            None => match self
                .agent_command(&self.session(id).await?.profile, &name)
                .await
            {
                Some(command) => Err(command),
                None => return Ok(Err(message.into())),
            },
        };
        let (chat, id, once) = (
            self.clone(),
            id.clone(),
            self.0.repeats.slot(id, message.key.as_ref()),
        );
        let effect = self.uninterrupted(async move {
            let run = async || match command {
                Ok(own) => chat.run_own(own, &id, argument, message).await,
                Err(agents) => chat.run_agents(&id, &agents, &argument, message).await,
            };
            once.get_or_try_init(run).await.cloned()
        });
        effect.await.map(Ok)
    }

    /// What the model is given for an edited message that names a skill.
    pub(super) async fn skill_request(&self, id: &SessionId, text: &str) -> Option<String> {
        let (mut name, mut argument) = parse(text)?;
        if name == "use" {
            (name, argument) = parse(&format!("/{}", argument.trim_start_matches('/')))?;
        }
        let skill = self
            .agent_command(&self.session(id).await.ok()?.profile, &name)
            .await
            .filter(|command| command.is_skill)?;
        Some(by_skill(&skill.name, &argument))
    }

    /// The effect of a command that needs no chat.
    pub async fn run_chatless_command(&self, profile: &str, text: &str) -> Option<Effect> {
        let (name, argument) = parse(text)?;
        self.run_chatless(profile, Own::named(&name)?, argument)
            .await
    }

    /// Runs a command that only answers, such as a reload, in a chat that is thrown away.
    pub async fn run_command_alone(&self, profile: &str, text: &str) -> Result<Option<Effect>> {
        if let Some(effect) = self.run_chatless_command(profile, text).await {
            return Ok(Some(effect));
        }
        let Some((name, argument)) = parse(text) else {
            return Ok(None);
        };
        let needs_a_chat = || Error::Invalid(format!("/{name} needs a session_id"));
        if Own::named(&name).is_some() {
            return Err(needs_a_chat());
        }
        let Some(command) = self.agent_command(profile, &name).await else {
            return Ok(None);
        };
        let settings = SessionSettings {
            profile: Some(profile.to_owned()),
            ..SessionSettings::default()
        };
        let (session, chat) = (
            self.create(SessionId::random(), settings, Some(false))
                .await?,
            self.clone(),
        );
        let result = self.uninterrupted(async move {
            let result = async {
                Ok::<_, Error>(
                    chat.open_on_agent(&session.id, Ability::AgentCommands)
                        .await?
                        .command(&command.name, &argument)
                        .await?,
                )
            };
            let result = result.await;
            chat.delete(session.id).await?;
            result
        });
        match result.await? {
            CommandResult::Output(output) => Ok(Some(Effect::Output(output))),
            _ => Err(needs_a_chat()),
        }
    }

    async fn agent_commands(&self, profile: &str) -> Vec<AgentCommand> {
        let listed = self.0.agent.manager(profile).commands().await;
        let mut commands = listed
            .inspect_err(|error| tracing::debug!("no commands from the agent: {error}"))
            .unwrap_or_default();
        commands.retain(|command| Own::named(&command.name).is_none());
        commands
    }

    async fn agent_command(&self, profile: &str, name: &str) -> Option<AgentCommand> {
        let mut commands = self.agent_commands(profile).await.into_iter();
        commands.find(|command| {
            command.name == name || command.aliases.iter().any(|alias| alias == name)
        })
    }

    async fn run_agents(
        &self,
        id: &SessionId,
        command: &AgentCommand,
        argument: &str,
        mut message: Outgoing,
    ) -> Result<Effect> {
        super::turns::check_size(argument)?;
        let name = &command.name;
        // The agent would take the text of the default profile's skill of that name.
        let opened = match command.is_skill && self.session(id).await?.profile != DEFAULT_PROFILE {
            true => None,
            false => Some(self.open_on_agent(id, Ability::AgentCommands).await),
        };
        message.expanded = Some(match opened {
            None => by_skill(name, argument),
            Some(Ok(open)) => match open.command(name, argument).await? {
                CommandResult::Output(output) => return Ok(Effect::Output(output)),
                CommandResult::Prefill(text) => {
                    return Ok(Effect::Prefill {
                        text,
                        attachments: Vec::new(),
                    });
                }
                CommandResult::Prompt { message, .. } => message,
            },
            Some(Err(Error::Unable(_) | Error::Busy(_))) if command.is_skill => {
                by_skill(name, argument)
            }
            Some(Err(error)) => return Err(error),
        });
        self.send_or_queue(id.clone(), message, SendMode::Queue)
            .await?;
        Ok(Effect::None)
    }
}

fn by_skill(name: &str, request: &str) -> String {
    format!("Load the skill “{name}” with your skill_view tool, and follow it.\n\n{request}")
        .trim_end()
        .to_owned()
}

/// A path such as `/etc/hosts` is no command.
fn parse(text: &str) -> Option<(String, String)> {
    let line = text.strip_prefix('/')?;
    let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_name = !name.is_empty()
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
    is_name.then(|| (name.to_lowercase(), argument.trim().to_owned()))
}
