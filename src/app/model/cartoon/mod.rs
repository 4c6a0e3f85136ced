//! A relationship with no coordinates: size is dominance, and attitude and nearness are affinity.

mod scene;
mod steps;

use super::bench::setting;
use super::others::{self, Other};
use super::{Aspect, Bench};
use crate::app::cartoon::{Stage, mime};
use crate::figure::{Appearance, Mime};
use crate::locale::tr;
use crate::model::{ActionId, Change, Tactic};
use crate::space::{Area, Axis, Goal, Point, Shift};
use crate::study::FULL_RESPONSE;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::{Id, Rect, Ui, Vec2};
use scene::Scene;

/// Half the side of a goal that is first made in the cartoon, which is half a step of its buttons.
const GOAL_REACH: f64 = 0.25;

/// What the cartoon is asking. Each is answered by a point, on the scale that its buttons have.
enum Question<'a> {
    Position,
    Goal,
    Response(&'a ActionId, &'a Tactic),
}

pub fn show(ui: &mut Ui, bench: &Bench<'_>, others: &[Other]) {
    others::strip(ui, others.iter(), &bench.focus.other, |_, other, response| {
        if response.clicked() {
            bench.select_other(&other.id);
        }
    });
    let question = Question::of(bench);
    layout::line(ui, CONTROL, |ui| question.ask(ui, bench));

    let room = ui.available_rect_before_wrap();
    let (answer, now) = (question.answer(bench), bench.view.position());
    let place = Rect::from_min_max(room.min, room.max - Vec2::splat(steps::BUTTON + GAP));
    let scene = Scene {
        place,
        stage: Stage {
            place: place.with_max_y(place.bottom() - scene::FOOT),
            me: Appearance::of(bench.model, &bench.focus.person),
            them: Appearance::of(bench.model, &bench.focus.other),
        },
        names: [bench.person_name(), bench.other_name()],
        shown: if let Question::Response(_, tactic) = question {
            now.shifted(tactic.response)
        } else {
            answer
        },
        before: (!matches!(question, Question::Position)).then_some(now),
        gesture: question.gesture(bench),
    };
    if let Some((widget, answer)) = scene.show(ui, answer) {
        bench.drag(widget, question.change(bench, answer));
    }
    if let Some((axis, value)) =
        steps::show(ui, &scene, answer, matches!(question, Question::Response(..)))
    {
        bench.change(match (&question, axis) {
            (Question::Position, _) => Change::Axis(axis, Some(value)),
            (_, Axis::Affinity) => question.change(bench, Point::new(value, answer.dominance)),
            (_, Axis::Dominance) => question.change(bench, Point::new(answer.affinity, value)),
        });
    }
}

impl<'a> Question<'a> {
    fn of(bench: &Bench<'a>) -> Self {
        let first = || bench.view.tactics().next().map(|(id, set)| (id, set.value));
        match bench.focus.aspect {
            Aspect::Position => Self::Position,
            Aspect::Goal => Self::Goal,
            Aspect::Tactics => bench
                .tactic()
                .or_else(first)
                .map_or(Self::Position, |(id, tactic)| Self::Response(id, tactic)),
        }
    }

    fn ask(&self, ui: &mut Ui, bench: &Bench<'_>) {
        let Self::Response(action, _) = self else {
            ui.add(
                Style::Heading
                    .text(if matches!(self, Self::Goal) {
                        tr!("cartoon-goal")
                    } else {
                        tr!("cartoon-position")
                    })
                    .one_line(),
            );
            return;
        };
        ui.add(Style::Heading.text(tr!("cartoon-response")).one_line());
        layout::line_from_end(ui, CONTROL, |ui| {
            let replays = Button::plain(tr!("cartoon-play"))
                .icon_only(egui_phosphor::regular::PLAY)
                .pressed(ui);
            let known = ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Option<ActionId>>(Id::NULL)
                    .replace((*action).clone())
            });
            if replays || known.as_ref() != Some(action) {
                mime::start(ui.ctx(), Scene::id());
            }
            let choices = || {
                bench
                    .view
                    .tactics()
                    .map(|(id, _)| Choice::new(id, bench.model.action_name(id)))
                    .collect()
            };
            if let Some(chosen) =
                Picker::new(tr!("cartoon-response"), bench.model.action_name(action))
                    .show(ui, choices)
            {
                bench.select_tactic(Some(chosen));
            }
        });
    }

    fn gesture(&self, bench: &Bench<'_>) -> Option<Mime> {
        let Self::Response(action, tactic) = self else { return None };
        Some(Mime::of(bench.model.actions.get(*action)?, tactic.response))
    }

    fn answer(&self, bench: &Bench<'_>) -> Point {
        match self {
            Self::Position => bench.view.position(),
            Self::Goal => bench
                .goal()
                .areas
                .first()
                .map_or(bench.view.position(), |area| area.centre().clamped()),
            Self::Response(_, tactic) => {
                Point::new(0.0, 0.0).shifted(tactic.response * (1.0 / FULL_RESPONSE))
            }
        }
    }

    /// Only a goal's first area changes: a drawn shape moves, and a box is made anew.
    fn change(&self, bench: &Bench<'_>, answer: Point) -> Change {
        match *self {
            Self::Position => Change::Position(answer),
            Self::Response(action, tactic) => setting(
                action,
                Tactic {
                    response: Shift::new(answer.affinity, answer.dominance) * FULL_RESPONSE,
                    ..tactic.clone()
                },
            ),
            Self::Goal => {
                let corner =
                    |sign: f64| answer.shifted(Shift::new(sign, sign) * GOAL_REACH).rounded();
                let mut areas = bench.goal().areas.clone();
                match areas.first_mut() {
                    Some(drawn @ Area::Polygon(_)) => *drawn = drawn.centred_on(answer),
                    Some(first) => *first = Area::spanning(corner(-1.0), corner(1.0)),
                    None => areas.push(Area::spanning(corner(-1.0), corner(1.0))),
                }
                bench.aiming_at(Goal { areas })
            }
        }
    }
}
