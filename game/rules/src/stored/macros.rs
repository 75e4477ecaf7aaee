//! Macros that declare a stored type together with its conversions to and from the live type.
//!
//! Both match the live type exhaustively, so a field or a variant that is added to the simulation
//! doesn't compile until the format says how it is stored. The names in a declaration are the keys
//! in the file: to rename a field, give it `#[serde(rename = "old_key")]`.

/// Declares `struct Saved for Live { field: StoredType, .. }`. Fields after `skipping` are not
/// stored, and are loaded with their defaults.
macro_rules! stored_struct {
    ($(
        $(#[$meta:meta])*
        struct $saved:ident for $live:ident {
            $($(#[$attribute:meta])* $field:ident: $stored:ty,)*
        } $(skipping [$($skipped:ident),*])?
    )*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub(crate) struct $saved {
            $($(#[$attribute])* pub(crate) $field: $stored,)*
        }

        impl $crate::stored::Stored for $saved {
            type Live = $live;

            fn store($live { $($field,)* $($($skipped: _,)*)? }: &$live) -> Self {
                Self { $($field: $crate::stored::Stored::store($field),)* }
            }

            fn load(
                self,
                limits: &$crate::stored::Limits,
            ) -> Result<$live, $crate::stored::OutOfRange> {
                Ok($live {
                    $($field: $crate::stored::Stored::load(self.$field, limits)
                        .map_err(|error| error.within(stringify!($field)))?,)*
                    $($($skipped: Default::default(),)*)?
                })
            }
        }
    )*};
}

/// Declares a stored enum:
/// `enum Saved for Live { Unit, Tuple(name: StoredType), Struct { field: StoredType }, .. }`.
macro_rules! stored_enum {
    ($(
        $(#[$meta:meta])*
        enum $saved:ident for $live:ident {$(
            $(#[$variant_attribute:meta])*
            $variant:ident
            $(($inner:ident: $wrapped:ty))?
            $({ $($(#[$attribute:meta])* $field:ident: $stored:ty),* $(,)? })?,
        )*}
    )*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub(crate) enum $saved {$(
            $(#[$variant_attribute])*
            $variant $(($wrapped))? $({ $($(#[$attribute])* $field: $stored,)* })?,
        )*}

        impl $crate::stored::Stored for $saved {
            type Live = $live;

            fn store(live: &$live) -> Self {
                match live {$(
                    $live::$variant $(($inner))? $({ $($field,)* })? => Self::$variant
                        $(($crate::stored::Stored::store($inner)))?
                        $({ $($field: $crate::stored::Stored::store($field),)* })?,
                )*}
            }

            fn load(
                self,
                _limits: &$crate::stored::Limits,
            ) -> Result<$live, $crate::stored::OutOfRange> {
                Ok(match self {$(
                    Self::$variant $(($inner))? $({ $($field,)* })? => $live::$variant
                        $(($crate::stored::Stored::load($inner, _limits)?))?
                        $({ $($field: $crate::stored::Stored::load($field, _limits)
                            .map_err(|error| error.within(stringify!($field)))?,)* })?,
                )*})
            }
        }
    )*};
}

pub(crate) use {stored_enum, stored_struct};
