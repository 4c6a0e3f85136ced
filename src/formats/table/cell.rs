//! What a cell says, however a spreadsheet or a statistics package has dressed it.

/// What R, Stata, SPSS, pandas and Excel write for no answer.
const MISSING: [&str; 8] = ["", "na", "n/a", "#n/a", "nan", "null", "#null!", "."];

pub(super) struct NotANumber;

/// A name with each run of white space made one space, and without the marks that cannot be seen.
pub(super) fn tidy(text: &str) -> String {
    let unseen = |letter| matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}');
    let words = text.split_whitespace().map(|word| word.trim_matches(unseen));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(super) fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Takes a decimal comma and a typographic minus as well as plain numbers.
pub(super) fn number(text: &str) -> Result<Option<f64>, NotANumber> {
    let finite = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    if is_missing(text) {
        return Ok(None);
    }
    let dressed = || finite(&tidy(text).replace(',', ".").replace(['−', '–'], "-"));
    finite(text).or_else(dressed).map(Some).ok_or(NotANumber)
}
