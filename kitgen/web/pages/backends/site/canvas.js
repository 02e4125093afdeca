// Pixel work for kitgen/web/site/runtime/canvas.py, on the picture that was opened last.

/** @typedef {{toJs: () => Uint8Array<ArrayBuffer>}} PythonBytes */

/** @type {ImageBitmap | undefined} */
let picture;

/**
 * @param {number} width
 * @param {number} height
 */
function surface(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no memory left for this picture.");
  context.imageSmoothingQuality = "high";
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
function pixelsOf(context) {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/**
 * A part of the picture, reduced by halves, since some browsers would skip pixels in one long step.
 * @param {number[]} part Left, top, width and height.
 * @param {number} width
 * @param {number} height
 */
function reduced([x, y, across, down], width, height) {
  const LARGEST = 2048;
  let times = 1;
  while (times * 4 * width <= across && times * 2 * Math.max(width, height) <= LARGEST) times *= 2;
  let context = surface(width * times, height * times);
  if (picture) context.drawImage(picture, x, y, across, down, 0, 0, width * times, height * times);
  while (times > 1) {
    times /= 2;
    const half = surface(width * times, height * times);
    half.drawImage(context.canvas, 0, 0, width * times, height * times);
    context = half;
  }
  return context;
}

/**
 * Decodes it, upright and in sRGB, and gives its size: nought if it is damaged.
 * @param {PythonBytes} file
 */
export async function open(file) {
  picture?.close();
  picture = await createImageBitmap(new Blob([file.toJs()])).catch(() => undefined);
  return [picture?.width ?? 0, picture?.height ?? 0];
}

/** @type {(left: number, top: number, right: number, bottom: number, width: number, height: number) => unknown} */
export const cut = (left, top, right, bottom, width, height) =>
  pixelsOf(reduced([left, top, right - left, bottom - top], width, height));

/** @type {(width: number, height: number, colour: string, fills: number, radius: number) => unknown} */
export const onPlate = (width, height, colour, fills, radius) => {
  const plate = surface(width, height);
  plate.fillStyle = colour;
  plate.roundRect(0, 0, width, height, radius);
  plate.fill();
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * fills)));
  const emblem = reduced([0, 0, picture?.width ?? 0, picture?.height ?? 0], across, down);
  plate.drawImage(emblem.canvas, (width - across) >> 1, (height - down) >> 1);
  return pixelsOf(plate);
};

/** @type {(pixels: PythonBytes, width: number, height: number, quality: number) => Promise<ArrayBuffer>} */
export const jpeg = async (pixels, width, height, quality) => {
  const context = surface(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.toJs()), width, height), 0, 0);
  return (await context.canvas.convertToBlob({ type: "image/jpeg", quality })).arrayBuffer();
};
