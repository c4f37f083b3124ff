//! JSON, one object a line.

use std::io::{self, Write};

use serde_core::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};

/// Spells fractions as Rust does (`1e-5`, not `0.00001`), whatever serde_json's version prefers.
struct RustFloats;

impl Formatter for RustFloats {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        write!(writer, "{value:?}")
    }
}

/// A value and a line feed. Keys keep the order in which they were written.
pub fn json_line(value: &Value) -> Vec<u8> {
    let mut out = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut out, RustFloats))
        .expect("a value can be written to memory");
    out.push(b'\n');
    out
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_escaped_and_fractions_keep_their_spelling() {
        let line = super::json_line(&serde_json::json!({"z": "a\"\n", "a": [1.0, 0.00001, 2]}));
        assert_eq!(line, b"{\"z\":\"a\\\"\\n\",\"a\":[1.0,1e-5,2]}\n");
    }
}
