//! The signals that stop the server.

use anyhow::Result;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

/// Cancelled by SIGTERM and Ctrl+C, and by a hang-up unless that was ignored at the start, as under `nohup`.
pub fn stop_token() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    cancel_on(SignalKind::terminate(), &stop)?;
    cancel_on(SignalKind::interrupt(), &stop)?;
    match are_hangups_ignored() {
        // A child inherits an ignored signal, and a terminal's job would then outlive its terminal.
        // It does not inherit a handler, and this one stays for good and does nothing.
        true => drop(signal(SignalKind::hangup())?),
        false => cancel_on(SignalKind::hangup(), &stop)?,
    }
    Ok(stop)
}

#[expect(unsafe_code, reason = "safe Rust cannot read how a signal is handled")]
fn are_hangups_ignored() -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and without a new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

fn cancel_on(kind: SignalKind, stop: &CancellationToken) -> Result<()> {
    let (mut signals, stop) = (signal(kind)?, stop.clone());
    tokio::spawn(async move {
        signals.recv().await;
        stop.cancel();
    });
    Ok(())
}
