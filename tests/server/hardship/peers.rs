//! An agent that hangs, and a reader that never reads.

use std::sync::Arc;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpSocket;

use crate::support::*;

#[tokio::test]
async fn an_agent_that_hangs_fails_the_turn_and_the_chat_goes_on() {
    let proxy = Proxy::new(Agent::shared()).await;
    let server = Server::on(
        Agent::shared(),
        &[
            ("GATEWAY_BASE_URL", &proxy.url),
            ("GATEWAY_READ_TIMEOUT", "8"),
        ],
    )
    .await;
    proxy.once("/v1/runs", Fault::Hold(Arc::default()));
    let turn = server.send("unanswered").await;
    eventually("the send", async || {
        proxy.has_seen("/v1/runs").then_some(())
    })
    .await;
    assert_eq!(server.get("/health").await["active_runs"], 1);
    assert_eq!(
        server.events(&turn).await.until("apperror").await["type"],
        "interrupted"
    );
    assert_eq!(
        server.chat(&turn.session, "again").await["answer"],
        "echo: again"
    );
}

#[tokio::test]
async fn a_reader_that_never_reads_holds_up_nobody() {
    let (mut server, hold) = (Server::new().await, unique());
    let turn = server.send(&format!("@hold {hold}\n@count 8000 0")).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1024).unwrap();
    let address = server.url.strip_prefix("http://").unwrap();
    let mut stalled = socket.connect(address.parse().unwrap()).await.unwrap();
    let request = format!(
        "GET /api/chat/stream?stream_id={} HTTP/1.1\r\nHost: {address}\r\n\r\n",
        turn.stream
    );
    stalled.write_all(request.as_bytes()).await.unwrap();
    stalled.readable().await.unwrap();

    Agent::shared().release(&hold).await;
    assert_eq!(
        text_of(&server.events(&turn).await.all().await).trim_end(),
        words(8000)
    );
    assert_eq!(
        server.chat(&turn.session, "next").await["answer"],
        "echo: next"
    );
    assert!(
        server
            .process
            .signal(rustix::process::Signal::TERM)
            .await
            .success()
    );
}
