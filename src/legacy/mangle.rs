//! Real files gone wrong, for property tests.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

/// One of the samples with fields dropped or replaced, and now and then [`damaged`].
pub fn mangled(samples: Vec<Value>) -> impl Strategy<Value = Vec<u8>> {
    let change = (
        vec(any::<Index>(), 1..7),
        option::weighted(0.8, select(oddities())),
    );
    let file = (select(samples), vec(change, 0..8)).prop_map(|(mut file, changes)| {
        for (path, oddity) in changes {
            replace(&mut file, &path, oddity);
        }
        file.to_string().into_bytes()
    });
    damaged(file, 0.2)
}

/// With that `chance`, some bytes are changed or the end is cut off.
pub fn damaged(
    file: impl Strategy<Value = Vec<u8>>,
    chance: f64,
) -> impl Strategy<Value = Vec<u8>> {
    let faults = vec(any::<(Index, Option<u8>)>(), 1..4);
    (file, option::weighted(chance, faults)).prop_map(|(mut bytes, faults)| {
        for (place, byte) in faults.unwrap_or_default() {
            let place = place.index(bytes.len() + 1);
            match bytes.get_mut(place).zip(byte) {
                Some((old, new)) => *old = new,
                None => bytes.truncate(place),
            }
        }
        bytes
    })
}

fn oddities() -> Vec<Value> {
    let nested = |depth| (0..depth).fold(json!("deep"), |inner, _| json!([{ "content": inner }]));
    let texts = [
        "",
        " ",
        "\0",
        "../..",
        "/a/b",
        "\u{feff}é\u{202e}😀\r\n",
        "\"'<a>",
        "1e999",
        "user",
        "tool",
    ];
    let others = json!([
        null,
        true,
        0,
        -1,
        0.5,
        1e300,
        u64::MAX,
        [],
        [null],
        ["a", 1],
        {}
    ]);
    let large = [
        json!("語".repeat(5_000)),
        json!(vec![json!({}); 300]),
        nested(55),
        nested(70),
    ];
    let mut all = others.as_array().unwrap().clone();
    all.extend(texts.map(Value::from).into_iter().chain(large));
    all
}

/// Follows `path` as far as it leads. With no `oddity`, what is there is dropped.
fn replace(parent: &mut Value, path: &[Index], oddity: Option<Value>) {
    let mut children: Vec<_> = match &mut *parent {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if children.is_empty() {
        return;
    }
    let index = path[0].index(children.len());
    let child = children.swap_remove(index);
    if path.len() > 1 && (child.is_array() || child.is_object()) {
        return replace(child, &path[1..], oddity);
    }
    if let Some(oddity) = oddity {
        *child = oddity;
    } else if let Value::Array(items) = parent {
        items.remove(index);
    } else if let Value::Object(fields) = parent {
        let name = fields.keys().nth(index).unwrap().clone();
        fields.remove(&name);
    }
}
