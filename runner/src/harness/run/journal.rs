//! The results file, which is whole and readable at every moment of a run.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use gosharp_reports::{Record, Results};

use crate::error::{Context, Error, Result};
use crate::files;

pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// The results that are at a path already. Anything else there is refused, since the run would replace it.
    pub fn earlier(path: &Path) -> Result<Option<Results>> {
        let refuse = |why| Error::user(format_args!("{} would be overwritten, but {why}", path.display()));
        match path.metadata() {
            Err(_) => Ok(None),
            Ok(found) if !found.is_file() => Err(refuse("it is not a regular file".to_owned())),
            Ok(found) if found.len() == 0 => Ok(None),
            Ok(_) => Results::parse(&files::read(path)?).map(Some).map_err(|error| refuse(error.to_string())),
        }
    }

    /// Replaces the file, in one step, with the results so far.
    pub fn write(path: &Path, results: &Results) -> Result<Self> {
        Ok(Self { file: files::replace(path, results.to_journal().as_bytes())?, path: path.to_owned() })
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        self.file.write_all(record.to_line().as_bytes()).at(&self.path)
    }
}
