//! One session's events, from their arrival until a turn reads them.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};

use tokio::sync::{Notify, OwnedSemaphorePermit};

use super::events::Event;
use crate::model::locked;

/// An event's share of its socket's backlog, which comes free however the event leaves.
type Room = Option<OwnedSemaphorePermit>;

#[derive(Default)]
pub struct Mailbox {
    unread: Mutex<Unread>,
    arrival: Notify,
}

/// Oldest first.
#[derive(Default)]
pub struct Unread(VecDeque<(Event, Room)>);

impl Mailbox {
    pub fn unread(&self) -> MutexGuard<'_, Unread> {
        locked(&self.unread)
    }

    pub fn has_ending(&self) -> bool {
        self.unread()
            .iter()
            .any(|event| matches!(event, Event::End(_)))
    }

    pub async fn has_mail(&self) {
        while self.unread().is_empty() {
            self.arrival.notified().await;
        }
    }

    /// Returns how many are now unread.
    pub fn put(&self, event: Event, room: Room) -> usize {
        let mut unread = self.unread();
        unread.0.push_back((event, room));
        self.arrival.notify_one();
        unread.0.len()
    }
}

impl Unread {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Event> {
        self.0.iter().map(|(event, _)| event)
    }

    pub fn front(&self) -> Option<&Event> {
        self.iter().next()
    }

    pub fn pop_front(&mut self) -> Option<Event> {
        self.0.pop_front().map(|(event, _)| event)
    }

    pub fn push_front(&mut self, event: Event) {
        self.0.push_front((event, None));
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Event) -> bool) {
        self.0.retain(|(event, _)| is_kept(event));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
