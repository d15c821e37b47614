// The address holds the whole place: `#section/detail?name=value`. So Back, Forward, a reload and a link are one thing.

/** @import { Place } from "../types.js" */

/** @typedef {Record<string, string | number | undefined>} Params */

/** @returns {Place} */
export function here() {
  const [path, query] = location.hash.slice(1).split("?");
  const [section, detail = ""] = path.split("/");
  return { section, detail, params: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * @param {string} section
 * @param {string} detail
 * @param {Params} params
 */
export function addressOf(section, detail = "", params = {}) {
  const query = Object.entries(params).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  return `#${section}${detail && `/${detail}`}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/**
 * Goes to a place from which Back returns.
 * @param {string} address
 */
export function go(address) {
  if (address !== location.hash) history.pushState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @type {number | undefined} */
let retry;

/**
 * Records a move within the screen, such as another step.
 * @param {string} address
 */
export function stay(address) {
  const from = location.hash;
  clearTimeout(retry);
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari allows only so many changes in a row, and a slider makes more.
    retry = setTimeout(() => location.hash === from && stay(address), 1000);
  }
}

/** @param {...string} parts the narrowest first */
export function entitle(...parts) {
  document.title = [...parts.filter(Boolean), "cagewise"].join(" · ");
}
