//! Alerts for open pages. A page hears of each twice: so that it can say that someone is looking,
//! and if none does, so that it can notify where push does not.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

use super::Bulletin;
use crate::model::now;

/// How long a window in the foreground gets to say that someone is at it.
const WAIT_FOR_A_LOOK: Duration = Duration::from_secs(10);
const MAX_NOTICES: usize = 100;
/// A window that wakes after longer than this shows the news in the page anyway.
const MAX_AGE_SECONDS: f64 = 300.0;

#[derive(Clone)]
pub struct Notice {
    /// Rises, across restarts too.
    pub number: u64,
    /// Nobody was looking.
    pub is_due: bool,
    pub bulletin: Arc<Bulletin>,
}

#[derive(Default)]
pub struct Windows(watch::Sender<VecDeque<Notice>>);

impl Windows {
    /// A window holds this while it is in the foreground.
    pub fn watch(&self) -> watch::Receiver<VecDeque<Notice>> {
        self.0.subscribe()
    }

    /// Those after `cursor`, which moves on. A window that has none starts from the present.
    pub fn notices_after(&self, cursor: &mut Option<u64>) -> Vec<Notice> {
        let notices = self.0.borrow();
        let newest = notices.back().map_or(0, |notice| notice.number);
        let known = cursor.replace(newest).unwrap_or(newest);
        let is_news = |notice: &&Notice| {
            notice.number > known && now() - notice.bulletin.raised_at < MAX_AGE_SECONDS
        };
        notices.iter().filter(is_news).cloned().collect()
    }

    pub fn note_seen(&self, id: &str) {
        let notices = self.0.borrow();
        if let Some(notice) = notices.iter().find(|notice| notice.bulletin.id == id) {
            notice.bulletin.seen.cancel();
        }
    }

    /// Tells the windows, and returns whether someone is looking. An open stream alone proves
    /// nothing: its reader may have walked away, or its phone have lost the network.
    pub async fn is_seen(&self, bulletin: &Arc<Bulletin>) -> bool {
        self.post(bulletin, false);
        let look = async {
            tokio::select! {
                biased;
                () = bulletin.seen.cancelled() => true,
                () = self.0.closed() => false,
            }
        };
        timeout(WAIT_FOR_A_LOOK, look).await.unwrap_or(false)
    }

    pub fn notify(&self, bulletin: &Arc<Bulletin>) {
        self.post(bulletin, true);
    }

    fn post(&self, bulletin: &Arc<Bulletin>, is_due: bool) {
        self.0.send_modify(|notices| {
            let least = notices.back().map_or(0, |last| last.number + 1);
            if notices.len() == MAX_NOTICES {
                notices.pop_front();
            }
            notices.push_back(Notice {
                number: least.max((now() * 1e3) as u64),
                is_due,
                bulletin: bulletin.clone(),
            });
        });
    }
}
