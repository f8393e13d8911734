mod approvals;
mod deliveries;
mod plugin;
mod replies;

use serde_json::Value;

use crate::support::*;

/// The inbox, once `is_ready` holds of it.
async fn inbox_when(server: &Server, is_ready: impl Fn(&Value) -> bool) -> Value {
    eventually("the inbox", async || {
        Some(server.get("/api/inbox").await).filter(&is_ready)
    })
    .await
}
