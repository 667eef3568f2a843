//! Runs a command under a supervisor, and collects what it writes.

use std::os::fd::OwnedFd;
use std::process::Command;

use gosharp_reports::{Exit, Output};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::net::unix::pipe::Receiver;
use tokio::time::{Instant, sleep_until};

use super::order::{Answer, Order, Usage};
use super::{Limits, supervisor};
use crate::error::{Context, Error, Result};
use crate::progress::note;

/// A command, and the conditions under which it runs. Its stdin is empty.
pub struct Child {
    pub command: Command,
    pub limits: Limits,
    /// What to call it if it leaves processes behind. Without a name they are stopped in silence.
    pub name: Option<String>,
    /// Whether it gets a network namespace that has only the loopback interface.
    pub loopback_only: bool,
    /// Whether it gets a TMPDIR that goes when it ends.
    pub own_temp: bool,
    /// Whether stderr goes to stdout, in the order of writing.
    pub one_stream: bool,
    /// A byte whose appearance on stdout starts the time limit anew.
    pub heartbeat: Option<u8>,
}

impl Child {
    pub fn new(command: Command, limits: Limits) -> Self {
        Self { command, limits, name: None, loopback_only: false, own_temp: false, one_stream: false, heartbeat: None }
    }

    /// Runs the command to its end, or to a limit. When this returns, none of its processes is left.
    pub async fn output(self) -> Result<Output> {
        Ok(self.measure().await?.0)
    }

    pub async fn measure(self) -> Result<(Output, Usage)> {
        let doing = format!("cannot run {}", self.command.get_program().display());
        self.supervise().await.or_user(&doing)?.map_err(|why| Error::internal(format_args!("{doing}: {why}")))
    }

    async fn supervise(self) -> std::io::Result<Result<(Output, Usage), String>> {
        let (line, far_end) = std::os::unix::net::UnixStream::pair()?;
        let (stdout, stdout_end) = std::io::pipe()?;
        let (stderr, stderr_end) = std::io::pipe()?;
        let stderr_end = if self.one_stream {
            drop(stderr_end);
            stdout_end.try_clone()?
        } else {
            stderr_end
        };
        let mut supervisor =
            self.supervisor().stdin(OwnedFd::from(far_end)).stderr(stderr_end).stdout(stdout_end).spawn()?;
        line.set_nonblocking(true)?;
        let mut line = UnixStream::from_std(line)?;
        line.write_all(&[serde_json::to_vec(&self.order())?, vec![b'\n']].concat()).await?;

        let mut streams = [Stream::new(stdout.into())?, Stream::new(stderr.into())?];
        let stopped = self.collect(&mut streams).await?;
        if stopped.is_some() {
            line.shutdown().await?;
        }
        let mut answer = Vec::new();
        line.read_to_end(&mut answer).await?;
        let status = supervisor.wait().await?;
        let answer: Answer =
            serde_json::from_slice(&answer).unwrap_or_else(|_| Err(format!("its supervisor ended with {status}")));
        let [stdout, stderr] = streams.map(|stream| stream.bytes.into());
        if let (Some(name), Ok((_, Usage { left: left @ 1.., .. })), None) = (&self.name, &answer, &stopped) {
            note(format_args!("{}: stopped what it left running ({left} in all)", name.escape_debug()));
        }
        Ok(answer.map(|(exit, usage)| (Output { stdout, stderr, exit: stopped.unwrap_or(exit) }, usage)))
    }

    /// Reads until the supervisor, the last holder of the streams, is gone; or else gives the limit that was met.
    async fn collect(&self, [stdout, stderr]: &mut [Stream; 2]) -> std::io::Result<Option<Exit>> {
        let mut deadline = Instant::now() + self.limits.time;
        while stdout.is_open || stderr.is_open {
            let seen = stdout.bytes.len();
            tokio::select! {
                read = stdout.read(), if stdout.is_open => read?,
                read = stderr.read(), if stderr.is_open => read?,
                () = sleep_until(deadline) => return Ok(Some(Exit::TimedOut)),
            }
            if self.heartbeat.is_some_and(|byte| stdout.bytes[seen..].contains(&byte)) {
                deadline = Instant::now() + self.limits.time;
            }
            for stream in [&mut *stdout, &mut *stderr] {
                if stream.bytes.len() > self.limits.output {
                    stream.bytes.truncate(self.limits.output);
                    return Ok(Some(Exit::OutputLimit));
                }
            }
        }
        Ok(None)
    }

    fn supervisor(&self) -> tokio::process::Command {
        // This path still names the running binary after a rebuild has replaced its file.
        let mut supervisor = tokio::process::Command::new("/proc/self/exe");
        // In a group of its own it survives Ctrl-C, to clean up.
        supervisor.arg0("gosharp").arg(supervisor::COMMAND).process_group(0);
        supervisor.envs(self.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if let Some(dir) = self.command.get_current_dir() {
            supervisor.current_dir(dir).env("PWD", dir);
        }
        supervisor
    }

    fn order(&self) -> Order {
        Order {
            program: self.command.get_program().to_owned(),
            arguments: self.command.get_args().map(ToOwned::to_owned).collect(),
            memory: self.limits.memory,
            loopback_only: self.loopback_only,
            own_temp: self.own_temp,
        }
    }
}

struct Stream {
    pipe: Receiver,
    bytes: Vec<u8>,
    is_open: bool,
}

impl Stream {
    fn new(pipe: OwnedFd) -> std::io::Result<Self> {
        Ok(Self { pipe: Receiver::from_owned_fd(pipe)?, bytes: Vec::new(), is_open: true })
    }

    async fn read(&mut self) -> std::io::Result<()> {
        self.bytes.reserve(1 << 16);
        self.is_open = self.pipe.read_buf(&mut self.bytes).await? > 0;
        Ok(())
    }
}
