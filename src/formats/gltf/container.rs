//! The binary wrapping: a header, a chunk of JSON, and a chunk of data.

use super::malformed;
use crate::formats::Fault;
use crate::locale::msg;

const MAGIC: &[u8] = b"glTF";
const JSON: &[u8] = b"JSON";
const DATA: &[u8] = b"BIN\0";
const HEADER: usize = 12;

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The JSON, and the chunks that follow it.
pub(super) fn split(bytes: &[u8]) -> Result<(&[u8], &[u8]), Fault> {
    if !is_binary(bytes) || word(bytes, 4) != Some(2) {
        return Err(msg!("not-gltf").into());
    }
    let chunks = word(bytes, 8).and_then(|length| bytes.get(HEADER..length));
    Ok(chunk(chunks.ok_or_else(|| msg!("gltf-cut-off"))?, JSON).ok_or_else(|| malformed("JSON"))?)
}

/// The data, among the chunks that follow the JSON.
pub(super) fn data(rest: &[u8]) -> Option<&[u8]> {
    Some(chunk(rest, DATA)?.0)
}

pub(super) fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    // Some exporters pad with zeros, and not with spaces.
    let length = json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    Ok(serde_json::from_slice(&json[..length]).map_err(malformed)?)
}

pub(super) fn data_chunk(data: Vec<u8>) -> Vec<u8> {
    wrapped(DATA, data, 0)
}

/// The reverse of [`split`].
pub(super) fn join(json: Vec<u8>, rest: &[u8]) -> Vec<u8> {
    let json = wrapped(JSON, json, b' ');
    let length = (HEADER + json.len() + rest.len()) as u32;
    [MAGIC, &2_u32.to_le_bytes(), &length.to_le_bytes(), &json, rest].concat()
}

fn wrapped(kind: &[u8], mut content: Vec<u8>, padding: u8) -> Vec<u8> {
    content.resize(content.len().next_multiple_of(4), padding);
    [&(content.len() as u32).to_le_bytes(), kind, &content].concat()
}

/// The content of the first chunk if it is of this kind, and what follows it.
fn chunk<'a>(chunks: &'a [u8], kind: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    chunks.get(4..)?.strip_prefix(kind)?.split_at_checked(word(chunks, 0)?)
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
