//! What an admin or a user adds to the page. It is read from the disk for each use, so none needs a restart.

pub mod extensions;
pub mod skins;
