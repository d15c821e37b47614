// Work that takes time: one long job at once, which can be cancelled, and quick jobs that never pile up.

import { byId, onClick } from "./dom.js";

/** @type {AbortController | undefined} */
let running;

/**
 * Runs a job in place of any other, with a way to cancel it.
 * @param {string} label
 * @param {(signal: AbortSignal) => Promise<unknown>} job
 */
export async function work(label, job) {
  cancel();
  const mine = (running = new AbortController());
  byId("failure").hidden = true;
  byId("busy").hidden = false;
  byId("busy-text").textContent = label;
  try {
    await job(mine.signal);
  } catch (error) {
    if (!mine.signal.aborted) report(error);
  } finally {
    if (running === mine) byId("busy").hidden = true;
  }
}

export function cancel() {
  running?.abort();
}

/** @param {unknown} error */
export function report(error) {
  byId("failure").hidden = false;
  byId("failure-text").textContent = error instanceof Error ? error.message : String(error);
}

/**
 * A function that runs the job, or runs it once more if it is running now. So the last run sees the latest state.
 * @param {() => Promise<unknown>} job
 * @returns {() => Promise<void>}
 */
export function coalesced(job) {
  let [busy, again] = [false, false];
  return async () => {
    again = true;
    if (busy) return;
    busy = true;
    while (again) {
      again = false;
      await job().catch(report);
    }
    busy = false;
  };
}

onClick({ cancel, dismiss: () => (byId("failure").hidden = true) });
