//! Letting a client in, and giving it individuals.

use super::hub::Outbound;
use super::{ClientId, Hub};
use crate::figure::Gesture;
use crate::formats::protocol::{
    Form, Hello, ItemOutline, Landmark, Member, Misreading, Part, ProcessOutline, Reason, Report,
    VERSION, Welcome,
};
use crate::locale::{Message, msg};
use crate::mind::Who;
use crate::model::levels::Level;
use crate::model::{IndividualId, check_text};
use serde::Serialize;
use std::time::Duration;
use strum::VariantArray;

const LONGEST_NAME: usize = 60;
const MOST_CLAIMS: usize = 1_000;
/// In bytes: each list of a welcome, and a piece of the model. Escapes may make either several times as long.
const PIECE: usize = 100_000;

impl Hub {
    pub(super) fn admit(
        &mut self,
        id: ClientId,
        (mut hello, form): (Hello, Form),
        now: Duration,
    ) -> Result<(), Misreading> {
        let refused = |reason| (Reason::Refused, reason);
        if self
            .terms
            .code
            .as_ref()
            .is_some_and(|code| !code.admits(&hello.code.take().unwrap_or_default()))
        {
            return Err((Reason::Code, Reason::Code.description()));
        }
        hello.name =
            hello.name.replace(char::is_control, " ").trim().chars().take(LONGEST_NAME).collect();
        check_text(&hello.name).map_err(refused)?;
        for levels in [&mut hello.reads, &mut hello.writes] {
            *levels = Level::VARIANTS.iter().copied().filter(|it| levels.contains(it)).collect();
        }
        let claims = match (hello.role, std::mem::take(&mut hello.claims)) {
            (Part::Engine, claims) => self.claimable(id, &claims),
            _ if form != Form::Json => Err(msg!("link-needs-json")),
            _ if self.history.is_none() => Err(msg!("link-too-late")),
            (Part::Player, claims) => self.avatar(&hello.name, claims.first()).map(|who| vec![who]),
            (Part::Instructor, _) => Ok(Vec::new()),
        };
        let (claims, runs_a_copy) = (claims.map_err(refused)?, hello.role != Part::Engine);
        self.departed.retain(|it| (&it.name, it.role) != (&hello.name, hello.role));
        self.clients.get_mut(&id).into_iter().for_each(|client| client.hello = Some(hello.clone()));
        self.grant(id, &claims);
        let stage = self.venue.world().stage();
        self.news.extend(
            self.clients.get(&id).and_then(|it| it.presence(id, stage)).map(|it| (it, None)),
        );
        self.send(id, &Report::Welcome(self.welcome(id).into()));
        if runs_a_copy {
            self.brief(id);
        }
        if self.has_started {
            self.send_tick(id, None, now);
        } else if self.terms.clients.is_some_and(|wanted| self.joined() >= wanted) {
            self.start(now);
        }
        Ok(())
    }

    /// Those of these that an engine does not hold already, if it can have them all.
    pub(super) fn claimable(
        &self,
        id: ClientId,
        claims: &[IndividualId],
    ) -> Result<Vec<Who>, Message> {
        if claims.len() + self.clients.get(&id).map_or(0, |it| it.claims.len()) > MOST_CLAIMS {
            return Err(msg!("link-too-many", limit = MOST_CLAIMS));
        }
        let mut all = Vec::new();
        for claim in claims {
            let who = self.venue.world().stage().require(claim)?;
            if self
                .venue
                .play()
                .is_some_and(|play| play.script().mission.team().any(|it| it == claim))
            {
                return Err(msg!("link-of-team", id = claim));
            }
            match self.holders.get(&who) {
                None if !all.contains(&who) => all.push(who),
                Some(&holder) if holder != Some(id) => return Err(msg!("link-taken", id = claim)),
                _ => {}
            }
        }
        Ok(all)
    }

    pub(super) fn grant(&mut self, id: ClientId, claims: &[Who]) {
        claims.iter().for_each(|&who| self.hold(who, Some(id)));
        if let Some(client) = self.clients.get_mut(&id) {
            client.claims.extend(claims);
        }
        self.is_roster_stale = true;
    }

