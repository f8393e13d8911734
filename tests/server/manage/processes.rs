//! The agent's processes in a named profile: its own gateway, a dashboard, and a Kanban worker.

use std::process::Stdio;

use serde_json::json;
use tokio::process::{Child, Command};

use super::own_profile::Profile;
use crate::support::*;

fn start_in(profile: &Profile, arguments: &str, variables: &[(&str, &str)]) -> Child {
    let agent = Agent::shared();
    let mut command = Command::new(&agent.program);
    command
        .args(arguments.split(' '))
        .current_dir(&profile.home)
        .env_clear()
        .envs(variables.iter().copied());
    command
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", agent.home.join("user"))
        .env("HERMES_HOME", &profile.home);
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap()
}

/// Without the marks that Fluent puts around a name.
async fn panel(server: &Server, name: &str) -> String {
    server
        .page(&format!("/ui/manage/{name}"))
        .await
        .replace(['\u{2068}', '\u{2069}'], "")
}

#[tokio::test]
async fn a_task_waits_for_its_profiles_gateway_and_then_runs_at_a_cost() {
    let (profile, word, port) = (Profile::new().await, unique(), free_port());
    profile.write("SOUL.md", &format!("You are {word}."));
    let fields = json!({ "name": "Morning news", "prompt": "Go.\n@say All quiet", "schedule": "every 30d", "model": "scripted-large", "provider": "custom" });
    let id = profile.post("crons/create", fields, 200).await["job"]["id"].take();
    profile
        .post("crons/run", json!({ "job_id": id }), 200)
        .await;
    assert!(profile.read("cron/jobs.json").contains(text(&id)));
    assert_eq!(
        profile
            .server
            .try_post("/api/crons/pause", json!({ "job_id": id }))
            .await
            .0,
        404
    );
    assert!(profile.page("tasks").await.contains("tasksWaiting"));
    let in_default = profile.server.page("/ui/manage/tasks").await;
    assert!(
        ["tasksWaiting", "homeNotice", text(&id)]
            .iter()
            .all(|part| !in_default.contains(part))
    );

    assert_has(
        &profile.get("gateway/status").await,
        json!({ "running": false, "platforms": [] }),
    );

    // It looks for due tasks as it starts, and must leave the other tests' boards alone.
    let variables = [
        ("API_SERVER_ENABLED", "true"),
        ("API_SERVER_PORT", &port.to_string()),
        ("API_SERVER_KEY", &Agent::shared().key),
        ("HERMES_KANBAN_DISPATCH_IN_GATEWAY", "false"),
    ];
    let _gateway = start_in(&profile, "gateway run", &variables);
    let route = format!("crons/history?job_id={}", text(&id));
    let run = eventually("the run", async || {
        let has_run = profile
            .read("cron/jobs.json")
            .contains(r#""last_status": "ok""#);
        if has_run {
            profile.get(&route).await["runs"].get(0).cloned()
        } else {
            None
        }
    });
    assert_has(
        &run.await["usage"],
        json!({ "output_tokens": 7, "estimated_cost_usd": 0.007 }),
    );
    assert_eq!(
        Agent::shared().last_settings(&word).await["model"],
        "scripted-large"
    );
    let page = profile.page(&format!("tasks?job={}", text(&id))).await;
    assert!(
        page.contains("All quiet") && page.contains("$0.007") && !page.contains("tasksWaiting"),
        "{page}"
    );
    assert_has(
        &profile.get("insights").await,
        json!({ "total_cost": 0.007, "jobs": [{ "name": "Morning news", "cost": 0.007 }] }),
    );
    let charts = profile.page("insights?by=cost").await;
    let by_task = charts.split_once("byJobTitle").unwrap().1;
    assert!(
        by_task.contains("Morning news") && by_task.contains("$0.007"),
        "{charts}"
    );

    assert_has(
        &profile.get("gateway/status").await,
        json!({ "running": true, "platforms": [{ "name": "api_server", "state": "connected" }] }),
    );
    let url = format!("http://127.0.0.1:{port}");
    let server = Server::on_both(Agent::shared(), &[("GATEWAY_BASE_URL", &url)]).await;
    let warning = format!("gateway runs as the profile “{}”", profile.name);
    for name in ["memory", "tasks", "skills", "providers", "tools"] {
        eventually(name, async || {
            panel(&server, name).await.contains(&warning).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_dashboard_of_one_profile_has_every_change_go_to_that_one() {
    let (profile, word, port) = (Profile::new().await, unique(), free_port());
    let _dashboard = start_in(
        &profile,
        &format!("dashboard --isolated --no-open --port {port}"),
        &[],
    );
    let url = format!("http://127.0.0.1:{port}");
    eventually("the dashboard", async || {
        http().get(format!("{url}/api/status")).send().await.ok()
    })
    .await;
    let server = Server::on(Agent::shared(), &[("DASHBOARD_URL", &url)]).await;
    for section in ["memory", "soul"] {
        server
            .post(
                "/api/memory/write",
                json!({ "section": section, "content": word }),
            )
            .await;
    }
    server
        .post(
            "/api/crons/create",
            json!({ "prompt": word, "schedule": "every 30d" }),
        )
        .await;
    for path in ["memories/MEMORY.md", "SOUL.md", "cron/jobs.json"] {
        assert!(profile.read(path).contains(&word), "{path}");
    }
    assert!(
        panel(&server, "memory")
            .await
            .contains(&format!("dashboard runs as the profile “{}”", profile.name))
    );
}

#[tokio::test]
async fn a_ready_card_is_worked_on_by_its_profile() {
    let (profile, word) = (Profile::new().await, unique());
    profile.write("SOUL.md", &format!("You are {word}."));
    profile
        .post("kanban/boards", json!({ "slug": profile.name }), 200)
        .await;
    let board = format!("board={}", profile.name);
    let card = json!({ "title": "Tidy up", "assignee": profile.name });
    let id = profile
        .post(&format!("kanban/tasks?{board}"), card, 200)
        .await["task"]["id"]
        .take();
    profile
        .post(&format!("kanban/dispatch?{board}"), json!({}), 200)
        .await;
    let route = format!("kanban/tasks/{}?{board}", text(&id));
    eventually("the card to be done", async || {
        (profile.get(&route).await["task"]["status"] == "done").then_some(())
    })
    .await;
    assert!(
        Agent::shared()
            .last_request(&word)
            .await
            .contains(text(&id))
    );
    let page = profile
        .page(&format!("kanban?{board}&card={}", text(&id)))
        .await;
    assert!(page.contains("A scripted result."), "{page}");
}
