//! The one layer that turns bytes into lines of text, under every reader.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::quotes;
use crate::error::{Error, ErrorCode, Result};
use crate::limits;

const CHUNK: usize = 16 << 10;
const END_OF_DOS_FILE: char = '\x1a';

/// Reads a line at a time, and never waits for more than the line needs, so a pipe can converse.
pub struct Lines<'a> {
    name: String,
    source: Box<dyn Read + 'a>,
    utf16: Option<Decoder>,
    /// Bytes from `start` on are still to be read: UTF-8, or whatever the file holds.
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
    pub fn new(name: &str, source: impl Read + 'a) -> Self {
        Self {
            name: name.to_owned(),
            source: Box::new(source),
            utf16: None,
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
        error.on_line(&self.name, self.number.max(1), &self.text)
    }

    /// Refuses a line that shows the file to be something other than plain text.
    pub fn must_be_text(&self) -> Result<()> {
        let kind = match self.text.as_bytes() {
            [b'P', b'K', 3, 4, ..] | [0xc3, 0x90, 0xc3, 0x8f, 0x11, ..] => "a Word file or an archive",
            [b'{', b'\\', b'r', b't', b'f', ..] => "an RTF file",
            [b'%', b'P', b'D', b'F', ..] => "a PDF file",
            bytes if bytes.contains(&0) && !self.is_comment() => "a binary file",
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
                self.start += usize::from(self.buffer[self.start] == b'\n');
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
                self.decode(length);
                self.pass(length);
                return Ok(true);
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
        self.decode(self.limit.min(80));
        self.overlong = true;
        let message = format!("a line is at most {} KiB long", self.limit >> 10);
        self.must_be_text().err().unwrap_or_else(|| self.locate(Error::new(ErrorCode::Limit, message)))
    }

    /// Steps over this many bytes, and the line ending after them if there is one.
    fn pass(&mut self, length: usize) {
        self.start += length;
        if let Some(&ending) = self.buffer.get(self.start) {
            self.after_cr = ending == b'\r';
            self.start += 1;
        }
    }

    /// What is not UTF-8 was most likely saved by Notepad or Word as "ANSI".
    fn decode(&mut self, length: usize) {
        let bytes = &self.buffer[self.start..self.start + length];
        let text = str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from);
        self.text.clear();
        self.text.push_str(&quotes::plain_outside(text.trim_end_matches(END_OF_DOS_FILE)));
        self.number += 1;
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let (mut chunk, first) = ([0; CHUNK], self.bytes_read == 0);
        let mut length = self.read(&mut chunk)?;
        // Wait for a whole byte order mark only where one may be coming.
        while first && !self.ended && length < 3 && chunk[0] >= 0xef {
            length += self.read(&mut chunk[length..])?;
        }
        let mut bytes = &chunk[..length];
        if first {
            let (encoding, mark) = encoding_of(bytes);
            self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            bytes = &bytes[mark..];
        }
        match &mut self.utf16 {
            None => self.buffer.extend_from_slice(bytes),
            Some(decoder) => {
                let mut text = String::with_capacity(2 * CHUNK);
                let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
                self.buffer.extend_from_slice(text.as_bytes());
            }
        }
        Ok(())
    }

    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = loop {
            match self.source.read(into) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.bytes_read += length;
        self.ended = length == 0;
        Ok(length)
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(ErrorCode::Unreadable, format!("cannot read `{name}`: {}", cause(error)))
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

/// The encoding of a text that begins so, and the length of its byte order mark.
fn encoding_of(head: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(head).unwrap_or(match head {
        [1..=127, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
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
    fn reading_goes_on_after_an_overlong_line() {
        let text = b"1234\r\n123456789\r\nok\n12345";
        let expected = ["1234", "Limit", "ok", "Limit"];
        assert_eq!(all(Lines::new("", Trickle(text)).limit(4)), expected);
        assert_eq!(all(Lines::new("", &text[..]).limit(4)), expected);
    }
}
