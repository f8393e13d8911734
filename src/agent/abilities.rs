//! What each transport can do. The page, the diagnostics and the manual's table all follow this.

use serde::Serialize;

use super::api_server::Features;
use crate::model::TransportKind::{self, Completions, Gateway, Runs, Sessions};
use crate::model::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Approvals,
    Questions,
    Stop,
    Steer,
    LiveReasoning,
    Workspace,
    Models,
    Effort,
    Titles,
    ContextGauge,
    Compress,
    AgentCommands,
    Subagents,
    SurvivesRestart,
    RejoinsText,
}

#[derive(Debug, Clone, Copy)]
pub struct Abilities {
    pub kind: TransportKind,
    pub(super) features: Features,
}

impl Ability {
    pub const ALL: [Self; 15] = [
        Self::Approvals,
        Self::Questions,
        Self::Stop,
        Self::Steer,
        Self::LiveReasoning,
        Self::Workspace,
        Self::Models,
        Self::Effort,
        Self::Titles,
        Self::ContextGauge,
        Self::Compress,
        Self::AgentCommands,
        Self::Subagents,
        Self::SurvivesRestart,
        Self::RejoinsText,
    ];

    /// Completes "This transport cannot …".
    pub fn label(self) -> &'static str {
        match self {
            Self::Approvals => "ask for approval",
            Self::Questions => "ask questions, or for a password",
            Self::Stop => "stop a reply",
            Self::Steer => "steer a reply",
            Self::LiveReasoning => "show reasoning live",
            Self::Workspace => "start tools in the workspace",
            Self::Models => "choose a model",
            Self::Effort => "set the reasoning effort",
            Self::Titles => "generate titles",
            Self::ContextGauge => "measure the context",
            Self::Compress => "compress on request",
            Self::AgentCommands => "run agent commands and goals",
            Self::Subagents => "show subagents at work",
            Self::SurvivesRestart => "finish a reply across a restart",
            Self::RejoinsText => "rejoin the live text",
        }
    }
}

impl Abilities {
    pub fn has(&self, ability: Ability) -> bool {
        let features = &self.features;
        match (self.kind, ability) {
            (Gateway, _)
            | (Runs, Ability::Approvals)
            | (Runs | Completions, Ability::Stop)
            | (Runs | Sessions, Ability::SurvivesRestart) => true,
            (Runs, Ability::Steer) => features.run_steer,
            (Runs, Ability::Effort) => features.model_options,
            (Runs, Ability::Models) => features.model_options || features.has_aliases,
            (Completions, Ability::Models) => features.has_aliases,
            (Completions, Ability::LiveReasoning) => features.reasoning_streaming,
            _ => false,
        }
    }

    /// Why a control is disabled, if it is.
    pub fn lack(&self, ability: Ability) -> Option<String> {
        let remedy = match (self.kind, ability) {
            (Runs | Completions, Ability::Models) => {
                "That needs the gateway transport, or model_routes in the agent's config."
            }
            (_, Ability::Approvals | Ability::Stop) => "That needs the gateway or runs transport.",
            _ => "That needs the gateway transport, on the agent's port 9119.",
        };
        (!self.has(ability)).then(|| {
            format!(
                "The {} transport cannot {}. {remedy}",
                self.kind,
                ability.label()
            )
        })
    }

    pub fn require(&self, ability: Ability) -> Result<()> {
        self.lack(ability)
            .map_or(Ok(()), |reason| Err(Error::Unable(reason)))
    }
}
