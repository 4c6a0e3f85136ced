//! What an export will hold of this model, and what it will leave out or cannot run.

use crate::diorama::maquette::Subject;
use crate::formats::course::Course;
use crate::formats::{Export, ExportFormat};
use crate::locale::{Language, Message, listed, msg};
use crate::model::{Model, PersonId, Rest, Scene};
use indexmap::IndexSet;

#[derive(Default)]
pub struct Contents {
    pub included: Vec<Message>,
    pub lacking: Vec<Message>,
    /// Why it cannot be made at all.
    pub refusal: Option<Message>,
    /// The Persons that a 3D format shows.
    pub cast: Vec<PersonId>,
}

impl Contents {
    pub fn of(model: &Model, export: &Export) -> Self {
        let (format, subject) = (export.format, &export.subject);
        let mut contents = Self { refusal: format.check(model).err(), ..Self::default() };
        let (persons, actions, scenes) =
            (model.persons.len() - 1, model.actions.len(), model.scenes.len());
        let whole = msg!("export-holds", persons = persons, actions = actions, scenes = scenes);
        let count =
            |has: fn(&Scene) -> bool| model.scenes.values().filter(|scene| has(scene)).count();
        match format {
            ExportFormat::Gltf | ExportFormat::Collada => {
                contents.figures(model, subject);
                contents.included.push(whole);
            }
            ExportFormat::Lua => {
                contents.included =
                    vec![whole, msg!("export-lua-minds"), msg!("export-lua-layout")];
                contents.lacking.push(msg!("export-lua-bodies"));
                contents
                    .lack(model.missions.len(), |count| msg!("export-lua-missions", count = count));
                contents.lack(count(|it| !it.doors.is_empty()), |count| {
                    msg!("export-lua-doors", count = count)
                });
                contents.lack(
                    count(|it| {
                        it.individuals
                            .iter()
                            .any(|one| one.rest != Rest::Standing || one.goes_to.is_some())
                    }),
                    |count| msg!("export-lua-haunts", count = count),
                );
            }
            ExportFormat::Course => match export.course(model) {
                Ok(course) => contents.course(&course),
                Err(reason) => contents.refusal = Some(reason),
            },
            ExportFormat::Model => {
                contents.included =
                    vec![whole, msg!("export-native-minds"), msg!("export-native-bodies")];
                contents.lacking.push(msg!("export-native-figures"));
            }
            ExportFormat::Workbook | ExportFormat::Csv | ExportFormat::GraphMl => {
                contents.included.push(msg!("export-pairs", count = model.persons.len().pow(2)));
                match format {
                    ExportFormat::Workbook => contents.included.push(msg!("export-sheets")),
                    _ => contents.lacking.push(msg!("export-no-tactics")),
                }
                contents.lacking.push(msg!("export-no-rules"));
            }
        }
        contents
    }

    fn course(&mut self, course: &Course) {
        let languages = listed(course.script().mission.languages().map(Language::name_of));
        self.included = vec![
            msg!("course-plays"),
            msg!("course-reports"),
            msg!("course-languages", languages = languages),
        ];
        self.included.extend(course.borrowed_fonts());
        self.lacking = course.undrawn().into_iter().chain([msg!("course-leaves-out")]).collect();
    }

    fn figures(&mut self, model: &Model, subject: &Subject) {
        let (Ok(scene), Ok(census)) = (subject.scene(model), subject.census(model)) else { return };
        self.cast = scene.persons().collect::<IndexSet<_>>().into_iter().cloned().collect();
        if census.rigged > 0 {
            self.included.push(msg!("export-figures", count = census.rigged, clips = census.clips));
        }
        if census.things > 0 {
            self.included.push(msg!("export-things", count = census.things));
        }
        self.lacking.push(msg!("export-no-behaviour"));
        self.lack(census.figures - census.rigged, |count| msg!("export-unrigged", count = count));
        self.lack(scene.backdrop.iter().count(), |_| msg!("export-no-backdrop"));
    }

    fn lack(&mut self, count: usize, words: impl FnOnce(usize) -> Message) {
        self.lacking.extend((count > 0).then(|| words(count)));
    }
}
