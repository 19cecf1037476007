//! Statements about a public type that hold if they compile.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Shared: Send + Sync {}
impl<T: Send + Sync> Shared for T {}

pub(crate) trait Plain: Shared + Copy + Debug + Eq {}
impl<T: Shared + Copy + Debug + Eq> Plain for T {}

pub(crate) trait Json: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Json for T {}

pub(crate) fn any<T>() -> T {
    unreachable!("these statements are compiled, and never run")
}

/// The type has these traits.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: ?Sized + $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// The struct has these public fields and, unless it is `open`, no others.
macro_rules! fields {
    (open $type:ty { $($field:tt: $kind:ty),+ }) => {
        const _: fn(&$type) = |value| { $(let _: *const $kind = &raw const value.$field;)+ };
    };
    ($name:ident $(<$($argument:tt),+>)? { $($field:tt: $kind:ty),+ }) => {
        const _: fn() -> $name$(<$($argument),+>)? =
            || $name { $($field: $crate::shapes::any::<$kind>()),+ };
    };
}

/// An `open` enum has at least these variants. Any other has just these, with these numbers.
macro_rules! variants {
    (open $type:ident: $($name:ident $({ $($field:tt: $kind:ty),+ })?),+) => {
        $(const _: fn() -> $type =
            || $type::$name $({ $($field: $crate::shapes::any::<$kind>()),+ })?;)+
    };
    ($type:ident: $($name:ident = $number:literal),+) => {
        const _: fn($type) = |value| match value { $($type::$name)|+ => {} };
        $(const _: () = assert!($type::$name as i32 == $number);)+
    };
}

pub(crate) use {fields, implements, variants};
