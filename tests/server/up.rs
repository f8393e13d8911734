use std::path::Path;

use rustix::process::Signal;
use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

fn env(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs
        .iter()
        .map(|(name, value)| (name.to_string(), value.to_string()))
        .collect()
}

fn path_with(agent: &Agent) -> String {
    format!(
        "{}:/usr/bin:/bin",
        agent.program.parent().unwrap().display()
    )
}

/// The environment in which `up` starts `agent`'s program on its home and port.
fn installed(agent: &Agent) -> Vec<(String, String)> {
    let home = agent.home.to_str().unwrap();
    env(&[
        ("PATH", &path_with(agent)),
        ("HERMES_HOME", home),
        ("HERMES_WEBUI_GATEWAY_BASE_URL", &agent.url),
    ])
}

async fn up(args: Vec<&'static str>, env: Vec<(String, String)>) -> Server {
    Server::run(TempDir::new().unwrap(), args, env).await
}

async fn refusal(env: Vec<(String, String)>) -> String {
    let home = TempDir::new().unwrap();
    Process::spawn(home.path(), &["up"], &env).refusal().await
}

async fn is_answering(agent: &Agent) -> bool {
    http()
        .get(format!("{}/health", agent.url))
        .send()
        .await
        .is_ok()
}

#[tokio::test]
async fn its_own_gateway_is_restarted_on_request_and_still_stops_with_it() {
    let agent = Agent::with(json!({ "started": false }));
    let mut server = up(vec!["up"], installed(&agent)).await;
    let pid = || std::fs::read_to_string(agent.home.join("gateway.pid")).ok();
    let before = pid();
    server.post("/api/gateway/restart", json!({})).await;
    eventually("a new gateway", async || {
        (pid().is_some() && pid() != before && is_answering(&agent).await).then_some(())
    })
    .await;
    assert!(server.process.signal(Signal::INT).await.success());
    assert!(!is_answering(&agent).await);
}

#[tokio::test]
async fn the_demo_streams_runs_a_tool_and_asks_then_leaves_nothing_behind() {
    let mut server = up(
        vec!["up", "--demo"],
        env(&[("PATH", &path_with(Agent::shared()))]),
    )
    .await;
    assert!(server.page("/").await.contains("This is a demo"));
    let session = server.new_session().await;
    let workspace = server.session(&session).await["workspace"].take();
    let workspace = Path::new(workspace.as_str().unwrap());

    let streamed = server
        .events(&server.send("Show me what a reply can look like.").await)
        .await
        .all()
        .await;
    assert!(streamed.len() > 20 && text_of(&streamed).contains("```mermaid"));
    let looked = server
        .chat(&session, "Look around the workspace and read my notes.")
        .await;
    assert!(
        looked["answer"]
            .as_str()
            .unwrap()
            .contains("- [ ] Water the plants")
    );
    let turn = server
        .send_in(&session, "Clean up the old build folder.")
        .await;
    let approval = server.next_approval(&turn).await;
    assert!(workspace.join("build").exists());
    server.respond(&turn, &approval, "once").await;
    assert!(text_of(&server.events(&turn).await.all().await).contains("Done."));
    assert!(!workspace.join("build").exists());

    let report = server.get("/api/connection").await;
    assert_eq!(report["turns"][0]["transport"], "gateway");
    assert_eq!(
        server.session(&session).await["title"],
        "A look around the workspace"
    );

    assert!(server.process.signal(Signal::INT).await.success());
    for port in report["endpoints"].as_array().unwrap() {
        assert!(port["state"] == "ready" && http().get(text(&port["url"])).send().await.is_err());
    }
    assert!(!workspace.parent().unwrap().exists());
    assert!(
        !server.home.path().join(".hermes").exists()
            && !server.home.path().join("workspace").exists()
    );
}

#[tokio::test]
async fn a_running_agent_is_used_and_left_running() {
    let agent = Agent::shared();
    let port = agent.url.rsplit(':').next().unwrap();
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join(".hermes")).unwrap();
    std::fs::write(
        home.path().join(".hermes/.env"),
        format!("API_SERVER_PORT={port}\nAPI_SERVER_KEY={}\n", agent.key),
    )
    .unwrap();
    let mut server = Server::run(home, vec!["up"], env(&[("PATH", "/nowhere")])).await;
    assert_eq!(
        server.chat(&server.new_session().await, "hi").await["answer"],
        "echo: hi"
    );
    assert!(server.process.signal(Signal::TERM).await.success());
    assert!(is_answering(agent).await);

    let log = refusal(env(&[("HERMES_WEBUI_GATEWAY_BASE_URL", &agent.url)])).await;
    assert!(log.contains("Set HERMES_WEBUI_GATEWAY_API_KEY"), "{log}");
}

#[tokio::test]
async fn the_installed_agent_is_started_kept_running_and_stopped() {
    let agent = Agent::with(json!({ "started": false }));
    let settings = [
        installed(&agent),
        env(&[("HERMES_WEBUI_BOT_NAME", "our-own-setting")]),
    ]
    .concat();
    let mut server = up(vec!["up"], settings).await;
    let session = server.new_session().await;
    server
        .chat(&session, &terminal("pwd; env | grep BOT_NAME"))
        .await;
    let output = server.transcript(&session).await.remove(2);
    assert!(
        output.contains(server.workspace().to_str().unwrap())
            && !output.contains("our-own-setting"),
        "{output}"
    );

    let record: serde_json::Value =
        serde_json::from_slice(&std::fs::read(agent.home.join("gateway.pid")).unwrap()).unwrap();
    let pid = rustix::process::Pid::from_raw(record["pid"].as_i64().unwrap() as i32).unwrap();
    rustix::process::kill_process(pid, Signal::KILL).unwrap();
    eventually("the crash to be seen", async || {
        server
            .process
            .log()
            .contains("the agent stopped")
            .then_some(())
    })
    .await;
    eventually("the agent's restart", async || {
        is_answering(&agent).await.then_some(())
    })
    .await;
    assert_eq!(
        server.chat(&session, "again").await["answer"],
        "echo: again"
    );

    assert!(server.process.signal(Signal::TERM).await.success());
    assert!(!is_answering(&agent).await);
}

