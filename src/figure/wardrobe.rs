//! How the individuals of one Person differ to the eye.

use super::Appearance;
use super::appearance::Lot;
use crate::mind::Who;
use crate::model::{Build, Hair, Model, PersonId};
use crate::world::Stage;

/// How many different figures a Person has. More would only swell an export.
const VARIANTS: usize = 12;

/// One individual's looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likeness {
    pub looks: Appearance,
    /// How many times the size of their form they are.
    pub stature: f32,
}

/// The looks of everyone on a stage.
pub struct Wardrobe(Vec<Likeness>);

impl Wardrobe {
    pub fn of(stage: &Stage) -> Self {
        let (culture, model) = (stage.culture(), stage.culture().model());
        let variants =
            |person| (0..VARIANTS).map(move |number| Likeness::of(model, person, number));
        Self(culture.persons().flat_map(variants).collect())
    }

    /// The same for all who look the same.
    pub fn index(stage: &Stage, who: Who) -> usize {
        let member = &stage.members()[who.index()];
        member.kind.index() * VARIANTS + (member.number - 1) % VARIANTS
    }

    pub fn get(&self, stage: &Stage, who: Who) -> &Likeness {
        &self.0[Self::index(stage, who)]
    }
}

impl Likeness {
    /// The first of a Person is just as their cartoon. The rest differ in height and in the shades
    /// of their colours, and in build and haircut unless the look states those.
    fn of(model: &Model, person: &PersonId, number: usize) -> Self {
        let stated = model.look(person);
        let mut looks = Appearance::completing(stated, person);
        if number == 0 {
            return Self { looks, stature: 1.0 };
        }
        let mut lot = Lot::of(&format!("{number} {person}, varied"));
        let mut about = |spread: f32| 1.0 + spread * lot.draw(&[-1.0, -0.5, 0.0, 0.5, 1.0]);
        looks.skin = looks.skin.shaded(about(0.06));
        for cloth in [&mut looks.clothes, &mut looks.trousers, &mut looks.headwear] {
            *cloth = cloth.shaded(about(0.14) - 0.05);
        }
        looks.form.build =
            stated.build.unwrap_or_else(|| lot.draw(&[Build::Slight, Build::Medium, Build::Broad]));
        looks.form.hair =
            stated.hair.unwrap_or_else(|| lot.draw(&[Hair::Short, Hair::Parted, Hair::Curly]));
        // Heights are spread evenly, so that no two of the first twelve are alike.
        let place = (number * 5 + VARIANTS / 2) % VARIANTS;
        Self { looks, stature: 0.94 + 0.01 * place as f32 }
    }

    pub fn height(&self) -> f32 {
        self.looks.form.height() * self.stature
    }
}
