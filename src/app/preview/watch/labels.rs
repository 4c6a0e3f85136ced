//! The words over a scene: who is who, what each is doing, and the names of places.

use crate::diorama::{Act, Playback};
use crate::figure::on_ground;
use crate::locale::{Language, tr};
use crate::mind::Who;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::viewport::View;
use crate::ui::viewport::overheard::{self, Bubble};
use crate::ui::widgets::layout;
use crate::world::work::Names;
use egui::{Align2, CursorIcon, Pos2, Rect, Sense, Ui, Vec2, vec2};
use glam::Vec3;

/// Everyone is named in a scene of up to this many.
const MOST_NAMED: usize = 8;
const MOST_LABELLED: usize = 60;

/// Those in `named` are named in any scene. Returns the act whose label was clicked.
pub fn show(ui: &Ui, playback: &Playback, view: &View, named: [Option<Who>; 2]) -> Option<Act> {
    let (moment, stage, colours) = (playback.moment(), playback.stage(), palette(ui.ctx()));
    let mut board = Board {
        room: view.place.with_min_y(view.place.top() + CONTROL + 2.0 * GAP),
        taken: Vec::new(),
    };
    let (painter, mut asked) = (ui.painter().with_clip_rect(view.place), None);
    let nearest = playback.in_sight(&view.lens, MOST_LABELLED).into_iter().map(|(_, who)| who);
    let nearest: Vec<Who> = nearest
        .filter(|&who| {
            !view.lens.camera.is_eye() || playback.is_seen_from(view.lens.camera.eye(), who)
        })
        .collect();
    for &who in &nearest {
        let act = moment.deed_of(who).and_then(|(deed, is_hostile)| {
            Some((moment.acts().find(|act| act.deed == deed)?, is_hostile))
        });
        let (Some((act, is_hostile)), Some(at)) =
            (act, view.project(playback.crown(who) + Vec3::Y * 0.14))
        else {
            continue;
        };
        let words = Style::Caption
            .text(stage.action_name(act.deed.action))
            .colour(colours.paper)
            .one_line()
            .set(ui.ctx(), 200.0);
        let Some(bubble) = board.fit(at, words.size() + vec2(18.0, 8.0), -Vec2::Y) else {
            continue;
        };
        // The feed has a button for each act, so the keyboard need not stop here.
        let response = ui
            .interact(bubble, ui.id().with(("act", who)), Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        painter.rect_filled(bubble, 13.0, if is_hostile { colours.hostile } else { colours.warm });
        words.paint(&painter, bubble.center(), Align2::CENTER_CENTER);
        asked = asked.or(layout::tooltip(response, tr!("feed-why")).clicked().then(|| act.clone()));
    }
    for Bubble { at, words, .. } in overheard::bubbles(ui, playback, view, &Language::screen_code())
    {
        board
            .fit(at, words.size() + overheard::MARGIN, -Vec2::Y)
            .into_iter()
            .for_each(|place| overheard::paint(&painter, place, &words));
    }
    for &who in nearest.iter().filter(|&&it| moment.deed_of(it).is_none()) {
        let Some(handling) = moment.handling_of(who) else { continue };
        let words = Style::Caption.text(stage.handling(handling)).colour(colours.ink).one_line();
        let size = words.set(ui.ctx(), 320.0).size() + vec2(10.0, 2.0);
        if let Some(patch) = view
            .project(playback.crown(who) + Vec3::Y * 0.14)
            .and_then(|at| board.fit(at, size, -Vec2::Y))
        {
            words.paint_on_paper(&painter, patch.center(), Align2::CENTER_CENTER);
        }
    }
    let is_named = |who: &&Who| stage.members().len() <= MOST_NAMED || named.contains(&Some(**who));
    let people = nearest
        .iter()
        .filter(is_named)
        .map(|&who| (Style::Small, stage.name(who), playback.body(who).at));
    let places = stage
        .scene()
        .places
        .iter()
        .take(MOST_LABELLED)
        .map(|place| (Style::Caption, place.title(), place.at));
    for (style, name, at) in people.chain(places) {
        let words = style.text(name).colour(colours.ink).one_line();
        let size = words.set(ui.ctx(), 220.0).size() + vec2(10.0, 2.0);
        if let Some(patch) =
            view.project(on_ground(at)).and_then(|at| board.fit(at + Vec2::Y * 14.0, size, Vec2::Y))
        {
            words.paint_on_paper(&painter, patch.center(), Align2::CENTER_CENTER);
        }
    }
    asked
}

/// Keeps labels off each other.
struct Board {
    room: Rect,
    taken: Vec<Rect>,
}

impl Board {
    /// A place beside `at`, up or down from it, unless there is none near enough.
    fn fit(&mut self, at: Pos2, size: Vec2, away: Vec2) -> Option<Rect> {
        let first = Rect::from_center_size(at + away * size.y / 2.0, size);
        let first = self
            .room
            .expand(40.0)
            .contains(at)
            .then(|| first.translate(layout::push_inside(first, self.room)))?;
        let mut places = (0..12_u8).map(|step| first.translate(away * 4.0 * f32::from(step)));
        let place =
            places.find(|place| !self.taken.iter().any(|other| other.intersects(*place)))?;
        self.taken.push(place);
        Some(place)
    }
}
