//! Whatever a test prints or is called, it stays text.

use gosharp_reports::{Board, History, Results, Text, Triage, render};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::generate::{seeded, text};
use crate::samples::{output, package_of, program, run, unbuilt, verdict};

/// A run with the text in every place that comes from outside.
pub fn run_with(text: &Text) -> Results {
    let name = format!("n{}", String::from_utf8_lossy(&text.0));
    run([
        program(&format!("{name}/p"), output("", "", 0), output([b"x", &text.0[..]].concat(), &name, 1)),
        package_of(&name, [verdict(&format!("{name}:pf"), text.clone())]),
        unbuilt("unbuilt", "A:p-", &name, &name),
    ])
}

fn has_controls(text: &str) -> bool {
    text.contains(|character: char| character.is_control() && !"\n\t".contains(character) || character == '\u{202e}')
}

#[test]
fn controls_and_invalid_utf8_are_escaped() {
    assert_eq!(Text(b"\x1b[0m\r\xff\xc3\xa9\xe2\x80\xae\t\n".to_vec()).to_string(), "\\x1b[0m\\x0d\\xffé\\u202e\t\n");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn in_junit(text in text()) {
        let xml = render::junit(&run_with(&text));
        let document = roxmltree::Document::parse(&xml)?;
        let count = |name| document.descendants().filter(|node| node.has_tag_name(name)).count();
        prop_assert_eq!([count("testcase"), count("failure"), count("b")], [3, 3, 0]);
    }

    #[test]
    fn in_markdown_and_the_terminal(text in text()) {
        let results = run_with(&text);
        for document in [render::summary(&results, &[]), Board::new(&results).document(), Triage::new(&results).document(9)] {
            prop_assert!(!has_controls(&document.terminal()));
            let markdown = document.markdown();
            prop_assert!(!has_controls(&markdown));
            for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
                let is_plain = matches!(
                    event,
                    Event::Text(_) | Event::End(_) | Event::Start(
                        Tag::Heading { .. } | Tag::Paragraph | Tag::CodeBlock(_)
                            | Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell
                    )
                );
                prop_assert!(is_plain, "{event:?} in {markdown}");
            }
        }
    }

    #[test]
    fn in_html(text in text()) {
        let results = run_with(&text);
        for page in [render::html::board(&results, &History::default(), None), render::html::triage(&Triage::new(&results))] {
            prop_assert!(!has_controls(&page) && !page.contains("<b>"));
            prop_assert_eq!(page.matches("<pre").count(), page.matches("</pre>").count());
        }
    }
}
