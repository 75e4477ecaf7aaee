//! Tests of the music files: their loop points, and the errors for bad files.

use super::*;
use std::fs;

#[test]
fn every_stem_loops_without_a_click_or_drift() {
    let pieces = load_listed(&GameFiles::shipped()).unwrap();
    let stems =
        pieces.iter().flat_map(|(_, it)| it.stems.iter().map(|stem| (&stem.sound, it.overlap)));
    for (index, (sound, overlap)) in stems.enumerate() {
        let (frames, rate) = (sound.frames - overlap, sound.rate as usize);
        assert_eq!(frames % rate, 0, "stem {index} is a whole number of seconds");
        let (mut decoder, reach) = (sound.play(overlap), rate / 100);
        let played: Vec<_> = (0..frames + rate).map(|_| decoder.next_frame()).collect();
        assert!(played[overlap..rate] == played[frames + overlap..], "stem {index} starts again");
        // A click is a second difference at the loop point larger than any other within 10 ms.
        let mut second_differences: Vec<_> = (played[frames - reach..frames + reach].windows(3))
            .map(|it| it[0] - it[1] * 2.0 + it[2])
            .map(|difference| difference.left.abs().max(difference.right.abs()))
            .collect();
        let seam = second_differences.drain(reach - 2..reach).fold(0.0, f32::max);
        let around = second_differences.into_iter().fold(0.0, f32::max);
        assert!(seam < around, "stem {index}: {seam} at the seam, {around} around it");
    }
}

/// Returns the loading error after one shipped file is changed.
fn load_error(path: &str, change: impl FnOnce(Vec<u8>) -> Vec<u8>) -> String {
    let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    let changed = folder.path().join("changed");
    fs::write(&changed, change(files.read(path).unwrap())).unwrap();
    files.insert(path.into(), changed);
    load_listed(&files).err().unwrap()[0].to_string()
}

#[test]
fn a_truncated_or_corrupted_stem_is_refused() {
    let changes: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(bytes.len() / 3),
        |bytes| bytes.truncate(bytes.len() - 10),
        |bytes| bytes[50_000] ^= 1,
    ];
    for change in changes {
        let message = load_error("sounds/music_boss.ogg", |mut bytes| {
            change(&mut bytes);
            bytes
        });
        assert!(message.ends_with("changed: not a whole Ogg Vorbis file"), "{message}");
    }
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    for (written, instead, expected) in [
        ("music_dusk", "music_boss", "music_boss.ogg loops in 54 s, which doesn't divide"),
        ("arenas.swamp", "arenas.swmap", "there is no arena `swmap`"),
        ("pan = 0.3", "pan = 30", "`pan` of sounds/music_march.ogg must be from -1 to 1, not 30"),
        ("\"focus\", pan", "\"luck\", pan", "unknown variant `luck`"),
        ("music_dusk", "nothing", "sounds/nothing.ogg: the file is missing"),
        ("music_title", "hit", "hit.ogg: a loop of music must last at least a second"),
        ("bars = 24", "bars = 0", "changed:6: invalid value"),
        ("overlap = 2048", "overlap = 9000000", "9000000 samples is over half the piece"),
        ("from = 180", "from = nan", "must be 0 or more, not NaN"),
        ("[{ sound = \"sounds/music_title.ogg\" }]", "[]", "1 to 8 stems, not 0"),
    ] {
        let message = load_error(MUSIC_FILE, |bytes| {
            String::from_utf8(bytes).unwrap().replace(written, instead).into_bytes()
        });
        assert!(message.contains(expected), "{message}");
    }
}

/// Loads the pieces under a mod that has these files in its `sounds` folder.
fn load_with_mod(sounds: &[(&str, &[u8])]) -> BTreeMap<Theme, Piece> {
    let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("sounds")).unwrap();
    for (name, bytes) in sounds {
        fs::write(folder.path().join("sounds").join(name), bytes).unwrap();
    }
    files.overlay("--mod", folder.path()).unwrap();
    load_listed(&files).unwrap().into_iter().collect()
}

#[test]
fn a_list_from_the_first_release_still_loads_and_has_only_its_own_pieces() {
    let list = "
        title = { bars = 24, overlap = 2048, stems = [{ sound = 'sounds/music_title.ogg' }] }
        boss = { bars = 32, overlap = 2048, stems = [{ sound = 'sounds/music_boss.ogg' }] }
        [run]
        bars = 104
        overlap = 2048
        stems = [
            { sound = 'sounds/music_day.ogg' },
            { sound = 'sounds/music_march.ogg', from = 180 },
            { sound = 'sounds/music_dusk.ogg', from = 360 },
            { sound = 'sounds/music_night.ogg', from = 720 },
        ]";
    let pieces = load_with_mod(&[("music.toml", list.as_bytes())]);
    assert_eq!(Vec::from_iter(pieces.into_keys()), [Theme::Title, Theme::Run, Theme::Boss]);
}

#[test]
fn a_mod_that_replaces_a_piece_with_one_of_another_length_is_heard_alone() {
    let other = GameFiles::shipped().read("sounds/music_swamp_band.ogg").unwrap();
    let pieces = load_with_mod(&[("music_boss.ogg", &other)]);
    assert_eq!((pieces[&Theme::Boss].stems.len(), pieces[&Theme::Boss].seconds()), (1, 48.0));
    assert!(pieces[&Theme::Run].stems.iter().any(|stem| stem.follows.is_some()));
}
