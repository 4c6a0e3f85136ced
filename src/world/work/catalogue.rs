//! A model's work and a scene's things, by number. Runs of any seed share it.

use super::recipe::Recipe;
use super::{Entry, Ledger, Whereabouts};
use crate::locale::Message;
use crate::mind::{ActionIndex, Culture, Thing, Tick, Who};
use crate::model::work::{Dealing, Goal, Item, Packed, Relation, Task, Work};
use crate::model::{Ground, ItemId, PlaceId, Prop, Scene, Setting};
use crate::world::grid::Grid;
use crate::world::places::{Places, Whither};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// No prop reaches further than this from its middle, in metres.
const WIDEST_PROP: f64 = 1.3;

pub struct Catalogue {
    /// It is empty if the model's has errors and the scene uses none of it.
    pub(in crate::world) work: Arc<Work>,
    /// For each item, itself and all that it counts as.
    lines: Vec<Vec<usize>>,
    pub(super) recipes: Vec<Recipe>,
    /// For each item, the changes that can happen to it.
    pub(super) ripenings: Vec<Vec<Ripening>>,
    pub(super) steps: Vec<Step>,
    pub(super) dealings: BTreeMap<Dealing, ActionIndex>,
    pub(super) start: Ledger,
    /// The props that things can lie on.
    tops: Grid<Prop>,
    pub(super) hands: usize,
    pub(super) generosity: f64,
    pub(super) patience: Tick,
}

pub(super) struct Ripening {
    pub change: usize,
    pub becomes: Option<usize>,
    pub length: Tick,
    pub when: Vec<(Relation, usize)>,
}

/// A [`Task`].
pub(super) struct Step {
    pub aim: Aim,
    pub count: usize,
    pub needs: Vec<usize>,
    /// The items that its own goal involves.
    pub items: Vec<usize>,
}

/// A [`Goal`].
pub(super) enum Aim {
    All,
    Get(usize),
    Put(usize, usize),
    Bring(usize, Whither),
    Make(usize),
    /// With the items that can change into it, and how long all those changes take.
    Await(usize, BTreeSet<usize>, Tick),
    Do(usize),
    /// With whether each kind of individual will do.
    Give(usize, Vec<bool>),
    Go(Whither),
    Pause(f64),
}

impl Catalogue {
    pub(in crate::world) fn new(
        culture: &Culture,
        scene: &Scene,
        places: &Places,
    ) -> Result<Self, Message> {
        let (model, settings) = (culture.model(), &culture.model().settings);
        let work = match model.work.errors(model).into_iter().next() {
            None => model.work.clone(),
            Some((_, error)) if scene.has_work() || scene.townsfolk.is_some() => return Err(error),
            Some(_) => Arc::default(),
        };
        work.check_scene(scene)?;
        let mut tops = Grid::new(2.0 * WIDEST_PROP);
        scene
            .props
            .iter()
            .filter(|it| it.kind.top().is_some())
            .for_each(|&it| tops.insert(it.at.into(), it));
        let mut all = Self {
            lines: work
                .items
                .keys()
                .map(|id| work.line(id).map(|it| number(&work, it)).collect())
                .collect(),
            recipes: work.processes.values().map(|it| Recipe::of(it, &work)).collect(),
            ripenings: ripenings(&work),
            steps: Vec::new(),
            dealings: work
                .dealings
                .iter()
                .filter_map(|(&it, id)| Some((it, culture.action_index(id)?)))
                .collect(),
            start: Ledger::default(),
            hands: settings.get(Setting::Carried) as usize,
            generosity: settings.get(Setting::Generosity),
            patience: Tick::from_seconds(settings.get(Setting::GiveUpSeconds)),
            tops,
            work,
        };
        all.steps = all.work.tasks.values().map(|task| all.step(task, culture, places)).collect();
        all.stock(scene);
        Ok(all)
    }

    pub(super) fn item(&self, item: usize) -> &Item {
        &self.work.items[item]
    }

    pub(super) fn serves_as(&self, item: usize, wanted: usize) -> bool {
        self.lines[item].contains(&wanted)
    }

    pub(super) fn fits(&self, item: usize, container: usize) -> bool {
        let id = self.work.items.get_index(item);
        id.is_some_and(|(id, _)| self.work.fits(id, self.item(container)))
    }

    /// The height of the furniture that a spot is at least `margin` within.
    pub(super) fn top_at(&self, spot: Ground, margin: f64) -> Option<f64> {
        self.tops
            .near(spot.into(), WIDEST_PROP)
            .filter_map(|it| it.top_at(spot, margin))
            .reduce(f64::max)
    }

    /// A task and all that it needs.
    pub(super) fn under(&self, task: usize) -> BTreeSet<usize> {
        let (mut all, mut due) = (BTreeSet::new(), vec![task]);
        while let Some(task) = due.pop() {
            if all.insert(task) {
                due.extend(&self.steps[task].needs);
            }
        }
        all
    }

