//! What the measuring commands write for `--out`: an HTML page with charts, or a CSV table.

pub(crate) mod chart;
pub(crate) mod markup;

use crate::output::Output;
use clap::Args;
use gv_resources::failure::Failure;
use gv_storage::spreadsheet::Table;
use std::path::PathBuf;

const STYLE: &str = include_str!("style.css");
/// The number of colour classes in the style sheet, which are named `c0`, `c1` and so on.
const COLOURS: usize = 12;

#[derive(Args)]
pub(crate) struct ReportFiles {
    /// Also write a report with charts to an .html file, or the table to a .csv file; may be repeated
    #[arg(long, value_name = "FILE", value_parser = report_file)]
    out: Vec<ReportFile>,
}

#[derive(Clone)]
enum ReportFile {
    Html(PathBuf),
    Csv(PathBuf),
}

/// What marks a command's own files, which are the only ones that it replaces.
pub(crate) struct ReportKind {
    pub(crate) title: &'static str,
    /// The columns that its table starts with.
    pub(crate) columns: &'static [&'static str],
}

/// The body of an HTML report. Both parts are markup.
pub(crate) struct Page {
    pub(crate) lead: String,
    pub(crate) sections: Vec<String>,
}

/// Requires a known extension, so that a mistyped path never overwrites a definition.
fn report_file(text: &str) -> Result<ReportFile, &'static str> {
    match text.to_lowercase().rsplit_once('.') {
        Some((_, "html" | "htm")) => Ok(ReportFile::Html(text.into())),
        Some((_, "csv")) => Ok(ReportFile::Csv(text.into())),
        _ => Err("it must end in .html or .csv"),
    }
}

impl ReportFiles {
    pub(crate) fn check(&self, kind: &ReportKind) -> Result<(), Failure> {
        self.out.iter().try_for_each(|file| match file {
            ReportFile::Html(path) => Output::Page { title: kind.title }.check(path),
            ReportFile::Csv(path) => Output::Table { columns: kind.columns }.check(path),
        })
    }

    /// Makes only what was asked for, since a page may take further measurements.
    pub(crate) fn write(
        &self,
        kind: &ReportKind,
        page: impl Fn() -> Result<Page, Failure>,
        table: impl Fn() -> Table,
    ) -> Result<(), Failure> {
        let ReportKind { title, columns } = *kind;
        self.out.iter().try_for_each(|file| match file {
            ReportFile::Html(path) => {
                Output::Page { title }.write(path, page()?.html(title).as_bytes())
            }
            ReportFile::Csv(path) => {
                let bytes = table().csv().map_err(|cause| Failure::writing(path, cause))?;
                Output::Table { columns }.write(path, &bytes)
            }
        })
    }
}

impl Page {
    /// The page needs no script and no other file.
    fn html(&self, title: &str) -> String {
        format!(
            "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n\
             <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
             <title>{title} · Project GV</title>\n<style>\n{STYLE}</style>\n\
             <header><p class='brand'>Project GV</p><h1>{title}</h1><p>{}</p></header>\n{}\n</html>\n",
            self.lead,
            self.sections.join("\n")
        )
    }
}

/// A section with no body is left out.
pub(crate) fn section(heading: &str, lead: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("<section><h2>{heading}</h2><p>{lead}</p>{body}</section>")
}

/// Lays cards out side by side, as far as the page is wide enough.
pub(crate) fn grid(cards: &str) -> String {
    if cards.is_empty() { String::new() } else { format!("<div class='pair'>{cards}</div>") }
}

/// Returns the class that gives the `nth` colour.
pub(crate) fn colour(nth: usize) -> String {
    format!("c{}", nth % COLOURS)
}

/// A name, which is escaped here, after a swatch of the colour `class`.
pub(crate) fn labelled(name: &str, class: &str) -> String {
    format!("<i class='swatch {class}'></i><bdi>{}</bdi>", markup::escaped(name))
}
