//! Why a stored file is not used.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    /// Cut, scrambled, too large or impossible.
    Damaged(String),
    /// A later version of the game wrote it.
    Newer(String),
    /// A replay that was recorded under this rules version.
    OtherRules(u32),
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
        match self {
            Self::Damaged(cause) | Self::Newer(cause) => formatter.write_str(cause),
            Self::OtherRules(rules) => write!(
                formatter,
                "it was recorded under rules version {rules}, and this game has version {}",
                super::RULES_VERSION
            ),
        }
    }
}
