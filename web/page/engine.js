// The one way to the engine: a JSON call, answered by the server or by WebAssembly in a worker.

import { sentence } from "./dom.js";
import { parse, stringify } from "./json.js";
import { inWorkers } from "./workers.js";

/** @import { Calls, Failure } from "../types.js" */

export const isStatic = document.documentElement.dataset.engine === "worker";
const askWorker = inWorkers("worker.js", "engine.packed");

/** The engine's answer to a request that it cannot meet. */
export class Refusal extends Error {
  /** @param {Failure} answer */
  constructor(answer) {
    super(sentence(answer.error.message));
    this.answer = answer;
    this.faults = answer.error.faults?.map(sentence) ?? [this.message];
  }
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} fields
 * @param {AbortSignal} [signal] stops the work
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, fields, signal) {
  const answer = parse(await (isStatic ? askWorker : askServer)(stringify({ call: name, ...fields }), signal));
  signal?.throwIfAborted();
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/**
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function askServer(body, signal) {
  try {
    const response = await fetch("call", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
    });
    return await response.text();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is cagewise serve still running?", { cause });
  }
}
