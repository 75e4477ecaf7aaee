//! The save format of the player.

use super::*;
use crate::{
    content::{self, Stats},
    run::{
        Assists, Card, Dodge, Experience, Focus, Hero, Merchant, Offer, OfferKind, OwnedArtifact,
        Score, SignedContract, Talk,
        player::{Player, build::Build, dodge::DodgeSupply},
        progression::{offer::Offers, trade::Trade},
        situation::Surroundings,
    },
    stored::*,
};

stored_struct! {
    struct SavedPlayer for Player {
        hero: SavedHero,
        experience: SavedExperience,
        build: SavedBuild,
        offers: SavedOffers,
        weapons: SavedWeapons,
        #[serde(default)]
        triggers: SavedTriggerState,
        trade: SavedTrade,
        score: SavedScore,
        #[serde(default)]
        talk: Option<SavedTalk>,
    }

    struct SavedTalk for Talk {
        character: SavedId<content::Character>,
        topic: Option<Index>,
    }

    struct SavedHero for Hero {
        kind: SavedId<content::Hero>,
        position: Vector,
        previous: Vector,
        facing: Direction,
        radius: NonNegative,
        stats: SavedStats,
        #[serde(default)]
        lasting_max_hp: NonNegative,
        hp: Real,
        shield: Real,
        mana: Real,
        gold: u32,
        #[serde(default)]
        gold_spent: u32,
        #[serde(default)]
        assists: SavedAssists,
        #[serde(default)]
        was_assisted: bool,
        dodge: Option<SavedDodge>,
        #[serde(default)]
        dodge_supply: SavedDodgeSupply,
        focus: SavedFocus,
        #[serde(default)]
        still_since: PastTick,
        #[serde(default)]
        surroundings: SavedSurroundings,
        #[serde(default)]
        stolen_hp: NonNegative,
        last_hit: Option<(PastTick, Option<SavedId<content::Monster>>)>,
        press_expires: Option<AnyTick>,
        status: SavedStatusEffects,
        is_invulnerable: bool,
    } skipping [last_damage_cause]

    struct SavedStats for Stats {
        max_hp: Positive,
        regeneration: NonNegative,
        max_mana: NonNegative,
        mana_regeneration: NonNegative,
        speed: NonNegative,
        pickup_radius: NonNegative,
        critical_chance: Fraction,
        evasion: Fraction,
        defence: NonNegative,
        power: NonNegative,
        dodge_cost: NonNegative,
        extra_shots: NonNegative,
        area: NonNegative,
        fire_rate: NonNegative,
        ripostes: NonNegative,
        #[serde(default = "one")]
        riposte_power: NonNegative,
        #[serde(default = "one")]
        riposte_rate: NonNegative,
        #[serde(default)]
        critical_damage: NonNegative,
        #[serde(default = "one")]
        duration: NonNegative,
        #[serde(default)]
        extra_stacks: NonNegative,
        #[serde(default)]
        lifesteal: NonNegative,
        #[serde(default = "one")]
        damage_taken: NonNegative,
        #[serde(default = "one")]
        healing: NonNegative,
        #[serde(default = "one")]
        xp_gain: NonNegative,
        #[serde(default = "one")]
        gold_gain: NonNegative,
        #[serde(default = "one")]
        score_gain: NonNegative,
        #[serde(default = "one")]
        luck: NonNegative,
        #[serde(default)]
        extra_cards: NonNegative,
        #[serde(default = "one")]
        dodge_distance: NonNegative,
        #[serde(default = "one")]
        dodge_window: NonNegative,
        #[serde(default)]
        dodge_charges: NonNegative,
        #[serde(default)]
        extra_focus: NonNegative,
        #[serde(default)]
        focus_loss: NonNegative,
    }

    struct SavedDodge for Dodge {
        began: PastTick,
        origin: Vector,
        is_perfect: bool,
        direction: Direction,
        cost: Real,
        #[serde(default)]
        has_grabbed: bool,
    }

    #[derive(Default)]
    struct SavedDodgeSupply for DodgeSupply {
        in_a_row: SmallCount,
        rested: AnyTick,
        charges: SavedCooldown,
    }

    #[derive(Default)]
    struct SavedSurroundings for Surroundings {
        nearby: u32,
        companions: u32,
        is_boss_alive: bool,
    }

    struct SavedFocus for Focus {
        stacks: SmallCount,
        fades: AnyTick,
        riposte_ready: AnyTick,
    }

    struct SavedExperience for Experience {
        level: PositiveCount,
        xp: WideCount,
        needed: WideCount,
        #[serde(default)]
        fraction: Fraction,
    }

    struct SavedBuild for Build {
        owned: List<SavedOwnedArtifact>,
        retired: List<SavedId<content::Artifact>>,
        blessings: List<SavedId<content::Effect>>,
        #[serde(default)]
        mutations: List<SavedId<content::Mutation>>,
        #[serde(default)]
        locked: List<SavedId<content::Mutation>>,
    }

    struct SavedOwnedArtifact for OwnedArtifact {
        artifact: SavedId<content::Artifact>,
        level: ArtifactLevel,
        #[serde(default)]
        mastery: Option<SavedId<content::Mastery>>,
        #[serde(default)]
        gains: List<u32>,
        boost: Strength,
        charges: Count,
        fire_rate: Real,
        ready: List<AnyTick>,
        #[serde(default)]
        late: List<Count>,
    }

    struct SavedOffers for Offers {
        #[serde(alias = "dice")]
        rng: Rng,
        hero: Option<SavedId<content::Hero>>,
        owed: Queue<SavedOfferKind, LONG>,
        rerolls: SmallCount,
        banishes: SmallCount,
        #[serde(default)]
        turn: u32,
        #[serde(default)]
        only_heals: bool,
        offer: Option<SavedOffer>,
    }

    struct SavedOffer for Offer {
        kind: SavedOfferKind,
        cards: List<SavedCard>,
        rerolls: SmallCount,
        banishes: SmallCount,
    }

    struct SavedTrade for Trade {
        bag: List<SavedId<content::Item>, 3>,
        merchants: List<SavedMerchant>,
        contract: Option<SavedContract>,
        #[serde(default)]
        next_contract: AnyTick,
        drink_below: Option<u8>,
    }

    struct SavedMerchant for Merchant {
        position: Vector,
        wares: List<SavedId<content::Item>, 4>,
        #[serde(default)]
        mutation: Option<SavedId<content::Mutation>>,
        has_contract: bool,
        is_with_hero: bool,
        #[serde(default)]
        stocked: PastTick,
    }

    struct SavedContract for SignedContract {
        #[serde(default)]
        id: Option<SavedId<content::Contract>>,
        #[serde(alias = "perfect_dodges_left")]
        left: Count,
        ends: AnyTick,
        #[serde(default)]
        is_broken: bool,
    }

    struct SavedScore for Score {
        points: Total,
        bounty: Total,
        from_kills: Total,
        from_focus: Total,
        from_bosses: Total,
        lost: Total,
        at_victory: Option<u64>,
        tier_bonus: Real,
        #[serde(default)]
        site_bonus: NonNegative,
    }
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedAssists(Assists);

impl Stored for SavedAssists {
    type Live = Assists;

    fn store(live: &Assists) -> Self {
        Self(*live)
    }

    fn load(self, _: &Limits) -> Result<Assists, OutOfRange> {
        self.0.is_valid().then_some(self.0).ok_or_else(OutOfRange::default)
    }
}

stored_enum! {
    enum SavedOfferKind for OfferKind { Opening, Level, Chest, Blessing, Mutation, Shop, Ending, Talk, }

    enum SavedCard for Card {
        Artifact { artifact: SavedId<content::Artifact>, level: ArtifactLevel },
        Blessing { effect: SavedId<content::Effect> },
        Mutation { mutation: SavedId<content::Mutation> },
        Mastery { mastery: SavedId<content::Mastery> },
        Gain { artifact: SavedId<content::Artifact>, gain: Index },
        Heal,
        Gold,
        Score,
        Item { item: SavedId<content::Item> },
        Contract,
        Finish,
        KeepGoing,
    }
}
