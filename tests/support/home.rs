//! A scratch home, and commands run in it without a screen.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The binary just built, or the one that `SNAKE` names, such as an installed copy.
pub fn snake() -> String {
    std::env::var("SNAKE").unwrap_or_else(|_| env!("CARGO_BIN_EXE_snake").to_owned())
}

pub fn golden(name: &str) -> String {
    fs::read_to_string(format!("{}/../../tests/golden/{name}.replay", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.file("")).unwrap();
        home
    }

    pub fn root(&self) -> PathBuf {
        self.0.path().to_owned()
    }

    /// A file in the folder that commands run from.
    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    /// What `snake paths` lists under this name.
    pub fn kept(&self, what: &str) -> PathBuf {
        let paths = self.run("paths").ok();
        let path =
            PathBuf::from(paths.lines().find_map(|line| line.strip_prefix(what)).unwrap().trim());
        assert!(path.starts_with(self.root()), "{path:?} is outside the scratch home");
        path
    }

    /// The file of each unfinished game, the latest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let folder = self.kept("saves");
        let Ok(list) = fs::read(folder.with_extension("json")) else { return Vec::new() };
        let list: Value = serde_json::from_slice(&list).unwrap();
        let file =
            |save: &Value| folder.join(format!("{:x}.replay", save["replay"].as_u64().unwrap()));
        list["data"].as_array().unwrap().iter().map(file).collect()
    }

    /// The text of the latest unfinished game.
    pub fn latest_save(&self) -> String {
        fs::read_to_string(&self.saves()[0]).unwrap()
    }

    pub fn write(&self, path: PathBuf, content: impl AsRef<[u8]>) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Where commands look for a sound server. There is none, unless a test starts one.
    pub fn sound_socket(&self) -> PathBuf {
        self.root().join("sound.socket")
    }

    pub fn environment(&self) -> [(&'static str, PathBuf); 6] {
        [
            ("HOME", self.root()),
            ("USERPROFILE", self.root()),
            ("APPDATA", self.root()),
            ("USER", "ada".into()),
            ("PULSE_SERVER", format!("unix:{}", self.sound_socket().display()).into()),
            // Without its settings, ALSA knows of no card.
            ("ALSA_CONFIG_PATH", self.root().join("no-alsa.conf")),
        ]
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(snake());
        command
            .args(args.split_whitespace())
            .env_clear()
            .envs(self.environment())
            // Windows finds some of its own libraries by this.
            .envs(std::env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)))
            .current_dir(self.file(""));
        command
    }

    pub fn run(&self, args: &str) -> Finished {
        let output = self.command(args).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!(out.clone() + &err).contains('\x1b'), "an escape code reached a pipe");
        Finished { code: output.status.code(), out, err }
    }

    /// The last line of a replay as JSON, for these arguments of `snake replay`.
    pub fn result_of(&self, args: &str) -> String {
        self.run(&format!("replay --json {args}")).ok().lines().last().unwrap().to_owned()
    }

    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(args).ok()).unwrap()
    }
}

impl Finished {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert!(self.err.contains(cause), "expected `{cause}`: {self:?}");
    }
}
