//! Warnings for the files of one mod that a later mod replaces, and for a mod that is loaded twice.

use super::{
    FileLocation, GameFiles, Mod,
    paths::{diagnostic, is_in_section},
};
use gv_rules::content::{DataFiles, Diagnostic, is_backup};

impl GameFiles {
    pub fn mod_conflicts(&self) -> Vec<Diagnostic> {
        let is_data = |path: &str| {
            is_in_section(path)
                && !is_backup(path)
                && !path.ends_with(".md")
                && !path.ends_with(".txt")
        };
        let lost = self.replaced.iter().filter(|(path, _)| is_data(path));
        // Two mods may well ship the same library of models or effects.
        let differing = lost.filter(|(path, file)| file.read() != self.read(path));
        let warning = |(path, file): &(String, FileLocation)| {
            let cause = format!(
                "not read: {} replaces it whole, since the later mod wins",
                self.display_path(path)
            );
            Some(diagnostic(file.origin()?, cause))
        };
        self.repeated_mods().chain(differing.filter_map(warning)).collect()
    }

    /// An author easily has both the folder and its zip, and a player two versions.
    fn repeated_mods(&self) -> impl Iterator<Item = Diagnostic> {
        let mods = self.mods();
        mods.iter().enumerate().filter_map(|(index, first)| {
            let name = &first.manifest.name;
            let is_same =
                |it: &&Mod| it.path == first.path || !name.is_empty() && it.manifest.name == *name;
            let second = mods[index + 1..].iter().find(is_same)?.path.display();
            let cause = format!("{second} is the same mod, so its patches are applied twice");
            Some(diagnostic(&first.path, cause))
        })
    }
}
