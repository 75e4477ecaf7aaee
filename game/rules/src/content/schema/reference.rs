//! Writes `docs/reference.md`: a section for each kind, then one for each table or choice.

use super::{Choice, Field, Shape, Table, Text};
use crate::content::Kind;
use serde_json::Value;
use std::collections::BTreeMap;

const INTRODUCTION: &str = "# Field reference

Every key of every TOML file. `project-gv schema` writes this page from the definitions in the code.
A key with no default may be left out unless it is required. [Content](content.md) has the limits
that hold everywhere.
";
const FIELDS_HEADER: &str = "| key | value | default | meaning |\n| --- | --- | --- | --- |\n";

pub(super) fn page() -> String {
    let mut appendix = Appendix::default();
    let mut page = String::from(INTRODUCTION);
    let links: Vec<_> = Kind::all().map(|kind| link(kind.name, kind.name)).collect();
    page += &format!("\n{}\n", links.join(" · "));
    let mut seen: BTreeMap<String, &str> = BTreeMap::new();
    for kind in Kind::all() {
        let table = kind.table();
        page += &format!("\n## {}\n\n`{}`. {}\n\n", kind.name, kind.pattern(), table.help);
        let first = *seen.entry(table.name.clone()).or_insert(kind.name);
        if first == kind.name {
            page += &format!("{FIELDS_HEADER}{}", appendix.rows(&table));
        } else {
            page += &format!("The keys are those of {}.\n", link(first, first));
        }
    }
    page += "\n## Tables and choices\n";
    page.extend(appendix.sections.iter().map(|(name, body)| format!("\n### {name}\n\n{body}")));
    page
}

/// Collects a section for each named table or choice that the page mentions.
#[derive(Default)]
struct Appendix {
    sections: BTreeMap<String, String>,
}

impl Appendix {
    fn rows(&mut self, table: &Table) -> String {
        let row = |field: &Field| {
            let (value, default) = (self.value(&field.shape), default(field));
            format!("| `{}` | {value} | {default} | {} |\n", field.key, field.help)
        };
        table.fields.iter().map(row).collect()
    }

    fn value(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Bool => "true or false".into(),
            Shape::Number(number) => number.describe(),
            Shape::Text(Text::Plain) => "text".into(),
            Shape::Text(Text::Colour) => "colour, `\"#rrggbb\"`".into(),
            Shape::Text(Text::Grant) => "`\"artifact:level\"`".into(),
            Shape::Text(Text::Link(kinds)) => format!("id in {}", kinds.join(" or ")),
            Shape::Text(Text::Asset(kind)) => format!(".{} file", kind.extensions().join(" or .")),
            Shape::List { item, length: None } => format!("list: {}", self.value(item)),
            Shape::List { item, length: Some(n) } => format!("list of {n}: {}", self.value(item)),
            Shape::Table(table) | Shape::Growth(table) => {
                let body = format!("{}\n\n{FIELDS_HEADER}{}", table.help, self.rows(table));
                self.section(&table.name, body)
            }
            Shape::Enum(choice) => {
                let body = self.choice(choice);
                self.section(&choice.name, body)
            }
            Shape::Any => "any".into(),
        }
    }

    fn choice(&mut self, choice: &Choice) -> String {
        let mut body = format!("{}\n\n| written | meaning |\n| --- | --- |\n", choice.help);
        let mut tables = String::new();
        for variant in &choice.variants {
            let key = &variant.key;
            let written = match &variant.payload {
                None => format!("`\"{key}\"`"),
                Some(Shape::Table(table)) if table.name.is_empty() => {
                    tables += &format!("\n`{key}` holds:\n\n{FIELDS_HEADER}{}", self.rows(table));
                    format!("`{key} = {{ … }}`")
                }
                Some(payload) => format!("`{key} =` {}", self.value(payload)),
            };
            body += &format!("| {written} | {} |\n", variant.help);
        }
        body + &tables
    }

    fn section(&mut self, name: &str, body: String) -> String {
        self.sections.insert(name.into(), body);
        link(name, &name.to_lowercase())
    }
}

fn link(text: &str, anchor: &str) -> String {
    format!("[{text}](#{anchor})")
}

fn default(field: &Field) -> String {
    match &field.default {
        _ if field.is_required => "required".into(),
        Some(Value::Object(fields)) => {
            let pairs: Vec<_> = fields.iter().map(|(key, it)| format!("{key} = {it}")).collect();
            format!("`{{ {} }}`", pairs.join(", "))
        }
        Some(value) if value != "" && *value != Value::Array(Vec::new()) => format!("`{value}`"),
        _ => String::new(),
    }
}
