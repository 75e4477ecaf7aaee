//! What the Tuning window does: [`Settings`] give a [`CommandLine`] for one of the game's measuring
//! commands, a [`Job`] runs that, and its JSON becomes [`Findings`].

mod balance;
mod command_line;
mod damage;
mod findings;
mod job;
mod settings;
mod subject;

pub use command_line::CommandLine;
pub use findings::Findings;
pub use job::{Job, Progress};
pub use settings::{Setting, Settings, Study};
