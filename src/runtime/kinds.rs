//! The enumerations that the C API shares. Their numbers never change.

/// Who moves the bodies, and so decides who senses whom.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Bodies {
    /// You do, and you say whom each individual senses.
    Engine,
    /// People Kit does, among the scene's walls, exactly as in the preview. You draw them where they are.
    BuiltIn,
    /// There are none, and everyone senses everything, as with `simulate --still`.
    Still,
}

/// What a body should be doing.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntentKind {
    /// Whatever you like.
    Idle,
    /// Walking up to the other, until they are within so many metres.
    Approach,
    /// Facing the other, and playing the clip.
    Perform,
    /// Walking away from the other, until they are so many metres off.
    Leave,
}

/// What sort of thing happened. More sorts may be added.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// Someone has chosen to do an action to the other.
    Choice,
    /// They are near enough, and begin it.
    Begin,
    /// It is done, and takes effect.
    Act,
    /// It was interrupted, overruled or out of reach.
    Dropped,
    /// They set off away from the other, in fear.
    Leave,
    /// They now see the other somewhere else on their map.
    View,
    /// A feeling of theirs has changed.
    Feeling,
    /// They knock on a door. This and the next two need built-in bodies.
    Knock,
    /// They open a door.
    Open,
    /// They reach the place that they were going to.
    Arrive,
    /// They begin a handling. This and all below need built-in bodies too.
    WorkBegin,
    /// It is done.
    Work,
    /// It was broken off, or could not be done.
    WorkDropped,
    /// A thing has changed by itself. It is nobody's doing.
    Change,
    /// They can get no further with a step for now.
    Stuck,
    /// They have finished a task, or a step of one.
    TaskDone,
    /// They have given one up.
    TaskFailed,
    /// One of the townsfolk has got up, gone to bed, or begun or ended an errand.
    Routine,
    /// Someone has come to know of a rumour, from the other or at first hand.
    Rumour,
    /// A venue has opened or closed, the threat has changed, or a council has been called, has heard a speech or has ended.
    Town,
    /// One of a crowd shows their grievance in another way.
    Stance,
}

/// How a body rests.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// Or walking.
    Standing,
    /// On a seat, or on the ground.
    Sitting,
    /// On the ground.
    Kneeling,
}

/// How a mission stands.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is not over.
    Open,
    /// With a score that reaches the pass mark.
    Passed,
    /// With a score that does not.
    Won,
    /// Or given up.
    Lost,
}

/// How an objective stands.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectiveStatus {
    /// Or, for a limit, not broken so far.
    Open,
    /// One that is about an opinion can be open again.
    Done,
    /// For good.
    Failed,
}

/// What sort of thing the player of a mission can do. More sorts may be added.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferKind {
    /// Walk up to someone, and talk from some distance.
    Talk,
    /// Walk to a place.
    Go,
    /// Raise a topic.
    Topic,
    /// Say a line.
    Reply,
    /// Do an action to the one who is being spoken to.
    Gesture,
    /// Say what mood they are in.
    Guess,
    /// End the conversation.
    Leave,
    /// Give the companions a standing order.
    Order,
    /// Ask the adviser.
    Ask,
    /// End the mission.
    GiveUp,
    /// Walk to a thing or to someone, and handle something.
    Handle,
}
