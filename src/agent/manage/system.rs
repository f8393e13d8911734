//! The agent's gateway, its messengers, and the machine that it runs on.

use reqwest::Method;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::Manager;
use crate::agent::delivery::{LABEL, PLATFORM};
use crate::agent::json::list;
use crate::legacy::json::Fields;
use crate::model::Source;
use crate::model::{Error, Result, without_credentials};

const RESTART_LINES_SHOWN: &str = "6";

#[derive(Debug)]
pub struct GatewayStatus {
    pub version: Option<String>,
    pub is_running: bool,
    pub state: Option<String>,
    pub exit_reason: Option<String>,
    /// As the agent wrote it.
    pub updated_at: Option<String>,
    pub active_agents: u64,
    pub platforms: Vec<Platform>,
}

#[derive(Debug)]
pub struct Platform {
    pub name: String,
    pub state: String,
    pub error: Option<String>,
}

#[derive(Debug)]
pub struct Host {
    pub name: Option<String>,
    pub uptime_seconds: Option<f64>,
    pub cpu_percent: Option<f64>,
    pub memory: Option<Fill>,
    pub disk: Option<Fill>,
}

#[derive(Debug, Clone, Copy, Serialize, JsonSchema)]
pub struct Fill {
    pub used_bytes: u64,
    pub total_bytes: u64,
    pub percent: f64,
}

impl Manager {
    pub async fn gateway_status(&self) -> Result<GatewayStatus> {
        let status = match self.is_default() {
            true => self.default_gateways_status().await?,
            false => self.status_in_home().await?,
        };
        let platforms = ["gateway_platforms", "platforms"]
            .into_iter()
            .filter_map(|name| status[name].as_object())
            .flatten();
        let platforms = platforms.map(|(name, row)| Platform {
            name: name.clone(),
            state: row.owned("state").unwrap_or_default(),
            error: masked(row, "error_message"),
        });
        Ok(GatewayStatus {
            version: status.owned("version"),
            is_running: status["gateway_running"] != false,
            state: status.owned("gateway_state"),
            exit_reason: masked(&status, "gateway_exit_reason").or(masked(&status, "exit_reason")),
            updated_at: status
                .owned("gateway_updated_at")
                .or(status.owned("updated_at")),
            active_agents: status["active_agents"].as_u64().unwrap_or_default(),
            platforms: platforms.collect(),
        })
    }

    /// Its gateway is known not to run, so its tasks wait. No other profile's gateway runs them.
    pub async fn lacks_gateway(&self) -> bool {
        self.gateway_status()
            .await
            .is_ok_and(|status| !status.is_running)
    }

    pub async fn host(&self) -> Result<Host> {
        let stats = self
            .ask_host(Method::GET, &["api", "system", "stats"], &[], None)
            .await?;
        let fill = |row: &Value| {
            Some(Fill {
                used_bytes: row["used"].as_u64()?,
                total_bytes: row["total"].as_u64()?,
                percent: row["percent"].as_f64()?,
            })
        };
        Ok(Host {
            name: stats.owned("hostname"),
            uptime_seconds: stats["uptime_seconds"].as_f64(),
            cpu_percent: stats["cpu_percent"].as_f64(),
            memory: fill(&stats["memory"]),
            disk: fill(&stats["disk"]),
        })
    }

    pub async fn can_restart_gateway(&self) -> bool {
        (self.is_default() && self.agent.own_gateway.is_some()) || self.has_dashboard().await
    }

    /// Returns once it has begun. A gateway that is not running is started.
    pub async fn restart_gateway(&self) -> Result<()> {
        // The agent's own way would leave a gateway that outlives `up`, and lacks its settings.
        if let Some(own) = self
            .agent
            .own_gateway
            .as_ref()
            .filter(|_| self.is_default())
        {
            own.notify_one();
            return Ok(());
        }
        if self.dashboards_status().await?["gateway_running"] == false
            && self.gateways_own_status().await.is_ok()
        {
            return Err(Error::Unable(
                "The dashboard cannot see the gateway's process, and would \
                start a second one. Restart it where it runs."
                    .into(),
            ));
        }
        self.ask(Method::POST, &["api", "gateway", "restart"], &[], None)
            .await
            .map(drop)
    }

    /// The end of the last restart's output, if that failed.
    pub async fn restart_failure(&self) -> Result<Option<String>> {
        let (path, query) = (
            ["api", "actions", "gateway-restart", "status"],
            [("lines", RESTART_LINES_SHOWN)],
        );
        let status = match self.ask_host(Method::GET, &path, &query, None).await {
            Err(Error::NotFound(_)) => return Ok(None),
            status => status?,
        };
        let lines: Vec<_> = list(&status["lines"])
            .filter_map(Value::as_str)
            .map(str::trim_end)
            .collect();
        let has_failed = status["exit_code"].as_i64().is_some_and(|code| code != 0);
        Ok(has_failed.then(|| without_credentials(&lines.join("\n")).into_owned()))
    }

    async fn default_gateways_status(&self) -> Result<Value> {
        if self.profile_of_api().await.is_some() {
            return self.dashboards_status().await;
        }
        // The dashboard leaves out the platforms that its own environment does not set up.
        match self.gateways_own_status().await {
            Err(_) if self.has_dashboard().await => self.dashboards_status().await,
            status => status,
        }
    }

    /// What the gateway last wrote there. The dashboard's status takes a profile,
    /// but tells of the default one's gateway.
    async fn status_in_home(&self) -> Result<Value> {
        let (written, listing) =
            tokio::try_join!(self.read_file("gateway_state.json"), self.agent.profiles())?;
        let is_running = listing
            .profiles
            .iter()
            .any(|it| it.name == self.profile && it.is_gateway_running);
        let mut status: Map<_, _> = written
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default();
        if !is_running {
            status.retain(|name, _| ["exit_reason", "updated_at"].contains(&name.as_str()));
        }
        status.insert("gateway_running".to_owned(), is_running.into());
        status.insert(
            "version".to_owned(),
            self.agent.survey().dashboard.version.into(),
        );
        Ok(status.into())
    }

    async fn gateways_own_status(&self) -> Result<Value> {
        self.ask_api(Method::GET, &["health", "detailed"], &[], None)
            .await
    }

    async fn dashboards_status(&self) -> Result<Value> {
        self.ask_host(Method::GET, &["api", "status"], &[], None)
            .await
    }
}

fn masked(row: &Value, name: &str) -> Option<String> {
    row.text(name)
        .map(|text| without_credentials(text).into_owned())
}

impl Platform {
    /// In English.
    pub fn label(&self) -> String {
        match self.name.as_str() {
            PLATFORM => LABEL.to_owned(),
            name => Source::new(name).label(),
        }
    }
}
