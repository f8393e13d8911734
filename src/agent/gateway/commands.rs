//! What the dashboard does besides turns: models, slash commands, goals, compression, titles and files.

use std::sync::LazyLock;
use std::time::Duration;

use base64::Engine;
use regex::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::events::{Event, string};
use super::{Gateway, OpenChat};
use crate::agent::json::list;
use crate::agent::rows::Rows;
use crate::agent::{AgentCommand, AgentError, Catalog};
use crate::model::{AgentPlace, Goal, GoalStatus, Message, text};

const NOT_A_PLAIN_COMMAND: i64 = 4018;
/// For calls that wait for a model.
const MODEL_PATIENCE: Duration = Duration::from_secs(300);
const MAX_OUTPUT_LENGTH: usize = 20_000;
/// These drive a terminal, or would move the agent's session away from our transcript.
#[rustfmt::skip]
const UNFIT_COMMANDS: [&str; 31] = [
    "browser", "busy", "compact", "copy", "debug", "footer", "handoff", "hatch", "history", "image", "indicator",
    "journey", "logs", "mouse", "paste", "pet", "prompt", "quit", "redraw", "resume", "rollback", "save", "sessions",
    "skin", "statusbar", "subscription", "timestamps", "topup", "update", "verbose", "voice",
];
const TITLE_INSTRUCTIONS: &str = "Write a title of three to seven words for this conversation, in \
    its own language. Answer with the title alone.";

pub enum CommandResult {
    Output(String),
    /// To be sent as a prompt.
    Prompt {
        message: String,
        notice: String,
    },
    /// To be put in the message box.
    Prefill(String),
}

pub struct Compression {
    pub headline: String,
    pub token_line: String,
    pub note: Option<String>,
    /// `None` if nothing changed.
    pub history: Option<Vec<Message>>,
}

impl Gateway {
    pub async fn models(&self) -> Result<Catalog, AgentError> {
        Ok(Catalog::from_options(
            &self.socket()?.call("model.options", json!({})).await?,
        ))
    }

    pub(in crate::agent) async fn commands(&self) -> Result<Vec<AgentCommand>, AgentError> {
        let catalog = self.socket()?.call("commands.catalog", json!({})).await?;
        let canon = catalog["canon"].as_object();
        let command = |pair: &Value| {
            let name = pair[0].as_str()?;
            // Skills alone are in no category.
            let is_skill = !list(&catalog["categories"])
                .flat_map(|category| list(&category["pairs"]))
                .any(|listed| listed[0] == name);
            let aliases = canon
                .into_iter()
                .flatten()
                .filter(|(alias, target)| *target == name && *alias != name);
            let aliases = aliases
                .map(|(alias, _)| alias.trim_start_matches('/').to_owned())
                .collect();
            let command = AgentCommand {
                aliases,
                ..AgentCommand::new(name, &pair[1], is_skill)
            };
            (!UNFIT_COMMANDS.contains(&&*command.name)).then_some(command)
        };
        Ok(list(&catalog["pairs"]).filter_map(command).collect())
    }

    /// Every toolset that is loaded, with the names of its tools.
    pub(in crate::agent) async fn toolsets(&self) -> Result<Value, AgentError> {
        self.socket()?.call("tools.list", json!({})).await
    }

    /// The tools that the model is given, with their descriptions.
    pub(in crate::agent) async fn offered_tools(&self) -> Result<Value, AgentError> {
        self.socket()?.call("tools.show", json!({})).await
    }

    pub async fn title_for(
        &self,
        conversation: &str,
        chat: Option<&OpenChat>,
    ) -> Result<String, AgentError> {
        let title = self
            .ask_model(TITLE_INSTRUCTIONS, conversation, chat)
            .await?;
        Ok(title.trim_matches(['"', '“', '”']).to_owned())
    }

