// WebAssembly in workers, so that the page never freezes. Nothing is fetched until the first request.

/** @param {string} packed the address of a module that `web/build` has compressed, since not every host would */
async function compile(packed) {
  const { body } = await fetch(packed);
  return WebAssembly.compile(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {string} name what a message calls it
 * @param {string} script a worker that is sent `{module, request}`, and answers with text
 * @param {string} packed the address of its module
 * @param {number} mostIdle how many workers are kept for later requests
 * @returns {(request: unknown, signal?: AbortSignal) => Promise<string>}
 */
export function inWorkers(name, script, packed, mostIdle) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Worker[]} Each request has a worker to itself, so that ending the worker cancels that request alone. */
  const idle = [];
  return async (request, signal) => {
    compiled ??= compile(packed).catch((cause) => {
      compiled = undefined;
      throw new Error(`${name} could not be loaded. Check the connection.`, { cause });
    });
    // Cancel does not wait for a slow download, which goes on for the next request.
    const module = await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      compiled?.then(resolve, reject);
    });
    signal?.throwIfAborted();
    const worker = idle.pop() ?? new Worker(script, { type: "module" });
    return new Promise((resolve, reject) => {
      const stop = () => {
        worker.terminate();
        reject(signal?.aborted ? signal.reason : new Error(`${name} stopped unexpectedly.`));
      };
      signal?.addEventListener("abort", stop);
      worker.onerror = stop;
      worker.onmessage = ({ data }) => {
        signal?.removeEventListener("abort", stop);
        if (idle.length < mostIdle) idle.push(worker);
        else worker.terminate();
        resolve(data);
      };
      worker.postMessage({ module, request });
    });
  };
}
