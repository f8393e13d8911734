//! A browser allows six connections to a host over HTTP/1.1. Streams may hold four of them, which
//! leaves room for sending. Further windows get one update and are told to poll.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::model::locked;

const STREAMS_PER_BROWSER: usize = 4;

#[derive(Clone, Default)]
pub struct StreamSlots(Arc<Mutex<HashMap<String, usize>>>);

/// Frees its place when dropped.
pub struct Slot {
    slots: StreamSlots,
    browser: String,
}

impl StreamSlots {
    pub fn claim(&self, browser: String) -> Option<Slot> {
        let mut counts = locked(&self.0);
        let count = counts.entry(browser.clone()).or_default();
        (*count < STREAMS_PER_BROWSER).then(|| {
            *count += 1;
            Slot {
                slots: self.clone(),
                browser,
            }
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = locked(&self.slots.0);
        match counts.get_mut(&self.browser) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(counts.remove(&self.browser)),
        }
    }
}
