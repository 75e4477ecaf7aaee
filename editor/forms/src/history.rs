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

/// A step that takes another back.
struct Reversal {
    step: Step,
    /// The scenes and assets as the other step left them. They are made with other tools, and no form
    /// would show that newer work in them is gone.
    left: Vec<Snapshot>,
}

impl Reversal {
    fn of_taking(step: &Step, folder: &Folder) -> Result<Self, String> {
        let left = step.files.iter().filter(|(path, _)| !path.ends_with(".toml")).cloned();
        Ok(Self { left: left.collect(), step: step.take(folder)? })
    }

    /// Returns a scene or an asset that has changed since.
    fn changed_file(&self, folder: &Folder) -> Option<&str> {
        let changed = self.left.iter().find(|(path, left)| folder.read(path).as_ref() != Ok(left));
        changed.map(|(path, _)| path.as_str())
    }
}

/// Each method returns the subject of the step that it took.
#[derive(Default)]
pub(crate) struct History {
    undo_stack: Vec<Reversal>,
    redo_stack: Vec<Reversal>,
}

type Outcome = Result<Option<Definition>, String>;

impl History {
    pub(crate) fn record(&mut self, step: Step, folder: &Folder) -> Outcome {
        self.undo_stack.push(Reversal::of_taking(&step, folder)?);
        self.redo_stack.clear();
        Ok(step.subject)
    }

    /// Redo restores any definition that this overwrites, even one changed outside the editor.
    pub(crate) fn undo(&mut self, folder: &Folder) -> Outcome {
        reverse("undo", &mut self.undo_stack, &mut self.redo_stack, folder)
    }

    pub(crate) fn redo(&mut self, folder: &Folder) -> Outcome {
        reverse("redo", &mut self.redo_stack, &mut self.undo_stack, folder)
    }
}

/// Takes the last step of one stack, and puts its reversal on the other. A step that would overwrite
/// newer work is dropped, so that those before it can still be reached.
fn reverse(
    verb: &str,
    from: &mut Vec<Reversal>,
    to: &mut Vec<Reversal>,
    folder: &Folder,
) -> Outcome {
    let last = from.last().ok_or_else(|| format!("There is nothing to {verb}."))?;
    if let Some(path) = last.changed_file(folder) {
        let refusal =
            format!("{path} has changed since, so that step is skipped, and no file is touched.");
        from.pop();
        return Err(refusal);
    }
    to.push(Reversal::of_taking(&last.step, folder)?);
    Ok(from.pop().and_then(|it| it.step.subject))
}
