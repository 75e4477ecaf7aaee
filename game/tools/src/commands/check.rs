//! The `check` command, which validates the content, scenes, assets and text.

use crate::options::Common;
use clap::Args;
use gv_client::{app, assets::Linter, state::Warnings};
use gv_resources::{failure::Failure, files::GameFiles, models::ModelReport};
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

#[derive(Serialize)]
struct Findings<'a> {
    faults: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    models: Vec<ModelReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    definitions: Option<Vec<Definition<'a>>>,
}

#[derive(Serialize)]
struct Definition<'a> {
    kind: &'a str,
    id: &'a str,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let app::Findings { faults, warnings, models, content } =
        app::check(&files, options.untranslated)?;
    let listed = content.iter().flat_map(Content::definitions);
    let definitions =
        options.list.then(|| listed.map(|(kind, id)| Definition { kind, id }).collect());
    let findings = Findings { faults, warnings, models, definitions };
    common.print(&findings, || findings.to_text())?;
    if findings.faults.is_empty() { Ok(()) } else { Err(findings.faults.into()) }
}

/// Prints the data's warnings, for the commands that use the data without checking it. It fails on
/// a mod's unmet need, and on a bad `--set`, which a command that needs no content would pass over.
pub(super) fn warn(files: &GameFiles) -> Result<(), Failure> {
    if !files.is_on_disk() && files.overrides().is_empty() {
        return Ok(());
    }
    files.check_needs()?;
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
        let models = self.models.iter().map(ModelReport::to_string);
        listed.chain(models).chain(warnings).chain([verdict]).collect::<Vec<_>>().join("\n")
    }
}
