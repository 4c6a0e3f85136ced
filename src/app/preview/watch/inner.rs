//! One individual from within: their own map as it moves, and how they have come to feel.

use super::{feed, history};
use crate::app::chart::Chart;
use crate::app::sentences;
use crate::diorama::{Act, Playback, Sample};
use crate::locale::tr;
use crate::mind::{Tick, Who};
use crate::space::Point;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Choice, Picker, Ring, focus_ring, layout};
use egui::{Rect, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// The list offers this many; anyone else is chosen in the scene.
const MOST_LISTED: usize = 500;
const MOST_MAPPED: usize = 8;
const TRAIL: Tick = Tick(300);
const FACE: f32 = 32.0;

/// Returns the act that is asked about.
pub fn show(
    ui: &mut Ui,
    playback: &Playback,
    subject: &mut Who,
    plotted: &mut Option<Who>,
) -> Option<Act> {
    let (who, moment, stage) = (*subject, playback.moment(), playback.stage());
    layout::line(ui, CONTROL, |ui| {
        feed::face(playback, who).show(ui, CONTROL);
        let choice = |who| Choice {
            face: Some(feed::face(playback, who)),
            ..Choice::new(who, stage.name(who))
        };
        let everyone = || stage.everyone().take(MOST_LISTED).map(choice).collect();
        *subject =
            Picker::new(tr!("inner-whose"), stage.name(who)).show(ui, everyone).unwrap_or(who);
    });
    let (now, mut asked) = (Sample::of(&moment.world, who), None);
    plotted.take_if(|other| now.of_other(*other).is_none());
    *plotted = plotted.or(now.others.first().map(|other| other.0));
    let past = playback
        .trace()
        .filter(|trace| trace.who == who)
        .map(|trace| trace.until(moment.world.now()));
    let past: Vec<_> = past.into_iter().flatten().chain([(moment.world.now(), &now)]).collect();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if let Some(act) = moment.acts().find(|act| act.deed.actor == who) {
            layout::line_from_end(ui, CONTROL, |ui| {
                asked = Button::link(tr!("feed-why")).pressed(ui).then(|| act.clone());
                let words = tr!(
                    "view-of",
                    person = stage.action_name(act.deed.action),
                    other = stage.name(act.deed.target)
                );
                layout::rest(ui, |ui| ui.add(Style::Body.text(words).one_line()));
            });
        }
        map(ui, playback, (&now, &past), plotted);
        if let Some((other, (position, _))) =
            plotted.and_then(|other| Some((other, now.of_other(other)?)))
        {
            ui.add(Style::Strong.text(stage.name(other)).one_line());
            ui.add(Style::Small.text(sentences::view(position)));
            history::relationship(ui, &past, other);
        }
        history::feelings(ui, &past, *plotted);
    });
    asked
}

fn map(
    ui: &mut Ui,
    playback: &Playback,
    (now, past): (&Sample, &[(Tick, &Sample)]),
    plotted: &mut Option<Who>,
) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 262.0));
    let (colours, chart) = (palette(ui.ctx()), Chart::detached(Chart::fitted(ui, room)));
    chart.paint(ui, &chart.backdrop(ui.ctx(), colours).0);
    let is_mapped = |&(rank, other): &(usize, &(Who, Point, f64))| {
        rank < MOST_MAPPED || Some(other.0) == *plotted
    };
    let mut others: Vec<_> =
        now.others.iter().enumerate().filter(is_mapped).map(|(_, other)| *other).collect();
    others.sort_by_key(|other| (Some(other.0) == *plotted, other.0));
    let tick = playback.moment().world.now();
    for &(other, ..) in &others {
        let recent = past.iter().filter(|(at, _)| tick.since(*at) < TRAIL);
        let trail: Vec<_> = recent
            .filter_map(|(at, sample)| Some((*at, chart.screen(sample.of_other(other)?.0))))
            .collect();
        for &[(at, from), (_, to)] in trail.array_windows().filter(|[from, to]| from.1 != to.1) {
            let freshness = 1.0 - (tick.since(at).seconds() / TRAIL.seconds()) as f32;
            let colour = if Some(other) == *plotted { colours.accent } else { colours.muted };
            ui.painter().line_segment(
                [from, to],
                Stroke::new(1.0 + 2.0 * freshness, colour.gamma_multiply(0.15 + 0.8 * freshness)),
            );
        }
    }
    for (other, position, _) in others {
        let (at, name, is_plotted) =
            (chart.screen(position), playback.stage().name(other), Some(other) == *plotted);
        let ring = if is_plotted { Ring::Selected } else { Ring::Faint };
        feed::face(playback, other).mood(position.affinity).ring(ring).paint(
            ui.painter(),
            at,
            FACE,
        );
        let response = ui.interact(
            Rect::from_center_size(at, Vec2::splat(FACE)),
            ui.id().with(other),
            Sense::click(),
        );
        let words = || tr!("part-choice", part = &name, choice = sentences::view(position));
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_plotted, words()));
        focus_ring(ui, &response, FACE / 2.0);
        if layout::tooltip(response, &name).clicked() {
            *plotted = Some(other);
        }
    }
}
