//! Context that a file or a script puts before each turn.

use serde_json::{Value, json};

use crate::support::*;

/// What the stream says of the context, and all that the model was given.
async fn turn(server: &Server, session: &str) -> (Value, String) {
    let word = unique();
    let mut events = server
        .events(&server.send_in(session, &format!("{word}\n@say Done")).await)
        .await;
    let status = events.until("context_status").await["prefill"].take();
    events.until("stream_end").await;
    (status, Agent::shared().last_request(&word).await)
}

fn configure(server: &Server, yaml: &str) -> Folder {
    let home = Folder::new(server.home.path().join(".hermes"));
    home.write("config.yaml", yaml);
    home
}

pub async fn recalled_context_reaches_the_model_and_not_the_chat(
    mut server: Server,
    _transport: &str,
) {
    let home = configure(&server, "webui_prefill_messages_script: recall.sh\n");
    server.crash_and_restart().await;
    let id = server.new_session().await;
    home.write_script("recall.sh", r#"echo '{"messages": [{"role": "system", "content": "Be brief"}, {"role": "user", "content": "Likes figs"}, {"role": "tool", "content": "Dropped"}]}'"#);
    let (status, given) = turn(&server, &id).await;
    assert_eq!(
        status,
        json!({ "status": "loaded", "source": "script", "label": "recall.sh", "message_count": 2 })
    );
    assert!(
        given.contains("Be brief") && given.contains("Likes figs") && !given.contains("Dropped")
    );

    home.write_script("recall.sh", "echo Plain words on quinces");
    assert!(
        turn(&server, &id)
            .await
            .1
            .contains("Plain words on quinces")
    );
    let session = server.session(&id).await;
    assert!(
        session["message_count"] == 4
            && !session.to_string().contains("figs")
            && !session.to_string().contains("quinces"),
        "{session}"
    );
}

#[tokio::test]
async fn a_script_that_fails_hangs_or_floods_never_blocks_the_chat() {
    let mut server = Server::new().await;
    let id = server.new_session().await;
    assert_has(
        &turn(&server, &id).await.0,
        json!({ "status": "not_configured", "source": "none" }),
    );
    let home = configure(
        &server,
        "\u{feff}prefill_messages_file: 'my notes.json'\r\nwebui_prefill_context_max_chars: 300\r\n",
    );
    server.set(
        "PREFILL_MESSAGES_SCRIPT",
        &format!("sh '{}/re call.sh'", home.path()),
    );
    server.set("PREFILL_MESSAGES_SCRIPT_TIMEOUT", "2");
    server.crash_and_restart().await;

    for (script, error) in [
        ("exit 3", "prefill script exited 3"),
        (
            "echo 'bad  token=abcdefgh12345678' >&2; exit 1",
            "bad token=[REDACTED]",
        ),
        ("sleep 600", "prefill script timed out"),
        ("yes", "prefill script output exceeded 262144 bytes"),
    ] {
        home.write("re call.sh", script);
        assert_has(
            &turn(&server, &id).await.0,
            json!({ "status": "error", "label": "sh", "error": error }),
        );
    }
    home.write("re call.sh", "seq 500");
    let (status, given) = turn(&server, &id).await;
    assert_has(
        &status,
        json!({ "source": "budget_compacted", "compacted": true, "original_source": "script", "max_chars": 300 }),
    );
    assert!(!given.contains(r"499\n500"));

    home.write(
        "my notes.json",
        "\u{feff}[{\"role\": \"user\", \"content\": \"From the file\"}]\r\n",
    );
    for (script, source) in [
        ("seq 500", "file_budget_fallback"),
        ("exit 1", "file_fallback"),
    ] {
        home.write("re call.sh", script);
        let (status, given) = turn(&server, &id).await;
        assert_has(
            &status,
            json!({ "status": "loaded", "source": source, "message_count": 1 }),
        );
        assert!(given.contains("From the file"));
    }
}
