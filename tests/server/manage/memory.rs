//! Skills, memory and their history. Each test has a profile of its own on the shared agent.

use std::fs;
use std::path::PathBuf;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

struct Profile {
    server: Server,
    name: String,
    home: PathBuf,
}

impl Profile {
    async fn new() -> Self {
        let (agent, name) = (Agent::shared(), format!("lore-{}", unique()));
        let home = agent.home.join("profiles").join(&name);
        fs::create_dir_all(home.join("memories")).unwrap();
        fs::copy(agent.home.join("config.yaml"), home.join("config.yaml")).unwrap();
        let server = Server::on_both(agent, &[]).await;
        Self { server, name, home }
    }

    async fn ask(&self, route: &str, body: Option<Value>) -> (u16, Value) {
        let path = format!("/api/{route}");
        let request = match body {
            Some(body) => self.server.request(Method::POST, &path).json(&body),
            None => self.server.request(Method::GET, &path),
        };
        Server::answer(request.header("cookie", format!("hermes_profile={}", self.name))).await
    }

    async fn get(&self, route: &str) -> Value {
        let (status, answer) = self.ask(route, None).await;
        assert_eq!(status, 200, "{answer}");
        answer
    }

    async fn post(&self, route: &str, body: Value, expected: u16) -> Value {
        let (status, answer) = self.ask(route, Some(body)).await;
        assert_eq!(status, expected, "{answer}");
        answer
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.home.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.home.join(path)).unwrap()
    }
}

#[tokio::test]
async fn memory_is_tidied_and_a_mask_never_replaces_a_secret() {
    let profile = Profile::new().await;
    let write = async |content: &str, status| {
        let body = json!({ "section": "user", "content": content });
        profile.post("memory/write", body, status).await
    };
    let secret = "Key: sk-abcdefghijklmnopqrstuvwxyz";
    profile.write("memories/USER.md", secret);
    let shown = profile.get("memory").await;
    assert_has(
        &shown,
        json!({ "memory": "", "memory_mtime": null, "user": "Key: sk-abc...wxyz" }),
    );
    assert!(shown["user_mtime"].is_number());

    write(
        "\u{feff}Key: sk-abc...wxyz\r\n § \r\n\r\nLikes tea\r\n",
        200,
    )
    .await;
    let tidied = format!("{secret}\n§\nLikes tea");
    assert_eq!(profile.read("memories/USER.md"), tidied);
    for refused in ["My key: sk-abc...wxyz", "", "a\0b"] {
        write(refused, 400).await;
    }
    let with_our_key = format!("Ours is {}", Agent::shared().key);
    profile.write("memories/USER.md", &with_our_key);
    write(
        &format!("{} too", text(&profile.get("memory").await["user"])),
        400,
    )
    .await;
    assert_eq!(profile.read("memories/USER.md"), with_our_key);

    let history = profile.get("memory/history?subject=user").await;
    assert_eq!(column(&history["revisions"], "author"), ["agent", "user"]);
    assert!(!history.to_string().contains("abcdefghijkl"));
    let newest = json!({ "id": history["revisions"][0]["id"] });
    assert_eq!(
        profile
            .server
            .try_post("/api/memory/undo", newest.clone())
            .await
            .0,
        404
    );
    profile.post("memory/undo", newest, 200).await;
    assert_eq!(profile.read("memories/USER.md"), tidied);

    profile
        .post(
            "memory/write",
            json!({ "section": "soul", "content": "Be brief.\n" }),
            200,
        )
        .await;
    assert_eq!(profile.read("SOUL.md"), "Be brief.\n");
    profile
        .post(
            "memory/write",
            json!({ "section": "other", "content": "a" }),
            400,
        )
        .await;
    profile.write("config.yaml", "memory: {user_profile_enabled: false}");
    write("Likes coffee", 403).await;
}

