//! Recording what she says, in pieces, so that a dying battery takes only the last.

use super::{Kit, Sitting};
use crate::app::sound::Recording;
use crate::formats::FileError;
use crate::formats::study::Folder;
use crate::study::{Entry, Item, Remark, Step, Token};
use egui::Context;
use std::time::Duration;

/// The longest piece, in seconds. A new question also starts a new one.
const PIECE: f64 = 20.0;

pub struct Remarks {
    recording: Recording,
    about: Option<Item>,
}

impl Remarks {
    /// Stores what has been heard since the last piece.
    pub fn store(&self, folder: &mut Folder, interview: Token) -> Result<(), FileError> {
        let speech = self.recording.take();
        if speech.0.is_empty() || !folder.interview(interview).is_some_and(|one| one.may_record()) {
            return Ok(());
        }
        let sound = folder.store(Some(interview), &speech.to_wav())?;
        folder.record(
            interview,
            Entry::Remark(Remark { sound, about: self.about.clone(), seconds: speech.seconds() }),
        )
    }
}

impl Sitting {
    pub(super) fn start_remarks(&mut self, kit: &mut Kit<'_>) {
        self.remarks = Some(Remarks { recording: kit.sound.record(), about: self.item() });
    }

    pub(super) fn stop_remarks(&mut self, kit: &mut Kit<'_>) {
        let stored =
            self.remarks.take().map_or(Ok(()), |remarks| remarks.store(kit.folder, self.id));
        self.attend(kit, stored);
    }

    /// Call once a frame.
    pub(super) fn keep_remarks(&mut self, context: &Context, kit: &mut Kit<'_>) {
        self.remarks.take_if(|remarks| remarks.recording.has_failed());
        let (about, Some(remarks)) = (self.item(), &mut self.remarks) else { return };
        context.request_repaint_after(Duration::from_secs(5));
        if remarks.about != about || remarks.recording.seconds() >= PIECE {
            let stored = remarks.store(kit.folder, self.id);
            remarks.about = about;
            if !self.attend(kit, stored) {
                self.remarks = None;
            }
        }
    }

    fn item(&self) -> Option<Item> {
        if let Some(Step::Question { item, .. }) = &self.at { Some(item.clone()) } else { None }
    }
}
