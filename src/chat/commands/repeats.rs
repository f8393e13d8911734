//! A command that is sent again after a lost answer runs once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio::sync::OnceCell;

use super::Effect;
use crate::model::{SendKey, SessionId, locked};

const REMEMBERED: usize = 100;

type Slot = Arc<OnceCell<Effect>>;

#[derive(Default)]
pub struct Repeats(Mutex<VecDeque<(String, Slot)>>);

impl Repeats {
    /// Holds the effect of the command that was sent with `key`, once it has succeeded.
    pub fn slot(&self, chat: &SessionId, key: Option<&SendKey>) -> Slot {
        let Some(name) = key.map(|key| format!("{chat} {}", key.as_str())) else {
            return Slot::default();
        };
        let mut slots = locked(&self.0);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == name) {
            return slot.clone();
        }
        let slot = Slot::default();
        slots.truncate(REMEMBERED - 1);
        slots.push_front((name, slot.clone()));
        slot
    }
}
