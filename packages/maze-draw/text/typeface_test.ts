import assert from "node:assert/strict";
import { type Line, Typeface } from "./typeface.ts";

const typeface = await Typeface.open(undefined, "regular");
const seen = ({ glyphs }: Line) =>
  String.fromCodePoint(...glyphs.flatMap(({ glyph }) => glyph.codePoints));
const backward = (text: string) => [...text].reverse().join("");

Deno.test("Right-to-left words are reversed, but not their numbers, Latin or brackets", () => {
  assert.equal(seen(typeface.line("שלום 12 (Clew)")), `(Clew) 12 ${backward("שלום")}`);
  assert.equal(seen(typeface.line("Say שלום 12!")), `Say 12 ${backward("שלום")}!`);
  assert.equal(seen(typeface.line("باب ١٢")), `١٢ ${backward("باب")}`);
});

Deno.test("Arabic letters take their joined forms", () => {
  assert.equal(new Set(typeface.line("ببب").glyphs.map(({ glyph }) => glyph.id)).size, 3);
});

Deno.test("Each script is shaped by its own rules, whatever comes before it", () => {
  const decodeIds = (text: string) => typeface.line(text).glyphs.map(({ glyph }) => glyph.id);
  assert.deepEqual(decodeIds("שלום ببب").slice(0, 3), decodeIds("ببب"));
});

Deno.test("Lines are filled, and a word that is too long is broken at its dashes, or else anywhere", () => {
  assert.deepEqual(typeface.wrapped("go to the_long_name", 5).map(seen), [
    "go to",
    "the_long_",
    "name",
  ]);
  assert.deepEqual(typeface.wrapped("mmmmm", 2).map(seen), ["mm", "mm", "m"]);
});

Deno.test("A line is as wide as its glyphs are placed, with kerning", () => {
  const { glyphs, width } = typeface.line("AVAV");
  const ems = glyphs.map(({ glyph }) => glyph.advanceWidth / typeface.font.unitsPerEm);
  assert.equal(width, glyphs.at(-1)!.x + ems.at(-1)!);
  assert.ok(width < ems.reduce((a, b) => a + b) - 0.1);
});

Deno.test("A long text breaks between words, and each line keeps the paragraph's direction", () => {
  assert.deepEqual(typeface.lines("one two three four", 6, 2).map(seen), ["one two", "three four"]);
  assert.deepEqual(
    typeface.lines("שלום עולם Clew יפה", 6, 2).map(seen)[1],
    `${backward("יפה")} Clew`,
  );
});

Deno.test("Typefaces share no glyphs, so what one has set does not change the next one's text", async () => {
  // This outline is made of the glyphs of Z and a caron, which it meets with no characters.
  assert.ok(typeface.line("Ž").glyphs[0]!.glyph.path.bbox.width > 0);
  const next = (await Typeface.open(undefined, "regular")).line("Z");
  assert.equal(seen(next), "Z");
  assert.notEqual(next.glyphs[0]!.glyph, typeface.line("Z").glyphs[0]!.glyph);
});

Deno.test("The built-in font has all that PDF's standard one has", () => {
  const western = new TextDecoder("windows-1252").decode(
    Uint8Array.from({ length: 224 }, (_, at) => 32 + at),
  );
  assert.match(typeface.checked(western.replace(/\p{Cc}/gu, "")), /€.*™.*ÿ$/);
});
