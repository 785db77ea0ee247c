//! The real binary, running `crosscap serve` against the stand-in.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Discord, TOKEN};

/// What the log says when something was dropped that a player sent or should have seen.
const LOSSES: [&str; 3] = [
    "could not read an event",
    "an interaction names no",
    "left out a button",
];

/// A bot process, with a folder of its own that outlives restarts.
///
/// Dropping it kills the process, and fails the test if it broke one of Discord's rules. A
/// failing test prints the end of the log.
pub struct Bot {
    discord: Discord,
    folder: TempDir,
    program: PathBuf,
    env: BTreeMap<String, String>,
    child: Option<Child>,
}

impl Bot {
    /// Starts the bot with further environment variables, and waits until it takes commands.
    pub async fn spawn<'a>(
        discord: &Discord,
        env: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let mut bot = Self::new(discord, env);
        bot.start().await;
        bot
    }

    /// A bot that has not been started yet.
    pub fn new<'a>(discord: &Discord, env: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut bot = Self {
            discord: discord.clone(),
            folder: TempDir::new().unwrap(),
            program: Self::program(),
            env: BTreeMap::new(),
            child: None,
        };
        let database = format!("sqlite://{}", bot.database().display());
        bot.set_env("DISCORD_TOKEN", TOKEN);
        bot.set_env("DATABASE_URL", &database);
        for (name, value) in env {
            bot.set_env(name, value);
        }
        bot
    }

    /// The binary that `CROSSCAP` names, or else the one that was built with the tests.
    pub fn program() -> PathBuf {
        std::env::var_os("CROSSCAP").map_or(env!("CARGO_BIN_EXE_crosscap").into(), PathBuf::from)
    }

    /// Runs another program in the bot's place from now on.
    pub fn set_program(&mut self, program: PathBuf) {
        self.program = program;
    }

    /// Sets a variable for later starts. `DISCORD_API_URL` is always the stand-in.
    pub fn set_env(&mut self, name: &str, value: &str) {
        self.env.insert(name.to_owned(), value.to_owned());
    }

    /// Removes a variable for later starts.
    pub fn unset_env(&mut self, name: &str) {
        self.env.remove(name);
    }

    /// Its working directory.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Its SQLite file, unless `DATABASE_URL` was changed.
    pub fn database(&self) -> PathBuf {
        self.folder().join("games.db")
    }

    /// The id of the running process.
    pub fn pid(&self) -> u32 {
        self.child.as_ref().expect("the bot is not running").id()
    }

    /// All that it has printed, over all its starts.
    pub fn log(&self) -> String {
        let bytes = fs::read(self.folder().join("log")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Waits until the log says `words`.
    pub async fn logs(&self, words: &str) {
        let what = format!("the log says {words:?}");
        (self.discord.until(&what, || self.log().contains(words))).await;
    }

    /// The processor time that the running process has used. Linux only.
    pub fn cpu_time(&self) -> Duration {
        const TICK: Duration = Duration::from_millis(10);
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid())).unwrap();
        let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
        let user_and_system = fields.skip(11).take(2);
        (user_and_system.map(|ticks| TICK * ticks.parse().unwrap())).sum()
    }

    /// Fails the running process's writes beyond `size`, as a full disk does. Linux only.
    pub fn limit_files_to(&self, size: &str) {
        let mut prlimit = Command::new("prlimit");
        prlimit.args([format!("--pid={}", self.pid()), format!("--fsize={size}:")]);
        assert!(prlimit.status().unwrap().success());
    }

    /// Starts the process without waiting for it.
    pub fn launch(&mut self) {
        assert!(self.child.is_none(), "the bot is already running");
        let path = self.folder().join("log");
        let log = File::options().create(true).append(true).open(path);
        let log = log.unwrap();
        let child = self
            .command(&["serve"])
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn();
        self.child = Some(child.unwrap());
    }

    /// Runs `crosscap doctor` as the bot is set up. Gives whether it passed, and its report.
    pub async fn doctor(&self, args: &[&str]) -> (bool, String) {
        let mut command = tokio::process::Command::from(self.command(&["doctor"]));
        let output = command.args(args).output().await.unwrap();
        (
            output.status.success(),
            String::from_utf8(output.stdout).unwrap(),
        )
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new("sh");
        // Without SIGXFSZ, a limit on file sizes fails a write as a full disk does.
        command
            .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#])
            .arg(&self.program)
            .args(args)
            .current_dir(self.folder())
            .env_clear()
            .envs(&self.env)
            .env("DISCORD_API_URL", self.discord.url())
            .stdin(Stdio::null());
        command
    }

    /// Starts the process, and waits until it has a shard connected and commands registered.
    pub async fn start(&mut self) {
        let launched = Instant::now();
        self.launch();
        let (discord, child) = (&self.discord, self.child.as_mut().unwrap());
        let is_ready = || {
            assert_eq!(child.try_wait().unwrap(), None, "the bot has exited");
            let is_connected = discord.connected().iter().any(|s| s.at > launched);
            is_connected && !discord.world().commands.is_empty()
        };
        discord.until("the bot connects", is_ready).await;
    }

    /// Ends the process with SIGKILL, if it runs.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().and_then(|()| child.wait()).unwrap();
        }
    }

    /// Kills the process and starts it again.
    pub async fn restart(&mut self) {
        self.kill();
        self.start().await;
    }

    /// Sends the process a signal, such as `"TERM"`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        let sent = Command::new("sh").args(["-c", &kill]).status();
        assert!(sent.unwrap().success());
    }

    /// Sends SIGTERM, and waits for the process to end.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.exit_status().await
    }

    /// Waits for the process to end by itself.
    pub async fn exit_status(&mut self) -> ExitStatus {
        let child = self.child.as_mut().expect("the bot is not running");
        let has_exited = || child.try_wait().unwrap().is_some();
        self.discord.until("the bot exits", has_exited).await;
        self.child.take().unwrap().wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            let end = &lines[lines.len().saturating_sub(40)..];
            eprintln!("The end of the bot's log:\n{}", end.join("\n"));
        } else {
            self.discord.assert_no_violations();
            let is_loss = |line: &&str| LOSSES.iter().any(|words| line.contains(words));
            assert_eq!(self.log().lines().find(is_loss), None);
        }
    }
}
