use crate::formats::mission::Learner;
use crate::locale::{Message, clock, msg, tr};
use crate::mind::Tick;
use crate::mission::{Choice, Review, Status, Summary};
use crate::model::mission::TextKey;
use crate::player::face;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, layout};
use egui::{Color32, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, lerp, vec2};
use egui_phosphor::regular as icons;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Tab {
    Summary,
    Choices,
    Rules,
    People,
}

impl Tab {
    pub fn all() -> [(Self, Message); 4] {
        [
            (Self::Summary, msg!("review-turns")),
            (Self::Choices, msg!("review-choices")),
            (Self::Rules, msg!("review-score")),
            (Self::People, msg!("page-people")),
        ]
    }
}

pub(super) fn headline(ui: &mut Ui, summary: &Summary, learner: Option<&Learner<'_>>) {
    let colours = palette(ui.ctx());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Style::Display.text(summary.verdict()).colour(if summary.passed {
            colours.accent
        } else {
            colours.hostile
        }));
        ui.add(Style::Body.text(summary.marks()));
        summary.crowd().into_iter().for_each(|it| _ = ui.add(Style::Body.text(it)));
        if let Some(learner) = learner.filter(|it| it.results.len() > 1) {
            ui.add(Style::Small.text(tr!(
                "part-choice",
                part = tr!("class-scores"),
                choice = learner.progress()
            )));
        }
    });
}

/// Returns the time that the trainee asks to see.
pub(super) fn show(ui: &mut Ui, review: &Review, tab: Tab) -> Option<Tick> {
    match tab {
        Tab::Summary => {
            ui.add(Style::Small.text(if review.turning_points.is_empty() {
                tr!("review-no-turns")
            } else {
                tr!("review-turns-help")
            }));
            return review
                .turning_points
                .iter()
                .filter_map(|&index| choice(ui, review, &review.choices[index]))
                .last();
        }
        Tab::Choices => {
            return review.choices.iter().filter_map(|one| choice(ui, review, one)).last();
        }
        Tab::Rules => score(ui, review),
        Tab::People => people(ui, review),
    }
    None
}

fn choice(ui: &mut Ui, review: &Review, choice: &Choice) -> Option<Tick> {
    let (colours, script) = (palette(ui.ctx()), review.play.script());
    let (fill, colour, icon) = if choice.was_best() {
        (colours.panel, colours.accent, icons::CHECK_CIRCLE)
    } else {
        (colours.notice, colours.hostile, icons::X_CIRCLE)
    };
    layout::card(ui, fill, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let time = clock(choice.at.seconds());
        let is_asked = layout::line_from_end(ui, CONTROL - 10.0, |ui| {
            let is_asked = Button::link(&time)
                .icon(icons::PLAY)
                .label(tr!("review-watch", time = &time))
                .pressed(ui);
            let verdict = if choice.was_best() { msg!("choice-good") } else { msg!("choice-poor") };
            let caption = choice.with.map_or(verdict.clone(), |who| {
                msg!("is-of", what = verdict, who = script.name(who))
            });
            layout::rest(ui, |ui| ui.add(Style::Caption.text(caption).colour(colour).one_line()));
            is_asked
        });
        layout::item(ui, (icon, colour), Style::Strong.text(&choice.chosen));
        layout::item(
            ui,
            (icons::ARROWS_SPLIT, colours.muted),
            Style::Body.text(review.comparison(choice)),
        );
        if !choice.reason.is_empty() {
            layout::item(ui, (icons::LIGHTBULB, colours.muted), Style::Small.text(&choice.reason));
        }
        is_asked.then_some(choice.at)
    })
}

