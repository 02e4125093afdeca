// Loads Pyodide and kitgen, from the files that kitgen/web/site/layout.py lists in the manifest.

import * as canvas from "./canvas.js";

const SITE = new URL("../../../", import.meta.url);
const PACKAGES = "/packages";
/** The share of the progress bar that downloading fills. The rest is for starting Python. */
const DOWNLOAD_SHARE = 0.85;

/** A file of the site that could not be fetched whole. */
export class DownloadError extends Error {}

/** Fetch a file of the site, or throw `DownloadError`. @param {string | URL} path */
async function fetchFile(path) {
  const response = await fetch(new URL(path, SITE)).catch(() => null);
  if (!response?.ok) throw new DownloadError(String(path));
  return response;
}

/**
 * Fetch a compressed pack, and return it decompressed.
 * @param {string} path
 * @param {(bytes: number) => void} count Called with the size of each part that arrives.
 */
async function fetchPack(path, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetchFile(path)).body
    ?.pipeThrough(counter)
    .pipeThrough(new DecompressionStream("gzip"));
  return new Response(body).arrayBuffer().catch(() => Promise.reject(new DownloadError(path)));
}

/**
 * Return the files in a tar archive, by their paths.
 * This is several times faster than Pyodide's own unpacking, which is written in Python.
 * @param {ArrayBuffer} archive
 */
function readTar(archive) {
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

/**
 * Unpack an archive to where Python imports from.
 * @param {any} files Pyodide's file system.
 * @param {ArrayBuffer} archive
 */
function untar(files, archive) {
  for (const [name, data] of readTar(archive)) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, data, { canOwn: true });
  }
}

/**
 * Unpack an archive that is compressed with Zstandard, which Python reads and most browsers do not.
 * @param {any} pyodide
 * @param {ArrayBuffer} archive
 */
function unpack(pyodide, archive) {
  const compressed = pyodide.toPy(new Uint8Array(archive));
  const tar = pyodide.pyimport("compression.zstd").decompress(compressed);
  untar(pyodide.FS, tar.toJs().buffer);
  compressed.destroy();
  tar.destroy();
}

/** Return the answers that need no Python, by their operations. @param {ArrayBuffer} archive */
function readyMadeAnswers(archive) {
  const files = readTar(archive);
  const { answer, fonts } = JSON.parse(new TextDecoder().decode(files.get("welcome.json")));
  const faces = Object.entries(fonts).map(([family, path]) => ({ family, data: files.get(path)?.slice() }));
  return { welcome: answer, fonts: { result: { fonts: faces } } };
}

/**
 * Start Python, and return the `BrowserEngine` of kitgen/web/site/runtime/browser_engine.py.
 * @param {(report: import("../backend.js").Report) => void} report
 * @param {(answers: Record<string, import("../backend.js").Answer>) => void} offer
 *   Called with the answers that need no Python, well before that has started.
 */
export async function startPython(report, offer) {
  const manifest = await (await fetchFile(new URL("manifest.json", import.meta.url))).json();
  const startingPacks = ["wasm", "standard", "libraries", "kitgen"].map((name) => manifest.packs[name]);
  const total = startingPacks.reduce((sum, pack) => sum + pack.size, manifest.packs.welcome.size);
  let loaded = 0;
  let lastText = "";
  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    const text = `Loading: ${(loaded / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
    if (text !== lastText) report({ text, share: (DOWNLOAD_SHARE * loaded) / total });
    lastText = text;
  }
  // By itself, so that on a slow line it does not wait behind the rest.
  const welcome = await fetchPack(manifest.packs.welcome.path, count);
  offer(readyMadeAnswers(welcome));
  /** @param {string} path */
  const importScript = (path) =>
    import(new URL(path, SITE).href).catch(() => Promise.reject(new DownloadError(path)));
  const [loader, runtime, wasm, standard, ...archives] = await Promise.all([
    importScript(manifest.loader),
    importScript(manifest.runtime),
    ...startingPacks.map((pack) => fetchPack(pack.path, count)),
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
    fsInit: async (/** @type {any} */ files) => untar(files, welcome),
  });
  self.fetch = plainFetch;
  URL.revokeObjectURL(stdLibURL);

  report({ text: "Starting the editor", share: (1 + DOWNLOAD_SHARE) / 2 });
  archives.forEach((archive) => unpack(pyodide, archive));
  pyodide.pyimport("importlib").invalidate_caches();
  /** @param {string} name */
  const install = async (name) => unpack(pyodide, await fetchPack(manifest.packs[name].path));
  return pyodide.pyimport("kitgen.web.site.runtime.start").start(canvas, manifest.later, install);
}
