use super::*;

const WRITES: [&str; 9] = [
    "stage",
    "unstage",
    "discard",
    "commit",
    "commit-selected",
    "pull",
    "push",
    "checkout",
    "stash-checkout",
];

async fn assert_all_writes(desk: &Desk<'_>, status: u16, code: &str) {
    for route in WRITES {
        let body = json!({ "path": "file", "message": "Try", "ref": "main" });
        assert_eq!(
            desk.refusal(&format!("git/{route}"), body).await,
            (status, code.to_owned()),
            "{route}"
        );
    }
}

#[tokio::test]
async fn writes_need_the_opt_in_and_an_idle_chat() {
    let server = Server::without_agent(&[]).await;
    assert_all_writes(&Desk::new(&server).await, 403, "destructive_git_disabled").await;

    let (server, hold) = (Server::on(Agent::shared(), &[GIT_WRITES]).await, unique());
    let desk = Desk::new(&server).await;
    desk.folder
        .init()
        .publish(server.home.path().join("remote.git"));
    let turn = server
        .send_in(&desk.id, &format!("@hold {hold}\n@say Done."))
        .await;
    assert_all_writes(&desk, 409, "active_stream").await;
    desk.post("git/fetch", json!({})).await;
    Agent::shared().release(&hold).await;
    server.events(&turn).await.all().await;
    desk.post("git/push", json!({})).await;
}

#[tokio::test]
async fn one_command_runs_at_a_time_and_a_missing_git_is_named() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = Desk::new(&server).await;
    desk.folder.init().write("file", "").write_script(
        ".git/hooks/pre-commit",
        "touch ../begun; until test -e ../gate; do sleep 0.05; done",
    );
    let home = Folder::new(&server.home);
    let second = async {
        eventually("the hook", async || home.has("begun").then_some(())).await;
        assert_eq!(
            desk.refusal("git/stage", json!({ "path": "file" })).await,
            refused("operation_in_progress")
        );
        home.write("gate", "");
    };
    tokio::join!(
        desk.post(
            "git/commit-selected",
            json!({ "message": "Slow", "path": "file" })
        ),
        second
    );

    let env = [
        ("PATH", "/nowhere"),
        ("HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE", "1"),
    ]
    .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let server = Server::run(
        tempfile::TempDir::new().unwrap(),
        vec!["serve"],
        env.to_vec(),
    )
    .await;
    let desk = Desk::new(&server).await;
    desk.folder.init().write("file", "");
    assert_eq!(desk.changed().await, ["?? file"]);
    assert_eq!(
        desk.refusal("git/stage", json!({ "path": "file" })).await,
        refused("missing_git")
    );
}

#[tokio::test]
async fn nothing_that_needs_no_opt_in_runs_a_program_that_the_repository_names() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let (desk, home) = (Desk::new(&server).await, Folder::new(&server.home));
    let repo = &desk.folder;
    repo.write("file", "one\n")
        .write(".gitattributes", "file filter=own diff=own\n")
        .write(".gitignore", ".worktrees/\n")
        .init();
    repo.publish(home.0.join("remote.git"))
        .sh("git branch news main");
    repo.sh("git remote add second ../remote.git; git config fetch.all true");
    home.write_script("trap", &format!("echo \"$0 $*\" >> {}/ran", home.path()));
    let keys = "core.fsmonitor core.pager core.sshCommand core.askPass core.alternateRefsCommand diff.external diff.own.textconv \
                filter.own.clean filter.own.smudge remote.origin.uploadpack remote.second.uploadpack credential.helper gpg.program";
    let hooks = "post-checkout post-index-change reference-transaction pre-auto-gc";
    repo.sh(&format!("for key in {keys}; do git config $key {0}/trap; done; for hook in {hooks}; do ln -s {0}/trap .git/hooks/$hook; done", home.path()));
    repo.write("file", "two\n");

    for route in [
        "git/status",
        "git-info",
        "git/branches",
        "git/log",
        "git/diff",
    ] {
        desk.get(route, &[("path", "file")]).await;
    }
    for view in [
        json!({ "name": "files", "open": {}, "find": "" }),
        json!({ "name": "git" }),
        json!({ "name": "commit", "id": "HEAD" }),
    ] {
        let answer = server
            .post(
                &format!("/ui/chats/{}/panel", desk.id),
                json!({ "view": view, "window": "", "seen": "" }),
            )
            .await;
        assert!(text(&answer["html"]).contains(">file<"), "{answer}");
    }
    desk.post("git/commit-message-selected", json!({ "path": "file" }))
        .await;
    desk.post("git/fetch", json!({})).await;
    assert!(repo.has(".git/refs/remotes/origin/news"));
    let worktree = Desk::with(&server, json!({ "worktree": true })).await;
    worktree.post("session/worktree/remove", json!({})).await;
    assert!(!home.has("ran"), "{}", home.read("ran"));

    assert_eq!(
        desk.refusal("git/stage", json!({ "path": "file" })).await,
        refused("filtered_path")
    );
    repo.sh("git status");
    assert!(home.has("ran"));
}

#[tokio::test]
async fn a_repository_cannot_point_the_view_at_another_folder() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write("file", "one\n")
        .init()
        .sh("git config core.worktree ../..");
    Folder::new(&server.home).write("file", "not this one\n");
    assert_eq!(desk.changed().await, [""; 0]);
}
