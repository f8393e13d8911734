use tempfile::TempDir;

use super::*;

async fn add(server: &Server, body: Value) -> (u16, Value) {
    server.try_post("/api/workspaces/add", body).await
}

/// What each route that takes a workspace says of one. Empty if all accept it.
async fn using(server: &Server, path: &str) -> String {
    let id = Desk::with(server, json!({ "workspace": "~" })).await.id;
    let routes = [
        ("session/new", json!({ "workspace": path })),
        (
            "session/update",
            json!({ "session_id": id, "workspace": path }),
        ),
        (
            "chat/start",
            json!({ "session_id": id, "workspace": path, "message": "hi" }),
        ),
    ];
    let mut verdicts = Vec::new();
    for (route, body) in routes {
        let (status, answer) = server.try_post(&format!("/api/{route}"), body).await;
        assert_eq!(status, if answer["error"].is_null() { 200 } else { 400 });
        verdicts.push(
            answer["error"]
                .as_str()
                .unwrap_or_default()
                .split(':')
                .next()
                .unwrap()
                .to_owned(),
        );
    }
    assert!(
        verdicts.iter().all(|verdict| *verdict == verdicts[0]),
        "{path}: {verdicts:?}"
    );
    verdicts.remove(0)
}

#[tokio::test]
async fn adding_is_permissive_and_using_is_strict_row_by_row() {
    let (temporary, carved_out) = (
        TempDir::new().unwrap(),
        TempDir::new_in("/var/tmp").unwrap(),
    );
    let top = Folder::new(&temporary);
    top.write("saved/inner/file", "")
        .write("other/file", "")
        .write("default/inner/file", "")
        .link("system", "/etc");
    let at = |name: &str| format!("{}/{name}", top.path());
    let server = Server::without_agent(&[("DEFAULT_WORKSPACE", &at("default"))]).await;
    Folder::new(&server.home).write("my project ✓/file", "");
    succeeded(
        "add",
        add(&server, json!({ "path": format!(" \"{}\" ", at("saved")) })).await,
    );

    let (system, untrusted) = (
        "Path points to a system directory",
        "Path is outside the user home directory, not in the saved workspace list, and not under the default workspace",
    );
    let table = [
        (String::new(), "path is required", ""),
        (at("missing"), "Path does not exist", "Path does not exist"),
        (
            at("other/file"),
            "Path is not a directory",
            "Path is not a directory",
        ),
        ("~/my project ✓".into(), "", ""),
        ("/".into(), system, system),
        ("/usr/share".into(), system, system),
        (at("system"), system, system),
        ("/etc/missing".into(), system, "Path does not exist"),
        (at("saved/"), "Workspace already in list", ""),
        (at("saved/inner"), "", untrusted),
        (at("default/inner"), "", ""),
        (at("default/../other"), "", untrusted),
        (carved_out.path().to_str().unwrap().into(), "", untrusted),
    ];
    for (path, when_added, when_used) in table {
        assert_eq!(using(&server, &path).await, when_used, "{path}");
        let answer = add(&server, json!({ "path": path })).await.1;
        assert_eq!(
            answer["error"]
                .as_str()
                .unwrap_or_default()
                .split(':')
                .next()
                .unwrap(),
            when_added,
            "{path}"
        );
        if when_added.is_empty() {
            assert_eq!(using(&server, &path).await, "", "{path}");
        }
    }
    assert_eq!(
        add(&server, json!({ "path": at("system/new"), "create": true }))
            .await
            .0,
        400
    );
    succeeded(
        "create",
        add(&server, json!({ "path": at("new/deep"), "create": true })).await,
    );
    assert!(top.has("new/deep") && !top.has("system/new"));
}

#[tokio::test]
async fn the_list_is_renamed_reordered_and_kept_and_removing_ends_the_trust() {
    let (mut server, temporary) = (Server::without_agent(&[]).await, TempDir::new().unwrap());
    let [a, b] = ["a #1", "b"].map(|name| Folder::new(temporary.path().join(name)));
    let names = async |server: &Server| {
        rows(
            &server.get("/api/workspaces").await["workspaces"],
            &["name"],
        )
    };
    assert_eq!(names(&server).await, ["Home"]);
    add(&server, json!({ "path": a.path() })).await;
    add(&server, json!({ "path": b.path(), "name": "Bee" })).await;
    server
        .post(
            "/api/workspaces/rename",
            json!({ "path": a.path(), "name": " Äpfel " }),
        )
        .await;
    server
        .post(
            "/api/workspaces/reorder",
            json!({ "paths": [b.path(), "/unknown"] }),
        )
        .await;
    assert_eq!(
        server
            .try_post(
                "/api/workspaces/rename",
                json!({ "path": "/unknown", "name": "x" })
            )
            .await
            .0,
        404
    );
    server.crash_and_restart().await;
    assert_eq!(names(&server).await, ["Bee", "Home", "Äpfel"]);

    let desk = Desk::with(&server, json!({ "workspace": a.path() })).await;
    a.write("kept", "");
    server
        .post("/api/workspaces/remove", json!({ "path": a.path() }))
        .await;
    assert_eq!(desk.try_get("list", &[]).await.0, 400);
    assert_eq!(desk.try_get("file", &[("path", "kept")]).await.0, 400);
    assert_eq!(desk.try_get("git/status", &[]).await.0, 400);
    assert!(
        desk.refusal("chat/start", json!({ "message": "hi" }))
            .await
            .1
            .contains("Add it to your spaces")
    );
    assert!(a.has("kept"));
}

