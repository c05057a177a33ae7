// @ts-check
// Inside the worker: starts Pyodide, and answers each job with `dispatch`. The page sends one message at a time.

import { StoredFolder } from "./folder.js";

/** @typedef {import("../page/server.js").Json} Json */

const ROOT = "/site";
const DESIGNS = "/designs";
// Pyodide wants a ZIP of the standard library, which is in the core archive instead.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const TAR_BLOCK = 512;

class Unreachable extends Error {}

/** @param {{ file: string }} part */
const addressOf = ({ file }) => new URL(`../../${file}`, import.meta.url).href;

/** @returns {never} */
function unreachable() {
  throw new Unreachable();
}

/**
 * Fetches and decompresses parts of the site, and reports how much of them has come.
 * @param {{ file: string, bytes: number }[]} parts
 */
function fetchCompressed(parts) {
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  /** @type {TransformerTransformCallback<any, any>} */
  const transform = (chunk, stream) => {
    loaded += chunk.length;
    postMessage({ loaded, total });
    stream.enqueue(chunk);
  };
  return parts.map(async (part) => {
    const { body } = await fetch(addressOf(part));
    const counted = body?.pipeThrough(new TransformStream({ transform }));
    return new Response(counted?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  });
}

/**
 * Fetches an archive while Python waits in an import. Returns undefined if that fails twice.
 * @param {{ file: string, bytes: number }} part
 */
const fetchLibrary = (part) => fetchOnce(part) ?? fetchOnce(part);

/** @param {{ file: string, bytes: number }} part */
function fetchOnce(part) {
  postMessage({ library: part.bytes });
  try {
    const request = new XMLHttpRequest();
    request.open("GET", addressOf(part), false);
    request.responseType = "arraybuffer";
    request.send();
    return request.response?.byteLength === part.bytes ? request.response : undefined;
  } catch {
    return undefined;
  } finally {
    postMessage({});
  }
}

/**
 * Puts the files of a tar archive among Python's. Python's own tarfile would double the time of a start.
 * @param {any} FS
 * @param {Uint8Array} tar
 */
function unpack(FS, tar) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) => decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const [name, size, prefix] = [field(0, 100), Number.parseInt(field(124, 12), 8), field(345, 155)];
    const path = [ROOT, prefix, name].filter(Boolean).join("/");
    at += TAR_BLOCK;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, tar.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

/** @param {Json} parts */
async function startPyodide(parts) {
  const compressed = fetchCompressed([parts.runtime, parts.wasm, parts.core]);
  const fetched = Promise.all([import(addressOf(parts.loader)), fetch(addressOf(parts.lock)), ...compressed]);
  const [{ loadPyodide }, lock, script, wasm, core] = await fetched.catch(unreachable);
  const runtime = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  // Pyodide's loader can only fetch its two binary files, so it is handed them in this way. It fetches nothing else.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(EMPTY_ZIP);
  return loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: runtime.default,
    lockFileContents: await lock.json(),
    env: { PYTHONPATH: ROOT },
    fsInit: (/** @type {any} */ FS) => unpack(FS, new Uint8Array(core)),
  });
}

/**
 * Resolves to the function that answers a job.
 * @param {Json} site
 */
async function start({ parts, folderJobs }) {
  const pyodide = await startPyodide(parts);
  const python = pyodide.pyimport("quiltgen.studio.site.worker");
  python.fetch_on_import(
    ROOT,
    (/** @type {string} */ name) => fetchLibrary(parts[name]),
    (/** @type {any} */ tar) => unpack(pyodide.FS, tar.toJs()),
  );
  const run = python.start(DESIGNS) ?? unreachable();
  const folder = new StoredFolder(pyodide.FS, DESIGNS);

  return async (/** @type {Json} */ { job, body, query }) => {
    const bytes = await new Blob([body]).arrayBuffer();
    const dispatch = () => {
      const reply = run(job, bytes, JSON.stringify(query));
      const values = reply.toJs({ dict_converter: Object.fromEntries });
      reply.destroy();
      return values;
    };
    return folderJobs.includes(job) ? folder.changing(dispatch) : folder.reading(dispatch);
  };
}

/** @type {(request: Json) => Promise<Json>} */
let answerTo;

self.onmessage = async ({ data }) => {
  try {
    if (data.site) answerTo = await start(data.site);
    postMessage({ answer: data.site ? {} : await answerTo(data) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: error instanceof Unreachable ? "network" : data.site ? "start" : "job" });
  }
};
