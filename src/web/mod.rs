//! The web player: the same player as in the window, on a canvas. The scripts in `web/page` bring it
//! input and show what it returns.

mod input;
mod mirror;
mod painter;
mod raster;
mod sitting;

use crate::formats::course::{Bundle, Unpacked};
use crate::formats::mission::Attempt;
use crate::locale::{Language, tr};
use crate::player::{Cue, Host, Request};
use crate::ui::widgets::layout;
use crate::ui::{cache, photos, text, theme};
use egui::{Context, CursorIcon, ViewportId};
use input::Input;
use mirror::{Mirror, Reflection};
use painter::Painter;
use serde::Serialize;
use sitting::{LearningSystem, Sitting};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Course {
    unpacked: Unpacked,
    sitting: Sitting,
    context: Context,
    painter: Painter,
    mirror: Mirror,
}

/// What the page must do after a frame. `web/page/types.d.ts` has its twin.
#[derive(Serialize)]
struct Output {
    /// The most seconds until the next frame.
    delay: f64,
    cursor: &'static str,
    title: String,
    language: String,
    is_right_to_left: bool,
    /// Something amiss, which stays until it is mended.
    alert: Option<String>,
    errands: Vec<Errand>,
    #[serde(flatten)]
    reflection: Reflection,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Errand {
    Speak(Cue),
    Hush,
    Download {
        name: String,
        text: String,
    },
    /// The sitting is over.
    Close {
        words: String,
    },
}

#[wasm_bindgen]
impl Course {
    /// `languages` are those that the trainee would like, the first most.
    pub async fn open(
        bundle: Vec<u8>,
        canvas: HtmlCanvasElement,
        records: LearningSystem,
        languages: Vec<String>,
    ) -> Result<Course, JsError> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let mut unpacked = Bundle::unpack(&bundle)?;
        text::carry(std::mem::take(&mut unpacked.fonts));
        let painter = match Painter::with_gpu(&canvas).await {
            Some(painter) => painter,
            None => Painter::without_gpu(&canvas)?,
        };
        let sitting = Sitting::open(&unpacked, records, &languages)?;
        Ok(Self {
            context: dressed(&unpacked),
            unpacked,
            sitting,
            painter,
            mirror: Mirror::default(),
        })
    }

    /// Goes on by conversation alone, on a fresh canvas, when the browser has taken the GPU away.
    pub fn lose_gpu(&mut self, canvas: HtmlCanvasElement) -> Result<(), JsError> {
        (self.painter, self.context) = (Painter::without_gpu(&canvas)?, dressed(&self.unpacked));
        Ok(())
    }

    /// Takes an `Input` and returns an `Output`, both as JSON.
    pub fn frame(&mut self, input: &str) -> Result<String, JsError> {
        let (input, language): (Input, _) =
            (serde_json::from_str(input)?, self.sitting.player.script().language.clone());
        Language::nearest(&self.unpacked.languages, &language).use_on_screen();
        let mut host = Host::new(self.unpacked.media.artworks.clone(), false);
        host.has_gpu = self.painter.has_gpu();
        self.sitting.describe(&mut host);
        let input = input.into_egui(&self.context, &self.mirror, self.painter.longest_side());
        let mut shown = self.context.run_ui(input, |ui| {
            self.sitting.player.show(ui, &host);
            cache::forget_unused(ui.ctx());
        });
        let meshes = self.context.tessellate(shown.shapes, shown.pixels_per_point);
        self.painter.paint(meshes, &mut shown.textures_delta, shown.pixels_per_point);

        let errands = host.into_requests().into_iter().filter_map(|it| self.serve(it)).collect();
        let (due, script) = (self.sitting.keep_if_due(), self.sitting.player.script());
        let wanted = shown
            .viewport_output
            .get(&ViewportId::ROOT)
            .map_or(due, |it| it.repaint_delay.min(due));
        Ok(serde_json::to_string(&Output {
            delay: if script.language == language { wanted.as_secs_f64() } else { 0.0 },
            cursor: if shown.platform_output.cursor_icon == CursorIcon::PointingHand {
                "pointer"
            } else {
                "default"
            },
            title: script.title(),
            language: Language::screen_code(),
            is_right_to_left: layout::is_mirrored(),
            alert: self.sitting.is_behind().then(|| tr!("web-unsaved")),
            errands,
            reflection: self.mirror.reflect(&self.context, shown.platform_output.accesskit_update),
        })?)
    }

    /// Saves at once, since the page may be about to go.
    pub fn keep(&mut self) {
        self.sitting.keep();
    }
}

impl Course {
    fn serve(&mut self, request: Request) -> Option<Errand> {
        self.context.request_repaint();
        match request {
            Request::Keep => self.sitting.keep(),
            Request::Close => {
                return Some(match self.sitting.leave() {
                    true => Errand::Close { words: tr!("web-closed") },
                    false => Errand::Hush,
                });
            }
            Request::Speak(cue) => return Some(Errand::Speak(cue)),
            Request::Hush => return Some(Errand::Hush),
            Request::Save(report) => {
                let text = String::from_utf8(report.bytes().ok()?).ok()?;
                return Some(Errand::Download { name: report.file_name(), text });
            }
            // Only the app offers those.
            Request::KeepWalkthrough(..) | Request::Step(_) => {}
        }
        None
    }
}

/// The events and the result of some moves, both as JSON, by which this build is checked against the desktop's.
#[wasm_bindgen]
pub fn replay(bundle: &[u8], attempt: &str) -> Result<String, JsError> {
    let attempt = Attempt::from_bytes(attempt.as_bytes()).map_err(|fault| fault.message)?;
    Ok(attempt.events_json(&Bundle::unpack(bundle)?.model)?.to_string())
}

fn dressed(unpacked: &Unpacked) -> Context {
    let context = Context::default();
    context.enable_accesskit();
    // The browser zooms.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    theme::install(&context);
    text::install(&context);
    photos::publish(&context, &unpacked.media);
    context
}
