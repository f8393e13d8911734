//! Old state folders, imports and backups.

use super::*;

/// Two installs as the Python WebUI leaves them, one of them turned off.
fn write_old_state(state: &Folder) {
    let record = json!({ "version": "0.1.0", "files": ["manifest.json", "assets/a.js"], "installed_at": "2026-08-01T10:00:00.123456+00:00" });
    let installed = json!({ "version": 1, "installed": { "on": record, "off": record } });
    let overrides =
        json!({ "version": 1, "disabled_extensions": ["off"], "sidecar_proxy_consents": {} });
    state
        .write("settings.json", "{}")
        .write("extension-install-manifest.json", installed.to_string())
        .write("extension-overrides.json", overrides.to_string());
    for id in ["on", "off"] {
        let manifest = json!({ "extensions": [{ "id": id, "scripts": ["assets/a.js"] }] });
        state
            .write(
                &format!("extensions/{id}/manifest.json"),
                manifest.to_string(),
            )
            .write(&format!("extensions/{id}/assets/a.js"), "script");
    }
}

async fn assert_has_old_state(server: &Server) {
    assert_has(
        &server.get(STATUS).await,
        json!({ "script_urls": ["/extensions/on/assets/a.js"], "extensions": [{ "status": "user_disabled" }, { "status": "enabled" }], "warnings": [] }),
    );
}

#[tokio::test]
async fn an_old_state_folder_works_in_place_and_is_carried_by_import_and_backup() {
    let (old, mut new) = tokio::join!(Server::without_agent(&[]), Server::without_agent(&[]));
    let (from, to) = (state_of(&old), state_of(&new));
    write_old_state(&from);
    assert_has_old_state(&old).await;

    new.run_beside(&["import", from.path(), "--dry-run"], "")
        .await;
    assert!(!to.has("extensions"));
    let (succeeded, said) = new.run_beside(&["import", from.path()], "").await;
    assert!(succeeded && !said.contains("warning"), "{said}");
    assert_has_old_state(&new).await;

    new.post(UNINSTALL, json!({ "id": "on" })).await;
    from.write("themes/mine.css", "skin")
        .write("sidecar-auth/on.token", "token");
    to.write("themes/present.css", "skin");
    let archive = format!("{}/backup.tar.gz", Folder::new(&old.home).path());
    let (succeeded, said) = old.run_beside(&["backup", &archive], "").await;
    assert!(succeeded, "{said}");
    new.kill().await;
    let (succeeded, said) = new
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(succeeded, "{said}");
    new.start_again().await;
    assert_has_old_state(&new).await;
    assert_eq!(
        to.sh("ls themes; ls before-restore-*/themes"),
        "mine.css\npresent.css"
    );
    assert_eq!(to.mode("sidecar-auth/on.token"), 0o600);
}

#[tokio::test]
async fn a_damaged_state_file_is_reported_and_kept() {
    let server = Server::without_agent(&[]).await;
    let state = state_of(&server);
    write_old_state(&state);
    state.write("extension-overrides.json", "{\"disabled");
    assert_eq!(
        warnings(&server.get(STATUS).await),
        ["state_unreadable extension-overrides.json"]
    );
    server
        .post(TOGGLE, json!({ "id": "off", "enabled": false }))
        .await;
    assert_has_old_state(&server).await;
    assert_eq!(
        state.read("extension-overrides.json.damaged"),
        "{\"disabled"
    );
}

#[tokio::test]
async fn an_import_names_a_record_of_installs_that_it_cannot_read() {
    let (server, old) = (Server::without_agent(&[]).await, OldState::empty());
    write_old_state(&old.files);
    old.files
        .write("extension-install-manifest.json", "{\"inst");
    let (succeeded, said) = server.run_beside(&["import", old.files.path()], "").await;
    assert!(
        succeeded && said.contains("extension-install-manifest.json cannot be read"),
        "{said}"
    );
}
