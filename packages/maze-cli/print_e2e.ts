// What a print shop's programs make of Clew's files.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { inFolder, shell, succeed } from "#testing/processes.ts";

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
      /^[A-Z]{6}\+DejaVuSans +CID TrueType +Identity-H +yes +yes.*\n$/,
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

Deno.test("The manual's plan makes a book of 60, in black ink, with chapters on right-hand pages", () =>
  inFolder((folder) => {
    const { puzzles, warnings } = JSON.parse(
      succeed('clew book "$ROOT/docs/book/plan.yaml" --output b.pdf --json', folder),
    );
    assert.deepEqual([puzzles.length, warnings], [60, []]);
    const pages = succeed("pdftotext -layout b.pdf -", folder).split("\f");
    for (const chapter of ["Warming up", "Other cells", "Round and round", "Upstairs and down"]) {
      assert.equal(pages.findIndex((page) => page.includes(chapter)) % 2, 0, chapter);
    }
    assert.match(pages[2]!, /How to play\s+Find a way/);
    const headings = [...pages.join("").matchAll(/Maze (\d+) +(★+)☆*/g)];
    const numbers = Array.from({ length: 60 }, (_, index) => index + 1);
    assert.deepEqual(headings.map(([, number]) => +number!), [...numbers, ...numbers]);
    const byDifficulty = numbers.toSorted((a, b) =>
      puzzles[a - 1].difficulty - puzzles[b - 1].difficulty
    );
    assert.deepEqual(
      byDifficulty.map((number) => headings[number - 1]![2]!.length),
      numbers.map((number) => Math.ceil(number / 12)),
    );
    for (const plates of succeed("gs -q -o - -sDEVICE=inkcov b.pdf", folder).trim().split("\n")) {
      assert.match(plates, /^( *0\.00000){3} /);
    }
  }));

Deno.test("A WOFF font is embedded so that it shows, and a WOFF2 is refused", () =>
  inFolder(async (folder) => {
    const ttf = readFileSync(new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSerif.ttf")));
    for (const targetFormat of ["woff", "woff2"] as const) {
      writeFileSync(`${folder}/a.${targetFormat}`, await subsetFont(ttf, "Ta", { targetFormat }));
    }
    const page =
      "clew generate --size 2 --title T --no-caption --no-arrows --colors wall=none,background=none --output b.pdf";
    succeed(`${page} --font a.woff`, folder);
    const [left, , right] = inkBoxes(folder)[0]!;
    assert.ok(right - left > 10 && right - left < 20);
    assert.match(shell(`${page} --font a.woff2`, folder).err, /Cannot embed a WOFF2 font/);
  }));

Deno.test("A book's font needs only the characters that are printed", () =>
  inFolder(async (folder) => {
    const ttf = readFileSync(new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf")));
    writeFileSync(`${folder}/a.ttf`, await subsetFont(ttf, "אב 0123456789"));
    const texts = "--heading 'א {n}' --answers-heading ב --caption Seed --no-caption";
    succeed(`${BOOK} --font a.ttf --no-cover --no-arrows ${texts}`, folder);
  }));

Deno.test("admesh finds each STL whole, with nothing to mend, and of the volume that it should have", () =>
  inFolder((folder) => {
    const createReport = (flags: string) => {
      const report = succeed(
        `clew generate --seed 1 ${flags} --output a.stl && admesh a.stl`,
        folder,
      );
      const figure = (name: string) => Number(new RegExp(`${name} +: +([\\d.]+)`).exec(report)![1]);
      const faults = [
        "Total disconnected facets",
        "Degenerate facets",
        "Facets reversed",
        "Backwards edges",
        "Normals fixed",
      ];
      assert.deepEqual(faults.map(figure), [0, 0, 0, 0, 0], flags);
      return [figure("Number of parts"), Math.round(figure("Volume"))];
    };
    assert.deepEqual(
      createReport("--size 6x4 --cell-size 1cm --wall-thickness 3mm --wall-height 7 --base 2"),
      [1, 65 * 45 * 2 + (35 * 3 * 3 + 33 * 7 * 3) * 7],
    );
    for (
      const flags of [
        "--shape hex",
        "--shape triangle",
        "--shape polar",
        "--mask-text Hi",
        "--wrap both",
      ]
    ) {
      assert.equal(createReport(flags)[0], 1, flags);
    }
    assert.equal(createReport("--size 8 --floors 3")[0], 3);
  }));
