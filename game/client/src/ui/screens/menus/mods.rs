//! The installed mods, and on a second tab the warnings about those that are loaded.

use crate::ui::{Command, menu::page::Page, names::shortened, widgets::widget::Widget};
use std::path::Path;

pub(crate) fn fill(page: &mut Page) {
    let (root, mods) = (page.root, &page.situation.desk.mods);
    let warnings = mods.warning_lines();
    // A layout of an older version has no list for them.
    let list = root.find("warnings").map(|list| list.show(false));
    let list = list.filter(|_| !warnings.is_empty());
    let tabs: &[_] = if list.is_some() { &["title-mods", "mods-warnings"] } else { &[] };
    let tab = page.tabs(tabs);
    let list = list.filter(|_| tab == 1);
    root.child("rows").show(list.is_none());
    root.child("empty").show(list.is_none() && mods.found.is_empty());
    root.child("pending").show(list.is_none() && page.situation.desk.has_changed_mods());
    let folder = mods.folder.as_ref().filter(|_| list.is_none());
    root.child("folder").show_with(folder, |line, folder| {
        let folder = [("folder", folder.display().to_string().into())];
        line.set_text(page.kit.text.with("mods-folder", &folder))
    });
    match list {
        Some(list) => fill_warnings(list.show(true), &warnings, page),
        None => fill_mods(root.child("rows"), &warnings, page),
    }
}

fn fill_mods<'a>(list: Widget<'a>, warnings: &[(String, String)], page: &mut Page<'a>) {
    /// What a row has room for.
    const LONGEST_NAME: usize = 40;
    let (kit, desk, room) = (page.kit, page.situation.desk, list.items().count());
    let found = &desk.mods.found;
    list.list(&found[page.leaf(found.len(), room)], |row, name| {
        let (label, value) =
            (shortened(name, LONGEST_NAME), kit.on_or_off(desk.settings.mods.contains(name)));
        let is_own = |(file, _): &&(String, String)| Path::new(file).starts_with(name);
        let count = warnings.iter().filter(is_own).count();
        if let Some(line) = row.find("warning_count") {
            line.show(count > 0)
                .set_text(kit.text.with("mods-warning-count", &[("count", count.into())]));
        }
        page.start_at_next();
        page.dial(row, label, value, |_| Command::ToggleMod(name.clone()));
    });
    page.footer(found.len(), room);
}

fn fill_warnings(list: Widget, warnings: &[(String, String)], page: &mut Page) {
    let room = list.items().count();
    list.list(&warnings[page.leaf(warnings.len(), room)], |row, (file, cause)| {
        row.child("file").set_text(file);
        row.child("cause").set_text(cause);
    });
    page.footer(warnings.len(), room);
}
