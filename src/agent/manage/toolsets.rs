//! The groups of tools that the model is offered.

use reqwest::Method;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Manager, segment};
use crate::agent::json::{list, required_list};
use crate::legacy::json::Fields;
use crate::model::{Error, Result};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Toolset {
    pub name: String,
    pub label: String,
    pub description: String,
    pub enabled: bool,
    /// False while it lacks a key.
    pub configured: bool,
    pub tools: Vec<String>,
}

impl Manager {
    pub async fn toolsets(&self) -> Result<Vec<Toolset>> {
        if !self.has_dashboard().await {
            return self.api_toolsets().await;
        }
        let rows = self
            .ask(Method::GET, &["api", "tools", "toolsets"], &[], None)
            .await?;
        // The others belong to one messenger, and never reach a chat here.
        let ours = required_list(&rows, "toolsets")?.filter(|row| {
            row.text("platform")
                .is_none_or(|platform| platform == "cli")
        });
        Ok(ours.filter_map(Toolset::read).collect())
    }

    /// For both ports, which have a list each.
    pub async fn set_toolset(&self, name: &str, is_enabled: bool) -> Result<()> {
        let (path, change) = (
            ["api", "tools", "toolsets", segment(name)?],
            json!({ "enabled": is_enabled }),
        );
        self.ask(Method::PUT, &path, &[], Some(&change)).await?;
        match self.api_toolsets().await {
            Ok(toolsets) => self.set_api_toolset(&toolsets, name, is_enabled).await,
            // That port is off, or serves another profile.
            Err(Error::Unable(_) | Error::AgentUnavailable(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn api_toolsets(&self) -> Result<Vec<Toolset>> {
        let answer = self
            .ask_api(Method::GET, &["v1", "toolsets"], &[], None)
            .await?;
        Ok(required_list(&answer["data"], "toolsets")?
            .filter_map(Toolset::read)
            .collect())
    }

    async fn set_api_toolset(&self, known: &[Toolset], name: &str, is_enabled: bool) -> Result<()> {
        if !known
            .iter()
            .any(|toolset| toolset.name == name && toolset.enabled != is_enabled)
        {
            return Ok(());
        }
        let config = self.written_config().await?;
        let saved = list(&config["platform_toolsets"]["api_server"]).filter_map(Value::as_str);
        // Such as an MCP server's name. One that starts with `hermes-` stands for many, and would bring this one back.
        let others = saved.filter(|saved| {
            !saved.starts_with("hermes-") && known.iter().all(|toolset| toolset.name != *saved)
        });
        let wanted = known.iter().filter(|toolset| {
            if toolset.name == name {
                is_enabled
            } else {
                toolset.enabled
            }
        });
        let names: Vec<_> = wanted.map(|toolset| &*toolset.name).chain(others).collect();
        self.merge_settings(json!({ "platform_toolsets": { "api_server": names } }))
            .await
    }
}

impl Toolset {
    fn read(row: &Value) -> Option<Self> {
        let name = row.owned("name")?;
        // Port 8642 puts an emoji in front.
        let label = row
            .text("label")
            .unwrap_or(&name)
            .trim_start_matches(|c: char| !c.is_alphanumeric());
        Some(Self {
            label: label.to_owned(),
            description: row.owned("description").unwrap_or_default(),
            enabled: row["enabled"] == true,
            configured: row["configured"] != false,
            tools: list(&row["tools"])
                .filter_map(Value::as_str)
                .map(str::to_owned)
                .collect(),
            name,
        })
    }
}
