//! Visits every number in a value, through its `Serialize`. The state's hash and the audit of a
//! loaded state are built on this, so neither can overlook a field that is added later.

use serde::{Serialize, Serializer, ser};
use std::fmt;

/// The innermost struct or enum around a leaf, and the field.
pub(crate) type Place = (&'static str, &'static str);

#[derive(Clone, Copy)]
pub(crate) enum Leaf<'a> {
    /// An unsigned number of at most 32 bits.
    Count(u32),
    /// Any other integer.
    Wide(i128),
    Real(f64),
    Text(&'a [u8]),
    /// Of a list or a map, before its items.
    Length(usize),
    /// A truth value, an enum's variant, or whether an option is there.
    Case(u32),
    /// The name of a newtype, whose value comes next.
    Wrapper(&'static str),
}

pub(crate) fn visit(value: &impl Serialize, see: impl FnMut(Place, Leaf)) {
    value.serialize(&mut Walk { place: ("", ""), see }).expect("a walk refuses nothing");
}

/// Exact, the same on every machine, and blind to the names of types and fields.
pub(crate) fn hash(value: &impl Serialize) -> u64 {
    let mut bytes = Vec::new();
    visit(value, |_, leaf| match leaf {
        Leaf::Count(number) | Leaf::Case(number) => bytes.extend(number.to_le_bytes()),
        Leaf::Wide(number) => bytes.extend(number.to_le_bytes()),
        Leaf::Real(number) => bytes.extend(number.to_le_bytes()),
        Leaf::Text(text) => bytes.extend(text.iter().chain(&[0xff])),
        Leaf::Length(length) => bytes.extend((length as u32).to_le_bytes()),
        Leaf::Wrapper(_) => {}
    });
    xxhash_rust::xxh3::xxh3_64(&bytes)
}

struct Walk<F> {
    place: Place,
    see: F,
}

/// The inside of a list, struct or the like.
struct Parts<'a, F> {
    walk: &'a mut Walk<F>,
    place: Place,
}

impl<F: FnMut(Place, Leaf)> Walk<F> {
    fn leaf(&mut self, leaf: Leaf) -> fmt::Result {
        (self.see)(self.place, leaf);
        Ok(())
    }

    fn parts(&mut self) -> Result<Parts<'_, F>, fmt::Error> {
        Ok(Parts { place: self.place, walk: self })
    }
}

type Name = &'static str;

macro_rules! leaves {
    ($($method:ident($value:ident: $type:ty) => $leaf:expr,)*) => {
        $(fn $method(self, $value: $type) -> fmt::Result {
            self.leaf($leaf)
        })*
    };
}

impl<'a, F: FnMut(Place, Leaf)> Serializer for &'a mut Walk<F> {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Parts<'a, F>;
    type SerializeTuple = Parts<'a, F>;
    type SerializeTupleStruct = Parts<'a, F>;
    type SerializeTupleVariant = Parts<'a, F>;
    type SerializeMap = Parts<'a, F>;
    type SerializeStruct = Parts<'a, F>;
    type SerializeStructVariant = Parts<'a, F>;

    leaves! {
        serialize_bool(value: bool) => Leaf::Case(value.into()),
        serialize_char(value: char) => Leaf::Case(value.into()),
        serialize_u8(value: u8) => Leaf::Count(value.into()),
        serialize_u16(value: u16) => Leaf::Count(value.into()),
        serialize_u32(value: u32) => Leaf::Count(value),
        serialize_u64(value: u64) => Leaf::Wide(value.into()),
        serialize_u128(value: u128) => Leaf::Wide(value as i128),
        serialize_i8(value: i8) => Leaf::Wide(value.into()),
        serialize_i16(value: i16) => Leaf::Wide(value.into()),
        serialize_i32(value: i32) => Leaf::Wide(value.into()),
        serialize_i64(value: i64) => Leaf::Wide(value.into()),
        serialize_f32(value: f32) => Leaf::Real(value.into()),
        serialize_f64(value: f64) => Leaf::Real(value),
        serialize_str(value: &str) => Leaf::Text(value.as_bytes()),
        serialize_bytes(value: &[u8]) => Leaf::Text(value),
        serialize_unit_struct(name: Name) => Leaf::Wrapper(name),
    }

    fn serialize_unit(self) -> fmt::Result {
        Ok(())
    }

    fn serialize_none(self) -> fmt::Result {
        self.leaf(Leaf::Case(0))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        self.leaf(Leaf::Case(1))?;
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, case: u32, _: Name) -> fmt::Result {
        self.leaf(Leaf::Case(case))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Name, value: &T) -> fmt::Result {
        self.leaf(Leaf::Wrapper(name))?;
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        case: u32,
        _: Name,
        value: &T,
    ) -> fmt::Result {
        self.leaf(Leaf::Case(case))?;
        value.serialize(self)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Parts<'a, F>, fmt::Error> {
        self.leaf(Leaf::Length(length.unwrap_or(0)))?;
        self.parts()
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Parts<'a, F>, fmt::Error> {
        self.serialize_seq(length)
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'a, F>, fmt::Error> {
        self.parts()
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Parts<'a, F>, fmt::Error> {
        self.parts()
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        case: u32,
        _: Name,
        _: usize,
    ) -> Result<Parts<'a, F>, fmt::Error> {
        self.leaf(Leaf::Case(case))?;
        self.parts()
    }

    fn serialize_struct(self, name: Name, _: usize) -> Result<Parts<'a, F>, fmt::Error> {
        Ok(Parts { walk: self, place: (name, "") })
    }

    fn serialize_struct_variant(
        self,
        name: Name,
        case: u32,
        _: Name,
        fields: usize,
    ) -> Result<Parts<'a, F>, fmt::Error> {
        self.leaf(Leaf::Case(case))?;
        self.serialize_struct(name, fields)
    }
}

macro_rules! parts {
    ($($trait:ident: $($method:ident($($field:ident)?))*;)*) => {
        $(impl<F: FnMut(Place, Leaf)> ser::$trait for Parts<'_, F> {
            type Ok = ();
            type Error = fmt::Error;

            $(fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($field: Name,)?
                value: &T,
            ) -> fmt::Result {
                $(self.place.1 = $field;)?
                self.walk.place = self.place;
                value.serialize(&mut *self.walk)
            })*

            fn end(self) -> fmt::Result {
                Ok(())
            }
        })*
    };
}

parts! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key() serialize_value();
    SerializeStruct: serialize_field(field);
    SerializeStructVariant: serialize_field(field);
}
