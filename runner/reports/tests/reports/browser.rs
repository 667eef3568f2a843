//! The pages in headless Chromium: `chromium` on PATH, or the program that `CHROMIUM` names.

use std::fs;
use std::os::unix::fs::MetadataExt;

use gosharp_reports::{History, Triage, render};
use serde_json::{Value, json};

use crate::samples::{fixture, package, package_of, run, unbuilt, verdict};
use crate::untrusted::run_with;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --dump-dom";

/// Loads a page, and gives the value of a script that acts on it with the functions of `browser.js`.
fn drive(page: &str, script: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    let driver = include_str!("browser.js");
    fs::write(&file, format!("{page}<script>{driver}report(() => {script})</script>")).unwrap();
    let browser = which::which(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    let mut arguments: Vec<_> = FLAGS.split_whitespace().map(str::to_owned).collect();
    // Chromium refuses to start as root with its sandbox on.
    arguments.extend((file.metadata().unwrap().uid() == 0).then(|| "--no-sandbox".to_owned()));
    arguments.push(format!("--user-data-dir={}", folder.path().join("profile").display()));
    arguments.push(file.display().to_string());
    let command = duct::cmd(browser.expect("this test needs `chromium` on PATH, or CHROMIUM set"), arguments);
    let dom = command.stderr_null().read().unwrap();
    let answer = dom.split_once("<body>").and_then(|(_, rest)| rest.split_once("</body>")).unwrap().0;
    serde_json::from_slice(&hex::decode(answer.trim()).unwrap()).unwrap()
}

#[test]
fn the_board_searches_sorts_and_opens() {
    let mut failing = verdict("TestSeek:pf", "C# says 2");
    failing.go_output = "Go says 1".into();
    let ten: String = (0..10).map(|n| format!("T{n}:pf ")).collect();
    let packages =
        [package("bytes", &ten), package_of("io", [verdict("TestRead:pp", ""), failing]), package("os", "A:pf B:pf")];
    let mut results = run(packages);
    let mut history = History::default();
    for started in [1, 2, 3] {
        results.header.started = started;
        history.add(&results);
    }
    let script = "({
        atFirst: [visible('.name'), visible('.item')],
        points: visible('.trend circle').length,
        ascending: (click('button', 'Failed'), visible('.name')),
        descending: (click('button', 'Failed'), visible('.name')),
        found: (type('testseek'), [visible('.name'), visible('.item > summary'), visible('div.item')]),
        outputs: (click('.item > summary', 'TestSeek'), visible('.stream')),
        nothing: (type('absent'), [visible('.name'), visible('#nothing')]),
    })";
    let expected = json!({
        "atFirst": [["bytes", "io", "os"], []],
        "points": 3,
        "ascending": ["io", "os", "bytes"],
        "descending": ["bytes", "os", "io"],
        "found": [["io"], ["diverge TestSeek"], []],
        "outputs": ["Go says 1", "C# says 2"],
        "nothing": [[], ["Nothing matches."]],
    });
    assert_eq!(drive(&render::html::board(&results, &history, None), script), expected);
}

#[test]
fn triage_finds_the_cause_of_a_package() {
    let results =
        run([fixture("a/sum", false), unbuilt("log", "A:p-", "fmt", "no"), unbuilt("net", "A:p-", "fmt", "no")]);
    let script = "[visible('code').length, (type('net'), visible('code')), visible('p.item')]";
    let page = render::html::triage(&Triage::new(&results));
    assert_eq!(drive(&page, script), json!([2, ["CS0029: no"], ["Through fmt: log, net"]]));
}

#[test]
fn markup_in_output_is_shown_as_text() {
    let markup = "</pre></details><b onclick='x'>&lt;<script>document.title = 'ran'</script>";
    let results = run_with(&markup.into());
    let script = "[document.title, all('b').length, all('.stream').map((stream) => stream.textContent).at(-1)]";
    assert_eq!(
        drive(&render::html::board(&results, &History::default(), None), script),
        json!(["gosharp board", 0, markup])
    );
}
