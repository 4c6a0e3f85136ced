//! What has been said, beside what can be said and done now.

use super::is_struck;
use super::playing::Wish;
use super::{Room, View, face, scene, things};
use crate::figure::{Appearance, Expression};
use crate::locale::{Message, msg, tr};
use crate::mind::Who;
use crate::mission::{News, Offer, Play, Script, Status};
use crate::model::mission::{Mood, Nearness, Step, TextKey};
use crate::ui::pictures;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, TOUCH, palette};
use crate::ui::widgets::{Button, Choice, Picker, Row, focus_ring, layout, segments};
use egui::accesskit::{Live, Role};
use egui::{
    Align2, Id, Key, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;

/// Of the journal, only so many entries are shown.
const MOST_SHOWN: usize = 40;
/// The least width that has room for a caption beside the distances.
const CAPTION_BESIDE: f32 = 400.0;
const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// `has_keys` is whether no dialog is up. `is_done` is set when the trainee asks for the review.
pub(super) fn show(
    ui: &mut Ui,
    (play, news): (&Play, &str),
    nearness: &mut Nearness,
    (view, has_keys): (View, bool),
    is_done: &mut bool,
) -> Option<Wish> {
    let room = ui.available_rect_before_wrap();
    let [said, choices] = match Room::of(ui) {
        Room::Tight => {
            let y = (room.top() + room.height() * 0.5).round();
            [room.with_max_y(y), room.with_min_y(y + GAP)]
        }
        _ => layout::split(room, (room.width() * 0.5).round(), 2.0 * GAP),
    };
    let offers = play.offers();
    let guess = layout::within(ui, said, |ui| {
        let guess = play.partner().and_then(|who| {
            partner(
                ui,
                play,
                who,
                &offers,
                if view == View::Words && Room::of(ui) > Room::Tight { 96.0 } else { 56.0 },
            )
        });
        if Room::of(ui) > Room::Tight
            && play.journal().iter().all(|it| !matches!(it.news, News::Met(_)))
        {
            ui.add(Style::Small.text(match view {
                View::Words => tr!("player-controls-words"),
                _ => tr!("player-controls"),
            }));
        }
        transcript(ui, play, ui.available_height());
        announce(ui, said.with_min_y(said.bottom() - 1.0), news);
        guess
    });
    let wish = layout::within(ui, choices, |ui| match (play.outcome(), play.partner()) {
        (Some(is_won), _) => {
            ui.add(Style::Title.text(if is_won { tr!("player-won") } else { tr!("review-lost") }));
            ui.add(Style::Body.text(play.script().words(&if is_won {
                TextKey::victory()
            } else {
                TextKey::defeat()
            })));
            *is_done =
                Button::primary(tr!("player-to-review")).icon(icons::CLIPBOARD_TEXT).pressed(ui);
            None
        }
        _ if play.is_speaking() && play.is_shared() => None,
        _ if play.is_speaking() => {
            let is_keyed = has_keys && is_struck(ui, Key::Space);
            (Button::quiet(tr!("player-skip")).icon(icons::FAST_FORWARD).pressed(ui) || is_keyed)
                .then_some(Wish::Skip)
        }
        (None, Some(_)) => replies(ui, offers, has_keys).map(Wish::Take),
        (None, None) => whither(ui, play, nearness, &offers),
    });
    guess.map(Wish::Take).or(wish)
}

/// What the player has heard and been told, the latest last.
pub fn transcript(ui: &mut Ui, play: &Play, height: f32) {
    let (script, colours) = (play.script(), palette(ui.ctx()));
    let mut told: Vec<_> = play
        .journal()
        .iter()
        .rev()
        .filter_map(|entry| Some((&entry.news, script.tell(&entry.news)?)))
        .take(MOST_SHOWN)
        .collect();
    let area = ScrollArea::vertical()
        .id_salt("transcript")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    area.stick_to_bottom(true).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;

        while let Some((news, (who, words))) = told.pop() {
            let text = match (who, news) {
                (Some(who), &News::Said { listener, .. })
                    if ![who, listener].contains(&script.player) =>
                {
                    Style::Small.text(tr!("news-overheard", who = script.name(who), words = words))
                }
                (_, News::Met(_)) => {
                    ui.separator();
                    Style::Caption.text(words)
                }
                (Some(who), _) => {
                    let line = Style::Body.text(attributed(script, Some(who), words));
                    line.colour(if who == script.player { colours.muted } else { colours.ink })
                }
                (
                    _,
                    News::Judged { is_kept: false, .. }
                    | News::Objective(_, Status::Failed)
                    | News::Blocked
                    | News::Hindered(_),
                ) => Style::Caption.text(words).colour(colours.hostile),
                (_, News::Judged { .. }) => Style::Small.text(words).colour(colours.warm),
                (_, News::Objective(..) | News::Learnt(_)) => {
                    Style::Caption.text(words).colour(colours.accent)
                }
                _ => Style::Small.text(words),
            };
            ui.add(text);
        }
    });
}

