//! `doctor`: the connection report, from a probe of its own. It can run beside a server.

use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::agent::Agent;
use crate::config::Config;
use crate::diagnostics::{Report, WorkspaceCheck};
use crate::model::Secret;
use crate::store::Snapshot;

/// So that a port that never answers is reported as such, and soon.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn run(mut config: Config, as_json: bool) -> Result<ExitCode> {
    let stored = Snapshot::read(&config.state_dir).unwrap_or_else(|error| {
        tell!(
            "Cannot read the database in {}, so the last turns are left out: {error:#}",
            config.state_dir.display()
        );
        Snapshot::default()
    });
    // `up` chooses these itself, and notes them in the database.
    let agent = &mut config.agent;
    agent.key = agent.key.take().or_else(|| Secret::new(&stored.agent_key?));
    agent.dashboard.url = agent
        .dashboard
        .url
        .take()
        .or_else(|| stored.dashboard_url?.parse().ok());
    agent.read_timeout = agent.read_timeout.min(PATIENCE);
    let agent = Agent::new(agent)?;
    let workspace = stored
        .last_workspace
        .unwrap_or_else(|| config.default_workspace.to_string_lossy().into_owned());
    let check = async {
        let survey = agent.fresh_survey().await;
        Report::new(
            &survey,
            WorkspaceCheck::run(&agent, workspace).await,
            stored.turns,
        )
    };
    let report = tokio::select! {
        biased;
        report = check => report,
        () = agent.keep_watch() => anyhow::bail!("the probes ended early"),
    };
    let text = if as_json {
        format!("{:#}\n", serde_json::json!(report))
    } else {
        report.to_string()
    };
    // A reader such as `head` may have gone.
    let _ = std::io::stdout().write_all(text.as_bytes());
    Ok(if report.chat_works {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
