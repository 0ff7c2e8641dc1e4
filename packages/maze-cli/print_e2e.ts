// What a print shop's programs make of Clew's files.

import assert from "node:assert/strict";
import { inFolder, succeed } from "#testing/processes.ts";

const BOOK = "clew book --count 3 --size 6x8 --grow-to 12x16 --seed s --paper 6x9in --output b.pdf";

/** The box round the ink of each page, in points: left, bottom, right, top. */
const inkBoxes = (folder: string) =>
  [...succeed("gs -q -o - -sDEVICE=bbox b.pdf 2>&1", folder).matchAll(/HiResBoundingBox: (.*)/g)]
    .map(([, box]) => box!.split(" ").map(Number) as [number, number, number, number]);

Deno.test("A book has its font embedded, and takes black ink alone", () =>
  inFolder((folder) => {
    succeed(`${BOOK} --title 'Łódź Λαβύρινθος Лабиринт'`, folder);
    assert.match(
      succeed("pdffonts b.pdf | tail -n +3", folder),
      /^DejaVuSans\S* +CID TrueType +Identity-H +yes.*\n$/,
    );
    assert.match(
      succeed("pdftotext -layout b.pdf -", folder),
      /Łódź\s+Λαβύρινθος\s+Лабиринт.*\f\s*Maze 1.*Start.*\n *2\n\f.*Finish.*Solutions.* 5\n\f$/s,
    );
    const plates = succeed("gs -q -o - -sDEVICE=inkcov b.pdf", folder).trim().split("\n");
    assert.deepEqual(
      plates.map((line) => line.trim().split(/ +/, 4).map((share) => Number(share) > 0)),
      Array(5).fill([false, false, false, true]),
    );
  }));

Deno.test("All ink keeps within the margins, even that of a long title", () =>
  inFolder((folder) => {
    const margins = "--margin 30pt --inside-margin 1in --outside-margin 20pt";
    for (
      const flags of [
        `--title ${"AV".repeat(40)}`,
        "--shape hex --style tubes --per-page 2 --wall-thickness 2pt",
      ]
    ) {
      succeed(`${BOOK} ${margins} --colors background=none ${flags}`, folder);
      const boxes = inkBoxes(folder);
      assert.ok(boxes.length >= 4);
      boxes.forEach(([left, bottom, right, top], index) => {
        const [before, after] = index % 2 === 0 ? [72, 20] : [20, 72];
        const spare = [left - before, bottom - 30, 432 - after - right, 648 - 30 - top];
        assert.ok(spare.every((points) => points > -0.1), `page ${index + 1}: ${spare}`);
      });
    }
  }));

Deno.test("A book's words can be changed, or all left out", () =>
  inFolder((folder) => {
    const words = (flags: string) =>
      succeed(`${BOOK} ${flags} && pdftotext -raw b.pdf -`, folder).replace(/\s+/g, " ").trim();
    assert.equal(
      words(
        "--no-cover --no-heading --no-caption --no-page-numbers --start-label= --finish-label=",
      ),
      "",
    );
    assert.equal(
      words(
        "--count 1 --title T --subtitle S --heading 'Nr {n}' --caption '{size}' --answers-heading L --no-arrows --no-page-numbers",
      ),
      "T S Nr 1 6 x 8 L Nr 1",
    );
  }));

Deno.test("The number in a Hebrew title reads as it was typed", () =>
  inFolder((folder) => {
    succeed(`${BOOK} --title 'שלום 12'`, folder);
    const words = [
      ...succeed("pdftotext -bbox -l 1 b.pdf -", folder).matchAll(/xMin="([\d.]+)".*>(.*)<\/word/g),
    ];
    const [number, hebrew] = [/^12$/, /ש/].map((word) =>
      Number(words.find((found) => word.test(found[2]!))![1])
    );
    assert.ok(number! < hebrew!);
  }));
