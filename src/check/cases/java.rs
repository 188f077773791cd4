//! Puts text into Java source, so that it stays text.

/// A string, with its quotes.
pub fn literal(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".to_owned(),
        _ if character.is_ascii_control() => format!("\\{:03o}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub fn array<Item: AsRef<str>>(items: impl IntoIterator<Item = Item>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| literal(item.as_ref())).collect();
    format!("{{{}}}", items.join(", "))
}

/// The same source, for a compiler that expects any encoding.
pub fn in_ascii(source: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    source.encode_utf16().map(escape).collect()
}

#[test]
fn no_text_can_leave_its_quotes() {
    assert_eq!(in_ascii(&literal("\"\\u0022\r\n\x1b1é🐜")), r#""\"\\u0022\015\n\0331\u00e9\ud83d\udc1c""#);
}
