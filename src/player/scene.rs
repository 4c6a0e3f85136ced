//! The scene in 3D, with its placards, and walking in it.

use super::View;
use super::playing::Wish;
use crate::diorama::{Chase, Playback};
use crate::figure::on_ground;
use crate::locale::tr;
use crate::mind::{Tick, Who};
use crate::mission::Play;
use crate::model::Ground;
use crate::model::mission::{Mood, Nearness, Step};
use crate::player::Host;
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::viewport;
use crate::ui::viewport::overheard::{self, Bubble};
use crate::ui::widgets::{arrow_keys, layout};
use egui::{
    Align2, CursorIcon, Key, Rect, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use glam::{Vec2, Vec3};

/// Placards are shown within the first, and the key for talking works within the second, in metres.
const LEGIBLE: f64 = 14.0;
const WITHIN_REACH: f64 = 3.2;
const MOST_NAMED: usize = 8;
/// How fast the arrow keys turn the view, in radians a second.
const TURNING: f32 = 2.2;
/// A frame that took longer than this many seconds counts as no more.
const LONGEST_FRAME: f32 = 0.5;

#[derive(Default)]
pub(super) struct Scene {
    playback: Option<Playback>,
    chase: Chase,
    /// Seconds since the last tick.
    spare: f64,
    /// The way that the keys last sent the player, in degrees.
    bearing: Option<f64>,
    /// When they did. A second turn within a tick would only lengthen the saved attempt.
    headed: Tick,
}

impl Scene {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        play: &mut Play,
        (view, nearness, is_running): (View, Nearness, bool),
    ) -> Option<Wish> {
        let (place, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
        let seconds =
            if is_running { ui.input(|input| input.stable_dt.min(LONGEST_FRAME)) } else { 0.0 };
        self.spare += f64::from(seconds);
        if play.is_shared() {
            self.spare = self.spare.min(Tick(1).seconds());
        }
        while self.spare >= Tick(1).seconds() && !play.is_shared() {
            self.spare -= Tick(1).seconds();
            self.tick(play);
        }
        if is_running {
            ui.ctx().request_repaint();
        }
        let keyed = is_running.then(|| self.keys(ui, &response, play, seconds)).flatten();
        let playback = self.playback.get_or_insert_with(|| Playback::of_play(play));
        playback.show_into_tick(self.spare);
        self.chase.is_in_eyes = view == View::Eyes;
        steer(ui, &response, &mut self.chase);
        let camera = self.chase.aim(
            playback,
            (play.script().player, play.partner()),
            play.destination().is_some(),
            seconds,
        );
        let view = draw(ui, host, playback, viewport::View::new(camera, place), &response);

        let is_public = |who: &Who| play.script().public().contains(who);
        let pointed = response
            .hover_pos()
            .and_then(|at| playback.pick(&view.lens, view.within(at)))
            .filter(is_public);
        let painter = ui.painter().with_clip_rect(place);
        if let Some(at) = play.destination().and_then(|spot| view.project(on_ground(spot))) {
            painter.circle_stroke(at, 7.0, Stroke::new(2.0, palette(ui.ctx()).accent));
        }
        placards(ui, playback, play, &view, pointed);
        if pointed.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let clicked =
            response.interact_pointer_pos().filter(|_| response.clicked()).and_then(|at| {
                match pointed {
                    _ if play.is_speaking() => Some(Wish::Skip),
                    Some(who) => (play.partner() != Some(who)).then(|| {
                        Wish::Take(Step::Talk(play.script().stage.id(who).clone(), nearness))
                    }),
                    None => view
                        .ground(at)
                        .filter(|spot| spot.distance(play.whereabouts()) < 200.0)
                        .map(|spot| Wish::Take(Step::walk_to(spot))),
                }
            });
        clicked.or(keyed)
    }

    /// Which way the camera looks, if there is one.
    pub fn heading(&self, view: View) -> Option<f64> {
        (view != View::Words).then(|| self.chase.heading())
    }

    #[cfg(feature = "app")]
    pub fn daylight(&self) -> Option<f32> {
        self.playback.as_ref().map(Playback::daylight)
    }

    /// To the next thing that happens.
    pub fn skip(&mut self, play: &mut Play) {
        let (noted, was_speaking) = (play.journal().len(), play.is_speaking());
        while play.is_busy()
            && !(was_speaking && play.journal().len() > noted)
            && was_speaking == play.is_speaking()
        {
            self.tick(play);
        }
    }

    /// Takes in a tick that was run elsewhere.
    #[cfg(feature = "app")]
    pub fn follow(&mut self, play: &Play, events: &[crate::mind::Event]) {
        self.spare = 0.0;
        self.playback.iter_mut().for_each(|playback| playback.follow(play, events));
    }

    /// For when the play goes on without it.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    fn tick(&mut self, play: &mut Play) {
        let mut events = Vec::new();
        play.tick(&mut events);
        self.playback.iter_mut().for_each(|playback| playback.follow(play, &events));
    }

    /// The arrows are left to any other control that has the keyboard.
    fn keys(&mut self, ui: &Ui, view: &Response, play: &Play, seconds: f32) -> Option<Wish> {
        arrow_keys(ui, view);
        let has_arrows = view.has_focus() || ui.memory(|memory| memory.focused().is_none());
        let is_typing = ui.ctx().text_edit_focused();
        let held = |letter: Option<Key>, arrow: Option<Key>| {
            let mut keys = letter.into_iter().chain(arrow.filter(|_| has_arrows));
            f32::from(
                !is_typing
                    && ui.input(|input| {
                        !input.modifiers.command && keys.any(|key| input.key_down(key))
                    }),
            )
        };
        self.chase.turn(
            Vec2::X
                * (held(None, Some(Key::ArrowRight)) - held(None, Some(Key::ArrowLeft)))
                * TURNING
                * seconds,
        );
        let ahead =
            held(Some(Key::W), Some(Key::ArrowUp)) - held(Some(Key::S), Some(Key::ArrowDown));
        let left = held(Some(Key::A), None) - held(Some(Key::D), None);
        let bearing = ((ahead, left) != (0.0, 0.0)).then(|| {
            (self.chase.heading() + f64::from(left.atan2(ahead).to_degrees()))
                .rem_euclid(360.0)
                .round()
        });
        if !is_typing && super::is_struck(ui, Key::E) {
            let (who, metres) = within_reach(play)?;
            return Some(Wish::Take(Step::Talk(
                play.script().stage.id(who).clone(),
                Nearness::of(metres),
            )));
        }
        let now = play.world().now();
        if std::mem::replace(&mut self.headed, now) == now && self.bearing.and(bearing).is_some() {
            return None;
        }
        match (std::mem::replace(&mut self.bearing, bearing), bearing) {
            (Some(_), None) if play.destination().is_none() => Some(Wish::Halt),
            // The step is taken afresh now and then, so that the adviser sees what lies ahead.
            (old, Some(new)) if play.destination().is_none() || old.is_none() => {
                let is_due = old != bearing
                    || !play.is_busy()
                    || !play.warnings(&Step::Head(new)).is_empty();
                is_due.then_some(Wish::Take(Step::Head(new)))
            }
            _ => None,
        }
    }
}

