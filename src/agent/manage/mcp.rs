//! The MCP servers in the agent's config. Their secrets go in, and never come out.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use reqwest::Method;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Manager, segment};
use crate::agent::json::list;
use crate::config::web_url;
use crate::legacy::json::Fields;
use crate::model::{Error, Result, text, without_credentials};

pub const HIDDEN: &str = "***";
const MAX_NAME_LENGTH: usize = 64;
const MAX_REPORT_LENGTH: usize = 500;

#[derive(Debug)]
pub struct McpEntry {
    pub name: String,
    pub is_enabled: bool,
    pub url: Option<String>,
    pub command: Option<String>,
    pub args: Vec<String>,
    pub env_names: Vec<String>,
    pub has_token: bool,
}

/// Either `url` or `command`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct NewMcpServer {
    url: Option<String>,
    /// Only `Authorization`, with a bearer token.
    headers: BTreeMap<String, String>,
    command: Option<String>,
    args: Vec<String>,
    /// Instead of `command` and `args`: both in one line, quoted as for a shell.
    command_line: Option<String>,
    env: BTreeMap<String, String>,
}

#[derive(Serialize, JsonSchema)]
pub struct McpTest {
    pub ok: bool,
    pub error: Option<String>,
    pub tools: Vec<String>,
}

impl Manager {
    pub async fn mcp_entries(&self) -> Result<Vec<McpEntry>> {
        let config = self.written_config().await?;
        let servers = config["mcp_servers"].as_object().into_iter().flatten();
        let mut entries: Vec<_> = servers
            .map(|(name, row)| McpEntry::read(name, row))
            .collect();
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }

    pub async fn add_mcp_server(&self, name: &str, new: NewMcpServer) -> Result<()> {
        if segment(name)?.chars().count() > MAX_NAME_LENGTH {
            return Err(Error::invalid("A server's name has at most 64 characters."));
        }
        self.ask(
            Method::POST,
            &["api", "mcp", "servers"],
            &[],
            Some(&new.to_wire(name)?),
        )
        .await
        .map(drop)
    }

    pub async fn set_mcp_server(&self, name: &str, is_enabled: bool) -> Result<()> {
        let path = ["api", "mcp", "servers", segment(name)?, "enabled"];
        self.ask(
            Method::PUT,
            &path,
            &[],
            Some(&json!({ "enabled": is_enabled })),
        )
        .await
        .map(drop)
    }

    pub async fn remove_mcp_server(&self, name: &str) -> Result<()> {
        self.ask(
            Method::DELETE,
            &["api", "mcp", "servers", segment(name)?],
            &[],
            None,
        )
        .await
        .map(drop)
    }

    /// The agent connects to it, and asks for its tools.
    pub async fn test_mcp_server(&self, name: &str) -> Result<McpTest> {
        let answer = self
            .ask(
                Method::POST,
                &["api", "mcp", "servers", segment(name)?, "test"],
                &[],
                None,
            )
            .await?;
        let mut error = answer.owned("error");
        if let Some(error) = &mut error {
            *error = text::one_line(
                &without_secrets(&self.as_written(name, error).await?),
                MAX_REPORT_LENGTH,
            );
        }
        Ok(McpTest {
            ok: answer["ok"] == true,
            error,
            tools: list(&answer["tools"])
                .filter_map(|tool| tool.owned("name"))
                .collect(),
        })
    }

    /// Puts `${NAME}` back wherever a report quotes a server's address or arguments.
    async fn as_written(&self, name: &str, report: &str) -> Result<String> {
        let (config, listing) = tokio::try_join!(
            self.written_config(),
            self.ask(Method::GET, &["api", "mcp", "servers"], &[], None)
        )?;
        let expanded = list(&listing["servers"])
            .filter(|row| row["name"] == name)
            .flat_map(words);
        let pairs = expanded
            .zip(words(&config["mcp_servers"][name]))
            .filter(|(expanded, _)| !expanded.is_empty());
        Ok(
            pairs.fold(report.to_owned(), |report, (expanded, written)| {
                report.replace(expanded, written)
            }),
        )
    }
}

fn words(row: &Value) -> impl Iterator<Item = &str> {
    [&row["url"], &row["command"]]
        .into_iter()
        .chain(list(&row["args"]))
        .filter_map(Value::as_str)
}

impl NewMcpServer {
    fn to_wire(&self, name: &str) -> Result<Value> {
        let words = match &self.command_line {
            Some(line) => shlex::split(line)
                .ok_or_else(|| Error::invalid("The command has a quote that is not closed."))?,
            None => self.command.iter().chain(&self.args).cloned().collect(),
        };
        let mut wire = json!({
            "name": name,
            "url": self.url,
            "command": words.first(),
            "args": words.get(1..).unwrap_or_default(),
            "env": self.env,
        });
        if self.url.iter().any(|url| web_url(url).is_none()) {
            return Err(Error::invalid(
                "The address must start with http:// or https://.",
            ));
        }
        for (header, value) in &self.headers {
            let token = value
                .strip_prefix("Bearer ")
                .filter(|_| header.eq_ignore_ascii_case("authorization"));
            wire["bearer_token"] = json!(token.ok_or_else(|| Error::invalid(
                "The agent takes no header but Authorization with a bearer token."
            ))?);
            wire["auth"] = json!("header");
        }
        Ok(wire)
    }
}

impl McpEntry {
    fn read(name: &str, row: &Value) -> Self {
        static NAMES_A_SECRET: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?i)^-[\w-]*(key|token|secret|password|header)$").expect("valid")
        });
        let args: Vec<_> = list(&row["args"])
            .map(|arg| arg.as_str().map_or_else(|| arg.to_string(), str::to_owned))
            .collect();
        let shown = args.iter().enumerate().map(|(place, arg)| {
            match place > 0 && NAMES_A_SECRET.is_match(&args[place - 1]) {
                true => HIDDEN.to_owned(),
                false => without_secrets(arg),
            }
        });
        Self {
            name: name.to_owned(),
            is_enabled: row["enabled"] != false,
            url: row.text("url").map(without_secrets),
            command: row.text("command").map(without_secrets),
            args: shown.collect(),
            env_names: row["env"]
                .as_object()
                .into_iter()
                .flat_map(|env| env.keys().cloned())
                .collect(),
            has_token: row["headers"].as_object().is_some_and(|headers| {
                headers
                    .keys()
                    .any(|name| name.eq_ignore_ascii_case("authorization"))
            }),
        }
    }
}

/// The agent gives addresses and arguments as they were written.
fn without_secrets(text: &str) -> String {
    static PLACES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(://)[^/@\s]+(@)|([?&][^=&\s]+=|(?:key|token|secret|password)=)[^&\s']+|(://\S*/)[\w=-]{24,}").expect("valid")
    });
    without_credentials(&PLACES.replace_all(text, format!("${{1}}${{3}}${{4}}{HIDDEN}${{2}}")))
        .into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_in_addresses_and_arguments_are_hidden() {
        let args = [
            "--api-key",
            "s3cret",
            "--token=s3cret",
            "postgres://me:s3cret@db/app",
            "/srv/my notes",
        ];
        let entry = McpEntry::read(
            "a",
            &json!({ "url": "https://h/s/0123456789abcdef01234567/mcp?k=s3cret", "args": args }),
        );
        assert_eq!(entry.url.unwrap(), "https://h/s/***/mcp?k=***");
        assert_eq!(
            entry.args,
            [
                "--api-key",
                "***",
                "--token=***",
                "postgres://***@db/app",
                "/srv/my notes"
            ]
        );
    }
}
