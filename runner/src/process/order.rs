//! What gosharp and a supervisor say to each other, as a line of JSON each way over the supervisor's stdin.

use std::ffi::OsString;
use std::time::Duration;

use gosharp_reports::Exit;
use serde::{Deserialize, Serialize};

/// The child takes its folder, environment and output streams from the supervisor.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub memory: u64,
    pub loopback_only: bool,
    pub own_temp: bool,
}

/// How the child ended, or why it did not start.
pub type Answer = Result<(Exit, Usage), String>;

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    /// The most resident memory of any one of its processes.
    pub peak_bytes: u64,
    /// How many processes outlived a child that ended by itself.
    pub left: usize,
}
