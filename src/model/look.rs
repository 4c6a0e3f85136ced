use std::fmt;
use std::str::FromStr;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// What a Person looks like. Each part that is unset is inherited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub age: Option<Age>,
    pub build: Option<Build>,
    pub skin: Option<Colour>,
    pub hair: Option<Hair>,
    pub hair_colour: Option<Colour>,
    pub beard: Option<Beard>,
    pub headwear: Option<Headwear>,
    pub headwear_colour: Option<Colour>,
    pub clothes: Option<Clothes>,
    pub clothes_colour: Option<Colour>,
    pub trousers_colour: Option<Colour>,
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($choice:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($choice),* }
    )*};
}

choices! {
    /// Sets height and the proportions of head and body.
    Age { Child, Youth, Adult, Elder }
    /// Sets the width of the body.
    Build { Slight, Medium, Broad }
    /// The cut of the hair.
    Hair { Bald, Short, Parted, Curly, Bob, Long, Bun }
    /// Hair on the face.
    Beard { None, Moustache, Goatee, Full }
    /// What is worn on the head.
    Headwear { None, Cap, Fez, Turban, Headscarf, Helmet, Hat, PeakedCap }
    /// The main garment, from the shortest to the longest.
    Clothes { Shirt, Jacket, Tunic, Dress, Robe }
}

/// A colour in sRGB, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

impl Look {
    /// This look, with what it leaves unset taken from `parent`.
    #[must_use]
    pub fn over(self, parent: Self) -> Self {
        Self {
            age: self.age.or(parent.age),
            build: self.build.or(parent.build),
            skin: self.skin.or(parent.skin),
            hair: self.hair.or(parent.hair),
            hair_colour: self.hair_colour.or(parent.hair_colour),
            beard: self.beard.or(parent.beard),
            headwear: self.headwear.or(parent.headwear),
            headwear_colour: self.headwear_colour.or(parent.headwear_colour),
            clothes: self.clothes.or(parent.clothes),
            clothes_colour: self.clothes_colour.or(parent.clothes_colour),
            trousers_colour: self.trousers_colour.or(parent.trousers_colour),
        }
    }
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This share of the way to another.
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| {
            (f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share)
                .round() as u8
        }))
    }

    /// Darker below 1 and lighter above it.
    #[must_use]
    pub fn shaded(self, factor: f32) -> Self {
        Self(self.0.map(|channel| (f32::from(channel) * factor) as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl FromStr for Colour {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or(())
    }
}
