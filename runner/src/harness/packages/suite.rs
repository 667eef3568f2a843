//! Runs a test executable of either side.

use std::collections::BTreeSet;
use std::path::Path;

use super::rounds::{Account, Rounds};
use super::transcript::{MARKER, Transcript, split};
use crate::error::Result;
use crate::harness::{Job, Sides};
use crate::process::Child;

/// `test2json` holds each verdict back until the next framing line. This one says nothing else.
const FLUSH: &[u8] = b"\x16=== NAME  \n";

/// A package's tests, with the flags that both sides get.
pub struct Suite<'a> {
    pub sides: &'a Sides,
    pub job: &'a Job,
    pub flags: Vec<String>,
}

impl Suite<'_> {
    /// Runs all tests but the top-level ones that are named.
    pub async fn run(&self, executable: &Path, except: BTreeSet<String>) -> Result<Account> {
        let chosen = &self.sides.settings.tests;
        let mut rounds = Rounds::without(except, chosen.skip.clone());
        loop {
            let mut child = self.sides.child(self.job, executable, self.sides.settings.test_limits())?;
            child.command.args(["-test.v=test2json", "-test.paniconexit0"]).args(&self.flags).args(rounds.flags());
            child.command.args(&chosen.arguments);
            let output = Child { own_temp: true, one_stream: true, heartbeat: Some(MARKER), ..child }.output().await?;
            let (framed, last_words) = split(&output.stdout.0);
            let transcript = Transcript::new(self.sides.go.test_events([framed, FLUSH].concat()).await?);
            if !rounds.add(transcript, &String::from_utf8_lossy(last_words), output.exit) || chosen.failfast {
                return Ok(rounds.account);
            }
        }
    }
}
