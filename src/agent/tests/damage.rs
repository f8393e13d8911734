//! Ways to spoil well-formed frames. A failing case prints as these, not as its huge frames.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

/// Stand for what a `Value` cannot hold, until it is written.
const UNWRITABLE: [(&str, &str); 2] = [("\"<nan>\"", "NaN"), ("<half>", r"\ud83d")];
/// Arrays in arrays: more than can be read, and as many as can be read but not wrapped in more.
const DEPTHS: [(&str, usize); 2] = [("\"<too deep>\"", 1_000), ("\"<deep>\"", 125)];

#[derive(Debug, Clone)]
pub struct Damage(Vec<(Index, Harm)>);

#[derive(Debug, Clone)]
enum Harm {
    DropField(Index),
    /// With one of the odd values, or with another field's.
    Retype(Index, Index),
    Swap(Index, Index),
    Huge(Index),
    Drop,
    Repeat(Index),
    Move(Index),
}

pub fn damage() -> impl Strategy<Value = Damage> {
    let index = any::<Index>;
    let harm = prop_oneof![
        6 => index().prop_map(Harm::DropField),
        16 => (index(), index()).prop_map(|(field, odd)| Harm::Retype(field, odd)),
        4 => (index(), index()).prop_map(|(a, b)| Harm::Swap(a, b)),
        1 => index().prop_map(Harm::Huge),
        2 => Just(Harm::Drop),
        4 => index().prop_map(Harm::Repeat),
        4 => index().prop_map(Harm::Move),
    ];
    prop::collection::vec((index(), harm), 0..10).prop_map(Damage)
}

impl Damage {
    /// `frames` is an array.
    pub fn done_to(&self, frames: Value) -> Vec<Value> {
        let mut frames: Vec<Value> = serde_json::from_value(frames).unwrap();
        for (which, harm) in &self.0 {
            let (count, at) = (frames.len(), which.index(frames.len()));
            let frame = &mut frames[at];
            match harm {
                Harm::DropField(field) => drop_field(frame, field),
                Harm::Retype(field, odd) => *pick(frame, field) = odd.get(&odd_values()).clone(),
                Harm::Swap(a, b) => {
                    let other = pick(frame, b).clone();
                    *pick(frame, a) = other;
                }
                Harm::Huge(field) => *pick(frame, field) = json!("x".repeat(250_000)),
                Harm::Drop if count > 1 => drop(frames.remove(at)),
                Harm::Drop => {}
                Harm::Repeat(to) => {
                    let copy = frame.clone();
                    frames.insert(to.index(count), copy);
                }
                Harm::Move(to) => frames.swap(at, to.index(count)),
            }
        }
        frames
    }
}

/// As Python would write it.
pub fn written(frame: &Value) -> String {
    let text = DEPTHS
        .iter()
        .fold(frame.to_string(), |text, (mark, depth)| {
            text.replace(mark, &("[".repeat(*depth) + &"]".repeat(*depth)))
        });
    UNWRITABLE
        .iter()
        .fold(text, |text, (mark, real)| text.replace(mark, real))
}

/// Up to a place in the text, which may be its end.
pub fn cut<'a>(text: &'a str, at: &Index) -> &'a str {
    &text[..text.floor_char_boundary(at.index(text.len() + 1))]
}

fn odd_values() -> Vec<Value> {
    let odd = json!([
        null, true, 0, -1, 0.5, u64::MAX, i64::MIN, f64::MAX, f64::MIN,
        "", " \n", "\0語\u{2028}", "user", "assistant", "tool", "[CONTEXT COMPACTION]",
        "<nan>", "a<half>", "<deep>", "<too deep>", [], [null], [[]], {}, { "text": 1 },
    ]);
    serde_json::from_value(odd).unwrap()
}

/// The JSON pointer of the value and of everything in it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), it)).collect(),
        Value::Array(items) => (0..)
            .zip(items)
            .map(|(n, it)| (n.to_string(), it))
            .collect(),
        _ => Vec::new(),
    };
    let below = inner
        .iter()
        .flat_map(|(name, it)| pointers(it, format!("{own}/{name}")));
    below.chain([own.clone()]).collect()
}

fn pick<'a>(frame: &'a mut Value, field: &Index) -> &'a mut Value {
    let pointer = field.get(&pointers(frame, String::new())).clone();
    frame.pointer_mut(&pointer).unwrap()
}

fn drop_field(frame: &mut Value, field: &Index) {
    if let Some((parent, name)) = field.get(&pointers(frame, String::new())).rsplit_once('/')
        && let Some(Value::Object(fields)) = frame.pointer_mut(parent)
    {
        fields.remove(name);
    }
}
