// The one way to the engine: a JSON call, answered by the server or by WebAssembly in a worker.

import { sentence } from "./dom.js";
import { parse, stringify } from "./json.js";
import { inWorkers } from "./workers.js";

/** @import { Calls, Failure, Sighting } from "../types.js" */

export const isStatic = document.documentElement.dataset.engine === "worker";
const askWorker = inWorkers("The engine", "worker.js", "engine.packed", 3);
// None is kept, since a worker never gives back the memory that a photo took.
const askReader = inWorkers("The reader of pictures", "lazy/worker.js", "lazy/reader.packed", 0);
/** The reader's own limit. A larger file is not even opened. */
const MOST_PICTURE_MB = 50;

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
  const request = stringify({ call: name, ...fields });
  return answerIn(await (isStatic ? askWorker(request, signal) : askServer("call", request, signal)), signal);
}

/**
 * Every puzzle in a picture or a PDF. There is at least one.
 * @param {Blob} file
 * @param {AbortSignal} signal stops the work
 * @returns {Promise<Sighting[]>}
 */
export async function readPicture(file, signal) {
  if (file.size > MOST_PICTURE_MB << 20)
    throw new Error(`The file is larger than the limit of ${MOST_PICTURE_MB} MB for a picture.`);
  return answerIn(await (isStatic ? askReader(file, signal) : askServer("picture", file, signal)), signal).sightings;
}

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 */
function answerIn(text, signal) {
  signal?.throwIfAborted();
  const answer = parse(text);
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {AbortSignal} [signal]
 */
async function askServer(route, body, signal) {
  try {
    const response = await fetch(route, { method: "POST", body, signal });
    return await response.text();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is cagewise serve still running?", { cause });
  }
}
