// JSON whose whole numbers may pass 2^53, as a target or a product can. Such a number is a bigint here.

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const STRING_OR_NUMBER = new RegExp(`${STRING}|-?\\d[\\d.eE+-]*`, "g");
/** Starts the string that stands in for a bigint on its way through `JSON`. No text of a user's will start so. */
const MARK = `bigint${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");

/**
 * @param {string} text
 * @returns {any}
 */
export function parse(text) {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const isLarge = (/** @type {string} */ token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const marked = text.replace(STRING_OR_NUMBER, (token) => (isLarge(token) ? `"${MARK}${token}"` : token));
  return JSON.parse(marked, (_, it) =>
    typeof it === "string" && it.startsWith(MARK) ? BigInt(it.slice(MARK.length)) : it,
  );
}

/**
 * As `JSON.stringify`, but a bigint is written as the number that it is. A target or a product past 2^53 is a bigint.
 * @param {unknown} value
 * @returns {string}
 */
export function stringify(value) {
  return JSON.stringify(value ?? null, (_, it) => (typeof it === "bigint" ? MARK + it : it)).replace(MARKED, "$1");
}
