//! The few answers from which a first, playable mission is made.

use super::{
    Aim, Case, Conduct, Custom, Dial, Line, Mission, Objective, Party, Secret, Speaker, Topic,
    When, unused_id,
};
use crate::locale::{Language, Message, msg};
use crate::model::{
    Edit, FactId, Feeling, Ground, IdMaker, Individual, IndividualId, MissionId, Model, PersonId,
    Scene, SceneId, TopicId, Trait,
};
use std::sync::Arc;

/// What a wizard asks. A text that is left empty gets stock words.
#[derive(Clone, Debug)]
pub struct Outline {
    pub name: String,
    /// Without one, a scene is made.
    pub scene: Option<SceneId>,
    /// Each is one of the scene's individuals, or else a Person of whom one is added.
    pub player: Result<IndividualId, PersonId>,
    pub informant: Result<IndividualId, PersonId>,
    pub question: String,
    pub answer: String,
    pub custom: String,
    pub explanation: String,
    /// What the player may open with.
    pub polite: String,
    pub rude: String,
}

impl Outline {
    pub fn new(scene: Option<SceneId>) -> Self {
        let (player, informant) = (Err(PersonId::root()), Err(PersonId::root()));
        let [name, question, answer, custom, explanation, polite, rude] = Default::default();
        Self { name, scene, player, informant, question, answer, custom, explanation, polite, rude }
    }

    /// With the stock words in place of every text that is empty.
    #[must_use]
    pub fn completed(mut self) -> Self {
        for (text, stock) in [
            (&mut self.name, msg!("stock-mission")),
            (&mut self.question, msg!("stock-question")),
            (&mut self.answer, msg!("stock-answer")),
            (&mut self.custom, msg!("stock-rule")),
            (&mut self.explanation, msg!("stock-explanation")),
            (&mut self.polite, msg!("stock-polite")),
            (&mut self.rude, msg!("stock-rude")),
        ] {
            if text.trim().is_empty() {
                *text = stock.plain();
            }
        }
        self
    }

    /// The mission's id, and the edit that adds it.
    pub fn build(self, model: &Model) -> Result<(MissionId, Edit), Message> {
        let outline = self.completed();
        let (scene_id, mut scene) = match &outline.scene {
            Some(id) => (id.clone(), Scene::clone(model.require_scene(id)?)),
            None => (
                unused_id(&outline.name, "scene", model.scenes.keys()),
                Scene { name: Some(outline.name.clone()), ..Scene::default() },
            ),
        };
        let named = outline.informant.as_ref().err().map(|id| model.person_name(id).into());
        let informant = cast(&mut scene, &outline.informant, -90.0, ("informant", named));
        let player = cast(
            &mut scene,
            &outline.player,
            90.0,
            ("player", Some(msg!("speaker-player").plain())),
        );
        let person =
            scene.individual(&informant).map_or_else(PersonId::root, |one| one.person.clone());
        let mut mission =
            Mission { language: Language::screen_code(), ..Mission::new(scene_id.clone(), player) };
        // One courtesy must be enough to win trust, and one offence to lose it, whatever the Person is like.
        let own = |feeling| model.temperament(&person, Trait::Baseline(feeling));
        let trusting = (own(Feeling::Trust) + 0.5).min(model.temperament(&person, Trait::TrustCap));
        let above =
            |dial: Dial, feeling| (dial, dial.default_value().max(own(feeling) + 1.0).min(10.0));
        mission.dials = [
            (Dial::Trusting, trusting),
            above(Dial::Angry, Feeling::Anger),
            above(Dial::Afraid, Feeling::Fear),
        ]
        .into();
        mission.dials.retain(|dial, value| *value != dial.default_value());
        let id = unused_id(&outline.name, "mission", model.missions.keys());
        outline.write(&mut mission, informant);
        Ok((
            id.clone(),
            Edit::Several(vec![
                Edit::PutScene(scene_id, scene),
                Edit::PutMission(id, Arc::new(mission)),
            ]),
        ))
    }

    fn write(self, mission: &mut Mission, informant: IndividualId) {
        let (greeting, asking, fact) =
            (TopicId::from("greeting"), TopicId::from("question"), FactId::from("answer"));
        let who = format!("{{{informant}}}");
        mission.name = Some(self.name);
        mission.briefing = msg!("stock-briefing", who = &who, question = &self.question).plain();
        mission.victory = msg!("stock-victory", who = &who).plain();
        mission.defeat = msg!("stock-defeat", who = &who).plain();
        mission.facts.insert(fact.clone(), self.answer.clone());
        mission.objectives.insert(
            "find-out".into(),
            Objective::new(msg!("stock-objective", who = who).plain(), Aim::Learn(fact.clone())),
        );

        mission.topics.insert(
            greeting.clone(),
            Topic { name: msg!("stock-greeting").plain(), opens: true, ..Topic::default() },
        );
        let openings = [
            (true, self.polite, msg!("stock-welcome")),
            (false, self.rude, msg!("stock-coldness")),
        ];
        let cases = openings.map(|(keeps, text, reply)| {
            let id = mission.add_line(Line::new(greeting.clone(), Speaker::Player, text), None);
            mission.add_line(Line::new(greeting.clone(), Speaker::Them, reply.plain()), Some(&id));
            Case { keeps, conduct: Conduct::Line(id), when: When::default() }
        });
        let id = unused_id(&self.custom, "rule", mission.customs.keys());
        mission.customs.insert(
            id,
            Custom {
                name: self.custom,
                explanation: self.explanation,
                cases: cases.into(),
                ..Custom::default()
            },
        );

        mission.topics.insert(
            asking.clone(),
            Topic {
                name: self.question.clone(),
                with: Party::Individual(informant),
                ..Topic::default()
            },
        );
        let question =
            mission.add_line(Line::new(asking.clone(), Speaker::Player, self.question), None);
        mission.add_line(
            Line {
                secret: Some(Secret::stock(fact)),
                ..Line::new(asking, Speaker::Them, self.answer)
            },
            Some(&question),
        );
    }
}

impl Secret {
    /// With no lie, and stock words to refuse with.
    pub fn stock(tells: FactId) -> Self {
        Self { tells, lie: String::new(), misleads: None, refusal: msg!("stock-refusal").plain() }
    }
}

/// One who is added stands to the south of all that is there.
fn cast(
    scene: &mut Scene,
    part: &Result<IndividualId, PersonId>,
    facing: f64,
    (stem, name): (&str, Option<String>),
) -> IndividualId {
    part.clone().unwrap_or_else(|person| {
        let id: IndividualId =
            IdMaker::avoiding(scene.individuals.iter().map(|one| one.id.as_str())).make(stem);
        let people = scene.individuals.iter().map(|one| one.at.map_or(-2.0, |at| at.y));
        let buildings =
            scene.buildings.iter().map(|one| one.at.y - one.size[0].max(one.size[1]) / 2.0);
        let at = Some(Ground::new(0.0, people.chain(buildings).fold(4.0, f64::min) - 4.0));
        scene.individuals.push(Individual {
            name,
            at,
            facing: Some(facing),
            ..Individual::new(id.clone(), person)
        });
        id
    })
}
