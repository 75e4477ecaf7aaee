//! Tests the contents of what `scripts/package` builds. `scripts/try-packages` installs and plays
//! the packages, which takes longer.

use crate::sandbox::{Sandbox, shipped};
use std::{fs, path::Path, process::Command};

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn both_packages_hold_the_game_the_editor_and_their_papers_and_no_path_of_the_builder() {
    if !Path::new("/etc/debian_version").exists() {
        return eprintln!("skipped: a .deb is made with Debian's tools");
    }
    let sandbox = Sandbox::new();
    let shell =
        |line: &str| succeed(Command::new("sh").args(["-ec", line]).current_dir(sandbox.path("")));
    succeed(
        Command::new(shipped("scripts/package"))
            .args(["--out", ".", "--binary", env!("CARGO_BIN_EXE_project-gv")])
            .arg("--editor")
            .arg(Path::new(env!("CARGO_BIN_EXE_project-gv")).with_file_name("editor"))
            .env("DPKG_DEB_COMPRESSOR_TYPE", "none")
            .current_dir(sandbox.path("")),
    );
    shell("mkdir tar; tar -xf *.tar.gz -C tar --strip-components 1; dpkg-deb -x *.deb deb");
    shell("cmp tar/project-gv deb/usr/games/project-gv");
    shell("cmp tar/project-gv-editor deb/usr/games/project-gv-editor");
    shell("cmp tar/docs/authoring.md deb/usr/share/doc/project-gv/docs/authoring.md");
    shell("cmp tar/THIRD-PARTY-NOTICES.txt deb/usr/share/doc/project-gv/THIRD-PARTY-NOTICES.txt");
    shell(
        "desktop-file-validate deb/usr/share/applications/project-gv.desktop deb/usr/share/applications/*-editor.desktop",
    );
    shell("test -s deb/usr/share/icons/hicolor/128x128/apps/project-gv.png -a -s tar/README.txt");
    shell("! grep -rqF -e /registry/src/ -e /release/build/ tar");

    let played: serde_json::Value =
        serde_json::from_str(&shell("tar/project-gv simulate --seconds 10 --json")).unwrap();
    assert_eq!(played, sandbox.json("simulate --seconds 10"));

    assert!(shell("tar/project-gv-editor --help").contains("--mod <DIR>"));
    for (flags, cause) in
        [("--mdo a", "unexpected argument"), ("--mod none --home .", "there is no folder none")]
    {
        let refusal = shell(&format!("tar/project-gv-editor {flags} 2>&1 || echo status $?"));
        assert!(refusal.contains(cause) && refusal.ends_with("status 2\n"), "{refusal}");
    }

    let depends = shell("dpkg-deb -f *.deb Depends");
    for package in ["libc6", "libasound2", "libgl1", "libxi6", "libxkbcommon-x11", "libwayland-egl"]
    {
        assert!(depends.contains(package), "{package} is not in {depends}");
    }

    let read = |name| fs::read_to_string(sandbox.path(name)).unwrap();
    let licence = fs::read_to_string(shipped("LICENSE")).unwrap();
    assert_eq!(read("tar/LICENSE.txt"), licence);
    assert!(read("deb/usr/share/doc/project-gv/copyright").starts_with(&licence));
    let notices = read("tar/THIRD-PARTY-NOTICES.txt");
    for part in [
        "\nfyrox 1.0.1: MIT",
        "\nfyroxed_base 1.0.1: MIT",
        "https://crates.io/crates/symphonia-core/",
        "Mozilla Public License Version 2.0",
        "The font Lato Regular, in fyrox-ui",
        "SIL OPEN FONT LICENSE",
    ] {
        assert!(notices.contains(part), "{part}");
    }
    // The crates of the tests and the macros are not in the programs.
    for name in ["proptest", "serde_derive"] {
        assert!(!notices.contains(&format!("\n{name} ")), "{name}");
    }
}
