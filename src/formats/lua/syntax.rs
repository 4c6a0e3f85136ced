//! Values as Lua source that means the same in 5.1, 5.4 and LuaJIT.

use serde_json::Value;
use std::fmt::Write;

/// LuaJIT allows a function 65,536 constants. A table with more values than this is built in parts.
const MOST_VALUES: usize = 20_000;
/// A table of no more values than this may be written on one line.
const SHORT: usize = 9;
const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
const JOIN: &str = "\
-- Lua limits the constants of one function, so a large table comes in parts. Each part lists keys and values.
local function join(parts)
  local whole = {}
  for part = 1, #parts do
    local items = parts[part]()
    for key = 1, #items, 2 do
      whole[items[key]] = items[key + 1]
    end
  end
  return whole
end

";

/// Source that returns the value. A null in an object is left out.
pub(super) fn chunk(value: &Value) -> String {
    let mut out = String::from(if size(value) > MOST_VALUES { JOIN } else { "" }) + "return ";
    write(value, 0, &mut out);
    out + "\n"
}

/// How many values it is and holds.
fn size(value: &Value) -> usize {
    1 + items(value).map(|(_, item)| size(item)).sum::<usize>()
}

/// Those of a list have no key.
fn items(value: &Value) -> impl Iterator<Item = (Option<&str>, &Value)> {
    let listed = value.as_array().into_iter().flatten().map(|item| (None, item));
    let keyed =
        value.as_object().into_iter().flatten().map(|(key, item)| (Some(key.as_str()), item));
    listed.chain(keyed.filter(|(_, item)| !item.is_null()))
}

fn write(value: &Value, depth: usize, out: &mut String) {
    match value {
        Value::Null => out.push_str("nil"),
        Value::Bool(flag) => _ = write!(out, "{flag}"),
        Value::Number(number) => out.push_str(number.to_string().trim_end_matches(".0")),
        Value::String(text) => quote(text, out),
        Value::Array(_) | Value::Object(_) => match size(value) {
            1 => out.push_str("{}"),
            size @ ..=MOST_VALUES => table(value, (size > SHORT).then_some(depth), out),
            _ => in_parts(value, depth, out),
        },
    }
}

/// With a line for each item, unless it has no depth.
fn table(value: &Value, depth: Option<usize>, out: &mut String) {
    out.push('{');
    for (key, item) in items(value) {
        new_line(depth.map(|depth| depth + 1), out);
        match key {
            Some(key) if is_name(key) => out.extend([key, " = "]),
            Some(key) => {
                out.push('[');
                quote(key, out);
                out.push_str("] = ");
            }
            None => {}
        }
        write(item, depth.unwrap_or(0) + 1, out);
        out.push(',');
    }
    if depth.is_none() {
        out.pop();
    }
    new_line(depth, out);
    out.push('}');
}

fn in_parts(value: &Value, depth: usize, out: &mut String) {
    let mut room = MOST_VALUES;
    out.push_str("join({ function() return {");
    for (number, (key, item)) in (1..).zip(items(value)) {
        let needed = size(item).min(MOST_VALUES);
        if needed > room {
            new_line(Some(depth), out);
            out.push_str("} end, function() return {");
            room = MOST_VALUES;
        }
        room -= needed;
        new_line(Some(depth + 1), out);
        write(&key.map_or(number.into(), Value::from), 0, out);
        out.push_str(", ");
        write(item, depth + 1, out);
        out.push(',');
    }
    new_line(Some(depth), out);
    out.push_str("} end })");
}

fn new_line(depth: Option<usize>, out: &mut String) {
    match depth {
        Some(depth) => out.extend(["\n"].into_iter().chain(std::iter::repeat_n("  ", depth))),
        None => out.push(' '),
    }
}

fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !KEYWORDS.contains(&key)
}

fn quote(text: &str, out: &mut String) {
    out.push('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' => out.push_str("\\n"),
            _ if letter.is_ascii_control() => _ = write!(out, "\\{:03}", u32::from(letter)),
            _ => out.push(letter),
        }
    }
    out.push('"');
}
