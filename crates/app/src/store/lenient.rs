//! Reads what can be understood of a JSON document, and changes the document without touching the rest.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

/// Each value that is not understood costs another reading, so a document with more of them counts as damaged.
const MOST_FAULTS: usize = 100;

/// A value that is missing or not understood falls back to the default's.
pub fn read<T: Default + Serialize + DeserializeOwned>(stored: &Value) -> Option<T> {
    let defaults = to_value(&T::default());
    let mut understood = stored.clone();
    for _ in 0..=MOST_FAULTS {
        fill_in(&mut understood, &defaults);
        let error = match serde_path_to_error::deserialize(&understood) {
            Ok(content) => return Some(content),
            Err(error) => error,
        };
        let path: Vec<_> = error.path().iter().collect();
        remove(&mut understood, &path)?;
    }
    None
}

pub fn to_value(content: &impl Serialize) -> Value {
    serde_json::to_value(content).expect("documents hold only text and numbers")
}

fn fill_in(value: &mut Value, defaults: &Value) {
    let (Value::Object(fields), Value::Object(defaults)) = (value, defaults) else { return };
    for (key, default) in defaults {
        fill_in(fields.entry(key).or_insert_with(|| default.clone()), default);
    }
}

/// Removes the innermost value that there is along a path. Gives `None` if there is none.
fn remove(value: &mut Value, path: &[&Segment]) -> Option<()> {
    let (first, rest) = path.split_first()?;
    match (value, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            if remove(fields.get_mut(key)?, rest).is_none() {
                fields.remove(key);
            }
        }
        (Value::Array(items), Segment::Seq { index }) => {
            if remove(items.get_mut(*index)?, rest).is_none() {
                items.remove(*index);
            }
        }
        _ => return None,
    }
    Some(())
}

/// Makes the changes to `stored` that lead from `before` to `after`. `before` is what was understood of it.
pub fn change(stored: &mut Value, before: &Value, after: &Value) {
    if before == after {
        return;
    }
    match (stored, before, after) {
        (Value::Object(stored), Value::Object(before), Value::Object(after)) => change_fields(stored, before, after),
        (Value::Array(stored), Value::Array(before), Value::Array(after)) => {
            stored.retain(|item| after.contains(item) || !before.contains(item));
            stored.extend(after.iter().filter(|item| !before.contains(item)).cloned());
        }
        (stored, ..) => stored.clone_from(after),
    }
}

fn change_fields(stored: &mut Map<String, Value>, before: &Map<String, Value>, after: &Map<String, Value>) {
    for (key, new) in after {
        let Some(value) = stored.get_mut(key) else {
            stored.insert(key.clone(), new.clone());
            continue;
        };
        // A field is left out of `before` while it is empty.
        let old = before.get(key).cloned().unwrap_or_else(|| emptied(new));
        change(value, &old, new);
    }
    for (key, old) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
        let Some(value) = stored.get_mut(key) else { continue };
        let empty = emptied(old);
        change(value, old, &empty);
        if *value == empty {
            stored.remove(key);
        }
    }
}

/// Gives a value of the same kind with nothing in it.
fn emptied(value: &Value) -> Value {
    match value {
        Value::Object(_) => Value::Object(Map::new()),
        Value::Array(_) => Value::Array(Vec::new()),
        _ => Value::Null,
    }
}
