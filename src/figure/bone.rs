//! The bones that an exported figure has, under the names that Unity, Godot and VRM give a humanoid's.

use std::sync::LazyLock;

/// Of a pair, 0 is the right and 1 the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    UpperLip,
    LowerLip,
    Paired(u8, Limb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    Shoulder,
    UpperArm,
    LowerArm,
    Hand,
    /// From the thumb, and then from the palm.
    Digit(u8, u8),
    UpperLeg,
    LowerLeg,
    Foot,
    Eye,
    Brow,
    MouthCorner,
}

static ALL: LazyLock<Vec<Bone>> = LazyLock::new(|| {
    use Limb::*;
    let digits = (0..5).flat_map(|digit| [Digit(digit, 0), Digit(digit, 1)]);
    let limbs = ([Shoulder, UpperArm, LowerArm, Hand].into_iter().chain(digits)).chain([
        UpperLeg,
        LowerLeg,
        Foot,
        Eye,
        Brow,
        MouthCorner,
    ]);
    let middle = [
        Bone::Hips,
        Bone::Spine,
        Bone::Chest,
        Bone::Neck,
        Bone::Head,
        Bone::UpperLip,
        Bone::LowerLip,
    ];
    let side = |side| limbs.clone().map(move |limb| Bone::Paired(side, limb));
    middle.into_iter().chain(side(1)).chain(side(0)).collect()
});

impl Bone {
    /// Each comes after its parent.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        ALL.iter().position(|&one| one == self).unwrap_or_default()
    }

    pub fn parent(self) -> Option<Self> {
        Some(match self {
            Self::Hips => return None,
            Self::Spine => Self::Hips,
            Self::Chest => Self::Spine,
            Self::Neck => Self::Chest,
            Self::Head => Self::Neck,
            Self::UpperLip | Self::LowerLip => Self::Head,
            Self::Paired(side, limb) => match limb {
                Limb::Shoulder => Self::Chest,
                Limb::UpperArm => Self::Paired(side, Limb::Shoulder),
                Limb::LowerArm => Self::Paired(side, Limb::UpperArm),
                Limb::Hand => Self::Paired(side, Limb::LowerArm),
                Limb::Digit(_, 0) => Self::Paired(side, Limb::Hand),
                Limb::Digit(digit, _) => Self::Paired(side, Limb::Digit(digit, 0)),
                Limb::UpperLeg => Self::Hips,
                Limb::LowerLeg => Self::Paired(side, Limb::UpperLeg),
                Limb::Foot => Self::Paired(side, Limb::LowerLeg),
                Limb::Eye | Limb::Brow | Limb::MouthCorner => Self::Head,
            },
        })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        ALL.iter().copied().filter(move |one| one.parent() == Some(self))
    }

    pub fn name(self) -> String {
        let Self::Paired(side, limb) = self else { return format!("{self:?}") };
        let side = if side == 0 { "Right" } else { "Left" };
        let Limb::Digit(digit, joint) = limb else { return format!("{side}{limb:?}") };
        let joint = match (digit, joint) {
            (_, 0) => "Proximal",
            (0, _) => "Distal",
            _ => "Intermediate",
        };
        format!(
            "{side}{}{joint}",
            ["Thumb", "Index", "Middle", "Ring", "Little"][usize::from(digit)]
        )
    }
}
