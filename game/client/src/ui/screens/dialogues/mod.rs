//! Small dialogue boxes that open over another screen.

pub(crate) mod entry;
pub(crate) mod notice;
pub(super) mod question;
