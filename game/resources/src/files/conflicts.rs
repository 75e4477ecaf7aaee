//! Warnings for the files of one mod that a later mod replaces.

use super::{GameFiles, folder::is_in_section, read_capped};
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
        let differing = lost.filter(|(path, file)| read_capped(file) != self.read(path));
        let warning = |(path, file): &(String, std::path::PathBuf)| {
            let cause = format!(
                "not read: {} replaces it whole, since the later mod wins",
                self.display_path(path)
            );
            Diagnostic::in_file(file.display().to_string(), cause)
        };
        differing.map(warning).collect()
    }
}
