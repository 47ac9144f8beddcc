// The share sheet and the clipboard, when they work and when they refuse.

import assert from "node:assert/strict";
import { eventually } from "./patience.js";
import { DESKTOP, PHONE, SMALL_PHONE } from "./player.js";
import { FEAST, play } from "./suite.js";

/** Runs in the page. The sheet fails with the error that `window.refusal` names. */
function pretendShareSheet() {
  navigator.share = async (shared) => {
    if (window.refusal) throw new DOMException("No", window.refusal);
    window.shared = shared;
  };
}

async function finishGame(open) {
  const player = await open(FEAST);
  await player.swipe(60, 0);
  await player.wait(2000);
  await player.shows("Share", "#panel");
  return player;
}

play("a share sheet that is closed or refuses is answered", PHONE, async (open, { before }) => {
  before(pretendShareSheet);
  const player = await finishGame(open);
  await player.run(() => (window.refusal = "AbortError"));
  await player.choose("Share");
  await player.shows("Nothing was shared", "#toast");
  await player.run(() => (window.refusal = "NotAllowedError"));
  assert.match(await player.share(), /#game=/);
});

play("without a clipboard the link is shown, and not called copied", PHONE, async (open) => {
  const player = await finishGame(open);
  await player.run(() => {
    delete Navigator.prototype.share;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  });
  await player.choose("Share");
  await player.finds("#copy[open]");
  assert.match(await player.run(() => document.getElementById("copied").value), /#game=/);
  assert.doesNotMatch(await player.text(), /copied/i);
  assert.deepEqual(await player.barriers(), []);
  await player.back();
  assert.deepEqual([await player.count("#copy[open]"), await player.count(".result")], [0, 1]);
});

/** A player who has scored in the daily of 2030-05-05, on its result. */
async function playDaily(open) {
  const player = await open("?daily");
  while ((await player.texts(".label")).includes("Got it")) await player.choose("Got it");
  // Its first fruit is five cells up, and then to the left.
  await player.press("ArrowUp");
  await player.waitForFirstMove();
  await player.wait(540);
  await player.press("ArrowLeft");
  await player.wait(2000);
  await player.shows("Attempt 1", "#panel");
  return player;
}

play("the daily's card and result share its line and a race", DESKTOP, async (open) => {
  const player = await playDaily(open);
  const shared = await player.share();
  const [, url] = shared.match(/^Snake daily 2030-05-05: score 1 .*\n(http\S+)$/);
  assert.ok(!(await player.texts(".label")).includes("Copy"));
  await player.choose("Play again");
  await player.shows("score 1 in", ".banner #panel");
  assert.equal(await player.share(), shared);
  // After a worse game, both still speak of the best.
  await player.press("ArrowDown");
  await player.shows("Attempt 2", "#panel");
  assert.equal(await player.share(), shared);
  await (await open(url)).shows(/Daily[^]*ghost that scored 1/, "#panel");
});

play(
  "a phone's share sheet gets the daily's line and link",
  SMALL_PHONE,
  async (open, { before }) => {
    before(pretendShareSheet);
    const player = await playDaily(open);
    await player.go();
    await player.choose("Daily");
    assert.deepEqual(await player.brokenRules(), []);
    await player.choose("Share");
    await eventually(async () =>
      assert.match(await player.run(() => window.shared.text), /^Snake daily .*\nhttp.*#game=/),
    );
  },
);
