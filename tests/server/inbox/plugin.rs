//! The plugin in the real agent, beside a second server that only polls port 8642.

use serde_json::{Value, json};
use tokio::process::Command;

use super::inbox_when;
use crate::support::*;

async fn send_from_shell(agent: &Agent, message: &str) {
    let mut command = Command::new(&agent.program);
    command
        .args(["send", "--to", "webui", message])
        .env("HERMES_HOME", &agent.home)
        .env("HOME", agent.home.join("user"));
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Has the model make a job in a new chat, as for "remind me". Returns the chat and the job.
async fn remind(server: &Server, name: &str, more: &str, targets: Option<&str>) -> (String, Value) {
    let chat = server.new_session().await;
    let job = json!({ "action": "create", "name": name, "schedule": "90d", "prompt": format!("\n@say Time for {name}{more}"), "deliver": targets });
    server
        .chat(&chat, &format!("@tool cronjob {job}\n@say I will"))
        .await;
    let listing = server.get("/api/crons").await;
    let job = listing["jobs"]
        .as_array()
        .unwrap()
        .iter()
        .find(|job| job["name"] == name);
    (chat, job.expect("the model made the job").clone())
}

async fn make_due(server: &Server, name: &str, prompt: &str) {
    let fields = json!({ "name": name, "prompt": format!("Do this:\n{prompt}"), "schedule": "every 30d", "deliver": "webui" });
    let job = server.post("/api/crons/create", fields).await;
    server
        .post("/api/crons/run", json!({ "job_id": job["job"]["id"] }))
        .await;
}

fn lines(inbox: &Value) -> Vec<String> {
    let line = |item: &Value| {
        format!(
            "{} {}",
            text(&item["kind"]),
            item["job_name"].as_str().unwrap_or(text(&item["text"]))
        )
    };
    let mut lines = Vec::from_iter(inbox["items"].as_array().unwrap().iter().map(line));
    lines.sort();
    lines
}

fn polled(server: &Server) -> u32 {
    let sql = "SELECT count(*) FROM inbox WHERE is_polled";
    server
        .database()
        .query_row(sql, [], |row| row.get(0))
        .unwrap()
}

#[tokio::test]
async fn results_reminders_and_messages_arrive_once_by_either_way() {
    let agent = Agent::with(json!({ "started": false }));
    let mut server = Server::on_both(&agent, &[("PORT", &free_port().to_string())]).await;
    server.set_variable("HERMES_HOME", agent.home.to_str().unwrap());
    server.set(
        "STATE_DIR",
        server.home.path().join(".hermes/webui").to_str().unwrap(),
    );
    server.set_variable(
        "PATH",
        &format!(
            "{}:/usr/bin:/bin",
            agent.program.parent().unwrap().display()
        ),
    );
    let (has_worked, said) = server.run_beside(&["plugin"], "").await;
    assert!(has_worked, "{said}");
    agent.start().await;
    agent.start_dashboard().await;
    server.change_transport("gateway").await;
    let poller = Server::on(
        &agent,
        &[("AGENT_JOBS_POLL", "1"), ("TRANSPORT", "sessions")],
    )
    .await;
    eventually("the plugin", async || {
        (server.get("/api/inbox/plugin").await["state"] == "on").then_some(())
    })
    .await;
    assert!(
        column(
            &server.get("/api/crons/delivery-options").await["platforms"],
            "value"
        )
        .contains(&"webui")
    );

    let speaking = server.new_session().await;
    server
        .chat(
            &speaking,
            "@tool message_user {\"message\":\"Halfway\"}\n@say Done",
        )
        .await;
    assert_has(
        &server.get("/api/inbox").await["items"],
        json!([{ "kind": "message", "text": "Halfway", "session_id": speaking }]),
    );
    send_from_shell(&agent, "Backup done").await;

    let menu = agent.home.join("image_cache/menu.png");
    std::fs::write(&menu, PNG).unwrap();
    let offer = format!("MEDIA:{}", menu.display());
    let (chat, tea) = remind(&server, "tea", &format!("\\n{offer}"), Some("origin,all")).await;
    server
        .post("/api/crons/run", json!({ "job_id": tea["id"] }))
        .await;
    make_due(&server, "long", "@count 2000 0").await;
    make_due(&server, "broken", "@fail 400").await;
    make_due(&server, "quiet", "@say Nothing new.\\n[SILENT]").await;
    agent.run_due_jobs().await;
    let mut expected = vec![
        "failure broken",
        "message Backup done",
        "message Halfway",
        "result long",
        "result tea",
    ];
    let inbox = inbox_when(&server, |inbox| lines(inbox).len() >= expected.len()).await;
    assert_eq!(
        (lines(&inbox), polled(&server)),
        (expected.iter().map(ToString::to_string).collect(), 0)
    );
    let long = inbox["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["job_name"] == "long")
        .unwrap();
    assert_eq!(
        server
            .get(&format!("/api/inbox/item?id={}", long["id"]))
            .await["text"],
        words(2000)
    );
    assert_eq!(
        server.settled(&chat, 6).await[5],
        format!("assistant: Time for tea\n{offer}")
    );
    let word = unique();
    server.chat(&chat, &word).await;
    assert!(
        agent
            .history_before(&word)
            .await
            .iter()
            .any(|said| said.starts_with("Time for tea"))
    );

    // On port 8642 the job runs inside the gateway, and so goes through its live adapter.
    server.change_transport("runs").await;
    let (chat, lunch) = remind(&server, "lunch", "", None).await;
    let run = json!({ "action": "run", "job_id": lunch["id"] });
    server
        .chat(&speaking, &format!("@tool cronjob {run}\n@say Ran"))
        .await;
    assert_eq!(
        server.settled(&chat, 6).await[5],
        "assistant: Time for lunch"
    );

    server.kill().await;
    make_due(&poller, "missed", "@say While you were out").await;
    agent.run_due_jobs().await;
    server.set("AGENT_JOBS_POLL", "1");
    server.start_again().await;
    eventually("every run", async || (polled(&server) >= 5).then_some(())).await;
    expected.splice(4..4, ["result lunch", "result missed"]);
    assert_eq!(lines(&server.get("/api/inbox").await), expected);
    assert_eq!(server.transcript(&chat).await.len(), 6);

    // With the plugin off, the agent cannot deliver a reminder, and polling still brings it to its chat.
    server.post("/api/inbox/plugin/disable", json!({})).await;
    let (chat, walk) = remind(&poller, "a walk", "", None).await;
    assert_eq!(walk["deliver"], "origin");
    let run = json!({ "action": "run", "job_id": walk["id"] });
    poller
        .chat(&chat, &format!("@tool cronjob {run}\n@say Ran"))
        .await;
    assert_eq!(
        poller.settled(&chat, 10).await[9],
        "assistant: Time for a walk"
    );
    expected.splice(1..3, ["result a walk"]);
    assert_eq!(
        lines(&inbox_when(&poller, |inbox| lines(inbox).len() >= expected.len()).await),
        expected
    );
    eventually("the last run", async || {
        (polled(&server) >= 6).then_some(())
    })
    .await;
    assert_eq!(lines(&server.get("/api/inbox").await).len(), 8);
}
