//! The installed mods. Further tabs set their order, and list the warnings about the loaded ones.

use crate::{
    state::ModProblem,
    ui::{
        Command, UiAssets,
        menu::builder::{Action, MenuBuilder},
        names::shortened,
        widgets::widget::Widget,
    },
};
use gv_resources::{files::Mod, platform::IS_BROWSER, text::Text};
use std::path::Path;

const INSTALLED: &str = "title-mods";
const ORDER: &str = "mods-order";
const WARNINGS: &str = "mods-warnings";

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, mods, text) = (menu.root, &menu.ctx.user.mods, &menu.assets.text);
    let warnings = mods.warning_lines();
    // A layout from an older version has no list of warnings, no details and no note on the order.
    let warning_list = root.find("warnings");
    let mut tabs = vec![INSTALLED];
    tabs.extend((mods.found.len() > 1).then_some(ORDER));
    tabs.extend((warning_list.is_some() && !warnings.is_empty()).then_some(WARNINGS));
    let open = menu.tabs(if tabs.len() > 1 { &tabs } else { &[] });
    let tab = tabs.get(open).copied().unwrap_or(INSTALLED);

    root.child("rows").show(tab != WARNINGS);
    root.child("empty").show(tab == INSTALLED && mods.found.is_empty());
    root.child("pending").show(tab != WARNINGS && menu.ctx.user.has_changed_mods());
    if let Some(note) = root.find("order_note") {
        note.show(tab == ORDER);
    }
    let folder = mods.folder.as_ref().filter(|_| tab == INSTALLED && !IS_BROWSER);
    root.child("folder").show_with(folder, |line, folder| {
        line.set_text(text.with("mods-folder", &[("folder", folder.display().to_string().into())]))
    });
    let mut focused = None;
    match warning_list.map(|list| list.show(tab == WARNINGS)) {
        Some(list) if tab == WARNINGS => fill_warnings(list, &warnings, menu),
        _ => focused = fill_mods(root.child("rows"), tab == ORDER, &warnings, menu),
    }
    if let Some(details) = root.find("details") {
        details.show_with(focused, |details, focused| fill_details(details, focused, menu));
    }
}

/// Returns the mod that has the focus, or else the first on the page.
fn fill_mods<'a>(
    list: Widget<'a>,
    is_ordering: bool,
    warnings: &[(String, String)],
    menu: &mut MenuBuilder<'a>,
) -> Option<&'a Mod> {
    /// The most letters that a row holds.
    const MAX_MOD_NAME_LETTERS: usize = 32;
    let (assets, user, capacity) = (menu.assets, menu.ctx.user, list.items().count());
    let (mods, enabled) = (&user.mods, &user.settings.mods);
    let listed =
        if is_ordering { mods.in_load_order(enabled) } else { mods.found.iter().collect() };
    let page = menu.page_range(listed.len(), capacity);
    let mut focused = listed.get(page.start).copied();
    list.list(page, |row, place| {
        let (subject, file_name) = (listed[place], listed[place].file_name());
        if let Some(line) = row.find("warning_count") {
            let count =
                warnings.iter().filter(|it| Path::new(&it.0).starts_with(file_name)).count();
            let note = match mods.problem(enabled, subject) {
                Some(_) => Some(assets.text.get("mods-cant-load")),
                None => (count > 0)
                    .then(|| assets.text.with("mods-warning-count", &[("count", count.into())])),
            };
            line.show_with(note, |line, note| line.set_text(note));
        }
        menu.start_at_next();
        if menu.is_next_in_focus() {
            focused = Some(subject);
        }
        let label = shortened(shown_name(subject, assets), MAX_MOD_NAME_LETTERS);
        if is_ordering {
            menu.selector(row, label, (place + 1).to_string(), |is_later| {
                let order = mods.moved(enabled, place, is_later);
                let to = order.iter().position(|name| name == file_name).unwrap_or(place);
                let rows = (to % capacity) as isize - (place % capacity) as isize;
                Action::Reorder { command: Command::SetMods(order), page: to / capacity, rows }
            });
        } else {
            let value = assets.on_or_off(enabled.iter().any(|name| name == file_name));
            menu.selector(row, label, value, |_| {
                Command::SetMods(mods.toggled(enabled, file_name))
            });
        }
    });
    menu.footer(listed.len(), capacity);
    focused
}

/// A mod's own font is there only once the mod is loaded. Until then its file's name may serve.
fn shown_name<'a>(subject: &'a Mod, assets: &UiAssets) -> &'a str {
    let is_readable = assets.fonts.first_missing(subject.name()).is_none();
    if is_readable { subject.name() } else { subject.file_stem() }
}

fn fill_details(details: Widget, subject: &Mod, menu: &MenuBuilder) {
    /// The most letters that fit beside a label.
    const MAX_FACT_LETTERS: usize = 28;
    let (assets, text, user) = (menu.assets, &menu.assets.text, menu.ctx.user);
    let manifest = &subject.manifest;
    let is_readable = |words: &str| assets.fonts.first_missing(words).is_none();
    details.child("name").set_text(shown_name(subject, assets));
    let facts = [
        ("mods-version", manifest.version.clone()),
        ("mods-author", manifest.author.clone()),
        ("mods-needs", manifest.needs.join(", ")),
        ("mods-file", subject.file_name().into()),
    ];
    let given = facts.iter().filter(|(_, value)| !value.trim().is_empty() && is_readable(value));
    details.child("facts").list(given, |line, (id, value)| {
        line.child("label").set_text(text.get(id));
        line.child("value").set_text(shortened(value.trim(), MAX_FACT_LETTERS));
    });
    details.child("description").set_text(match manifest.description.trim() {
        "" => text.get("mods-no-description"),
        words if is_readable(words) => words.into(),
        _ => text.get("mods-needs-its-font"),
    });
    let problem = user.mods.problem(&user.settings.mods, subject);
    details.child("problem").show_with(problem, |line, it| line.set_text(problem_text(it, text)));
}

fn problem_text(problem: ModProblem, text: &Text) -> String {
    let (id, needed) = match problem {
        ModProblem::Unreadable(fault) => return fault.to_string(),
        ModProblem::NeedNotInstalled(needed) => ("mods-need-not-installed", needed),
        ModProblem::NeedSwitchedOff(needed) => ("mods-need-switched-off", needed),
        ModProblem::NeedCircular(needed) => ("mods-need-circular", needed),
    };
    text.with(id, &[("mod", needed.into())])
}

fn fill_warnings(list: Widget, warnings: &[(String, String)], menu: &mut MenuBuilder) {
    let capacity = list.items().count();
    list.list(&warnings[menu.page_range(warnings.len(), capacity)], |row, (file, cause)| {
        row.child("file").set_text(file);
        row.child("cause").set_text(cause);
    });
    menu.footer(warnings.len(), capacity);
}
