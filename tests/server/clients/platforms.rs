//! A messenger beside us on one agent. `tests/support/pager` stands in for Telegram or hermes-gadget.

use serde_json::{Value, json};

use super::{LOGIN, Native};
use crate::support::*;

async fn paged(agent: &Agent, words: &str) -> Value {
    eventually(words, async || {
        let sent = std::fs::read_to_string(agent.home.join("pager/out.jsonl")).ok()?;
        serde_json::from_str(sent.lines().find(|line| line.contains(words))?).ok()
    })
    .await
}

#[tokio::test]
async fn its_chat_appears_here_and_a_task_from_here_reaches_it() {
    let variables = json!({ "PAGER_ALLOWED_USERS": "owner", "PAGER_HOME_CHANNEL": "beeper" });
    let agent =
        Agent::with(json!({ "dashboard": "token", "plugins": ["pager"], "variables": variables }));
    let settings = [LOGIN[0], ("AGENT_SESSIONS_POLL", "1")];
    let app = Native::signed_in(Server::on_both(&agent, &settings).await).await;
    eventually("the watcher", async || {
        (app.try_get("/api/sessions/gateway/stream?probe=1").await.1["ok"] == true).then_some(())
    })
    .await;
    let mut surfaces = app.stream("/api/sessions/gateway/stream").await;
    assert_eq!(
        surfaces.until("sessions_changed").await,
        json!({ "sessions": [] })
    );

    // Moved into place, so that the pager never reads half of it.
    let (draft, inbox) = (agent.home.join("page"), agent.home.join("pager/in"));
    std::fs::create_dir_all(&inbox).unwrap();
    std::fs::write(&draft, "Any news?\n@say The kettle is on").unwrap();
    std::fs::rename(draft, inbox.join("1.txt")).unwrap();
    paged(&agent, "The kettle is on").await;
    let row = loop {
        let row = surfaces.until("sessions_changed").await["sessions"][0].take();
        if row["message_count"].as_u64() >= Some(2) {
            break row;
        }
    };
    assert_has(
        &row,
        json!({ "source": "pager", "session_source": "other", "source_label": "Pager" }),
    );
    let chat = text(&row["session_id"]);
    assert_has(
        &app.get(&format!("/api/session?session_id={chat}")).await["session"]["messages"],
        json!([{ "role": "user" }, { "role": "assistant", "content": "The kettle is on" }]),
    );
    assert!(text(&app.get(&format!("/{chat}")).await).contains("The kettle is on"));

    let options = app.get("/api/crons/delivery-options").await;
    assert!(
        column(&options["platforms"], "value").contains(&"pager"),
        "{options}"
    );
    let task = json!({ "name": "Tea", "prompt": "Remind me\n@say Tea is ready", "schedule": "every 30d", "deliver": "pager" });
    let job = app.post("/api/crons/create", task).await["job"]["id"].take();
    app.post("/api/crons/run", json!({ "job_id": job })).await;
    agent.run_due_jobs().await;
    assert_eq!(paged(&agent, "Tea is ready").await["chat"], "beeper");
}
