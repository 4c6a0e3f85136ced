//! A town as it stands: its threat, its council, its opinions and rumours, and how those have gone.

use super::history::{self, Series};
use super::resident;
use crate::diorama::{Annals, Playback, Tint};
use crate::locale::{Message, msg, signed, time_of_day, tr};
use crate::mind::{Subject, Who};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Choice, Picker, Row, layout};
use crate::world::Stage;
use crate::world::town::{Council, Matter, Rumour, Town};
use egui::Ui;
use egui_phosphor::regular as icons;

/// A rumour's spread is plotted in so many steps.
const STEPS: usize = 60;
/// The marker of the whole town, after those of its factions.
const EVERYONE: usize = 7;

/// Returns whether the steps of the selected person's errand are asked for.
pub fn show(
    ui: &mut Ui,
    playback: &Playback,
    tint: &mut Option<Tint>,
    selected: &mut Option<Who>,
) -> bool {
    let (world, stage) = (&playback.moment().world, playback.stage());
    let Some(town) = world.town() else { return false };
    layout::line(ui, CONTROL, |ui| {
        let subjects = || Annals::subjects(world).into_iter().map(Tint::Opinion);
        let all = || {
            [None, Some(Tint::Faction)]
                .into_iter()
                .chain(subjects().map(Some))
                .map(|it| Choice::new(it, tint_name(stage, town, it)))
                .collect()
        };
        *tint =
            Picker::new(tr!("tint"), tint_name(stage, town, *tint)).show(ui, all).unwrap_or(*tint);
    });
    layout::scrolling(ui, ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if selected.is_some() {
            return resident::show(ui, playback, town, tint, selected);
        }
        town.council().into_iter().for_each(|it| council(ui, stage, it));
        match *tint {
            None => day(ui, playback, town),
            Some(Tint::Faction) => factions(ui, stage, town),
            Some(Tint::Opinion(subject)) => opinions(ui, playback, town, subject),
            Some(Tint::Rumour(number)) => town.rumour(number).into_iter().for_each(|it| {
                spread(ui, stage, town, it);
                opinions(ui, playback, town, it.about);
            }),
        }
        rumours(ui, playback, town, tint);
        false
    })
}

/// Whom or what it is about, and what began it.
pub fn rumour_name(stage: &Stage, town: Town<'_>, rumour: &Rumour) -> Message {
    let matter = match (rumour.matter, town.deed(rumour)) {
        (_, Some(deed)) => deed,
        (Matter::Act(action), _) => stage.action_name(action),
        (Matter::Settlement, _) => tr!("rumour-settlement"),
        _ if rumour.is_good => tr!("tone-well"),
        _ => tr!("tone-ill"),
    };
    msg!("part-choice", part = stage.subject_name(rumour.about), choice = matter)
}

fn tint_name(stage: &Stage, town: Town<'_>, tint: Option<Tint>) -> String {
    let by = match tint {
        None => return tr!("tint-none"),
        Some(Tint::Faction) => msg!("town-factions"),
        Some(Tint::Opinion(subject)) => {
            msg!("town-opinion-of", subject = stage.subject_name(subject))
        }
        Some(Tint::Rumour(number)) => town
            .rumour(number)
            .map_or_else(|| msg!("town-rumours"), |it| rumour_name(stage, town, it)),
    };
    tr!("part-choice", part = msg!("tint"), choice = by)
}

fn percent(share: f64) -> String {
    tr!("town-percent", number = (100.0 * share).round())
}

fn council(ui: &mut Ui, stage: &Stage, council: &Council) {
    let [rich, poor] = council.parties.map(|it| stage.subject_name(Subject::Faction(it)));
    layout::card(ui, palette(ui.ctx()).notice, |ui| {
        ui.add(Style::Strong.text(tr!(
            "council-under",
            arbiter = stage.name(council.arbiter),
            place = stage.place(council.place).title()
        )));
        ui.add(Style::Small.text(match council.speeches {
            0 => tr!("council-gathering", rich = rich, poor = poor),
            _ => tr!(
                "council-state",
                rich = rich,
                poor = poor,
                offer = council.offer().round(),
                demand = council.demand().round(),
                influence = percent(council.influence)
            ),
        }));
    });
}

