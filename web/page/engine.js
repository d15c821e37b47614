// The one way to the engine: a JSON call, answered by the server or by WebAssembly in a worker.

import { sentence } from "./dom.js";
import { parse, stringify } from "./json.js";

/** @import { Calls, Failure } from "../types.js" */

export const isStatic = document.documentElement.dataset.engine === "worker";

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

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker[]} Each call has a worker to itself, so that ending the worker cancels that call alone. */
const idle = [];
const MOST_IDLE = 3;

async function compile() {
  try {
    // Not compileStreaming, which fails on a host that does not know the media type.
    return await WebAssembly.compile(await (await fetch("cagewise_bg.wasm")).arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw new Error("The engine could not be loaded. Check the connection.", { cause });
  }
}

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
async function askWorker(request, signal) {
  const module = await (compiled ??= compile());
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    const stop = () => {
      worker.terminate();
      reject(signal?.aborted ? signal.reason : new Error("The engine stopped unexpectedly."));
    };
    signal?.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", stop);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      resolve(data);
    };
    worker.postMessage({ module, request });
  });
}
