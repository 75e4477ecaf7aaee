//! The command line that a study's settings stand for.

use super::{Setting, Settings, Study};
use gv_storage::home::write_atomically;
use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug)]
pub struct CommandLine {
    pub study: Study,
    pub arguments: Vec<String>,
    /// The report with charts, which the next run of the same study replaces.
    pub html: PathBuf,
    pub(super) csv: PathBuf,
    /// The text of `--targets`, which the command's JSON doesn't repeat.
    pub(super) targets: String,
}

impl CommandLine {
    /// `game_flags` say which data is loaded, and `reports` is the folder that gets the files.
    pub fn new(
        study: Study,
        settings: &Settings,
        game_flags: Vec<String>,
        reports: &Path,
    ) -> Result<Self, String> {
        let text = |setting: Setting| match setting.is_list() {
            true => settings.items(setting).join(","),
            false => settings.get(setting).trim().into(),
        };
        let needed = |setting: Setting| {
            let missing = || format!("Fill in the {} first.", setting.label());
            Some(text(setting)).filter(|it| !it.is_empty()).ok_or_else(missing)
        };
        let (command, name, mut flags) = match study {
            Study::Sweep => {
                let mut flags = vec![("--give", needed(Setting::Build)?)];
                // With neither, the build is measured as it is.
                if !text(Setting::Path).is_empty() || !text(Setting::Values).is_empty() {
                    let sweep = format!("{}={}", needed(Setting::Path)?, needed(Setting::Values)?);
                    flags.push(("--sweep", sweep));
                }
                // The command always measures the default hero.
                if let Ok(hero) = needed(Setting::Hero) {
                    flags.push(("--set", format!("rules.defaults.hero={hero}")));
                }
                ("dps", "sweep", flags)
            }
            Study::Artifacts => {
                let all = format!("all:{}", needed(Setting::Level)?);
                let build = [settings.items(Setting::Partners), vec![&all]].concat().join(",");
                ("dps", "artifacts", vec![("--give", build)])
            }
            Study::Optimize => ("optimize", "picks", vec![("--picks", needed(Setting::Picks)?)]),
            Study::Balance => ("balance", "balance", Vec::new()),
        };
        flags.extend(study.settings().iter().filter_map(|&it| Some((own_flag(it)?, text(it)))));
        let [html, csv] = ["html", "csv"].map(|it| reports.join(name).with_extension(it));
        flags.extend([&html, &csv].map(|file| ("--out", file.display().to_string())));

        let mut arguments = [game_flags, vec![command.into()]].concat();
        for (flag, value) in flags.into_iter().filter(|(_, value)| !value.is_empty()) {
            // On its own, such a value would be read as another flag.
            match value.starts_with('-') {
                true => arguments.push(format!("{flag}={value}")),
                false => arguments.extend([flag.into(), value]),
            }
        }
        arguments.push("--json".into());
        Ok(Self { study, arguments, html, csv, targets: text(Setting::Targets) })
    }

    /// Copies the table that the command has written.
    pub fn save_csv(&self, file: &Path) -> Result<(), String> {
        let bytes = fs::read(&self.csv)
            .map_err(|cause| format!("{} can't be read: {cause}", self.csv.display()))?;
        write_atomically(file, &bytes).map_err(|cause| cause.to_string())
    }
}

/// Returns the flag of a setting that may be left empty, and is passed on as it is.
fn own_flag(setting: Setting) -> Option<&'static str> {
    use Setting::*;
    Some(match setting {
        Path | Values | Build | Hero | Level | Partners | Picks => return None,
        Required => "--require",
        Budget => "--budget",
        Targets => "--targets",
        Seconds => "--seconds",
        Runs => "--runs",
        Heroes => "--heroes",
        Openings => "--openings",
        Arena => "--arena",
        OtherData => "--compare-data",
        OtherValue => "--compare-set",
    })
}

/// Writes the line as a POSIX shell takes it.
impl fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = self.arguments.iter().map(String::as_str);
        let line = shlex::Quoter::new().allow_nul(true).join(words).map_err(|_| fmt::Error)?;
        write!(formatter, "project-gv {line}")
    }
}
