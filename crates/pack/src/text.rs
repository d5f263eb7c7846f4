//! Users' text: reading it from bytes, and showing it safely.

use std::borrow::Cow;

/// The text of a file or a request in UTF-8, or in UTF-16 with a byte-order mark; `None` for anything else.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}

/// One line of text that can neither steer a terminal nor turn the text round it. Tabs and line breaks become
/// spaces, and each character stays one character, so that positions in the line still hold.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_changes_of_direction_are_replaced_and_other_scripts_are_kept() {
        assert_eq!(printable("a\u{1b}[2J\u{202e}b\u{2066}\tשלום\n"), "a\u{fffd}[2J\u{fffd}b\u{fffd} שלום ");
    }
}
