//! Sign-ins under way. Each can be taken once, soon, and strangers cannot fill the memory with them.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::hash;
use crate::model::locked;

const MAX_IN_ALL: usize = 1_024;

pub struct Pending<Owner, T> {
    lifetime: Duration,
    max_per_owner: usize,
    /// The oldest first.
    entries: Mutex<VecDeque<Entry<Owner, T>>>,
}

struct Entry<Owner, T> {
    key_hash: String,
    owner: Owner,
    made_at: Instant,
    value: T,
}

impl<Owner: PartialEq, T> Pending<Owner, T> {
    pub fn new(lifetime: Duration, max_per_owner: usize) -> Self {
        Self {
            lifetime,
            max_per_owner,
            entries: Mutex::default(),
        }
    }

    /// Over a limit, the owner's oldest entry gives way, or else the oldest of all.
    pub fn add(&self, key: &str, owner: Owner, value: T) {
        let mut entries = locked(&self.entries);
        entries.retain(|entry| entry.made_at.elapsed() < self.lifetime);
        let own: Vec<_> = (0..entries.len())
            .filter(|&at| entries[at].owner == owner)
            .collect();
        if own.len() >= self.max_per_owner {
            entries.remove(own[0]);
        } else if entries.len() >= MAX_IN_ALL {
            entries.pop_front();
        }
        entries.push_back(Entry {
            key_hash: hash(key),
            owner,
            made_at: Instant::now(),
            value,
        });
    }

    pub fn take(&self, key: &str) -> Option<T> {
        let (mut entries, key_hash) = (locked(&self.entries), hash(key));
        let at = entries
            .iter()
            .position(|entry| entry.key_hash == key_hash)?;
        let entry = entries.remove(at)?;
        (entry.made_at.elapsed() < self.lifetime).then_some(entry.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_taken_once_and_only_while_it_is_fresh() {
        let pending = Pending::new(Duration::from_secs(60), 2);
        pending.add("a", 0, 'a');
        assert_eq!(
            [pending.take("b"), pending.take("a"), pending.take("a")],
            [None, Some('a'), None]
        );

        let fleeting = Pending::new(Duration::ZERO, 2);
        fleeting.add("a", 0, 'a');
        assert_eq!(fleeting.take("a"), None);
    }

    #[test]
    fn one_owner_pushes_out_only_its_own_and_many_stay_bounded() {
        let pending = Pending::new(Duration::from_secs(60), 2);
        pending.add("kept", 0, 0);
        (0..5).for_each(|n| pending.add(&n.to_string(), 1, n));
        assert_eq!(
            ["kept", "2", "3", "4"].map(|key| pending.take(key)),
            [Some(0), None, Some(3), Some(4)]
        );

        (0..MAX_IN_ALL + 9).for_each(|n| pending.add(&n.to_string(), n, n));
        assert_eq!(locked(&pending.entries).len(), MAX_IN_ALL);
    }
}
