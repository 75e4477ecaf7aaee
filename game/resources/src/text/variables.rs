//! Finds the variables that a message uses and the game never supplies. Fluent would show their
//! names to the player.

use super::{
    Text,
    coverage::is_definition_message,
    definition_texts,
    language::{MAX_DIAGNOSTICS, messages},
};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use gv_rules::content::{Content, Diagnostic, suggestion};
use std::collections::{BTreeMap, BTreeSet};

/// The interface message that is supplied with the same variables as the hints of trials and heroes.
const HINT: &str = "hud-hint";

impl Text {
    pub fn unknown_variables(&self, built_in: &Text, content: &Content) -> Vec<Diagnostic> {
        let supplied = built_in.supplied_variables(content);
        let (languages, supplied) = (self.languages.iter(), &supplied);
        let sources =
            languages.flat_map(|language| language.sources.iter().map(move |it| (language, it)));
        let warnings = sources.flat_map(|(language, (file, source))| {
            let of_messages = references(source).filter_map(move |(id, used)| {
                let supplied = supplied.get(id)?;
                let (name, cause) = used.into_iter().find_map(|reference| match reference {
                    Reference::Variable(name) if !supplied.contains(name) => {
                        let hint = suggestion(name, supplied.iter().copied());
                        Some((name, format!("`{id}` has no variable `{name}` to quote{hint}")))
                    }
                    Reference::Message(name) if !language.has(name) => Some((name, format!(
                        "`{id}` quotes `{name}`, which is no message; a variable is written `${name}`"
                    ))),
                    _ => None,
                })?;
                let offset = name.as_ptr().addr() - source.as_ptr().addr();
                Some(Diagnostic::at(file, source, offset, cause))
            });
            of_messages.take(MAX_DIAGNOSTICS)
        });
        warnings.collect()
    }

    /// Returns the variables that are supplied to each message. For an interface message, these are
    /// the ones that the built-in languages use in it.
    fn supplied_variables(&self, content: &Content) -> BTreeMap<String, BTreeSet<&str>> {
        let mut supplied = BTreeMap::<_, BTreeSet<_>>::new();
        let sources = self.languages.iter().flat_map(|language| &language.sources);
        for (id, used) in sources.flat_map(|(_, source)| references(source)) {
            if !is_definition_message(id, content) {
                let variables = used.into_iter().filter_map(|reference| match reference {
                    Reference::Variable(name) => Some(name),
                    Reference::Message(_) => None,
                });
                supplied.entry(id.into()).or_default().extend(variables);
            }
        }
        let keys = supplied.get(HINT).cloned().unwrap_or_default();
        for text in definition_texts(content, &[]) {
            let allowed = match text.quoted_owner(content) {
                Some(owner) => owner.figures(1, content).iter().map(|figure| figure.key).collect(),
                None if text.field.ends_with("-hint") => keys.clone(),
                None => BTreeSet::new(),
            };
            supplied.insert(text.message_id(), allowed);
        }
        supplied
    }
}

/// A name that a message quotes, as a slice of the source.
enum Reference<'a> {
    Variable(&'a str),
    Message(&'a str),
}

/// Returns each message's id and what it quotes.
fn references(source: &str) -> impl Iterator<Item = (&str, Vec<Reference<'_>>)> {
    messages(source).filter_map(|message| Some((message.id.name, in_pattern(&message.value?))))
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<Reference<'a>> {
    let used = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    });
    used.collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Vec<Reference<'a>> {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    let mut used = match inline {
        InlineExpression::VariableReference { id } => vec![Reference::Variable(id.name)],
        InlineExpression::MessageReference { id, .. } => vec![Reference::Message(id.name)],
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => Vec::new(),
    };
    used.extend(variants.iter().flat_map(|variant| in_pattern(&variant.value)));
    used
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::GameFiles;

    fn warnings_with(source: &str) -> Vec<String> {
        let mut files = GameFiles::shipped();
        let (content, built_in) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/fr/fr.ftl", source);
        let warnings = Text::load(&files).unwrap().unknown_variables(&built_in, &content);
        warnings.into_iter().map(|it| format!("{}: {}", it.line.unwrap(), it.message)).collect()
    }

    #[test]
    fn supplied_variables_may_be_used_and_a_dollar_in_text_is_not_a_variable() {
        let source = "level = Niv. { $level }, $gold\n\
            artifacts-shark_shot-description = { $damage }, { $period }\n\
            trials-first_steps-stage-1-hint = { $move }, { $dodge }\n\
            mutations-wolf_pack-description = { $count }, { $damage }\n\
            heroes-dancer-rule = { $power }\n\
            heroes-dancer-dodge-hint = { $dodge }\n\
            artifacts-of-another-mod-description = { $anything }\n";
        assert_eq!(warnings_with(source), [""; 0]);
    }

    #[test]
    fn a_variable_without_its_dollar_is_reported_and_a_quoted_message_is_not() {
        let source = "word = mot\nlevel = { word } {level_}\n";
        let warning =
            "2: `level` quotes `level_`, which is no message; a variable is written `$level_`";
        assert_eq!(warnings_with(source), [warning]);
    }

    #[test]
    fn a_mistyped_variable_is_named_with_its_line_wherever_it_stands() {
        let source = "artifacts-shark_shot-description = { $damge }\n\
            artifacts-shark_shot-name = { $damage }\n\
            level = { $level ->\n  [1] { $levl }\n *[other] { $level }\n}\n\
            masteries-great_white-description = { $damages }\n";
        assert_eq!(
            warnings_with(source),
            [
                "1: `artifacts-shark_shot-description` has no variable `damge` to quote; \
                did you mean `damage`?",
                "2: `artifacts-shark_shot-name` has no variable `damage` to quote",
                "4: `level` has no variable `levl` to quote; did you mean `level`?",
                "7: `masteries-great_white-description` has no variable `damages` to quote; \
                did you mean `damage`?",
            ]
        );
    }
}
