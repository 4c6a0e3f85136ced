//! How people carry themselves when they make no gesture: standing, sitting, walking and waiting.

use super::repertoire::REPERTOIRE;
use super::skeleton::Size;
use super::{Expression, Form, Pose, smooth};
use crate::model::{Feeling, Posture};
use glam::{Vec2, Vec3};

/// In seconds.
const BETWEEN_BLINKS: f32 = 4.3;
const BLINK: f32 = 0.13;

impl Pose {
    /// In metres.
    pub const TWO_PACES: f32 = 1.2;
    /// In seconds.
    pub const IDLE_ROUND: f32 = 11.0;

    /// The stance and face that show an affinity from −1 to 1 without words.
    pub fn attitude(affinity: f32) -> Self {
        let step = (affinity.clamp(-1.0, 1.0) + 1.0) * 2.0;
        let below = (step as usize).min(3);
        // Each stance is held over much of its stretch, because those between them mean nothing.
        let share = ((step - below as f32 - 0.5) * 2.5 + 0.5).clamp(0.0, 1.0);
        let stance = REPERTOIRE.attitudes[below].toward(REPERTOIRE.attitudes[below + 1], share);
        Self { face: Expression::of_affinity(affinity), ..stance }
    }

    /// At rest before someone whom I see at this affinity and dominance. The trunk and head show
    /// dominance, the face shows feeling, and the arms show whichever is strongest.
    pub fn regarding(affinity: f32, dominance: f32, felt: impl Fn(Feeling) -> f32) -> Self {
        let ([above, below], [angry, afraid]) = (&REPERTOIRE.regard, &REPERTOIRE.stirred);
        let (rank, stirred) = match [Feeling::Anger, Feeling::Fear].map(&felt) {
            [anger, fear] if anger.max(fear) < 6.0 => (1.0, None),
            [anger, fear] => (0.5, Some(if anger >= fear { angry } else { afraid })),
        };
        let standing = if dominance < 0.0 { above } else { below };
        let arms = match (stirred, affinity) {
            (Some(stirred), _) => stirred.arms,
            (None, ..=-0.4) => REPERTOIRE.attitudes[1].arms,
            _ if dominance.abs() >= 0.35 => standing.arms,
            _ => Self::default().arms,
        };
        Self { arms, face: Expression::of_feelings(felt, affinity), ..Self::default() }
            .plus(*standing, rank * (dominance.abs() * 1.4).min(1.0))
            .plus(stirred.copied().unwrap_or_default(), 1.0)
    }

    /// What a posture adds to standing straight.
    pub fn of_posture(posture: Posture) -> Self {
        REPERTOIRE.postures.get(<&str>::from(posture)).copied().unwrap_or_default()
    }

    /// On a seat of this height. Legs that are too short for it dangle.
    pub fn seated(form: Form, height: f32) -> Self {
        let (size, mut pose) = (Size::of(form), REPERTOIRE.seated);
        let rise = (height + size.limb_radius * 1.3) / size.scale - (Size::HIPS - pose.sink);
        pose.sink -= rise;
        pose.feet.0.iter_mut().for_each(|foot| foot.y = (rise - 0.05).max(0.0));
        pose
    }

    /// Sitting or kneeling as `low` does. Hands that hung down come to rest as its do.
    #[must_use]
    pub fn lowered(self, low: Self) -> Self {
        let arms = self
            .arms
            .mixed(low.arms, |own, rested| if own.on_trunk.y < 0.2 { rested } else { own });
        Self { arms, ..self.plus(low, 1.0).on_legs_of(low) }
    }

    /// What has just been done to me passes over my body.
    pub fn reaction(is_hostile: bool) -> Self {
        REPERTOIRE.reactions[usize::from(is_hostile)]
    }

    /// After walking this many metres. `stride` is the way that the feet go, to the figure's left
    /// and ahead, with a length of 1 for a full pace; `stepping`, from 0 to 1, is how far they lift.
    #[must_use]
    pub fn walking(self, walked: f32, stride: Vec2, stepping: f32) -> Self {
        if stepping < 0.01 {
            return self;
        }
        let mut step = Self::in_cycle(&REPERTOIRE.walk, walked / Self::TWO_PACES, |share| share);
        for (foot, side) in step.feet.0.iter_mut().zip([-1.0, 1.0]) {
            // A foot that steps aside must not cross the other.
            let aside = (foot.z * stride.x * side * 0.5).max(-0.02);
            *foot = Vec3::new(aside, foot.y * stepping, foot.z * stride.y);
        }
        let swing = smooth(stride.y * 2.0 - 0.8);
        Self {
            arms: self.arms.mixed(step.arms, |own, swung| own.toward(swung, swing)),
            feet: self.feet.mixed(step.feet, |own, moved| own * (1.0 - stepping) + moved),
            ..self.plus(step, swing)
        }
    }

    /// Breathing, shifting and blinking, at this time by the figure's own clock.
    #[must_use]
    pub fn idling(self, seconds: f32) -> Self {
        let mut pose =
            self.plus(Self::in_cycle(&REPERTOIRE.idle, seconds / Self::IDLE_ROUND, smooth), 1.0);
        if seconds % BETWEEN_BLINKS > BETWEEN_BLINKS - BLINK {
            pose.face.eyes = -1.0;
        }
        pose
    }

    /// Looking this many radians to the left and down. The eyes lead, then the head, then the trunk.
    #[must_use]
    pub fn looking(mut self, aside: f32, down: f32) -> Self {
        let glance = (aside * 0.75).clamp(-0.9, 0.9);
        let twist = ((aside - glance) * 0.7).clamp(-0.55, 0.55);
        self.face.gaze = ((aside - glance - twist) * 6.0).clamp(-1.0, 1.0);
        (self.glance, self.twist) = (self.glance + glance, self.twist + twist);
        self.nod += (down * 0.7).clamp(-0.4, 0.4);
        self
    }
}
