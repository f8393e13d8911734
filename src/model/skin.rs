//! The names of skins. One that is not built in comes from the themes folder or from an extension.

pub const DEFAULT: &str = "default";
pub const MAX_KEY_LENGTH: usize = 64;

/// Each is a file in `themes/`.
pub const BUILT_IN: [&str; 21] = [
    DEFAULT,
    "ares",
    "catppuccin",
    "charizard",
    "codex",
    "geist-contrast",
    "github",
    "graphite",
    "hepburn",
    "mono",
    "neon",
    "neon-paint",
    "neon-soft",
    "nous",
    "poseidon",
    "sienna",
    "sisyphus",
    "slate",
    "terracotta",
    "verdigris",
    "zeus",
];

/// A name as it is stored and as `data-skin` has it: in lower case, with hyphens for spaces.
pub fn key(name: &str) -> Option<String> {
    let key = name.trim().to_lowercase().replace(' ', "-");
    let is_plain = key
        .chars()
        .all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    (is_plain && (1..=MAX_KEY_LENGTH).contains(&key.chars().count())).then_some(key)
}
