//! How things look and sound. The rules only pass these on to the view.

use super::{ClipNames, Fit, ModelUse};
use crate::content::load::{Checker, number};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AssetKind {
    Model,
    Image,
    Sound,
    /// A sound that is streamed, and may be long.
    Music,
}

impl AssetKind {
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Model => &["glb", "gltf"],
            Self::Image => &["png"],
            Self::Sound => &["ogg", "wav"],
            Self::Music => &["ogg"],
        }
    }

    /// Whether a file has an extension of this kind.
    pub fn accepts(self, path: &str) -> bool {
        let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
        self.extensions().iter().any(|it| it.eq_ignore_ascii_case(extension))
    }

    /// What a file is, by its extension. Music counts as a sound.
    pub fn of(path: &str) -> Option<Self> {
        [Self::Model, Self::Image, Self::Sound].into_iter().find(|kind| kind.accepts(path))
    }
}

/// A file's path inside the data folder, such as `models/shark.glb`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, extend("x-asset" = "of no stated kind"))]
pub struct Asset {
    pub(crate) path: String,
    /// Its place in [`Content::assets`](crate::content::Content::assets).
    #[serde(skip)]
    pub index: usize,
    /// For a model, its place in [`Content::models`](crate::content::Content::models).
    #[serde(skip)]
    pub model: usize,
}

/// Written `"#8fd0ff"`; held as sRGB from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(inline, extend("format" = "color", "pattern" = "^#?[0-9a-fA-F]{6}$"))]
pub struct Colour(pub [f32; 3]);

impl Default for Colour {
    fn default() -> Self {
        Self([1.0; 3])
    }
}

impl From<Colour> for String {
    fn from(Colour(rgb): Colour) -> Self {
        let [red, green, blue] = rgb.map(|it| (it * 255.0).round() as u8);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, rgb @ ..]) if digits.len() == 6 => Ok(Self(rgb.map(|it| f32::from(it) / 255.0))),
            _ => Err(format!("must be a colour such as \"#8fd0ff\", not \"{text}\"")),
        }
    }
}

/// How a hero, a monster, a prop or an item is drawn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// A glTF model, whose front is toward +z. Without one, a plain shape of the true size is drawn.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub model: Option<Asset>,
    /// A factor on the model's size.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub scale: f32,
    /// Degrees by which the model is turned to its left. One that faces away needs 180.
    #[schemars(range(min = -360, max = 360))]
    pub turn: f32,
    /// Degrees by which the model is tipped forward, before it is turned. One that lies on its face needs -90.
    #[schemars(range(min = -360, max = 360))]
    pub tilt: f32,
    /// Metres to which the model's height is fitted, before `scale`. It then stands on the ground.
    #[schemars(range(min = 0.01, max = 100))]
    pub height: Option<f32>,
    /// The model's nodes, meshes or materials that are left out, by name. `check` lists them.
    pub hide: Vec<String>,
    /// The model's clips, where their names don't tell which is which.
    pub(crate) clips: ClipNames,
    /// Multiplies the model's colours.
    pub tint: Colour,
    /// Degrees by which the model's colours are turned round the colour wheel.
    pub hue: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            model: None,
            scale: 1.0,
            turn: 0.0,
            tilt: 0.0,
            height: None,
            hide: Vec::new(),
            clips: ClipNames::default(),
            tint: Colour::default(),
            hue: 0.0,
        }
    }
}

impl Look {
    /// Adds the model to the content's list of models. Returns the fit, which any model that takes
    /// its place shares.
    pub(super) fn check(&mut self, used_as: &ModelUse, check: &mut Checker) -> Fit {
        let Self { turn, tilt, height, .. } = *self;
        let (hide, clip_names) = (self.hide.clone(), self.clips.played_by(used_as));
        let fit = Fit { turn, tilt, height, is_grounded: height.is_some(), hide, clip_names };
        check_model(&mut self.model, &fit, used_as, check);
        fit
    }
}

