// Makes a file of an SVG drawing.

/**
 * @param {string} svg
 * @param {string} type `image/png` has the browser draw it, which needs `img-src blob:` under a CSP.
 * @returns {Promise<Blob>}
 */
export async function picture(svg, type) {
  const blob = new Blob([svg], { type: "image/svg+xml" });
  if (type === blob.type) return blob;
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type });
}
