//! The process between gosharp and one child.

use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use gosharp_reports::Exit;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::order::{Answer, Order, Usage};
use super::{descendants, network};
use crate::error::{Context, Result};

/// The hidden command that makes gosharp a supervisor.
pub const COMMAND: &str = "supervise";

const MEMORY_POLL: Duration = Duration::from_millis(200);
const KILL_POLL: Duration = Duration::from_millis(10);

enum Event {
    ChildEnded(Exit),
    LineClosed,
    NoneLeft,
}

pub fn run() -> Result<ExitCode> {
    serve().or_user("this command is for gosharp's own use")?;
    Ok(ExitCode::SUCCESS)
}

fn serve() -> io::Result<()> {
    let mut line = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut reader = BufReader::new(line.try_clone()?);
    let mut order = String::new();
    reader.read_line(&mut order)?;
    let order = serde_json::from_str(&order)?;
    let (sender, events) = mpsc::channel();
    let on_close = sender.clone();
    thread::spawn(move || {
        // Nothing more is ever sent, so an error means the same as the end.
        let _ = io::copy(&mut reader, &mut io::sink());
        on_close.send(Event::LineClosed)
    });
    let answer: Answer = supervise(&order, sender, &events).map_err(|error| error.to_string());
    line.write_all(&serde_json::to_vec(&answer)?)
}

fn supervise(order: &Order, sender: Sender<Event>, events: &Receiver<Event>) -> io::Result<(Exit, Usage)> {
    process::set_child_subreaper(Some(process::getpid()))?;
    process::setrlimit(Resource::Core, Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) })?;
    let temp = order.own_temp.then(|| tempfile::TempDir::with_prefix("gs")).transpose()?;
    let mut command = Command::new(&order.program);
    command.args(&order.arguments).stdin(Stdio::null()).process_group(0);
    command.envs(temp.iter().map(|temp| ("TMPDIR", temp.path())));
    if order.loopback_only {
        network::isolate(&mut command);
    }
    let prepare = || {
        // A shell's background job ignores these, which the child would inherit.
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT] {
            // SAFETY: no handler is installed.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?)
    };
    // SAFETY: the closure makes only system calls, and allocates nothing.
    unsafe { command.pre_exec(prepare) };
    let started = Instant::now();
    let child = Pid::from_child(&command.spawn()?);
    thread::spawn(move || reap(child, &sender));

    let mut left = None;
    let exit = loop {
        match events.recv_timeout(MEMORY_POLL) {
            Ok(Event::ChildEnded(exit)) => break exit,
            Err(RecvTimeoutError::Timeout) if descendants::resident_bytes() <= order.memory => {}
            Err(RecvTimeoutError::Timeout) => {
                left = Some(0);
                break Exit::MemoryLimit;
            }
            _ => break Exit::Signal(Signal::KILL.as_raw()),
        }
    };
    let time = started.elapsed();
    loop {
        match events.recv_timeout(KILL_POLL) {
            Ok(Event::NoneLeft) | Err(RecvTimeoutError::Disconnected) => {
                return Ok((exit, Usage { time, peak_bytes: peak_bytes(), left: left.unwrap_or(0) }));
            }
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) => left = left.or(Some(descendants::kill())),
        }
    }
}

fn peak_bytes() -> u64 {
    let mut usage = std::mem::MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: zero is a valid value of each field, and the call only writes to them.
    let kibibytes = unsafe {
        libc::getrusage(libc::RUSAGE_CHILDREN, usage.as_mut_ptr());
        usage.assume_init().ru_maxrss
    };
    kibibytes.unsigned_abs() << 10
}

/// Waits for the child, and for every orphan that is adopted.
fn reap(child: Pid, sender: &Sender<Event>) -> Option<()> {
    while let Ok(Some((pid, status))) = rustix::io::retry_on_intr(|| process::wait(WaitOptions::empty())) {
        let exit = status.exit_status().map(Exit::Code).or(status.terminating_signal().map(Exit::Signal));
        if let Some(exit) = exit.filter(|_| pid == child) {
            sender.send(Event::ChildEnded(exit)).ok()?;
        }
    }
    sender.send(Event::NoneLeft).ok()
}
