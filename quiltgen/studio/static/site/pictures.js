// @ts-check
// What the browser does for the site's Python: drawing PNGs, and decoding photos.

import { offers } from "../page/server.js";

const PNG_HEADER_LENGTH = 33;
const LONGEST_SIDE = 2000; // Python shrinks every picture to this
const CANNOT_DRAW = "This browser cannot draw the picture. Close other tabs, or try on a computer.";

/**
 * @param {CanvasImageSource} picture
 * @param {number} width
 * @param {number} height
 * @param {string} background
 * @returns {Promise<Blob>}
 */
function asPng(picture, width, height, background) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error(CANNOT_DRAW);
  // Smoothing a drawing as it shrinks would make up shades that no fabric has.
  Object.assign(context, { fillStyle: background, imageSmoothingEnabled: !(picture instanceof ImageBitmap) });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(CANNOT_DRAW)))),
  );
}

/**
 * Draws an SVG as a PNG.
 * @param {Uint8Array<ArrayBuffer>} svg
 * @param {{ width: number, height: number, chunks: number[] }} order The chunks go in after the PNG's header.
 */
export async function drawnPng(svg, { width, height, chunks }) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode().catch(() => Promise.reject(new Error(CANNOT_DRAW)));
    const png = await asPng(image, width, height, "white");
    const parts = [png.slice(0, PNG_HEADER_LENGTH), Uint8Array.from(chunks), png.slice(PNG_HEADER_LENGTH)];
    return await new Blob(parts).arrayBuffer();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Whether a file is a PNG with no color profile. Python reads that itself, since some browsers guard against tracking
 * by changing a canvas's shades a little.
 * @param {Blob} file
 */
async function isPlainPng(file) {
  const head = (await file.slice(0, 65_536).text()).split("IDAT")[0];
  return head.startsWith("PNG", 1) && !head.includes("iCCP");
}

/**
 * Resolves to a photo as an upright PNG in sRGB, and to any other file as it is.
 * @param {Blob} file
 */
export async function decodedPhoto(file) {
  if (file.size > offers.most_upload_bytes || (await isPlainPng(file))) return file;
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width, photo.height].map((side) => Math.max(1, Math.round(side * scale)));
  return asPng(photo, width, height, "transparent").finally(() => photo.close());
}
