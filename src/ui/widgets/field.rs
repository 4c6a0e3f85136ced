use super::layout;
use crate::model::is_storable;
use crate::ui::text::{self, Style};
use crate::ui::theme::{CONTROL, ROUNDING, palette};
use egui::accesskit::{Action, ActionData};
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align, Event, Frame, Id, Key, Layout, Rect, Response, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, Vec2, Widget, pos2, vec2,
};

const PADDING: Vec2 = vec2(10.0, 8.0);

/// A place to type, in any script.
///
/// egui's editor always takes the keys, the clipboard and the input method, and speaks to screen
/// readers. For text that it cannot set it is made invisible, and the text is drawn and aimed at here.
pub struct TextField<'a> {
    text: &'a mut String,
    label: String,
    id: Id,
    lines: usize,
    is_secret: bool,
    is_first: bool,
    /// What is shown while it is empty, if not its label.
    hint: Option<String>,
}

impl<'a> TextField<'a> {
    /// The label is shown while the field is empty.
    pub fn new(id: Id, text: &'a mut String, label: impl ToString) -> Self {
        Self {
            text,
            label: label.to_string(),
            id,
            lines: 1,
            is_secret: false,
            is_first: false,
            hint: None,
        }
    }

    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Whether Enter was pressed in the field that gave this response.
    pub fn is_entered(field: &Response) -> bool {
        field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
    }

    /// For a field that has its label beside it.
    pub fn without_hint(self) -> Self {
        self.hint("")
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Shows dots in place of the text, and keeps no history of it.
    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// It takes the keyboard whenever it comes into view, with its text selected, and again after Enter.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    fn take_keyboard_if_new(&self, ui: &Ui) {
        let (pass, key) = (ui.ctx().cumulative_pass_nr(), self.id.with("shown"));
        let last =
            ui.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(key).replace(pass));
        if last.is_none_or(|last| last + 1 < pass) {
            let (mut state, end) =
                (TextEditState::default(), CCursor::new(self.text.chars().count()));
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            state.store(ui.ctx(), self.id);
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
    }

    fn set(&self, ui: &Ui, inside: Rect) -> std::sync::Arc<text::Shaped> {
        text::Shaped::of(
            ui.ctx(),
            &Style::Body.text(&*self.text),
            if self.lines > 1 { inside.width() } else { f32::INFINITY },
        )
    }