pub(super) fn steer(ui: &Ui, view: &Response, chase: &mut Chase) {
    let dragged = view.drag_delta();
    chase.turn(Vec2::new(dragged.x * 0.008, dragged.y * 0.005));
    if view.contains_pointer() {
        chase.zoom(
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp()),
        );
    }
}

pub fn draw(
    ui: &Ui,
    host: &Host,
    playback: &Playback,
    view: viewport::View,
    response: &Response,
) -> viewport::View {
    let mut lift =
        |index, is_lifted| ui.ctx().animate_bool_with_time(response.id.with(index), is_lifted, 0.3);
    let mut frame = playback.frame_with(view.lens, &mut lift);
    frame.add_backdrop(playback.stage().scene(), &host.artworks);
    viewport::paint(ui, view.place, frame);
    view
}

/// The nearest who could be spoken to from where the player stands, and how far off they are.
fn within_reach(play: &Play) -> Option<(Who, f64)> {
    let (world, player) = (play.world(), play.script().player);
    let near = world
        .near(player, WITHIN_REACH)
        .filter(|who| play.script().public().contains(who) && world.are_together([player, *who]));
    near.map(|who| (who, world.distance([player, who])))
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .filter(|_| play.partner().is_none())
}

/// A mood is shown once the player has spoken to them, unless the mission hides it.
pub(super) fn known_mood(play: &Play, who: Who) -> Option<Mood> {
    (!play.script().mission.hides_moods
        && !play.is_played(who)
        && (play.has_met(who) || play.outcome().is_some()))
    .then(|| play.mood(who))
}

