//! The file watcher behind hot reloading, in the game and in the editor.

#![expect(clippy::disallowed_methods, reason = "a browser has only the built-in data")]

use super::is_ignored_path;
use crate::platform::{clock, thread};
use fyrox::core::notify::{
    self, Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher,
    event::{AccessKind, AccessMode},
};
use std::{
    collections::BTreeSet,
    io::{self, Write},
    ops::ControlFlow,
    path::{self, Path, PathBuf},
    sync::mpsc::{self, Sender},
    time::Duration,
};
use walkdir::WalkDir;

/// Changes are reported only after this long without one, so a half-written file is not read and a
/// batch of files causes one reload.
const DEBOUNCE: Duration = Duration::from_millis(150);
/// A file that is written without pause, such as a log, delays the report by no more than this.
const MAX_DELAY: Duration = Duration::from_secs(2);

/// Calls `on_change` on a background thread whenever these files or folders may have changed, until
/// it returns `Break`. It is also called once at the start, to cover changes from before the watch
/// began.
pub fn watch_paths(
    paths: Vec<PathBuf>,
    mut on_change: impl FnMut() -> ControlFlow<()> + Send + 'static,
) {
    thread::spawn("file watcher", move || {
        let (sender, changes) = mpsc::channel();
        let mut first_change = clock::now();
        loop {
            // A watch is tied to a folder and not to its path. Any change may have replaced a
            // folder or redirected a link, so each iteration subscribes again.
            let _watcher = subscribe(&paths, sender.clone()).inspect_err(warn);
            let is_quiet = changes.recv_timeout(DEBOUNCE).is_err();
            if is_quiet || first_change.elapsed() > MAX_DELAY {
                if on_change().is_break() || (is_quiet && changes.recv().is_err()) {
                    return;
                }
                first_change = clock::now();
            }
            while first_change.elapsed() <= MAX_DELAY && changes.recv_timeout(DEBOUNCE).is_ok() {}
        }
    });
}

/// Sends a message for each change, until the returned watcher is dropped.
fn subscribe(paths: &[PathBuf], sender: Sender<()>) -> notify::Result<RecommendedWatcher> {
    let resolved: Vec<_> = paths.iter().flat_map(|path| path.canonicalize()).collect();
    let roots: Vec<_> = paths.iter().flat_map(path::absolute).chain(resolved.clone()).collect();
    let links = resolved.iter().flat_map(|root| link_targets(root));
    let targets: Vec<_> = roots.iter().cloned().chain(links).collect();
    let handler = move |event: notify::Result<Event>| {
        // After an error, events may have been lost.
        if event.map_or(true, |event| is_change(&event, &targets)) {
            // The receiver is gone only when the watch is ending.
            let _ = sender.send(());
        }
    };
    // The data may not link outside its folder, so a link's target is watched in any case.
    let config = Config::default().with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(handler, config)?;
    for (folder, mode) in folders_to_watch(&roots, &resolved) {
        watcher.watch(folder, mode).unwrap_or_else(|error| warn(&error));
    }
    Ok(watcher)
}

/// Names each folder once. On Windows a second watch of a path replaces the first, whose handles are
/// then never closed.
fn folders_to_watch<'a>(
    roots: &'a [PathBuf],
    resolved: &'a [PathBuf],
) -> Vec<(&'a Path, RecursiveMode)> {
    let trees: BTreeSet<_> =
        resolved.iter().map(PathBuf::as_path).filter(|it| it.is_dir()).collect();
    // Only the parent folder gets an event when a root is replaced or created again.
    let parents: BTreeSet<_> =
        roots.iter().filter_map(|root| root.ancestors().skip(1).find(|it| it.is_dir())).collect();
    let shallow = parents.difference(&trees).map(|&folder| (folder, RecursiveMode::NonRecursive));
    shallow.chain(trees.iter().map(|&folder| (folder, RecursiveMode::Recursive))).collect()
}

/// Returns the targets of the links under a root. A hidden file is part of the data if a link leads
/// to it.
fn link_targets(root: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root).min_depth(1).into_iter();
    let visible = entries.filter_entry(|entry| !is_ignored_path(entry.path())).flatten();
    visible.filter(|entry| entry.path_is_symlink()).flat_map(|link| link.path().canonicalize())
}