    fn step(&self, task: &Task, culture: &Culture, places: &Places) -> Step {
        let (work, item) = (&self.work, |id| number(&self.work, id));
        let place = |id: &PlaceId| places.whither(id, &culture.model().town);
        let process = task.goal.process().and_then(|id| work.processes.get_full(id));
        let recipe = process.map_or(0, |(index, ..)| index);
        let aim = match &task.goal {
            Goal::All => Aim::All,
            Goal::Get(id) => Aim::Get(item(id)),
            Goal::Put(id, container) => Aim::Put(item(id), item(container)),
            Goal::Bring(id, to) => Aim::Bring(item(id), place(to)),
            Goal::Make(_) if !self.recipes[recipe].products.is_empty() => Aim::Make(recipe),
            Goal::Make(_) | Goal::Do(_) => Aim::Do(recipe),
            Goal::Await(id) => self.awaiting(item(id)),
            Goal::Give(id, person) => Aim::Give(
                item(id),
                culture.persons().map(|it| culture.model().line(it).contains(&person)).collect(),
            ),
            Goal::Go(to) => Aim::Go(place(to)),
            Goal::Pause(seconds) => Aim::Pause(*seconds),
        };
        let involved = process
            .into_iter()
            .flat_map(|(_, _, it)| it.needed().chain(it.products().map(|(id, _)| id)));
        Step {
            aim,
            count: task.count as usize,
            needs: task.needs.iter().filter_map(|id| work.tasks.get_index_of(id)).collect(),
            items: task.goal.items().chain(involved).map(item).collect(),
        }
    }

    fn awaiting(&self, wanted: usize) -> Aim {
        let mut sources = vec![Vec::<(usize, Tick)>::new(); self.lines.len()];
        for (item, own) in self.ripenings.iter().enumerate() {
            own.iter().for_each(|it| {
                it.becomes.into_iter().for_each(|into| sources[into].push((item, it.length)))
            });
        }
        let mut due: Vec<_> =
            (0..self.lines.len()).filter(|&it| self.serves_as(it, wanted)).collect();
        let (mut all, mut total) = (BTreeSet::new(), Tick(0));
        while let Some(item) = due.pop() {
            for (source, length) in std::mem::take(&mut sources[item]) {
                all.insert(source);
                due.push(source);
                total = total + length;
            }
        }
        Aim::Await(wanted, all, total)
    }

    /// Articles come first, in their order, so that each has its place in the scene's list for its number.
    fn stock(&mut self, scene: &Scene) {
        let individuals: BTreeMap<_, _> =
            scene.individuals.iter().map(|it| &it.id).zip((0..).map(Who)).collect();
        let owner = |id: &Option<_>| id.as_ref().and_then(|id| individuals.get(id)).copied();
        for (article, thing) in scene.articles.iter().zip((0..).map(Thing)) {
            let item = number(&self.work, &article.item);
            let height =
                self.top_at(article.at, 0.0).filter(|_| self.item(item).form.radius().is_none());
            let place = Whereabouts::Lying {
                at: article.at,
                height: height.unwrap_or(0.0),
                facing: article.facing,
            };
            self.start.put(thing, Entry { item, place, owner: owner(&article.owner) });
        }
        for (article, thing) in scene.articles.iter().zip((0..).map(Thing)) {
            self.pack(&article.holds, Whereabouts::In(thing), owner(&article.owner));
        }
        for (one, who) in scene.individuals.iter().zip((0..).map(Who)) {
            self.pack(&one.carries, Whereabouts::With(who), Some(who));
        }
    }

    fn pack(&mut self, all: &[Packed], place: Whereabouts, owner: Option<Who>) {
        for one in all.iter().flat_map(|it| std::iter::repeat_n(it, it.count as usize)) {
            let thing = Thing(self.start.len() as u32);
            self.start.put(thing, Entry { item: number(&self.work, &one.item), place, owner });
            self.pack(&one.holds, Whereabouts::In(thing), owner);
        }
    }
}

/// Work that has no errors has every item that it names.
pub(super) fn number(work: &Work, id: &ItemId) -> usize {
    work.items.get_index_of(id).unwrap_or_default()
}

fn ripenings(work: &Work) -> Vec<Vec<Ripening>> {
    let mut all: Vec<_> = work.items.keys().map(|_| Vec::new()).collect();
    for (change, one) in work.changes.values().enumerate() {
        all[number(work, &one.item)].push(Ripening {
            change,
            becomes: one.becomes.as_ref().map(|id| number(work, id)),
            length: Tick::from_seconds(one.seconds),
            when: one.when.iter().map(|it| (it.relation, number(work, &it.item))).collect(),
        });
    }
    all
}
