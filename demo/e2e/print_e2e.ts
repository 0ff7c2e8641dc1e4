import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decode } from "fast-png";
import jpeg from "jpeg-js";
import type { Page } from "playwright-core";
import { inFolder, succeed } from "#testing/processes.ts";
import {
  browserTest,
  CALM,
  choose,
  drop,
  enter,
  PHONE,
  pick,
  press,
  saved,
  unfold,
} from "./harness.ts";

const MOUSE = Deno.readFileSync(new URL("../../docs/book/mouse.svg", import.meta.url));

async function preview(page: Page) {
  await page.waitForTimeout(100);
  await page.waitForSelector(".preview[aria-busy=false]");
  return page.getByLabel("Preview");
}

async function previewPixels(page: Page) {
  const url = await (await preview(page)).locator("img").evaluate(
    async (image: HTMLImageElement) => {
      await image.decode();
      const canvas = document.createElement("canvas");
      Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
      canvas.getContext("2d")!.drawImage(image, 0, 0);
      return canvas.toDataURL();
    },
  );
  return decode(Buffer.from(url.split(",")[1]!, "base64"));
}

browserTest(
  "The preview is the sheet that is saved, on the chosen paper, also after a reload",
  async (visit) => {
    for (const screen of [{}, PHONE]) {
      const page = await unfold(await visit("width=16&height=6&seed=5", { ...CALM, ...screen }));
      const link = page.url();
      await drop(page, "mouse.svg", MOUSE, page.getByText("A picture at the start"));
      await page.getByText("At the start: mouse.svg").waitFor();
      assert.equal(page.url(), link);
      assert.match((await (await preview(page)).textContent())!, /Text cannot hold your pictures/);
      await choose(page, "Format", "pdf");
      await choose(page, "Paper", "letter");
      await page.getByLabel("Heat map").check();
      await preview(page);

      await page.reload();
      await page.waitForSelector("canvas[data-view]");
      await unfold(page);
      await page.getByText("At the start: mouse.svg").waitFor();
      const [shown, pdf] = [await previewPixels(page), await saved(page, "Save the maze")];
      await inFolder((folder) => {
        Deno.writeFileSync(`${folder}/a.pdf`, pdf);
        assert.match(
          succeed("pdfinfo a.pdf && pdfimages -list a.pdf", folder),
          /612 x 792 pts[^]* image /,
        );
        succeed(
          `pdftoppm -png -singlefile -scale-to-x ${shown.width} -scale-to-y ${shown.height} a.pdf a`,
          folder,
        );
        const { data } = decode(Deno.readFileSync(`${folder}/a.png`));
        const count = shown.width * shown.height;
        let [inked, differing] = [0, 0];
        for (let pixel = 0; pixel < count; pixel++) {
          inked += +(data[3 * pixel]! < 240);
          differing += +(Math.abs(data[3 * pixel]! - shown.data[shown.channels * pixel]!) > 60);
        }
        assert.ok(
          inked > count / 5 && differing < count / 50,
          `${inked} and ${differing} of ${count}`,
        );
      });
    }
  },
);

browserTest("A file has the size that is shown before it is saved", async (visit) => {
  const page = await unfold(await visit("width=8&height=8&seed=5", CALM));
  await choose(page, "Format", "png");
  for (const width of [1600, 500]) {
    if (width !== 1600) await enter(page, "File width, pixels", `${width}`);
    assert.equal(
      await (await preview(page)).textContent(),
      `${width.toLocaleString("en")} × ${width.toLocaleString("en")} pixels.`,
    );
    assert.equal(decode(await saved(page, "Save the maze")).width, width);
  }
  const round = await unfold(await visit("shape=polar&seed=5", CALM));
  await choose(round, "Format", "stl");
  assert.equal(await (await preview(round)).textContent(), "180 × 180 mm.");
  const stl = new DataView((await saved(round, "Save the maze")).buffer);
  const xs = Array.from(
    { length: stl.getUint32(80, true) },
    (_, face) => stl.getFloat32(96 + 50 * face, true),
  );
  const across = xs.reduce((a, b) => Math.max(a, b)) - xs.reduce((a, b) => Math.min(a, b));
  assert.ok(Math.abs(across - 180) < 1, `${across} mm`);
});

browserTest("An error goes when the next try succeeds", async (visit) => {
  const page = await unfold(await visit("width=8&height=8&seed=5", CALM));
  await enter(page, "Mazes in a booklet", "0");
  await press(page, "Save a booklet");
  await page.locator(".problem").waitFor();
  await enter(page, "Mazes in a booklet", "1");
  await saved(page, "Save a booklet");
  await page.locator(".problem").waitFor({ state: "detached" });
  for (const [contents, state] of [["no picture", "attached"], [MOUSE, "detached"]] as const) {
    await drop(page, "a.svg", contents, page.getByText("A picture at the finish"));
    await page.locator(".problem").waitFor({ state });
  }
});

browserTest("While a photo is read, the page says so and can still be used", async (visit) => {
  const page = await unfold(await visit("width=8&height=8&seed=5", CALM));
  const [width, height] = [4000, 3000];
  const data = new Uint8Array(4 * width * height).map((_, at) => at * at >> 20);
  await pick(page, "photo.jpg", jpeg.encode({ width, height, data }, 30).data);
  await page.getByText("Opening photo.jpg…").waitFor();
  await press(page, "Step forward");
  await page.waitForSelector(".stage:has(.busy) ~ * [data-step='1']");
  await page.locator(".busy").waitFor({ state: "detached", timeout: 120_000 });
});

browserTest("On a short phone, the whole preview can be seen at once", async (visit) => {
  const viewport = { width: 375, height: 667 };
  const page = await unfold(await visit("width=6&height=6", { ...CALM, ...PHONE, viewport }));
  await choose(page, "Format", "pdf");
  const share = await (await preview(page)).evaluate((figure) => {
    figure.scrollIntoView({ block: "center" });
    return new Promise((done) =>
      new IntersectionObserver(([entry]) => done(entry!.intersectionRatio)).observe(figure)
    );
  });
  assert.ok(Number(share) > 0.99, `${share}`);
});
