//! Why a stored file is not used.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Cut, scrambled, too large or impossible.
    Damaged(String),
    /// A later version of the game wrote it.
    Newer(String),
}

impl Refusal {
    pub fn damaged(cause: impl fmt::Display) -> Self {
        /// A parser's message may quote a stranger's text, of any length and with escape codes.
        const LONGEST: usize = 400;
        let cause = cause.to_string();
        Self::Damaged(cause.chars().filter(|it| !it.is_control()).take(LONGEST).collect())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Damaged(cause) | Self::Newer(cause)) = self;
        formatter.write_str(cause)
    }
}
