//! An enum's variants have one set of names, serde's, for the page and for files alike.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

pub fn name_of(variant: impl Serialize) -> &'static str {
    serde_variant::to_variant_name(&variant).expect("only enums are named")
}

pub fn named<Enum: DeserializeOwned>(name: &str) -> Option<Enum> {
    Enum::deserialize(StrDeserializer::<Error>::new(name)).ok()
}
