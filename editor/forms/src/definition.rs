//! The identity of one content file.

use gv_rules::content::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub kind: Kind,
    pub id: String,
    /// The file's path, relative to the data folder.
    pub path: String,
}
