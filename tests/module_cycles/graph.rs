//! The dependency graph of a crate's top-level modules.

use crate::tokens;
use std::collections::{BTreeMap, BTreeSet};

/// For each top-level module, the others that it or its tests name.
pub(crate) struct Graph<'a>(pub(crate) BTreeMap<&'a str, BTreeSet<&'a str>>);

impl<'a> Graph<'a> {
    /// `root` is the text of `lib.rs` or `main.rs`. Each file comes with its path from there.
    pub(crate) fn of(root: &'a str, files: &[(&'a str, &'a str)]) -> Self {
        let owners = owners(&tokens::of(root));
        let mut edges: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (path, text) in files {
            let steps = path.trim_end_matches(".rs").split('/').filter(|step| *step != "mod");
            let steps: Vec<_> = steps.collect();
            if owners.get(steps[0]) != Some(&steps[0]) {
                continue;
            }
            let names = names_from_root(&tokens::of(text), steps.len());
            let named = owners.iter().filter(|(it, _)| names.contains(*it) || names.contains("*"));
            let others = named.map(|(_, owner)| *owner).filter(|owner| *owner != steps[0]);
            edges.entry(steps[0]).or_default().extend(others);
        }
        Self(edges)
    }

    /// Returns the modules of one cycle, with the first repeated at the end.
    pub(crate) fn cycle(&self) -> Option<Vec<&'a str>> {
        let mut seen = BTreeSet::new();
        self.0.keys().find_map(|module| self.search(module, &[], &mut seen))
    }

    fn search(
        &self,
        module: &'a str,
        trail: &[&'a str],
        seen: &mut BTreeSet<&'a str>,
    ) -> Option<Vec<&'a str>> {
        let longer = [trail, &[module]].concat();
        if let Some(start) = trail.iter().position(|it| *it == module) {
            return Some(longer[start..].to_vec());
        }
        let others = self.0.get(module).filter(|_| seen.insert(module))?;
        others.iter().find_map(|other| self.search(other, &longer, seen))
    }
}

/// Maps each name in the crate's root to its module. The names are the modules themselves and
/// everything that the root imports from them.
fn owners<'a>(root: &[&'a str]) -> BTreeMap<&'a str, &'a str> {
    let declarations = root.windows(3).filter(|it| it[0] == "mod" && it[2] == ";");
    let modules: BTreeMap<_, _> = declarations.map(|it| (it[1], it[1])).collect();
    let mut owners = BTreeMap::new();
    for statement in root.split(|it| *it == ";") {
        let path = statement.iter().copied().skip_while(|it| *it != "use").skip(1);
        let mut words = path.filter(|it| !["crate", "self", "::", "{", "}", ",", "*"].contains(it));
        if let Some(module) = words.next().filter(|it| modules.contains_key(it)) {
            owners.extend(words.map(|name| (name, module)));
        }
    }
    owners.extend(modules);
    owners
}

/// Returns the first segment of each path that starts at the crate's root, by `crate` or by enough
/// `super`s. The file's own module is `depth` levels below the root.
fn names_from_root<'a>(tokens: &[&'a str], depth: usize) -> BTreeSet<&'a str> {
    // `braces` records, for each open brace, whether it opens an inline module.
    let (mut names, mut braces) = (BTreeSet::new(), Vec::new());
    for at in 0..tokens.len() {
        let (before, rest) = tokens.split_at(at);
        match rest {
            ["{", ..] => braces.push(matches!(before, [.., "mod", _])),
            ["}", ..] => _ = braces.pop(),
            ["crate", "::", path @ ..] => names.extend(first_steps(path)),
            ["super", "::", ..] if before.last() != Some(&"::") => {
                let levels = rest.chunks(2).take_while(|it| *it == ["super", "::"]).count();
                if levels == depth + braces.iter().filter(|it| **it).count() {
                    names.extend(first_steps(&rest[2 * levels..]));
                }
            }
            _ => {}
        }
    }
    names
}

/// Returns the first segment of one path, or of each path in a group such as `{a::b, c::{d, e}}`.
fn first_steps<'a>(path: &[&'a str]) -> Vec<&'a str> {
    if path[0] != "{" {
        return vec![path[0]];
    }
    let (mut steps, mut depth) = (Vec::new(), 0);
    for pair in path.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match (depth, pair[0]) {
            (0, _) => break,
            (1, "{" | ",") => steps.push(pair[1]),
            _ => {}
        }
    }
    steps
}
