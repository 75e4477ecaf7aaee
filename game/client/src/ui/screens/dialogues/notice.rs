//! The notice dialogue, and the status overlay for toasts and hot reload errors.

use crate::{
    state::{Notice, UserState},
    ui::{
        Command, UiAssets, menu::builder::MenuBuilder, names::shortened, widgets::widget::Widget,
    },
};
use gv_rules::content::Diagnostic;
use gv_storage::home::{StorageError, StorageErrorKind};

/// The most letters that a row holds.
const MAX_LINE_LETTERS: usize = 240;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, text) = (menu.root, &menu.assets.text);
    let Some(notice) = menu.ctx.user.notices.front() else { return };
    let (id, details) = match notice {
        Notice::Tutorial(_) => ("tutorial", Vec::new()),
        Notice::StorageError(error) => {
            (storage_error_id(error), vec![error.path.display().to_string(), error.cause.clone()])
        }
        Notice::Crash(report) => ("crash", vec![report.display().to_string()]),
        Notice::Rejected(sentence) => ("refusal", vec![sentence.clone()]),
        Notice::BrokenData(faults) => ("broken-data", lines(faults)),
        Notice::BrokenMods(faults) => ("broken-mods", lines(faults)),
        Notice::ModWarnings(warnings) => ("mod-warnings", lines(warnings)),
        Notice::BrokenArena(faults) => ("broken-arena", lines(faults)),
        Notice::BadSettings(faults) => ("bad-settings", lines(faults)),
        Notice::ReloadRejected(cause) => ("edit-not-taken", vec![cause.clone()]),
        Notice::EndedEarly(tick) => {
            let time = [("time", text.clock(*tick).into())];
            ("ended-early", vec![text.with("notice-ended-early-time", &time)])
        }
    };
    root.child("heading").set_text(text.get(&format!("notice-{id}")));
    root.child("body").set_text(text.get(&format!("notice-{id}-body")));
    fill_lines(root.child("details"), details, menu.assets);
    let tutorial = if let Notice::Tutorial(trial) = notice { Some(*trial) } else { None };
    menu.button("accept", tutorial.map(Command::StartTrial));
    let dismissal = match notice {
        Notice::Tutorial(_) => "notice-skip",
        Notice::BrokenData(_) => "title-quit",
        _ => "notice-close",
    };
    menu.button("dismiss", Some(Command::Back)).child("label").set_text(text.get(dismissal));
}

fn storage_error_id(error: &StorageError) -> &'static str {
    match error.kind {
        StorageErrorKind::Damaged => "damaged",
        StorageErrorKind::SetAside => "set-aside",
        StorageErrorKind::Restored => "restored",
        StorageErrorKind::Newer => "newer",

        StorageErrorKind::Unreadable => "unreadable",
        StorageErrorKind::Unwritable => "unwritable",
        StorageErrorKind::DiskFull => "disk-full",
        StorageErrorKind::Busy => "busy",
    }
}

fn lines(faults: &[Diagnostic]) -> Vec<String> {
    faults.iter().map(ToString::to_string).collect()
}

/// Fills the list. If the lines don't all fit, the last row says how many are left out.
fn fill_lines(list: Widget, mut lines: Vec<String>, assets: &UiAssets) {
    let capacity = list.items().count().max(1);
    if lines.len() > capacity {
        let more = lines.split_off(capacity - 1).len();
        lines.push(assets.text.with("notice-more", &[("count", more.into())]));
    }
    list.show(!lines.is_empty())
        .list(lines, |row, line| row.set_text(shortened(&line, MAX_LINE_LETTERS)));
}

pub(crate) fn fill_status(root: Widget, assets: &UiAssets, user: &UserState) {
    let faults = Some(&user.reload_faults).filter(|faults| !faults.is_empty());
    root.child("faults")
        .show_with(faults, |_, it| fill_lines(root.child("details"), lines(it), assets));
    root.child("toast").show_with(user.toast.as_ref(), |toast, (id, seconds_left)| {
        toast.child("line").set_text(assets.text.get(id));
        toast.set_opacity(*seconds_left * 3.0);
    });
}
