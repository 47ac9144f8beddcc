// Fetches the player's language, and has it kept for play without a network.

import { reword } from "./dom.js";
import { read } from "./storage.js";

/** The languages that have a file, which `build` fills in. English is part of the module. */
const CODES = (document.documentElement.dataset.languages ?? "").split(" ").filter(Boolean);
const isGuest = location.hash.startsWith("#join");

/** @type {Map<string, Promise<string | undefined>>} */
const fetched = new Map();
/** @type {(code: string, source?: string) => void} */
let listener = () => {};

/**
 * The text of a language's file, if it has one that can be fetched.
 * @type {(code: string) => Promise<string | undefined>}
 */
async function download(code) {
  if (!CODES.includes(code)) return undefined;
  try {
    const source = await (await fetch(new URL(`${code}.ftl`, import.meta.url))).text();
    // Some servers answer with a page of their own for a file that they lack.
    if (/^language-name *=/m.test(source)) return source;
  } catch {
    // The game tells the player.
  }
  fetched.delete(code);
  return undefined;
}

/** @type {(code: string) => Promise<string | undefined>} */
function sourceOf(code) {
  const source = fetched.get(code) ?? download(code);
  fetched.set(code, source);
  return source;
}

/** @type {(code: string) => Promise<void>} */
export const fetchLanguage = async (code) => listener(code, await sourceOf(code));

/** @type {(onSource: typeof listener) => void} */
export function listenToLanguages(onSource) {
  listener = onSource;
}

/** @type {() => string | undefined} */
function storedLanguage() {
  try {
    return new Map(JSON.parse(read("settings.json") ?? "[]")).get("language");
  } catch {
    return undefined;
  }
}

/** @type {(tag: string) => string | undefined} */
function codeFor(tag) {
  try {
    const full = (/** @type {string} */ it) => new Intl.Locale(it.replace("_", "-")).maximize();
    const wanted = full(tag);
    const kin = ["en", ...CODES].filter((code) => full(code).language === wanted.language);
    const sharing = (/** @type {"baseName" | "script"} */ part) =>
      kin.find((code) => full(code)[part] === wanted[part]);
    return sharing("baseName") ?? sharing("script") ?? kin[0];
  } catch {
    return undefined;
  }
}

/**
 * Only the module knows the player's language for sure. The likely one is fetched beside it, and
 * words what the document says until the module runs, or if it cannot.
 * @type {() => Promise<void>}
 */
export async function guessLanguage() {
  const chosen = new URLSearchParams(location.search).get("language") ?? storedLanguage() ?? "auto";
  const tags = chosen === "auto" ? navigator.languages : [chosen];
  const code = tags.map(codeFor).find(Boolean) ?? "en";
  const source = await sourceOf(code);
  if (!source || !document.body.matches(".loading")) return;
  const plain = [...source.matchAll(/^(page-[a-z-]+) *= *([^{\n]+)$/gm)];
  reword({ code, messages: plain.map(([, id = "", text = ""]) => [id, text]) });
}

/**
 * The worker has the language in its address, so that its next version knows it too. The game is
 * whole without one: over plain HTTP, or in a frame, there is none.
 * @type {(code: string) => Promise<void>}
 */
export async function keepOffline(code) {
  try {
    if (!isGuest) await navigator.serviceWorker.register(`worker.js?language=${code}`);
  } catch {
    // The next visit tries again.
  }
}
