use std::collections::VecDeque;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::model::{Error, Result};

const WINDOW: Duration = Duration::from_secs(60);
const MAX_FAILURES_PER_ADDRESS: usize = 5;
/// Bounds both the memory used and a guesser with many addresses.
const MAX_FAILURES_IN_ALL: usize = 1_000;

#[derive(Default)]
pub struct Throttle(Arc<Mutex<Failures>>);

/// The failed logins of the last minute, oldest first.
#[derive(Default)]
struct Failures(VecDeque<(Instant, IpAddr)>);

impl Throttle {
    /// Checks one attempt at a time, so that parallel guesses neither slip past the limit nor each
    /// take a hash's memory. An attempt counts even if its client hangs up.
    pub async fn attempt<T: Send + 'static>(
        &self,
        peer: IpAddr,
        check: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut failures = self.0.clone().lock_owned().await;
        tokio::task::spawn_blocking(move || failures.attempt(Instant::now(), peer, check)).await?
    }
}

impl Failures {
    fn attempt<T>(
        &mut self,
        now: Instant,
        peer: IpAddr,
        check: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let (peer, failures) = (network(peer), &mut self.0);
        failures.retain(|(at, _)| now - *at < WINDOW);
        let own = failures.iter().filter(|(_, address)| *address == peer);
        let blocking = (own.rev().nth(MAX_FAILURES_PER_ADDRESS - 1))
            .or_else(|| failures.iter().rev().nth(MAX_FAILURES_IN_ALL - 1));
        if let Some((at, _)) = blocking {
            let seconds = (WINDOW - (now - *at)).as_secs().max(1);
            return Err(Error::Throttled { seconds });
        }
        check().inspect_err(|_| failures.push_back((now, peer)))
    }
}

/// One IPv6 user has a whole /64 to guess from.
pub fn network(address: IpAddr) -> IpAddr {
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
        let (mut failures, start) = (Failures::default(), Instant::now());
        let mut attempt = |seconds, peer: &str, is_right: bool| {
            let now = start + Duration::from_secs(seconds);
            failures.attempt(now, peer.parse().unwrap(), || {
                is_right.then_some(()).ok_or(Error::Unauthenticated(""))
            })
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
