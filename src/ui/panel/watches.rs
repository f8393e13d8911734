//! Tells a window's live stream when a folder that its panel shows has changed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::Stream;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use crate::model::locked;
use crate::workspace::Watch;

/// Lets a burst of writes count as one.
const SETTLING: Duration = Duration::from_millis(80);
/// An open panel asks again well within this, so a watch that is older belongs to a closed one.
const LIFETIME: Duration = Duration::from_secs(20);

#[derive(Clone, Default)]
pub struct Watches(Arc<Mutex<HashMap<String, Weak<Window>>>>);

#[derive(Default)]
struct Window {
    news: Arc<Notify>,
    following: Mutex<Option<Following>>,
}

struct Following {
    watch: Watch,
    folders: Vec<PathBuf>,
    asked_at: Instant,
}

impl Watches {
    /// One item at once, since a new stream watches nothing yet, and then one for each change.
    pub fn news(&self, id: String) -> impl Stream<Item = ()> + use<> {
        let (window, mut windows) = (Arc::new(Window::default()), locked(&self.0));
        windows.retain(|_, window| window.strong_count() > 0);
        windows.insert(id, Arc::downgrade(&window));
        async_stream::stream! {
            loop {
                yield ();
                loop {
                    let has_news = timeout(LIFETIME, window.news.notified()).await.is_ok();
                    locked(&window.following).take_if(|following| following.asked_at.elapsed() > LIFETIME);
                    if has_news {
                        break;
                    }
                }
                sleep(SETTLING).await;
            }
        }
    }

    /// Returns whether the window will hear of every change in `folders`.
    pub async fn follow(&self, id: &str, folders: Vec<PathBuf>) -> bool {
        let Some(window) = locked(&self.0).get(id).and_then(Weak::upgrade) else {
            return false;
        };
        tokio::task::spawn_blocking(move || window.follow(folders))
            .await
            .unwrap_or(false)
    }
}

impl Window {
    fn follow(&self, folders: Vec<PathBuf>) -> bool {
        let (earlier, news) = (locked(&self.following).take(), self.news.clone());
        let (watch, before) = earlier
            .map(|earlier| (earlier.watch, earlier.folders))
            .unzip();
        let Some(mut watch) = watch.or_else(|| Watch::new(move || news.notify_one())) else {
            return false;
        };
        let is_whole = watch.follow(&folders);
        // A newly shown folder may have changed between being read and being watched.
        if folders
            .iter()
            .any(|folder| !before.iter().flatten().any(|known| known == folder))
        {
            self.news.notify_one();
        }
        *locked(&self.following) = Some(Following {
            watch,
            folders,
            asked_at: Instant::now(),
        });
        is_whole
    }
}
