//! Slash commands and goals.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, optional_session, required_fields, required_session};
use super::session_json::merged;
use crate::chat::{CommandInfo, Effect, Outgoing, SessionSettings};
use crate::http::{App, Managed};
use crate::model::Error;
use crate::store::Placed;

#[derive(Deserialize, JsonSchema)]
pub struct Run {
    session_id: Option<String>,
    command: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Goal {
    #[schemars(required)]
    session_id: Option<String>,
    args: Option<String>,
    model: Option<String>,
    workspace: Option<String>,
}

pub async fn list(State(app): State<App>, Managed(manager): Managed) -> Json<Value> {
    let row = |command: CommandInfo| {
        json!({
            "name": command.name,
            "description": command.description,
            "category": command.category,
            "aliases": command.aliases,
            "args_hint": command.argument,
            "subcommands": [],
            "cli_only": false,
            "gateway_only": false,
            "unavailable": command.lack,
        })
    };
    let commands = app.chat.commands(manager.profile()).await;
    Json(json!({ "commands": commands.into_iter().map(row).collect::<Value>() }))
}

pub async fn run(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Run>,
) -> Reply {
    let [command] = required_fields([("command", body.command)])?;
    let text = format!("/{}", command.trim().trim_start_matches('/'));
    let effect = match optional_session(body.session_id)? {
        Some(id) => {
            let message = Outgoing {
                text,
                ..Outgoing::default()
            };
            app.chat.run_command(&id, message).await?.ok()
        }
        None => app.chat.run_command_alone(manager.profile(), &text).await?,
    };
    let effect = effect.ok_or(Error::NotFound("Plugin command not found"))?;
    let output = match &effect {
        Effect::Notice(text) | Effect::Output(text) => text.as_str(),
        Effect::Page(name, _) => {
            return Err(Error::Invalid(format!(
                "/{name} works only in the page. The API has a route for it."
            ))
            .into());
        }
        _ => "",
    };
    Ok(Json(merged(json!({ "output": output }), json!(effect))))
}

pub async fn goal(
    State(app): State<App>,
    Body(body): Body<Goal>,
) -> Reply<(StatusCode, Json<Value>)> {
    let id = required_session(body.session_id)?;
    if body.model.is_some() || body.workspace.is_some() {
        let settings = SessionSettings {
            workspace: body.workspace,
            model: body.model,
            ..SessionSettings::default()
        };
        app.chat.update(&id, settings).await?;
    }
    let argument = body.args.unwrap_or_default();
    let action = goal_action(&argument);
    let refusal = |status, error: &str, message: String| {
        let answer = json!({ "ok": false, "action": action, "error": error, "message": message });
        Ok((status, Json(answer)))
    };
    let outcome = match app.chat.goal(&id, &argument).await {
        Err(Error::Busy(_)) => {
            let message = "A reply is running. Wait for it, or stop it.";
            return refusal(StatusCode::CONFLICT, "agent_running", message.into());
        }
        Err(Error::Unable(reason)) => {
            return refusal(StatusCode::BAD_REQUEST, "unavailable", reason);
        }
        outcome => outcome?,
    };
    if outcome.goal.is_none() && matches!(action, "pause" | "resume") {
        return refusal(StatusCode::BAD_REQUEST, "no_goal", outcome.message);
    }
    let mut answer =
        json!({ "ok": true, "action": action, "message": outcome.message, "goal": outcome.goal });
    if let Some((prompt, Placed::Started(turn))) = outcome.kickoff {
        let started = json!({
            "kickoff_prompt": prompt,
            "stream_id": turn.id,
            "turn_id": turn.id,
            "session_id": id,
            "pending_started_at": turn.started_at,
        });
        answer = merged(answer, started);
    }
    Ok((StatusCode::OK, Json(answer)))
}

fn goal_action(argument: &str) -> &'static str {
    match argument.trim().to_lowercase().as_str() {
        "" | "status" => "status",
        "pause" => "pause",
        "resume" => "resume",
        "clear" | "stop" | "done" => "clear",
        _ => "set",
    }
}
