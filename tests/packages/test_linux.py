"""The Linux program, away from the checkout."""
import re
import shutil
from pathlib import Path

from support import FEAST, SNAKE, Case


class Bare(Case):
    def test_it_plays_with_no_library_but_the_c_runtime(self):
        libraries = re.findall(r"/\S+", self.output("ldd", SNAKE))
        for library in libraries:
            self.assertRegex(Path(library).name, r"^(libc|libm|libgcc_s|ld-linux-x86-64)\.so")
            (self.home / library[1:]).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(library, self.home / library[1:])
        shutil.copy(SNAKE, self.home / "snake")
        alone = ["env", "HOME=/", "DISPLAY=:0", "unshare", "--map-root-user", "--root", self.home, "/snake"]
        game = self.in_terminal(*alone, *FEAST, "--sound", "--speed", "20")
        game.writes("Score").press("\x1b[B").writes("wall")
        self.assertEqual(game.press("q").process.wait(90), 0)
