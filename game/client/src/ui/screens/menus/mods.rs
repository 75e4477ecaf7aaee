//! The installed mods, and on a second tab the warnings about those that are loaded.

use crate::ui::{Command, menu::builder::MenuBuilder, names::shortened, widgets::widget::Widget};
use std::path::Path;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, mods) = (menu.root, &menu.ctx.user.mods);
    let warnings = mods.warning_lines();
    // A layout from an older version has no list of warnings.
    let widget = root.find("warnings");
    let list = widget.filter(|_| !warnings.is_empty());
    let tabs: &[_] = if list.is_some() { &["title-mods", "mods-warnings"] } else { &[] };
    let tab = menu.tabs(tabs);
    let list = list.filter(|_| tab == 1);
    if let Some(widget) = widget {
        widget.show(list.is_some());
    }
    root.child("rows").show(list.is_none());
    root.child("empty").show(list.is_none() && mods.found.is_empty());
    root.child("pending").show(list.is_none() && menu.ctx.user.has_changed_mods());
    let folder = mods.folder.as_ref().filter(|_| list.is_none());
    root.child("folder").show_with(folder, |line, folder| {
        let folder = [("folder", folder.display().to_string().into())];
        line.set_text(menu.assets.text.with("mods-folder", &folder))
    });
    match list {
        Some(list) => fill_warnings(list, &warnings, menu),
        None => fill_mods(root.child("rows"), &warnings, menu),
    }
}

fn fill_mods<'a>(list: Widget<'a>, warnings: &[(String, String)], menu: &mut MenuBuilder<'a>) {
    /// The most letters that a row holds.
    const MAX_MOD_NAME_LETTERS: usize = 40;
    let (assets, user, capacity) = (menu.assets, menu.ctx.user, list.items().count());
    let found = &user.mods.found;
    list.list(&found[menu.page_range(found.len(), capacity)], |row, name| {
        let (label, value) = (
            shortened(name, MAX_MOD_NAME_LETTERS),
            assets.on_or_off(user.settings.mods.contains(name)),
        );
        let is_own = |(file, _): &&(String, String)| Path::new(file).starts_with(name);
        let count = warnings.iter().filter(is_own).count();
        if let Some(line) = row.find("warning_count") {
            line.show(count > 0)
                .set_text(assets.text.with("mods-warning-count", &[("count", count.into())]));
        }
        menu.start_at_next();
        menu.selector(row, label, value, |_| Command::ToggleMod(name.clone()));
    });
    menu.footer(found.len(), capacity);
}

fn fill_warnings(list: Widget, warnings: &[(String, String)], menu: &mut MenuBuilder) {
    let capacity = list.items().count();
    list.list(&warnings[menu.page_range(warnings.len(), capacity)], |row, (file, cause)| {
        row.child("file").set_text(file);
        row.child("cause").set_text(cause);
    });
    menu.footer(warnings.len(), capacity);
}
