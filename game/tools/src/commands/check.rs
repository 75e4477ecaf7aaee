//! The `check` command, which validates the content, scenes, assets and text.

use crate::options::Common;
use clap::Args;
use fyrox::engine::Engine;
use gv_client::{
    app,
    assets::{Assets, Linter},
    state::Warnings,
};
use gv_resources::{
    failure::Failure,
    files::GameFiles,
    level::{Level, arena_ids, find_arena},
    text::Text,
};
use gv_rules::content::{Content, DataFiles, Diagnostic};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Args)]
pub(super) struct Options {
    /// Also print each definition's kind and id
    #[arg(long)]
    list: bool,
    /// Name each message that a language lacks, not just the first few
    #[arg(long)]
    untranslated: bool,
}

#[derive(Default, Serialize)]
struct Findings<'a> {
    faults: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    definitions: Option<Vec<Definition<'a>>>,
}

#[derive(Serialize)]
struct Definition<'a> {
    kind: &'a str,
    id: &'a str,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let content = Content::load(&files);
    let mut findings = Findings { definitions: options.list.then(Vec::new), ..Findings::default() };
    match &content {
        Ok(content) => {
            let engine = app::start_engine(&files, None)?;
            check_scenes(content, &files, &engine, &mut findings);
            findings
                .faults
                .extend(Assets::load(&files, content, &engine).err().unwrap_or_default());
            let mut warnings = Linter::new(&files, &engine).warnings(&files, content);
            if let (Ok(text), Ok(built_in)) =
                (Text::load(&files), Text::load(&files.built_in_only()))
            {
                findings.faults.extend(text.errors(&built_in, content, &files));
                if options.untranslated {
                    warnings.untranslated = text.untranslated(&built_in, content, &files);
                }
            }
            findings.warnings.extend(warnings.all().cloned());
            if let Some(definitions) = &mut findings.definitions {
                definitions.extend(
                    content.definitions().into_iter().map(|(kind, id)| Definition { kind, id }),
                );
            }
        }
        // Scenes and assets are checked against the content, so without it only the text is
        // checked.
        Err(diagnostics) => {
            findings.warnings = Warnings::of_files(&files).major;
            findings.faults =
                [diagnostics.clone(), Text::load(&files).err().unwrap_or_default()].concat()
        }
    }
    common.print(&findings, || findings.to_text())?;
    if findings.faults.is_empty() { Ok(()) } else { Err(findings.faults.into()) }
}

/// Prints the data's warnings, for the commands that use the data without checking it. It fails on
/// a bad `--set`, which a command that needs no content would pass over.
pub(super) fn warn(files: &GameFiles) -> Result<(), Failure> {
    if !files.is_on_disk() && files.overrides().is_empty() {
        return Ok(());
    }
    match Content::load(files) {
        Ok(content) => {
            let linter = Linter::new(files, &app::start_engine(files, None)?);
            print_warnings(&linter.warnings(files, &content));
        }
        Err(faults) => {
            print_warnings(&Warnings::of_files(files));
            if !files.overrides().is_empty() {
                return Err(faults.into());
            }
        }
    }
    Ok(())
}

/// Prints to standard error, since standard output is reserved for `--json`.
pub(super) fn print_warnings(warnings: &Warnings) {
    for warning in &warnings.major {
        // If standard error is closed, the warning has nowhere to go.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

fn check_scenes(content: &Content, files: &GameFiles, engine: &Engine, findings: &mut Findings) {
    let mut arenas = arena_ids(files);
    if find_arena(files, &content.rules.defaults.arena).is_none() {
        arenas.push(&content.rules.defaults.arena);
    }
    for id in arenas {
        match Level::load(id, engine, files, content) {
            Ok(level) => findings.warnings.extend(level.warnings),
            Err(faults) => findings.faults.extend(faults),
        }
    }
}

impl Findings<'_> {
    /// Only counts the faults, since they are printed to standard error.
    fn to_text(&self) -> String {
        let listed = self.definitions.iter().flatten().map(|it| format!("{} {}", it.kind, it.id));
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        let verdict = match self.faults.len() {
            0 => "No faults.".into(),
            1 => "1 fault.".into(),
            many => format!("{many} faults."),
        };
        listed.chain(warnings).chain([verdict]).collect::<Vec<_>>().join("\n")
    }
}
