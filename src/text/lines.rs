//! The one layer that turns bytes into lines of text, under every reader.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::decode::{encoding_of, stream};
use super::quotes;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

const CHUNK: usize = 16 << 10;
/// How many bytes of a line that is too long are shown in its error.
const SHOWN_OF_OVERLONG: usize = 80;
const END_OF_DOS_FILE: char = '\x1a';
/// The third byte of a `.doc` file. The two before it decode differently in each encoding.
const OLD_WORD_FILE: char = '\x11';

/// Reads a line at a time, and never waits for more than the line needs, so a pipe can converse.
pub struct Lines<'a> {
    name: String,
    source: Box<dyn Read + 'a>,
    /// What a whole file was taken to be.
    encoding: &'static Encoding,
    /// Bytes from `start` on are still to be read.
    buffer: Vec<u8>,
    start: usize,
    bytes_read: usize,
    ended: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was refused for its length, and the rest of it is still to come.
    overlong: bool,
    limit: usize,
    number: usize,
    text: String,
}

impl<'a> Lines<'a> {
    /// Reads a stream, which must be UTF-8, or UTF-16 with a byte order mark.
    pub fn new(name: &str, source: impl Read + 'a) -> Self {
        Self {
            name: name.to_owned(),
            source: Box::new(stream(source)),
            encoding: UTF_8,
            buffer: Vec::new(),
            start: 0,
            bytes_read: 0,
            ended: false,
            after_cr: false,
            overlong: false,
            limit: limits::LINE_BYTES,
            number: 0,
            text: String::new(),
        }
    }

    /// Reads a whole file, in any encoding.
    pub fn of_file(name: &str, bytes: &[u8]) -> Self {
        let (text, encoding, _) = encoding_of(bytes).decode(bytes);
        Self { encoding, ..Self::new(name, Cursor::new(text.into_owned())) }
    }

    /// Allows lines of another length than that of a command line.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// The current line, without its ending.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    pub fn has_content(&self) -> bool {
        !self.text.trim().is_empty() && !self.is_comment()
    }

    /// Places an error about the current line.
    pub fn locate(&self, error: Error) -> Error {
        self.locate_on(self.number.max(1), &self.text, error)
    }

    /// Places an error about any line. Where a wrong guess at the encoding may be its cause, it says so.
    pub fn locate_on(&self, number: usize, text: &str, mut error: Error) -> Error {
        let is_sure = self.encoding.output_encoding() == UTF_8 || self.encoding == WINDOWS_1252;
        if !is_sure && !text.is_ascii() {
            let guess = self.encoding.name();
            error = error.advise(format!(
                "we guessed that this file's encoding is {guess}, which may be wrong. Save it as UTF-8"
            ));
        }
        error.on_line(&self.name, number, text)
    }

    /// Refuses a line that shows the file to be something other than plain text.
    pub fn must_be_text(&self) -> Result<()> {
        let kind = match self.text.as_bytes() {
            [b'P', b'K', 3, 4, ..] => "a Word file or an archive",
            [b'{', b'\\', b'r', b't', b'f', ..] => "an RTF file",
            [b'%', b'P', b'D', b'F', ..] => "a PDF file",
            _ if self.is_comment() && !self.text.starts_with("#\0") => return Ok(()),
            _ if self.text.chars().nth(2) == Some(OLD_WORD_FILE) => "a Word file",
            [0, _, 0, ..] | [_, 0, _, 0, ..] => "a binary file, or UTF-16 with no byte order mark",
            bytes if bytes.contains(&0) => "a binary file",
            _ => return Ok(()),
        };
        let error = Error::new(ErrorCode::Unreadable, format!("`{}` is {kind}, not plain text", self.name));
        Err(error.advise("save it as plain text, in UTF-8").on_line(&self.name, self.number, ""))
    }

    /// Whether the next line has yet to arrive.
    pub fn would_wait(&self) -> bool {
        let rest = &self.buffer[self.start..];
        let rest = if self.after_cr { rest.strip_prefix(b"\n").unwrap_or(rest) } else { rest };
        self.overlong || line_end(rest).is_none()
    }

    /// Moves to the next line, or gives `false` at the end. It can go on after an overlong line.
    pub fn advance(&mut self) -> Result<bool> {
        let mut searched = 0;
        loop {
            if self.after_cr && self.start < self.buffer.len() {
                if self.buffer[self.start] == b'\n' {
                    self.start += 1;
                }
                self.after_cr = false;
            }
            let rest = &self.buffer[self.start..];
            let end = line_end(&rest[searched..]).map(|end| searched + end);
            let length = end.unwrap_or(rest.len());
            if self.overlong {
                self.overlong = end.is_none();
                self.pass(length);
            } else if length > self.limit {
                return Err(self.refuse_overlong());
            } else if end.is_some() || (self.ended && length > 0) {
                let is_readable = self.take_line(length);
                self.pass(length);
                return if is_readable { Ok(true) } else { Err(self.refuse_encoding()) };
            } else {
                searched = length;
            }
            if end.is_none() {
                if self.ended {
                    return Ok(false);
                }
                self.fill().map_err(|error| unreadable(&self.name, &error))?;
            }
        }
    }

    fn refuse_overlong(&mut self) -> Error {
        self.take_line(self.limit.min(SHOWN_OF_OVERLONG));
        self.overlong = true;
        let message = format!("this line is too long. The limit is {} KiB", self.limit >> 10);
        self.must_be_text().err().unwrap_or_else(|| self.locate(Error::new(ErrorCode::Limit, message)))
    }

    fn refuse_encoding(&self) -> Error {
        let error = Error::new(ErrorCode::Unreadable, "this line is not in UTF-8")
            .advise("save the text as UTF-8. Piped text and very long files cannot be \"ANSI\"");
        self.must_be_text().err().unwrap_or_else(|| self.locate(error))
    }

    /// Steps over this many bytes, and the line ending after them if there is one.
    fn pass(&mut self, length: usize) {
        self.start += length;
        if let Some(&ending) = self.buffer.get(self.start) {
            self.after_cr = ending == b'\r';
            self.start += 1;
        }
    }

    /// Makes this many bytes the current line. Gives `false` if some are not UTF-8, outside a comment.
    fn take_line(&mut self, length: usize) -> bool {
        let bytes = &self.buffer[self.start..self.start + length];
        let (text, is_readable) = match str::from_utf8(bytes) {
            Ok(text) => (text.into(), true),
            Err(error) => (String::from_utf8_lossy(bytes), bytes[..error.valid_up_to()].contains(&b'#')),
        };
        self.text.clear();
        self.text.push_str(&quotes::plain_outside(text.trim_end_matches(END_OF_DOS_FILE)));
        self.number += 1;
        is_readable
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; CHUNK];
        let length = loop {
            match self.source.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.buffer.extend_from_slice(&chunk[..length]);
        self.bytes_read += length;
        self.ended = length == 0;
        Ok(())
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(ErrorCode::Unreadable, format!("cannot read `{name}`: {}", cause(error)))
}

