//! Prints Go's comments. One that documents a declaration becomes an XML doc.
//!
//! ```text
//! // Less reports whether a < b.      /// <summary>Less reports whether a &lt; b.</summary>
//! ```

use std::fmt::Write;

use quick_xml::escape::partial_escape;

use super::printer::Printer;

/// C# ends a line at these too, and Go does not.
const OTHER_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

impl Printer {
    /// Prints a Go comment as line comments, or no text as a blank line.
    pub fn comment(&mut self, text: &str) {
        if text.is_empty() {
            return self.blank_line();
        }
        for line in body(text).split(|c| c == '\n' || c == '\r' || OTHER_LINE_ENDS.contains(&c)) {
            // A third slash would make it an XML doc.
            self.line(if line.starts_with('/') { "// " } else { "//" });
            self.put(line.trim_end());
        }
    }

    /// Prints the comments above a declaration. Those after the last blank line are its doc.
    pub fn comments_above(&mut self, comments: &[&str]) {
        let (loose, doc) = comments.split_at(comments.iter().rposition(|text| text.is_empty()).map_or(0, |i| i + 1));
        let (directives, doc): (Vec<&str>, _) = doc.iter().partition(|text| is_directive(text));
        loose.iter().chain(&directives).for_each(|text| self.comment(text));
        let lines: Vec<&str> = doc.iter().flat_map(|text| doc_lines(text)).collect();
        let mut blocks = blocks(&lines).into_iter().peekable();
        if let Some(summary) = blocks.next_if(|block| !is_indented(block[0])) {
            self.element("summary", summary);
        }
        if blocks.peek().is_some() {
            self.line("/// <remarks>");
            blocks.for_each(|block| self.element(if is_indented(block[0]) { "code" } else { "para" }, block));
            self.line("/// </remarks>");
        }
    }

    fn element(&mut self, tag: &str, lines: &[&str]) {
        if let [only] = lines {
            return self.line(&format!("/// <{tag}>{}</{tag}>", xml_text(only.trim_start())));
        }
        self.line(&format!("/// <{tag}>"));
        lines.iter().for_each(|line| self.line(format!("/// {}", xml_text(line)).trim_end()));
        self.line(&format!("/// </{tag}>"));
    }
}

fn body(comment: &str) -> &str {
    comment.strip_prefix("//").unwrap_or_else(|| &comment[2..comment.len() - 2])
}

/// As `go/ast` has it: `//line f.go:1`, `//export f`, or `//go:embed x` and the like.
fn is_directive(comment: &str) -> bool {
    let Some(text) = comment.strip_prefix("//") else { return false };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let names_tool =
        |(tool, rest): (&str, &str)| !tool.is_empty() && tool.chars().all(is_plain) && rest.starts_with(is_plain);
    ["line ", "extern ", "export "].iter().any(|word| text.starts_with(word))
        || text.split_once(':').is_some_and(names_tool)
}

fn doc_lines(comment: &str) -> impl Iterator<Item = &str> {
    body(comment).split('\n').map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end_matches([' ', '\t']))
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

/// The paragraphs, and the indented runs: code and lists, which may hold blank lines.
fn blocks<'a>(mut lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut blocks = vec![];
    while let Some(start) = lines.iter().position(|line| !line.is_empty()) {
        let indented = is_indented(lines[start]);
        let belongs = |line: &&&str| if line.is_empty() { indented } else { is_indented(line) == indented };
        let mut block = &lines[start..start + lines[start..].iter().take_while(belongs).count()];
        while let [rest @ .., ""] = block {
            block = rest;
        }
        lines = &lines[start + block.len()..];
        blocks.push(block);
    }
    blocks
}

/// What XML cannot hold at all is spelled as Go would quote it.
fn xml_text(line: &str) -> String {
    let mut text = String::new();
    for c in partial_escape(line).chars() {
        match c {
            '\t' => text.push_str("    "),
            c if OTHER_LINE_ENDS.contains(&c) => _ = write!(text, "&#x{:x};", c as u32),
            c if c.is_control() || c == '\u{fffe}' || c == '\u{ffff}' => _ = write!(text, "\\u{:04x}", c as u32),
            c => text.push(c),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn above(comments: &[&str]) -> String {
        let mut printer = Printer::default();
        printer.comments_above(comments);
        printer.text
    }

    #[test]
    fn any_text_stays_text_in_a_doc() {
        let printed = above(&["// a < b && */ </summary> \u{2028}x\u{85}y\u{1}\u{ffff}\rz"]);
        assert_eq!(
            printed,
            r"/// <summary>a &lt; b &amp;&amp; */ &lt;/summary&gt; &#x2028;x&#x85;y\u0001\uffff\u000dz</summary>"
        );
    }

    #[test]
    fn only_the_text_next_to_a_declaration_is_its_doc() {
        let printed = above(&[
            "/// loose\u{2028}x",
            "",
            "// F.",
            "//",
            "//\tf(1)",
            "//",
            "//\tf(2)",
            "//",
            "// More.",
            "//go:noinline",
        ]);
        let expected = "// / loose\n//x\n\n//go:noinline\n/// <summary>F.</summary>\n/// <remarks>\n/// <code>\n\
            ///     f(1)\n///\n///     f(2)\n/// </code>\n/// <para>More.</para>\n/// </remarks>";
        assert_eq!(printed, expected);
    }
}