    pub(super) fn held_by(&self, id: ClientId) -> Vec<IndividualId> {
        let claims = self.clients.get(&id).into_iter().flat_map(|it| &it.claims);
        claims.map(|&who| self.venue.world().stage().id(who).clone()).collect()
    }

    /// The one that is asked for, or else that which a player of this name had, or else the first that is free.
    fn avatar(&self, name: &str, wanted: Option<&IndividualId>) -> Result<Who, Message> {
        let script = self.venue.play().ok_or_else(|| msg!("link-no-mission"))?.script();
        let free: Vec<Who> =
            script.avatars().into_iter().filter(|who| !self.holders.contains_key(who)).collect();
        let find = |id: &IndividualId| free.iter().copied().find(|&who| script.stage.id(who) == id);
        let earlier = self.departed.iter().filter(|it| it.role == Part::Player);
        match wanted {
            Some(id) => find(id).ok_or_else(|| msg!("link-taken", id = id)),
            None => {
                let own = earlier
                    .clone()
                    .filter(|it| it.name == name)
                    .flat_map(|it| &it.claims)
                    .find_map(find);
                // That of someone who may come back is given away last.
                let is_kept =
                    |&who: &Who| earlier.clone().any(|it| it.claims.contains(script.stage.id(who)));
                own.or(free.iter().copied().min_by_key(is_kept))
                    .ok_or_else(|| msg!("link-no-avatar"))
            }
        }
    }

    fn welcome(&self, id @ ClientId(client): ClientId) -> Welcome {
        let stage = self.venue.world().stage();
        let member = |who| Member {
            id: stage.id(who).clone(),
            person: stage.person(who).clone(),
            name: stage.name(who),
        };
        Welcome {
            protocol: VERSION,
            client,
            t: self.now().seconds(),
            lock_step: self.terms.speed.is_none(),
            patience: self.terms.patience.as_secs_f64(),
            scene: self.scene.clone(),
            mission: self.venue.play().map(|it| it.script().id.clone()),
            seed: self.terms.seed,
            population: stage.members().len(),
            claims: self.held_by(id),
            individuals: fitting(stage.everyone().map(member)),
            places: fitting(stage.scene().places.iter().map(|it| Landmark {
                id: it.id.clone(),
                x: it.at.x,
                y: it.at.y,
            })),
            actions: fitting(stage.culture().model().actions.keys().cloned()),
            gestures: Gesture::all().iter().map(|it| it.name.clone()).collect(),
            items: fitting(stage.work().items.iter().map(|(id, it)| ItemOutline {
                id: id.clone(),
                counts_as: it.counts_as.clone(),
                portable: it.can_be_carried(),
                capacity: it.capacity,
                closed: it.is_closed,
            })),
            processes: fitting(stage.work().processes.iter().map(|(id, it)| ProcessOutline {
                id: id.clone(),
                at: it.at.clone(),
                seconds: it.seconds,
                needs: it.inputs().map(|it| it.item.clone()).collect(),
                makes: it.products().map(|(item, _)| item.clone()).collect(),
            })),
        }
    }

    /// Sends all that a copy of the world is made from.
    fn brief(&mut self, id: ClientId) {
        let mut rest = self.model.as_str();
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE));
            self.outbox.push(Outbound::Line(
                id,
                Form::Json.write(&Report::Model { text: piece.into(), more: !after.is_empty() }),
            ));
            rest = after;
        }
        let history =
            self.history.iter().flat_map(|all| all.split_inclusive(|&byte| byte == b'\n'));
        self.outbox.extend(history.map(|line| Outbound::Line(id, line.into())));
    }
}

/// As many as make up a piece.
pub(super) fn fitting<T: Serialize>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut bytes = 0;
    let fits = |item: &T| {
        bytes += Form::Json.write(item).len();
        bytes <= PIECE
    };
    items.take_while(fits).collect()
}
