//! Tests of the files that commands write, and of those that they must not overwrite.

use crate::sandbox::{Sandbox, stderr_of};
use std::{collections::BTreeMap, fs, path::PathBuf};

fn contents(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(sandbox.path("")).into_iter().map(Result::unwrap);
    let files = entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Each command with its output flag, and a file name that the flag accepts.
const WRITERS: [(&str, &str); 9] = [
    ("simulate --seconds 1 --events", "a.jsonl"),
    ("simulate --seconds 1 --record", "a.gvreplay"),
    ("simulate --seconds 1 --suspend", "a.gvsave"),
    ("arena --out", "a.png"),
    ("arena --out", "a.json"),
    ("dps --give turtle_shell --seconds 1 --out", "a.html"),
    ("dps --give turtle_shell --seconds 1 --out", "a.csv"),
    ("optimize --picks 1 --seconds 1 --out", "b.html"),
    ("optimize --picks 1 --seconds 1 --out", "b.csv"),
];
/// With no display, these commands fail either on their path or on the missing display.
const WINDOWED: [(&str, &str); 2] =
    [("screenshot --at 1 --out", "a.png"), ("play --home home --events", "a.jsonl")];

#[test]
fn a_file_replaces_its_own_kind_and_no_other() {
    let sandbox = Sandbox::new();
    for (line, name) in WRITERS {
        sandbox.write(name, "");
        (0..2).for_each(|_| _ = sandbox.json(&format!("{line} {name}")));
    }
    let written = contents(&sandbox);
    assert_eq!(written.len(), WRITERS.len());
    for (line, name) in WRITERS.into_iter().chain(WINDOWED) {
        let others = written.iter().filter(|(path, _)| !path.ends_with(name));
        for other in others.map(|(_, bytes)| &bytes[..]).chain([&b"{\"mine\": 1}"[..]]) {
            let message = stderr_of(&sandbox.write(name, other).run(&format!("{line} {name}")), 1);
            assert!(message.contains(name) && message.contains("is there is not"), "{message}");
            assert_eq!(fs::read(sandbox.path(name)).unwrap(), other);
        }
    }
}

#[test]
fn a_path_that_cannot_be_written_fails_before_the_work() {
    let sandbox = Sandbox::new();
    for (line, name) in WRITERS.into_iter().chain(WINDOWED) {
        fs::create_dir_all(sandbox.path(name)).unwrap();
        for path in [name.into(), format!("missing/{name}")] {
            let message = stderr_of(&sandbox.run(&format!("{line} {path}")), 1);
            assert!(message.contains(&format!("{path} can't be written")), "{message}");
        }
    }
    // If the run had started, it would have written its events.
    stderr_of(&sandbox.run("simulate --seconds 1 --events e.jsonl --record missing/a"), 1);
    assert_eq!(contents(&sandbox).len(), 0);
}

#[test]
fn a_players_run_is_copied_before_it_is_replaced() {
    use flate2::{read::GzDecoder, write::GzEncoder};
    use std::io::{Read, Write};
    let sandbox = Sandbox::new();
    sandbox.json("simulate --seconds 1 --record a.gvreplay");
    let (file, mut text) = (fs::File::open(sandbox.path("a.gvreplay")).unwrap(), Vec::new());
    GzDecoder::new(file).read_to_end(&mut text).unwrap();
    let (head, rest) = text.split_at(text.iter().position(|it| *it == b'\n').unwrap());
    let head = String::from_utf8_lossy(head).replace("\"is_helped\":true", "\"is_helped\":false");
    let mut packer = GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(&[head.as_bytes(), rest].concat()).unwrap();
    let unhelped = packer.finish().unwrap();
    for copy in ["a.old-1.gvreplay", "a.old-2.gvreplay"] {
        let output =
            sandbox.write("a.gvreplay", &unhelped).run("simulate --seconds 1 --record a.gvreplay");
        assert!(stderr_of(&output, 0).contains(copy));
        assert_eq!(fs::read(sandbox.path(copy)).unwrap(), unhelped);
    }
}

#[test]
fn schema_updates_its_own_files_and_writes_nothing_where_one_is_someone_elses() {
    let sandbox = Sandbox::new();
    sandbox.json("schema --out own");
    let read = |name: &str| fs::read_to_string(sandbox.path(name)).unwrap();
    let (races, config) = (read("own/docs/schemas/races.json"), read("own/.taplo.toml"));
    sandbox.write("own/docs/schemas/races.json", races.replace("crumble", "older"));
    sandbox.json("schema --out own");
    assert_eq!(read("own/docs/schemas/races.json"), races);

    let theirs = [
        (".taplo.toml", "[formatting]\ncolumn_width = 80\n".into()),
        (".taplo.toml", config + "[formatting]\ncolumn_width = 80\n"),
        ("docs/reference.md", "# My mod\n".into()),
        ("docs/schemas/items.json", "{\"title\": \"Mine\"}".into()),
    ];
    for (name, text) in theirs {
        let sandbox = Sandbox::new();
        let before = contents(sandbox.write(name, text));
        assert!(stderr_of(&sandbox.run("schema --out ."), 1).contains(name));
        assert_eq!(contents(&sandbox), before);
    }
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use super::*;
    use crate::{
        desktop::{Desktop, wait_until},
        sandbox::json_of,
    };

    const DOOM: &str = "[[monsters]]\nid = 'golem'\nat = [4, 0]\ncount = 3\n[[inputs]]\ntick = 0";
    const SCREENSHOT: &str = "screenshot --out a.png --size 160x90 --quality low";

    #[test]
    fn a_screenshot_only_reads_the_players_folder_and_names_what_is_wrong_there() {
        let desktop = Desktop::new();
        (desktop.sandbox.write("home/settings.toml", "language = 'ko'\nshake = 101"))
            .write("home/profile.gvprofile", "junk")
            .write("home/saves/a.gvsave", "junk");
        let before = contents(&desktop.sandbox);
        let line = format!("{SCREENSHOT} --at 0 --screen title --home home --json");
        let output = desktop.command(&line).output().unwrap();
        assert_eq!(json_of(&output)["ended_early"], false);
        let notes = stderr_of(&output, 0);
        let named = ["settings.toml:2: `shake`", "profile.gvprofile", "a.gvsave"];
        assert!(named.iter().all(|it| notes.contains(it)), "{notes}");
        fs::remove_file(desktop.sandbox.path("a.png")).unwrap();
        assert_eq!(contents(&desktop.sandbox), before);
    }

    #[test]
    fn a_time_past_the_runs_end_is_pointed_out() {
        let mut desktop = Desktop::new();
        desktop.sandbox.write("doom.toml", DOOM);
        let run = |flags| {
            let line = format!("{SCREENSHOT} --scenario doom.toml --at 800 {flags}");
            desktop.command(&line).output().unwrap()
        };
        let json = json_of(&run("--json"));
        assert!(json["ended_early"] == true && json["outcome"] == "dead", "{json}");
        let words = "the run ended sooner than 13:20: it was lost at 0:";
        assert!(String::from_utf8_lossy(&run("").stdout).contains(words));
        assert!(stderr_of(&run("--screen cards"), 2).contains(words));

        desktop.play("--scenario doom.toml --at 800");
        wait_until("the notice", || desktop.screen() == "notice");
        desktop.navigate("Return", "results");
    }
}
