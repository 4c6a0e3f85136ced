//! What a cell says, however a spreadsheet or a statistics package has dressed it.

use crate::locale::plain_digits;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// What R, Stata, SPSS, pandas and Excel write for an empty cell.
const BLANK: [&str; 9] = ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "#null!", "."];
/// What people write where there is no answer, with everything but letters left out.
const NO_ANSWER: &str = "na nd nr dk dkn dkna dontknow donotknow idontknow doesntknow doesnotknow \
    notsure unsure unknown noanswer noresponse notanswered unanswered notasked notapplicable \
    notavailable noopinion nodata none nil missing blank skip skipped refused refusal refuse \
    refusedtoanswer declined wontsay iwontsay prefernottosay prefernottoanswer \
    nsp nspp nesaitpas jenesaispas refus sansréponse pasderéponse sansobjet nosabe nsnc ka \
    لاأعرف لااعرف لاأعلم لاإجابة لااجابة لاجواب رفض";

pub(super) struct NotANumber;

/// A name in one spelling for all that look alike: composed, of ordinary width, with each run of
/// white space one space, and without the marks that cannot be seen.
pub fn tidy(text: &str) -> String {
    let unseen = |letter| matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}');
    let words = text.split_whitespace().map(|word| word.trim_matches(unseen));
    let spaced = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() { spaced } else { spaced.chars().map(plain_width).nfc().collect() }
}

/// As [`tidy`], with no copy of a name that is so already.
pub(super) fn tidied(text: &str) -> Cow<'_, str> {
    let is_word = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_graphic);
    let is_tidy = text.is_empty() || text.as_bytes().split(|&byte| byte == b' ').all(is_word);
    if is_tidy { text.into() } else { tidy(text).into() }
}

/// In the one spelling under which a word is looked up.
pub(super) fn folded(text: &str) -> String {
    plain_digits(&tidy(text)).to_lowercase()
}

fn plain_width(letter: char) -> char {
    match letter {
        '\u{ff00}'..='\u{ffef}' => letter.nfkc().next().unwrap_or(letter),
        _ => letter,
    }
}

fn plain_sign(letter: char) -> char {
    match letter {
        ',' | '٫' => '.',
        '−' | '–' => '-',
        _ => letter,
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    BLANK.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Takes a decimal comma, a typographic minus and Arabic digits as well as plain numbers.
pub(super) fn number(text: &str) -> Result<Option<f64>, NotANumber> {
    let finite = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    if let Some(number) = finite(text) {
        return Ok(Some(number));
    }
    if is_blank(text) {
        return Ok(None);
    }
    let text = folded(text);
    // A spreadsheet keeps a number as text by an apostrophe before it.
    let dressed: String = text
        .trim_start_matches('\'')
        .chars()
        .filter(|&letter| letter != '\u{61c}')
        .map(plain_sign)
        .collect();
    finite(&dressed).map(Some).or_else(|| means_no_answer(&text).then_some(None)).ok_or(NotANumber)
}

/// In any digits.
pub fn whole_number(text: &str) -> Option<u64> {
    folded(text).parse().ok()
}

/// Dashes or question marks do too. "+" and "++" do not, since they may be a scale.
fn means_no_answer(text: &str) -> bool {
    let letters: String = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
    match letters.is_empty() {
        true => text.chars().all(|letter| "-–—−?؟.…_/ ".contains(letter)),
        false => is_blank(text) || NO_ANSWER.split(' ').any(|word| word == letters),
    }
}
