"""snake.exe under Wine. Games are driven by flags and arrows, and judged by what they store."""
import json
import re
import signal
import socket
from pathlib import Path

from support import FEAST, SNAKE, SNAKE_EXE, Case, eventually

EXE = ["wine", SNAKE_EXE]
SLOW = [*FEAST, "--speed", "0.5"]


class Commands(Case):
    def test_golden_replays_play_as_on_linux(self):
        replays = sorted((Path(__file__).parent.parent / "golden").glob("*.replay"))
        self.assertGreaterEqual(len(replays), 14)
        for replay in replays:
            args = ["replay", "--json", str(replay)]
            self.assertEqual(self.output(*EXE, *args), self.output(SNAKE, *args), replay.name)

    def test_a_bot_is_found_as_a_cmd_file_and_its_children_end_with_it(self):
        (self.home / "bots").mkdir()
        (self.home / "bots/npm.cmd").write_bytes(b"@helper.exe bot\r\n")
        self.env["WINEPATH"] = "Z:" + str(self.home / "bots").replace("/", "\\")
        arena = "arena --bot hard --games 1 --grid 8 --seed 1 --bot-timeout 60000 --json".split()
        bot = json.loads(self.output(*EXE, *arena, "--bot", "npm start"))["bots"][1]
        self.assertEqual([bot[it] for it in ["losses", "timeouts", "invalid", "breakdowns"]], [1, 0, 0, 0])
        self.assertTrue((self.home / "held").exists())
        eventually(lambda: self.helper("is-free").returncode == 0, "the bot's child to end")


class Window(Case):
    def test_a_game_is_saved_by_alt_f4_and_continued(self):
        # A fruit lies just below the head and none after it, so the score stays 1 however late we look.
        game = self.play(*EXE, *"--grid 8x40 --seed 81 --speed 0.5".split())
        self.xdotool("key alt+q Down")
        self.shows_score(1)
        self.xdotool("key alt+F4")
        self.assertEqual((game.wait(90), self.has_saved()), (0, True))
        self.play(*EXE, "--continue", "--record", "игра 1.replay")
        self.shows_score(1)
        self.steer_until("Left", (self.home / "игра 1.replay").exists, "the game's end")
        self.assertRegex(self.written("игра 1.replay"), r"\nresult wall \d+ 1\n$")

    def test_it_is_heard(self):
        loudest = self.listen()
        self.play(*EXE, "--grid", "60x8", "--food", "477", "--speed", "3", "--wrap")
        self.steer_until("Right", lambda: loudest() > 500, "a sound")

    def test_it_has_the_same_pixels_as_on_linux(self):
        def picture():
            return self.attempt("import", "-window", self.window(), "-depth", "8", "rgb:-").stdout

        args = [*SLOW, "--reduced-motion", "--cell-size", "40"]
        self.xdotool("mousemove 0 0")
        linux = self.play(SNAKE, *args)
        expected = eventually(lambda: (it := picture()) == picture() and len(set(it)) > 100 and it, "a picture")
        linux.terminate(), linux.wait()
        self.play(*EXE, *args)
        eventually(lambda: picture() == expected, "the same picture")

    def test_an_input_method_is_on_only_in_a_text_field(self):
        # Wine has no input method here, so its trace of the calls stands in. The flag 0x10 turns one on.
        trace = self.home / "trace"
        self.env["WINEDEBUG"] = "-all,trace+imm"
        with trace.open("wb") as errors:
            self.start(*EXE, stderr=errors)
        self.focus()

        def flags():
            return re.findall(r"ImmAssociateContextEx .*?(\w+)\W*$", trace.read_text(errors="replace"), re.M)

        for keys, wanted in [("", ["0x0"]), ("4 Down Return", ["0x0", "0x10"]), ("Escape", ["0x0", "0x10", "0x0"])]:
            self.xdotool(f"key {keys}")
            eventually(lambda: flags() == wanted, wanted)

    def test_f11_fills_the_screen_and_gives_it_back(self):
        self.play(*EXE, *SLOW)
        for size in ["2400x1800", self.size()] * 3:
            self.xdotool("key F11")
            eventually(lambda: self.size() == size, size)

    def test_it_grows_with_the_screens_density(self):
        def height_at(dpi):
            desktop = r"HKCU\Control Panel\Desktop"
            self.output("wine", "reg", "add", desktop, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")
            game = self.play(*EXE, *SLOW)
            height = int(self.size().split("x")[1])
            self.xdotool("key alt+F4")
            game.wait(90)
            return height

        dense = height_at("192")
        self.assertEqual(dense, 2 * height_at("96"))

    def test_a_double_click_on_its_icon_leaves_the_window_and_no_console(self):
        (self.home / "snake.exe").symlink_to(SNAKE_EXE)
        self.addCleanup(self.helper, "close")
        game = self.play("wine", "helper.exe", "double-click", "snake.exe")
        eventually(lambda: self.helper("consoles").stdout == b"0", "the console to close")
        self.assertEqual(self.helper("icons", "snake.exe").stdout, b"1")
        self.helper("close")
        self.assertEqual(game.wait(90), 0)

    def test_a_linux_guest_plays_a_round_while_the_hosts_window_is_dragged(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = "127.0.0.1:%d" % free.getsockname()[1]
        game = "--grid 16x12 --food 40 --speed 20 --seed 1 --autopilot --record host".split()
        # Wine then runs Windows' own loop for a drag, and does not leave it to Openbox.
        driver = r"HKCU\Software\Wine\X11 Driver"
        self.output("wine", "reg", "add", driver, "/v", "Managed", "/d", "N", "/f")
        self.addCleanup(self.output, "wine", "reg", "delete", driver, "/f")
        self.start(*EXE, "host", "--listen", address, "--code", "wine", *game)
        eventually(self.window, "a window")
        self.helper("drag")
        eventually(lambda: self.helper("is-dragged").returncode == 0, "the drag")
        self.in_terminal(SNAKE, "join", address, *"--code wine --name Bob --autopilot --record guest".split())
        eventually(lambda: self.written("host") == self.written("guest"), "the same replay")
        self.assertEqual(self.helper("is-dragged").returncode, 0)
        self.assertIn("name 2 Bob", self.written("host"))


class Console(Case):
    """Wine's console prints escape codes instead of obeying them, so the picture cannot be judged."""

    def test_the_terminal_frontend_writes_its_text_and_takes_keys(self):
        game = self.in_terminal(*EXE, "--frontend", "tty", "--ascii", *FEAST, "--speed", "20", "--record", "game")
        game.writes("[?1049h").writes("Score").press("\x1b[B")
        self.assertTrue(self.written("game").endswith("result wall 4 3\n"))
        self.assertEqual(game.press("q").process.wait(90), 0)

    def test_an_interrupt_saves_the_game(self):
        # Windows calls the same handler when the console closes. Wine then just ends the process.
        game = self.in_terminal(*EXE, "--frontend", "tty", "--ascii", "--invincible", "--food", "1000")
        game.writes("Score").press("\x1b[B").writes("Playing")
        self.assertFalse(self.has_saved())
        game.process.send_signal(signal.SIGINT)
        self.assertEqual((game.process.wait(90), self.has_saved()), (0, True))
