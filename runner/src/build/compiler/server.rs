//! Finds or starts the server. There is one for each user, cache and SDK, and it outlives the command.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tokio::net::UnixStream;
use tokio::process::Command;
use tokio::sync::{Mutex, RwLock};
use tokio::time::{Instant, sleep, timeout};

use super::protocol::{self, Answer};
use crate::cache::{Cache, Key};
use crate::error::{Context, Result};
use crate::toolchains::Dotnet;

/// A server may exit, idle, just as a request reaches it, or be killed.
const RETRIES: usize = 2;
const START_TIMEOUT: Duration = Duration::from_secs(60);
const START_POLL: Duration = Duration::from_millis(10);
const CLOSING_POLL: Duration = Duration::from_millis(50);

/// One collector thread with a large young generation, and no profiling tier: the quickest on few cores.
const RUNTIME_SETTINGS: [(&str, &str); 6] = [
    ("DOTNET_gcServer", "0"),
    ("DOTNET_gcConcurrent", "0"),
    ("DOTNET_GCgen0size", "0x10000000"),
    ("DOTNET_TieredPGO", "0"),
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_EnableDiagnostics", "0"),
];

pub struct Compiler {
    /// A server that gives no answer in this time is killed.
    pub patience: Duration,
    dotnet: Dotnet,
    pipe: String,
    starting: Mutex<()>,
    /// A retry takes this alone, so that source which crashes the server fails no other compile.
    compiling: RwLock<()>,
}

impl Compiler {
    pub fn new(dotnet: &Dotnet, cache: &Cache) -> Self {
        let mut key = Key::builder();
        key.add(geteuid().as_raw().to_le_bytes()).add(&dotnet.version);
        key.add_all([cache.root(), &dotnet.root].map(|path| path.as_os_str().as_encoded_bytes()));
        let pipe = format!("gosharp-{}", key.finish());
        let patience = Duration::from_secs(600);
        Self { patience, dotnet: dotnet.clone(), pipe, starting: Mutex::default(), compiling: RwLock::default() }
    }

    /// Runs `csc` in a folder. The inner error is what a failed compile printed.
    pub async fn compile(&self, folder: &Path, arguments: &[String]) -> Result<Result<(), String>> {
        let request = protocol::request(&self.commit()?, folder, arguments);
        let mut answer = self.ask(&request, self.compiling.read().await).await?;
        for _ in 0..RETRIES {
            if answer.is_err() {
                answer = self.ask(&request, self.compiling.write().await).await?;
            }
        }
        Ok(answer.unwrap_or_else(|error| Err(format!("no answer from its server: {error}"))))
    }

    async fn ask(&self, request: &[u8], _turn: impl Send) -> Result<io::Result<Result<(), String>>> {
        let started = Instant::now();
        loop {
            let mut stream = self.connect().await.or_user("cannot reach the C# compiler server")?;
            match timeout(self.patience, protocol::exchange(&mut stream, request)).await {
                Ok(Ok(Answer::Compiled(result))) => return Ok(Ok(result)),
                Ok(Ok(Answer::Closing)) if started.elapsed() < self.patience => sleep(CLOSING_POLL).await,
                Ok(Err(error)) => return Ok(Err(error)),
                Ok(Ok(Answer::Closing)) | Err(_) => {
                    let silent = io::Error::other(format!("it was killed after {} s", self.patience.as_secs()));
                    return Ok(kill_peer(&stream).and(Err(silent)));
                }
            }
        }
    }

    /// The SDK and its compiler are built from one commit, which the SDK records.
    fn commit(&self) -> Result<String> {
        let path = self.dotnet.sdk_file(".version");
        Ok(std::fs::read_to_string(&path).at(&path)?.lines().next().unwrap_or_default().to_owned())
    }

    /// Roslyn puts its socket here, whatever TMPDIR says.
    pub fn socket(&self) -> PathBuf {
        Path::new("/tmp").join(&self.pipe)
    }

    async fn connect(&self) -> io::Result<UnixStream> {
        let _turn = self.starting.lock().await;
        let stream = match UnixStream::connect(self.socket()).await {
            Ok(stream) => stream,
            Err(_) => timeout(START_TIMEOUT, self.start()).await??,
        };
        if stream.peer_cred()?.uid() != geteuid().as_raw() {
            return Err(io::Error::other(format!("{} belongs to another user", self.socket().display())));
        }
        Ok(stream)
    }

    async fn start(&self) -> io::Result<UnixStream> {
        let mut command = Command::from(self.dotnet.command());
        command.arg(self.dotnet.sdk_file("Roslyn/bincore/VBCSCompiler.dll")).arg(format!("-pipename:{}", self.pipe));
        command.envs(RUNTIME_SETTINGS).current_dir("/").process_group(0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut server = command.spawn()?;
        loop {
            sleep(START_POLL).await;
            if let Ok(stream) = UnixStream::connect(self.socket()).await {
                return Ok(stream);
            }
            match server.try_wait()? {
                None => {}
                // It exits with 1 when it finds another server, which may itself be starting or ending.
                Some(status) if matches!(status.code(), Some(0 | 1)) => server = command.spawn()?,
                Some(status) => return Err(io::Error::other(format!("it ended at once, with {status}"))),
            }
        }
    }
}

fn kill_peer(stream: &UnixStream) -> io::Result<()> {
    let pid = stream.peer_cred()?.pid().and_then(Pid::from_raw);
    Ok(kill_process(pid.ok_or_else(|| io::Error::other("it hangs, in another namespace"))?, Signal::KILL)?)
}
