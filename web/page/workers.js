// WebAssembly in workers, so that the page never freezes. Nothing is fetched until the first request.

const MOST_IDLE = 3;

/** @param {string} packed the address of a module that `web/build` has compressed, since not every host would */
async function compile(packed) {
  const { body } = await fetch(packed);
  return WebAssembly.compile(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {string} script a worker that is sent `{module, request}`, and answers with text
 * @param {string} packed the address of its module
 * @returns {(request: unknown, signal?: AbortSignal) => Promise<string>}
 */
export function inWorkers(script, packed) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Worker[]} Each request has a worker to itself, so that ending the worker cancels that request alone. */
  const idle = [];
  return async (request, signal) => {
    const module = await (compiled ??= compile(packed).catch((cause) => {
      compiled = undefined;
      throw new Error("The engine could not be loaded. Check the connection.", { cause });
    }));
    signal?.throwIfAborted();
    const worker = idle.pop() ?? new Worker(script, { type: "module" });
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
  };
}
