//! The values of a book's file, as people type them. Each is judged inside its visitor, so that a fault has its line.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::formats::tidy;

/// A number, a yes or no, or a keyword: in quotes or not, in any letter case, and with spaces for its hyphens.
pub(super) fn typed<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    struct Typed<T>(PhantomData<T>);
    impl<T: DeserializeOwned> Visitor<'_> for Typed<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("one word or number")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            let value = match tidy(text).trim().to_lowercase().replace([' ', '_'], "-").as_str() {
                "" | "~" | "null" => Value::Null,
                "true" | "yes" | "on" => true.into(),
                "false" | "no" | "off" => false.into(),
                word => word.parse::<u64>().map_or_else(|_| word.into(), Value::from),
            };
            T::deserialize(value).map_err(E::custom)
        }
    }
    deserializer.deserialize_str(Typed(PhantomData))
}

/// One path, or a list.
pub(super) fn paths<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Paths;
    impl<'de> Visitor<'de> for Paths {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the name of a file, or a list of them")
        }

        fn visit_str<E: de::Error>(self, path: &str) -> Result<Self::Value, E> {
            Ok(vec![path.into()])
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list))
        }
    }
    deserializer.deserialize_any(Paths)
}