pub(super) fn attributed(script: &Script, who: Option<Who>, words: String) -> String {
    match who {
        Some(who) => tr!("part-choice", part = script.name(who), choice = words),
        None => words,
    }
}

/// Has a screen reader say this whenever it changes.
fn announce(ui: &Ui, place: Rect, words: &str) {
    let id = ui.interact(place, Id::new("news"), Sense::hover()).id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_value(words);
    });
}

/// Their face and name, and their mood or the signs of it.
fn partner(ui: &mut Ui, play: &Play, who: Who, offers: &[Offer], size: f32) -> Option<Step> {
    let (script, mood) = (play.script(), play.mood(who));
    let [picture, words] =
        layout::split(ui.allocate_space(vec2(ui.available_width(), size)).1, size, GAP);
    let expression = Expression::of_feelings(
        |feeling| mood.shows(feeling) as f32,
        play.opinion(&[who]).affinity as f32 / 2.0,
    );
    pictures::face(
        ui.painter(),
        picture.center(),
        size,
        &Appearance::of(script.model(), script.stage.person(who)),
        expression,
    );
    layout::within(ui, words, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Style::Heading.text(script.name(who)).one_line());
        match scene::known_mood(play, who) {
            Some(mood) => ui.add(
                Style::Caption.text(mood.description()).colour(scene::mood_colour(ui, Some(mood))),
            ),
            None => ui.add(Style::Small.text(signs(mood, who))),
        };
    });
    ui.advance_cursor_after_rect(picture);
    let guesses: Vec<_> =
        offers.iter().filter(|offer| matches!(offer.step, Step::Guess(_))).collect();
    (!guesses.is_empty()).then(|| {
        layout::flow(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add(Style::Caption.text(tr!("player-guess-prompt")).one_line());
            let button = |offer: &Offer| {
                Button::plain(&offer.label).label(tr!("player-guess", mood = &offer.label))
            };
            guesses
                .into_iter()
                .filter(|offer| button(offer).pressed(ui))
                .last()
                .map(|offer| offer.step.clone())
        })
    })?
}

/// What anyone could see of a mood. Each has two, so that they must be read and not learnt by heart.
fn signs(mood: Mood, who: Who) -> Message {
    match (mood, who.0.is_multiple_of(2)) {
        (Mood::Wary, true) => msg!("signs-wary"),
        (Mood::Wary, false) => msg!("signs-wary-too"),
        (Mood::Trusting, true) => msg!("signs-trusting"),
        (Mood::Trusting, false) => msg!("signs-trusting-too"),
        (Mood::Afraid, true) => msg!("signs-afraid"),
        (Mood::Afraid, false) => msg!("signs-afraid-too"),
        (Mood::Angry, true) => msg!("signs-angry"),
        (Mood::Angry, false) => msg!("signs-angry-too"),
    }
}

fn replies(ui: &mut Ui, offers: Vec<Offer>, has_keys: bool) -> Option<Step> {
    let mut chosen = None;
    let (room, foot) = (ui.max_rect(), ui.max_rect().bottom() - CONTROL);
    layout::within(&mut ui.new_child(Default::default()), room.with_min_y(foot), |ui| {
        layout::line_from_end(ui, CONTROL, |ui| {
            for offer in offers.iter().filter(|it| matches!(it.step, Step::Leave | Step::BreakOff))
            {
                chosen = Button::plain(&offer.label)
                    .icon(icons::FOOTPRINTS)
                    .pressed(ui)
                    .then(|| offer.step.clone());
            }
            let gestures = || offers.iter().filter(|it| matches!(it.step, Step::Do(_)));
            if gestures().next().is_some() {
                let opener = ui.add(Button::plain(tr!("player-gesture")).icon(icons::HAND_WAVING));
                chosen = chosen.take().or(Picker::list_under(&opener, || {
                    gestures().map(|it| Choice::new(it.step.clone(), &it.label)).collect()
                }));
            }
        });
    });
    layout::scrolling(ui, room.height() - CONTROL - GAP, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let said: Vec<_> =
            offers.iter().filter(|it| matches!(it.step, Step::Say(_) | Step::Raise(_))).collect();
        if said.is_empty() {
            ui.add(Style::Small.text(tr!("player-no-topics")));
        }
        for (index, offer) in said.into_iter().enumerate() {
            let is_keyed = has_keys && DIGITS.get(index).is_some_and(|&key| is_struck(ui, key));
            if reply(ui, index + 1, &offer.label) || is_keyed {
                chosen = Some(offer.step.clone());
            }
        }
    });
    chosen
}

