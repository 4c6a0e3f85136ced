//! Texts with slots for names, pronouns and words that must agree.
//!
//! `{you}` is a name, `{you.their}` a pronoun, and `{you: sir | madam}` a choice of forms. The subject is
//! `me`, `you`, or the id of an individual or a faction. A brace that opens no slot is kept as it is.

use crate::model::Gender;

const PRONOUNS: &str = include_str!("pronouns.csv");

/// Whom a slot is about.
pub struct Subject {
    pub name: String,
    /// A faction's is neutral, which is taken as the plural.
    pub gender: Gender,
    pub part: Grammatical,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grammatical {
    Speaker,
    Listener,
    Third,
}

pub struct Slot<'a> {
    pub subject: &'a str,
    filling: Filling<'a>,
    span: std::ops::Range<usize>,
}

enum Filling<'a> {
    Name,
    Pronoun(&'a str),
    /// Masculine, feminine, plural, first person and second person, or as many as differ.
    Forms(Vec<&'a str>),
}

/// A slot whose subject `find` does not know is left as it was written.
pub fn fill(text: &str, language: &str, find: impl Fn(&str) -> Option<Subject>) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    for slot in slots(text) {
        if let Some(subject) = find(slot.subject) {
            filled += &text[done..slot.span.start];
            filled += &slot.words(subject, language);
            done = slot.span.end;
        }
    }
    filled + &text[done..]
}

/// For a reader who cannot know whom a text is said to or by: every slot shows `name`, or all its forms.
pub fn spelt_out(text: &str, name: &str) -> String {
    let (mut spelt, mut done) = (String::new(), 0);
    for slot in slots(text) {
        spelt += &text[done..slot.span.start];
        spelt += &match slot.filling {
            Filling::Forms(forms) => format!("[{}]", forms.join(" / ")),
            _ => format!("[{name}]"),
        };
        done = slot.span.end;
    }
    spelt + &text[done..]
}

pub fn slots(text: &str) -> impl Iterator<Item = Slot<'_>> {
    text.match_indices('{').filter_map(|(start, _)| {
        let rest = &text[start + 1..];
        let inside = &rest[..rest.find(['{', '}']).filter(|&end| rest[end..].starts_with('}'))?];
        let is_pronoun = |(_, word): &(_, &str)| {
            ["they", "them", "their"].contains(&word.trim().to_lowercase().as_str())
        };
        let (subject, filling) =
            match (inside.split_once(':'), inside.rsplit_once('.').filter(is_pronoun)) {
                (Some((subject, forms)), _) => {
                    (subject, Filling::Forms(forms.split('|').map(str::trim).collect()))
                }
                (None, Some((subject, word))) => (subject, Filling::Pronoun(word.trim())),
                (None, None) => (inside, Filling::Name),
            };
        Some(Slot { subject: subject.trim(), filling, span: start..start + inside.len() + 2 })
    })
}

impl Slot<'_> {
    fn words(&self, subject: Subject, language: &str) -> String {
        let by_gender = match subject.gender {
            Gender::Masculine => 0,
            Gender::Feminine => 1,
            Gender::Neutral => 2,
        };
        match &self.filling {
            Filling::Name => subject.name,
            Filling::Pronoun(word) => {
                let start = format!(
                    "{},{},",
                    language.split('-').next().unwrap_or_default(),
                    word.to_lowercase()
                );
                let column = match subject.part {
                    Grammatical::Speaker => 0,
                    Grammatical::Listener => 1,
                    Grammatical::Third => 2 + by_gender,
                };
                let found = PRONOUNS
                    .lines()
                    .find_map(|row| row.strip_prefix(&start)?.split(',').nth(column));
                let mut letters = found.unwrap_or(&subject.name).chars();
                let first = letters
                    .next()
                    .filter(|_| word.starts_with('T'))
                    .map(|it| it.to_uppercase().chain(letters).collect());
                first.unwrap_or_else(|| found.unwrap_or(&subject.name).to_owned())
            }
            Filling::Forms(forms) => {
                // Whoever writes `me` or `you` knows the person already, and needs only the gender.
                let tried: &[usize] = match subject.part {
                    _ if ["me", "you"].contains(&self.subject) => &[],
                    Grammatical::Speaker => &[3, 2],
                    Grammatical::Listener => &[4, 2],
                    Grammatical::Third => &[],
                };
                let mut tried = tried.iter().copied().chain([by_gender, 0]);
                tried.find_map(|index| forms.get(index)).copied().unwrap_or_default().into()
            }
        }
    }
}

#[cfg(test)]
#[test]
fn one_sentence_serves_for_anyone_in_any_language() {
    let filled = |text: &str, language| {
        fill(text, language, |id| {
            let (name, gender, part) = match id {
                "me" | "omar" => ("Omar", Gender::Masculine, Grammatical::Speaker),
                "you" | "lina" => ("Lina", Gender::Feminine, Grammatical::Listener),
                "sara" => ("Sara", Gender::Feminine, Grammatical::Third),
                "elders" => ("the elders", Gender::Neutral, Grammatical::Third),
                _ => return None,
            };
            Some(Subject { name: name.into(), gender, part })
        })
    };
    let about = |id| {
        filled(
            &"{x.They} {x: is|is|are|am} at {x.their} door.".replace("{x", &format!("{{{id}")),
            "en-GB",
        )
    };
    assert_eq!(
        ["sara", "elders", "omar", "lina"].map(about),
        [
            "She is at her door.",
            "They are at their door.",
            "I am at my door.",
            "You are at your door."
        ]
    );
    assert_eq!(
        filled("{you: Cher | Chère} {you}, {sara.they} est {sara: parti|partie}.", "fr"),
        "Chère Lina, elle est partie."
    );
    assert_eq!(filled("{you: تفضّل | تفضّلي | تفضّلوا} إلى بيت{sara.their}", "ar"), "تفضّلي إلى بيتها");
    assert_eq!(filled("{sara.they} {{me}} {nobody} { } {", "sw"), "Sara {Omar} {nobody} { } {");
}
