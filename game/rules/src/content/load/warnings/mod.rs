//! Finds what is valid, but probably not what its author meant.

mod misplaced_files;
mod unused_keys;

pub use misplaced_files::{is_backup, misplaced_files};

use super::{DataFiles, Documents, document_of};
use crate::content::{Content, Diagnostic, Feasibility, Mastery, suggestion};

pub(super) fn find(
    content: &Content,
    documents: &Documents,
    files: &dyn DataFiles,
) -> Vec<Diagnostic> {
    let mut warnings = misplaced_files(files);
    warnings.extend(documents.values().flat_map(|document| document.merge_warnings.clone()));
    warnings.extend(never_spawned(content, documents));
    warnings.extend(impossible_feats(content, documents));
    warnings.extend(unoffered_contracts(content, documents));
    warnings.extend(misfit_masteries(content, documents));
    warnings.extend(unused_keys::find(content, documents));
    let arenas: Vec<_> = files.paths().into_iter().filter_map(arena_of).collect();
    // Content with no scenes is given its arena by the program that runs it.
    if !arenas.is_empty() {
        warnings.extend(unknown_arenas(documents, &arenas));
    }
    for (id, path) in arenas.iter().filter(|(id, _)| !has_final_boss(id, content)) {
        let message = format!(
            "no run here can be won: no boss has `final = true` and allows `{id}` in `spawn.arenas`"
        );
        warnings.push(Diagnostic::in_file(files.display_path(path), message));
    }
    warnings
}

/// Returns the arena's id together with the path, if the path is that of a scene.
fn arena_of(path: &str) -> Option<(String, &str)> {
    Some((path.to_lowercase().strip_prefix("scenes/")?.strip_suffix(".rgs")?.into(), path))
}

fn has_final_boss(arena: &str, content: &Content) -> bool {
    let mut monsters = content.monsters.iter().filter(|(_, it)| it.spawn.arenas.allows(arena));
    monsters.any(|(_, it)| it.boss.as_ref().is_some_and(|boss| boss.is_final))
}

fn never_spawned(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let never = || String::from("can never appear by itself: no weight");
    let monsters = (content.monsters.iter())
        .filter(|(_, monster)| !monster.is_boss() && monster.spawn.weight == 0.0)
        .map(|(id, _)| {
            document_of(documents, &content.monsters, id).diagnostic("spawn.weight", never())
        });

    let events =
        (content.minute_events.iter()).filter(|(_, event)| event.weight == 0.0).map(|(id, _)| {
            document_of(documents, &content.minute_events, id).diagnostic("weight", never())
        });
    monsters.chain(events).collect()
}

/// These are only warnings, since a mod that changes the game may put one of its feats out of reach.
fn impossible_feats(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let feasibility = Feasibility::new(content);
    let impossible = content.feats.iter().filter(|(_, it)| !feasibility.allows(it, &|_| true));
    let message = "it can never be earned: no run has all that it asks for";
    impossible
        .map(|(id, _)| document_of(documents, &content.feats, id).diagnostic("goal", message))
        .collect()
}

fn unoffered_contracts(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let offered = || content.characters.iter().flat_map(|(_, it)| &it.contracts);
    let unoffered = content.contracts.iter().filter(|(id, _)| offered().all(|it| it.id() != *id));
    let message = "it is never offered: no character has it among its `contracts`";
    unoffered
        .map(|(id, _)| document_of(documents, &content.contracts, id).diagnostic("name", message))
        .collect()
}

fn misfit_masteries(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let warning = |(id, mastery): (_, &Mastery)| {
        let (path, cause) = mastery.misfits.first()?;
        let document = document_of(documents, &content.masteries, id);
        Some(document.diagnostic(path, format!("it is never offered: {cause}")))
    };
    content.masteries.iter().filter_map(warning).collect()
}

/// These are only warnings, since the arena may belong to another mod.
fn unknown_arenas(documents: &Documents, arenas: &[(String, &str)]) -> Vec<Diagnostic> {
    let ids = || arenas.iter().map(|(id, _)| id.as_str());
    let mut warnings = Vec::new();
    for document in documents.values() {
        for entry in &document.entries {
            let is_arena = entry.path.contains("arenas.") || entry.path.ends_with(".arena");
            let Some(id) = entry.value.as_ref().filter(|_| is_arena) else { continue };
            if ids().all(|known| known != id.trim().to_lowercase()) {
                let message = format!("there is no arena `{id}`{}", suggestion(id, ids()));
                warnings.push(document.diagnostic_at(entry.offset, message));
            }
        }
    }
    warnings
}
