use super::{Argument, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;
use unic_langid::LanguageIdentifier;

/// The words of one language, from a Fluent file.
pub struct Language {
    bundle: FluentBundle<FluentResource>,
}

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::new("en", include_str!("../../locales/en.ftl")));

impl Language {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Puts a message into words. One that this language lacks is shown as its key.
    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.key).and_then(|found| found.value())
        else {
            return message.key.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Text(text) => text.as_str().into(),
                Argument::Number(number) => (*number).into(),
                Argument::Message(inner) => self.say(inner).into(),
            };
            arguments.set(*name, value);
        }
        // Fluent writes the name of a missing argument in its place, which is the best there is.
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn new(code: &str, source: &str) -> Self {
        let resource =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        let code: LanguageIdentifier = code.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Terminals and egui draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { bundle }
    }
}
