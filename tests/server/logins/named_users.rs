//! Users whom Tailscale or a proxy names.

use super::*;

fn tailscale(user: &str) -> Caller {
    Caller::new(&[
        ("host", "box.tail1234.ts.net"),
        ("x-forwarded-for", "100.64.0.7"),
        ("tailscale-user-login", user),
    ])
}

#[tokio::test]
async fn tailscale_signs_in_listed_users_and_what_they_made_goes_with_them() {
    let mut server = Server::without_agent(&[
        ("TAILSCALE_USERS", "Owner@example.com, zoë@example.com"),
        ("TRUSTED_AUTH_HEADER", "remote-user"),
    ])
    .await;
    let owner = tailscale("owner@example.com");
    let login = ("tailscale-user-login", "owner@example.com");
    let host = ("host", "box.tail1234.ts.net");
    let cases = [
        (owner.clone(), 200),
        (tailscale("=?utf-8?q?zo=C3=AB@example.com?="), 200),
        (tailscale("guest@example.com"), 401),
        (Caller::default(), 401),
        (owner.with(&[("tailscale-funnel-request", "?1")]), 401),
        (owner.with(&[login]), 401),
        (
            Caller::new(&[login, host, ("x-forwarded-for", "100.64.0.7, 203.0.113.9")]),
            401,
        ),
        (Caller::new(&[login, host]), 401),
        (
            Caller::new(&[login, ("x-forwarded-for", "100.64.0.7")]),
            401,
        ),
        (
            tailscale("guest@example.com").with(&[("remote-user", "owner")]),
            401,
        ),
    ];
    for (number, (caller, status)) in cases.iter().enumerate() {
        assert_eq!(caller.status(&server).await, *status, "case {number}");
    }
    let (_, page) = tailscale("guest@example.com").get(&server, "/login").await;
    assert!(
        text(&page).contains("guest@example.com")
            && text(&page).contains("HERMES_WEBUI_TAILSCALE_USERS")
    );
    let from_page = owner.with(&[("origin", "https://box.tail1234.ts.net")]);
    assert_eq!(
        from_page
            .post(&server, "/api/session/new", json!({}))
            .await
            .0,
        403
    );

    let (script, _) = owner.new_token(&server).await;
    let phone = Caller::default()
        .sign_in(
            &server,
            "/api/auth/pair",
            pairing_code(&owner, &server).await,
        )
        .await;
    assert_eq!(
        (script.status(&server).await, phone.status(&server).await),
        (200, 200)
    );
    server.set("TAILSCALE_USERS", "zoë@example.com");
    server.crash_and_restart().await;
    for caller in [owner, script, phone] {
        assert_eq!(caller.status(&server).await, 401);
    }
}

#[tokio::test]
async fn a_trusted_header_signs_in_and_names_the_way_out() {
    let settings = [
        ("TRUSTED_AUTH_HEADER", "Remote-User"),
        ("TRUSTED_AUTH_LOGOUT_URL", "https://sso.example/out"),
    ];
    let server = Server::without_agent(&settings).await;
    let user = Caller::new(&[("remote-user", "owner"), ("host", "box.example")]);
    assert_eq!(user.status(&server).await, 200);
    let own_port = format!("other.example:{}", server.url.rsplit(':').next().unwrap());
    for stranger in [
        Caller::new(&[("remote-user", "owner"), ("host", &own_port)]),
        Caller::new(&[("remote-user", "")]),
        user.with(&[("tailscale-funnel-request", "?1")]),
        tailscale("owner"),
    ] {
        assert_eq!(stranger.status(&server).await, 401);
    }
    assert_eq!(
        user.post(&server, "/api/auth/logout", json!({})).await.1["trusted_logout_url"],
        "https://sso.example/out"
    );
}
