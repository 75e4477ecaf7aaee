use crate::{Change, Edit, Step, Syntax};

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Where its value stands in the file.
    pub path: Vec<Step>,
    pub depth: usize,
    pub label: String,
    /// Its meaning, unit, range and default.
    pub help: String,
    pub control: Control,
    /// The fields that its table could still have.
    pub additions: Vec<Offer>,
    /// Such as removing it.
    pub buttons: Vec<Offer>,
    pub is_faulty: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A table or a list, whose parts follow, with a word on what it holds.
    Heading(String),
    Flag(bool),
    Entry(String, Syntax),
    Menu(String, Vec<Offer>),
}

/// An edit that takes one click.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub help: String,
    pub edit: Edit,
}

impl Row {
    pub fn new(path: Vec<Step>, label: &str, help: &str, control: Control) -> Self {
        let (label, help, additions, buttons) = (label.into(), help.into(), Vec::new(), Vec::new());
        Self { path, depth: 0, label, help, control, additions, buttons, is_faulty: false }
    }

    /// The edit for what was typed or ticked, or why it can't be this row's value.
    pub fn enter(&self, typed: &str) -> Result<Edit, String> {
        let syntax =
            if let Control::Entry(_, syntax) = self.control { syntax } else { Syntax::Toml };
        let change = syntax.read(typed).map_err(|cause| format!("`{}` {cause}", self.label))?;
        Ok(Edit { path: self.path.clone(), change })
    }

    pub fn offer(&self, label: &str, help: &str, change: Change) -> Offer {
        Offer {
            label: label.into(),
            help: help.into(),
            edit: Edit { path: self.path.clone(), change },
        }
    }

    /// Makes it a menu of these texts.
    pub fn choose_among(&mut self, shown: &str, names: &[String]) {
        let offer = |name: &String| self.offer(name, "", Change::Set(name.into()));
        self.control = Control::Menu(shown.into(), names.iter().map(offer).collect());
    }
}
