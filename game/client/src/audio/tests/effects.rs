use super::*;

#[test]
fn hits_pickups_wind_ups_and_dodges_are_each_heard() {
    let mut studio = Studio::new();
    let (monster, position) = (studio.slime(), Vec2::ZERO);
    let hit = Event::MonsterHit {
        serial: 0,
        monster,
        position,
        damage: 1.0,
        taken: 1.0,
        critical: false,
        artifact: None,
    };
    let music = studio.record(|_| vec![]);
    for event in [
        hit,
        Event::OrbCollected { xp: 1 },
        Event::PotBreak { position },
        studio.wind_up(),
        Event::Dodge,
        Event::PerfectDodge { riposte: false },
    ] {
        let level = added(&studio.record(once(&event)), &music);
        assert!(level > 0.004, "{event:?} adds only {level}");
    }
}

#[test]
fn every_shipped_attack_wind_up_death_entrance_and_item_names_a_sound() {
    let content = Content::load(&GameFiles::shipped()).unwrap();
    for (id, artifact) in content.artifacts.iter() {
        let mut looks = artifact.attacks.iter().map(|attack| &attack.look);
        let is_heard = looks.any(|look| look.sound.is_some() || look.impact_sound.is_some());
        assert!(is_heard || artifact.attacks.is_empty(), "{}", content.artifacts.name(id));
    }
    for (id, monster) in content.monsters.iter() {
        let mut sounds = (monster.attacks.iter())
            .flat_map(|attack| [&attack.windup_sound, &attack.look.sound])
            .chain(monster.boss.iter().map(|boss| &boss.entrance.sound))
            .chain([&monster.death_sound]);
        assert!(sounds.all(Option::is_some), "{}", content.monsters.name(id));
    }
    for (id, item) in content.items.iter() {
        assert!(item.sound.is_some(), "{}", content.items.name(id));
    }
}

#[test]
fn a_death_on_the_right_is_heard_on_the_right() {
    let mut studio = Studio::new();
    let death = studio.death(Vec2::new(14.0, 0.0));
    let death = beyond(&studio.record(once(&death)), &studio.record(|_| vec![]));
    let [left, right] = [0, 1].map(|it| level(&side(&death, it)));
    assert!(right > 1.5 * left, "left {left}, right {right}");
}

#[test]
fn a_thousand_deaths_in_a_second_neither_clip_nor_roar_nor_hide_a_wind_up() {
    let mut studio = Studio::new();
    let (death, wind_up) = (studio.death(Vec2::ZERO), studio.wind_up());
    let music = studio.record(|_| vec![]);
    let one = studio.record(once(&death));
    let thousand = studio.record(|_| vec![death.clone(); 17]);
    let warned = studio.record(|frame| [once(&wind_up)(frame), vec![death.clone(); 17]].concat());
    assert!(warned.iter().all(|sample| sample.abs() < 1.0));
    let roar = added(&thousand, &music);
    assert!(roar < 5.0 * added(&one, &music), "a thousand are {roar}");
    assert!(added(&studio.record(once(&wind_up)), &music) > 0.5 * roar);
}

#[test]
fn a_wind_up_stands_out_of_a_thousand_deaths_of_every_kind_and_all_the_music() {
    let mut studio = Studio::new();
    studio.wait_for_minute(14);
    let kinds = studio.run.content().monsters.iter().cycle().take(17);
    let deaths: Vec<_> = kinds.map(|(id, _)| death_of(id, Vec2::ZERO)).collect();
    let wind_up = studio.wind_up();
    let [din, warned] = [vec![], vec![wind_up]].map(|warning| {
        studio.open().listen(1);
        studio
            .go_on(1, |frame| [&deaths[..], if frame == 20 { &warning } else { &[][..] }].concat())
    });
    assert!(warned.iter().all(|sample| sample.abs() < 1.0));
    // Hearing masks by band, so what counts is the octave that is kept for warnings.
    let in_band = |samples: &[f32]| {
        let channel = side(&samples[20 * FRAME..40 * FRAME], 0);
        level(&(1400..2800).step_by(3).map(|hertz| strength(&channel, hertz)).collect::<Vec<_>>())
    };
    let lead = in_band(&beyond(&warned, &din)) / in_band(&din);
    assert!(lead > 2.0, "the wind-up is {lead} times the rest");
}

#[test]
fn every_sound_at_once_stays_a_decibel_under_full_scale() {
    let mut studio = Studio::new();
    studio.open().listen(1);
    let Audio { sounds, mixer, .. } = &mut studio.audio;
    for sound in 0..<Cue as strum::VariantNames>::VARIANTS.len() {
        mixer.as_mut().unwrap().play(sounds, Voice { sound, ..Voice::interface(Cue::Record) });
    }
    let peak = studio.listen(1).iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((0.85..0.9).contains(&peak), "{peak}");
}

#[test]
fn the_heart_is_heard_at_low_hp_and_only_in_the_fight() {
    let mut studio = Studio::with(&["slime"]);
    studio.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
    assert_eq!(level(&studio.open().listen(1)), 0.0);
    studio.wait_until(|run| run.hero().hp < 0.29 * run.hero().stats.max_hp);
    studio.mood = Mood::Paused;
    assert_eq!(level(&studio.listen(1)), 0.0);
    studio.mood = Mood::Fight;
    let heart = level(&studio.listen(1));
    assert!(heart > 0.02, "{heart}");
}
