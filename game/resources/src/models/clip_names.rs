//! Finds the clips that the game plays among a file's own, such as `move` in `Armature|Walk`.

use gv_rules::content::{ClipKind, ClipUse, Fit};
use heck::ToSnakeCase;

/// Words that clips of one kind are called by, the best first. One of four letters or more also
/// stands for the words that begin with it.
type Words = &'static [&'static str];

const IDLE: Words = &["idle"];
const RESTING: Words = &["stand", "breath", "rest", "wait", "survey"];
const WALK: Words = &["walk"];
const RUN: Words = &["run", "running", "gallop", "sprint", "jog", "jogging", "trot"];
const TRAVEL: Words =
    &["move", "moving", "fly", "flying", "flight", "swim", "crawl", "slither", "hover", "float"];
const HOP: Words = &["hop", "hopping", "jump", "bounce"];
const MELEE: Words = &[
    "attack", "atk", "bite", "slash", "punch", "melee", "swing", "strike", "stab", "chop", "claw",
    "headbutt", "kick", "sword", "weapon",
];
const RANGED: Words = &["shoot", "shot", "spellcast", "cast", "spell", "throw", "spit"];
const HIT: Words = &["hit", "hitreact", "gethit", "hurt", "damage", "flinch", "impact", "pain"];
const DEATH: Words = &["death", "die", "dies", "dying", "dead", "defeat"];
const DODGE: Words = &["dodge", "roll", "dash", "evade"];
const STAGGER: Words = &["stagger", "stun", "dizzy"];
const ENTRANCE: Words =
    &["entrance", "spawn", "appear", "awaken", "intro", "roar", "howl", "scream", "taunt", "cheer"];
/// What tools call a clip that nobody has named.
const UNNAMED: Words = &["take", "mixamo", "anim", "action", "scene"];
/// Words that mark a special case, which is taken only if there is no plain clip.
const SPECIAL: Words = &[
    "back", "left", "right", "strafe", "pose", "sit", "sitting", "lie", "crouch", "block", "carry",
    "hold", "jump", "start", "stop", "end", "to", "up", "turn",
];

/// Returns the words that a kind of clip is found by, the best first, and those that rule a clip
/// out. `Idle_HitReact`, for one, is no idle.
fn vocabulary(kind: ClipKind) -> (&'static [Words], &'static [Words]) {
    const ACTS: &[Words] = &[DEATH, HIT, MELEE, RANGED, DODGE];
    const NOT_MOVING: &[Words] = &[DEATH, HIT, MELEE, RANGED, DODGE, IDLE];
    match kind {
        ClipKind::Idle => {
            (&[IDLE, RESTING, TRAVEL, WALK, RUN, UNNAMED], &[DEATH, HIT, DODGE, &["attack"]])
        }
        ClipKind::Stand => (&[], &[]),
        ClipKind::Walk => (&[WALK, RUN, TRAVEL, HOP], NOT_MOVING),
        ClipKind::Run => (&[RUN, WALK, TRAVEL, HOP], NOT_MOVING),
        ClipKind::Melee => (&[MELEE, RANGED], &[DEATH, IDLE]),
        ClipKind::Ranged => (&[RANGED, MELEE], &[DEATH, IDLE]),
        ClipKind::Hit => (&[HIT], &[DEATH, &["attack"]]),
        ClipKind::Death => (&[DEATH], &[]),
        ClipKind::Dodge => (&[DODGE], &[DEATH, MELEE]),
        ClipKind::Stagger => (&[STAGGER], &[DEATH]),
        ClipKind::Entrance => (&[ENTRANCE], ACTS),
    }
}

/// The names of a file's clips. A clip is known by its index among them.
pub(super) struct ClipNames<'a> {
    pub(super) names: Vec<&'a str>,
    words: Vec<Vec<String>>,
}

impl<'a> ClipNames<'a> {
    pub(super) fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let names = Vec::from_iter(names);
        Self { words: names.iter().map(|name| words(without_rig(name))).collect(), names }
    }

    pub(super) fn of(document: &'a gltf::Document) -> Self {
        Self::new(document.animations().map(|it| it.name().unwrap_or("animation")))
    }

    /// Returns the clip to play for a use.
    pub(super) fn choose(&self, wanted: &ClipUse, fit: &Fit) -> Option<usize> {
        let key = wanted.kind.key();
        let has_own_name = !wanted.name.eq_ignore_ascii_case(key);
        let own = has_own_name.then(|| self.find(&wanted.name)).flatten();
        own.or_else(|| match fit.clip_names.get(key) {
            Some(name) if name.is_empty() => None,
            chosen => (chosen.and_then(|name| self.find(name)))
                .or_else(|| self.exactly(key).filter(|_| !has_own_name))
                .or_else(|| self.usual(wanted.kind)),
        })
    }

    /// Returns the clip that an author means by a name: `Bite` may be `Armature|Wolf_Bite`.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.exactly(name).or_else(|| {
            let wanted = words(name);
            let has_all = |clip: &usize| wanted.iter().all(|word| self.words[*clip].contains(word));
            let candidates = (0..self.names.len()).filter(|_| !wanted.is_empty()).filter(has_all);
            candidates.min_by_key(|&clip| self.words[clip].len())
        })
    }

    fn exactly(&self, name: &str) -> Option<usize> {
        let position = |shorten: fn(&str) -> &str| {
            self.names.iter().position(|it| shorten(it).eq_ignore_ascii_case(name))
        };
        position(str::trim).or_else(|| position(without_rig))
    }

    /// Prefers a plain clip to a special one, then the better word, then the shorter name.
    fn usual(&self, kind: ClipKind) -> Option<usize> {
        let (wanted, ruled_out) = vocabulary(kind);
        let rank = |(clip, words): (usize, &Vec<String>)| {
            let has = |term: &str| words.iter().any(|word| is_form_of(word, term));
            let (word, term) =
                wanted.iter().copied().flatten().enumerate().find(|(_, it)| has(it))?;
            let is_special = SPECIAL.iter().any(|it| it != term && has(it));
            let is_ruled_out = ruled_out.iter().copied().flatten().any(|it| has(it));
            (!is_ruled_out).then_some((is_special, word, words.len(), clip))
        };
        self.words.iter().enumerate().filter_map(rank).min().map(|(.., clip)| clip)
    }
}