fn score(ui: &mut Ui, review: &Review) {
    let (colours, summary) = (palette(ui.ctx()), &review.summary);
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    for (name, share, _) in summary.parts.parts() {
        layout::line(ui, 26.0, |ui| {
            bar(
                ui,
                &name.to_string(),
                [0.0, share as f32],
                format!("{:.0}%", 100.0 * share),
                colours.accent,
            )
        });
    }
    caption(ui, msg!("page-objectives"));
    for one in &summary.objectives {
        let mark = if one.status == Status::Done {
            (icons::CHECK_CIRCLE, colours.accent)
        } else {
            (icons::X_CIRCLE, colours.hostile)
        };
        layout::item(
            ui,
            mark,
            Style::Body.text(tr!("is-of", what = &one.text, who = one.status.description())),
        );
    }
    caption(ui, msg!("page-rules"));
    let mut rules: Vec<_> = summary.rules.iter().filter(|it| it.kept + it.broken > 0).collect();
    rules.sort_by_key(|it| std::cmp::Reverse(it.broken));
    for rule in rules {
        let mark = if rule.broken == 0 {
            (icons::CHECK_CIRCLE, colours.accent)
        } else {
            (icons::X_CIRCLE, colours.hostile)
        };
        layout::item(ui, mark, Style::Strong.text(&rule.name));
        let tally = tr!(
            "review-tally",
            kept = rule.kept,
            broken = rule.broken,
            heard = review.hearers(&rule.id)
        );
        layout::item(
            ui,
            ("", colours.muted),
            Style::Small.text(format!(
                "{tally}\n{}",
                review.play.script().words(&TextKey::explanation(&rule.id))
            )),
        );
    }
}

fn people(ui: &mut Ui, review: &Review) {
    let (colours, script) = (palette(ui.ctx()), review.play.script());
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.add(Style::Small.text(tr!("review-opinion-help")));
    for opinion in &review.opinions {
        layout::line(ui, 28.0, |ui| {
            match opinion.who {
                Some(who) => face(script, who).mood(opinion.after / 100.0).show(ui, 28.0),
                None => _ = ui.allocate_space(vec2(28.0, 28.0)),
            }
            let (ends, colour) = (
                [0.0, opinion.after].map(|it| 0.5 + it as f32 / 200.0),
                if opinion.after < 0.0 { colours.hostile } else { colours.warm },
            );
            bar(
                ui,
                &opinion.name,
                ends,
                format!("{:+.0} ({:+.0})", opinion.after, opinion.after - opinion.before),
                colour,
            );
        });
    }
    if script.mission.hides_moods {
        caption(ui, msg!("score-moods"));
    }
    for (who, guess, truth) in review.guesses() {
        let mark = if guess == truth {
            (icons::CHECK_CIRCLE, colours.accent)
        } else {
            (icons::X_CIRCLE, colours.hostile)
        };
        layout::item(
            ui,
            mark,
            Style::Body.text(tr!(
                "review-guess",
                who = script.name(who),
                guess = guess.description(),
                truth = truth.description()
            )),
        );
    }
    for (index, (who, words)) in review.lies().enumerate() {
        if index == 0 {
            caption(ui, msg!("review-lies"));
        }
        layout::item(
            ui,
            (icons::MASK_SAD, colours.muted),
            Style::Body.text(tr!("part-choice", part = script.name(who), choice = words)),
        );
    }
}

fn caption(ui: &mut Ui, words: Message) {
    ui.add_space(GAP);
    ui.add(Style::Caption.text(words));
}

/// The rest of a line: a name, a bar between two shares of its track, and a figure.
fn bar(ui: &mut Ui, name: &str, ends: [f32; 2], figure: String, colour: Color32) {
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            tr!("part-choice", part = name, choice = &figure),
        )
    });
    let [label, rest] = layout::split(place, 170.0, GAP);
    let [track, number] = layout::split(rest, rest.width() - 96.0, GAP);
    let (painter, y) = (ui.painter(), place.center().y);
    let ((start, anchor), (end, other)) =
        (layout::from_start_of(label, 0.0, y), layout::from_end_of(number, GAP, y));
    Style::Body.text(name).one_line().set(ui.ctx(), label.width()).paint(painter, start, anchor);
    Style::Small.text(figure).paint(painter, end, other);
    painter.hline(track.x_range(), y, Stroke::new(2.0, palette(ui.ctx()).line));
    let [from, to] = ends.map(|share| lerp(track.x_range(), share));
    painter.rect_filled(
        Rect::from_x_y_ranges(from.min(to) - 1.0..=from.max(to) + 1.0, y - 6.0..=y + 6.0),
        3.0,
        colour,
    );
}
