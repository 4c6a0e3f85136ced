//! Whether someone need look about them at all. Sensing costs far more than wanting, and in a town most want nothing
//! of most. What is passed over here could have given no option.

use super::stance::Stance;
use super::{Kind, Minds, Surroundings, Who};

/// So few are looked for one by one. The kinds of a scene are not sorted through if there are more than the second.
const FEW: usize = 8;
const MOST_KINDS: usize = 64;

impl Minds {
    /// For each kind, all of whom one of it could want anything, if they are few.
    pub(super) fn find_concerns(&self) -> Vec<Option<Vec<Who>>> {
        let mut members: Vec<(Kind, Vec<Who>)> = vec![Default::default(); self.firsts.len()];
        for who in self.everyone() {
            let (kind, own) = (self.mind(who).kind, &mut members[self.mind(who).kind.index()]);
            own.0 = kind;
            own.1.extend((own.1.len() <= FEW).then_some(who));
        }
        let present = || members.iter().filter(|(_, all)| !all.is_empty());
        let is_worth_it = present().count() <= MOST_KINDS;
        let of = |(kind, own): &(Kind, Vec<Who>)| {
            let wanted =
                present().filter(|(other, _)| self.culture.stance(*kind, *other).has_aims());
            let all = (is_worth_it && !own.is_empty())
                .then(|| Vec::from_iter(wanted.flat_map(|(_, all)| all).copied()));
            all.filter(|it| it.len() <= FEW)
        };
        members.iter().map(of).collect()
    }

    /// If not, they have no option now.
    pub(super) fn may_act(&self, who: Who, surroundings: &dyn Surroundings) -> bool {
        let is_wanted = |other| {
            let stance = self.stance(who, other);
            stance.has_aims()
                && (!stance.strategies.is_empty()
                    || stance.usual.goal.tension(self.position(who, other)) > 0.0)
        };
        match self.concerns.get(self.mind(who).kind.index()) {
            Some(Some(few)) => few
                .iter()
                .any(|&it| it != who && surroundings.may_sense([who, it]) && is_wanted(it)),
            _ => surroundings.may_sense_any(who, &is_wanted),
        }
    }
}

impl Stance {
    fn has_aims(&self) -> bool {
        !self.strategies.is_empty()
            || !self.usual.moves.is_empty() && !self.usual.goal.areas.is_empty()
    }
}
