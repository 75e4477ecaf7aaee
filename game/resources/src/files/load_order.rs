//! Sorts mods so that each comes after those that it needs.

use super::{GameFiles, Mod};
use gv_rules::content::{Diagnostic, suggestion};

/// The result of a stable topological sort. Mods are given by their indices.
#[derive(Debug, Default, PartialEq)]
pub struct LoadOrder {
    pub order: Vec<usize>,
    pub unmet: Vec<UnmetNeed>,
}

#[derive(Debug, PartialEq)]
pub struct UnmetNeed {
    /// The mod whose need it is.
    pub of: usize,
    /// Its index in that mod's `needs`.
    pub need: usize,
    /// Whether the needed mod is there, but in turn needs this one. Otherwise it is missing.
    pub is_circular: bool,
}

impl LoadOrder {
    /// Keeps the given order, except that a needed mod moves up to just before the first that
    /// needs it.
    pub fn of(mods: &[&Mod]) -> Self {
        let (mut sorted, mut is_visited) = (Self::default(), vec![false; mods.len()]);
        (0..mods.len()).for_each(|index| sorted.visit(index, mods, &mut is_visited));
        sorted
    }

    fn visit(&mut self, of: usize, mods: &[&Mod], is_visited: &mut [bool]) {
        if std::mem::replace(&mut is_visited[of], true) {
            return;
        }
        for (need, name) in mods[of].manifest.needs.iter().enumerate() {
            // A translation's folder may well have the name of the mod that it translates.
            let called = (0..mods.len()).filter(|&index| mods[index].is_called(name));
            let needed = called.min_by_key(|&index| index == of);
            needed.into_iter().for_each(|needed| self.visit(needed, mods, is_visited));
            if !needed.is_some_and(|needed| self.order.contains(&needed)) {
                self.unmet.push(UnmetNeed { of, need, is_circular: needed.is_some() });
            }
        }
        self.order.push(of);
    }
}

impl GameFiles {
    /// Fails if a mod needs one that is not among the mods, or if their needs form a circle.
    pub fn check_needs(&self) -> Result<(), Vec<Diagnostic>> {
        let mods = Vec::from_iter(self.mods());
        let diagnostics = |UnmetNeed { of, need, is_circular }| {
            let needer: &Mod = mods[of];
            let name = &needer.manifest.needs[need];
            let cause = if is_circular {
                format!("it needs `{name}`, which in turn needs it, so neither can come first")
            } else {
                let others = mods.iter().filter(|it| it.path != needer.path);
                let others = Vec::from_iter(others.map(|it| it.name().to_lowercase()));
                let hint = suggestion(name, others.iter().map(String::as_str));
                format!(
                    "it needs the mod `{name}`, which is not switched on or given with --mod{hint}"
                )
            };
            needer.diagnostics(vec![(format!("needs.{need}"), cause)])
        };
        let faults = Vec::from_iter(LoadOrder::of(&mods).unmet.into_iter().flat_map(diagnostics));
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    /// Each mod is written as its file's name, followed by its needs.
    fn sorted(mods: &[&str]) -> (Vec<usize>, Vec<(usize, usize, bool)>) {
        let parse = |written: &&str| {
            let mut words = written.split(' ');
            let mut parsed = Mod::unopened(Path::new(words.next().unwrap()));
            parsed.manifest.needs = words.map(String::from).collect();
            parsed
        };
        let mods = Vec::from_iter(mods.iter().map(parse));
        let LoadOrder { order, unmet } = LoadOrder::of(&Vec::from_iter(&mods));
        (order, unmet.iter().map(|it| (it.of, it.need, it.is_circular)).collect())
    }

    #[test]
    fn a_mod_comes_after_its_needs_and_the_rest_keep_their_order() {
        assert_eq!(sorted(&["c", "a", "b"]), (vec![0, 1, 2], vec![]));
        assert_eq!(
            sorted(&["x", "a B", "y", "b.zip c", "c", "d c"]),
            (vec![0, 4, 3, 1, 2, 5], vec![])
        );
        assert_eq!(sorted(&["ko/a a", "a"]), (vec![1, 0], vec![]));
    }

    #[test]
    fn missing_and_circular_needs_are_found_and_no_mod_is_lost() {
        assert_eq!(sorted(&["a", "b a c"]), (vec![0, 1], vec![(1, 1, false)]));
        assert_eq!(sorted(&["a b", "b c", "c a"]), (vec![2, 1, 0], vec![(2, 0, true)]));
        assert_eq!(sorted(&["a a"]), (vec![0], vec![(0, 0, true)]));
    }
}
