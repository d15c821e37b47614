//! Reads JSON or YAML into a value, within the limits, and without letting a repeated key silently win.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{JSON_BYTES, too_long};
use crate::printable::quoted;

/// Lists and objects inside each other.
const DEPTH: usize = 64;
/// The values in one document, with aliases expanded.
pub(crate) const VALUES: usize = 100_000;

/// A whole document. `Value`'s own reader keeps the last of two equal keys, and lets aliases fill the memory.
pub(super) fn whole_tree<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    Tree { spent: &Spent::default(), depth: 0, skips_steps: false }.deserialize(deserializer)
}

/// A document that holds a puzzle. The steps of a saved trace are long and no part of it, so they are left out.
pub(crate) fn tree<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    Tree { spent: &Spent::default(), depth: 0, skips_steps: true }.deserialize(deserializer)
}

/// The values and the bytes of text read so far. An alias is counted each time that it is used.
#[derive(Default)]
struct Spent(Cell<(usize, usize)>);

#[derive(Clone, Copy)]
struct Tree<'a> {
    spent: &'a Spent,
    depth: usize,
    skips_steps: bool,
}

impl Tree<'_> {
    fn spend<E: de::Error>(self, more_values: usize, more_bytes: usize) -> Result<(), E> {
        let (values, bytes) = self.spent.0.get();
        self.spent.0.set((values + more_values, bytes + more_bytes));
        if values + more_values > VALUES {
            return Err(E::custom(format_args!("there are more values than the limit of {VALUES}")));
        }
        if bytes + more_bytes > JSON_BYTES {
            return Err(E::custom(too_long("the text", JSON_BYTES)));
        }
        Ok(())
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth < DEPTH {
            Ok(Self { depth: self.depth + 1, skips_steps: false, ..self })
        } else {
            Err(E::custom(format_args!("the nesting is deeper than the limit of {DEPTH} levels")))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Tree<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(1, 0)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident $type:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Tree<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, text, a list or an object")
    }

    visit_scalars!(visit_bool bool, visit_i64 i64, visit_u64 u64, visit_f64 f64);

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Value, E> {
        Ok((value as f64).into())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(0, text.len())?;
        Ok(text.into())
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        std::iter::from_fn(|| items.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut map = Map::new();
        let fresh = |map: &Map<String, Value>, key: &str| match map.contains_key(key) {
            true => Err(format!("the key {} is given twice", quoted(key))),
            false => Ok(key.to_owned()),
        };
        while let Some(key) = entries.next_key_seed(Key(|key: &str| fresh(&map, key)))? {
            self.spend(0, key.len())?;
            if self.skips_steps && key == "steps" {
                entries.next_value::<IgnoredAny>()?;
            } else {
                map.insert(key, entries.next_value_seed(inner)?);
            }
        }
        Ok(map.into())
    }
}

/// Any value, held to the limits as it would be one level inside a puzzle object.
pub(crate) fn inner_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    let value = Tree { spent: &Spent::default(), depth: 1, skips_steps: false }.deserialize(deserializer)?;
    Ok(Some(value).filter(|value| !value.is_null()))
}

/// A key that is checked as it is read, so that an error points at it.
pub(super) struct Key<F>(pub F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Key<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Key<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<T, E> {
        self.0(key).map_err(E::custom)
    }
}
