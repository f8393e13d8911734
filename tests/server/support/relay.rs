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
    counts: Arc<Counts>,
    _task: AbortOnDropHandle<()>,
}

#[derive(Default)]
struct Counts {
    sockets: AtomicUsize,
    store_reads: AtomicUsize,
    reads_to_fail: AtomicUsize,
}

impl Relay {
    pub async fn to(url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, target) = (
            listener.local_addr().unwrap(),
            url.trim_start_matches("http://").to_owned(),
        );
        let (is_up, counts) = (watch::Sender::new(true), Arc::<Counts>::default());
        let (state, counter) = (is_up.clone(), counts.clone());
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
            counts,
            _task: AbortOnDropHandle::new(task),
        }
    }

    pub fn set_up(&self, is_up: bool) {
        self.is_up.send_replace(is_up);
    }

    /// How many WebSockets have been opened through it.
    pub fn sockets(&self) -> usize {
        self.counts.sockets.load(Ordering::Relaxed)
    }

    pub fn store_reads(&self) -> usize {
        self.counts.store_reads.load(Ordering::Relaxed)
    }

    /// Answers the next reads of a stored session as the dashboard does when its store is locked.
    pub fn fail_store_reads(&self, count: usize) {
        self.counts.reads_to_fail.store(count, Ordering::Relaxed);
    }
}

async fn carry(mut near: TcpStream, target: String, counts: Arc<Counts>) -> std::io::Result<()> {
    const LOCKED: &[u8] = b"HTTP/1.1 500 Internal Server Error\r\ncontent-length: 0\r\n\r\n";
    let mut far = TcpStream::connect(target).await?;
    let (mut outward, mut inward) = (vec![0; 16 << 10], vec![0; 16 << 10]);
    loop {
        tokio::select! {
            length = near.read(&mut outward) => match &outward[..length?] {
                [] => return Ok(()),
                sent if counts.note_and_fail(sent) => near.write_all(LOCKED).await?,
                sent => far.write_all(sent).await?,
            },
            length = far.read(&mut inward) => match &inward[..length?] {
                [] => return Ok(()),
                answered => near.write_all(answered).await?,
            },
        }
    }
}

impl Counts {
    /// Counts the request that `sent` begins, if any, and returns whether it is to fail.
    fn note_and_fail(&self, sent: &[u8]) -> bool {
        if sent.starts_with(b"GET /api/ws") {
            self.sockets.fetch_add(1, Ordering::Relaxed);
        }
        if !sent.starts_with(b"GET /api/sessions/") {
            return false;
        }
        self.store_reads.fetch_add(1, Ordering::Relaxed);
        self.reads_to_fail
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| {
                left.checked_sub(1)
            })
            .is_ok()
    }
}