/// A button that is as tall as its words need. Returns whether it was pressed.
pub fn reply(ui: &mut Ui, number: usize, words: &str) -> bool {
    const INSET: f32 = 32.0;
    let (colours, block) = (
        palette(ui.ctx()),
        Style::Body.text(words).set(ui.ctx(), ui.available_width() - INSET - GAP),
    );
    let (place, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), (block.size().y + 10.0).max(TOUCH)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words));
    let fill = if response.hovered() { colours.selected } else { colours.panel };
    ui.painter().rect(place, ROUNDING, fill, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    Style::Caption.text(number).colour(colours.accent).paint(
        ui.painter(),
        layout::from_start_of(place, INSET / 2.0, place.center().y).0,
        Align2::CENTER_CENTER,
    );
    let (at, anchor) = layout::from_start_of(place, INSET, place.center().y);
    block.paint(ui.painter(), at, anchor);
    focus_ring(ui, &response, ROUNDING);
    response.clicked()
}

/// Whom to talk to, the nearest first, and where to go.
fn whither(ui: &mut Ui, play: &Play, nearness: &mut Nearness, offers: &[Offer]) -> Option<Wish> {
    let (script, mut chosen) = (play.script(), None);
    if play.destination().is_some() || play.is_at_a_chore() {
        let (label, icon, wish) = match play.is_shared() {
            true => (tr!("together-halt"), icons::HAND_PALM, Wish::Halt),
            false => (tr!("player-skip-walk"), icons::FAST_FORWARD, Wish::Skip),
        };
        return Button::quiet(label).icon(icon).pressed(ui).then_some(wish);
    }
    if script.has_work && things::is_chosen(ui, play) {
        return things::show(ui, play, offers).map(Wish::Take);
    }
    let caption = Style::Caption.text(tr!("player-stand"));
    let is_narrow = ui.available_width() < CAPTION_BESIDE;
    if is_narrow {
        ui.add(caption.clone());
    }
    layout::line(ui, CONTROL + 6.0, |ui| {
        if !is_narrow {
            ui.add(caption);
        }
        segments(
            ui,
            nearness,
            [Nearness::Close, Nearness::Usual, Nearness::Far].map(|it| (it, it.description())),
        );
    });
    let people = nearest_first(ui, play);
    layout::scrolling(ui, ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for who in people {
            let at = play.world().bodies()[who.index()].at;
            let place = script
                .stage
                .scene()
                .places
                .iter()
                .min_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at)));
            let place = place
                .filter(|it| it.at.distance(at) <= it.radius + 2.5)
                .map(|it| script.words(&TextKey::place(&it.id)));
            let row = Row::new(script.name(who))
                .label(tr!("player-talk", who = script.name(who)))
                .face(face(script, who));
            if ui.push_id(who, |ui| ui.add(row.trailing(place))).inner.clicked() {
                chosen = Some(Step::Talk(script.stage.id(who).clone(), *nearness));
            }
        }
        for offer in offers.iter().filter(|it| matches!(it.step, Step::Go(_))).take(MOST_SHOWN) {
            if ui.add(Row::new(&offer.label).icon(icons::MAP_PIN)).clicked() {
                chosen = Some(offer.step.clone());
            }
        }
        if !play.is_shared()
            && ui.add(Row::new(tr!("player-wait")).icon(icons::HOURGLASS)).clicked()
        {
            chosen = Some(Step::Wait(30.0));
        }
    });
    chosen.map(Wish::Take)
}

/// Those whom the player can go up to. They keep their order while the pointer is over their list.
fn nearest_first(ui: &Ui, play: &Play) -> Vec<Who> {
    let (id, away) =
        (ui.id().with("order"), |&who: &Who| play.world().distance([play.script().player, who]));
    let is_aimed_at = ui.rect_contains_pointer(ui.available_rect_before_wrap());
    let shown: Vec<Who> =
        ui.data(|data| data.get_temp(id)).filter(|_| is_aimed_at).unwrap_or_default();
    let place = |who: &Who| shown.iter().position(|it| it == who).unwrap_or(usize::MAX);
    let mut people: Vec<Who> = play.approachable().collect();
    // A distance is never negative, so its bits are in its order.
    people.sort_by_cached_key(|who| (place(who), away(who).to_bits()));
    people.truncate(MOST_SHOWN);
    ui.data_mut(|data| data.insert_temp(id, people.clone()));
    people
}