    /// One call with no tools and no history, to the model of `chat` or else to the default one.
    pub async fn ask_model(
        &self,
        instructions: &str,
        input: &str,
        chat: Option<&OpenChat>,
    ) -> Result<String, AgentError> {
        let mut request = json!({ "instructions": instructions, "input": input });
        if let Some(OpenChat { session, .. }) = chat {
            // A new session has no model until it is built, and this call waits for that.
            session
                .socket
                .call_within(MODEL_PATIENCE, "process.list", session.naming_it(json!({})))
                .await?;
            request = session.naming_it(request);
        }
        let answer = self
            .socket()?
            .call_within(MODEL_PATIENCE, "llm.oneshot", request)
            .await?;
        Ok(string(&answer["text"]).trim().to_owned())
    }

    pub(in crate::agent) async fn get(
        &self,
        path: &[&str],
        query: &[(&str, &str)],
    ) -> Result<Value, AgentError> {
        self.dashboard()?.get(path, query).await
    }

    pub(in crate::agent) async fn call(
        &self,
        method: reqwest::Method,
        path: &[&str],
        query: &[(&str, &str)],
        body: Option<&Value>,
    ) -> Result<Value, AgentError> {
        self.dashboard()?.call(method, path, query, body).await
    }

    pub async fn place(&self) -> Result<AgentPlace, AgentError> {
        let config: Value = self.dashboard()?.get(&["api", "config"], &[]).await?;
        let terminal = &config["terminal"];
        Ok(AgentPlace {
            is_remote: terminal["backend"]
                .as_str()
                .is_some_and(|backend| !["", "local"].contains(&&*backend.trim().to_lowercase())),
            folder: terminal["cwd"]
                .as_str()
                .map(|folder| folder.trim().to_owned()),
            prefers_worktrees: config["worktree"] == true,
        })
    }

    /// Returns whether it was running.
    pub async fn stop_subagent(&self, id: &str) -> Result<bool, AgentError> {
        let answer = self
            .socket()?
            .call("subagent.interrupt", json!({ "subagent_id": id }))
            .await?;
        Ok(answer["found"] != false)
    }

    /// Whether the agent's machine has `name` in `folder`.
    pub async fn folder_has(&self, folder: &str, name: &str) -> Result<bool, AgentError> {
        let listing: Value = self
            .dashboard()?
            .get(&["api", "fs", "list"], &[("path", folder)])
            .await?;
        Ok(list(&listing["entries"]).any(|entry| entry["name"] == name))
    }

    /// A file on the agent's machine. Unless `is_anywhere`, the agent serves only its own media folders.
    pub async fn read_file(&self, path: &str, is_anywhere: bool) -> Result<Vec<u8>, AgentError> {
        let (route, field): (&[&str], _) = match is_anywhere {
            true => (&["api", "fs", "read-data-url"], "dataUrl"),
            false => (&["api", "media"], "data_url"),
        };
        let answer: Value = self.dashboard()?.get(route, &[("path", path)]).await?;
        let (_, encoded) = answer[field]
            .as_str()
            .and_then(|url| url.split_once(','))
            .ok_or(AgentError::NotFound)?;
        base64::prelude::BASE64_STANDARD
            .decode(encoded)
            .map_err(|error| AgentError::Unclear(error.to_string()))
    }

