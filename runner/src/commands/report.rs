//! What the commands that only read results share: their input, and the form and place of their report.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use gosharp_reports::Results;
use gosharp_reports::render::Document;

use crate::error::{Context, Error, Result};
use crate::files;

#[derive(clap::Args)]
pub struct Destination {
    /// The form of the report [default: by the extension of FILE, or else terminal]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the report to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Terminal,
    #[value(alias = "md")]
    Markdown,
    Html,
}

impl Destination {
    /// Writes the document, or the page if HTML is asked for. No report replaces one of its own inputs.
    pub fn write(&self, inputs: &[PathBuf], document: &Document, page: impl FnOnce() -> Result<String>) -> Result<()> {
        let text = match self.format() {
            Format::Terminal => document.terminal().trim_end().to_owned() + "\n",
            Format::Markdown => document.markdown(),
            Format::Html => page()?,
        };
        match &self.output {
            Some(file) => write_apart_from(inputs, file, &text),
            None => print(&text),
        }
    }

    fn format(&self) -> Format {
        self.format.unwrap_or(match self.output.as_deref().and_then(|file| file.extension()?.to_str()) {
            Some("md") => Format::Markdown,
            Some("html") => Format::Html,
            _ => Format::Terminal,
        })
    }
}

pub fn read(file: &Path) -> Result<Results> {
    Results::parse(&files::read(file)?).at(file)
}

pub fn read_all(files: &[PathBuf]) -> Result<Vec<Results>> {
    files.iter().map(|file| read(file)).collect()
}

/// Writes a file, unless it is one of the inputs.
pub fn write_apart_from(inputs: &[PathBuf], file: &Path, text: &str) -> Result<()> {
    if inputs.iter().any(|input| same_file::is_same_file(input, file).unwrap_or(false)) {
        return Err(Error::user(format_args!("{} is an input, and would be overwritten", file.display())));
    }
    files::write(file, text)
}

/// Writes to stdout. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.or_user("writing to stdout"),
    }
}
