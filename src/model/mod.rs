//! The vocabulary that every other layer shares. Nothing here does I/O.

mod approval;
mod ending;
mod error;
mod id;
mod message;
mod reply;
mod secret;
mod session;
pub mod text;
mod turn;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use approval::{Approval, Choice, Decision, Verdict};
pub use ending::{Ending, Failure, FailureKind, Outcome, Usage};
pub use error::{Error, Result};
pub use id::{ApprovalId, QueueId, SendKey, SessionId, TurnId, random_hex};
pub use message::{Message, Role, ToolCall, ToolResult, leading_json};
pub use reply::{Reply, Step, Tool};
pub use secret::Secret;
pub use session::{ActiveTurn, QueuedMessage, Session, Title};
pub use turn::{Turn, TurnEvent, Wait};

/// Seconds since the Unix epoch, the unit of the API and of the database.
pub type UnixTime = f64;

pub fn now() -> UnixTime {
    jiff::Timestamp::now().as_duration().as_secs_f64()
}

/// Ignores poisoning, so that one task's panic does not take every later request with it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
