use reqwest::Method;

use super::*;

#[tokio::test]
async fn the_roots_visible_files_are_served_behind_the_login() {
    let (server, root) = with_manifest(&[("PASSWORD", "secret"), ("BASE_PATH", "/hermes")]).await;
    let user = Caller::with_password(&server, "secret").await;
    root.write("../outside.js", "private")
        .write(".env", "private")
        .write("a/.git/config", "private")
        .link("out.js", "../outside.js")
        .link("up", "..")
        .link("in.js", "a/é b.js")
        .sh("mkfifo pipe.js");
    for (name, kind) in [
        ("a/é b.js", "text/javascript; charset=utf-8"),
        ("in.js", "text/javascript; charset=utf-8"),
        ("a.CSS", "text/css; charset=utf-8"),
        ("a.svg", "image/svg+xml"),
        ("a.woff2", "font/woff2"),
        ("a.xml", "text/plain; charset=utf-8"),
    ] {
        root.write(name, "content");
        let request = user.request(&server, Method::GET, &format!("/hermes/extensions/{name}"));
        let response = request.send().await.unwrap();
        let headers = ["content-type", "cache-control", "x-content-type-options"];
        assert_eq!(
            headers.map(|name| &response.headers()[name]),
            [kind, "no-store", "nosniff"]
        );
        assert_eq!(response.text().await.unwrap(), "content");
    }
    for path in "..%2Foutside.js a%2F..%2F..%2Foutside.js .env %2Eenv a/.git/config out.js up/outside.js a a/ a.svg/ pipe.js none.js %ff a%00".split(' ') {
        assert_eq!(
            user.get(&server, &format!("/extensions/{path}")).await,
            (404, json!({ "error": "not found" })),
            "{path}"
        );
    }
    assert_eq!(server.try_get("/extensions/in.js").await.0, 302);
}

#[tokio::test]
async fn a_sidecars_token_is_not_served_from_a_workspace_that_holds_it() {
    let server = Server::without_agent(&[
        ("STATE_DIR", "~/work/state"),
        ("DEFAULT_WORKSPACE", "~/work"),
    ])
    .await;
    let work = Folder::new(server.home.path().join("work"));
    work.write("state/sidecar-auth/a.token", "private")
        .write("open.txt", "open");
    let chat = server.new_session().await;
    let read = async |path: &str| {
        let path = format!("/api/file/raw?session_id={chat}&path={path}");
        server.try_get(&path).await.0
    };
    assert_eq!(read("open.txt").await, 200);
    assert_ne!(read("state/sidecar-auth/a.token").await, 200);
    let offered = format!("/api/media?path={}/state/sidecar-auth/a.token", work.path());
    assert_ne!(server.try_get(&offered).await.0, 200);
}
