//! Bytes into text. The libraries do all of the telling apart.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text of a whole file, in whichever encoding it was saved, and without a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The likeliest encoding. In `decode`, a byte order mark overrules it.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // A grid has no words to judge by. This domain makes the detector lean to Windows-1252.
    const WESTERN: &[u8] = b"edu";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
}

/// For text that cannot be held whole. After a byte order mark, UTF-16 becomes UTF-8; other bytes pass as they are.
pub(super) fn stream(source: impl Read) -> impl Read {
    let source = ShortFirstLine { source, ended_line: false };
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The decoder waits for the first three bytes. A pipe whose first line is `?` sends only two, and
/// then waits for its answer, so this ends the decoder's wait there.
struct ShortFirstLine<R> {
    source: R,
    ended_line: bool,
}

impl<R: Read> Read for ShortFirstLine<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let wants_rest_of_mark = into.len() < "\u{feff}".len();
        if self.ended_line && wants_rest_of_mark {
            return Ok(0);
        }
        let length = self.source.read(into)?;
        self.ended_line = into[..length].ends_with(b"\n");
        Ok(length)
    }
}
