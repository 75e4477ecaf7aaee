//! Decodes text files as people's editors save them.

use crate::content::Diagnostic;
use encoding_rs::UTF_8;

const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Every kind of line end becomes `\n`.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Diagnostic::in_file(file, "the file is larger than the limit of 1 MiB"));
    }
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let error = |offset, cause: &str| {
        Err(Diagnostic::at(file, &text, offset, format!("{cause}; save the file as UTF-8")))
    };
    // NUL is valid UTF-8, but no text holds it, and a parser's message about it would confuse.
    if let Some(offset) = text.find('\0') {
        return error(offset, "this is not text, or it is UTF-16 with no byte-order mark");
    }
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return error(offset, &format!("this is not {} text", encoding.name()));
    }
    Ok(text)
}
