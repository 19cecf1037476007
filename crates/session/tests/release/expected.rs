//! What a release replied, written as the changes from one reply to the next.

use serde_json::Value;

/// Stands for a value that must be there, but may be anything.
pub(crate) const ANY: &str = "<any>";

/// The lines `path = value` that turn `old` into `new`.
pub(crate) fn changes(path: &str, old: &Value, new: &Value) -> Vec<String> {
    let whole = format!("{path} = {new}");
    let parts: Vec<_> = match (old, new) {
        _ if old == new => return Vec::new(),
        (Value::Object(a), Value::Object(b)) if a.keys().all(|key| b.contains_key(key)) => {
            b.iter().map(|(key, value)| (key.clone(), a.get(key), value)).collect()
        }
        (Value::Array(a), Value::Array(b)) if a.len() <= b.len() => {
            b.iter().enumerate().map(|(i, value)| (i.to_string(), a.get(i), value)).collect()
        }
        _ => return vec![whole],
    };
    let of_part = |(key, old, new): (String, Option<&Value>, &Value)| match old {
        Some(old) => changes(&format!("{path}/{key}"), old, new),
        None => vec![format!("{path}/{key} = {new}")],
    };
    let lines: Vec<_> = parts.into_iter().flat_map(of_part).collect();
    if path.is_empty() || lines.concat().len() < whole.len() { lines } else { vec![whole] }
}

/// Applies one line of [`changes`].
pub(crate) fn apply(state: &mut Value, change: &str) {
    let (path, value) = change.split_once(" = ").expect(change);
    let (parent, key) = path.rsplit_once('/').expect(change);
    let value = serde_json::from_str(value).expect(change);
    match (state.pointer_mut(parent).expect(change), key.parse::<usize>()) {
        (Value::Array(list), Ok(index)) if index == list.len() => list.push(value),
        (Value::Array(list), Ok(index)) => list[index] = value,
        (object, _) => object[key] = value,
    }
}

/// Puts [`ANY`] at `path`, in which `*` stands for every entry of a list.
pub(crate) fn mask(value: &mut Value, path: &str) {
    let (key, rest) = path.split_once('/').unwrap_or((path, ""));
    match value {
        _ if path.is_empty() => *value = ANY.into(),
        Value::Array(list) if key == "*" => list.iter_mut().for_each(|entry| mask(entry, rest)),
        _ => value.get_mut(key).into_iter().for_each(|field| mask(field, rest)),
    }
}

/// Each place where `now` lacks what `released` has. It may have further fields.
pub(crate) fn missing(path: &str, released: &Value, now: Option<&Value>) -> Vec<String> {
    match (released, now) {
        (_, None) => vec![format!("{path} was {released}, and is gone")],
        (_, Some(now)) if released == ANY || released == now => Vec::new(),
        (Value::Object(old), Some(Value::Object(new))) => {
            old.iter().flat_map(|(k, v)| missing(&format!("{path}/{k}"), v, new.get(k))).collect()
        }
        (Value::Array(old), Some(Value::Array(new))) if old.len() == new.len() => {
            let entries = old.iter().enumerate();
            entries.flat_map(|(i, v)| missing(&format!("{path}/{i}"), v, new.get(i))).collect()
        }
        (_, Some(now)) => vec![format!("{path} was {released}, and is {now}")],
    }
}

#[test]
fn a_reply_may_gain_fields_and_may_not_lose_or_change_any() {
    use serde_json::json;
    let released = json!({"a": [{"b": null}], "id": ANY});
    let faults = |now| missing("", &released, Some(&now)).len();
    assert_eq!(faults(json!({"a": [{"b": null, "new": 1}], "id": 5, "new": 2})), 0);
    assert_eq!(faults(json!({"a": [{}]})), 2);
    assert_eq!(faults(json!({"a": [{"b": 0}], "id": 5})), 1);
    assert_eq!(faults(json!({"a": [{"b": null}, {"b": null}], "id": 5})), 1);
}