    /// `None` in `open.copy` afterwards means that the agent's session must not be used again.
    pub async fn compress(
        &self,
        open: &mut OpenChat,
        topic: Option<&str>,
    ) -> Result<Compression, AgentError> {
        let session = &open.session;
        let params =
            session.naming_it(topic.map_or(json!({}), |topic| json!({ "focus_topic": topic })));
        let answer = session
            .socket
            .call_within(MODEL_PATIENCE, "session.compress", params)
            .await?;
        session
            .mailbox
            .unread()
            .retain(|event| !matches!(event, Event::Compressing));
        let summary = &answer["summary"];
        let mut history = None;
        if summary["noop"] != true && answer["status"] == "compressed" {
            let stored = self.rows(&session.profile, &session.stored_id).await?;
            // A seed that was never prompted is not in the store, and would be put there a second time.
            let is_stored = session.state().unstored_seed.is_none();
            open.copy.take_if(|_| !is_stored);
            if let Some(copy) = &mut open.copy {
                copy.last_row = stored.last_id();
            }
            history = Some(Rows::deserialize(&answer).unwrap_or(stored).to_messages())
                .filter(|messages| !messages.is_empty());
        }
        Ok(Compression {
            headline: string(&summary["headline"]),
            token_line: string(&summary["token_line"]),
            note: summary["note"].as_str().map(str::to_owned),
            history,
        })
    }
}

impl OpenChat {
    pub async fn command(&self, name: &str, argument: &str) -> Result<CommandResult, AgentError> {
        // As a slash command, it waits for a confirmation from a terminal.
        if name == "reload-mcp" {
            let params = self.session.naming_it(json!({ "confirm": true }));
            self.session
                .socket
                .call_within(MODEL_PATIENCE, "reload.mcp", params)
                .await?;
            return Ok(CommandResult::Output(
                "The MCP servers were reloaded.".to_owned(),
            ));
        }
        let mut answer = self.dispatch(name, argument).await?;
        if answer["type"] == "alias" {
            let target = format!(
                "{} {argument}",
                string(&answer["target"]).trim_start_matches('/')
            );
            let (name, argument) = target.split_once(' ').unwrap_or_default();
            answer = self.dispatch(name, argument.trim()).await?;
        }
        Ok(match answer["type"].as_str() {
            Some("send" | "skill") => CommandResult::Prompt {
                message: string(&answer["message"]),
                notice: string(&answer["notice"]),
            },
            Some("prefill") => CommandResult::Prefill(string(&answer["message"])),
            _ => CommandResult::Output(plain(&string(&answer["output"]))),
        })
    }

    pub async fn goal(&self) -> Result<Option<Goal>, AgentError> {
        Ok(goal_in(&string(
            &self.dispatch("goal", "status").await?["output"],
        )))
    }

    async fn dispatch(&self, name: &str, argument: &str) -> Result<Value, AgentError> {
        let call = |method, params| {
            self.session
                .socket
                .call_within(MODEL_PATIENCE, method, self.session.naming_it(params))
        };
        match call(
            "slash.exec",
            json!({ "command": format!("{name} {argument}").trim() }),
        )
        .await
        {
            Err(AgentError::Rpc {
                code: NOT_A_PLAIN_COMMAND,
                ..
            }) => call("command.dispatch", json!({ "name": name, "arg": argument })).await,
            result => result,
        }
    }
}

/// The agent reports a goal only in words: `⊙ Goal (active, 1/20 turns): the text`.
fn goal_in(line: &str) -> Option<Goal> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"(?s)Goal (done \(|\(paused, |\(.*?, )(\d+)/(\d+) turns[^—)]*(?:— (.*?))?\): (.*)",
        )
        .expect("the pattern is valid")
    });
    let found = LINE.captures(line)?;
    Some(Goal {
        status: match &found[1] {
            "done (" => GoalStatus::Done,
            "(paused, " => GoalStatus::Paused,
            _ => GoalStatus::Active,
        },
        turns_used: found[2].parse().ok()?,
        max_turns: found[3].parse().ok()?,
        paused_reason: found.get(4).map(|reason| reason.as_str().to_owned()),
        goal: found[5].trim().to_owned(),
    })
}

/// A terminal's output without its colour codes.
fn plain(output: &str) -> String {
    static CODES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]*[A-Za-z]").expect("the pattern is valid"));
    text::without_middle(
        CODES.replace_all(output, "").trim_matches('\n'),
        MAX_OUTPUT_LENGTH,
    )
    .into_owned()
}
