//! Reading the agent's JSON, so that one odd field costs no more than that field.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::AgentError;
use crate::legacy::json::value;

/// Also takes what only Python writes: `NaN`, `Infinity` and half of a surrogate pair.
pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_str(text).or_else(|error| match value(text.as_bytes()) {
        Ok(mended) => serde_json::from_value(mended),
        Err(_) => Err(error),
    })
}

/// For a field that its frame can do without. One of the wrong type counts as absent.
pub fn or_default<'de, D, T>(field: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    Ok(serde_json::from_value(Value::deserialize(field)?).unwrap_or_default())
}

/// The items of an array, or none if it is anything else.
pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The texts in an array, less the empty ones.
pub fn names(value: &Value) -> impl Iterator<Item = &str> {
    (list(value).filter_map(Value::as_str)).filter(|name| !name.is_empty())
}

/// The items of an array that an answer must have, where none would read as "there are none".
pub fn required_list<'a>(
    value: &'a Value,
    name: &str,
) -> Result<std::slice::Iter<'a, Value>, AgentError> {
    let items = value.as_array().map(|items| items.iter());
    items.ok_or_else(|| AgentError::Unclear(format!("it has no list of {name}")))
}
