//! Feeds a parsed JSON value to serde.
//!
//! serde_json could do this itself, but its errors cannot be translated, it takes `null` for "left out"
//! although JavaScript writes NaN that way, and with paths in its errors it adds a tenth to the download.

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

use crate::message::{Message, message};

type Outcome<T> = Result<T, Fault>;

/// A message whose `{field}` is still being pieced together, from the inside out.
#[derive(Debug)]
pub struct Fault(Box<(String, Message)>);

impl Fault {
    fn new(message: Message) -> Self {
        Self(Box::new((String::new(), message)))
    }

    #[inline(never)]
    fn in_field(mut self, name: &str) -> Self {
        self.0.0 = format!(".{}{}", excerpt(name), self.0.0);
        self
    }

    #[inline(never)]
    fn in_item(mut self, index: usize) -> Self {
        self.0.0 = format!("[{index}]{}", self.0.0);
        self
    }

    #[inline(never)]
    pub fn explain(self, whole: &str) -> Message {
        let (path, message) = *self.0;
        message.with("field", &path.strip_prefix('.').map_or_else(|| format!("{whole}{path}"), String::from))
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.1.fmt(out)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(detail: T) -> Self {
        Self::new(message!("{field} is not valid: {detail}.", detail = detail))
    }

    fn invalid_value(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::new(message!("{field} is too large."))
    }

    fn unknown_variant(given: &str, known: &[&str]) -> Self {
        Self::new(message!(
            "{field} cannot be “{given}”. Choose one of: {names}.",
            given = excerpt(given),
            names = known.join(", ")
        ))
    }

    fn unknown_field(given: &str, known: &[&str]) -> Self {
        Self::new(message!("{field} is an unknown field. Choose one of: {names}.", names = known.join(", ")))
            .in_field(given)
    }

    fn missing_field(name: &str) -> Self {
        Self::new(message!("{field} is missing.")).in_field(name)
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

impl<'a> Reader<'a> {
    fn number(self) -> Outcome<f64> {
        self.0.as_f64().ok_or_else(|| Fault::new(message!("{field} must be a finite number.")))
    }

    fn count(self) -> Outcome<u64> {
        let whole = self.0.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        whole
            .map(|whole| whole as u64)
            .ok_or_else(|| Fault::new(message!("{field} must be a whole number, 0 or more.")))
    }

    fn flag(self) -> Outcome<bool> {
        self.0.as_bool().ok_or_else(|| Fault::new(message!("{field} must be true or false.")))
    }

    fn text(self) -> Outcome<&'a str> {
        self.0.as_str().ok_or_else(|| Fault::new(message!("{field} must be a string.")))
    }

    #[inline(never)]
    fn items(self, length: Option<usize>) -> Outcome<Items<'a>> {
        match (self.0.as_array(), length) {
            (Some(items), _) if length.is_none_or(|length| length == items.len()) => {
                Ok(Items { items, next: 0 })
            }
            (_, Some(length)) => {
                Err(Fault::new(message!("{field} must be an array of {length} values.", length = length)))
            }
            (_, None) => Err(Fault::new(message!("{field} must be an array."))),
        }
    }

    #[inline(never)]
    fn fields(self) -> Outcome<Fields<'a>> {
        let fields = self.0.as_object().ok_or_else(|| Fault::new(message!("{field} must be an object.")))?;
        Ok(Fields { rest: fields.iter(), current: ("", self.0) })
    }
}

macro_rules! read_as {
    ($read:ident, $visit:ident: $($method:ident)*) => {
        $(fn $method<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
            visitor.$visit(self.$read()?)
        })*
    };
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Fault;

    read_as!(flag, visit_bool: deserialize_bool);
    read_as!(number, visit_f64: deserialize_f32 deserialize_f64);
    read_as!(count, visit_u64: deserialize_u8 deserialize_u32 deserialize_u64);
    read_as!(text, visit_borrowed_str: deserialize_string);

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Outcome<V::Value> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Outcome<V::Value> {
        visitor.visit_enum(self.text()?.into_deserializer())
    }

    /// Serves fields that are ignored. No document has any of the other kinds below.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u16 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct map identifier ignored_any
    }
}

struct Items<'a> {
    items: &'a [Value],
    next: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Outcome<Option<T::Value>> {
        let Some(item) = self.items.get(self.next) else { return Ok(None) };
        self.next += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|fault| fault.in_item(self.next - 1))
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    current: (&'a str, &'a Value),
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn next_name(&mut self) -> Option<&'a str> {
        let (name, value) = self.rest.next()?;
        self.current = (name, value);
        Some(name)
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Outcome<Option<K::Value>> {
        self.next_name().map(|name| seed.deserialize(BorrowedStrDeserializer::new(name))).transpose()
    }

    #[inline(never)]
    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Outcome<T::Value> {
        seed.deserialize(Reader(self.current.1)).map_err(|fault| fault.in_field(self.current.0))
    }
}
