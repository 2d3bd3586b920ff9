//! A frozen type is a copy of a type as it was released, kept when the type itself has grown.
//!
//! A new field or variant would break a program that lists them all. So the released path names
//! the copy. A copy is encoded exactly as today's type is, and so it works with today's jobs.
//! An enum that gained variants only at its end needs no macro for that.

use crate::Wire;
use crate::message::{decode, encode};

/// Between a frozen type and today's, where both have the value.
pub fn recode<To: Wire>(value: &impl Wire) -> To {
    decode(&encode(value)).expect("a frozen type is encoded as today's type is")
}

/// Declares a frozen struct, which converts to and from today's. After `+` come today's other fields.
///
/// A `message` is also encoded as today's struct. `settings` also have its defaults and URL keys.
/// `default`, `methods` and `task` pass those on to today's type.
#[doc(hidden)]
#[macro_export]
macro_rules! frozen {
    (struct $name:ident($today:path) $fields:tt $(+ $others:tt)?) => {
        $crate::frozen!(@declare std::convert::Into::into, $name, $today, $fields $($others)?);
    };
    ($(#[$note:meta])? message $name:ident($today:path) $fields:tt $(+ $others:tt)?) => {
        $crate::frozen!(
            @declare |it| $crate::released::recode(&it),
            $(#[$note])? $name, $today, $fields $($others)?
        );

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$today>::from(self.clone()).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$today>::deserialize(from).map(Self::from)
            }
        }
    };
    (settings $name:ident($today:path) $fields:tt) => {
        $crate::frozen!(struct $name($today) $fields + { ..Default::default() });
        $crate::frozen!(default $name($today));

        impl $crate::link::Settings for $name {
            fn keys(&mut self, keys: &mut $crate::link::Keys) {
                let mut today = <$today>::from(self.clone());
                today.keys(keys);
                *self = today.into();
            }
        }
    };
    (default $name:ident($today:path)) => {
        impl Default for $name {
            fn default() -> Self {
                <$today>::default().into()
            }
        }
    };
    (methods $today:path: $($method:ident($($argument:ident: $type:ty),*) -> $result:ty),*) => {$(
        pub fn $method(&self, $($argument: $type),*) -> $result {
            <$today>::from(self.clone()).$method($($argument),*).into()
        }
    )*};
    (task $name:ident($today:path), $snapshot:ty, $query:ty => $answer:ty) => {
        impl $crate::Task for $name {
            const NAME: &'static str = <$today>::NAME;
            const WORKER: &'static str = <$today>::WORKER;
            const HEAVY: bool = <$today>::HEAVY;
            const ENDS_WHEN_DONE: bool = <$today>::ENDS_WHEN_DONE;
            const SNAPSHOT_MS: u32 = <$today>::SNAPSHOT_MS;
            type Snapshot = $snapshot;
            type Command = <$today as $crate::Task>::Command;
            type Query = $query;
            type Answer = $answer;

            fn inputs(&self) -> Vec<String> {
                $crate::released::recode::<$today>(self).inputs()
            }
        }
    };
    (
        @declare $convert:expr, $(#[$note:meta])? $name:ident, $today:path,
        { $($field:ident: $type:ty),* $(,)? } $({ $($others:tt)* })?
    ) => {
        $(#[$note])?
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $(pub $field: $type),*
        }

        impl From<$today> for $name {
            fn from(today: $today) -> Self {
                Self { $($field: $convert(today.$field)),* }
            }
        }

        #[allow(clippy::needless_update)]
        impl From<$name> for $today {
            fn from(frozen: $name) -> Self {
                Self { $($field: $convert(frozen.$field),)* $($($others)*)? }
            }
        }
    };
}
