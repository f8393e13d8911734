//! Each row of the manual's table: what really happens must be what it says.

mod chat;
mod reply;

use serde_json::Value;

pub use chat::*;
pub use reply::*;

use super::TRANSPORTS;
use crate::support::*;

const MANUAL: &str = include_str!("../../../../docs/transports.md");

fn manual_says(transport: &str, row: &str) -> bool {
    let line = MANUAL
        .lines()
        .find(|line| line.to_lowercase().starts_with(&format!("| {row} |")))
        .expect(row);
    let column = TRANSPORTS
        .iter()
        .position(|name| *name == transport)
        .unwrap();
    line.split(" | ")
        .nth(column + 1)
        .unwrap()
        .starts_with("yes")
}

/// Whether it worked. A refusal must name the transport.
fn worked((status, body): (u16, Value), transport: &str) -> bool {
    let reason = format!("The {transport} transport cannot");
    assert!(
        status == 200 || body.to_string().contains(&reason),
        "{status} {body}"
    );
    status == 200
}

pub async fn the_report_agrees(server: Server, transport: &str) {
    let report = server.get("/api/connection").await;
    let capabilities = report["capabilities"].as_array().unwrap();
    assert_eq!(
        capabilities.len(),
        MANUAL
            .lines()
            .filter(|line| line.contains(" | yes | "))
            .count()
    );
    for capability in capabilities {
        assert_eq!(
            capability["available"],
            manual_says(transport, text(&capability["label"])),
            "{capability}"
        );
    }
}
