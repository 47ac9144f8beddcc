// Links and files, on their way to the share sheet, the clipboard or the downloads.

import { byId, shows, tell } from "./dom.js";

/** @type {(error: unknown) => boolean} */
const isCalledOff = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Where the clipboard is missing or refuses, the text is shown, ready to be copied by hand.
 * @type {(text: string, answer: string) => Promise<void>}
 */
async function copy(text, answer) {
  try {
    await navigator.clipboard.writeText(text);
    tell(answer);
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (byId("copied"));
    field.value = text;
    /** @type {HTMLDialogElement} */ (byId("copy")).showModal();
    field.select();
    field.scrollTop = 0;
  }
}

/** @type {(ending: string, line: string | undefined, copied: string, calledOff: string) => Promise<void>} */
export async function share(ending, line, copied, calledOff) {
  const url = location.origin + location.pathname + ending;
  const text = line ? `${line}\n${url}` : url;
  if (shows("touch") && "share" in navigator) {
    try {
      // Given both, some apps take only the text or only the link, so the text holds the link.
      return await navigator.share(line ? { text } : { title: document.title, url });
    } catch (error) {
      if (isCalledOff(error)) return tell(calledOff);
    }
  }
  await copy(text, copied);
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>, downloading: string) => void} */
export function download(name, bytes, downloading) {
  // As plain text, a phone would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  tell(downloading);
}

/** @type {(name: string, lent: Uint8Array<ArrayBuffer>, downloading: string, calledOff: string) => Promise<void>} */
export async function shareFile(name, lent, downloading, calledOff) {
  // The game's memory is lent only until the first wait.
  const bytes = lent.slice();
  const files = [new File([bytes], name, { type: "application/zip" })];
  if (!shows("touch") || !navigator.canShare?.({ files }))
    return download(name, bytes, downloading);
  try {
    await navigator.share({ files });
  } catch (error) {
    // Chromium says that it can share a zip, and then refuses.
    if (isCalledOff(error)) tell(calledOff);
    else download(name, bytes, downloading);
  }
}

/** @type {(id: string) => void} */
export const pickFile = (id) => byId(id).click();
