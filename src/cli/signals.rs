//! The signals that stop the server.

use std::process::Command;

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
        Some(true) => drop(signal(SignalKind::hangup())?),
        Some(false) => cancel_on(SignalKind::hangup(), &stop)?,
        None => {}
    }
    Ok(stop)
}

/// Safe Rust cannot read how a signal is handled, but a child can try it on itself. `None` without a shell.
fn are_hangups_ignored() -> Option<bool> {
    let probe = Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .env_clear()
        .output();
    Some(probe.ok()?.status.success())
}

fn cancel_on(kind: SignalKind, stop: &CancellationToken) -> Result<()> {
    let (mut signals, stop) = (signal(kind)?, stop.clone());
    tokio::spawn(async move {
        signals.recv().await;
        stop.cancel();
    });
    Ok(())
}
