// The panels around a level: the picture of a rule, the hint and the marks, and the map.

import assert from "node:assert/strict";
import { DESKTOP, SMALL_PHONE } from "./player.js";
import { play } from "./suite.js";

const HINT =
  "A gate stays open only while you lie on its plate, so eat until you are long enough to reach from the one to the other";
const LEVEL = `pieces = exits
goal = exit
hint = ${HINT}
stars = 20 seconds, 3 points
start
##########
#   @  x #
#        #
#        #
#        #
##########
end
`;

play("a small phone shows a level's picture, hint and marks whole", SMALL_PHONE, async (open) => {
  const player = await open();
  const scrolls = () => player.count(".more-above, .more-below");
  await player.openFile("gate.nsnake", LEVEL);
  await player.shows("Got it");
  const picture = await player.box(".highlight .picture");
  assert.ok(picture.width >= 120 && picture.height >= 120);
  assert.equal(await scrolls(), 0);
  await player.choose("Got it");
  await player.shows(HINT);
  assert.equal(await player.count('[aria-label="Star not earned"]'), 3);
  assert.equal(await scrolls(), 0);
  assert.deepEqual(await player.brokenRules(), []);
});

play("the map says what the selected level is, and keeps still", DESKTOP, async (open) => {
  const player = await open();
  await player.press("1");
  const boxes = new Set();
  for (let level = 0; level < 6; level++) {
    const [about] = await player.texts("[aria-current] .about");
    assert.ok((await player.text(".captions .shown")).endsWith(about));
    boxes.add(JSON.stringify(await player.box(".contents")));
    await player.press("ArrowRight");
  }
  assert.equal(boxes.size, 1);
});
