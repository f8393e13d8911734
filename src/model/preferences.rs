//! The settings that a user changes while the server runs, under the Python WebUI's names.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Filter, Mask, skin, text};

const MAX_TEXT_LENGTH: usize = 4_096;
const MAX_NAME_LENGTH: usize = 80;
const MAX_COLLECTION_BYTES: usize = 16 << 10;

const ON_BY_DEFAULT: [&str; 9] = [
    "api_redact_enabled",
    "auto_scroll_follow",
    "check_for_updates",
    "large_text_paste_as_attachment",
    "show_claude_code_sessions",
    "show_cli_sessions",
    "show_thinking",
    "simplified_tool_calling",
    "transparent_stream_event_timestamps",
];
const OFF_BY_DEFAULT: [&str; 45] = [
    "auth_disabled_acknowledged",
    "fade_text_effect",
    "hide_composer_attach",
    "hide_composer_bg_badge",
    "hide_composer_context",
    "hide_composer_mic",
    "hide_composer_mobile_config",
    "hide_composer_model",
    "hide_composer_profile",
    "hide_composer_quota_chip",
    "hide_composer_reasoning",
    "hide_composer_saved_prompts",
    "hide_composer_status",
    "hide_composer_toolsets",
    "hide_composer_voice_mode",
    "hide_composer_workspace",
    "hide_composer_yolo",
    "hide_empty_state_panel",
    "hide_empty_state_suggestions",
    "ignore_agent_updates",
    "new_chat_on_workspace_switch",
    "notifications_enabled",
    "onboarding_completed",
    "project_quick_create_buttons",
    "render_user_markdown",
    "rtl",
    "session_endless_scroll",
    "session_jump_buttons",
    "show_busy_placeholder_hint",
    "show_conversation_outline",
    "show_cron_sessions",
    "show_kanban_sessions",
    "show_previous_messaging_sessions",
    "show_quota_chip",
    "show_titlebar_profile",
    "show_token_usage",
    "show_tps",
    "show_webhook_sessions",
    "sound_enabled",
    "sync_to_insights",
    "terminal_auto_expand_on_output",
    "virtualize_transcript",
    "virtualize_transcript_optin",
    "whats_new_summary_enabled",
    "worklog_details_expanded_default",
];
/// The first of each is its default.
const CHOICES: [(&str, &[&str]); 7] = [
    ("theme", &["dark", "light", "system"]),
    ("font_size", &["default", "small", "large", "xlarge"]),
    ("send_key", &["enter", "ctrl+enter", "shift+enter"]),
    ("default_message_mode", &["steer", "queue", "interrupt"]),
    ("sidebar_density", &["compact", "detailed"]),
    ("update_channel", &["stable", "experimental"]),
    ("structured_code_default_view", &["auto", "on", "off"]),
];
/// Each means dark, with a skin.
const OLD_THEMES: [(&str, &str); 5] = [
    ("slate", "slate"),
    ("nord", "slate"),
    ("solarized", "poseidon"),
    ("monokai", "sisyphus"),
    ("oled", "default"),
];
/// The sources that the list leaves out unless their setting is on.
const QUIET_SOURCES: [(&str, &str); 3] = [
    ("cron", "show_cron_sessions"),
    ("webhook", "show_webhook_sessions"),
    ("kanban", "show_kanban_sessions"),
];

static DEFAULTS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    let others = [
        ("auto_title_refresh_every", json!("0")),
        ("bot_name", json!("")),
        ("chat_activity_display_mode", json!("compact_worklog")),
        ("composer_control_order", json!([])),
        ("dashboard_plugins", json!({})),
        ("default_workspace", json!("")),
        ("hidden_tabs", json!([])),
        ("inflight_state_max_json_chars", json!(1_500_000)),
        ("inflight_state_max_messages", json!(24)),
        ("inflight_state_max_sessions", json!(8)),
        ("inflight_state_max_string_chars", json!(60_000)),
        ("inflight_state_max_tool_calls", json!(48)),
        ("language", json!("en")),
        ("pinned_sessions_limit", json!(3)),
        ("provider_cost_budget", Value::Null),
        ("skin", json!(skin::DEFAULT)),
        ("structured_code_auto_tree_lines", json!(10)),
        ("tab_order", json!([])),
        ("workspace_todos_tab", json!(false)),
    ];
    let choices = CHOICES.map(|(name, values)| (name, json!(values[0])));
    let on = ON_BY_DEFAULT.map(|name| (name, json!(true)));
    let off = OFF_BY_DEFAULT.map(|name| (name, json!(false)));
    let all = choices.into_iter().chain(on).chain(off).chain(others);
    all.map(|(name, value)| (name.to_owned(), value)).collect()
});