pub(super) fn placards(
    ui: &Ui,
    playback: &Playback,
    play: &Play,
    view: &viewport::View,
    pointed: Option<Who>,
) {
    let (script, world, colours) = (play.script(), play.world(), palette(ui.ctx()));
    let (painter, mut taken) = (ui.painter().with_clip_rect(view.place), Vec::<Rect>::new());
    let is_seen = |&who: &Who| {
        world.distance([script.player, who]) <= LEGIBLE && world.are_together([script.player, who])
    };
    let mut named: Vec<Who> = pointed
        .into_iter()
        .chain(play.approachable().filter(|who| Some(*who) != pointed).filter(is_seen))
        .collect();
    named.extend(
        script.companions.iter().copied().filter(|&who| play.is_played(who)).filter(is_seen),
    );
    named.retain(|who| {
        play.partner().is_none_or(|partner| partner == *who || pointed == Some(*who))
    });
    named.sort_by(|&one, &other| {
        world.distance([script.player, one]).total_cmp(&world.distance([script.player, other]))
    });
    named.truncate(MOST_NAMED);
    for Bubble { at, words, is_cry } in
        overheard::bubbles(ui, playback, view, &script.mission.language)
    {
        let place = Align2::CENTER_BOTTOM.anchor_size(at, words.size() + overheard::MARGIN);
        let place = place.translate(layout::push_inside(place, view.place.shrink(4.0)));
        if (play.partner().is_none() || is_cry)
            && !taken.iter().any(|other| other.intersects(place))
        {
            overheard::paint(&painter, place, &words);
            taken.push(place);
        }
    }
    let reach = within_reach(play).filter(|_| !play.is_busy() && play.outcome().is_none());
    for who in named {
        let Some(at) = view
            .project(playback.crown(who) + Vec3::Y * 0.1)
            .filter(|at| view.place.expand(30.0).contains(*at))
        else {
            continue;
        };
        let mood = known_mood(play, who);
        let hint = reach.filter(|it| it.0 == who).map(|(_, metres)| {
            tr!("player-talk-key", nearness = Nearness::of(metres).description())
        });
        let name = mood.map_or_else(
            || script.name(who),
            |mood| tr!("part-choice", part = script.name(who), choice = mood.description()),
        );
        let words = Style::Caption
            .text([name].into_iter().chain(hint).collect::<Vec<_>>().join("\n"))
            .colour(mood_colour(ui, mood))
            .set(ui.ctx(), 260.0);
        let placard = Align2::CENTER_BOTTOM.anchor_size(at, words.size() + vec2(14.0, 6.0));
        let placard = placard.translate(layout::push_inside(placard, view.place.shrink(4.0)));
        if !taken.iter().any(|other| other.intersects(placard)) {
            painter.rect_filled(placard, 7.0, colours.paper.gamma_multiply(0.92));
            words.paint(&painter, placard.center(), Align2::CENTER_CENTER);
            taken.push(placard);
        }
    }
    let is_far = |at: Ground| {
        play.partner().is_none() && (4.0..30.0).contains(&at.distance(play.whereabouts()))
    };
    for place in script.stage.scene().places.iter().filter(|place| is_far(place.at)) {
        let words = Style::Small
            .text(script.words(&crate::model::mission::TextKey::place(&place.id)))
            .colour(colours.ink);
        let at =
            view.project(on_ground(place.at) + Vec3::Y * 2.6).filter(|at| view.place.contains(*at));
        let sign = at.map(|at| {
            Rect::from_center_size(at, words.set(ui.ctx(), 300.0).size() + vec2(10.0, 2.0))
        });
        if let Some(sign) = sign.filter(|sign| !taken.iter().any(|other| other.intersects(*sign))) {
            taken.push(words.paint_on_paper(&painter, sign.center(), Align2::CENTER_CENTER));
        }
    }
}

pub(super) fn mood_colour(ui: &Ui, mood: Option<Mood>) -> egui::Color32 {
    let colours = palette(ui.ctx());
    match mood {
        Some(Mood::Angry) => colours.hostile,
        Some(Mood::Afraid) => colours.goal_ink,
        Some(Mood::Trusting) => colours.warm,
        Some(Mood::Wary) | None => colours.ink,
    }
}
