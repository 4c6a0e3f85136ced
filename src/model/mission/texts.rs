//! Every text that a trainee reads, under a key that translations and recordings go by.

use super::{Conduct, Mission, Part, Phrasing};
use crate::locale::{Message, msg};
use crate::model::{
    ActionId, CustomId, FactId, FactionId, IncidentId, IndividualId, ItemId, LineId, Model,
    ObjectiveId, PlaceId, ProcessId, TopicId,
};
use indexmap::IndexSet;
use std::fmt;

/// Such as `briefing` or `line:greeting-2`. It is made from ids, and so never changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextKey(String);

macro_rules! keys {
    ($($name:ident $($id:ident)? = $spelling:literal;)*) => {
        impl TextKey {
            $(keys!(@one $name $($id)? = $spelling);)*
        }
    };
    (@one $name:ident = $spelling:literal) => {
        pub fn $name() -> Self {
            Self($spelling.into())
        }
    };
    (@one $name:ident $id:ident = $spelling:literal) => {
        pub fn $name(id: &$id) -> Self {
            Self(format!("{}:{id}", $spelling))
        }
    };
}

keys! {
    name = "name";
    briefing = "briefing";
    victory = "victory";
    defeat = "defeat";
    fact FactId = "fact";
    objective ObjectiveId = "objective";
    hint ObjectiveId = "hint";
    custom CustomId = "rule";
    explanation CustomId = "explanation";
    incident IncidentId = "event";
    topic TopicId = "topic";
    line LineId = "line";
    lie LineId = "lie";
    refusal LineId = "refusal";
    individual IndividualId = "individual";
    faction FactionId = "faction";
    place PlaceId = "place";
    action ActionId = "action";
    cry ActionId = "words";
    item ItemId = "item";
    process ProcessId = "process";
}

impl TextKey {
    /// Whether a character or the adviser says it, so that it can be heard.
    pub fn is_spoken(&self) -> bool {
        matches!(
            self.0.split_once(':'),
            Some(("line" | "lie" | "refusal" | "hint" | "explanation", _))
        )
    }
}

impl From<&str> for TextKey {
    fn from(key: &str) -> Self {
        Self(key.into())
    }
}

impl fmt::Display for TextKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// Fails unless this is the code of a language, such as `sw` or `pt-BR`.
pub fn check_language(code: &str) -> Result<(), Message> {
    let is_code = (2..=3).contains(&code.split('-').next().unwrap_or_default().len())
        && !code.contains('_')
        && code.parse::<unic_langid::LanguageIdentifier>().is_ok();
    if is_code { Ok(()) } else { Err(msg!("bad-language", code = code)) }
}

impl Mission {
    /// Its own first.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        let others = self.translations.keys().filter(|code| **code != self.language);
        [&self.language].into_iter().chain(others).map(String::as_str)
    }

    /// Says what language it was written in all along, and so its recordings too.
    pub fn correct_language(&mut self, code: &str) {
        let old = std::mem::replace(&mut self.language, code.into());
        if let Some(own) = self.sounds.remove(&old) {
            self.sounds.entry(code.into()).or_default().extend(own);
        }
    }

    /// All that is not empty, with the names that it takes from its scene and its model.
    pub fn texts(&self, model: &Model) -> Vec<(TextKey, String)> {
        let mut all: Vec<_> =
            self.own_texts().map(|(_, key, text)| (key, text.to_owned())).collect();
        if let Some(scene) = model.scenes.get(&self.scene) {
            let phrasing = Phrasing::new(model, self);
            all.extend(
                scene
                    .individuals
                    .iter()
                    .map(|one| (TextKey::individual(&one.id), phrasing.individual(&one.id))),
            );
            all.extend(
                scene.factions.keys().map(|id| (TextKey::faction(id), scene.faction_name(id))),
            );
            all.extend(scene.places.iter().map(|place| (TextKey::place(&place.id), place.title())));
            if scene.has_work() {
                let work = &model.work;
                all.extend(work.items.keys().map(|id| (TextKey::item(id), work.item_name(id))));
                all.extend(
                    work.processes.keys().map(|id| (TextKey::process(id), work.process_name(id))),
                );
            }
        }
        let cries =
            model.actions.iter().map(|(id, it)| (TextKey::cry(id), it.meaning.words.clone()));
        all.extend(cries.filter(|(_, words)| !words.is_empty()));
        let judged = self.customs.values().flat_map(|custom| &custom.cases).filter_map(|case| {
            match &case.conduct {
                Conduct::Action(action) => Some(action),
                _ => None,
            }
        });
        let said = self.lines.values().filter_map(|line| line.action.as_ref());
        let has_work = model.scenes.get(&self.scene).is_some_and(|it| it.has_work());
        let dealt = model.work.dealings.values().filter(|_| has_work);
        let actions: IndexSet<_> =
            self.gestures.iter().chain(judged).chain(said).chain(dealt).collect();
        all.extend(
            actions.into_iter().map(|id| (TextKey::action(id), model.action_name(id).into())),
        );
        all.retain(|(_, text)| !text.trim().is_empty());
        all
    }

    /// Drops the translations and recordings of texts that are gone, which a new one with the same id
    /// would otherwise be given.
    pub fn forget(&mut self, keys: impl IntoIterator<Item = TextKey>) {
        for key in keys {
            for languages in [&mut self.translations, &mut self.sounds] {
                languages.retain(|_, all| all.remove(&key).is_none() || !all.is_empty());
            }
        }
    }

    pub(super) fn own_texts(&self) -> impl Iterator<Item = (Part, TextKey, &str)> {
        let mut all = vec![
            (Part::Whole, TextKey::briefing(), &self.briefing),
            (Part::Whole, TextKey::victory(), &self.victory),
            (Part::Whole, TextKey::defeat(), &self.defeat),
        ];
        all.splice(..0, self.name.iter().map(|name| (Part::Whole, TextKey::name(), name)));
        for (id, one) in &self.objectives {
            let own = [(TextKey::objective(id), &one.text), (TextKey::hint(id), &one.hint)];
            all.extend(own.map(|(key, text)| (Part::Objective(id.clone()), key, text)));
        }
        all.extend(self.facts.iter().map(|(id, text)| (Part::Whole, TextKey::fact(id), text)));
        for (id, one) in &self.customs {
            let own =
                [(TextKey::custom(id), &one.name), (TextKey::explanation(id), &one.explanation)];
            all.extend(own.map(|(key, text)| (Part::Custom(id.clone()), key, text)));
        }
        all.extend(
            self.incidents
                .iter()
                .map(|(id, one)| (Part::Incident(id.clone()), TextKey::incident(id), &one.text)),
        );
        all.extend(
            self.topics
                .iter()
                .map(|(id, one)| (Part::Topic(id.clone()), TextKey::topic(id), &one.name)),
        );
        for (id, line) in &self.lines {
            let untrue = line
                .secret
                .iter()
                .flat_map(|it| [(TextKey::lie(id), &it.lie), (TextKey::refusal(id), &it.refusal)]);
            let own = [(TextKey::line(id), &line.text)].into_iter().chain(untrue);
            all.extend(own.map(|(key, text)| (Part::Line(id.clone()), key, text)));
        }
        all.into_iter().map(|(part, key, text)| (part, key, text.as_str()))
    }
}
