//! YAML as the agent reads it.

use serde_json::Value;
use serde_saphyr::{DuplicateKeyPolicy, Error, NonFiniteFloatPolicy};

/// Of two equal keys the later wins, and `.inf` is null. An error's message quotes the text.
pub fn parse(text: &str) -> Result<Value, Error> {
    let options = serde_saphyr::options! {
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
    };
    serde_saphyr::from_str_with_options(text, options)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn what_the_agent_accepts_does_not_void_the_file() {
        let text = "model: {a: 1}\nlimit: .inf\n123: chat\nmodel: {b: 2}\n";
        let expected = json!({ "model": { "b": 2 }, "limit": null, "123": "chat" });
        assert_eq!(super::parse(text).unwrap(), expected);
    }
}
