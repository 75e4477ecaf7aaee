//! A question with two answers, of which the one that changes nothing has the focus.

use crate::ui::{Command, menu::page::Page, screens::menus::saves};

pub(crate) fn fill(page: &mut Page) {
    let (root, kit, desk) = (page.root, page.kit, page.situation.desk);
    let Some((question, command)) = page.situation.question else { return };
    let words = |part| kit.text.get(&format!("question-{}{part}", question.as_ref()));
    root.child("heading").set_text(words(""));
    root.child("body").set_text(words("-body"));
    let dropped =
        desk.saves.iter().find(|it| matches!(command, Command::DropRun(path) if *path == it.path));
    root.child("subject").show_with(dropped, |line, save| {
        line.set_text(saves::summary(&save.header, kit, page.situation.plan.content()))
    });
    page.button("no", Some(Command::Back)).child("label").set_text(words("-no"));
    page.button("yes", Some(Command::Confirm)).child("label").set_text(words("-yes"));
}
