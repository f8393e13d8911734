use std::collections::VecDeque;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::model::{Error, Result, locked};

const WINDOW: Duration = Duration::from_secs(60);
const MAX_FAILURES_PER_ADDRESS: usize = 5;
/// Bounds both the memory used and a guesser with many addresses.
const MAX_FAILURES_IN_ALL: usize = 1_000;

/// The failed logins of the last minute, oldest first.
#[derive(Default)]
pub struct Throttle(Mutex<VecDeque<(Instant, IpAddr)>>);

impl Throttle {
    /// Checks and counts under one lock, so that parallel guesses cannot slip past the limit.
    pub fn attempt(&self, peer: IpAddr, is_right: impl FnOnce() -> bool) -> Result<()> {
        self.attempt_at(Instant::now(), peer, is_right)
    }

    fn attempt_at(
        &self,
        now: Instant,
        peer: IpAddr,
        is_right: impl FnOnce() -> bool,
    ) -> Result<()> {
        let peer = network(peer);
        let mut failures = locked(&self.0);
        failures.retain(|(at, _)| now - *at < WINDOW);
        let own = failures.iter().filter(|(_, address)| *address == peer);
        let blocking = (own.rev().nth(MAX_FAILURES_PER_ADDRESS - 1))
            .or_else(|| failures.iter().rev().nth(MAX_FAILURES_IN_ALL - 1));
        if let Some((at, _)) = blocking {
            let seconds = (WINDOW - (now - *at)).as_secs().max(1);
            return Err(Error::Throttled { seconds });
        }
        if is_right() {
            return Ok(());
        }
        failures.push_back((now, peer));
        Err(Error::Unauthenticated("Invalid password"))
    }
}

/// One IPv6 user has a whole /64 to guess from.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_failures_block_their_network_for_a_minute() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        let attempt = |seconds, peer: &str, is_right| {
            let now = start + Duration::from_secs(seconds);
            throttle.attempt_at(now, peer.parse().unwrap(), || is_right)
        };
        for host in 1..=5 {
            let wrong = attempt(0, &format!("2001:db8::{host}"), false);
            assert!(matches!(wrong, Err(Error::Unauthenticated(_))));
        }
        let blocked = attempt(20, "2001:db8::99", true);
        assert!(matches!(blocked, Err(Error::Throttled { seconds: 40 })));
        assert!(attempt(20, "2001:db8:0:1::1", true).is_ok());
        assert!(attempt(60, "2001:db8::99", true).is_ok());
    }
}
