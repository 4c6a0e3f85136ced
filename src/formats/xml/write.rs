use super::Element;

impl Element {
    /// A whole document with this as its root, indented, with an element on each line.
    pub fn to_document(&self) -> String {
        let mut document = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        self.write(0, false, &mut document);
        document
    }

    /// As a part of a document, in which it is this many levels deep.
    pub fn to_fragment(&self, depth: usize) -> String {
        let mut fragment = String::new();
        self.write(depth, false, &mut fragment);
        fragment
    }

    /// With no line break in it or after it.
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        self.write_line(&mut line);
        line
    }

    /// The same as HTML, in which most elements cannot close themselves.
    pub fn to_page(&self) -> String {
        let mut page = String::from("<!DOCTYPE html>\n");
        self.write(0, true, &mut page);
        page
    }

    fn open(&self, out: &mut String) {
        out.extend(["<", &self.name]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\""]);
            escape(value, true, out);
            out.push('"');
        }
    }

    fn write_line(&self, out: &mut String) {
        self.open(out);
        if self.children.is_empty() && self.text.is_empty() {
            return out.push_str("/>");
        }
        out.push('>');
        escape(&self.text, true, out);
        self.children.iter().for_each(|child| child.write_line(out));
        out.extend(["</", &self.name, ">"]);
    }

    fn write(&self, depth: usize, is_html: bool, out: &mut String) {
        let indent = "  ".repeat(depth);
        out.push_str(&indent);
        self.open(out);
        let can_close = !is_html || matches!(self.name.as_str(), "link" | "meta");
        if self.children.is_empty() && self.text.is_empty() && can_close {
            return out.push_str("/>\n");
        }
        out.push('>');
        escape(&self.text, false, out);
        if !self.children.is_empty() {
            out.push('\n');
            self.children.iter().for_each(|child| child.write(depth + 1, is_html, out));
            out.push_str(&indent);
        }
        out.extend(["</", &self.name, ">\n"]);
    }
}

/// Besides markup, escapes the white space that a reader would otherwise normalise.
fn escape(text: &str, in_attribute: bool, out: &mut String) {
    for letter in text.chars() {
        match letter {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '\r' => out.push_str("&#13;"),
            '"' if in_attribute => out.push_str("&quot;"),
            '\n' if in_attribute => out.push_str("&#10;"),
            '\t' if in_attribute => out.push_str("&#9;"),
            _ => out.push(letter),
        }
    }
}
