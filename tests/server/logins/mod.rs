mod devices;
mod named_users;
mod passwords;

use serde_json::{Value, json};

use crate::support::*;

const SETTINGS: &str = "/api/settings";
const OWNER: [(&str, &str); 1] = [("PASSWORD", "secret")];

async fn pairing_code(by: &Caller, server: &Server) -> Value {
    let (_, made) = by
        .post(
            server,
            "/api/auth/pairing",
            json!({ "address": "https://box.example/hermes" }),
        )
        .await;
    json!({ "code": text(&made["url"]).strip_prefix("https://box.example/hermes/pair#").unwrap() })
}

async fn devices(by: &Caller, server: &Server) -> Vec<Value> {
    by.get(server, "/api/auth/devices").await.1["devices"]
        .as_array()
        .unwrap()
        .clone()
}
