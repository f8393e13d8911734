use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

async fn refusal(args: &[&str], env: &[(&str, &str)]) -> String {
    let home = TempDir::new().unwrap();
    let env: Vec<_> = env
        .iter()
        .map(|(name, value)| (name.to_string(), value.to_string()))
        .collect();
    Process::spawn(home.path(), &[&["serve"], args].concat(), &env)
        .refusal()
        .await
}

#[tokio::test]
async fn a_flag_beats_the_environment_which_beats_the_env_file() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join(".hermes")).unwrap();
    let file = "\u{feff}HERMES_WEBUI_BOT_NAME=\"From the file\"\r\nexport HERMES_WEBUI_STATE_DIR=~/file\r\nHERMES_WEBUI_DEFAULT_WORKSPACE=~/file\r\nHERMES_WEBUI_PASSWORD: c2VjcmV0==";
    std::fs::write(home.path().join(".hermes/.env"), file).unwrap();
    let env = [
        ("STATE_DIR", "~/env state"),
        ("DEFAULT_WORKSPACE", "~/env"),
        ("PASSWORD", " "),
        ("AGENT_DIR", "/x"),
    ];
    let env = env.map(|(name, value)| (format!("HERMES_WEBUI_{name}"), value.to_owned()));
    let server = Server::run(
        home,
        vec!["serve", "--default-workspace", "~/flag"],
        env.into(),
    )
    .await;

    assert!(
        server
            .page("/")
            .await
            .contains("<title>From the file</title>")
    );
    assert!(server.home.path().join("env state/webui.db").exists());
    let workspace = server.session(&server.new_session().await).await["workspace"].take();
    assert!(workspace.as_str().unwrap().ends_with("/flag"));
    assert!(
        server
            .process
            .log()
            .contains("HERMES_WEBUI_AGENT_DIR has no effect")
    );
    let log = server.process.log();
    assert!(
        log.contains("line 4 of") && !log.contains("c2VjcmV0"),
        "{log}"
    );
}

#[tokio::test]
async fn a_named_env_file_ranks_between_them_and_can_move_the_hermes_home() {
    let home = TempDir::new().unwrap();
    let folder = Folder::new(&home);
    folder.sh("mkdir moved; printf 'HERMES_WEBUI_BOT_NAME=Lowest\\nHERMES_WEBUI_COOKIE_NAME=lowest' > moved/.env");
    let file = "\u{feff}# Mine\r\nexport\tHERMES_HOME=~/moved\r\nHERMES_WEBUI_BOT_NAME = 'Named file' # why\r\nHERMES_WEBUI_PASSWORD=loses\r\n";
    std::fs::write(home.path().join("my settings"), file).unwrap();
    let env = vec![("HERMES_WEBUI_PASSWORD".to_owned(), "wins".to_owned())];
    let server = Server::run(home, vec!["serve", "--env-file", "~/my settings"], env).await;

    let owner = Caller::with_password(&server, "wins").await;
    assert!(owner.header("cookie").starts_with("lowest="));
    assert_eq!(
        owner.get(&server, "/api/settings").await.1["bot_name"],
        "Named file"
    );
    assert!(server.home.path().join("moved/webui/webui.db").exists());

    folder.sh("echo HERMES_WEBUI_ENV_FILE=other >moved/.env");
    let (started, said) = server
        .run_beside(&["serve", "--env-file=~/my settings"], "")
        .await;
    assert!(
        !started && said.contains("HERMES_WEBUI_ENV_FILE cannot be set in"),
        "{said}"
    );
}

#[tokio::test]
async fn a_secret_can_come_from_a_file_that_is_not_empty() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    assert!(
        refusal(&["--password-file", path], &[])
            .await
            .contains("is empty")
    );
    std::fs::write(&file, "\u{feff}from a file\r\n").unwrap();
    let server = Server::without_agent(&[("PASSWORD_FILE", path)]).await;
    assert_eq!(server.try_get("/api/sessions").await.0, 401);
    server
        .post("/api/auth/login", json!({ "password": "from a file" }))
        .await;
}

#[tokio::test]
async fn unsafe_or_unusable_settings_stop_the_start_and_name_the_fix() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let cases = [
        (
            ("HERMES_WEBUI_HOST", "0.0.0.0"),
            "Set HERMES_WEBUI_PASSWORD",
        ),
        (("HERMES_WEBUI_HOST", "::"), "Set HERMES_WEBUI_PASSWORD"),
        (("HERMES_WEBUI_PORT", &*port), "already in use"),
        (
            ("HERMES_WEBUI_PORT", "eighty"),
            "HERMES_WEBUI_PORT=eighty is not valid",
        ),
        (
            ("HERMES_WEBUI_ALLOW_INSECURE", "maybe"),
            "HERMES_WEBUI_ALLOW_INSECURE=maybe is not valid",
        ),
        (("API_SERVER_PORT", "abc"), "API_SERVER_PORT is not a port"),
        (
            ("HERMES_WEBUI_TLS_CERT", "cert.pem"),
            "HERMES_WEBUI_TLS_KEY",
        ),
        (
            ("HERMES_WEBUI_TRUSTED_PROXY_CIDRS", "10.0.0.0/99"),
            "10.0.0.0/24",
        ),
        (("HERMES_WEBUI_BASE_PATH", "/a/../b"), "like /hermes"),
        (
            ("HERMES_WEBUI_ENV_FILE", "/dev/null/env"),
            "Cannot read /dev/null/env",
        ),
        (
            ("HERMES_WEBUI_OIDC_ISSUER", "https://id.example"),
            "it also needs HERMES_WEBUI_OIDC_CLIENT_ID",
        ),
        (
            ("HERMES_WEBUI_GATEWAY_BASE_URL", "agent:8642"),
            "must be an http or https address",
        ),
        (
            ("HERMES_WEBUI_STATE_DIR", "/dev/null/state"),
            "HERMES_WEBUI_STATE_DIR",
        ),
    ];
    for (setting, fix) in cases {
        let log = refusal(&[], &[setting]).await;
        assert!(log.contains(fix), "{setting:?}: {log}");
    }
}

#[tokio::test]
async fn a_state_folder_takes_one_server_and_no_newer_format() {
    let mut server = Server::without_agent(&[]).await;
    let second = async |server: &Server| {
        Process::spawn(server.home.path(), &["serve"], &[])
            .refusal()
            .await
    };
    assert!(
        second(&server)
            .await
            .contains("Another hermes-webui is using")
    );
    server.kill().await;
    server
        .database()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    assert!(
        second(&server)
            .await
            .contains("written by a newer hermes-webui")
    );
}

#[test]
fn help_shows_no_secret_and_the_manual_lists_every_setting() {
    let help = std::process::Command::new(env!("CARGO_BIN_EXE_hermes-webui"))
        .args(["serve", "--help"])
        .env("HERMES_WEBUI_PASSWORD", "hunter2")
        .output()
        .unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    assert!(!help.contains("hunter2"));
    let name = regex::Regex::new(r"\[env:\s+HERMES_WEBUI_(\w+)\]").unwrap();
    let names: Vec<_> = name
        .captures_iter(&help)
        .map(|found| found[1].to_owned())
        .collect();
    assert!(names.contains(&"GATEWAY_API_KEY".to_owned()));
    for name in names {
        assert!(
            include_str!("../../docs/settings.md").contains(&format!("`{name}`")),
            "{name} is not documented"
        );
    }
}
