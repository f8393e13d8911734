//! The vocabulary that every other layer shares. Nothing here does I/O.

mod alert;
mod approval;
mod attachment;
mod dashboard_link;
mod ending;
mod error;
mod goal;
mod id;
mod imported;
mod inbox;
mod job;
pub mod json;
mod library;
mod login;
pub mod lore;
mod mask;
pub mod media;
mod message;
mod preferences;
mod question;
mod recall;
mod recipient;
mod reply;
pub mod search;
mod secret;
mod session;
pub mod skin;
pub mod text;
mod transport;
mod turn;
mod workspace;
pub mod yaml;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use alert::{Alert, AlertKind};
pub use approval::{Answerer, Approval, Choice, Decision, Verdict};
pub use attachment::Attachment;
pub use dashboard_link::{DashboardLink, LinkShown};
pub use ending::{ContextSize, Ending, Failure, FailureKind, Outcome, Timing, Usage};
pub use error::{Code, Error, Result};
pub use goal::{Goal, GoalStatus};
pub use id::{
    ApprovalId, ProjectId, QuestionId, QueueId, SendKey, SessionId, ShareToken, TurnId, random_hex,
};
pub use imported::{ImportProgress, ImportedChat, OldItem, OldPassword, beyond};
pub use inbox::{InboxItem, News, NewsKind};
pub use job::{
    Job, JobChanges, JobId, JobModel, JobOrigin, JobRun, JobSetup, JobState, Moment, RunOutcome,
    RunSession, Schedule,
};
pub use library::{
    Color, DEFAULT_PROFILE, Draft, Extras, Filter, Project, SavedPrompt, Share, SharedMessage,
    Source, check_profile_name,
};
pub use login::{Device, Grant, LoginMethod, LoginRecord, PasskeyRecord};
pub use mask::{Mask, without_credentials};
pub use message::{Aside, Detail, Message, Note, Role, Task, ToolCall, ToolResult, leading_json};
pub use preferences::{Preferences, is_true};
pub use question::{Asked, Question, QuestionKind, QuestionPart, Resolution, Response};
pub use recall::{OverBudget, RecallSource, RecallState, Recollection};
pub use recipient::{AlertChoices, Channel, Recipient, Subscription, SubscriptionKeys};
pub use reply::{Reply, Step, Tool};
pub use secret::Secret;
pub use session::{ActiveTurn, Effort, QueuedMessage, Session, Title};
pub use transport::{AgentCopy, TransportKind};
pub use turn::{Remark, Turn, TurnEvent, Wait};
pub use workspace::{AgentPlace, ChangeCount, FileChanges, Space, Worktree, folder_name};

/// Seconds since the Unix epoch, the unit of the API and of the database.
pub type UnixTime = f64;

pub fn now() -> UnixTime {
    jiff::Timestamp::now().as_duration().as_secs_f64()
}

/// Ignores poisoning, so that one task's panic does not take every later request with it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
