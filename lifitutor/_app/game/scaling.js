// A phone's photo is far larger than is kept, and slow to send.

const QUALITY = 0.9;

/**
 * The file as it is, if it is small already or the browser cannot read it.
 * @param {File} file
 * @param {number} longest The pixels of its longer side.
 * @returns {Promise<Blob>}
 */
export async function scaledDown(file, longest) {
  const image = await createImageBitmap(file).catch(() => null);
  const scale = image ? longest / Math.max(image.width, image.height) : 1;
  if (!image || scale >= 1) return file;
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) return file;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const type = file.type === "image/jpeg" || longest > 1000 ? "image/jpeg" : "image/png";
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, QUALITY));
}
