//! What the window and the web player are both made of: the theme, text, widgets and the 3D view.

pub mod background;
pub mod cache;
pub mod photos;
pub mod pictures;
pub mod text;
pub mod theme;
pub mod viewport;
pub mod widgets;
