// JSON in which a cage's target may be too large for a JavaScript number. Such a target is held as a string.

/**
 * @param {string} text compact JSON
 * @returns {any}
 */
export function parse(text) {
  return JSON.parse(text.replace(/"target":(\d{16,})(?=[,}])/g, '"target":"$1"'));
}

/** @param {unknown} value */
export function stringify(value) {
  return JSON.stringify(value).replace(/"target":"([1-9]\d{15,})"/g, '"target":$1');
}
