// Fits the status line to its room.

import { byId } from "./dom.js";

/** @type {(parent: Element) => boolean} */
function spills(parent) {
  const room = parent.getBoundingClientRect();
  return [...parent.querySelectorAll(":scope > :not(.dropped)")].some((child) => {
    const { right, bottom } = child.getBoundingClientRect();
    return right > room.right + 0.5 || bottom > room.bottom + 0.5;
  });
}

/**
 * Drops the least important things until the others fit. What is dropped is still read aloud.
 * @type {() => void}
 */
export function fitStatus() {
  const [figures, state] = [byId("figures"), byId("state")];
  const rank = Number(state.querySelector("span")?.dataset.rank);
  const byImportance = [...figures.children];
  byImportance.splice(rank, 0, state);
  for (const thing of byImportance) thing.classList.remove("dropped");
  while (byImportance.length > 0 && (spills(figures) || spills(byId("status"))))
    byImportance.pop()?.classList.add("dropped");
}
