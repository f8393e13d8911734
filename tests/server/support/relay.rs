use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

/// A network between the server and a port of the real agent, which can be cut.
pub struct Relay {
    pub url: String,
    is_up: watch::Sender<bool>,
    sockets: Arc<AtomicUsize>,
    _task: AbortOnDropHandle<()>,
}

impl Relay {
    pub async fn to(url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, target) = (
            listener.local_addr().unwrap(),
            url.trim_start_matches("http://").to_owned(),
        );
        let (is_up, sockets) = (watch::Sender::new(true), Arc::<AtomicUsize>::default());
        let (state, counter) = (is_up.clone(), sockets.clone());
        let task = tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let (mut state, carried) = (
                    state.subscribe(),
                    carry(near, target.clone(), counter.clone()),
                );
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = state.wait_for(|is_up| !is_up) => {}
                        _ = carried => {}
                    }
                });
            }
        });
        Self {
            url: format!("http://{address}"),
            is_up,
            sockets,
            _task: AbortOnDropHandle::new(task),
        }
    }

    pub fn set_up(&self, is_up: bool) {
        self.is_up.send_replace(is_up);
    }

    /// How many WebSockets have been opened through it.
    pub fn sockets(&self) -> usize {
        self.sockets.load(Ordering::Relaxed)
    }
}

async fn carry(
    mut near: TcpStream,
    target: String,
    sockets: Arc<AtomicUsize>,
) -> std::io::Result<(u64, u64)> {
    let mut far = TcpStream::connect(target).await?;
    let mut start = [0; 11];
    near.read_exact(&mut start).await?;
    sockets.fetch_add(usize::from(start == *b"GET /api/ws"), Ordering::Relaxed);
    far.write_all(&start).await?;
    tokio::io::copy_bidirectional(&mut near, &mut far).await
}
