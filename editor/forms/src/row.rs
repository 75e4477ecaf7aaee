//! The rows and controls that a form is made of.

use crate::{Change, Edit, PathSegment, Syntax};

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The path of the row's value in the file.
    pub path: Vec<PathSegment>,
    pub depth: usize,
    pub label: String,
    /// The field's meaning, unit, range and default.
    pub help: String,
    pub control: Control,
    /// The optional or missing fields that can be added to the row's table.
    pub additions: Vec<EditOption>,
    /// One-click edits, such as removing the value.
    pub buttons: Vec<EditOption>,
    pub has_error: bool,
    /// Whether the open mod's patch changes the value, or something in it.
    pub is_patched: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// The heading of a table or a list, with a short summary. Its entries follow as rows.
    Heading(String),
    Flag(bool),
    Entry(String, Syntax),
    Menu(String, Vec<EditOption>),
}

/// An edit that is offered as a button or a menu item.
#[derive(Clone, Debug, PartialEq)]
pub struct EditOption {
    pub label: String,
    pub help: String,
    pub edit: Edit,
}

impl Row {
    pub fn new(path: Vec<PathSegment>, label: &str, help: &str, control: Control) -> Self {
        let (label, help, additions, buttons) = (label.into(), help.into(), Vec::new(), Vec::new());
        let (has_error, is_patched) = (false, false);
        Self { path, depth: 0, label, help, control, additions, buttons, has_error, is_patched }
    }

    /// Returns the edit for what was typed or ticked, or why that is invalid for this row.
    pub fn enter(&self, typed: &str) -> Result<Edit, String> {
        let syntax =
            if let Control::Entry(_, syntax) = self.control { syntax } else { Syntax::Toml };
        let change = syntax.parse(typed).map_err(|cause| format!("`{}` {cause}", self.label))?;
        Ok(Edit { path: self.path.clone(), change })
    }

    pub fn option(&self, label: &str, help: &str, change: Change) -> EditOption {
        EditOption {
            label: label.into(),
            help: help.into(),
            edit: Edit { path: self.path.clone(), change },
        }
    }

    /// Turns the row into a menu of these names.
    pub fn set_menu(&mut self, shown: &str, names: &[String]) {
        let option = |name: &String| self.option(name, "", Change::Set(name.into()));
        self.control = Control::Menu(shown.into(), names.iter().map(option).collect());
    }
}
