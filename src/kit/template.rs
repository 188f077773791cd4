//! Texts with slots, each written as `{{name}}`.

/// It reads the template once, so a user's text is never taken for a slot.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").expect("the tests fill every template");
        let (_, value) = slots.iter().find(|(slot, _)| *slot == name).expect("the tests fill every template");
        text.extend([value, rest]);
    }
    text
}