/// Reads don't count, or each reload would cause the next. Nor do hidden files, which version
/// control and text editors write all the time.
fn is_change(event: &Event, targets: &[PathBuf]) -> bool {
    let is_read = match event.kind {
        EventKind::Access(kind) => kind != AccessKind::Close(AccessMode::Write),
        _ => false,
    };
    let affects = |path: &Path, target: &Path| {
        target.starts_with(path)
            || path.strip_prefix(target).is_ok_and(|inner| !inner.ancestors().any(is_ignored_path))
    };
    let is_relevant = |path: &PathBuf| targets.iter().any(|target| affects(path, target));
    event.need_rescan() || !is_read && event.paths.iter().any(is_relevant)
}

fn warn(error: &notify::Error) {
    // If standard error is closed, the warning has nowhere to go.
    let _ = writeln!(io::stderr(), "warning: saved files may go unnoticed: {error}");
}

#[cfg(test)]
mod tests {
    use super::*;
    use notify::event::ModifyKind;
    use std::fs;

    /// Only a broken watcher makes a test wait this long.
    const TIMEOUT: Duration = Duration::from_secs(60);

    /// Starts watching, and returns a function that waits until a report finds `file` with a text.
    fn watch(root: &Path, file: &Path) -> impl Fn(&str) + use<> {
        let ((sender, reports), file) = (mpsc::channel(), file.to_owned());
        watch_paths(vec![root.into()], move || {
            let text = fs::read_to_string(&file).unwrap_or_default();
            sender.send(text).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        reports.recv_timeout(TIMEOUT).unwrap();
        move |text: &str| while reports.recv_timeout(TIMEOUT).expect(text) != text {}
    }

    fn write(file: &Path, text: &str) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    #[test]
    fn a_new_folder_is_watched_and_so_is_a_root_that_is_made_again() {
        let temp = tempfile::tempdir().unwrap();
        let (root, file) = (temp.path().join("mod"), temp.path().join("mod/content/items/a.toml"));
        fs::create_dir(&root).unwrap();
        let wait_for = watch(&root, &file);
        for _ in 0..2 {
            for text in ["created", "changed"] {
                write(&file, text);
                wait_for(text);
            }
            fs::remove_dir_all(&root).unwrap();
            wait_for("");
        }
    }

    #[test]
    fn a_single_file_may_be_saved_by_renaming_again_and_again() {
        let temp = tempfile::tempdir().unwrap();
        let (temporary, file) = (temp.path().join(".a.tmp"), temp.path().join("a.rgs"));
        write(&file, "");
        let wait_for = watch(&file, &file);
        for text in ["first", "second"] {
            write(&temporary, text);
            fs::rename(&temporary, &file).unwrap();
            wait_for(text);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_root_is_watched_and_so_is_a_hidden_folder_that_it_links_to() {
        let temp = tempfile::tempdir().unwrap();
        let path = |path: &str| temp.path().join(path);
        write(&path("work/.built/a.toml"), "");
        std::os::unix::fs::symlink(".built", path("work/content")).unwrap();
        std::os::unix::fs::symlink("work", path("mod")).unwrap();
        let wait_for = watch(&path("mod"), &path("mod/content/a.toml"));
        write(&path("work/.built/a.toml"), "changed");
        wait_for("changed");
    }

    #[test]
    fn no_folder_is_watched_twice() {
        let temp = tempfile::tempdir().unwrap();
        let roots = ["a", "b", "a", "a/scenario.toml"].map(|path| temp.path().join(path));
        roots[..2].iter().for_each(|folder| fs::create_dir(folder).unwrap());
        let expected = [
            (temp.path(), RecursiveMode::NonRecursive),
            (roots[0].as_path(), RecursiveMode::Recursive),
            (roots[1].as_path(), RecursiveMode::Recursive),
        ];
        assert_eq!(folders_to_watch(&roots, &roots), expected);
    }

    #[test]
    fn reads_hidden_files_and_neighbours_are_not_changes() {
        let counts = |kind, path: &str| {
            is_change(&Event::new(kind).add_path(path.into()), &["/.home/mod".into()])
        };
        let write = EventKind::Modify(ModifyKind::Any);
        let read = EventKind::Access(AccessKind::Open(AccessMode::Any));
        assert!(counts(write, "/.home/mod/content/a.toml"));
        assert!(!counts(read, "/.home/mod/content/a.toml"));
        assert!(!counts(write, "/.home/mod/.git/index"));
        assert!(!counts(write, "/.home/events.jsonl"));
    }
}
