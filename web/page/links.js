// A puzzle packed into an address. Version 1 must always open.

import { stringify } from "./json.js";

/** @import { Puzzle } from "../types.js" */

const VERSION = 1;
/** Far above any real puzzle, and small enough that a link cannot unpack to more than memory holds. */
const LONGEST_LINK = 20_000;

/**
 * The version, a dot, and the puzzle's JSON, deflated and in URL-safe base64. Notes too long for that are left out.
 * @param {Puzzle} puzzle
 * @returns {Promise<string>}
 */
export async function pack(puzzle) {
  const deflated = new Blob([stringify(puzzle)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length < LONGEST_LINK)
    return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  const { meta, ...bare } = puzzle;
  if (!meta) throw new Error("This puzzle is too large for a link.");
  return pack(meta.title && Object.keys(meta).length > 1 ? { ...bare, meta: { title: meta.title } } : bare);
}

/**
 * The text of the puzzle in a link, which the engine has yet to check.
 * @param {string} packed
 */
export async function unpack(packed) {
  const [version, base64] = packed.split(".");
  if (Number(version) > VERSION) throw new Error("This link was made by a later release of cagewise.");
  try {
    if (Number(version) !== VERSION || base64.length > LONGEST_LINK) throw new Error("unreadable");
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch (cause) {
    throw new Error("This link is damaged: part of it may have been cut off.", { cause });
  }
}

/**
 * The packed puzzle, if the text is a link to this page on any host.
 * @param {string} text
 */
export function packedIn(text) {
  return /^\S*#(?:play|solve)\/(\d+\.[\w-]*)\S*$/.exec(text.trim())?.[1];
}
