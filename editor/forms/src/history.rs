//! Undo and redo of changes to files.

use crate::{Definition, folder::Folder};

/// A file's path and its bytes, which are `None` if it doesn't exist.
pub(crate) type Snapshot = (String, Option<Vec<u8>>);

/// The files that one action of the user's writes.
#[derive(Clone)]
pub(crate) struct Step {
    /// The definition that is selected when the step is taken or taken back.
    pub(crate) subject: Option<Definition>,
    pub(crate) files: Vec<Snapshot>,
}

impl Step {
    /// Writes all the files or none, and returns the step that takes this one back.
    fn take(&self, folder: &Folder) -> Result<Self, String> {
        let mut back = Self { subject: self.subject.clone(), files: Vec::new() };
        for (path, bytes) in &self.files {
            match folder.replace(path, bytes.as_deref()) {
                Ok(old) => back.files.push((path.clone(), old)),
                Err(cause) => return back.take(folder).and(Err(cause)),
            }
        }
        Ok(back)
    }
}

/// Each method returns the subject of the step that it took.
#[derive(Default)]
pub(crate) struct History {
    undo_stack: Vec<Step>,
    redo_stack: Vec<Step>,
}

type Outcome = Result<Option<Definition>, String>;

impl History {
    pub(crate) fn record(&mut self, step: Step, folder: &Folder) -> Outcome {
        self.undo_stack.push(step.take(folder)?);
        self.redo_stack.clear();
        Ok(step.subject)
    }

    /// Redo restores whatever this overwrites, even a change made outside the editor.
    pub(crate) fn undo(&mut self, folder: &Folder) -> Outcome {
        self.redo_stack
            .push(self.undo_stack.last().ok_or("There is nothing to undo.")?.take(folder)?);
        Ok(self.undo_stack.pop().and_then(|step| step.subject))
    }

    pub(crate) fn redo(&mut self, folder: &Folder) -> Outcome {
        self.undo_stack
            .push(self.redo_stack.last().ok_or("There is nothing to redo.")?.take(folder)?);
        Ok(self.redo_stack.pop().and_then(|step| step.subject))
    }
}
