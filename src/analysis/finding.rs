//! What is concluded of one group.

use super::association::{Association, associations};
use super::care::{Aside, careless};
use super::grid::Grid;
use super::split::{self, MOST_TYPES};
use super::types::{Type, differences};
use super::verdict::{Verdict, too_few};
use super::{Consensus, Group, Linkage, Sharpening, Tree, distance};
use crate::locale::Message;
use crate::progress::Progress;
use crate::space::Axis;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What the researcher has asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub linkage: Linkage,
    /// So many branches of the tree are the types, whatever the evidence says. 1 keeps them as one.
    pub cut: Option<usize>,
    /// Whether a respondent counts, where that is not left to the rules.
    pub counts: BTreeMap<usize, bool>,
    pub sharpening: Sharpening,
    /// How many times the informants are drawn again, to see how stable each type is.
    pub resamples: usize,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub group: Arc<Group>,
    pub choices: Choices,
    /// What the evidence says, whatever cut was chosen.
    pub verdict: Verdict,
    /// `None` if they could not be compared.
    pub tree: Option<Arc<Tree>>,
    /// The largest first. There is always one, though everyone may have been left out of it.
    pub types: Vec<Type>,
    /// By respondent.
    pub aside: BTreeMap<usize, Aside>,
    pub consensus: Consensus,
    pub associations: Vec<Association>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            linkage: Linkage::Ward,
            cut: None,
            counts: BTreeMap::new(),
            sharpening: Sharpening::None,
            resamples: 50,
        }
    }
}

impl Finding {
    pub(super) fn of(
        group: Arc<Group>,
        choices: Choices,
        progress: &Progress,
    ) -> Result<Self, Message> {
        Self::with_tree(group, choices, None, progress)
    }

    /// The same answers, with other choices.
    pub fn revised(&self, choices: Choices, progress: &Progress) -> Result<Self, Message> {
        let tree = self.tree.clone().filter(|tree| tree.linkage == choices.linkage);
        progress.expect(Self::work(&self.group));
        Self::with_tree(self.group.clone(), choices, tree, progress)
    }

    /// The type of each respondent who counts.
    pub fn type_of(&self, who: usize) -> Option<usize> {
        self.types.iter().position(|one| one.members.binary_search(&who).is_ok())
    }

    /// The share of those who count that is of this type.
    pub fn share(&self, index: usize) -> f64 {
        self.types[index].members.len() as f64 / self.counted().max(1) as f64
    }

    pub fn counted(&self) -> usize {
        self.types.iter().map(|one| one.members.len()).sum()
    }

    /// For each node of the tree, the one type of those under it who count. `None` if there are
    /// several, or if all that it adds is someone who was set aside.
    pub fn types_under(&self, tree: &Tree) -> Vec<Option<usize>> {
        let mut types: Vec<_> = tree.leaves.iter().map(|&who| self.type_of(who)).collect();
        let mut sets: Vec<u32> =
            types.iter().map(|kind| kind.map_or(0, |kind| 1 << kind)).collect();
        for merge in &tree.merges {
            let [one, other] = merge.nodes.map(|node| sets[node]);
            types.push(
                (one == other && one.is_power_of_two()).then_some(one.trailing_zeros() as usize),
            );
            sets.push(one | other);
        }
        types
    }

    /// Each question and axis on which any type differs from the first, the most first.
    pub fn disputed(&self) -> Vec<(usize, Axis)> {
        let mut all: Vec<_> = self.types.iter().flat_map(|one| &one.differences).collect();
        all.sort_by(|one, other| other.size().abs().total_cmp(&one.size().abs()));
        all.into_iter()
            .map(|one| (one.question, one.axis))
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .collect()
    }

    /// Each question and axis that they answered, the most spread out first.
    pub fn by_spread(&self) -> Vec<(usize, Axis)> {
        let summaries = &self.types[0].summaries;
        let all = (0..summaries.len()).flat_map(|question| Axis::BOTH.map(|axis| (question, axis)));
        let mut all: Vec<_> = all
            .filter_map(|at| Some((summaries[at.0].on(at.1)?.spread.unwrap_or(0.0), at)))
            .collect();
        all.sort_by(|one, other| other.0.total_cmp(&one.0));
        all.into_iter().map(|(_, at)| at).collect()
    }

    /// The question that best shows how they differ.
    pub fn telling_question(&self) -> Option<usize> {
        self.disputed().first().or(self.by_spread().first()).map(|&(question, _)| question)
    }

    /// How much a finding advances its [`Progress`]: once for each pair, and as much for the rest.
    pub(super) fn work(group: &Group) -> usize {
        2 * distance::pair_count(group.answering().len())
    }

