//! The screen that offers cards, under a bar that shows the hero's HP, gold and build.

use crate::{
    build_parts::{artifact_slot, plain_perks},
    card_parts::{CARD, details, price, tags_on_lower_edge},
    element::{Align::*, Element, column, label, layers, plate, row},
    hud,
    rewards::{blessings, counter, epilogue},
    stages::stages,
    theme::*,
};

const KINDS: [&str; 11] = [
    "attack",
    "rare",
    "passive",
    "upgrade",
    "blessing",
    "combo",
    "gift",
    "mastery",
    "mutation_common",
    "mutation_rare",
    "mutation_epic",
];
const GAP: f32 = 8.0;

pub(crate) fn cards() -> Element {
    let keyed = |name| {
        let words = label("", 17.0, CREAM, Start).outlined().named("label").height(38.0);
        let content = row([keycap().at(Start, Middle), words.margin(9.0, 0.0, 0.0, 2.0)]);
        button_with(name, content.at(Middle, Middle)).size(210.0, 42.0)
    };
    // The rays have a row of their own, which keeps them behind the neighbouring cards too.
    let aura =
        layers([rays(860.0).named("light")]).named("aura*5").size(CARD[0], CARD[1]).inset(GAP);
    let card_row = |name, card| row([card]).named(name).at(Middle, Start);
    let buttons = row([row([button("sale*3", "", 280.0, 42.0)]).named("sales")])
        .with_children(["reroll", "banish", "skip"].map(keyed));
    let hands = layers([
        card_row("auras", aura),
        card_row("cards", card().named("card*5")),
        blessings().at(Middle, Start),
        counter(),
    ]);
    let offer = layers([
        hands.margin(0.0, 74.0, 0.0, 0.0),
        dyed_ribbon(&["gold", "teal", "violet"]).named("banner"),
        buttons.height(54.0).at(Middle, End),
    ]);
    layers([
        vignette(),
        stages(),
        offer.height(660.0).at(Stretch, Middle).margin(0.0, 48.0, 0.0, 0.0),
        epilogue(),
        status_bar().named("belongings"),
    ])
}

fn status_bar() -> Element {
    let hero = row([
        hud::pause(),
        hud::health().size(190.0, 26.0).at(Start, Middle).margin(10.0, 0.0, 12.0, 0.0),
        gold_counter(16.0).at(Start, Middle),
        row([plain_perks(14)]).named("perks").at(Start, Middle).margin(14.0, 1.0, 0.0, 0.0),
    ]);
    layers([
        hero.at(Start, Middle).margin(14.0, 0.0, 0.0, 0.0),
        row([artifact_slot()]).named("build").at(End, Middle).margin(0.0, 0.0, 14.0, 0.0),
    ])
    .height(60.0)
    .at(Stretch, Start)
}

fn recipe() -> Element {
    let part = row([
        icon("part_icon", 30.0),
        label("", 14.0, SEPIA, Start).named("progress").height(30.0).margin(2.0, 0.0, 6.0, 0.0),
    ]);
    column([
        picture("flourish", 190.0, 10.0),
        label("", 13.0, WINE, Middle).named("combo").height(19.0),
        row([part.named("part*4")]).named("parts").at(Middle, Start),
        label("", 12.0, SEPIA, Middle).named("other").height(16.0),
    ])
    .named("recipe")
}

/// The artifact that a mastery changes.
fn mastered() -> Element {
    let artifact = row([
        icon("artifact_icon", 36.0),
        column([
            label("@card-mastery-of", 12.0, SEPIA, Start).height(16.0),
            label("", 14.0, INK, Start).named("artifact_name").height(20.0),
        ])
        .width(158.0)
        .margin(6.0, 0.0, 0.0, 0.0),
    ]);
    column([
        picture("flourish", 190.0, 10.0),
        artifact.at(Middle, Start).margin(0.0, 2.0, 0.0, 2.0),
        label("", 12.0, WINE, Middle).named("rival").height(17.0),
    ])
    .named("mastered")
}

/// A medallion on the gap to the card on the left, for two cards of which only one can ever be had.
fn either() -> Element {
    let word = label("@card-either", 14.0, GOLD, Middle).outlined().margin(0.0, 0.0, 0.0, 2.0);
    let medallion = picture("socket_lit", 58.0, 58.0).with_children([word]);
    medallion.named("either").hidden().at(Start, Start).margin(-29.0 - GAP, 70.0, 0.0, 0.0)
}

fn card() -> Element {
    let faces = KINDS.map(|kind| plate(&format!("card_{kind}"), [0.0; 2], 10.0).named(kind));
    let from_top = |element: Element, y| element.at(Middle, Start).margin(0.0, y, 0.0, 0.0);
    let stars = [
        [4.0, 70.0, 44.0],
        [232.0, 120.0, 34.0],
        [6.0, 380.0, 30.0],
        [228.0, 8.0, 28.0],
        [60.0, 128.0, 26.0],
        [234.0, 470.0, 40.0],
    ];
    let body = layers([
        ring().named("focus").hidden(),
        layers(faces).named("face"),
        from_top(icon("icon", 112.0), 39.0),
        from_top(label("", 14.0, CREAM, Middle).outlined().named("kind").size(200.0, 22.0), 15.0),
        from_top(row([pip(18.0, GOLD).named("pip*9")]).named("pips"), 148.0),
        from_top(
            label("", 18.0, CREAM, Middle).outlined().wrapping().named("name").size(226.0, 50.0),
            165.0,
        ),
        from_top(details().width(204.0), 220.0),
        recipe().at(Stretch, End).inset(15.0),
        mastered().at(Stretch, End).inset(15.0),
        tags_on_lower_edge(),
        from_top(price(), -26.0),
        either(),
        keycap().at(Start, Start).inset(-5.0),
        sparkles(&stars),
    ]);
    let backs = [("card_back", "chest_back"), ("card_back_scaly", "amber_back")]
        .map(|(picture, name)| plate(picture, [0.0; 2], 10.0).named(name));
    layers([body.named("body"), layers(backs).named("backs").hidden()])
        .size(CARD[0], CARD[1])
        .inset(GAP)
}