/// What is seen and heard of an attack.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AttackLook {
    /// What flies, falls, circles or bursts from the ground. Without one, the hit shape is drawn, or flames for fire that flies or lingers.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub model: Option<Asset>,
    /// A factor on the size of the model or the flames. Whatever flies is also scaled by its hit radius.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub scale: f32,
    /// Degrees by which the model is turned to its left. One that faces away needs 180.
    #[schemars(range(min = -360, max = 360))]
    pub turn: f32,
    /// Degrees by which the model is tipped forward, before it is turned. One that lies on its face needs -90.
    #[schemars(range(min = -360, max = 360))]
    pub tilt: f32,
    /// Metres to which the model's height is fitted, before `scale`.
    #[schemars(range(min = 0.01, max = 100))]
    pub height: Option<f32>,
    /// The model's nodes, meshes or materials that are left out, by name. `check` lists them.
    pub hide: Vec<String>,
    /// The model's clips, where their names don't tell which is which.
    pub(crate) clips: ClipNames,
    /// An animal that appears for a moment beside the hero.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub spirit: Option<Asset>,
    /// Metres above the ground at which the spirit appears.
    pub spirit_height: f32,
    /// The colour of its light and trail.
    pub colour: Colour,
    /// What it sheds as it flies and hits, and the outline of its `ripple`.
    pub element: Element,
    /// How its shape is painted on the ground.
    pub motif: Motif,
    /// Blades of light that cross a fan, by turns from the left and the right.
    #[serde(with = "number::Integer::<0, 8>")]
    pub blades: u32,
    /// Played when it fires.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
    /// Played when something that fell or was thrown lands.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub impact_sound: Option<Asset>,
}

impl Default for AttackLook {
    fn default() -> Self {
        Self {
            model: None,
            scale: 1.0,
            turn: 0.0,
            tilt: 0.0,
            height: None,
            hide: Vec::new(),
            clips: ClipNames::default(),
            spirit: None,
            spirit_height: 0.0,
            colour: Colour([0.7, 0.9, 1.0]),
            element: Element::Plain,
            motif: Motif::Plain,
            blades: 0,
            sound: None,
            impact_sound: None,
        }
    }
}

impl AttackLook {
    pub(super) fn check(&mut self, used_as: &ModelUse, check: &mut Checker) {
        let Self { turn, tilt, height, .. } = *self;
        let (hide, clip_names) = (self.hide.clone(), self.clips.played_by(used_as));
        // The view tells what flies from what walks by where its origin is, so that is kept.
        let fit = Fit { turn, tilt, height, is_grounded: false, hide, clip_names };
        check_model(&mut self.model, &fit, used_as, check);
        check.asset("look.spirit", &mut self.spirit, AssetKind::Model);
        check.asset("look.sound", &mut self.sound, AssetKind::Sound);
        check.asset("look.impact_sound", &mut self.impact_sound, AssetKind::Sound);
    }
}

fn check_model(model: &mut Option<Asset>, fit: &Fit, used_as: &ModelUse, check: &mut Checker) {
    check.model("look.model", model, fit, used_as);
    check.each("look.hide", &mut fit.hide.clone(), |name, check| check.part_of(model, "", name));
    for (key, name) in fit.clip_names.iter().filter(|(_, name)| !name.is_empty()) {
        check.clip_of(model, &format!("look.clips.{key}"), name);
    }
}

/// What an attack seems to be made of. It changes only what is seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    /// Light alone.
    Plain,
    /// Flames that rise, and a ring of tongues.
    Fire,
    /// Snowflakes that drift down, and a six-pointed star.
    Frost,
    /// Bubbles that rise.
    Poison,
    /// Short bolts, a jagged trail and a jagged ring.
    Shock,
    /// Stones that are thrown up, and a broken ring.
    Earth,
    /// Drops that fall, and a ring of waves.
    Water,
    /// Curls of air that turn.
    Wind,
    /// Leaves that flutter down.
    Leaf,
    /// Stars that hang in the air.
    Light,
}

/// How a shape is painted on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Motif {
    /// An even fill.
    Plain,
    /// Claw marks.
    Slash,
    /// Rings that spread.
    Ripple,
    /// A whirl.
    Swirl,
    /// A magic circle, onto which light falls from the sky.
    Runes,
    /// Liquid that spatters, bubbles and leaves a puddle.
    Splash,
}
