//! Reads what the Python WebUI stored and exported. It never writes.
//!
//! Any field can be absent, null or of another type, so everything is read from loose JSON.

mod access;
mod content;
mod folder;
mod items;
pub mod json;
#[cfg(test)]
pub mod mangle;
mod messages;
mod session;
#[cfg(test)]
mod tests;

pub use content::Pictures;
pub use folder::{Notes, OldFolder};
pub use messages::messages;
pub use session::{OldChat, exported_chats};
