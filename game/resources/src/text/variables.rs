//! Finds the variables that a message quotes and the game never gives it. Fluent would show those
//! to the player by name.

use super::{
    Text,
    coverage::{definition_messages, is_of_definition},
    language::{MOST_FAULTS, messages},
};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use gv_rules::content::{Content, Fault, suggestion};
use std::collections::{BTreeMap, BTreeSet};

/// The interface's message that is given the same keys as a trial's hints.
const HINT: &str = "hud-hint";

impl Text {
    pub fn unknown_variables(&self, own: &Text, content: &Content) -> Vec<Fault> {
        let given = own.given_variables(content);
        let sources = self.languages.iter().flat_map(|language| &language.sources);
        let warnings = sources.flat_map(|(file, source)| {
            let of_messages = quotations(source).filter_map(|(id, quoted)| {
                let given = given.get(id)?;
                let name = quoted.into_iter().find(|name| !given.contains(name))?;
                let hint = suggestion(name, given.iter().copied());
                let cause = format!("`{id}` has no variable `{name}` to quote{hint}");
                let offset = name.as_ptr().addr() - source.as_ptr().addr();
                Some(Fault::at(file, source, offset, cause))
            });
            of_messages.take(MOST_FAULTS)
        });
        warnings.collect()
    }

    /// By message. One of the interface is given what the game's own languages quote in it.
    fn given_variables(&self, content: &Content) -> BTreeMap<String, BTreeSet<&str>> {
        let mut given = BTreeMap::<_, BTreeSet<_>>::new();
        let sources = self.languages.iter().flat_map(|language| &language.sources);
        for (id, quoted) in sources.flat_map(|(_, source)| quotations(source)) {
            if !is_of_definition(id, content) {
                given.entry(id.into()).or_default().extend(quoted);
            }
        }
        let keys = given.get(HINT).cloned().unwrap_or_default();
        for id in definition_messages(content) {
            let quotable = if id.ends_with("-hint") { keys.clone() } else { BTreeSet::new() };
            given.insert(id, quotable);
        }
        for (id, artifact) in content.artifacts.iter() {
            let figures = artifact.figures(1, content).into_iter().map(|figure| figure.key);
            let id = content.artifacts.name(id);
            given.insert(format!("artifacts-{id}-description"), figures.collect());
        }
        given
    }
}

/// Each message's id, and the variables that it quotes, as slices of the source.
fn quotations(source: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    messages(source).filter_map(|message| Some((message.id.name, in_pattern(&message.value?))))
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let quoted = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    });
    quoted.collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Vec<&'a str> {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    let mut quoted = match inline {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => Vec::new(),
    };
    quoted.extend(variants.iter().flat_map(|variant| in_pattern(&variant.value)));
    quoted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::GameFiles;

    fn warnings_with(source: &str) -> Vec<String> {
        let mut files = GameFiles::shipped();
        let (content, own) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/fr/fr.ftl", source);
        let warnings = Text::load(&files).unwrap().unknown_variables(&own, &content);
        warnings.into_iter().map(|it| format!("{}: {}", it.line.unwrap(), it.message)).collect()
    }

    #[test]
    fn what_is_given_may_be_quoted_and_a_dollar_in_words_is_no_variable() {
        let source = "level = Niv. { $level }, $gold\n\
            artifacts-shark_shot-description = { $damage }, { $period }\n\
            trials-first_steps-stage-1-hint = { $move }, { $dodge }\n\
            artifacts-of-another-mod-description = { $anything }\n";
        assert_eq!(warnings_with(source), [""; 0]);
    }

    #[test]
    fn a_mistyped_variable_is_named_with_its_line_wherever_it_stands() {
        let source = "artifacts-shark_shot-description = { $damge }\n\
            artifacts-shark_shot-name = { $damage }\n\
            level = { $level ->\n  [1] { $levl }\n *[other] { $level }\n}\n";
        assert_eq!(
            warnings_with(source),
            [
                "1: `artifacts-shark_shot-description` has no variable `damge` to quote; \
                did you mean `damage`?",
                "2: `artifacts-shark_shot-name` has no variable `damage` to quote",
                "4: `level` has no variable `levl` to quote; did you mean `level`?",
            ]
        );
    }
}
