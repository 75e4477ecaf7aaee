//! Trials that are refused before they start.

use crate::{trials::*, world::*};

const TRIAL: &str = "give = ['bolt']

[[stages]]
name = 'Stage'
hint = 'Press {dodge}'
time_limit = 60

[[stages.objectives]]
text = 'Do'
goal.kill = { monster = 'slime', count = 4 }

[[stages.waves]]
id = 'raid'
monster = 'slime'
count = 4
every = 10
elite = 'swift'
";
const GOAL: &str = "goal.kill = { monster = 'slime', count = 4 }";

/// Asserts that each change gives one error, on this line of the file and with these words.
#[track_caller]
fn assert_refused(fixture: &Fixture, changes: &[(&str, &str, usize, &str)]) {
    fixture.content();
    for &(old, new, line, words) in changes {
        let diagnostics = fixture.clone().edit("trials/test", old, new).diagnostics();
        let [diagnostic] = diagnostics.as_slice() else { panic!("{new}: {diagnostics:?}") };
        assert_eq!(
            (diagnostic.file.as_str(), diagnostic.line),
            ("content/trials/test.toml", Some(line)),
            "{diagnostic}"
        );
        assert!(diagnostic.message.contains(words), "{diagnostic}");
    }
}

#[test]
fn a_missing_reference_is_refused_with_its_line_and_the_nearest_name() {
    assert_refused(
        &with_trial(extended(), TRIAL),
        &[
            ("'ranger'", "'rangr'", 2, "no hero `rangr`; did you mean `ranger`?"),
            ("'forest'", "'forrest'", 3, "no arena `forrest`; did you mean `forest`?"),
            ("'bolt'", "'boltt'", 4, "or mutation `boltt`; did you mean `bolt`?"),
            ("{dodge}", "{doge}", 8, "no control `doge` to quote; did you mean `dodge`?"),
            ("'slime', count", "'slim', count", 13, "no monster `slim`; did you mean `slime`?"),
            (GOAL, "goal.clear.wave = 'raids'", 13, "no wave `raids`; did you mean `raid`?"),
            ("'slime'\ncount", "'slim'\ncount", 17, "no monster `slim`"),
            ("'swift'", "'stun'", 20, "no affix `stun`"),
        ],
    );
}

#[test]
fn a_stage_that_cannot_be_won_is_refused() {
    assert_refused(
        &with_trial(extended(), TRIAL),
        &[
            ("count = 4 }", "count = 5 }", 13, "brings only 4"),
            ("'slime', count", "'cactus', count", 13, "brings only 0"),
            ("time_limit = 60", "time_limit = 30", 13, "brings only 3 in time"),
            ("'bolt'", "'boots'", 13, "no attack artifact"),
            (GOAL, "goal.survive.seconds = 61", 13, "time runs out"),
            (GOAL, "goal.collect.xp = 41", 13, "only 40 XP"),
            (GOAL, "goal.dodge.count = 1\ntime_limit = 0", 13, "no time"),
            (
                "'Do'",
                "'Do'\ngoal.protect = {}\n[[stages.objectives]]\ntext = 'Also'",
                13,
                "no stage so far has a `totem`",
            ),
        ],
    );
    let clearing =
        with_trial(extended(), TRIAL).edit("trials/test", GOAL, "goal.clear.wave = 'raid'");
    assert_refused(
        &clearing,
        &[
            ("count = 4", "count = 0", 13, "no end"),
            ("every = 10", "every = 20", 13, "before all of `raid` has come"),
        ],
    );
}

#[test]
fn a_stage_that_might_never_end_is_refused() {
    assert_refused(
        &with_trial(extended(), TRIAL),
        &[("'Do'", "'Do'\noptional = true", 11, "needs a required objective")],
    );
    for goal in ["goal.perfect_dodge.count = 1", "goal.choose.count = 1"] {
        let fixture = with_trial(extended(), TRIAL).edit("trials/test", GOAL, goal);
        assert_refused(
            &fixture,
            &[("time_limit = 60", "", 13, "a wave with no end or a time limit")],
        );
    }
}

#[test]
fn a_trial_has_at_most_eight_stages_and_only_one_is_the_tutorial() {
    let stages = |count| lethal_dodge_trial(&stage("", &[FOR_EVER]).repeat(count));
    stages(8).content();
    assert_eq!(stages(9).diagnostics()[0].message, "a trial has 1 to 8 stages");
    let fixture = stages(1).edit("trials/test", "give", "tutorial = true\ngive");
    let diagnostics = fixture.copy("trials/test", "trials/twin", "Test", "Twin").diagnostics();
    assert_eq!(
        Vec::from_iter(diagnostics.iter().map(ToString::to_string)),
        ["content/trials/twin.toml:4: `test` is the tutorial already"]
    );
}
