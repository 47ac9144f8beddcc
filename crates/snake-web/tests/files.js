// Links, files and storage, good and bad.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./patience.js";
import { DESKTOP } from "./player.js";
import { ROOT } from "./server.js";
import { ENGINE, FEAST, link, play } from "./suite.js";

const GOLDEN = join(ROOT, "tests/golden");
const LEVEL =
  "name = <b>Pond</b>\nauthor = Ann\nstart\n########\n#      #\n# @    #\n#    # #\n#      #\n########\nend\n";

const downloaded = async (player) => (await player.download("Download")).map(String);

const levels = (player) =>
  player.run(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes("/levels/") ? text : [])),
  );

// A replay is played through as it is read, and refused unless it gives the result that it states.
play(
  "every golden replay gives its result, and one that states another is refused",
  DESKTOP,
  async (open) => {
    const [player, names] = [await open(), readdirSync(GOLDEN)];
    assert.ok(names.length >= 14);
    for (const name of names) {
      const text = readFileSync(join(GOLDEN, name), "utf8");
      const [, ticks, score] = text.match(/^result \w+ (\d+) (\d+)/m);
      await player.openFile(name, text);
      await player.shows(`/${ticks}`, "#figures");
      await player.press("End");
      await player.shows("Watch again", "#panel");
      const [first] = await player.texts(".figure.rival .value");
      const alone = (await player.texts(".figure")).find((it) => it.startsWith("Score"));
      assert.equal(parseInt(first ?? alone.slice("Score".length)), Number(score), name);
      assert.equal(await player.text("#toast"), "", name);
      await player.press("Escape");
    }
    const twists = readFileSync(join(GOLDEN, "twists.replay"), "utf8");
    await player.openFile("altered.replay", twists.replace("533 86", "533 87"));
    await player.shows(/altered.replay cannot be opened: line \d+/, "#toast");
  },
);

play("a downloaded replay is the desktop's file", DESKTOP, async (open) => {
  const [player, text] = [
    await open(),
    readFileSync(join(GOLDEN, "swap-and-shrink.replay"), "utf8"),
  ];
  await player.openFile("From a friend.txt", `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await player.shows("Back", "#buttons");
  await player.press("End");
  await player.shows("Download");
  const [name, file] = await downloaded(player);
  assert.deepEqual([name.endsWith(".replay"), file], [true, text]);
});

play("a shared game is raced as a ghost", DESKTOP, async (open) => {
  const player = await open(FEAST);
  await player.press("ArrowRight");
  await player.shows("Share");
  const friend = await open(await player.share());
  await friend.shows("ghost that scored 8");
});

play(
  "a level in a link is played, kept, shared on and downloaded, and its title stays text",
  DESKTOP,
  async (open) => {
    const player = await open(link("level", LEVEL));
    await player.shows("<b>Pond</b>", "#panel");
    await player.go("");
    await player.choose("Create", "<b>Pond</b>");
    const [name, file] = await downloaded(player);
    assert.equal(name, "b-pond-b.nsnake");
    assert.equal(file, LEVEL);
    const friend = await open(await player.share());
    await friend.shows("<b>Pond</b>", "#panel");
    assert.deepEqual(await levels(friend), [LEVEL]);
  },
);

play("a copy of Garden is sent with the goal that it was tried with", DESKTOP, async (open) => {
  const player = await open();
  await player.choose("Create", "Garden");
  await (await open(await player.share())).shows("Score 8 points", "#panel");
});

play("a win in the editor goes with the level's link and file", DESKTOP, async (open) => {
  const rules = "pieces = exits\ngoal = exit\nspeed = 10\n";
  const player = await open(link("level", rules + LEVEL.replace("@    #", "@   x#")));
  await player.go("");
  await player.choose("Create", "<b>Pond</b>", "Play");
  await player.press("ArrowRight");
  await player.shows("Your win is kept", "#panel");
  await player.wait(1000);
  await player.press("Escape");
  await player.shows("Won in 0.4 s", "#panel");
  const [, file] = await downloaded(player);
  assert.match(file, /^proof = seed \d+, speed 10, R4$/m);
  const friend = await open(await player.share());
  assert.ok((await levels(friend)).includes(file));
});

play("a reload does not bring back a link's level that was removed", DESKTOP, async (open) => {
  const player = await open(link("level", LEVEL));
  await player.go();
  assert.deepEqual(await levels(player), [LEVEL]);
  const toRemoval = ["Create", "Remove or bring back a level", "<b>Pond</b>"];
  await player.choose("Menu", ...toRemoval);
  await player.go();
  assert.deepEqual(await levels(player), []);
  await player.choose(...toRemoval);
  assert.deepEqual(await levels(player), [LEVEL]);
});

play("a bad address, link or file is named, and the game still opens", DESKTOP, async (open) => {
  for (const [address, cause] of [
    ["?volume=<i>loud", "volume=<i>loud: use a whole number from 0 to 100"],
    ["?level=moon", "level=moon: there is no such level"],
    [link("level", LEVEL).slice(0, -9), "cut short or damaged"],
    [link("game", "snake replay 1\nseed x\n"), "line 2"],
    [link("level", " ".repeat(2 << 20)), "over 1 MiB"],
    [`#game=${"A".repeat(70_000)}`, "over the limit of 60000 characters"],
    ["#join=a;b", "use one word"],
  ]) {
    const player = await open(address);
    await player.shows(cause, "#panel");
    await player.shows("Campaign", "#panel");
    await player.tab.close();
  }
  const player = await open();
  const photo = readFileSync(join(ROOT, "crates/snake-web/page/icon.png"));
  for (const [name, bytes] of [
    ["photo.png", photo],
    ["large.png", Buffer.concat([photo, Buffer.alloc(2 << 20)])],
  ]) {
    await player.openFile(name, bytes);
    await player.shows(`${name} cannot be opened: it is no replay and no level.`, "#toast");
  }
  await player.openFile("large.nsnake", Buffer.alloc(2 << 20, " "));
  await player.shows("a level has 1 MiB at most", "#toast");
});

