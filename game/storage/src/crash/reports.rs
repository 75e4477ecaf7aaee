//! The player's `crashes/`, which holds a folder for each process that panicked.

use crate::file_system;
use gv_resources::platform::clock;
use gv_rules::daily::Date;
use std::{
    io,
    path::{Path, PathBuf},
    process,
};

const FOLDER: &str = "crashes";
const LOG: &str = "log.txt";
const REPLAY: &str = "run.gvreplay";
/// An empty marker file, which exists until the player has been told of the crash.
const UNSEEN: &str = "unseen";
/// The number of reports kept with a replay, and also the number kept without. Playing a crash's
/// replay makes a report without one, which must not evict the replay itself.
const MAX_REPORTS: usize = 10;

pub(super) struct Report(PathBuf);

impl Report {
    pub(super) fn in_home(home: &Path, header: &str) -> io::Result<Self> {
        let folder = home.join(FOLDER);
        file_system::create_dir_all(&folder)?;
        remove_oldest(&folder);
        let report = Self::begin(folder.join(new_report_name()), header)?;
        // If the marker can't be created, the player only misses the notice.
        let _ = file_system::create(&report.0.join(UNSEEN));
        Ok(report)
    }

    pub(super) fn in_fallback(folder: &Path, header: &str) -> io::Result<Self> {
        Self::begin(folder.join(format!("project-gv-crash-{}", new_report_name())), header)
    }

    fn begin(folder: PathBuf, header: &str) -> io::Result<Self> {
        file_system::create_dir(&folder)?;
        file_system::write(&folder.join(LOG), header).inspect_err(|_| remove(&folder))?;
        Ok(Self(folder))
    }

    pub(super) fn log_path(&self) -> PathBuf {
        self.0.join(LOG)
    }

    pub(super) fn replay_path(&self) -> PathBuf {
        self.0.join(REPLAY)
    }

    pub(super) fn log(&self, text: &str) {
        // A failure is ignored, since the message also went to standard error.
        let _ = file_system::append(&self.log_path(), text.as_bytes());
    }
}

/// Returns the folder of the newest report that the player hasn't been told of.
pub fn latest_unseen(home: &Path) -> Option<PathBuf> {
    newest_first(&home.join(FOLDER))
        .into_iter()
        .find(|report| file_system::exists(&report.join(UNSEEN)))
}

/// Marks this report and all earlier ones as seen, since one notice covers them all.
pub fn mark_seen(report: &Path) {
    let all = report.parent().map(newest_first).unwrap_or_default();
    for seen in all.iter().filter(|other| *other <= report) {
        // If this fails, the notice is only shown again.
        let _ = file_system::remove_file(&seen.join(UNSEEN));
    }
}

/// Returns a name such as `2028-02-29-235959-4711`, from the time in UTC and the process id.
fn new_report_name() -> String {
    let now = clock::unix_time().as_secs();
    let (hour, minute, second) = (now / 3600 % 24, now / 60 % 60, now % 60);
    format!("{}-{hour:02}{minute:02}{second:02}-{}", Date::from_unix_time(now), process::id())
}

/// Lists the reports, newest first. A folder that the player has renamed is left out.
fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let is_ours = |name: &str| name.bytes().all(|it| it.is_ascii_digit() || it == b'-');
    let mut reports: Vec<_> = file_system::list(folder)
        .filter(|report| report.file_name().and_then(|name| name.to_str()).is_some_and(is_ours))
        .filter(|report| file_system::exists(&report.join(LOG)))
        .collect();
    reports.sort_by(|a, b| b.cmp(a));
    reports
}

/// Removes the oldest reports. Whether the new report will have a replay isn't known yet, so either
/// kind may end up one over the limit.
fn remove_oldest(folder: &Path) {
    let (with, without): (Vec<_>, Vec<_>) = newest_first(folder)
        .into_iter()
        .partition(|report| file_system::exists(&report.join(REPLAY)));
    [with, without].iter().flat_map(|kind| kind.iter().skip(MAX_REPORTS)).for_each(|it| remove(it));
}

/// Removes only the files that the game wrote. Errors are ignored, as a leftover report is
/// harmless.
fn remove(report: &Path) {
    for file in [REPLAY, UNSEEN, LOG] {
        let _ = file_system::remove_file(&report.join(file));
    }
    let _ = file_system::remove_dir(report);
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn old_reports_go_but_never_a_replay_for_a_bare_log_nor_what_the_player_named() {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join("crashes").join(name);
        let add = |name: &str, files: &[&str]| {
            fs::create_dir_all(path(name)).unwrap();
            files.iter().for_each(|file| fs::write(path(name).join(file), "").unwrap());
        };
        add("1999 keep", &["log.txt"]);
        for day in 10..25 {
            add(&format!("2000-01-{day}-000000-1"), &["log.txt", "run.gvreplay", "unseen"]);
            add(&format!("2000-02-{day}-000000-1"), &["log.txt"]);
        }
        Report::in_home(home.path(), "").unwrap();
        assert_eq!(fs::read_dir(path("")).unwrap().count(), 10 + 10 + 2);
        let kept = ["1999 keep", "2000-01-15-000000-1", "2000-02-15-000000-1"];
        assert!(kept.iter().all(|name| path(name).exists()));
    }
}
