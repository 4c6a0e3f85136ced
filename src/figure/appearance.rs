use crate::model::{Age, Beard, Build, Clothes, Colour, Hair, Headwear, Look, Model, PersonId};
use strum::{IntoStaticStr, VariantArray};

/// A look with nothing left unset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Appearance {
    pub form: Form,
    pub skin: Colour,
    pub hair: Colour,
    pub headwear: Colour,
    pub clothes: Colour,
    pub trousers: Colour,
}

/// All that decides a figure's shape. Figures of one form share a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Form {
    pub age: Age,
    pub build: Build,
    pub hair: Hair,
    pub beard: Beard,
    pub headwear: Headwear,
    pub clothes: Clothes,
}

/// A part of a figure that has one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paint {
    Skin,
    SkinShade,
    Hair,
    Headwear,
    HeadwearShade,
    Clothes,
    ClothesShade,
    Trousers,
    Shoes,
    /// A little darker than the clothes, so that an arm shows against them.
    Sleeve,
    Mouth,
    /// Of what is held.
    Gift,
    White,
    Ink,
}

impl Appearance {
    /// Skin tones to choose from, from dark to light.
    pub const SKINS: [Colour; 8] =
        colours([0x4a2c1d, 0x63402a, 0x7d5136, 0x98663f, 0xb47f55, 0xcf9d74, 0xe3b893, 0xf2d3b8]);
    /// Hair colours to choose from. The first four are the commonest.
    pub const HAIRS: [Colour; 8] =
        colours([0x211a16, 0x35251b, 0x4f3523, 0x6f4a2a, 0xa2522b, 0xc9a35c, 0x9b9892, 0xe6e2da]);
    /// Dyes to choose from. The first twelve are the easiest to tell apart.
    pub const DYES: [Colour; 16] = colours([
        0xc8553d, 0xdd8a2e, 0xe0b13c, 0x6c9448, 0x2f8a72, 0x3a93b0, 0x4668a8, 0x7b5aa0, 0xb5476b,
        0xd98a94, 0x8a5a3c, 0x9c9062, 0xf1ede2, 0x8d949b, 0x4a4036, 0x2b3140,
    ]);

    /// A Person's appearance, with inheritance applied.
    pub fn of(model: &Model, person: &PersonId) -> Self {
        Self::completing(model.look(person), person)
    }

    /// Fills in what a look leaves unset, from the id alone, so that Persons can be told apart
    /// before anyone has dressed them. Nothing that marks a people, an age or a sex is varied.
    pub fn completing(look: Look, person: &PersonId) -> Self {
        let mut lot = Lot::of(person.as_str());
        let clothes = lot.draw(&Self::DYES[..12]);
        let hair = lot.draw(&Self::HAIRS[..4]);
        let cut = lot.draw(&[Hair::Short, Hair::Parted, Hair::Curly, Hair::Bob]);
        let garment = lot.draw(&[Clothes::Shirt, Clothes::Jacket, Clothes::Tunic]);
        let age = look.age.unwrap_or(Age::Adult);
        Self {
            form: Form {
                age,
                build: look.build.unwrap_or(Build::Medium),
                hair: look.hair.unwrap_or(cut),
                beard: look.beard.unwrap_or(Beard::None),
                headwear: look.headwear.unwrap_or(Headwear::None),
                clothes: look.clothes.unwrap_or(garment),
            },
            skin: look.skin.unwrap_or(Self::SKINS[4]),
            hair: look.hair_colour.unwrap_or(if age == Age::Elder { Self::HAIRS[6] } else { hair }),
            headwear: look.headwear_colour.unwrap_or(Self::DYES[12]),
            clothes: look.clothes_colour.unwrap_or(clothes),
            trousers: look.trousers_colour.unwrap_or(Self::DYES[14]),
        }
    }

    /// `own`, with the parts that [`Self::completing`] varies stated as they are here, unless they
    /// are inherited.
    pub fn pinning(&self, own: Look, inherited: Look) -> Look {
        own.over(Look {
            hair: inherited.hair.is_none().then_some(self.form.hair),
            hair_colour: inherited.hair_colour.is_none().then_some(self.hair),
            clothes: inherited.clothes.is_none().then_some(self.form.clothes),
            clothes_colour: inherited.clothes_colour.is_none().then_some(self.clothes),
            ..Look::default()
        })
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        match paint {
            Paint::Skin => self.skin,
            Paint::SkinShade => self.skin.shaded(0.82),
            Paint::Hair => self.hair,
            Paint::Headwear => self.headwear,
            Paint::HeadwearShade => self.headwear.shaded(0.8),
            Paint::Clothes => self.clothes,
            Paint::ClothesShade => self.clothes.shaded(0.78),
            Paint::Trousers => self.trousers,
            Paint::Shoes => Colour::hex(0x33271f),
            Paint::Sleeve => self.clothes.shaded(0.88),
            Paint::Mouth => Colour::hex(0x3d1512),
            Paint::Gift => Colour::hex(0xdd8a2e),
            Paint::White => Colour::hex(0xfffdf8),
            Paint::Ink => Colour::hex(0x0f0c0a),
        }
    }
}

impl Form {
    /// Whether the two have their bones in the same places, in every pose. A full beard moves the lips.
    pub fn has_bones_of(self, other: Self) -> bool {
        let bones = |it: Self| (it.age, it.build, it.beard == Beard::Full);
        bones(self) == bones(other)
    }

    /// The cut of the hair, if any of it shows.
    pub(super) fn visible_hair(self) -> Option<Hair> {
        match (self.headwear, self.hair) {
            (Headwear::Headscarf, _) | (_, Hair::Bald) => None,
            (Headwear::None, hair) | (_, hair @ (Hair::Bob | Hair::Long)) => Some(hair),
            _ => Some(Hair::Short),
        }
    }

    pub(super) fn shows_ears(self) -> bool {
        self.headwear != Headwear::Headscarf && !matches!(self.hair, Hair::Bob | Hair::Long)
    }
}

const fn colours<const COUNT: usize>(codes: [u32; COUNT]) -> [Colour; COUNT] {
    let (mut colours, mut index) = ([Colour::hex(0); COUNT], 0);
    while index < COUNT {
        colours[index] = Colour::hex(codes[index]);
        index += 1;
    }
    colours
}

/// The FNV-1a hash, which unlike the standard library's is the same in every release.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Choices that follow from some text and never change: the digits of its fingerprint.
pub(super) struct Lot(u64);

impl Lot {
    pub fn of(text: &str) -> Self {
        Self(fingerprint(text.as_bytes()) >> 8)
    }

    pub fn draw<T: Copy>(&mut self, choices: &[T]) -> T {
        let count = choices.len() as u64;
        let digit = self.0 % count;
        self.0 /= count;
        choices[digit as usize]
    }
}
