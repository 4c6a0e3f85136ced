use crate::locale::{Message, msg};
use crate::mind::Who;
use crate::model::mission::template::{self, Grammatical, Subject};
use crate::model::mission::{Mission, Party, TextKey};
use crate::model::{Gender, MissionId, Model};
use crate::world::Stage;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A mission made ready to play in one language. Plays of any seed share it, unless it has townsfolk.
#[derive(Clone)]
pub struct Script {
    pub id: MissionId,
    pub mission: Arc<Mission>,
    pub stage: Arc<Stage>,
    pub language: String,
    pub player: Who,
    pub adviser: Option<Who>,
    pub companions: Vec<Who>,
    /// Whether its scene has things or tasks.
    pub has_work: bool,
    /// Each in order.
    parties: FxHashMap<Party, Vec<Who>>,
    originals: FxHashMap<TextKey, String>,
}

impl Script {
    /// In the language that it is written in, unless another is given.
    pub fn new(
        model: &Arc<Model>,
        id: &MissionId,
        language: Option<&str>,
    ) -> Result<Arc<Self>, Message> {
        let mission = model.require_mission(id)?.clone();
        if let Some((_, error)) = mission.errors(model).into_iter().next() {
            return Err(error);
        }
        let language = language.unwrap_or(&mission.language).to_owned();
        if mission.languages().all(|own| own != language) {
            return Err(msg!(
                "no-translation",
                code = language,
                known = crate::locale::listed(mission.languages())
            ));
        }
        let stage = Arc::new(Stage::of_scene(model.clone(), &mission.scene)?);
        let find = |id| stage.require(id);
        let team: Vec<Who> = mission.team().map(find).collect::<Result<_, _>>()?;
        let (scene, parties) = (stage.scene(), parties(&stage, &team));
        Ok(Arc::new(Self {
            id: id.clone(),
            player: team[0],
            adviser: mission.adviser.as_ref().map(find).transpose()?,
            companions: team[team.len() - mission.companions.len()..].to_vec(),
            has_work: scene.has_work(),
            originals: mission.texts(model).into_iter().collect(),
            parties,
            language,
            mission,
            stage,
        }))
    }

    /// With the townsfolk that a seed draws.
    pub(super) fn peopled(self: Arc<Self>, seed: u64) -> Arc<Self> {
        let stage = self.stage.peopled(seed);
        if Arc::ptr_eq(&stage, &self.stage) {
            return self;
        }
        let team: Vec<Who> =
            self.companions.iter().copied().chain(self.adviser).chain([self.player]).collect();
        Arc::new(Self { parties: parties(&stage, &team), stage, ..Arc::unwrap_or_clone(self) })
    }

    /// Those whom players can be: the mission's own player, and then the companions.
    pub fn avatars(&self) -> Vec<Who> {
        let ids = [&self.mission.player].into_iter().chain(&self.mission.companions);
        ids.filter_map(|id| self.stage.find(id.as_str())).collect()
    }

    /// With the other avatars as companions.
    pub(super) fn played_by(self: &Arc<Self>, player: Who) -> Arc<Self> {
        let companions = self.avatars().into_iter().filter(|&it| it != player).collect();
        Arc::new(Self { player, companions, ..Self::clone(self) })
    }

    pub fn model(&self) -> &Arc<Model> {
        self.stage.culture().model()
    }

    /// `them` is whoever is being spoken to.
    pub fn members<'a>(&'a self, party: &Party, them: &'a Option<Who>) -> &'a [Who] {
        match party {
            Party::Them => them.as_slice(),
            _ => self.parties.get(party).map_or(&[], |all| all),
        }
    }

    /// All but the player's team.
    pub fn public(&self) -> &[Who] {
        self.members(&Party::Everyone, &None)
    }

    pub fn is_of(&self, party: &Party, who: Who) -> bool {
        self.members(party, &Some(who)).binary_search(&who).is_ok()
    }

    pub fn title(&self) -> String {
        Some(self.words(&TextKey::name()))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| self.model().mission_name(&self.id))
    }

    pub fn name(&self, who: Who) -> String {
        self.template(&TextKey::individual(self.stage.id(who)))
            .map_or_else(|| self.stage.name_at_sight(who), |(text, _)| text.into())
    }

    /// A text as it is addressed to the player. One that is missing is empty.
    pub fn words(&self, key: &TextKey) -> String {
        self.spoken(key, [self.adviser, Some(self.player)])
    }

    /// A text as a speaker says it to a listener.
    pub fn spoken(&self, key: &TextKey, [speaker, listener]: [Option<Who>; 2]) -> String {
        let Some((text, language)) = self.template(key) else { return String::new() };
        template::fill(text, language, |id| {
            let who = match id {
                "me" => speaker.or(listener),
                "you" => listener,
                _ => self.stage.find(id),
            };
            let Some(who) = who else {
                let name = self.template(&TextKey::faction(&id.into()))?.0.into();
                return Some(Subject { name, gender: Gender::Neutral, part: Grammatical::Third });
            };
            let parts = [(speaker, Grammatical::Speaker), (listener, Grammatical::Listener)];
            Some(Subject {
                name: self.name(who),
                gender: self.stage.gender(who),
                part: parts
                    .into_iter()
                    .find(|it| it.0 == Some(who))
                    .map_or(Grammatical::Third, |it| it.1),
            })
        })
    }

    /// The path of a text's recording, in the language in which the text is shown.
    pub fn sound(&self, key: &TextKey) -> Option<&str> {
        self.mission.sounds.get(self.template(key)?.1)?.get(key).map(String::as_str)
    }

    /// With its language, which is the original where it has not been translated.
    pub fn template(&self, key: &TextKey) -> Option<(&str, &str)> {
        let original = self.originals.get(key)?;
        let translated = self.mission.translations.get(&self.language).and_then(|all| all.get(key));
        Some(translated.map_or((original, &self.mission.language), |text| (text, &self.language)))
    }
}

fn parties(stage: &Stage, team: &[Who]) -> FxHashMap<Party, Vec<Who>> {
    let (model, scene, mut parties) =
        (stage.culture().model(), stage.scene(), FxHashMap::<_, Vec<_>>::default());
    for who in stage.everyone() {
        let (id, person) = (stage.id(who), stage.person(who));
        let kinds = model.line(person).into_iter().cloned().map(Party::Person);
        let factions = scene.factions.keys().cloned().map(Party::Faction);
        let drawn = stage.faction(who).and_then(|it| factions.clone().nth(it));
        let wide = kinds.chain(factions).chain([Party::Everyone]).filter(|_| !team.contains(&who));
        let is_of =
            |it: &Party| it.includes(model, scene, Some(id), person) || Some(it) == drawn.as_ref();
        for party in wide.chain([Party::Individual(id.clone())]).filter(is_of) {
            parties.entry(party).or_default().push(who);
        }
    }
    parties
}
