use super::App;
use super::session::Workspace;
use crate::locale::{Message, msg, tr};
use crate::ui::widgets::layout;
use egui::{Context, Key, KeyboardShortcut, Modifiers, Response};
use egui_phosphor::regular as icons;
use strum::VariantArray;

/// Something that the user can ask of the app as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    ImportAnswers,
    Join,
    ExportAgain,
    BringIn,
    Merge,
    Guide,
    SwitchTheme,
    Close,
    Quit,
    Undo,
    Redo,
    Show(Workspace),
}

/// How a command is shown and reached.
pub struct Entry {
    pub label: Message,
    pub icon: &'static str,
    shortcut: KeyboardShortcut,
}

impl Command {
    /// Those of the main menu, in order.
    pub const MENU: [Self; 13] = [
        Self::New,
        Self::Open,
        Self::Save,
        Self::SaveAs,
        Self::ImportAnswers,
        Self::BringIn,
        Self::Merge,
        Self::ExportAgain,
        Self::Join,
        Self::Guide,
        Self::SwitchTheme,
        Self::Close,
        Self::Quit,
    ];

    pub fn entry(self) -> Entry {
        let (plain, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let (label, icon, modifiers, key) = match self {
            Self::New => (msg!("command-new"), icons::FILE_PLUS, plain, Key::N),
            Self::Open => (msg!("command-open"), icons::FOLDER_OPEN, plain, Key::O),
            Self::Save => (msg!("command-save"), icons::FLOPPY_DISK, plain, Key::S),
            Self::SaveAs => (msg!("command-save-as"), icons::COPY, shifted, Key::S),
            Self::ImportAnswers => (msg!("command-import"), icons::TABLE, plain, Key::I),
            Self::Join => (msg!("command-join"), icons::PLUGS_CONNECTED, plain, Key::J),
            Self::BringIn => (msg!("command-bring-in"), icons::USER_PLUS, plain, Key::B),
            Self::Merge => (msg!("command-merge"), icons::GIT_MERGE, shifted, Key::M),
            Self::ExportAgain => (msg!("export-again"), icons::EXPORT, plain, Key::E),
            Self::Guide => (msg!("command-guide"), icons::QUESTION, Modifiers::NONE, Key::F1),
            Self::SwitchTheme => (msg!("command-theme"), icons::CIRCLE_HALF, plain, Key::T),
            Self::Close => (msg!("command-close"), icons::HOUSE, plain, Key::W),
            Self::Quit => (msg!("command-quit"), icons::SIGN_OUT, plain, Key::Q),
            Self::Undo => (msg!("command-undo"), icons::ARROW_U_UP_LEFT, plain, Key::Z),
            Self::Redo => (msg!("command-redo"), icons::ARROW_U_UP_RIGHT, shifted, Key::Z),
            Self::Show(Workspace::Model) => {
                (msg!("workspace-model"), icons::USERS, plain, Key::Num1)
            }
            Self::Show(Workspace::Interview) => {
                (msg!("workspace-interview"), icons::MICROPHONE, plain, Key::Num2)
            }
            Self::Show(Workspace::Analyse) => {
                (msg!("workspace-analyse"), icons::TABLE, plain, Key::Num3)
            }
            Self::Show(Workspace::Mission) => {
                (msg!("workspace-mission"), icons::FLAG, plain, Key::Num4)
            }
            Self::Show(Workspace::Preview) => {
                (msg!("workspace-preview"), icons::PLAY, plain, Key::Num5)
            }
            Self::Show(Workspace::Export) => {
                (msg!("workspace-export"), icons::EXPORT, plain, Key::Num6)
            }
        };
        Entry { label, icon, shortcut: KeyboardShortcut::new(modifiers, key) }
    }

    pub fn keys(self, context: &Context) -> String {
        context.format_shortcut(&self.entry().shortcut)
    }

    /// Gives a command's button its tooltip, and says whether it was pressed.
    pub fn attend(self, button: Response) -> bool {
        let hint = tr!("command-hint", label = self.entry().label, keys = self.keys(&button.ctx));
        layout::tooltip(button, hint).clicked()
    }

    /// The commands that can be given now.
    pub(super) fn enabled(app: &App) -> Vec<Self> {
        let shows = Workspace::VARIANTS.iter().map(|&workspace| Self::Show(workspace));
        let all = Self::MENU.into_iter().chain([Self::Undo, Self::Redo]).chain(shows);
        all.filter(|command| match (command, &app.session) {
            _ if app.is_sitting() || app.is_playing() => *command == Self::Quit,
            (
                Self::New
                | Self::Open
                | Self::ImportAnswers
                | Self::Join
                | Self::SwitchTheme
                | Self::Quit,
                _,
            ) => true,
            (Self::ExportAgain, Some(session)) => session.export.last().is_some(),
            (Self::Undo, Some(session)) => session.document.can_undo(),
            (Self::Redo, Some(session)) => session.document.can_redo(),
            (_, session) => session.is_some(),
        })
        .collect()
    }

    /// The command whose keys were pressed in this frame.
    pub(super) fn pressed(app: &App) -> Option<Self> {
        if app.is_asking() {
            return None;
        }
        let mut enabled = Self::enabled(app);
        // What is typed into a study is no part of the model, so the field's own undo gets the keys.
        let is_in_study =
            app.session.as_ref().is_some_and(|it| it.workspace == Workspace::Interview);
        if is_in_study && app.context.text_edit_focused() {
            enabled.retain(|command| !matches!(command, Self::Undo | Self::Redo));
        }
        // A shortcut also matches with Shift held, so those that need it must be tried first.
        enabled.sort_by_key(|command| !command.entry().shortcut.modifiers.shift);
        app.context.input_mut(|input| {
            let shift = input.modifiers.shift;
            enabled.into_iter().find(|command| {
                let shortcut = command.entry().shortcut;
                // Some keyboards need Shift for digits, so only Undo refuses it.
                !(shift && *command == Self::Undo) && input.consume_shortcut(&shortcut)
            })
        })
    }
}
