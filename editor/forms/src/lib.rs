//! Content files as forms. A kind's schema and a file's text give [`Row`]s; a row offers [`Edit`]s;
//! an edit changes only its own part of the text, which the [`Workshop`] saves at once.
//!
//! Nothing here names a field, so a new one is editable as soon as it is defined.

mod comments;
mod edit;
mod entry;
mod folder;
mod form;
mod measure;
mod names;
mod row;
mod starter;
mod tryout;
mod workshop;

pub use edit::{Change, Edit, Step};
pub use entry::Syntax;
pub use measure::damage_table;
pub use names::{Names, new_id};
pub use row::{Control, Offer, Row};
pub use tryout::Tryout;
pub use workshop::{Definition, Workshop};