#[tokio::test]
async fn completion_stays_inside_the_trusted_folders() {
    let (server, outside) = (Server::without_agent(&[]).await, TempDir::new().unwrap());
    let (home, outside) = (Folder::new(&server.home), Folder::new(&outside));
    outside.write("inner/file", "");
    home.write("Projects/file", "")
        .write(".private/file", "")
        .write("proof.txt", "")
        .link("portal", outside.path());
    (0..20).for_each(|number| drop(Folder::new(home.0.join(format!("many/{number}")))));
    let suggest = async |prefix: &str| {
        let query = serde_urlencoded::to_string([("prefix", prefix)]).unwrap();
        server
            .get(&format!("/api/workspaces/suggest?{query}"))
            .await["suggestions"]
            .take()
    };
    assert_eq!(suggest("~/p").await, json!(["~/Projects"]));
    assert_eq!(
        suggest(&format!("{}/.p", home.path())).await,
        json!([format!("{}/.private", home.path())])
    );
    assert_eq!(suggest("~/many/").await.as_array().unwrap().len(), 12);
    for prefix in ["/etc/", "~/portal/", &format!("{}/", outside.path())] {
        assert_eq!(suggest(prefix).await, json!([]), "{prefix}");
    }
}

#[tokio::test]
async fn a_vanished_workspace_is_reported_and_then_replaced_unless_it_is_named() {
    let server = Server::without_agent(&[]).await;
    let gone = Folder::new(server.home.path().join("gone"));
    add(&server, json!({ "path": gone.path() })).await;
    let (listing, talking) = (
        Desk::with(&server, json!({ "workspace": gone.path() })).await,
        Desk::with(&server, json!({ "workspace": gone.path() })).await,
    );
    std::fs::remove_dir(&gone.0).unwrap();
    let trouble = server.get("/api/workspaces").await["workspaces"][1]["trouble"].take();
    assert!(
        text(&trouble["problem"]).contains(gone.path()) && text(&trouble["fix"]).contains("Create"),
        "{trouble}"
    );
    assert!(
        server
            .page(&format!("/session/{}", talking.id))
            .await
            .contains("Your next message will use")
    );

    assert_eq!(
        talking
            .try_post(
                "chat/start",
                json!({ "message": "hi", "workspace": gone.path() })
            )
            .await
            .0,
        400
    );
    talking.post("chat/start", json!({ "message": "hi" })).await;
    assert_eq!(
        server.session(&talking.id).await["workspace"],
        json!(server.workspace())
    );
    let listed = listing.get("list", &[]).await;
    assert_eq!(
        (&listed["workspace"], &listed["workspace_recovered"]),
        (&json!(server.workspace()), &json!(true))
    );
    assert_eq!(listing.get("list", &[]).await["workspace_recovered"], false);
}

#[tokio::test]
async fn an_unwritable_workspace_is_reported_with_its_owner_and_the_fix() {
    let home = TempDir::new().unwrap();
    let locked = Folder::new(home.path().join("locked up"));
    locked.set_mode("", 0o555);
    let mut process = Process::spawn_unprivileged(home.path(), &[]);
    let request = http()
        .post(format!("{}/api/workspaces/add", process.url().await))
        .json(&json!({ "path": locked.path() }));
    let trouble =
        succeeded("add", Server::answer(request).await)["workspaces"][1]["trouble"].take();
    assert_eq!(trouble["owner"], locked.sh("id -un"));
    assert!(
        text(&trouble["problem"]).starts_with(&format!("{} cannot be written", locked.path())),
        "{trouble}"
    );
    assert!(
        text(&trouble["fix"]).ends_with(&format!("'{}'", locked.path())),
        "{trouble}"
    );
}

#[tokio::test]
async fn the_agents_own_settings_allow_its_remote_folder_and_ask_for_worktrees() {
    let more = json!({ "worktree": true, "terminal": { "backend": "docker", "cwd": "/far/away" } });
    let agent = Agent::with(json!({ "started": false, "dashboard": "token", "more": more }));
    let server = Server::on_both(&agent, &[("TERMINAL", "1")]).await;
    eventually("the agent's settings", async || {
        (server.get("/api/workspaces").await["terminal_remote_backend"] == true).then_some(())
    })
    .await;
    assert!(
        add(&server, json!({ "path": "/far/away/project" })).await.1["workspaces"][1]["trouble"]
            .is_null()
    );
    let session = server
        .post(
            "/api/session/new",
            json!({ "workspace": "/far/away/other" }),
        )
        .await["session"]
        .take();
    assert_eq!(session["workspace"], "/far/away/other");
    let answer = server
        .try_post(
            "/api/terminal/start",
            json!({ "session_id": session["session_id"] }),
        )
        .await
        .1;
    assert_eq!(answer["code"], "remote_terminal_backend_unsupported");

    Folder::new(server.workspace()).init();
    assert!(
        Desk::new(&server)
            .await
            .folder
            .path()
            .contains("/.worktrees/")
    );
    assert_eq!(
        Desk::with(&server, json!({ "worktree": false }))
            .await
            .folder
            .0,
        server.workspace()
    );
}
