//! Files on this machine: which folders a chat may work in, and all that is done in them.
//!
//! Invariants:
//! - A [`Root`] is made only from a [`Workspace`], which only [`Trust`] makes.
//! - A workspace's files are reached from its directory handle, never by following a link.
//! - Looking at a repository runs no program.

mod adoption;
mod archive;
mod attachments;
pub mod diff;
mod disk;
mod edit;
mod fault;
mod find;
pub mod git;
mod listing;
mod media;
mod packing;
mod path;
mod privacy;
mod root;
mod snapshots;
mod suggest;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod trouble;
mod trust;
mod walk;
mod watch;

pub use adoption::Whereabouts;
pub use archive::{Unpacked, is_archive, zip_member_name};
pub use attachments::{Attachments, Stored, Upload, image_type};
pub use disk::{is_disk_full, link_or_copy, make_private, read_up_to, unless_gone, write_error};
pub use listing::{Entry, Kind};
pub use media::{MediaRoots, Place};
pub use packing::Packing;
pub use path::RelPath;
pub use privacy::Privacy;
pub use root::Root;
pub use snapshots::{Change, Direction, Snapshots, Standing, TurnChanges};
pub use terminal::{Size, Terminal, Terminals};
pub use text::TextFile;
pub use trouble::FolderTrouble;
pub use trust::{Known, Trust, Workspace};
pub use watch::Watch;
