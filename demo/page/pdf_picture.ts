// Loaded, with PDF.js, for the first preview of a PDF.

import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

const WIDTH = 1000;

/** The first page of a PDF, as a PNG. */
export async function renderPdf(data: Uint8Array): Promise<Blob> {
  const task = getDocument({ data, disableFontFace: true, verbosity: 0 });
  try {
    const page = await (await task.promise).getPage(1);
    const viewport = page.getViewport({ scale: WIDTH / page.getViewport({ scale: 1 }).width });
    const canvas = new OffscreenCanvas(viewport.width, viewport.height);
    await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
    return await canvas.convertToBlob();
  } finally {
    await task.destroy();
  }
}
