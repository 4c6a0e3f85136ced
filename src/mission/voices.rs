//! Words that are no line of the mission's: those of an action, and those of an outside engine.

use super::{News, Play};
use crate::mind::{Deed, Event, Happening, Role, Who};
use crate::model::Sensed;
use crate::model::mission::TextKey;

impl Play {
    /// Notes those of a tick that the player can hear.
    pub(super) fn note_voices(&mut self, events: &[Event]) {
        for event in events {
            let (who, words) = match event.what {
                Happening::Expressed { who, ref account, .. } => {
                    (who, account.literal.words.clone())
                }
                Happening::Began { deed, .. } | Happening::Act { deed, .. } => {
                    self.note_begun(deed.actor, deed.action);
                    (
                        deed.actor,
                        self.cry(deed).filter(|_| matches!(event.what, Happening::Began { .. })),
                    )
                }
                _ => continue,
            };
            let is_heard = |who: Who| self.world.carries([self.script.player, who], Sensed::Heard);
            if let Some(words) = words.filter(|_| is_heard(who)) {
                self.note(News::Voiced { who, words });
            }
        }
    }

    /// One who is in a conversation has a line to say instead.
    fn cry(&self, Deed { actor, action, target }: Deed) -> Option<String> {
        let culture = self.script.stage.culture();
        let has_words = !culture.action(action).meaning.words.is_empty()
            && self.world.minds().role(actor) == Role::Mind;
        has_words.then(|| {
            self.script
                .spoken(&TextKey::cry(culture.action_id(action)), [Some(actor), Some(target)])
        })
    }
}
