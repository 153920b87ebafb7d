//! As much of JSON as the protocol needs, since a driver may use no crate.

use std::fmt::{self, Display, Write};
use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    /// As it is written, so that no number loses a digit.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        Reader(text.chars().peekable()).value()
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count.to_string())
    }

    pub fn object(fields: Vec<(&str, Json)>) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.as_fields()?.iter().find(|field| field.0 == name).map(|field| &field.1)
    }

    pub fn as_fields(&self) -> Option<&[(String, Self)]> {
        if let Self::Object(fields) = self { Some(fields) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_number(&self) -> Option<&str> {
        if let Self::Number(digits) = self { Some(digits) } else { None }
    }

    /// The parts of a list or a tuple.
    pub fn as_parts(&self) -> Option<&[Self]> {
        self.get("tuple").unwrap_or(self).as_list()
    }

    /// A name and arguments, as a step and the tag `new` have them.
    pub fn as_call(&self) -> Option<(&str, &[Self])> {
        let parts = self.as_list()?;
        Some((parts.first()?.as_text()?, parts.get(1)?.as_list()?))
    }
}

impl Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(truth) => truth.fmt(f),
            Self::Number(digits) => f.write_str(digits),
            Self::Text(text) => write_quoted(text, f),
            Self::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Self::Object(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), Self::text(name))?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_quoted(text: &str, f: &mut fmt::Formatter) -> fmt::Result {
    f.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\0'..='\x1f' => write!(f, "\\u{:04x}", letter as u32)?,
            _ => f.write_char(letter)?,
        }
    }
    f.write_char('"')
}

/// Requests come from bunkai and are sound, so commas and colons are skipped like spaces.
struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    fn value(&mut self) -> Option<Json> {
        if self.takes('"') {
            return self.rest_of_text().map(Json::Text);
        }
        if self.takes('[') {
            let mut items = Vec::new();
            while !self.takes(']') {
                items.push(self.value()?);
            }
            return Some(Json::List(items));
        }
        if self.takes('{') {
            let mut fields = Vec::new();
            while self.takes('"') {
                fields.push((self.rest_of_text()?, self.value()?));
            }
            return self.takes('}').then_some(Json::Object(fields));
        }
        self.word()
    }

    fn takes(&mut self, sign: char) -> bool {
        while self.0.next_if(|next| matches!(next, ' ' | ',' | ':')).is_some() {}
        self.0.next_if_eq(&sign).is_some()
    }

    fn word(&mut self) -> Option<Json> {
        let mut word = String::new();
        while let Some(letter) = self.0.next_if(|next| !matches!(next, ' ' | ',' | ']' | '}')) {
            word.push(letter);
        }
        match word.as_str() {
            "" => None,
            "null" => Some(Json::Null),
            "true" | "false" => Some(Json::Bool(word == "true")),
            _ => Some(Json::Number(word)),
        }
    }

    /// An escape names a unit of UTF-16, which may be half a character.
    fn rest_of_text(&mut self) -> Option<String> {
        let mut units = Vec::new();
        loop {
            match self.0.next()? {
                '"' => return String::from_utf16(&units).ok(),
                '\\' => units.push(self.rest_of_escape()?),
                letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn rest_of_escape(&mut self) -> Option<u16> {
        Some(match self.0.next()? {
            'b' => 0x8,
            't' => 0x9,
            'n' => 0xa,
            'f' => 0xc,
            'r' => 0xd,
            'u' => u16::from_str_radix(&self.0.by_ref().take(4).collect::<String>(), 16).ok()?,
            sign => sign as u16,
        })
    }
}
