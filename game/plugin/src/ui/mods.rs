use super::{Command, names::shortened, page::Page};

/// What a row has room for.
const LONGEST_NAME: usize = 40;

pub(super) fn fill(page: &mut Page) {
    let (root, kit, desk) = (page.root, page.kit, page.situation.desk);
    let (list, mods) = (root.child("rows"), &desk.mods);
    let room = list.items().count();
    root.child("empty").show(mods.found.is_empty());
    root.child("folder").show_with(mods.folder.as_ref(), |line, folder| {
        line.set_text(
            kit.text.with("mods-folder", &[("folder", folder.display().to_string().into())]),
        )
    });
    list.list(&mods.found[page.leaf(mods.found.len(), room)], |row, name| {
        let value = kit.on_or_off(desk.settings.mods.contains(name));
        page.dial(row, shortened(name, LONGEST_NAME), value, |_| Command::ToggleMod(name.clone()));
    });
    root.child("pending").show(desk.has_changed_mods());
    page.footer(mods.found.len(), room);
}
