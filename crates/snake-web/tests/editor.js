// The editor under a finger, and under two.

import assert from "node:assert/strict";
import { PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE } from "./player.js";
import { link, play } from "./suite.js";

async function newLevel(open) {
  const player = await open();
  await player.choose("Create", "New level");
  return player;
}

/** Two fingers land one after the other, side by side, and then move together. */
async function pinch(player, { from: [x, y], to = [x, y], widths: [before, after] }) {
  const fingers = ([left, top], width) => [-1, 1].map((side) => [left + (side * width) / 2, top]);
  const [first, second] = fingers([x, y], before);
  await player.touch("touchStart", [[first[0], first[1] + 30]]);
  await player.touch("touchMove", [first]);
  await player.touch("touchStart", [first, second]);
  await player.touch("touchMove", fingers(to, after));
  await player.touch("touchEnd");
  await player.wait();
}

/** The column of the cell that a tap at this point draws on. The wall is then taken back. */
async function columnAt(player, point) {
  await player.touch("touchStart", [point]);
  await player.touch("touchEnd");
  await player.wait();
  const column = parseInt((await player.texts(".figure .value"))[0]);
  await player.choose("Undo");
  return column;
}

play("two fingers zoom and move the board, and draw with no tool", PHONE, async (open) => {
  const player = await newLevel(open);
  const middle = await player.pointOf("#board");
  for (const tool of ["Fill", "Line", "Portal", "Wall"]) {
    await player.choose(tool);
    await pinch(player, { from: middle, widths: [150, 60] });
    assert.deepEqual(await player.texts("#state"), ["New level"], tool);
  }
  const columns = async () => [
    await columnAt(player, [middle[0] - 85, middle[1]]),
    await columnAt(player, [middle[0] + 85, middle[1]]),
  ];
  assert.deepEqual(await columns(), [7, 18]);
  await pinch(player, { from: middle, widths: [60, 180] });
  assert.deepEqual(await columns(), [11, 14]);
  await pinch(player, { from: middle, to: [middle[0] - 88, middle[1]], widths: [80, 80] });
  assert.deepEqual(await columns(), [13, 16]);
  assert.equal(await player.run(() => visualViewport.scale), 1);
});

play("two fingers reach the rest of a level that is too large to show", PHONE, async (open) => {
  const rows = Array.from({ length: 12 }, (_, y) => (y === 5 ? "  @" : "").padEnd(120));
  const picture = ["#".repeat(122), ...rows.map((row) => `#${row}#`), "#".repeat(122)];
  const player = await open(link("level", `name = Long\nstart\n${picture.join("\n")}\nend\n`));
  await player.choose("Menu", "Create", "Long");
  const middle = await player.pointOf("#board");
  const first = await columnAt(player, middle);
  await pinch(player, { from: middle, to: [middle[0] - 130, middle[1]], widths: [80, 80] });
  const pulled = (await columnAt(player, middle)) - first;
  assert.ok(pulled >= 18 && pulled <= 22, `it moved by ${pulled} cells`);
});

for (const device of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
  play(`${device.width} wide, the editor's buttons are always in sight`, device, async (open) => {
    const player = await newLevel(open);
    for (const [label, wayOut] of [
      ["Redo", "Leave"],
      ["Title, size, goal", "Back"],
    ]) {
      await player.choose(label);
      assert.deepEqual(await player.texts("#buttons button"), ["Play", "Save", "Share", wayOut]);
      assert.deepEqual(await player.brokenRules(), []);
    }
  });
}

play("the tools keep still while remarks come and go", PHONE, async (open) => {
  const player = await newLevel(open);
  const [x, y] = await player.pointOf("#board");
  const places = new Set();
  for (const right of [0, 30, 60]) {
    await player.tap([x + right, y]);
    places.add((await player.box(".item")).y);
    await player.wait(1000);
    places.add((await player.box(".item")).y);
  }
  assert.equal(places.size, 1);
});
