use super::*;

#[tokio::test]
async fn the_agents_own_compression_keeps_the_transcript_whole() {
    let agent =
        Agent::with(json!({ "started": false, "dashboard": "token", "contextLength": 64_000 }));
    let server = Server::on_both(&agent, &[]).await;
    let (session, mut turns) = (server.new_session().await, 0);
    loop {
        turns += 1;
        let turn = server
            .send_in(
                &session,
                &format!("@say reply{turns}\n{}", "filler ".repeat(4_000)),
            )
            .await;
        let events = server.events(&turn).await.all().await;
        assert_eq!(text_of(&events).trim(), format!("reply{turns}"));
        if names(&events).contains(&"compressed") {
            assert!(names(&events).contains(&"compressing"));
            break;
        }
        assert!(turns < 20, "the agent never compressed");
    }
    assert!(
        server
            .page(&format!("/session/{session}"))
            .await
            .contains("divider compression")
    );
    assert_eq!(
        server.chat(&session, "after").await["answer"],
        "echo: after"
    );
    assert_eq!(server.transcript(&session).await.len(), (turns + 1) * 2);
}

#[tokio::test]
async fn a_message_sent_during_a_compression_waits_and_is_remembered() {
    let (server, [hold, word, probe]) = (Server::via("gateway").await, [(); 3].map(|()| unique()));
    let session = server.new_session().await;
    for _ in 0..8 {
        server.chat(&session, "@count 300 0").await;
    }
    let compress = server.post(
        "/api/session/compress",
        json!({ "session_id": session, "focus_topic": format!("hold-summary-{hold}") }),
    );
    let send = async {
        let is_taken = || {
            server
                .database()
                .query_row("SELECT next_idx IS NULL FROM agent_copies", [], |row| {
                    row.get(0)
                })
                == Ok(true)
        };
        eventually("the compression", async || is_taken().then_some(())).await;
        server.send_in(&session, &word).await;
        Agent::shared().release(&hold).await;
    };
    tokio::join!(compress, send);
    server.settled(&session, 18).await;
    server.chat(&session, &probe).await;
    let given = Agent::shared().last_request(&probe).await;
    assert!(
        given.contains("A scripted summary.") && given.matches(&word).count() == 2,
        "{given}"
    );
    assert_eq!(copies(&server, &session).len(), 1);
}
