//! Whether a feat can be earned with what is open. `check` refuses a feat that waits for itself, and
//! the results point only at feats that are within reach.

use super::{
    Content, Counter, DodgeStyle, Feat, Id, Monster, Place, Requirement, Site, Threshold, Unlock,
    Usage,
};

/// An arena, with what its scene adds to the definitions.
pub struct ArenaContents {
    pub id: String,
    /// The ids of the sites that its author placed, or `None` if the scene has not been read.
    pub sites: Option<Vec<String>>,
    /// The ids of the monsters that its spawners name.
    pub monsters: Vec<String>,
}

pub struct Feasibility<'a> {
    content: &'a Content,
    arenas: Vec<ArenaContents>,
}

impl<'a> Feasibility<'a> {
    /// Goes by the definitions alone, so a site that only authors place may be in any arena.
    pub fn new(content: &'a Content) -> Self {
        let unread =
            |id: &String| ArenaContents { id: id.clone(), sites: None, monsters: Vec::new() };
        Self::with_scenes(content, content.arena_ids.iter().map(unread).collect())
    }

    pub fn with_scenes(content: &'a Content, arenas: Vec<ArenaContents>) -> Self {
        Self { content, arenas }
    }

    /// Whether the things that `is_open` allows are enough for the feat.
    pub fn allows(&self, feat: &Feat, is_open: &dyn Fn(&Unlock) -> bool) -> bool {
        let (content, goal, only) = (self.content, &feat.goal, &feat.only);
        let heroes = Vec::from_iter(content.heroes.names().filter(|&id| {
            only.hero.as_ref().is_none_or(|it| it.name == id) && is_open(&Unlock::Hero(id.into()))
        }));
        let arenas = Vec::from_iter(self.arenas.iter().filter(|it| {
            only.arena.as_ref().is_none_or(|id| id.eq_ignore_ascii_case(&it.id))
                && is_open(&Unlock::Arena(it.id.clone()))
        }));
        let tier = feat.tier();
        if heroes.is_empty()
            || arenas.is_empty()
            || tier as usize > content.rules.danger.tiers.len()
        {
            return false;
        }
        let can_grab =
            |id: &&str| content.heroes.get(id).is_some_and(|it| it.dodge.style == DodgeStyle::Grab);
        if goal.count == Counter::Grabs {
            return heroes.iter().any(can_grab);
        }
        let usual_kind = goal.count.subject_kinds().first().copied();
        let Some(kind) = goal.subject_kind().or(usual_kind) else { return true };
        let count_in = |arenas: &[&ArenaContents]| {
            let ids = self.subjects(kind, &heroes, arenas, is_open);
            ids.iter().filter(|id| goal.covers((kind, id.as_str()).into(), content)).count()
        };
        let found = match feat.lifetime {
            true => count_in(&arenas),
            false => arenas.iter().map(|&arena| count_in(&[arena])).max().unwrap_or(0),
        };
        found >= kinds_needed(goal, feat.lifetime)
    }

    /// Returns each feat that could be earned if everything were open, but whose needs are opened
    /// only by itself or by feats that wait for it. With each comes one thing that it lacks.
    pub fn circular(&self) -> Vec<(Id<Feat>, Option<Unlock>)> {
        let content = self.content;
        let mut waiting = Vec::from_iter(content.feats.iter().map(|(id, _)| id));
        waiting.retain(|&id| self.allows(&content.feats[id], &|_| true));
        loop {
            let before = waiting.clone();
            let is_open = |what: &Unlock| {
                let mut openers = content.feats_opening(what).peekable();
                openers.peek().is_none() || openers.any(|id| !before.contains(&id))
            };
            waiting.retain(|&id| !self.allows(&content.feats[id], &is_open));
            if waiting.len() < before.len() {
                continue;
            }
            let lack_of = |id: Id<Feat>| {
                let would_do = |lack: &Unlock| {
                    self.allows(&content.feats[id], &|what| what == lack || is_open(what))
                };
                content.unlocks().into_iter().find(would_do)
            };
            // A feat that opens nothing is held up by another, and is no cause itself.
            waiting.retain(|&id| content.feats[id].opens.iter().any(|what| !is_open(&what)));
            return waiting.iter().map(|&id| (id, lack_of(id))).collect();
        }
    }

    /// Returns the message for a [circular](Self::circular) feat.
    pub fn explain(lack: Option<Unlock>) -> String {
        let needed = lack.map_or("what".into(), |it| format!("`{}`, which", it.kind_and_id().1));
        format!(
            "it can never be earned: it needs {needed} is opened only by itself, or by a feat that can't be earned first"
        )
    }

