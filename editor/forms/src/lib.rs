//! Content files as forms. A kind's schema and a file's text give [`Row`]s, and a row offers
//! [`Edit`]s. An edit changes only its own part of the text, which the [`ContentStore`] saves at
//! once. With a mod open, an edit to one of the game's definitions is saved as the mod's patch.
//! A [`DefinitionTable`] shows a whole kind, and [`tuning`] runs the measuring commands.
//!
//! No form names a field, so a new one is editable as soon as it is defined.

mod arenas;
mod comments;
mod definition;
mod demo;
mod edit;
mod entry;
mod folder;
mod form;
mod history;
mod import;
mod initial_value;
mod manifest;
mod measure;
mod media;
mod mirror;
mod music;
mod names;
mod patch;
mod playtest;
mod project;
mod row;
mod sheet;
mod source;
mod store;
mod subject;
mod table;
pub mod tuning;
mod values;

pub use arenas::advice_if_no_arena;
pub use definition::{Definition, Origin};
pub use demo::{Demo, Staging};
pub use edit::{Change, Edit, PathSegment};
pub use entry::Syntax;
pub use measure::damage_table;
pub use mirror::Mirror;
pub use names::{Names, new_id};
pub use playtest::Playtest;
pub use project::{Project, create_mod, mod_folder};
pub use row::{Control, EditOption, Row};
pub use sheet::{Cell, Heading, Order, Sheet, Tone};
pub use store::ContentStore;
pub use subject::{Subject, named_assets};
pub use table::{DefinitionTable, OpenCell};