#[tokio::test]
async fn with_no_agent_the_release_is_installed_privately_and_its_missing_model_is_explained() {
    let python = Agent::shared()
        .program
        .with_file_name("python")
        .canonicalize()
        .unwrap();
    let mut settings = env(&[
        ("PATH", "/usr/bin:/bin"),
        ("HERMES_WEBUI_PYTHON", python.to_str().unwrap()),
    ]);
    // The test's home is empty, and pip should still find the developer's mirror and downloads.
    let real_home = std::env::home_dir().unwrap();
    settings.push((
        "PIP_CACHE_DIR".into(),
        real_home.join(".cache/pip").display().to_string(),
    ));
    settings.push((
        "XDG_CONFIG_HOME".into(),
        real_home.join(".config").display().to_string(),
    ));
    let home = TempDir::new().unwrap();
    let no_downloads = "security: {tirith_enabled: false, allow_lazy_installs: false}\nmodel_catalog: {enabled: false}\n";
    std::fs::create_dir(home.path().join(".hermes")).unwrap();
    std::fs::write(home.path().join(".hermes/config.yaml"), no_downloads).unwrap();
    let mut server = Server::run(home, vec!["up"], settings).await;

    let log = server.process.log();
    assert!(log.contains("Fetching hermes-agent"), "{log}");
    assert!(
        log.contains("no model yet") && log.contains("Open the address below"),
        "{log}"
    );
    eventually("the notice", async || {
        server
            .page("/settings")
            .await
            .contains("The agent has no model yet")
            .then_some(())
    })
    .await;
    let error = server
        .events(&server.send("hi").await)
        .await
        .until("apperror")
        .await;
    assert!(
        error["hint"].as_str().unwrap().contains("hermes model"),
        "{error}"
    );

    server.process.signal(Signal::TERM).await;
    server.start_again().await;
    assert!(!server.process.log().contains("Fetching"));
}

#[tokio::test]
async fn a_second_gateway_is_never_started_on_one_home() {
    let agent = Agent::with(json!({ "started": false }));
    agent.start_without_api().await;
    let log = refusal(installed(&agent)).await;
    assert!(
        log.contains("already running") && log.contains("API_SERVER_ENABLED=true"),
        "{log}"
    );
}

#[tokio::test]
async fn a_missing_python_or_a_taken_port_is_named_with_its_fix() {
    let log = refusal(env(&[("PATH", "/nowhere")])).await;
    assert!(
        log.contains("needs Python 3.11") && log.contains("apt install"),
        "{log}"
    );

    let other = Server::without_agent(&[]).await;
    let port = other.url.rsplit(':').next().unwrap();
    let log = refusal(env(&[("PATH", "/nowhere"), ("HERMES_WEBUI_PORT", port)])).await;
    assert!(
        log.contains(&format!("Port {port} is already in use")) && log.contains("--port"),
        "{log}"
    );
    let log = refusal(env(&[("PATH", "/nowhere"), ("API_SERVER_PORT", port)])).await;
    assert!(
        log.contains("not a Hermes agent") && log.contains("--gateway-base-url"),
        "{log}"
    );
}

#[tokio::test]
async fn an_agent_setting_that_would_defeat_the_start_is_named() {
    let agent = Agent::with(json!({ "started": false }));
    for line in [
        "API_SERVER_PORT=1",
        "API_SERVER_HOST=127.0.0.2",
        "API_SERVER_KEY=change-me",
    ] {
        std::fs::write(agent.home.join(".env"), line).unwrap();
        let log = refusal(installed(&agent)).await;
        assert!(
            log.contains(line.split('=').next().unwrap()) && log.contains(".env"),
            "{log}"
        );
    }
}

#[tokio::test]
async fn the_agent_is_stopped_even_when_nobody_reads_the_output_any_more() {
    let agent = Agent::with(json!({ "started": false }));
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_hermes-webui"))
        .args(["up", "--port", "0"])
        .env_clear()
        .envs(installed(&agent))
        .env("HOME", agent.home.join("user"))
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stderr.take());
    eventually("the agent", async || {
        is_answering(&agent).await.then_some(())
    })
    .await;
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), Signal::INT).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(!is_answering(&agent).await);
}

#[tokio::test]
async fn a_running_agent_is_given_a_dashboard_that_doctor_finds_and_that_stops_with_us() {
    let agent = Agent::with(json!({}));
    let settings = [installed(&agent), env(&[("API_SERVER_KEY", &agent.key)])].concat();
    let mut server = up(vec!["up"], settings).await;
    let (works, report) = server.doctor(&["--json"]).await;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert!(works && report["transport"] == "gateway", "{report}");
    assert!(server.process.signal(Signal::TERM).await.success());
    let dashboard = http()
        .get(text(&report["endpoints"][0]["url"]))
        .send()
        .await;
    assert!(dashboard.is_err() && is_answering(&agent).await);
}