fn day(ui: &mut Ui, playback: &Playback, town: Town<'_>) {
    let past = playback.annals().days.iter().copied().take_while(|(hour, _)| *hour < town.hour());
    let all = past.chain([(town.hour(), [town.threat(), town.abroad()])]);
    let series =
        [(0, 1, msg!("town-threat")), (1, 0, msg!("town-abroad"))].map(|(index, key, name)| {
            Series {
                key,
                name,
                points: all.clone().map(|(hour, both)| [hour, 100.0 * both[index]]).collect(),
            }
        });
    history::over_hours(ui, "day", &series, [0.0, 100.0], |value| percent(value / 100.0));
    if let Some((parties, _)) = town.dispute().filter(|_| town.threat() >= 0.05) {
        let [rich, poor] = parties.map(|it| playback.stage().subject_name(Subject::Faction(it)));
        let [more, less] = parties.map(|it| town.resources()[it].unwrap_or(0.0).round());
        ui.add(Style::Small.text(tr!(
            "town-dispute",
            rich = rich,
            poor = poor,
            more = more,
            less = less
        )));
    }
}

fn factions(ui: &mut Ui, stage: &Stage, town: Town<'_>) {
    for (index, (&members, resources)) in town.members().iter().zip(town.resources()).enumerate() {
        let mark = (icons::CIRCLE, palette(ui.ctx()).of_type(Some(index)));
        layout::item(
            ui,
            mark,
            Style::Strong.text(stage.subject_name(Subject::Faction(index))).colour(mark.1),
        );
        let words = match resources {
            Some(amount) => tr!("faction-state", count = members, resources = amount.round()),
            None => tr!("faction-members", count = members),
        };
        layout::item(ui, ("", mark.1), Style::Small.text(words));
    }
}

fn opinions(ui: &mut Ui, playback: &Playback, town: Town<'_>, subject: Subject) {
    let past = playback
        .annals()
        .opinions
        .get(&subject)
        .into_iter()
        .flatten()
        .take_while(|(hour, _)| *hour < town.hour());
    let (now, factions) = ((town.hour(), town.mean_opinions(subject)), town.members().len());
    let series = (0..=factions).filter(|&it| it < EVERYONE || it == factions).map(|group| Series {
        key: if group == factions { EVERYONE } else { group },
        name: match group == factions {
            true => msg!("party-everyone"),
            false => {
                msg!("verbatim", words = playback.stage().subject_name(Subject::Faction(group)))
            }
        },
        points: past
            .clone()
            .chain([&now])
            .filter_map(|(hour, means)| Some([*hour, means[group]?]))
            .collect(),
    });
    let series: Vec<_> = series.collect();
    let furthest =
        series.iter().flat_map(|it| &it.points).map(|[_, value]| value.abs()).fold(0.0, f64::max);
    let reach = if furthest > 0.5 { 1.0 } else { 0.5 };
    ui.add(
        Style::Caption
            .text(tr!("town-opinion-of", subject = playback.stage().subject_name(subject))),
    );
    history::over_hours(ui, "opinions", &series, [-reach, reach], signed);
}

fn spread(ui: &mut Ui, stage: &Stage, town: Town<'_>, rumour: &Rumour) {
    let Some(clock) = stage.clock() else { return };
    let (start, mut counts) = (clock.hour(rumour.began), [0.0; STEPS + 1]);
    let step = (town.hour() - start).max(1e-6) / STEPS as f64;
    rumour.hearings.values().for_each(|it| {
        counts[(((clock.hour(it.at) - start) / step).ceil() as usize).min(STEPS)] += 1.0
    });
    let points = counts.into_iter().zip(0_u32..).scan(0.0, |heard, (count, index)| {
        *heard += count;
        Some([start + step * f64::from(index), 100.0 * *heard / stage.members().len() as f64])
    });
    let series = Series {
        key: usize::from(!rumour.is_good),
        name: msg!("rumour-heard"),
        points: points.collect(),
    };
    ui.add(Style::Caption.text(tr!("rumour-since", time = time_of_day(start))));
    history::over_hours(ui, "spread", &[series], [0.0, 100.0], |value| percent(value / 100.0));
}

fn rumours(ui: &mut Ui, playback: &Playback, town: Town<'_>, tint: &mut Option<Tint>) {
    let (stage, widest) = (playback.stage(), Annals::rumours(&playback.moment().world));
    ui.add_space(GAP);
    ui.add(Style::Caption.text(tr!("town-rumours")));
    ui.add(Style::Small.text(if widest.is_empty() {
        tr!("rumours-none")
    } else {
        tr!("rumours-help")
    }));
    for (number, rumour) in widest.into_iter().filter_map(|it| Some((it, town.rumour(it)?))) {
        let own = Some(Tint::Rumour(number));
        let row = Row::new(rumour_name(stage, town, rumour)).icon(if rumour.is_good {
            icons::THUMBS_UP
        } else {
            icons::THUMBS_DOWN
        });
        if ui
            .add(row.wrapping().trailing(Some(rumour.hearings.len())).selected(*tint == own))
            .clicked()
        {
            *tint = own.filter(|_| *tint != own);
        }
    }
}
