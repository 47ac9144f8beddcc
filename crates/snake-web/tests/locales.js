// The game's translations, as the tests read them.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const FOLDER = join(ROOT, "crates/snake-core/locales");

/** Each language but English. */
export const CODES = readdirSync(FOLDER)
  .flatMap((name) => name.match(/^(.*)\.ftl$/)?.[1] ?? [])
  .filter((code) => code !== "en");

const source = (code) => readFileSync(join(FOLDER, `${code}.ftl`), "utf8");

/** A message that is one line without arguments. */
export const say = (code, id) => source(code).match(new RegExp(`^${id} = (.*)$`, "m"))[1];

/** The words in Latin letters, in lower case. Those of one or two letters are too often alike. */
export const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];

/** All that a language's messages can say. */
export function vocabulary(code) {
  const syntax = /^#.*|^[\w-]+ *=|\$[\w-]+|^ *\*?\[.*?\]/gm;
  return new Set(wordsIn(source(code).replace(syntax, " ")));
}