/// Holds only what was chosen, so that a default can differ between the API and the page.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences(Map<String, Value>);

impl Preferences {
    /// Takes what is valid, and ignores the rest. A `language` of null follows the browser again.
    pub fn merge(&mut self, changes: &Map<String, Value>) {
        for (name, value) in changes {
            let name = match name.as_str() {
                "busy_input_mode" if !changes.contains_key("default_message_mode") => {
                    "default_message_mode"
                }
                name => name,
            };
            if let Some(value) = accepted(name, value) {
                self.0.insert(name.to_owned(), value);
            }
        }
        if changes.get("language") == Some(&Value::Null) {
            self.0.remove("language");
        }
        let theme = changes
            .get("theme")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let has_own_skin = changes
            .get("skin")
            .is_some_and(|skin| skin != "default" && self.0.get("skin") == Some(skin));
        if let Some((_, skin)) = OLD_THEMES
            .iter()
            .find(|(old, _)| old.eq_ignore_ascii_case(theme.trim()))
            && !has_own_skin
        {
            self.0.insert("skin".to_owned(), json!(skin));
        }
    }

    /// Keeps its own choices, and takes the other's for the rest.
    pub fn fill_from(&mut self, other: Self) {
        for (name, value) in other.0 {
            self.0.entry(name).or_insert(value);
        }
    }

    pub fn all(&self) -> Map<String, Value> {
        let mut all = DEFAULTS.clone();
        all.extend(self.0.clone());
        all
    }

    /// `None` unless someone chose a text that is not blank.
    pub fn chosen(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str().filter(|text| !text.is_empty())
    }

    pub fn text(&self, name: &str) -> &str {
        self.value(name).as_str().unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        *self.value(name) == true
    }

    pub fn pin_limit(&self) -> u32 {
        u32::deserialize(self.value("pinned_sessions_limit")).unwrap_or(u32::MAX)
    }

    pub fn mask(&self) -> Mask {
        Mask(self.is_on("api_redact_enabled"))
    }

    /// The chats that the list holds unless a source is asked for.
    pub fn usual_filter(&self) -> Filter {
        let hidden = QUIET_SOURCES
            .iter()
            .filter(|(_, setting)| !self.is_on(setting));
        Filter {
            hides_other_surfaces: !self.is_on("show_cli_sessions"),
            hidden_sources: hidden.map(|(source, _)| *source).collect(),
            ..Filter::default()
        }
    }

    fn value(&self, name: &str) -> &Value {
        self.0
            .get(name)
            .or(DEFAULTS.get(name))
            .unwrap_or(&Value::Null)
    }
}

fn accepted(name: &str, value: &Value) -> Option<Value> {
    let default = DEFAULTS.get(name)?;
    if let Some((_, values)) = CHOICES.iter().find(|(known, _)| *known == name) {
        let wanted = value.as_str().unwrap_or_default().trim().to_lowercase();
        let reset = (name == "theme").then_some(&values[0]);
        return values
            .iter()
            .find(|value| **value == wanted)
            .or(reset)
            .map(|value| json!(value));
    }
    match (name, default) {
        ("bot_name", _) => Some(json!(text::one_line(
            value.as_str().or(value.is_null().then_some(""))?,
            MAX_NAME_LENGTH
        ))),
        ("skin", _) => Some(json!(
            value
                .as_str()
                .and_then(skin::key)
                .as_deref()
                .unwrap_or(skin::DEFAULT)
        )),
        ("language", _) => value
            .as_str()
            .filter(|tag| is_language_tag(tag))
            .map(Value::from),
        ("pinned_sessions_limit", _) => whole(value)
            .filter(|limit| (1..=99).contains(limit))
            .map(Value::from),
        (_, Value::Bool(_)) => Some(json!(is_true(value))),
        (_, Value::Number(_)) => whole(value).map(Value::from),
        (_, Value::String(_)) => value
            .as_str()
            .filter(|text| text.len() <= MAX_TEXT_LENGTH)
            .map(Value::from),
        (_, Value::Null) => (value.is_null() || value.is_number()).then(|| value.clone()),
        _ => {
            let is_same_kind = std::mem::discriminant(value) == std::mem::discriminant(default);
            (is_same_kind && value.to_string().len() <= MAX_COLLECTION_BYTES).then(|| value.clone())
        }
    }
}

fn whole(value: &Value) -> Option<u64> {
    value
        .as_u64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}

/// As Python takes it, except for the words that plainly mean no.
pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => {
            !["", "0", "false", "no", "off"].contains(&&*text.trim().to_lowercase())
        }
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

fn is_language_tag(tag: &str) -> bool {
    (2..=35).contains(&tag.len())
        && tag
            .split('-')
            .all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric()))
}