    /// Shows and aims at text that egui cannot set.
    fn take_over(&self, ui: &Ui, inside: Rect, output: &mut TextEditOutput) {
        let (shaped, colours, has_focus) =
            (self.set(ui, inside), palette(ui.ctx()), output.response.has_focus());
        let from_right =
            if self.text.is_empty() { layout::is_mirrored() } else { shaped.is_right_to_left() };
        let home = pos2(
            if from_right { inside.right() - shaped.size.x } else { inside.left() },
            inside.top(),
        );
        let mut scroll: Vec2 =
            ui.data(|data| data.get_temp(self.id)).filter(|_| has_focus).unwrap_or_default();
        let mut range = output.state.cursor.char_range().unwrap_or_default();
        if let Some(pointer) = output
            .response
            .interact_pointer_pos()
            .filter(|_| !output.response.double_clicked() && !output.response.triple_clicked())
        {
            let at = |spot| CCursor::new(shaped.index_at(spot - (home + scroll)));
            let anchor_id = self.id.with("anchor");
            let anchor = ui
                .data(|data| data.get_temp(anchor_id))
                .filter(|_| !ui.input(|input| input.pointer.any_pressed()));
            range = CCursorRange::two(anchor.unwrap_or_else(|| at(pointer)), at(pointer));
            ui.data_mut(|data| data.insert_temp(anchor_id, range.secondary));
            output.state.cursor.set_char_range(Some(range));
            output.state.clone().store(ui.ctx(), self.id);
        }
        let caret = shaped.caret(range.primary.index.0);
        if has_focus {
            let wanted = caret.translate((home + scroll).to_vec2());
            scroll += layout::push_inside(wanted, inside.with_max_y(inside.bottom() + 2.0));
            scroll = if inside.contains_rect(Rect::from_min_size(home, shaped.size).shrink(2.0)) {
                Vec2::ZERO
            } else {
                scroll
            };
            ui.data_mut(|data| data.insert_temp(self.id, scroll));
        }

        let (painter, offset) =
            (ui.painter().with_clip_rect(inside.expand(4.0)), (home + scroll).to_vec2());
        if has_focus {
            let [start, end] = range.sorted_cursors().map(|cursor| cursor.index.0);
            for piece in shaped.highlights(start, end) {
                painter.rect_filled(piece.translate(offset), 0.0, colours.selected);
            }
            painter.vline(
                caret.left() + offset.x,
                caret.translate(offset).y_range(),
                Stroke::new(2.0, colours.accent),
            );
        }
        shaped.paint(&painter, home + scroll, colours.ink);
    }
}

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        // A dialog is measured unseen before it is shown, and nothing can have the keyboard then.
        if self.is_first && ui.is_visible() {
            self.take_keyboard_if_new(ui);
        }
        let (colours, has_focus) =
            (palette(ui.ctx()), ui.memory(|memory| memory.has_focus(self.id)));
        let mut is_set = false;
        ui.input(|input| {
            for request in input.accesskit_action_requests(self.id, Action::SetValue) {
                if let Some(ActionData::Value(text)) = &request.data {
                    (*self.text, is_set) = (text.to_string(), true);
                }
            }
        });
        let (_, place) =
            ui.allocate_space(vec2(ui.available_width(), CONTROL + 20.0 * (self.lines - 1) as f32));
        let edge = if has_focus {
            Stroke::new(1.5, colours.accent)
        } else {
            Stroke::new(1.0, colours.strong_line)
        };
        ui.painter().rect(place, ROUNDING, colours.paper, edge, StrokeKind::Inside);
        let inside = place.shrink2(PADDING);
        if self.text.is_empty() {
            let (at, anchor) = layout::from_start_of(inside, 3.0, place.top() + CONTROL / 2.0);
            Style::Body
                .text(self.hint.as_ref().unwrap_or(&self.label))
                .colour(colours.muted)
                .one_line()
                .set(ui.ctx(), inside.width())
                .paint(ui.painter(), at, anchor);
        }

        // Several lines are always drawn here, since that also scrolls them within the field.
        let is_ours = !self.is_secret
            && (self.lines > 1 || layout::is_mirrored() || text::needs_shaping(self.text));
        if is_ours && has_focus && self.set(ui, inside).is_right_to_left() {
            ui.input_mut(|input| input.events.iter_mut().for_each(swap_left_and_right));
        }
        let mut inner = ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::default()));
        inner.shrink_clip_rect(place);
        inner.set_opacity(if is_ours { 0.0 } else { 1.0 });
        let edit = if self.lines > 1 {
            TextEdit::multiline(self.text).desired_rows(self.lines)
        } else {
            TextEdit::singleline(self.text)
        };
        let frame = Frame::new().inner_margin(PADDING);
        let mut output = edit
            .id(self.id)
            .password(self.is_secret)
            .frame(frame)
            .desired_width(place.width())
            .vertical_align(Align::Min)
            .show(&mut inner);
        self.text.retain(is_storable);
        if is_set {
            output.response.response.mark_changed();
        }
        if self.is_secret {
            output.state.clear_undoer();
        }
        ui.ctx().accesskit_node_builder(self.id, |node| node.set_label(self.label.as_str()));
        if is_ours {
            self.take_over(ui, inside, &mut output);
        }
        if self.is_first && Self::is_entered(&output.response.response) {
            ui.data_mut(|data| data.remove::<Option<u64>>(self.id.with("shown")));
        }
        output.response.response
    }
}

/// egui takes Left to mean "back", which in right-to-left text is to the right.
fn swap_left_and_right(event: &mut Event) {
    match event {
        Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
        Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
        _ => {}
    }
}