    /// Returns the ids of one kind that these heroes can meet in these arenas.
    fn subjects(
        &self,
        kind: &str,
        heroes: &[&str],
        arenas: &[&ArenaContents],
        is_open: &dyn Fn(&Unlock) -> bool,
    ) -> Vec<String> {
        let content = self.content;
        let characters = || {
            content.characters.iter().filter(|(_, character)| {
                arenas.iter().any(|arena| {
                    let has_place = match &character.place {
                        Place::Site(site) => self.has_site(arena, site.id()),
                        Place::Start | Place::Altar => true,
                    };
                    has_place && character.arenas.allows(&arena.id)
                })
            })
        };
        let is_met = |needs: &Requirement| {
            arenas.iter().any(|arena| needs.arenas.allows(&arena.id))
                && (needs.heroes.is_empty()
                    || needs.heroes.iter().any(|it| heroes.contains(&it.name.as_str())))
        };
        match kind {
            "heroes" => heroes.iter().map(|&id| id.into()).collect(),
            "arenas" => arenas.iter().map(|it| it.id.to_lowercase()).collect(),
            "monsters" => {
                self.monsters(arenas).iter().map(|&id| content.monsters.name(id).into()).collect()
            }
            "sites" => (content.sites.iter())
                .filter(|(id, _)| arenas.iter().any(|arena| self.has_site(arena, *id)))
                .map(|(id, _)| content.sites.name(id).into())
                .collect(),
            "mutations" => (content.mutations.names().map(String::from))
                .filter(|id| is_open(&Unlock::Mutation(id.clone())))
                .collect(),
            "topics" => (characters())
                .flat_map(|(id, it)| it.topics.iter().enumerate().map(move |topic| (id, topic)))
                .filter(|(_, (_, topic))| is_met(&topic.needs))
                .map(|(id, (index, _))| content.topic_id(id, index))
                .collect(),
            "contracts" => (content.contracts.iter())
                .filter(|(id, it)| {
                    let mut offered = characters().flat_map(|(_, it)| &it.contracts);
                    is_met(&it.needs) && offered.any(|link| link.id() == *id)
                })
                .map(|(id, _)| content.contracts.name(id).into())
                .collect(),
            _ => {
                let all = content.definitions().into_iter().filter(|it| it.0 == kind);
                all.map(|(_, id)| id.into()).collect()
            }
        }
    }

    fn has_site(&self, arena: &ArenaContents, id: Id<Site>) -> bool {
        let (site, name) = (&self.content.sites[id], self.content.sites.name(id));
        let is_placed = match &arena.sites {
            Some(placed) => placed.iter().any(|it| it.eq_ignore_ascii_case(name)),
            None => site.count == 0,
        };
        is_placed || (site.count > 0 && site.arenas.allows(&arena.id))
    }

    /// Returns the monsters that spawn in these arenas, and all that those hatch or summon.
    fn monsters(&self, arenas: &[&ArenaContents]) -> Vec<Id<Monster>> {
        let (content, mut pending) = (self.content, Vec::new());
        for arena in arenas {
            let at_home = content.monsters.iter().filter(|it| it.1.spawn.arenas.allows(&arena.id));
            let events = content.minute_events.iter().filter(|it| it.1.arenas.allows(&arena.id));
            let waves = content.theme(&arena.id).into_iter().flat_map(|theme| &theme.waves);
            pending.extend(at_home.map(|(id, _)| id));
            pending.extend(events.map(|(_, it)| it.monster.id()));
            pending.extend(waves.map(|wave| wave.monster.id()));
            pending.extend(arena.monsters.iter().filter_map(|id| content.monsters.find(id)));
            for (id, site) in content.sites.iter() {
                // A site that may be anywhere says nothing about where its guards are.
                let is_here = self.has_site(arena, id) && (site.count > 0 || arena.sites.is_some());
                if let (Usage::Guards { monster: Some(monster), .. }, true) = (&site.usage, is_here)
                {
                    pending.push(monster.id());
                }
            }
        }
        let mut found = Vec::new();
        while let Some(id) = pending.pop() {
            if !found.contains(&id) {
                found.push(id);
                pending.extend(offspring(&content.monsters[id]));
            }
        }
        found
    }
}

fn offspring(monster: &Monster) -> impl Iterator<Item = Id<Monster>> {
    let aftermaths = monster.attacks.iter().map(|it| &it.aftermath).chain([&monster.aftermath]);
    let summons = monster.reactions.iter().map(|it| &it.payload.summons);
    let broods = aftermaths.map(|it| &it.brood).chain(summons).flatten();
    broods.filter_map(|brood| Some(brood.monster.as_ref()?.id()))
}

/// Returns how many different subjects a goal takes.
fn kinds_needed(goal: &Threshold, is_lifetime: bool) -> usize {
    use Counter::{Artifacts, Blessings, Masteries, Mutations, Topics};
    let is_once_a_run =
        matches!(goal.count, Artifacts | Blessings | Masteries | Mutations | Topics);
    if goal.different || (is_once_a_run && !is_lifetime) { goal.amount as usize } else { 1 }
}
