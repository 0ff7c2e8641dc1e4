// A book and its cover, measured against what print-on-demand services ask for.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { inFolder, shell, succeed } from "#testing/processes.ts";

const BOOK = "clew book --size 6x7 --seed s --output b.pdf";
const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>';

/** Each word of a PDF, with its box in points from the top left. */
const wordsIn = (file: string, folder: string) =>
  [
    ...succeed(`pdftotext -bbox ${file} -`, folder)
      .matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*)</g),
  ]
    .map(([, left, top, right, bottom, word]) => ({
      word,
      left: +left!,
      top: +top!,
      right: +right!,
      bottom: +bottom!,
    }));

/** The kind, the width in pixels and the resolution of each image in a PDF. */
const imagesIn = (file: string, folder: string) =>
  succeed(`pdfimages -list ${file} | tail -n +3`, folder).trim().split("\n").map((line) => {
    const fields = line.trim().split(/ +/);
    return { type: fields[2], width: +fields[3]!, ppi: +fields[12]! };
  });

Deno.test("A cover is two pages and the spine wide, with bleed, and its barcode area is empty", () =>
  inFolder((folder) => {
    const flags = "--paper 6x9in --cover-output c.pdf --title Tangles --author Someone";
    succeed(
      `${BOOK} ${flags} --count 96 --page-thickness 0.0025in --back-text '${"word ".repeat(250)}'`,
      folder,
    );
    assert.match(succeed("pdfinfo b.pdf", folder), /Pages: +121\n/);
    const spine = 122 * 0.0025 * 72;
    const [, width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(
      succeed("pdfinfo c.pdf", folder),
    )!;
    assert.deepEqual([+width!, +height!], [2 * 432 + spine + 18, 648 + 18]);

    const words = wordsIn("c.pdf", folder);
    const onSpine = words.filter(({ left, right }) => right > 441 && left < 441 + spine);
    assert.deepEqual(onSpine.map(({ word }) => word), ["Tangles", "·", "Someone"]);
    assert.equal(
      words.filter(({ word, right }) => word === "word" && right < 441 - 36).length,
      250,
    );
    const isEmpty = (x: number, y: number, width: number, height: number) => {
      const crop = `pdftoppm -r 72 -gray -x ${x} -y ${y} -W ${width} -H ${height} c.pdf`;
      const levels = `${crop} | tail -c ${width * height} | od -An -v -tu1 -w1 | sort -u | wc -l`;
      return succeed(levels, folder).trim() === "1";
    };
    const areas = [[279, 552, 144, 87], [436, 0, 9, 666], [459, 0, 9, 666], [
      446,
      0,
      12,
      666,
    ]] as const;
    // The barcode and both folds are clear, and the middle of the spine is not.
    assert.deepEqual(areas.map(([x, y, width, height]) => isEmpty(x, y, width, height)), [
      true,
      true,
      true,
      false,
    ]);
  }));

Deno.test("A thin book has no spine text, and one too thin to bind gets a warning", () =>
  inFolder((folder) => {
    const { err } = shell(`${BOOK} --count 3 --title Tangles --cover-output c.pdf`, folder);
    assert.match(err, /has 5 pages, and printers bind from 24/);
    assert.equal(wordsIn("c.pdf", folder).filter(({ word }) => word === "Tangles").length, 1);
  }));

Deno.test("A fault in the cover's options writes neither file", () =>
  inFolder((folder) => {
    const faults = {
      "--cover-output c.pdf --cover-color bleu": /--cover-color "bleu"/,
      "--cover-output c.pdf --page-thickness 2": /--page-thickness 2: it must be at most/,
      [`--cover-output c.pdf --back-text '${"long ".repeat(1900)}' --paper 5x8in`]:
        /above the barcode/,
      "--cover-output b.pdf": /one would replace the other/,
      "--back-text Hello": /without --cover-output/,
    };
    for (const [flags, message] of Object.entries(faults)) {
      assert.match(shell(`${BOOK} ${flags}`, folder).err, message);
      assert.ok(!existsSync(`${folder}/b.pdf`) && !existsSync(`${folder}/c.pdf`));
    }
  }));

Deno.test("Pictures have no transparency, and at least 300 ppi or else a warning", () =>
  inFolder((folder) => {
    writeFileSync(`${folder}/disc.svg`, DISC);
    writeFileSync(
      `${folder}/tiny.png`,
      encode({ width: 8, height: 8, data: new Uint8Array(256).fill(99) }),
    );
    writeFileSync(`${folder}/plan.yaml`, "sections:\n- picture: disc.svg\n- count: 20\n");
    const flags =
      "plan.yaml --paper letter --start-picture disc.svg --cover-output c.pdf --cover-picture";
    assert.doesNotMatch(shell(`${BOOK} ${flags} disc.svg`, folder).err, /Warning/);
    const images = ["b.pdf", "c.pdf"].flatMap((file) => imagesIn(file, folder));
    assert.equal(images.length, 22);
    assert.deepEqual(images.filter(({ type, ppi }) => type !== "image" || ppi < 300), []);
    const { err } = shell(`${BOOK} ${flags} tiny.png --finish-picture tiny.png`, folder);
    assert.match(err, /On page 3 .* only \d+ pixels per inch.*--finish-picture/);
    assert.match(err, /On the cover, .*--cover-picture/);
  }));

Deno.test("Default margins are half an inch or more, and the gutter grows with the pages", () =>
  inFolder((folder) => {
    const gutters = [[20, 27], [130, 36], [250, 45]].map(([count, least]) => {
      const flags = `--paper 5x8in --size 12x7 --no-turn --count ${count} --colors background=none`;
      assert.doesNotMatch(shell(`${BOOK} ${flags}`, folder).err, /Warning/);
      const [left, bottom, right, top] = /HiResBoundingBox: (.*)/
        .exec(succeed("gs -q -o - -sDEVICE=bbox -sPageList=3 b.pdf 2>&1", folder))![1]!.split(" ")
        .map(Number);
      assert.ok(Math.min(bottom!, 360 - right!, 576 - top!) >= 36 && left! >= least!);
      return left!;
    });
    assert.ok(gutters[0]! + 5 < gutters[1]! && gutters[1]! + 5 < gutters[2]!, `${gutters}`);
    const { err } = shell(
      `${BOOK} --count 250 --inside-margin 0.5in --outside-margin 0.3in`,
      folder,
    );
    assert.match(err, /outside margin is 0.3 in, and printers ask for 0.5 in/);
    assert.match(err, /inside margin is 0.5 in, and printers ask for 0.625 in at 314 pages/);
  }));

Deno.test("A section of text can be centred, sized, and put after the answers", () =>
  inFolder((folder) => {
    const last = "{ text: Goodbye, align: center, text-size: 30pt, after-answers: true }";
    writeFileSync(`${folder}/plan.yaml`, `margin: 1in\nsections:\n- ${last}\n- count: 1\n`);
    succeed(`${BOOK} plan.yaml --paper letter`, folder);
    assert.match(succeed("pdftotext b.pdf -", folder), /Solutions.*\fGoodbye/s);
    const { left, top, right, bottom } = wordsIn("b.pdf", folder).find(({ word }) =>
      word === "Goodbye"
    )!;
    assert.ok(Math.abs(left + right - 612) < 1 && bottom - top > 30);
    writeFileSync(`${folder}/plan.yaml`, "sections:\n- count: 1\n  after-answers: true\n");
    assert.match(shell(`${BOOK} plan.yaml`, folder).err, /line 3: .*has no puzzles/);
  }));
