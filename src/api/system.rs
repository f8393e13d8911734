//! The agent's logs, its gateway and its machine.

use axum::Json;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::Query;
use crate::agent::manage::logs::{LogQuery, MAX_LINES};
use crate::http::Managed;

#[derive(Deserialize, JsonSchema)]
pub struct Tail {
    /// `agent`, `errors`, `gateway` or `mcp`.
    file: Option<String>,
    /// 100, 200, 500 or 1000, which gives 500.
    tail: Option<String>,
    /// `INFO`, `WARNING` or `ERROR`, and above.
    level: Option<String>,
    search: Option<String>,
}

pub async fn logs(Managed(manager): Managed, Query(query): Query<Tail>) -> Reply {
    let file = query.file.as_deref().unwrap_or("agent");
    let tail = query
        .tail
        .and_then(|tail| tail.parse().ok())
        .filter(|tail| [100, 200, 500, 1000].contains(tail))
        .unwrap_or(200);
    let wanted = LogQuery {
        file,
        lines: tail,
        level: query.level.as_deref().unwrap_or_default(),
        search: query.search.as_deref().unwrap_or_default(),
        ..LogQuery::default()
    };
    let lines = manager.log(wanted).await?;
    let is_cut = lines.len() >= tail.min(MAX_LINES);
    Ok(Json(json!({
        "file": file,
        "tail": tail,
        "lines": lines,
        "truncated": is_cut,
        "total_bytes": null,
        "mtime": null,
        "hint": "",
    })))
}

pub async fn gateway(Managed(manager): Managed) -> Reply {
    let status = manager.gateway_status().await?;
    let platforms = status.platforms.iter().map(|platform| {
        json!({ "name": platform.name, "label": platform.label(), "state": platform.state, "error": platform.error })
    });
    Ok(Json(json!({
        "running": status.is_running,
        "configured": status.is_running || status.state.is_some(),
        "platforms": platforms.collect::<Value>(),
        "last_active": status.updated_at.unwrap_or_default(),
        "session_count": status.active_agents,
        "health": {
            "state": if status.is_running { "alive" } else { "down" },
            "reason": status.exit_reason,
            "gateway_state": status.state,
        },
    })))
}

pub async fn restart(Managed(manager): Managed) -> Reply {
    manager.restart_gateway().await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn host(Managed(manager): Managed) -> Reply {
    let host = manager.host().await.ok();
    let (cpu, memory, disk) = host
        .map(|host| (host.cpu_percent, host.memory, host.disk))
        .unwrap_or_default();
    let missing = [
        ("cpu", cpu.is_none()),
        ("memory", memory.is_none()),
        ("disk", disk.is_none()),
    ];
    let errors: Vec<_> = missing
        .iter()
        .filter(|(_, is_missing)| *is_missing)
        .map(|(metric, _)| json!({ "metric": metric, "code": "unavailable" }))
        .collect();
    Ok(Json(json!({
        "status": (["ok", "partial", "partial", "unavailable"][errors.len()]),
        "available": errors.len() < missing.len(),
        "checked_at": Timestamp::now().to_string(),
        "cpu": cpu.map(|percent| json!({ "percent": percent })),
        "memory": memory,
        "disk": disk,
        "errors": errors,
    })))
}
