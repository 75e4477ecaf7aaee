//! How things look and sound. The rules only pass these on to the view.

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
            Self::Model => &["glb"],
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
    /// A `.glb` that faces +z. Without one, a plain shape of the true size is drawn.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub model: Option<Asset>,
    /// A factor on the model's size.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub scale: f32,
    /// Multiplies the model's colours.
    pub tint: Colour,
    /// Degrees by which the model's colours are turned round the colour wheel.
    pub hue: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self { model: None, scale: 1.0, tint: Colour::default(), hue: 0.0 }
    }
}

impl Look {
    pub(super) fn check(&mut self, check: &mut Checker) {
        check.asset("look.model", &mut self.model, AssetKind::Model);
    }
}

/// What is seen and heard of an attack.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AttackLook {
    /// What flies, falls, circles or bursts from the ground. Without one, the hit shape is drawn.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub model: Option<Asset>,
    /// A factor on the model's size. Whatever flies is also scaled by its hit radius.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub scale: f32,
    /// An animal that appears for a moment beside the hero.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub spirit: Option<Asset>,
    /// Metres above the ground at which the spirit appears.
    pub spirit_height: f32,
    /// The colour of its light and trail.
    pub colour: Colour,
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
            spirit: None,
            spirit_height: 0.0,
            colour: Colour([0.7, 0.9, 1.0]),
            motif: Motif::Plain,
            blades: 0,
            sound: None,
            impact_sound: None,
        }
    }
}

impl AttackLook {
    pub(super) fn check(&mut self, check: &mut Checker) {
        check.asset("look.model", &mut self.model, AssetKind::Model);
        check.asset("look.spirit", &mut self.spirit, AssetKind::Model);
        check.asset("look.sound", &mut self.sound, AssetKind::Sound);
        check.asset("look.impact_sound", &mut self.impact_sound, AssetKind::Sound);
    }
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
