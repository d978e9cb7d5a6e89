//! How values of other crates' types are spelt in settings and saved games, for `#[serde(with)]`.

pub mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(time.as_millis() as u64)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Duration, D::Error> {
        u64::deserialize(from).map(Duration::from_millis)
    }
}

/// For a type that is [`Named`].
pub mod name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub fn serialize<T: Named, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(value.stored_name())
    }

    pub fn deserialize<'a, T: Named, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        let name = String::deserialize(from)?;
        T::named(&name).ok_or_else(|| D::Error::custom(format!("unknown name {name:?}")))
    }
}

/// For `#[serde(deserialize_with)]`: a number outside the range is an error, so that the player is told.
pub fn within<'a, const LEAST: u8, const MOST: u8, D: serde::Deserializer<'a>>(
    from: D,
) -> Result<u8, D::Error> {
    match serde::Deserialize::deserialize(from)? {
        number if (LEAST..=MOST).contains(&number) => Ok(number),
        number => Err(serde::de::Error::custom(format!("{number} is not from {LEAST} to {MOST}"))),
    }
}

/// One of a few values, each with a name.
pub trait Named: Sized {
    fn stored_name(&self) -> &'static str;
    fn named(name: &str) -> Option<Self>;
}
