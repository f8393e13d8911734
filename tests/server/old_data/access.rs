use serde_json::json;

use crate::support::*;

/// The cookie of a login under the signing key of 32 `k`s.
fn login(token: &str, signature: &str) -> Caller {
    Caller::new(&[(
        "cookie",
        &format!("hermes_session={}.{signature}", token.repeat(64)),
    )])
}

#[tokio::test]
async fn the_old_password_guards_the_first_request_and_old_logins_stay() {
    let old = OldState::sample();
    let logins =
        json!({ "a".repeat(64): 4e9, "b".repeat(64): { "expiry": 4e9 }, "c".repeat(64): 1e9 });
    old.files
        .write(".signing_key", "k".repeat(32))
        .write(".sessions.json", logins.to_string());
    let (mut server, files) = old.serve(&[]).await;
    assert_eq!(Caller::default().status(&server).await, 401);
    server
        .refuses(
            "/api/auth/login",
            json!({ "password": "correct horse" }),
            401,
            "Invalid password",
        )
        .await;

    let (phone, laptop) = (
        login(
            "a",
            "de0e03c5bf2fe5aab7eb9ed8594a09d91c3ef3795ddf3d4ee80d0238180b5c11",
        ),
        login(
            "b",
            "03536e3100d2d7ab2108fab55405529b9a86ffacfd236f0420644e0cfd9ddaf8",
        ),
    );
    assert_eq!(
        (phone.status(&server).await, laptop.status(&server).await),
        (200, 200)
    );
    assert_eq!(
        login(
            "c",
            "5b49d10b79cd4fbd6eaede522e134c73699ac9f6f8211f6dfa08abbec3cc3bc4"
        )
        .status(&server)
        .await,
        401
    );
    assert_eq!(login("a", &"0".repeat(64)).status(&server).await, 401);

    phone.post(&server, "/api/auth/logout", json!({})).await;
    server.crash_and_restart().await;
    let owner = Caller::with_password(&server, OldState::PASSWORD).await;
    assert_eq!(
        (phone.status(&server).await, laptop.status(&server).await),
        (401, 200)
    );

    let change =
        json!({ "_current_password": OldState::PASSWORD, "_set_password": "another long one" });
    assert_eq!(owner.post(&server, "/api/settings", change).await.0, 200);
    assert!(server.run_beside(&["import", files.path()], "").await.0);
    assert_eq!(laptop.status(&server).await, 401);
    server
        .refuses(
            "/api/auth/login",
            json!({ "password": OldState::PASSWORD }),
            401,
            "Invalid password",
        )
        .await;
}

#[tokio::test]
async fn an_older_install_salted_its_password_with_the_signing_key() {
    let old = OldState::sample();
    old.files.sh("mv .pbkdf2_key .signing_key");
    let (server, _) = old.serve(&[]).await;
    assert_eq!(
        Caller::with_password(&server, OldState::PASSWORD)
            .await
            .status(&server)
            .await,
        200
    );
}

#[tokio::test]
async fn a_password_that_cannot_be_read_leaves_the_server_locked() {
    for damage in [
        "rm .pbkdf2_key",
        "head -c 2000 settings.json > cut; mv cut settings.json",
    ] {
        let old = OldState::sample();
        old.files.sh(damage);
        let (server, _) = old.serve(&[]).await;
        assert_eq!(Caller::default().status(&server).await, 401, "{damage}");
        assert!(
            server.process.log().contains("password"),
            "{}",
            server.process.log()
        );
    }
}

#[tokio::test]
async fn old_shares_keep_their_links_unless_revoked_and_prompts_come_along() {
    let (old, open, revoked) = (OldState::sample(), "A".repeat(24), "B".repeat(24));
    for (token, revoked_at) in [(&open, None), (&revoked, Some(1_798_183_700))] {
        let share = json!({
            "token": token, "source_session_id": "cc91561b61e4", "title": "Capitals", "message_count": 1,
            "messages": [{ "role": "user", "content": "As it was then" }], "created_at": 1, "updated_at": 2, "revoked_at": revoked_at,
        });
        old.files
            .write(&format!("shares/{token}.json"), share.to_string());
    }
    old.files.write(
        "saved_prompts.json",
        r#"[{"id": "p1", "label": "Review", "text": "Review this", "created_at": 5}]"#,
    );
    let (server, _) = old.serve(&[]).await;
    let owner = Caller::with_password(&server, OldState::PASSWORD).await;
    assert_has(
        &owner.get(&server, "/api/prompts").await.1,
        json!({ "prompts": [{ "id": "p1", "text": "Review this" }] }),
    );
    assert_eq!(
        owner
            .get(&server, "/api/session?session_id=cc91561b61e4")
            .await
            .1["session"]["share_token"],
        open
    );

    assert_has(
        &server.get(&format!("/api/share/{open}")).await["share"],
        json!({ "title": "Capitals", "messages": [{ "content": "As it was then" }] }),
    );
    server
        .refuses_get(
            &format!("/api/share/{revoked}"),
            404,
            "Shared conversation not found",
        )
        .await;
}

#[tokio::test]
async fn passkeys_that_cannot_be_read_leave_the_server_locked() {
    let old = OldState::sample().without_password();
    old.files.write("passkeys.json", r#"[{"id": "cut"#);
    let (server, _) = old.serve(&[("PASSKEY", "1")]).await;
    assert_eq!(Caller::default().status(&server).await, 401);
}

#[tokio::test]
async fn old_logins_do_not_get_past_a_password_in_the_settings_of_a_server_in_use() {
    let (old, server) = (
        OldState::sample(),
        Server::without_agent(&[("PASSWORD", "a new one")]).await,
    );
    old.files
        .write(".signing_key", "k".repeat(32))
        .write(".sessions.json", json!({ "a".repeat(64): 4e9 }).to_string());
    assert!(server.run_beside(&["import", old.files.path()], "").await.0);
    let phone = login(
        "a",
        "de0e03c5bf2fe5aab7eb9ed8594a09d91c3ef3795ddf3d4ee80d0238180b5c11",
    );
    assert_eq!(phone.status(&server).await, 401);
}
