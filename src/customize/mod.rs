//! What an admin or a user adds to the page.

pub mod extensions;
pub mod skins;
