// Files into and out of the page. The engine takes and gives their bytes as base64.

/** @param {string} data */
export function bytesOf(data) {
  const letters = atob(data);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/** @param {File} file @returns {Promise<{name: string, data: string}>} */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read. Choose a file, not a folder.`));
    reader.readAsDataURL(file);
  });
}

let offered = "";

/**
 * Returns an address for the file, which lasts until the next download.
 * @param {import("../state/shapes.js").Download} download
 */
export function saveFile({ name, type, data }) {
  URL.revokeObjectURL(offered);
  offered = URL.createObjectURL(new Blob([bytesOf(data)], { type }));
  Object.assign(document.createElement("a"), { href: offered, download: name }).click();
  return offered;
}
