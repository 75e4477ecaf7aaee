//! Tests of the music files: their loop points, and the errors for bad files.

use super::*;
use std::fs;

#[test]
fn every_stem_loops_without_a_click_or_drift() {
    let Pieces { title, run, boss } = Pieces::load(&GameFiles::shipped()).unwrap();
    let pieces = [title, run, boss];
    let stems = pieces.iter().flat_map(|it| it.stems.iter().map(|stem| (&stem.sound, it.overlap)));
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
    Pieces::load(&files).err().unwrap()[0].to_string()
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
        ("music_dusk", "music_boss", "stems must be alike, but sounds/music_day.ogg has 5117648"),
        ("music_dusk", "nothing", "sounds/nothing.ogg: the file is missing"),
        ("music_title", "hit", "hit.ogg: a loop of music must last at least a second"),
        ("bars = 24", "bars = 0", "changed:6: invalid value"),
        ("overlap = 2048", "overlap = 9000000", "9000000 samples is over half the piece"),
        ("from = 180", "from = nan", "must be 0 or more, not NaN"),
        ("[{ sound = \"sounds/music_boss.ogg\" }]", "[]", "1 to 8 stems, not 0"),
    ] {
        let message = load_error(MUSIC_FILE, |bytes| {
            String::from_utf8(bytes).unwrap().replace(written, instead).into_bytes()
        });
        assert!(message.contains(expected), "{message}");
    }
}
