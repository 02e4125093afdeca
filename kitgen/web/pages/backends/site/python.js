// Loads Pyodide and kitgen, from the files that kitgen/web/site/layout.py lists in the manifest.

import * as canvas from "./canvas.js";

const SITE = new URL("../../../", import.meta.url);
const PACKAGES = "/packages";
/** Of the progress bar. The rest is for starting Python. */
const DOWNLOAD_SHARE = 0.85;

export class Unreachable extends Error {}

/** @param {string | URL} path */
async function fetched(path) {
  const response = await fetch(new URL(path, SITE)).catch(() => null);
  if (!response?.ok) throw new Unreachable(String(path));
  return response;
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function unpacked(path, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetched(path)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body).arrayBuffer().catch(() => Promise.reject(new Unreachable(path)));
}

/**
 * Several times faster than Pyodide's own unpacking, which is written in Python.
 * @param {ArrayBuffer} archive
 */
function filesIn(archive) {
  const [bytes, decoder] = [new Uint8Array(archive), new TextDecoder()];
  /** @type {Map<string, Uint8Array>} */
  const found = new Map();
  for (let at = 0; bytes[at];) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) =>
      decoder.decode(bytes.subarray(at + start, at + start + length)).split("\0")[0];
    const path = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = parseInt(field(124, 12), 8);
    found.set(path, bytes.subarray(at + 512, at + 512 + size));
    at += 512 + Math.ceil(size / 512) * 512;
  }
  return found;
}

/** @param {any} files Pyodide's file system. @param {ArrayBuffer} archive */
function untar(files, archive) {
  for (const [name, data] of filesIn(archive)) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, data, { canOwn: true });
  }
}

/** The answers that need no Python, by their operations. @param {ArrayBuffer} archive */
function readyMade(archive) {
  const files = filesIn(archive);
  const { answer, fonts } = JSON.parse(new TextDecoder().decode(files.get("welcome.json")));
  const faces = Object.entries(fonts).map(([family, path]) => ({ family, data: files.get(path)?.slice() }));
  return { welcome: answer, fonts: { result: { fonts: faces } } };
}

/**
 * Gives the `BrowserEngine` of kitgen/web/site/runtime/browser_engine.py.
 * @param {(report: import("../backend.js").Report) => void} report
 * @param {(answers: Record<string, import("../backend.js").Answer>) => void} offer Told well before that.
 */
export async function startPython(report, offer) {
  const manifest = await (await fetched(new URL("manifest.json", import.meta.url))).json();
  const first = ["wasm", "standard", "libraries", "kitgen"].map((name) => manifest.packs[name]);
  const total = first.reduce((sum, pack) => sum + pack.size, manifest.packs.welcome.size);
  let [loaded, shown] = [0, ""];
  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    const text = `Loading: ${(loaded / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
    if (text !== shown) report({ text: (shown = text), share: (DOWNLOAD_SHARE * loaded) / total });
  }
  // By itself, so that on a slow line it does not wait behind the rest.
  const welcome = await unpacked(manifest.packs.welcome.path, count);
  offer(readyMade(welcome));
  /** @param {string} path */
  const script = (path) =>
    import(new URL(path, SITE).href).catch(() => Promise.reject(new Unreachable(path)));
  const [loader, runtime, wasm, standard, ...archives] = await Promise.all([
    script(manifest.loader),
    script(manifest.runtime),
    ...first.map((pack) => unpacked(pack.path, count)),
  ]);

  report({ text: "Starting the editor", share: DOWNLOAD_SHARE });
  const stdLibURL = URL.createObjectURL(new Blob([standard]));
  // Pyodide has no option for where its WebAssembly comes from.
  const plainFetch = self.fetch;
  self.fetch = async (url, options) =>
    String(url).endsWith("/pyodide.asm.wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(url, options);
  const pyodide = await loader.loadPyodide({
    indexURL: SITE.href,
    packageBaseUrl: SITE.href,
    lockFileContents: manifest.lock,
    createPyodideModule: runtime.default,
    stdLibURL,
    env: { PYTHONPATH: PACKAGES },
    fsInit: async (/** @type {any} */ files) =>
      [welcome, ...archives].forEach((archive) => untar(files, archive)),
  });
  self.fetch = plainFetch;
  URL.revokeObjectURL(stdLibURL);

  report({ text: "Starting the editor", share: (1 + DOWNLOAD_SHARE) / 2 });
  /** @param {string} name */
  const install = async (name) => untar(pyodide.FS, await unpacked(manifest.packs[name].path));
  return pyodide.pyimport("kitgen.web.site.runtime.start").start(canvas, manifest.later, install);
}
