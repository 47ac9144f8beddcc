//! A real PulseAudio server for one scratch home, and a recording of its null sink.

use std::io::Read;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use rustix::process::Signal;

use super::{Home, Running, eventually, send_signal};

/// A millisecond of sound, and when it was heard.
#[derive(Clone, Copy)]
pub struct Heard {
    pub at: Instant,
    pub samples: [i16; 48],
}

pub struct SoundServer {
    heard: Arc<Mutex<Vec<Heard>>>,
    _recorder: Running,
    server: Running,
}

impl SoundServer {
    /// Returns once the recording runs.
    pub fn start(home: &Home) -> Self {
        let socket = home.sound_socket();
        let door = format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}");
        let mut pulseaudio = command(home, "pulseaudio");
        pulseaudio.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
        pulseaudio.args(["-L", "module-null-sink sink_name=t rate=48000 channels=2 format=s16le"]);
        let server = Running(pulseaudio.args(["-L", &door]).spawn().expect("PulseAudio"));
        eventually(|| UnixStream::connect(&socket).map_err(|error| error.to_string()));

        let mut parec = command(home, "parec");
        parec.args("-d t.monitor --raw --format=s16le --rate=48000 --channels=1".split(' '));
        parec.arg("--latency-msec=5").stdout(Stdio::piped());
        let mut recorder = Running(parec.spawn().expect("parec"));
        let heard = Arc::<Mutex<Vec<Heard>>>::default();
        let (mut pipe, shared) = (recorder.0.stdout.take().unwrap(), Arc::clone(&heard));
        thread::spawn(move || {
            let mut bytes = [[0; 2]; 48];
            while pipe.read_exact(bytes.as_flattened_mut()).is_ok() {
                let heard = Heard { at: Instant::now(), samples: bytes.map(i16::from_le_bytes) };
                shared.lock().unwrap().push(heard);
            }
        });
        let started = Self { heard, _recorder: recorder, server };
        // The sink first sleeps out the two seconds that it began with.
        eventually(|| (started.heard().len() > 50).then_some(()).ok_or("no recording".to_owned()));
        started
    }

    pub fn heard(&self) -> Vec<Heard> {
        self.heard.lock().unwrap().clone()
    }

    pub fn first_sound_after(&self, moment: Instant) -> Option<Instant> {
        let is_sound = |it: &&Heard| it.samples.iter().any(|sample| sample.unsigned_abs() > 15);
        self.heard.lock().unwrap().iter().filter(is_sound).map(|it| it.at).find(|&at| at > moment)
    }

    pub fn signal(&self, signal: Signal) {
        send_signal(self.server.0.id(), signal);
    }
}

fn command(home: &Home, program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(home.environment()).env("XDG_RUNTIME_DIR", home.root());
    command.envs(["SESSION", "SYSTEM"].map(|bus| (format!("DBUS_{bus}_BUS_ADDRESS"), "disabled:")));
    command.stderr(Stdio::null());
    command
}
