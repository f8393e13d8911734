//! Starting on a state folder of the Python WebUI.

mod access;
mod importing;
mod shapes;