#[cfg(feature = "terminal")]
pub fn unwritable(path: &std::path::Path, error: &io::Error) -> Error {
    Error::new(ErrorCode::Unwritable, format!("cannot write `{}`: {}", path.display(), cause(error)))
}

/// What the system said, without its error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((sentence, _)) => sentence.to_lowercase(),
        None => text,
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut into[..1])
        }
    }

    fn all(mut lines: Lines) -> Vec<String> {
        let mut next = || match lines.advance() {
            Ok(more) => more.then(|| lines.text().to_owned()),
            Err(error) => Some(format!("{:?}", error.code())),
        };
        std::iter::from_fn(&mut next).collect()
    }

    #[test]
    fn where_the_reads_fall_makes_no_difference() {
        let text = "\u{feff}é\r\n\r\n😀\rb\n\nc";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(all(Lines::new("", Trickle(bytes))), ["é", "", "😀", "b", "", "c"]);
        }
    }

    #[test]
    fn a_stream_in_another_encoding_is_refused_except_in_comments() {
        let text = b"# caf\xe9\ndone # caf\xe9\nsave caf\xe9.json";
        assert_eq!(all(Lines::new("", &text[..])), ["# caf\u{fffd}", "done # caf\u{fffd}", "Unreadable"]);
        assert_eq!(all(Lines::of_file("", text)), ["# café", "done # café", "save café.json"]);
    }

    #[test]
    fn a_short_first_line_does_not_wait_for_the_next() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a pipe would wait here for ever");
            }
        }
        let mut lines = Lines::new("", b"?\n".chain(&b"q\n"[..]).chain(Silent));
        for line in ["?", "q"] {
            assert!(lines.advance().unwrap());
            assert_eq!(lines.text(), line);
        }
        assert!(Lines::new("", b"?\n".chain(Silent)).advance().unwrap());
    }

    #[test]
    fn reading_goes_on_after_an_overlong_line() {
        let text = b"1234\r\n123456789\r\nok\n12345";
        let expected = ["1234", "Limit", "ok", "Limit"];
        assert_eq!(all(Lines::new("", Trickle(text)).limit(4)), expected);
        assert_eq!(all(Lines::new("", &text[..]).limit(4)), expected);
    }
}