play("with storage full the player is told, and plays on", DESKTOP, async (open) => {
  const player = await open(FEAST);
  await player.run(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {}
    }
  });
  await player.press("ArrowDown");
  await player.shows(/Score\s+3[^]*storage for this site is full/, "#panel");
});

play("with storage refused the player is told, and plays on", DESKTOP, async (open, { before }) => {
  before(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  const player = await open(FEAST);
  await player.shows("refuses storage", "#panel");
  await player.press("ArrowDown");
  await player.shows(/Score\s+3/, "#panel");
});

play("a panic shows a message", { ...DESKTOP, hasRealTime: true }, async (open) => {
  const player = await open(FEAST);
  await player.run(() => (performance.now = () => NaN));
  await player.press("ArrowDown");
  await player.shows(/The game has stopped[^]*panicked at/, "#failure");
  assert.deepEqual(await player.barriers(), []);
});

play(
  "it works offline, and takes a new version without losing a score",
  { ...DESKTOP, hasWorker: true, hasRealTime: true },
  async (open, { site }) => {
    const player = await open(FEAST);
    await player.run(async () => void (await navigator.serviceWorker.ready));
    await player.press("ArrowDown");
    await eventually(async () => assert.ok(await player.stored("last.replay")));
    const scores = await player.stored("scores.json");
    if (ENGINE === "chromium")
      assert.deepEqual((await player.tab.devtools.send("Page.getAppManifest")).errors, []);

    site.isDown = true;
    await player.go("index.html?theme=paper").finally(() => (site.isDown = false));
    await player.shows("Campaign");

    site.edit = (name, file) =>
      ({
        "index.html": () => String(file).replace("<head>", '<head id="newer">'),
        "worker.js": () => String(file).replace("${FAMILY}", "${FAMILY}newer"),
      })[name]?.();
    await player.run(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(async () =>
      assert.match(String(await player.run(() => caches.keys())), /^[^,]*newer[^,]*$/),
    );
    await player.go();
    assert.deepEqual(
      [await player.run(() => document.head.id), await player.stored("scores.json")],
      ["newer", scores],
    );
  },
);