/// Drops the name of the skeleton, which a clip from an FBX file has before its own.
fn without_rig(name: &str) -> &str {
    name.split_once('|').map_or(name, |(_, clip)| clip)
}

/// Splits a name into words in lower case. A number is a word of its own.
fn words(name: &str) -> Vec<String> {
    let snake = name.to_snake_case();
    let split_number = |word: &str| {
        let (letters, digits) =
            word.split_at(word.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        [letters.to_owned(), digits.to_owned()]
    };
    snake.split('_').flat_map(split_number).filter(|word| !word.is_empty()).collect()
}

fn is_form_of(word: &str, term: &str) -> bool {
    word == term || term.len() >= 4 && word.starts_with(term)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ClipKind::*;

    fn chosen(names: &'static str, wanted: ClipUse, fit: &Fit) -> &'static str {
        let clips = ClipNames::new(names.split(", "));
        clips.choose(&wanted, fit).map_or("", |clip| clips.names[clip])
    }

    fn assert_matches(names: &'static str, expected: &[(ClipKind, &str)]) {
        for &(kind, name) in expected {
            assert_eq!(chosen(names, kind.into(), &Fit::default()), name, "{kind:?}");
        }
    }

    #[test]
    fn the_names_of_skeletons_and_creatures_are_looked_past() {
        assert_matches(
            "Armature|Gallop_Jump, Armature|Idle_HitReact_Left, Armature|Idle_2, Armature|Idle, Armature|Gallop, Armature|Walk",
            &[
                (Idle, "Armature|Idle"),
                (Walk, "Armature|Walk"),
                (Run, "Armature|Gallop"),
                (Hit, "Armature|Idle_HitReact_Left"),
                (Death, ""),
            ],
        );
        assert_matches(
            "Frog_Attack, Frog_Death, Frog_Idle, Frog_Jump",
            &[(Run, "Frog_Jump"), (Ranged, "Frog_Attack"), (Death, "Frog_Death"), (Hit, "")],
        );
        assert_matches(
            "Fly_Attack, Fly_Idle, Fly_Flying",
            &[(Idle, "Fly_Idle"), (Walk, "Fly_Flying")],
        );
    }

    #[test]
    fn the_plain_clip_is_chosen_among_its_variants() {
        assert_matches(
            "Block_Attack, 1H_Melee_Attack_Chop, 1H_Ranged_Shoot, 2H_Melee_Idle, Block_Hit, Death_A_Pose, Death_A, \
             Dodge_Backward, Dodge_Forward, Hit_A, Unarmed_Idle, Running_Strafe_Left, Running_A, Running_B",
            &[
                (Idle, "Unarmed_Idle"),
                (Walk, "Running_A"),
                (Melee, "1H_Melee_Attack_Chop"),
                (Ranged, "1H_Ranged_Shoot"),
                (Hit, "Hit_A"),
                (Death, "Death_A"),
                (Dodge, "Dodge_Forward"),
                (Stagger, ""),
            ],
        );
        assert_matches(
            "static, wheelchair-move-forward, jump, walk, die, attack-melee-right, Attack01",
            &[(Run, "walk"), (Death, "die"), (Melee, "Attack01")],
        );
    }

    #[test]
    fn a_model_with_no_idle_loops_what_it_has_but_not_an_act() {
        assert_matches("Swim", &[(Idle, "Swim")]);
        assert_matches("Armature|mixamo.com|Layer0", &[(Idle, "Armature|mixamo.com|Layer0")]);
        assert_matches("Open, Death, Jump_Attack", &[(Idle, ""), (Walk, "")]);
    }

    #[test]
    fn an_attack_plays_its_own_clip_then_the_looks_and_then_the_usual_one() {
        let names = "Wolf_Attack, Wolf_Bite, Wolf_Howl";
        let attack = |id: &str| ClipUse { name: id.into(), kind: Melee };
        let fit =
            |name: &str| Fit { clip_names: [("attack", name.into())].into(), ..Fit::default() };
        assert_eq!(chosen(names, attack("bite"), &fit("howl")), "Wolf_Bite");
        assert_eq!(chosen(names, attack("pounce"), &fit("howl")), "Wolf_Howl");
        assert_eq!(chosen(names, attack("attack"), &fit("howl")), "Wolf_Howl");
        assert_eq!(chosen(names, attack("pounce"), &Fit::default()), "Wolf_Attack");
        assert_eq!(chosen(names, attack("attack"), &fit("")), "");
    }
}
