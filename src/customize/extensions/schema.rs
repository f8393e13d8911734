//! The settings that an extension declares. Their values stay in the browser.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::id::is_plain;
use super::{Warning, WarningCode};
use crate::legacy::json::Fields;
use crate::model::text::one_line;

const MAX_KEY_LENGTH: usize = 64;
const MAX_LABEL_LENGTH: usize = 160;
const MAX_DESCRIPTION_LENGTH: usize = 300;
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub description: String,
    #[serde(flatten)]
    pub kind: FieldKind,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum FieldKind {
    Boolean {
        default: bool,
    },
    String {
        default: String,
    },
    Number {
        default: f64,
    },
    Integer {
        default: i64,
    },
    Enum {
        default: String,
        options: Vec<Choice>,
    },
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Choice {
    pub value: String,
    pub label: String,
}

/// The usable fields of an entry's `settings_schema`.
pub(super) fn fields(schema: &Value, source: &str, warnings: &mut Vec<Warning>) -> Vec<Field> {
    let Some(listed) = schema.as_array().or(schema["fields"].as_array()) else {
        warnings.push(WarningCode::SettingsFieldRejected.at(source, "settings_schema"));
        return Vec::new();
    };
    let mut fields: Vec<Field> = Vec::new();
    for (index, field) in listed.iter().enumerate() {
        match Field::read(field).filter(|new| fields.iter().all(|known| known.key != new.key)) {
            Some(field) => fields.push(field),
            None => warnings.push(
                WarningCode::SettingsFieldRejected.at(source, format!("settings_schema[{index}]")),
            ),
        }
    }
    fields
}

impl Field {
    fn read(field: &Value) -> Option<Self> {
        let key = field.text("key")?.trim();
        let is_key = key.len() <= MAX_KEY_LENGTH
            && key.starts_with(|first: char| first.is_ascii_alphabetic())
            && is_plain(key);
        if !is_key || field["sensitive"] == true {
            return None;
        }
        Some(Self {
            key: key.to_owned(),
            label: one_line(field.text("label").unwrap_or(key), MAX_LABEL_LENGTH),
            description: one_line(
                field.text("description").unwrap_or_default(),
                MAX_DESCRIPTION_LENGTH,
            ),
            kind: FieldKind::read(field)?,
        })
    }
}

impl FieldKind {
    fn read(field: &Value) -> Option<Self> {
        let given = Some(&field["default"]).filter(|default| !default.is_null());
        Some(match field.text("type")? {
            "boolean" => Self::Boolean {
                default: given.map_or(Some(false), Value::as_bool)?,
            },
            "string" => Self::String {
                default: given.map_or(Some(""), Value::as_str)?.to_owned(),
            },
            "number" => Self::Number {
                default: given.map_or(Some(0.0), Value::as_f64)?,
            },
            "integer" => Self::Integer {
                default: given.map_or(Some(0), whole_number)?,
            },
            "enum" => {
                let options = choices(field.items("options"))?;
                let default = match given {
                    Some(given) => options.iter().find(|option| *given == option.value)?,
                    None => options.first()?,
                };
                Self::Enum {
                    default: default.value.clone(),
                    options,
                }
            }
            _ => return None,
        })
    }
}

/// To a script, `12.0` is one too.
fn whole_number(value: &Value) -> Option<i64> {
    let number = value.as_f64()?;
    (number.fract() == 0.0 && number.abs() <= MAX_SAFE_INTEGER).then_some(number as i64)
}

fn choices(options: &[Value]) -> Option<Vec<Choice>> {
    let mut choices: Vec<Choice> = Vec::new();
    for option in options {
        let value = option.as_str().or(option["value"].as_str())?;
        if value.trim().is_empty() || choices.iter().any(|known| known.value == value) {
            return None;
        }
        choices.push(Choice {
            value: value.to_owned(),
            label: one_line(option.text("label").unwrap_or(value), MAX_LABEL_LENGTH),
        });
    }
    Some(choices)
}
