//! What happens to things by itself, and how things alter and go.

use super::catalogue::Ripening;
use super::{BEAT, Entry, Shift, Whereabouts};
use crate::mind::{Event, Happening, Noted, Thing, Tick};
use crate::model::work::Relation;

impl Shift<'_> {
    /// Every thing is judged by how things stood before any of them changed.
    pub(super) fn let_things_change(&mut self) {
        let mut due = Vec::new();
        for (thing, entry) in self.shop.things.iter() {
            due.extend(
                self.catalogue.ripenings[entry.item]
                    .iter()
                    .filter(|it| self.is_ripening(thing, entry, it))
                    .map(|it| (Noted { thing, item: entry.item }, it)),
            );
        }
        let mut changed = None;
        for (from, Ripening { change, becomes, length, .. }) in due {
            if changed == Some(from.thing) {
                continue;
            }
            let own = self.shop.ripeness.entry(from.thing).or_default();
            let place = own.iter().position(|(it, _)| it == change).unwrap_or_else(|| {
                own.push((*change, Tick(0)));
                own.len() - 1
            });
            own[place].1 = own[place].1 + BEAT;
            if own[place].1 >= *length {
                changed = Some(from.thing);
                self.alter(from.thing, *becomes);
                self.events.push(Event {
                    at: self.now(),
                    what: Happening::Changed { change: *change, from, to: *becomes },
                });
            }
        }
    }

    /// Makes a thing another kind, or else takes it away. What was in it is then left where it was.
    pub(super) fn alter(&mut self, thing: Thing, into: Option<usize>) {
        let things = &mut self.shop.things;
        self.shop.ripeness.remove(&thing);
        match (into, things.get(thing)) {
            (Some(item), _) => things.revise(thing, |it| it.item = item),
            (None, Some(Entry { place, .. })) => {
                for (inner, _) in Vec::from_iter(things.inside(thing)) {
                    things.revise(inner, |it| it.place = place);
                }
                things.remove(thing);
            }
            (None, None) => {}
        }
    }

    fn is_ripening(&self, thing: Thing, entry: Entry, ripening: &Ripening) -> bool {
        let things = &self.shop.things;
        ripening.when.iter().all(|&(relation, item)| {
            let is_one = |(other, it): (Thing, Entry)| {
                other != thing && self.catalogue.serves_as(it.item, item)
            };
            let is_so = match (relation, entry.place) {
                (Relation::In | Relation::NotIn, _) => things.nest(thing).any(is_one),
                (_, Whereabouts::In(container)) => things.inside(container).any(is_one),
                _ => false,
            };
            is_so == matches!(relation, Relation::In | Relation::Beside)
        })
    }
}
