//! Telling the player something: in a dialogue, or in a corner while a live edit is at fault.

use crate::{
    state::{Desk, Notice},
    ui::{Command, Kit, menu::page::Page, names::shortened, widgets::widget::Widget},
};
use gv_rules::content::Fault;
use gv_storage::home::{Trouble, TroubleKind};

/// What a row has room for, in letters.
const LONGEST_LINE: usize = 240;

pub(crate) fn fill(page: &mut Page) {
    let (root, text) = (page.root, &page.kit.text);
    let Some(notice) = page.situation.desk.notices.front() else { return };
    let (id, details) = match notice {
        Notice::Tutorial(_) => ("tutorial", Vec::new()),
        Notice::Trouble(trouble) => {
            (trouble_id(trouble), vec![trouble.path.display().to_string(), trouble.cause.clone()])
        }
        Notice::Crash(report) => ("crash", vec![report.display().to_string()]),
        Notice::Refusal(sentence) => ("refusal", vec![sentence.clone()]),
        Notice::BrokenData(faults) => ("broken-data", lines(faults)),
        Notice::BrokenMods(faults) => ("broken-mods", lines(faults)),
        Notice::ModWarnings(warnings) => ("mod-warnings", lines(warnings)),
        Notice::BrokenArena(faults) => ("broken-arena", lines(faults)),
        Notice::BadSettings(faults) => ("bad-settings", lines(faults)),
        Notice::EditNotTaken(cause) => ("edit-not-taken", vec![cause.clone()]),
        Notice::EndedEarly(tick) => {
            let time = [("time", text.clock(*tick).into())];
            ("ended-early", vec![text.with("notice-ended-early-time", &time)])
        }
    };
    root.child("heading").set_text(text.get(&format!("notice-{id}")));
    root.child("body").set_text(text.get(&format!("notice-{id}-body")));
    fill_lines(root.child("details"), details, page.kit);
    let tutorial = if let Notice::Tutorial(trial) = notice { Some(*trial) } else { None };
    page.button("accept", tutorial.map(Command::StartTrial));
    let dismissal = match notice {
        Notice::Tutorial(_) => "notice-skip",
        Notice::BrokenData(_) => "title-quit",
        _ => "notice-close",
    };
    page.button("dismiss", Some(Command::Back)).child("label").set_text(text.get(dismissal));
}

fn trouble_id(trouble: &Trouble) -> &'static str {
    match trouble.kind {
        TroubleKind::Damaged => "damaged",
        TroubleKind::SetAside => "set-aside",
        TroubleKind::Restored => "restored",
        TroubleKind::Newer => "newer",

        TroubleKind::Unreadable => "unreadable",
        TroubleKind::Unwritable => "unwritable",
        TroubleKind::DiskFull => "disk-full",
        TroubleKind::Busy => "busy",
    }
}

fn lines(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(ToString::to_string).collect()
}

/// The last row counts those that there is no room for.
fn fill_lines(list: Widget, mut lines: Vec<String>, kit: &Kit) {
    let room = list.items().count().max(1);
    if lines.len() > room {
        let more = lines.split_off(room - 1).len();
        lines.push(kit.text.with("notice-more", &[("count", more.into())]));
    }
    list.show(!lines.is_empty())
        .list(lines, |row, line| row.set_text(shortened(&line, LONGEST_LINE)));
}

pub(crate) fn fill_status(root: Widget, kit: &Kit, desk: &Desk) {
    let faults = Some(&desk.live_faults).filter(|faults| !faults.is_empty());
    root.child("faults")
        .show_with(faults, |_, it| fill_lines(root.child("details"), lines(it), kit));
    root.child("toast").show_with(desk.toast.as_ref(), |toast, (id, seconds_left)| {
        toast.child("line").set_text(kit.text.get(id));
        toast.set_opacity(*seconds_left * 3.0);
    });
}
