"""The two programs under test, a display, and Wine. `.ci/windows` says where they are."""
import array
import os
import pty
import shutil
import subprocess
import tempfile
import termios
import threading
import time
import unittest
from pathlib import Path

SNAKE, SNAKE_EXE, HELPER = (os.environ[name] for name in ["SNAKE", "SNAKE_EXE", "HELPER_EXE"])
# So full of fruit that every move scores.
FEAST = "--grid 12x8 --food 93 --seed 1".split()


def eventually(check, what):
    """The limit only ends a test that has already failed."""
    limit = time.monotonic() + 90
    while not (answer := check()):
        assert time.monotonic() < limit, f"gave up waiting for {what}"
        time.sleep(0.05)
    return answer


class Case(unittest.TestCase):
    """Each test has a folder of its own, whose name has a space and letters of no Latin code page."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="змея 蛇 ")))
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        self.env |= {"HOME": str(self.home), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.env |= {"PULSE_SERVER": f"unix:{os.environ['WINEPREFIX']}/sound.socket"}
        shutil.copy(HELPER, self.home / "helper.exe")
        for stored in Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/*/snake"):
            shutil.rmtree(stored)

    def start(self, *command, **options):
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, **{"cwd": self.home, "env": self.env} | quiet | options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def attempt(self, *command):
        # Files, because Wine's server would keep a pipe open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            code = self.start(*command, stdout=out, stderr=err).wait(120)
            out.seek(0), err.seek(0)
            return subprocess.CompletedProcess(command, code, out.read(), err.read())

    def output(self, *command):
        done = self.attempt(*command)
        self.assertEqual(done.returncode, 0, done)
        return done.stdout.decode().strip()

    def helper(self, *args):
        return self.attempt("wine", "helper.exe", *args)

    def xdotool(self, words):
        return self.attempt("xdotool", *words.split()).stdout.decode().strip()

    def window(self, words=""):
        return self.xdotool(f"search --onlyvisible --name ^Snake.-.[0-9] {words}")

    def play(self, *command):
        """Returns once its window has the keys."""
        game = self.start(*command)
        self.focus()
        return game

    def focus(self):
        eventually(self.window, "a window")
        self.window("windowactivate --sync")
        # Openbox only offers the focus to a window of Wine's, which takes it a moment later.
        eventually(lambda: self.xdotool("getwindowfocus") == self.window(), "the focus")

    def steer_until(self, key, check, what):
        """For play that takes time. On a busy machine a stall pauses a game, and Enter resumes it."""

        def press_and_check():
            self.xdotool(f"key Return {key}")
            time.sleep(0.3)
            return check()

        eventually(press_and_check, what)

    def shows_score(self, score):
        eventually(lambda: self.window("getwindowname") == f"Snake - {score}", f"a score of {score}")

    def size(self):
        return self.window("getwindowgeometry").rpartition(" ")[2]

    def written(self, name):
        return eventually(lambda: (self.home / name).exists() and (self.home / name).read_text(), name)

    def has_saved(self):
        return any(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/*/snake/saves/*.replay"))

    def in_terminal(self, *command):
        return Terminal(self, command)

    def listen(self):
        """Starts a sound server, and returns a function that gives its loudest sample so far."""
        socket = Path(self.env["PULSE_SERVER"].removeprefix("unix:"))
        self.env |= {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ["SESSION", "SYSTEM"]}
        modules = ["module-null-sink sink_name=t", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"-L{it}" for it in modules))
        eventually(lambda: self.attempt("pactl", "info").returncode == 0, "PulseAudio")
        heard = self.home / "heard"
        with heard.open("wb") as out:
            self.start("parec", "-d", "t.monitor", "--raw", "--format=s16le", "--latency-msec=20", stdout=out)
        eventually(lambda: heard.stat().st_size, "the recording")

        def loudest():
            sound = heard.read_bytes()
            return max(array.array("h", sound[: len(sound) // 2 * 2]))

        return loudest


class Terminal:
    """A program in a pty of 120x40."""

    def __init__(self, case, command):
        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (40, 120))
        env = {name: value for name, value in case.env.items() if name != "DISPLAY"}
        self.process = case.start("setsid", "--ctty", *command, stdin=slave, stdout=slave, stderr=slave, env=env)
        os.close(slave)
        case.addCleanup(os.close, self.master)
        self.bytes = b""
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        try:
            while chunk := os.read(self.master, 4096):
                self.bytes += chunk
        except OSError:
            pass

    def press(self, keys):
        os.write(self.master, keys.encode())
        return self

    def writes(self, text):
        eventually(lambda: text.encode() in self.bytes, f"{text!r} in the terminal")
        return self
