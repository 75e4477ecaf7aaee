//! Asks for confirmation before a command ends a run or discards the player's work. Every command
//! passes through here, so no menu can skip the question.

use super::{Flow, session::SessionKind};
use crate::ui::{Command, Question, Screen};
use gv_resources::failure::Failure;

impl Flow {
    pub(crate) fn handle_command(&mut self, command: Command) -> Result<(), Failure> {
        let Some(question) = self.question_before(&command) else { return self.execute(command) };
        self.question = Some((question, command));
        self.open(Screen::Question)
    }

    fn question_before(&self, command: &Command) -> Option<Question> {
        let run = match &self.session.kind {
            SessionKind::Live(live) if live.run_handle.is_some() && !live.run.is_over() => {
                Some(&live.run)
            }
            _ => None,
        };
        match command {
            Command::Start | Command::StartTrial(_) => run.map(|_| Question::Restart),
            Command::GiveUp => run.map(|_| Question::EndRun),
            Command::Cheat(_) => run.filter(|run| !run.is_helped()).map(|_| Question::Sandbox),
            Command::DropRun(_) => Some(Question::DropRun),
            Command::ResetBindings if self.user.settings.controls != Default::default() => {
                Some(Question::ResetControls)
            }
            _ => None,
        }
    }

    pub(super) fn confirm(&mut self) -> Result<(), Failure> {
        let Some((_, command)) = self.question.take() else { return Ok(()) };
        self.close()?;
        self.execute(command)
    }

    /// Cancels the open question, since a hot reload may have invalidated the ids in its command.
    pub(super) fn cancel_question(&mut self) -> Result<(), Failure> {
        if self.question.take().is_none() {
            return Ok(());
        }
        self.screens.retain(|screen| *screen != Screen::Question);
        self.on_screen_changed()
    }
}
