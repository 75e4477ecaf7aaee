//! The reasons why a stored file can't be loaded.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    /// The file is truncated, corrupt, too large or invalid.
    Damaged(String),
    /// A later version of the game wrote the file.
    Newer(String),
}

impl LoadError {
    pub fn damaged(cause: impl fmt::Display) -> Self {
        /// A parser's message may quote untrusted text, of any length and with escape codes.
        const MAX_MESSAGE_CHARS: usize = 400;
        let cause = cause.to_string();
        Self::Damaged(cause.chars().filter(|it| !it.is_control()).take(MAX_MESSAGE_CHARS).collect())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Damaged(cause) | Self::Newer(cause)) = self;
        formatter.write_str(cause)
    }
}
