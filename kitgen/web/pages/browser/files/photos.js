// Reduces a picture that is too large to store.

/** The engine's limit for a file. */
const MOST_BYTES = 10 * 1024 * 1024;
/** More than a card can print. */
const LONGEST_SIDE = 2400;
const JPEG_QUALITY = 0.9;

/** @param {CanvasRenderingContext2D} drawing */
function hasTransparency(drawing) {
  const { data } = drawing.getImageData(0, 0, drawing.canvas.width, drawing.canvas.height);
  return data.some((level, index) => index % 4 === 3 && level < 255);
}

/**
 * Return a picture with no side longer than this: a PNG if any of it is transparent, or else a JPEG.
 * @param {ImageBitmap} picture
 * @param {number} side
 * @returns {Promise<Blob | null>}
 */
function redraw(picture, side) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const drawing = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  drawing.imageSmoothingQuality = "high";
  drawing.drawImage(picture, 0, 0, width, height);
  const type = hasTransparency(drawing) ? "image/png" : "image/jpeg";
  return new Promise((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
}

/** Return a picture as it is if it is small enough to store, or else a smaller copy. @param {File} file */
export async function reducedToFit(file) {
  if (file.size <= MOST_BYTES) return file;
  const picture = await createImageBitmap(file).catch(() => null);
  try {
    for (let side = LONGEST_SIDE; picture; side *= 0.6) {
      const smaller = await redraw(picture, side);
      if (!smaller) break;
      if (smaller.size <= MOST_BYTES) return new File([smaller], file.name, { type: smaller.type });
    }
  } finally {
    picture?.close();
  }
  throw new Error(`“${file.name}” cannot be read as a picture. Choose a JPEG, PNG or WebP.`);
}
