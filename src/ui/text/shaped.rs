//! Text that egui cannot set: it neither orders mixed directions nor finds fonts for other scripts.

use super::Text;
use crate::ui::theme::translucent;
use crate::ui::{cache, pictures};
use cosmic_text::{
    Attrs, Buffer, Color, Cursor, Family, FontSystem, Metrics, Shaping, SwashCache, Weight, Wrap,
    fontdb,
};
use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Vec2, pos2, vec2};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

const LINE_HEIGHT: f32 = 1.38;
/// No line is wide enough for more characters than this.
const LONGEST_LINE: usize = 400;
/// Room around the text for marks and tails that overhang, in pixels.
const BLEED: i32 = 10;

/// Finding the system's fonts takes a moment, so it waits for the first text that needs them.
static TYPESETTER: LazyLock<Mutex<(FontSystem, SwashCache)>> = LazyLock::new(|| {
    let own = super::fonts::all().iter().map(|&bytes| fontdb::Source::Binary(Arc::new(bytes)));
    Mutex::new((FontSystem::new_with_fonts(own), SwashCache::new()))
});

/// Text set by cosmic-text. Its measures are in points from its top left corner.
pub struct Shaped {
    id: Id,
    buffer: Buffer,
    /// Pixels to the point.
    scale: f32,
    /// Where in the buffer the leftmost glyph starts, in pixels.
    left: f32,
    pub size: Vec2,
}

/// Whether text has anything beyond Latin, Greek, Cyrillic, common signs and our icons.
pub fn is_needed_for(words: &str) -> bool {
    let is_simple = |letter| matches!(letter, '\0'..='\u{2ff}' | '\u{370}'..='\u{52f}' | '\u{1e00}'..='\u{2065}' | '\u{2070}'..='\u{22ff}' | '\u{e000}'..='\u{f8ff}');
    !words.chars().all(is_simple)
}

impl Shaped {
    pub fn of(context: &Context, text: &Text, width: f32) -> Arc<Self> {
        let scale = context.pixels_per_point();
        let id = Id::new((&text.words, text.style, text.wraps, [width, scale].map(f32::to_bits)));
        cache::get(context, id, || Self::new(id, text, width, scale))
    }

    /// Text on one line is cut short here, because cosmic-text's own way drops the number from a
    /// right-to-left line that starts with one.
    fn new(id: Id, text: &Text, width: f32, scale: f32) -> Self {
        if text.wraps {
            return Self::whole(id, text, width, scale);
        }
        let line =
            |words: String| Self::whole(id, &Text { words, ..text.clone() }, f32::INFINITY, scale);
        let letters: Vec<char> = text
            .words
            .chars()
            .take(LONGEST_LINE)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect();
        let whole = line(letters.iter().collect());
        if whole.size.x <= width {
            return whole;
        }
        let cut = |length: usize| line(letters[..length].iter().chain(&['…']).collect());
        let lengths: Vec<usize> = (1..letters.len()).collect();
        cut(lengths.partition_point(|&length| cut(length).size.x <= width))
    }

    fn whole(id: Id, text: &Text, width: f32, scale: f32) -> Self {
        let mut buffer =
            Buffer::new_empty(Metrics::relative(text.style.size() * scale, LINE_HEIGHT));
        buffer.set_size(width.is_finite().then_some(width * scale), None);
        buffer.set_wrap(Wrap::WordOrGlyph);
        let weight = if text.style.is_bold() { Weight::BOLD } else { Weight::NORMAL };
        let attributes = Attrs::new().family(Family::Name("Noto Sans")).weight(weight);
        // The typesetter takes all of a line to be one paragraph.
        let words = text.words.replace(['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'], "\n");
        buffer.set_text(&words, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(
            &mut TYPESETTER.lock().unwrap_or_else(PoisonError::into_inner).0,
            false,
        );

        let glyphs = || buffer.layout_runs().flat_map(|run| run.glyphs);
        let left = glyphs().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0).floor();
        let right = glyphs().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let height = buffer.layout_runs().count().max(1) as f32 * buffer.metrics().line_height;
        Self { id, size: (vec2(right - left, height) / scale).ceil(), buffer, scale, left }
    }

    pub fn paint(&self, painter: &Painter, corner: Pos2, colour: Color32) {
        let pixels = (self.size * self.scale).ceil() + Vec2::splat(2.0 * BLEED as f32);
        let place = Rect::from_min_size(
            corner.round_to_pixels(self.scale) - Vec2::splat(BLEED as f32 / self.scale),
            pixels / self.scale,
        );
        if painter.clip_rect().intersects(place) && pixels.max_elem() <= 8192.0 {
            let texture = cache::texture(
                painter.ctx(),
                "text",
                self.id.with(colour),
                pixels.x * pixels.y,
                || Some(self.draw(pixels, colour)),
            );
            pictures::show(painter, texture, place);
        }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.buffer.layout_runs().next().is_some_and(|run| run.rtl)
    }

