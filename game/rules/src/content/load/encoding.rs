//! Text as people's editors save it.

use crate::content::Fault;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const LARGEST_FILE: usize = 1 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and with any kind of line end.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > LARGEST_FILE {
        return Err(Fault::in_file(file, "the file is larger than the limit of 1 MiB"));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, 1..=127, ..] => (UTF_16BE, 0),
        [1..=127, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = format!("this is not {} text; save the file as UTF-8", encoding.name());
        return Err(Fault::at(file, &text, offset, cause));
    }
    Ok(text)
}
