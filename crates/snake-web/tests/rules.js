// What every screen does, as functions that run in the page.

/** The box of the board on the screen, found by its pixels. */
export function boardBox() {
  const canvas = document.getElementById("board");
  const { width, height } = canvas;
  const pixels = new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
  );
  const [red, green, blue] = getComputedStyle(document.documentElement)
    .backgroundColor.match(/\d+/g)
    .map(Number);
  const backdrop = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === backdrop) continue;
    columns[at % width]++;
    rows[Math.floor(at / width)]++;
  }
  const place = canvas.getBoundingClientRect();
  // Specks and names lie outside the board too, but fill far less of a row or a column.
  const span = (counts, start, length) => {
    const least = 0.9 * Math.max(...counts);
    const first = counts.findIndex((count) => count >= least);
    const end = counts.findLastIndex((count) => count >= least) + 1;
    return [first, end].map((at) => Math.round(start + (at * length) / counts.length));
  };
  const [left, right] = span(columns, place.left, place.width);
  const [top, bottom] = span(rows, place.top, place.height);
  return { left, top, right, bottom };
}

/** The rules that the screen breaks, in words. `board` is its box, if it has to be in view. */
export function brokenRules(board) {
  const broken = [];
  const expect = (holds, otherwise) => holds || broken.push(otherwise);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const words = (element) => element.textContent.trim();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  /** Whether nothing covers or cuts the middle of any of its sides. */
  const isInView = (element) => {
    const { left, top, right, bottom } = box(element);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [left + 3, right - 3].map((at) => [at, y]);
    points.push([x, top + 3], [x, bottom - 3]);
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const panel = document.getElementById("panel");
  const items = all(".item");

  function highlight() {
    const selected = all("[aria-current]");
    if (!expect(selected.length === 1, `${selected.length} items are selected`)) return;
    const [item] = selected;
    if (!item) return;
    const look = () => ["backgroundColor", "boxShadow"].map((it) => getComputedStyle(item)[it]);
    const highlighted = String(look());
    item.removeAttribute("aria-current");
    expect(String(look()) !== highlighted, `${words(item)} is selected but not highlighted`);
    item.setAttribute("aria-current", "true");
    expect(item.contains(document.activeElement), `the focus is not on ${words(item)}`);
  }

  function scrolling() {
    const contents = panel.querySelector(".contents");
    const { scrollTop, scrollHeight, clientHeight } = contents;
    const { overflowY, touchAction } = getComputedStyle(contents);
    const canScroll = overflowY === "auto" && touchAction.includes("pan-y");
    const isMarked = (part, side) =>
      getComputedStyle(panel.querySelector(part), side).content !== "none";
    const hasMore = scrollHeight - clientHeight - scrollTop > 1;
    expect(isMarked("header", "::after") === scrollTop > 1, "the arrow for more above is wrong");
    expect(isMarked("footer", "::before") === hasMore, "the arrow for more below is wrong");
    for (const thing of [...items, ...all(".contents p")]) {
      if (canScroll) contents.scrollTop += box(thing).top - box(contents).top;
      const isTall = canScroll && box(thing).height > clientHeight && !items.includes(thing);
      expect(isTall || isInView(thing), `${words(thing)} cannot be reached`);
    }
    contents.scrollTop = scrollTop;
  }

  function status() {
    const byImportance = all(".figure");
    const state = document.querySelector("#state span");
    if (words(state)) byImportance.splice(Number(state.dataset.rank), 0, state);
    const shown = byImportance.filter(isShown);
    const firstHidden = byImportance.find((thing) => !isShown(thing));
    expect(
      shown.every((thing, index) => thing === byImportance[index]),
      `the status shows less important things than ${firstHidden && words(firstHidden)}`,
    );
    for (const thing of [...shown, ...all("#buttons button").filter(isShown)]) {
      const isWhole = isInView(thing) && thing.scrollWidth <= Math.ceil(box(thing).width) + 1;
      expect(isWhole, `${words(thing)} is cut in the status`);
    }
  }

  if (items.length > 0) highlight();
  if (panel.hasChildNodes()) scrolling();
  if (!document.body.matches(".alone")) status();
  for (const answer of all(".answer p, .touch #hints span"))
    expect(isInView(answer), `the answer ${words(answer)} is out of view`);
  if (board) {
    for (const thing of all("#panel, #status, #pad, #hints span").filter(isShown))
      expect(!overlap(box(thing), board), `the ${thing.id || "hint"} covers the board`);
  }
  const desktopWords = /(^|[ (])--\w+|\b(quit|folder|move it away|on disk)\b/i;
  const keyNames = /\b(Esc|Enter|Space|Ctrl|Tab|[Aa]rrow keys?|Press \w\b)\b/;
  for (const unsuited of document.body.matches(".touch")
    ? [desktopWords, keyNames]
    : [desktopWords])
    expect(
      !unsuited.test(document.body.innerText),
      `it says ${document.body.innerText.match(unsuited)?.[0]}`,
    );
  return broken;
}

/** The words that are cut, that lie over others, or that break where no space is. */
export function spoiltWords() {
  const [spoilt, seen] = [[], []];
  const game = document.getElementById("game");
  const walker = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
  const boxes = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  for (let node; (node = walker.nextNode());) {
    const [element, text] = [node.parentElement, node.data];
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isShown || element.getBoundingClientRect().width === 1) continue;
    // A hint that has no room is left out whole, and a player's name ends in an ellipsis.
    const isSpare = element.matches("#hints span + span, .name, .rival dt");
    const lines = isSpare ? [] : boxes(node, 0, text.length);
    const holder = element.closest(".item, button, .figure, #panel, #hints, #game");
    const room = holder.getBoundingClientRect();
    if (lines.some(({ left, right }) => left < room.left - 1 || right > room.right + 1))
      spoilt.push(`${text} is cut`);
    // Only what scrolls together can overlap. A line's box is taller than its letters.
    const layer = element.closest(".contents, #panel, #cheer, #game");
    for (const line of lines) {
      const isOver = ({ box, within }) =>
        within === layer &&
        Math.min(box.right, line.right) - Math.max(box.left, line.left) > 1 &&
        Math.min(box.bottom, line.bottom) - Math.max(box.top, line.top) > line.height / 2;
      const other = seen.find(isOver);
      if (other) spoilt.push(`${text} lies over ${other.text}`);
    }
    seen.push(...lines.map((box) => ({ box, within: layer, text })));
    // A file's name has no spaces to break at.
    if (lines.length < 2 || text.includes(".nsnake")) continue;
    const words = text.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Hang}]+/gu);
    for (const { 0: word, index } of words) {
      const parts = boxes(node, index, index + word.length);
      if (parts.at(-1).top - parts[0].top > parts[0].height / 2) spoilt.push(`${word} is broken`);
    }
  }
  return spoilt;
}

/** All that the screen shows or gives to a screen reader, but for notices, which are worded once. */
export function lastingWords() {
  const game = document.getElementById("game").cloneNode(true);
  for (const notice of game.querySelectorAll(".answer, #cheer, #hints span:only-child"))
    notice.remove();
  const all = [...game.querySelectorAll("*")];
  return all.flatMap((it) => [it.ariaLabel ?? "", it.children.length > 0 ? "" : it.textContent]);
}

/** Each text that holds a name: as it is written, and with its letters from left to right. */
export function asSeen(name) {
  const seen = [];
  const walker = document.createTreeWalker(document.getElementById("game"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.data.includes(name)) continue;
    const letters = node.data.split("").map((letter, index) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const { left, right, top } = range.getBoundingClientRect();
      return { letter, x: left + right, row: top };
    });
    letters.sort((a, b) => (Math.abs(a.row - b.row) > 9 ? a.row - b.row : a.x - b.x));
    seen.push([node.data, letters.map(({ letter }) => letter).join("")]);
  }
  return seen.map((texts) => texts.map((text) => text.replace(/[\s\u200e]/g, "")));
}
