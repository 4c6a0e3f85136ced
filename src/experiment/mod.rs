//! Many runs at once: how outcomes spread, how two scenes differ, and where one value tips them.

mod batch;
mod chronicle;
mod dial;
mod measure;
mod outcome;
mod spread;
mod sweep;

pub use batch::{Batch, Trial};
pub use chronicle::Chronicle;
pub use dial::Dial;
pub use measure::Measure;
pub use outcome::{MOST_LISTED, Outcome};
pub use spread::{Contrast, Spread};
pub use sweep::Sweep;
