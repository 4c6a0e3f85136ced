//! Pictures in and out: a Person's photograph, a backdrop, the map, and the preview.

use super::App;
use super::chooser::Wanted;
use crate::app::desk::PictureFormat;
use crate::app::{Take, drawing};
use crate::formats::media::Media;
use crate::formats::{FileError, file};
use crate::locale::msg;
use crate::model::{Backdrop, Edit, Scene, SceneId};
use crate::ui::photos;

impl App {
    pub(super) fn choose_photo(&mut self) {
        self.choose(Wanted::to_read(msg!("choose-photo"), &photos::EXTENSIONS), |app, path| {
            app.start_opening(
                move || photos::prepare(&path),
                |app, jpeg| {
                    let Some(session) = &mut app.session else { return };
                    session.workbench.offer_photo(session.media.add(jpeg));
                    photos::publish(&app.context, &session.media);
                },
            );
        });
    }

    /// A file that takes the place of another is left where that was.
    pub(super) fn choose_backdrop(&mut self, id: SceneId) {
        self.choose(
            Wanted::to_read(msg!("choose-backdrop"), &Backdrop::EXTENSIONS),
            |app, path| {
                app.start_opening(
                    move || Media::of_backdrop(&path),
                    |app, (media, file)| {
                        app.after_edit(|session| {
                            let mut scene =
                                Scene::clone(session.document.model().require_scene(&id)?);
                            scene
                                .backdrop
                                .get_or_insert_with(|| Backdrop::new(String::new()))
                                .file = file;
                            session.media.adopt(media);
                            session.document.apply(Edit::PutScene(id, scene))
                        });
                    },
                );
            },
        );
    }

    pub(super) fn shoot(&mut self, take: Take) {
        let extension = if take.lasting.is_some() { "gif" } else { "png" };
        self.choose_output(msg!("shoot"), extension, move |app, path| {
            // The file is replaced only when all is drawn, so this can be cancelled.
            app.start_reading(
                msg!("job-drawing"),
                move |progress| take.save(&path, progress).map(|()| path),
                Self::tell_of_writing,
            );
        });
    }

    pub(super) fn save_picture(&mut self, format: PictureFormat, svg: String) {
        let is_png = format == PictureFormat::Png;
        self.choose_output(
            msg!("map-save"),
            if is_png { "png" } else { "svg" },
            move |app, path| {
                app.write_out(path, move |path| {
                    let bytes = if is_png {
                        drawing::png_of(&svg).map_err(|cause| FileError::new(path, cause))?
                    } else {
                        svg.into_bytes()
                    };
                    file::replace(path, |out| out.write_all(&bytes))
                });
            },
        );
    }
}
