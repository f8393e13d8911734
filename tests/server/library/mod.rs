//! Finding, filing and passing on chats.

mod filing;
mod search;
mod shares;
mod streams;
mod surfaces;
mod transfer;

/// Looks like a credential.
const SECRET: &str = concat!("sk-", "abcdefghijklmnopqrstuvwxyz012345");
