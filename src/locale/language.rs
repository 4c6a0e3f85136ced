use super::{Argument, Message, msg};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// The marks between which text keeps its own direction, whatever surrounds it.
pub(super) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

pub(super) const RIGHT_TO_LEFT: char = '\u{200f}';

const SOURCES: [(&str, &str); 3] = [
    (
        "en",
        concat!(
            include_str!("../../locales/en.ftl"),
            include_str!("../../locales/commands/en.ftl")
        ),
    ),
    ("fr", include_str!("../../locales/fr.ftl")),
    ("ar", include_str!("../../locales/ar.ftl")),
];

static BUILT_IN: LazyLock<[Arc<Language>; 3]> = LazyLock::new(|| {
    SOURCES.map(|(code, source)| {
        let resource =
            FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
        Arc::new(Language::of(code.parse().unwrap_or_default(), resource))
    })
});

thread_local! {
    static ON_SCREEN: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
}

/// The words of one language, from a Fluent file.
pub struct Language {
    code: LanguageIdentifier,
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Language {
    /// English first.
    pub fn built_in() -> &'static [Arc<Self>] {
        &*BUILT_IN
    }

    /// Reads a Fluent file. A fault comes with its offset in `source`, if it has a place.
    pub fn new(code: &str, source: &str) -> Result<Self, (Option<usize>, Message)> {
        let code = code.parse().map_err(|_| (None, msg!("language-bad-code")))?;
        let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
            (errors.first().map(|error| error.pos.start), msg!("language-malformed"))
        })?;
        let language = Self::of(code, resource);
        if language.bundle.has_message("language-name") {
            Ok(language)
        } else {
            Err((None, msg!("language-unnamed")))
        }
    }

    /// Makes this the language in which messages are displayed on this thread. Otherwise that is
    /// English, without the marks for mixed directions, which terminals draw as boxes.
    pub fn use_on_screen(self: &Arc<Self>) {
        ON_SCREEN.set(Some(self.clone()));
    }

    /// Has some work say its messages in this language.
    pub fn speaking<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let before = ON_SCREEN.replace(Some(self.clone()));
        let outcome = work();
        ON_SCREEN.set(before);
        outcome
    }

    /// The first with this code, or else of this language in any country, or else English.
    pub fn nearest(known: &[Arc<Self>], code: &str) -> Arc<Self> {
        let place = nearest_code(known.iter().map(|it| it.code()), code);
        place.map_or(&BUILT_IN[0], |place| &known[place]).clone()
    }

    /// The Fluent file.
    pub fn source(&self) -> &str {
        self.resource.source()
    }

    /// The one that another thread must use to say things as this one does.
    pub fn on_screen() -> Option<Arc<Self>> {
        ON_SCREEN.with_borrow(Clone::clone)
    }

    /// Whether the language on screen is written from right to left.
    pub fn screen_is_right_to_left() -> bool {
        ON_SCREEN
            .with_borrow(|language| language.as_ref().is_some_and(|one| one.is_right_to_left()))
    }

    /// The code of the language on screen.
    pub fn screen_code() -> String {
        ON_SCREEN
            .with_borrow(|language| language.as_ref().map_or_else(|| "en".into(), |one| one.code()))
    }

    /// Such as `fr` or `pt-BR`.
    pub fn code(&self) -> String {
        self.code.to_string()
    }

    /// Its name for itself.
    pub fn name(&self) -> String {
        self.say(&msg!("language-name"), false)
    }

    /// The name for itself of a language that is built in, or else the code.
    pub fn name_of(code: &str) -> String {
        BUILT_IN.iter().find(|it| it.code() == code).map_or_else(|| code.to_owned(), |it| it.name())
    }

    /// Who wrote the translation, in its own words.
    pub fn credit(&self) -> Option<String> {
        self.own_words(&msg!("language-credit"), false).filter(|credit| !credit.is_empty())
    }

    fn is_right_to_left(&self) -> bool {
        self.code.character_direction() == CharacterDirection::RTL
    }

    /// A message that this language lacks is said in English.
    fn say(&self, message: &Message, isolating: bool) -> String {
        let words = self
            .own_words(message, isolating)
            .or_else(|| BUILT_IN[0].own_words(message, isolating));
        words.unwrap_or_else(|| message.key.to_string())
    }

    fn own_words(&self, message: &Message, isolating: bool) -> Option<String> {
        let pattern = self.bundle.get_message(&message.key)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Text(text)
                    if isolating && (self.is_right_to_left() || has_right_to_left(text)) =>
                {
                    format!("{}{text}{}", ISOLATES[0], ISOLATES[1]).into()
                }
                Argument::Text(text) => text.as_str().into(),
                Argument::Number(number) => (*number).into(),
                Argument::Message(inner) => self.say(inner, isolating).into(),
            };
            arguments.set(*name, value);
        }
        // Fluent writes the name of a missing argument in its place, which is the best there is.
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    fn of(code: LanguageIdentifier, resource: FluentResource) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        bundle.set_use_isolating(false);
        let resource = Arc::new(resource);
        bundle.add_resource_overriding(resource.clone());
        Self { code, resource, bundle }
    }
}

/// The place of the first that is this code, or else that is of this language in any country.
pub fn nearest_code(known: impl IntoIterator<Item = impl AsRef<str>>, code: &str) -> Option<usize> {
    let wanted: LanguageIdentifier = code.parse().ok()?;
    let known =
        known.into_iter().map(|it| it.as_ref().parse::<LanguageIdentifier>().unwrap_or_default());
    let alike = known.enumerate().filter(|(_, it)| it.language == wanted.language);
    alike.min_by_key(|(_, it)| *it != wanted).map(|(place, _)| place)
}

pub(super) fn say_here(message: &Message) -> String {
    let words = ON_SCREEN.with_borrow(|language| {
        language.as_ref().unwrap_or(&BUILT_IN[0]).say(message, language.is_some())
    });
    // A line of nothing but names and signs has no letter of its own to give it a direction.
    if words.starts_with(ISOLATES[0]) && Language::screen_is_right_to_left() {
        format!("{RIGHT_TO_LEFT}{words}")
    } else {
        words
    }
}

/// Whether any letter is of the blocks that Unicode keeps for right-to-left scripts.
fn has_right_to_left(text: &str) -> bool {
    text.chars().any(|letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    })
}
