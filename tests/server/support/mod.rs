mod agent;
mod caller;
mod events;
mod folder;
mod later_agent;
mod old_state;
mod process;
mod proxy;
mod relay;
mod server;

use std::time::{Duration, Instant};

use serde_json::Value;

pub use agent::Agent;
pub use caller::Caller;
pub use events::{Events, data_of, names, text_of};
pub use folder::Folder;
pub use later_agent::LaterAgent;
pub use old_state::OldState;
pub use process::Process;
pub use proxy::{Fault, Proxy};
pub use relay::Relay;
pub use server::{Server, Turn};

/// Only ever reached by a failing test.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// One red pixel.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde\
    \0\0\0\x0cIDATx\x9cc\xf8\xcf\xc0\0\0\x03\x01\x01\0\xc9\xfe\x92\xef\0\0\0\0IEND\xaeB`\x82";

/// Polls until `check` has a value.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = check().await {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

pub fn http() -> reqwest::Client {
    let builder = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .pool_max_idle_per_host(0);
    builder
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .unwrap()
}

/// A word that no other test uses.
pub fn unique() -> String {
    format!("u{:x}", getrandom::u64().unwrap())
}

/// What `@count` writes.
pub fn words(count: usize) -> String {
    (0..count)
        .map(|n| format!("w{n}"))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn terminal(command: &str) -> String {
    format!(
        "@tool terminal {}",
        serde_json::json!({ "command": command })
    )
}

/// A directive whose command waits until the file `gate` exists.
pub fn gated(gate: &std::path::Path) -> String {
    terminal(&format!(
        "until test -e {}; do sleep 0.05; done",
        gate.display()
    ))
}

pub fn text(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("not a text: {value}"))
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

/// Whether `actual` has all that `expected` does. Objects may have more keys, at any depth.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    fn has(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(actual), Value::Object(expected)) => expected
                .iter()
                .all(|(key, value)| actual.get(key).is_some_and(|found| has(found, value))),
            (Value::Array(actual), Value::Array(expected)) => {
                actual.len() == expected.len()
                    && actual
                        .iter()
                        .zip(expected)
                        .all(|(found, value)| has(found, value))
            }
            (Value::Number(actual), Value::Number(expected)) => {
                actual.as_f64() == expected.as_f64()
            }
            _ => actual == expected,
        }
    }
    assert!(
        has(actual, &expected),
        "{actual}\nlacks some of\n{expected}"
    );
}

/// `keys` are separated by spaces.
#[track_caller]
pub fn assert_keys(actual: &Value, keys: &str) {
    let missing: Vec<_> = keys
        .split_whitespace()
        .filter(|key| actual.get(key).is_none())
        .collect();
    assert!(missing.is_empty(), "{actual}\nlacks {missing:?}");
}

/// One field of each row.
pub fn column<'a>(rows: &'a Value, field: &str) -> Vec<&'a str> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| text(&row[field]))
        .collect()
}