    fn with_tree(
        group: Arc<Group>,
        choices: Choices,
        tree: Option<Arc<Tree>>,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let excluded =
            choices.counts.iter().filter(|it| !it.1).map(|(&who, _)| (who, Aside::Excluded));
        let (aside, too_few) = (excluded.collect(), too_few(&group, &group.answering(), progress)?);
        let mut finding = Self {
            group,
            choices,
            verdict: too_few.map_or(Verdict::One, Verdict::TooFew),
            tree,
            types: Vec::new(),
            aside,
            consensus: Consensus::default(),
            associations: Vec::new(),
        };
        if too_few.is_some() {
            finding.types = vec![Type::of(&finding.group, finding.counting())];
        } else {
            finding.compare(progress)?;
        }
        progress.advance(Self::work(&finding.group) / 2);
        Ok(finding)
    }

    /// Linking the tree takes longest and uses one core, so the rest is done beside it, unless the
    /// types are to be cut from it.
    fn compare(&mut self, progress: &Progress) -> Result<(), Message> {
        if self.tree.is_some() {
            return self.judge(progress);
        }
        let (leaves, linkage) = (self.group.answering(), self.choices.linkage);
        let mut distances = distance::distances(&self.group, &leaves, progress)?;
        let link = move || Some(Arc::new(Tree::linking(leaves, distances.values(), linkage)));
        if self.choices.cut.is_some_and(|branches| branches > 1) {
            self.tree = link();
            return self.judge(progress);
        }
        let judged;
        (self.tree, judged) = rayon::join(link, || self.judge(progress));
        judged
    }

    fn judge(&mut self, progress: &Progress) -> Result<(), Message> {
        let everyone = Grid::of(&self.group, &self.group.answering());
        let without = |aside: &BTreeMap<usize, Aside>| {
            everyone
                .pick((0..everyone.len()).filter(|&row| !aside.contains_key(&everyone.who[row])))
        };
        let wanted = without(&self.aside);
        // Everyone together is known to be enough.
        let too_few = match self.aside.is_empty() {
            true => None,
            false => too_few(&self.group, &wanted.who, progress)?,
        };
        if too_few.is_none() {
            let careless = careless(&self.group, &wanted).into_iter();
            self.aside.extend(careless.filter(|(who, _)| !self.choices.counts.contains_key(who)));
        }
        let grid = without(&self.aside);
        let mut parts = vec![(0..grid.len()).collect()];
        if let Some(too_few) = too_few {
            self.verdict = Verdict::TooFew(too_few);
        } else {
            let evidence;
            (parts, evidence) = split::types(&grid, progress)?;
            self.verdict =
                if evidence.is_empty() { Verdict::One } else { Verdict::Split(evidence) };
        }
        if let Some(branches) = self.choices.cut {
            parts = self.branches(&grid, branches.min(MOST_TYPES));
        }
        parts.sort_by_key(|rows| (std::cmp::Reverse(rows.len()), rows.first().copied()));
        self.consensus = Consensus::of(&self.group, &everyone, &grid);
        self.describe(&grid, &parts, progress)
    }

    /// As rows of the grid.
    fn branches(&self, grid: &Grid, count: usize) -> Vec<Vec<usize>> {
        let rows: BTreeMap<_, _> = grid.who.iter().copied().zip(0..).collect();
        let Some(tree) = self.tree.as_ref().filter(|_| grid.len() > 1) else {
            return vec![(0..grid.len()).collect()];
        };
        let branches = tree.cut(count, |who| rows.contains_key(&who));
        branches.iter().map(|members| sorted(members.iter().map(|who| rows[who]))).collect()
    }

    fn describe(
        &mut self,
        grid: &Grid,
        parts: &[Vec<usize>],
        progress: &Progress,
    ) -> Result<(), Message> {
        let members: Vec<_> =
            parts.iter().map(|rows| sorted(rows.iter().map(|&row| grid.who[row]))).collect();
        self.types = members.iter().map(|members| Type::of(&self.group, members.clone())).collect();
        let [main, others @ ..] = &mut self.types[..] else { return Ok(()) };
        if others.is_empty() {
            return Ok(());
        }
        for (other, rows) in others.iter_mut().zip(&parts[1..]) {
            other.differences =
                differences(grid, &split::disputed(grid, &parts[0], rows), [main, other]);
        }
        let stability = split::stability(grid, parts, self.choices.resamples, progress)?;
        self.types.iter_mut().zip(stability).for_each(|(one, stability)| one.stability = stability);
        self.associations = associations(&self.group, &members);
        Ok(())
    }

    /// Those who answered, and have not been set aside.
    pub(super) fn counting(&self) -> Vec<usize> {
        self.group.answering().into_iter().filter(|who| !self.aside.contains_key(who)).collect()
    }
}

fn sorted(indices: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut indices: Vec<_> = indices.collect();
    indices.sort_unstable();
    indices
}
