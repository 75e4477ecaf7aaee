//! Content files as forms. A kind's schema and a file's text give [`Row`]s, and a row offers
//! [`Edit`]s. An edit changes only its own part of the text, which the [`ContentStore`] saves at
//! once.
//!
//! Nothing here names a field, so a new one is editable as soon as it is defined.

mod comments;
mod definition;
mod demo;
mod edit;
mod entry;
mod folder;
mod form;
mod initial_value;
mod measure;
mod names;
mod playtest;
mod row;
mod store;
mod subject;

pub use definition::Definition;
pub use demo::{Demo, Staging};
pub use edit::{Change, Edit, PathSegment};
pub use entry::Syntax;
pub use measure::damage_table;
pub use names::{Names, new_id};
pub use playtest::Playtest;
pub use row::{Control, EditOption, Row};
pub use store::ContentStore;
pub use subject::{Subject, named_assets};
