//! What can be asked of a run.

use super::{Error, Feeling, IntentKind, Point, Posture, Role, Simulation, Who};
use crate::locale::msg;
use crate::model::{Rest, Setting, Trait};

/// Who someone is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Individual<'a> {
    /// As the scene gave it, or you did.
    pub id: &'a str,
    /// What the preview calls them.
    pub name: String,
    /// The id of their Person.
    pub person: &'a str,
    /// The character that the model's table gives that Person.
    pub prefab: Option<&'a str>,
    /// Who decides what they do.
    pub role: Role,
    /// In metres a second.
    pub walking_speed: f64,
}

/// What someone's body should be doing now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intent<'a> {
    /// The other fields mean nothing while it is idle.
    pub kind: IntentKind,
    /// Whom they approach, address or leave.
    pub other: Option<Who>,
    /// The id of the action that they mean to do, or are doing.
    pub action: Option<&'a str>,
    /// The name of that action's animation.
    pub clip: Option<&'a str>,
    /// How near to the other they want to be, or how far off.
    pub metres: f64,
    /// The time at which an action will be done, or an approach given up.
    pub ends: f64,
}

/// Where someone is on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// In metres, with y a quarter turn anticlockwise from x as seen from above.
    pub at: [f64; 2],
    /// Degrees anticlockwise from +x, from 0 to 360.
    pub facing: f64,
    /// In metres a second.
    pub speed: f64,
    /// Whether they stand, sit or kneel.
    pub posture: Posture,
}

/// Something that an individual could do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<'a> {
    /// Its id.
    pub action: &'a str,
    /// To whom.
    pub target: Who,
    /// The fall in tension that they expect of it, times the relationship's weight.
    pub gain: f64,
}

impl Simulation {
    /// In seconds from the start, as of the last tick.
    pub fn time(&self) -> f64 {
        self.world.now().seconds()
    }

    /// They are numbered from 0: those of the scene, and then those who were added.
    pub fn everyone(&self) -> impl ExactSizeIterator<Item = Who> + use<> {
        (0..self.world.stage().members().len() as u32).map(Who)
    }

    /// The individual who has this id.
    pub fn find(&self, id: &str) -> Result<Who, Error> {
        Ok(*self.numbers.get(id).ok_or_else(|| msg!("runtime-no-individual", who = id))?)
    }

    /// Who someone is.
    pub fn individual(&self, who: Who) -> Result<Individual<'_>, Error> {
        let stage = self.world.stage();
        let (model, person) = (stage.culture().model(), stage.person(self.known(who)?));
        Ok(Individual {
            id: stage.id(who).as_str(),
            name: stage.name(who),
            person: person.as_str(),
            prefab: model.prefab(person).map(|(_, prefab)| prefab),
            role: self.world.minds().role(who),
            walking_speed: model.temperament(person, Trait::WalkingSpeed),
        })
    }

    /// What someone's body should be doing now.
    pub fn intent(&self, who: Who) -> Result<Intent<'_>, Error> {
        let (stage, who) = (self.world.stage(), self.known(who)?);
        let model = stage.culture().model();
        let Some(under_way) = self.world.minds().undertaking(who) else {
            let other = self.world.leaving(who);
            let (kind, metres) = match other {
                Some(_) => (IntentKind::Leave, model.settings.get(Setting::SafeDistance)),
                None => (IntentKind::Idle, 0.0),
            };
            return Ok(Intent { kind, other, action: None, clip: None, metres, ends: 0.0 });
        };
        let action = stage.culture().action_id(under_way.deed.action);
        let speaking = || model.temperament(stage.person(who), Trait::SpeakingDistance);
        Ok(Intent {
            kind: if under_way.has_begun { IntentKind::Perform } else { IntentKind::Approach },
            other: Some(under_way.deed.target),
            action: Some(action.as_str()),
            clip: Some(model.clip(action)),
            metres: self.world.reach(under_way.deed).unwrap_or_else(speaking),
            ends: under_way.until.seconds(),
        })
    }

    /// Where a built-in body is now. Without those it is where the scene starts someone, and one who
    /// was added has none.
    pub fn body(&self, who: Who) -> Result<Body, Error> {
        let body = self.world.bodies().get(self.known(who)?.index());
        let body = body.ok_or_else(|| msg!("runtime-no-body", id = self.world.stage().id(who)))?;
        Ok(Body {
            at: [body.at.x, body.at.y],
            facing: body.facing.to_degrees().rem_euclid(360.0),
            speed: body.speed,
            posture: match body.rest {
                Rest::Standing => Posture::Standing,
                Rest::Sitting => Posture::Sitting,
                Rest::Kneeling => Posture::Kneeling,
            },
        })
    }

    /// Where `who` sees `other` now.
    pub fn view(&self, who: Who, other: Who) -> Result<Point, Error> {
        Ok(self.world.position(self.known(who)?, self.known(other)?))
    }

    /// From 0 to 10. Only trust depends on `other`.
    pub fn feeling(&self, who: Who, feeling: Feeling, other: Who) -> Result<f64, Error> {
        Ok(self.world.feeling(self.known(who)?, feeling, self.known(other)?))
    }

    /// What someone could gain by acting now, best first.
    pub fn options(&self, who: Who) -> Result<Vec<Choice<'_>>, Error> {
        let culture = self.world.stage().culture();
        let options = self.world.options(self.known(who)?).into_iter().map(|one| Choice {
            action: culture.action_id(one.action).as_str(),
            target: one.target,
            gain: one.gain,
        });
        Ok(options.collect())
    }
}
