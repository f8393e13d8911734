//! The report as plain text, for a terminal or a bug.

use std::fmt::{self, Display, Formatter};

use super::{EndpointRow, Report};
use crate::agent::Trouble;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Hermes WebUI {}\n", self.version)?;
        match self.transport.filter(|_| self.chat_works) {
            Some(transport) => writeln!(
                f,
                "Chat works, on the {transport} transport. {}",
                self.reason
            )?,
            None => writeln!(f, "Chat cannot work. {}", self.reason)?,
        }
        write_trouble(f, self.problem.as_ref())?;
        for endpoint in &self.endpoints {
            write!(f, "\n{endpoint}")?;
        }
        writeln!(f, "\nTransports")?;
        for transport in &self.transports {
            writeln!(
                f,
                "  {:<12} {}",
                transport.name.as_str(),
                transport.state.label()
            )?;
        }
        writeln!(f, "\nCapabilities")?;
        for capability in &self.capabilities {
            let needs: Vec<_> = capability.needs.iter().map(|kind| kind.as_str()).collect();
            let mark = if capability.available { "yes" } else { "no" };
            writeln!(
                f,
                "  {mark:<4} {:<34} needs {}",
                capability.label,
                needs.join(" or ")
            )?;
        }
        writeln!(
            f,
            "\nWorkspace {}\n  {}",
            self.workspace.path, self.workspace.finding
        )?;
        if let Some(fix) = self.workspace.fix {
            writeln!(f, "  Fix: {fix}")?;
        }
        if !self.turns.is_empty() {
            writeln!(
                f,
                "\n{:<25}{:>12}{:>13}{:>11}",
                "Last turns", "first event", "first token", "done"
            )?;
        }
        for turn in &self.turns {
            let [event, token, done] = turn.times();
            let transport = turn.transport.map_or("not sent", |kind| kind.as_str());
            writeln!(
                f,
                "  {transport:<13}{:<10}{event:>12}{token:>13}{done:>11}",
                turn.outcome
            )?;
        }
        Ok(())
    }
}

impl Display for EndpointRow {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.name, self.state.label())?;
        let facts = [
            self.url.clone(),
            self.version
                .as_ref()
                .map(|version| format!("hermes-agent {version}")),
            self.login.map(str::to_owned),
            self.latency_ms.map(|latency| format!("{latency} ms")),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        if !facts.is_empty() {
            writeln!(f, "  {}", facts.join(", "))?;
        }
        write_trouble(f, self.trouble.as_ref())?;
        self.cause
            .iter()
            .try_for_each(|cause| writeln!(f, "  Cause: {cause}"))
    }
}

fn write_trouble(f: &mut Formatter<'_>, trouble: Option<&Trouble>) -> fmt::Result {
    trouble
        .iter()
        .try_for_each(|trouble| writeln!(f, "  {}\n  Fix: {}", trouble.problem, trouble.fix))
}
