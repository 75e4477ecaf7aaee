//! Just enough of a Rust lexer to find paths in a source file.

/// Returns the words, `::` and single punctuation marks, without comments and literals.
pub(crate) fn of(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_word = |it: char| it.is_alphanumeric() || it == '_';
        let length = skipped(rest).unwrap_or_else(|| {
            let length = match first {
                _ if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.push(&rest[..length]);
            length
        });
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Returns the length of the comment or literal that the text starts with, if there is one.
fn skipped(text: &str) -> Option<usize> {
    let through = |from: usize, end: &str| {
        Some(text[from..].find(end).map_or(text.len(), |at| from + at + end.len()))
    };
    if let Some(raw) = text.strip_prefix('r').or(text.strip_prefix("br")) {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let hashes = &raw[..raw.len() - body.len() - 1];
        return through(text.len() - body.len(), &format!("\"{hashes}"));
    }
    let mut letters = text.char_indices();
    match (letters.next()?.1, letters.clone().next()?.1) {
        ('/', '/') => through(2, "\n"),
        ('/', '*') => through(2, "*/"),
        ('\'', '\\') => through(3, "'"),
        // A lifetime has no closing quote.
        ('\'', _) => letters.nth(1).filter(|it| it.1 == '\'').map(|it| it.0 + 1),
        ('"', _) => loop {
            match letters.next()? {
                (_, '\\') => _ = letters.next(),
                (at, '"') => return Some(at + 1),
                _ => {}
            }
        },
        _ => None,
    }
}