#[tokio::test]
async fn skills_stay_in_their_profile_and_their_folder() {
    let profile = Profile::new().await;
    let content =
        "\u{feff}---\r\nname: other\r\ndescription: お茶\r\ntags: [tea]\r\n---\r\nBoil.\r\n";
    let skill = json!({ "name": "Brew Tea", "category": "kitchen", "content": content });
    assert_eq!(
        profile.post("skills/save", skill, 200).await["name"],
        "brew-tea"
    );
    assert!(!Agent::shared().home.join("skills/kitchen").exists());
    profile
        .post(
            "skills/save",
            json!({ "name": "brew-tea", "content": content, "base": "" }),
            409,
        )
        .await;
    profile
        .post(
            "skills/save",
            json!({ "name": "../up", "content": content }),
            400,
        )
        .await;
    profile
        .post(
            "skills/toggle",
            json!({ "name": "brew-tea", "enabled": false }),
            200,
        )
        .await;
    profile
        .post(
            "skills/toggle",
            json!({ "name": "none", "enabled": false }),
            404,
        )
        .await;
    assert_eq!(
        profile.get("skills?category=kitchen").await["skills"],
        json!([{ "name": "brew-tea", "description": "お茶", "category": "kitchen", "disabled": true }])
    );

    profile.write("skills/kitchen/brew-tea/references/kinds.md", "Green");
    let link = profile.home.join("skills/kitchen/brew-tea/link");
    std::os::unix::fs::symlink(profile.home.join("config.yaml"), link).unwrap();
    assert_has(
        &profile.get("skills/content?name=brew-tea").await,
        json!({ "success": true, "tags": ["tea"], "linked_files": { "references": ["references/kinds.md"] } }),
    );
    for (file, status) in [
        ("references/kinds.md", 200),
        ("../../../config.yaml", 400),
        ("link", 404),
        ("none", 404),
    ] {
        let route = format!("skills/content?name=brew-tea&file={file}");
        assert_eq!(profile.ask(&route, None).await.0, status, "{file}");
    }
    assert_eq!(
        profile.get("skills/content?name=none").await["success"],
        false
    );
    profile.write(
        "skills/.usage.json",
        r#"{"brew-tea": {"use_count": 2, "view_count": 1}}"#,
    );
    assert_has(
        &profile.get("skills/usage").await,
        json!({ "total_invocations": 3, "unique_skills_used": 1 }),
    );

    // This one's name is not its folder's, and it comes after the history has begun.
    profile.get("memory/history?subject=skills").await;
    profile.write(
        "skills/pour/SKILL.md",
        "---\nname: Pour Well\ndescription: Pours\n---\nSlowly.\n",
    );
    let made = profile.get("memory/history?subject=skills").await["revisions"][0].take();
    assert_has(
        &made,
        json!({ "subject": "skill:Pour Well", "author": "agent", "before": null }),
    );
    profile
        .post("memory/undo", json!({ "id": made["id"] }), 200)
        .await;
    profile
        .post("skills/delete", json!({ "name": "brew-tea" }), 200)
        .await;
    assert_eq!(profile.get("skills").await["skills"], json!([]));
}

#[tokio::test]
async fn a_turn_that_makes_a_skill_is_recorded_unasked() {
    let (server, name) = (
        Server::on_both(Agent::shared(), &[]).await,
        format!("learned-{}", unique()),
    );
    server.get("/api/memory/history?subject=skills").await;
    let skill = json!({ "action": "create", "name": name, "content": format!("---\nname: {name}\ndescription: Learned\n---\nDo it.\n") });
    server
        .chat(
            &server.new_session().await,
            &format!("@tool skill_manage {skill}\n@say done"),
        )
        .await;
    let sql = "SELECT is_by_user FROM revisions WHERE subject = 'skill:' || ?";
    let recorded = async || {
        server
            .database()
            .query_row(sql, [&name], |row| row.get::<_, bool>(0))
            .ok()
    };
    assert!(!eventually("the skill is in the history", recorded).await);
    server
        .post("/api/skills/delete", json!({ "name": name }))
        .await;
}

#[tokio::test]
async fn the_poll_records_what_changed_while_the_server_was_away() {
    let mut profile = Profile::new().await;
    profile.get("memory").await;
    profile.server.kill().await;
    profile.write("memories/MEMORY.md", "Written by a job");
    profile.server.set("AGENT_SESSIONS_POLL", "3600");
    profile.server.start_again().await;
    let sql = "SELECT new_text FROM revisions WHERE profile = ? AND subject = 'memory'";
    let recorded = async || {
        profile
            .server
            .database()
            .query_row(sql, [&profile.name], |row| row.get::<_, String>(0))
            .ok()
    };
    assert_eq!(
        eventually("the poll has looked", recorded).await,
        "Written by a job"
    );
}