    /// Where the caret stands before the character with this index.
    pub fn caret(&self, index: usize) -> Rect {
        let (x, top) = self.buffer.cursor_position(&self.cursor(index)).unwrap_or((self.left, 0.0));
        self.on_screen(x, 0.0, top)
    }

    /// The index of the character before which a click here puts the caret.
    pub fn index_at(&self, spot: Vec2) -> usize {
        let y = spot.y.clamp(1.0, self.size.y - 2.0) * self.scale;
        let cursor = self.buffer.hit(spot.x * self.scale + self.left, y).unwrap_or_default();
        let lines = self.buffer.lines.iter().map(|line| line.text());
        let before: usize =
            lines.clone().take(cursor.line).map(|line| line.chars().count() + 1).sum();
        before
            + lines
                .clone()
                .nth(cursor.line)
                .and_then(|line| line.get(..cursor.index))
                .map_or(0, |start| start.chars().count())
    }

    /// What a selection of these characters covers, which with mixed directions is several pieces.
    pub fn highlights(&self, start: usize, end: usize) -> Vec<Rect> {
        let (start, end) = (self.cursor(start), self.cursor(end));
        let runs =
            self.buffer.layout_runs().filter(|run| (start.line..=end.line).contains(&run.line_i));
        runs.flat_map(|run| {
            run.highlight(start, end)
                .map(|(x, width)| self.on_screen(x, width, run.line_top))
                .collect::<Vec<_>>()
        })
        .collect()
    }

    fn on_screen(&self, x: f32, width: f32, top: f32) -> Rect {
        Rect::from_min_size(
            pos2(x - self.left, top),
            vec2(width, self.buffer.metrics().line_height),
        ) / self.scale
    }

    fn cursor(&self, mut index: usize) -> Cursor {
        for (number, line) in self.buffer.lines.iter().map(|line| line.text()).enumerate() {
            match line.char_indices().map(|(offset, _)| offset).chain([line.len()]).nth(index) {
                Some(offset) => return Cursor::new(number, offset),
                None => index -= line.chars().count() + 1,
            }
        }
        Cursor::default()
    }

    fn draw(&self, pixels: Vec2, colour: Color32) -> ColorImage {
        let [width, height] = [pixels.x as usize, pixels.y as usize];
        let mut image = ColorImage::filled([width, height], Color32::TRANSPARENT);
        let (fonts, glyphs) = &mut *TYPESETTER.lock().unwrap_or_else(PoisonError::into_inner);
        let ink = Color::rgb(colour.r(), colour.g(), colour.b());
        self.buffer.clone().draw(fonts, glyphs, ink, |x, y, _, _, dot| {
            let [x, y] = [x + BLEED - self.left as i32, y + BLEED]
                .map(|at| usize::try_from(at).unwrap_or(usize::MAX));
            if x < width && y < height {
                image[(x, y)] = image[(x, y)].blend(translucent(dot.as_rgba()));
            }
        });
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::text::Style;

    fn carets(words: &str) -> Vec<f32> {
        let shaped = Shaped::new(Id::NULL, &Style::Body.text(words), 400.0, 1.0);
        (0..=words.chars().count()).map(|index| shaped.caret(index).left()).collect()
    }

    #[test]
    fn arabic_words_run_leftward_and_their_numbers_rightward() {
        let at = carets("بيت 157 كبير");
        assert!(at[0] > at[1] && at[1] > at[2] && at[2] > at[5], "{at:?}");
        assert!(at[5] < at[6], "the digits keep their order: {at:?}");
        assert!(at[9] < at[5] && at[12] < at[9], "{at:?}");
    }

    #[test]
    fn a_sign_stays_to_the_left_of_its_number() {
        let at = carets("بيت \u{2068}+0.13\u{2069} كبير");
        assert!(at[6] < at[7] && at[5] < at[7], "{at:?}");
    }

    #[test]
    fn one_line_keeps_all_that_fits() {
        let line =
            |width| Shaped::new(Id::NULL, &Style::Body.text("15 بيت كبير").one_line(), width, 1.0);
        let glyphs =
            |width| line(width).buffer.layout_runs().map(|run| run.glyphs.len()).sum::<usize>();
        assert_eq!(glyphs(400.0), 11);
        assert!((4..11).contains(&glyphs(50.0)) && line(50.0).size.x <= 50.0);
    }

    #[test]
    fn a_click_on_the_caret_finds_the_same_character() {
        let shaped = Shaped::new(Id::NULL, &Style::Body.text("سوق قديم\nשלום"), 400.0, 2.0);
        for index in [1, 2, 5, 7, 10, 12] {
            assert_eq!(shaped.index_at(shaped.caret(index).center().to_vec2()), index);
        }
    }
}
