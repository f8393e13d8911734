//! Skills, memory and their history. Each test has a profile of its own on the shared agent.

use serde_json::{Value, json};

use super::own_profile::Profile;
use crate::support::*;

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
        "\u{feff}---\r\nname: other\r\ndescription:\u{a0}お茶\r\ntags: [tea]\r\n---\r\nBoil.\r\n";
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

fn skill_text(name: &str, body: &str) -> String {
    format!("---\nname: {name}\ndescription: For tea\n---\n{body}\n")
}

#[tokio::test]
async fn a_deleted_skill_comes_back_with_the_files_that_it_had_then() {
    let profile = Profile::new().await;
    let folder = profile.home.join("skills/kitchen/brew");
    for version in ["First", "Second"] {
        let skill = json!({ "category": "kitchen", "content": skill_text("brew", version) });
        profile.post("skills/save", skill, 200).await;
        profile.write(
            "skills/kitchen/brew/references/green teas/kinds.md",
            version,
        );
        profile.write("skills/kitchen/brew/empty", "");
        std::fs::write(folder.join("cup.png"), PNG).unwrap();
        std::os::unix::fs::symlink(profile.home.join("config.yaml"), folder.join("link")).unwrap();
        profile
            .post("skills/delete", json!({ "name": "brew" }), 200)
            .await;
        assert!(!folder.exists());
    }
    let history = profile.get("memory/history?subject=skill:brew").await;
    for (deletion, version) in [(2, "First"), (0, "Second")] {
        profile
            .post(
                "memory/undo",
                json!({ "id": history["revisions"][deletion]["id"] }),
                200,
            )
            .await;
        assert_eq!(
            profile.read("skills/kitchen/brew/references/green teas/kinds.md"),
            version
        );
        assert_eq!(std::fs::read(folder.join("cup.png")).unwrap(), PNG);
        assert!(folder.join("empty").exists() && !folder.join("link").exists());
        std::fs::remove_dir_all(&folder).unwrap();
    }
}

#[tokio::test]
async fn an_edit_reaches_its_own_skill_among_folders_of_one_name() {
    let profile = Profile::new().await;
    let path = |name: &str| format!("skills/{name}/notes/SKILL.md");
    for name in ["home", "work"] {
        profile.write(&path(name), &skill_text(name, "As it was"));
    }
    for name in ["home", "work"] {
        let edit = json!({ "name": name, "content": skill_text(name, name), "base": skill_text(name, "As it was") });
        profile.post("skills/save", edit, 200).await;
    }
    for name in ["home", "work"] {
        assert_eq!(profile.read(&path(name)), skill_text(name, name));
    }
}

#[tokio::test]
async fn a_long_history_is_pruned_paged_and_backed_up() {
    let mut profile = Profile::new().await;
    let seed = |subject: &str, count: u32, bytes: u32| {
        let sql = "WITH RECURSIVE steps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM steps WHERE n < ?3)
            INSERT INTO revisions (profile, subject, is_by_user, at, bytes, old_text, new_text) SELECT ?1, ?2, 0, n, ?4, 'old', 'step ' || n FROM steps";
        profile
            .server
            .database()
            .execute(sql, (&profile.name, subject, count, bytes))
            .unwrap();
    };
    seed("soul", 3, 15 << 20);
    seed("user", 200, 10);
    profile.write("memories/USER.md", "Likes tea");
    profile
        .post(
            "memory/write",
            json!({ "section": "user", "content": "Likes coffee" }),
            200,
        )
        .await;

    let archive = format!("{}/all.tar.gz", Folder::new(&profile.server.home).path());
    assert!(profile.server.run_beside(&["backup", &archive], "").await.0);
    let mut other = Server::on_both(Agent::shared(), &[]).await;
    other.kill().await;
    let (is_restored, said) = other
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(is_restored, "{said}");
    other.start_again().await;
    profile.server = other;

    assert_eq!(
        column(
            &profile.get("memory/history?subject=soul").await["revisions"],
            "after"
        ),
        ["step 3", "step 2"]
    );
    let (mut revisions, mut older) = (Vec::new(), json!(i64::MAX));
    while !older.is_null() {
        let mut page = profile
            .get(&format!("memory/history?subject=user&before={older}"))
            .await;
        assert_eq!(page["revisions"].as_array().unwrap().len(), 20);
        revisions.append(page["revisions"].as_array_mut().unwrap());
        older = page["older"].take();
    }
    let steps = (2..=200).rev().map(|n| format!("step {n}"));
    let revisions = Value::from(revisions);
    assert_eq!(
        column(&revisions, "after"),
        Vec::from_iter(["Likes coffee".to_owned()].into_iter().chain(steps))
    );
    assert!(
        profile
            .page("memory?history")
            .await
            .contains(&format!("before={}", revisions[19]["id"]))
    );
    profile
        .post("memory/undo", json!({ "id": revisions[0]["id"] }), 200)
        .await;
    assert_eq!(profile.read("memories/USER.md"), "Likes tea");
}
