use super::{Kit, widget::Widget};
use gv_rules::run::Run;

pub(super) fn fill(root: Widget, kit: &Kit, run: &Run) {
    root.child("seed").set_text(kit.text.with("seed", &[("seed", run.seed().to_string().into())]));
    root.child("build").list(run.artifacts(), |row, owned| {
        kit.show_artifact(row, owned.artifact, Some(owned), run.content());
        row.child("description").set_text(kit.artifact_description(
            owned.artifact,
            owned.level,
            run.content(),
        ));
    });
}
