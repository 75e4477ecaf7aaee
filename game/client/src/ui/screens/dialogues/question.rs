//! The confirmation dialogue. The answer that changes nothing starts with the focus.

use crate::ui::{Command, menu::builder::MenuBuilder, screens::menus::saves};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, user) = (menu.root, menu.assets, menu.ctx.user);
    let Some((question, command)) = menu.ctx.question else { return };
    let words = |part| assets.text.get(&format!("question-{}{part}", question.as_ref()));
    root.child("heading").set_text(words(""));
    root.child("body").set_text(words("-body"));
    let dropped =
        user.saves.iter().find(|it| matches!(command, Command::DropRun(path) if *path == it.path));
    root.child("subject").show_with(dropped, |line, save| {
        line.set_text(saves::summary(&save.header, assets, menu.ctx.plan.content()))
    });
    menu.button("no", Some(Command::Back)).child("label").set_text(words("-no"));
    menu.button("yes", Some(Command::Confirm)).child("label").set_text(words("-yes"));
}
