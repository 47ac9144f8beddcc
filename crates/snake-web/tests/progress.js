// Saves and scores across tabs and reloads, and progress on its way to another browser.

import assert from "node:assert/strict";
import { eventually } from "./patience.js";
import { DESKTOP, PHONE } from "./player.js";
import { FEAST, play } from "./suite.js";

const LONG = "?grid=60x8&food=1000&speed=4";

/** Starts or resumes with a key, plays until the score is reached, and pauses. */
async function playTo(player, points, key = "ArrowRight") {
  await player.press(key);
  await eventually(async () => {
    await player.wait(125);
    assert.equal(await player.text(".figure:first-child .value"), String(points));
  });
  await player.press("Space");
  await player.shows("Paused", "#panel");
}

async function score(player) {
  await player.go(FEAST);
  await player.press("ArrowDown");
  await player.shows("Play again");
}

play("two tabs lose none of each other's scores, and show them", DESKTOP, async (open) => {
  const [home, ...tabs] = [await open(), await open(FEAST), await open(FEAST)];
  await home.choose("Records");
  for (const [tab, key] of [
    [tabs[0], "ArrowRight"],
    [tabs[1], "ArrowDown"],
  ]) {
    await tab.press(key);
    await tab.shows("Play again");
  }
  await eventually(async () =>
    assert.match(await tabs[0].stored("scores.json"), /"score": ?8\b[^]*"score": ?3\b/),
  );
  await home.shows(/Food 93\s+8/, "#panel");
});

play("closing a tab does not undo what another has played since", DESKTOP, async (open) => {
  const first = await open(LONG);
  await playTo(first, 2);
  const second = await open();
  await second.choose("Continue");
  await playTo(second, 7, "Enter");
  const later = await second.saves();
  assert.match(later.join(), /^[^,]*result unfinished 7 7\n$/);
  await eventually(async () => assert.deepEqual(await first.saves(), later));
  await first.go("");
  assert.deepEqual(await first.saves(), later);
});

play("each tab reloads into its own game", DESKTOP, async (open) => {
  const tabs = [await open(LONG), await open(LONG)];
  await playTo(tabs[0], 2);
  await playTo(tabs[1], 5);
  for (const [index, points] of [2, 5].entries()) {
    await tabs[index].go();
    await tabs[index].shows(new RegExp(`Score\\s+${points}`), "#figures");
  }
});

play("a reload between two rounds goes on with the match", DESKTOP, async (open) => {
  const player = await open("?players=2&seed=1");
  await player.press("w");
  await player.shows("Ready");
  await player.press("Enter", "w");
  await player.wait(4200);
  await player.shows("Next round");
  await player.go();
  await player.shows("Round 2");
});

play("progress is downloaded, and imported where there is none", DESKTOP, async (open) => {
  const player = await open(LONG);
  await playTo(player, 2);
  await score(player);
  await player.choose("Menu", "Records");
  const [name, file] = await player.download("Export progress");
  assert.equal(name, "snake-progress-2030-05-05.zip");
  const had = [await player.saves(), await player.stored("scores.json")];

  await player.run(() => localStorage.clear());
  await player.go("");
  await player.choose("Records");
  await player.run(() => {
    HTMLInputElement.prototype.click = function () {
      window.chooser = this.id;
    };
  });
  await player.choose("Import progress");
  const chooser = await player.run(() => window.chooser);
  const importFile = (bytes) => player.openFile("mine", bytes, chooser);
  await importFile(file.subarray(0, 200));
  await player.shows("mine cannot be imported: it is cut short", "#toast");
  await importFile(Buffer.from("a photo"));
  await player.shows("mine cannot be imported: it is no progress file", "#toast");
  await importFile(file);
  await player.shows("Imported: 1 score, 1 unfinished game", "#toast");
  await player.shows("Unfinished games", "#panel");
  assert.deepEqual([await player.saves(), await player.stored("scores.json")], had);
});

play("a phone hands its progress to the share sheet", PHONE, async (open, { before }) => {
  before(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = await files[0].slice(0, 2).text());
  });
  const player = await open();
  await player.choose("Records", "Export progress");
  await eventually(async () => assert.equal(await player.run(() => window.shared), "PK"));
});

play("progress that the share sheet refuses is downloaded", PHONE, async (open, { before }) => {
  before(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("No", window.refusal));
  });
  const player = await open();
  await player.run(() => (window.refusal = "AbortError"));
  await player.choose("Records", "Export progress");
  await player.shows("Nothing was exported", "#toast");
  await player.run(() => (window.refusal = "NotAllowedError"));
  const [name] = await player.download("Export progress");
  await player.shows(`Downloading ${name}`, "#toast");
});

play("a score is kept though lasting storage is refused", DESKTOP, async (open, { before }) => {
  before(() => {
    const persist = () => Promise.reject(new TypeError("No"));
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const player = await open(FEAST);
  await player.press("ArrowDown");
  await player.shows("Play again");
  await player.go(FEAST);
  await player.shows(/Best\s*3/);
});

play(
  "lasting storage is asked for once there is something to lose",
  DESKTOP,
  async (open, { before }) => {
    before(() => {
      window.asked = 0;
      Object.defineProperty(navigator, "storage", {
        value: { persist: async () => ++window.asked > 0 },
      });
    });
    const player = await open(FEAST);
    const asked = () => player.run(() => window.asked);
    assert.equal(await asked(), 0);
    await player.press("ArrowDown");
    await player.shows("Play again");
    assert.equal(await asked(), 1);
  },
);
