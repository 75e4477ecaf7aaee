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
use gv_rules::content::{Content, Fault};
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
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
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
            findings.faults = faults_beyond_content(content, &files, &engine);
            let mut warnings = Linter::new(&files, &engine).warnings(&files, content);
            if let (Ok(text), Ok(own)) = (Text::load(&files), Text::load(&files.own())) {
                findings.faults.extend(text.faults(&own, content, &files));
                if options.untranslated {
                    warnings.untranslated = text.untranslated(&own, content, &files);
                }
            }
            findings.warnings = warnings.all().cloned().collect();
            if let Some(definitions) = &mut findings.definitions {
                definitions.extend(
                    content.definitions().into_iter().map(|(kind, id)| Definition { kind, id }),
                );
            }
        }
        // Scenes and assets are checked against the content, so only the text can be checked too.
        Err(faults) => {
            findings.warnings = Warnings::of_files(&files).losses;
            findings.faults =
                [faults.clone(), Text::load(&files).err().unwrap_or_default()].concat()
        }
    }
    common.print(&findings, || findings.in_words())?;
    if findings.faults.is_empty() { Ok(()) } else { Err(findings.faults.into()) }
}

/// For the commands that use the data and don't check it.
pub(super) fn warn(files: &GameFiles) -> Result<(), Failure> {
    if files.is_on_disk() {
        print_warnings(&match Content::load(files) {
            Ok(content) => {
                Linter::new(files, &app::start_engine(files, None)?).warnings(files, &content)
            }
            Err(_) => Warnings::of_files(files),
        });
    }
    Ok(())
}

/// On standard error, since standard output belongs to `--json`.
pub(super) fn print_warnings(warnings: &Warnings) {
    for warning in &warnings.losses {
        // With it closed there is nobody to tell.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

fn faults_beyond_content(content: &Content, files: &GameFiles, engine: &Engine) -> Vec<Fault> {
    let mut arenas = arena_ids(files);
    if find_arena(files, &content.rules.defaults.arena).is_none() {
        arenas.push(&content.rules.defaults.arena);
    }
    let scenes = arenas.into_iter().filter_map(|id| Level::load(id, engine, files, content).err());
    scenes.chain(Assets::load(files, content, engine).err()).flatten().collect()
}

impl Findings<'_> {
    /// The faults themselves go to standard error.
    fn in_words(&self) -> String {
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
