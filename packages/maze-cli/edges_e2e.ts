import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { inFolder, shell, succeed } from "#testing/processes.ts";
import { withRetries } from "./system/staged_file.ts";

/** The command itself, with no task between it and a signal. */
const CLEW = 'deno run -A -c "$ROOT/deno.json" "$ROOT/tools/clew.ts"';
const SMALL = "clew generate --size 1x1 --seed 1 2>/dev/null --output";

Deno.test("Writing a file keeps its mode and its links, and respects its protection", () =>
  inFolder((folder) => {
    const maze = succeed(`${SMALL} -`, folder);
    assert.equal(
      succeed(`echo old > log; ${SMALL} /dev/stdout >> log; cat log`, folder),
      `old\n${maze}`,
    );
    assert.equal(
      succeed(`umask 022; chmod 664 log; ${SMALL} log; stat -c %a log`, folder),
      "664\n",
    );
    assert.equal(
      succeed(`ln -s later link; ${SMALL} link; test -L link && cat later`, folder),
      maze,
    );
    assert.equal(succeed(`${SMALL} ${"n".repeat(255)}; cat n*`, folder), maze);
    const { status, out, err } = shell(
      "echo mine > kept; chmod 444 kept; clew generate --output kept || (cat kept; exit 2)",
      folder,
    );
    assert.deepEqual([status, out, /write-protected/.test(err)], [2, "mine\n", true]);
  }));

Deno.test("Neither Ctrl-C nor a closed standard error leaves a file half written", () =>
  inFolder((folder) => {
    const interrupted =
      `set -m; ${CLEW} generate --count 99999999 --output set.jsonl & until ls .clew-* 2>/dev/null; do sleep 0.1; done; kill -INT $!; wait $!`;
    assert.deepEqual([shell(interrupted, folder).status, succeed("ls -A", folder)], [130, ""]);
    succeed("clew generate --size 300 --output l.tmj 2>&1 | true", folder);
    assert.equal(succeed("ls -A", folder), "l.tiles.png\nl.tmj\n");
    assert.equal(JSON.parse(Deno.readTextFileSync(`${folder}/l.tmj`)).width, 601);
  }));

Deno.test("A rename that fails for a moment is tried again", () => {
  let failures = 3;
  const rename = (code: string) => () => {
    if (failures-- > 0) throw Object.assign(new Error("held"), { code });
  };
  withRetries(rename("EPERM"));
  assert.equal(failures, -1);
  failures = 1;
  assert.throws(() => withRetries(rename("ENOENT")), /held/);
});

Deno.test("The exit status survives a closed pipe, and a full disk is named", () =>
  inFolder((folder) => {
    assert.equal(shell('clew solve "$ROOT/fixtures/no_route.txt" | true', folder).status, 1);
    assert.equal(shell("clew generate --count 99999999 | head -n 1", folder).status, 0);
    const { status, err } = shell("clew generate > /dev/full", folder);
    assert.deepEqual([status, /Cannot write the output: .*space/i.test(err)], [2, true]);
  }));

Deno.test("A random walk that will look hung says so at once", () =>
  inFolder((folder) => {
    const { out } = shell(
      `set -m; ${CLEW} generate --algorithm wilson --size 1x100000 >/dev/null 2>said & until grep long said; do sleep 0.1; done; kill -9 $!`,
      folder,
    );
    assert.match(out, /very long. kruskal/);
  }));

Deno.test("A PNG that inflates to far more than it declares is refused in little memory", () =>
  inFolder((folder) => {
    const chunk = (type: string, data: Uint8Array) => {
      const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
      whole.writeUInt32BE(data.length);
      whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
      return whole;
    };
    const header = chunk("IHDR", Buffer.from("0000000a0000000a0800000000", "hex"));
    Deno.writeFileSync(
      `${folder}/bomb.png`,
      Buffer.concat([
        Buffer.from("89504e470d0a1a0a", "hex"),
        header,
        chunk("IDAT", deflateSync(Buffer.alloc(3e8))),
        chunk("IEND", Buffer.alloc(0)),
      ]),
    );
    Deno.writeTextFileSync(
      `${folder}/main.js`,
      `import { readMaze } from "@clew/maze-formats";
      await readMaze(Deno.readFileSync("bomb.png")).catch((error) => console.log(error.message));
      console.log(/VmHWM.*/.exec(Deno.readTextFileSync("/proc/self/status"))[0]);`,
    );
    const out = succeed('deno run -A -c "$ROOT/deno.json" main.js', folder);
    assert.match(out, /not that of 10 x 10 pixels/);
    assert.ok(Number(/(\d+) kB/.exec(out)![1]) < 200_000, out);
  }));

Deno.test("Other programs' pictures are read, and librsvg opens an SVG of 1300 x 1300", () =>
  inFolder((folder) => {
    succeed(
      "clew generate --size 9x6 --seed 2 --solution --output m.svg && rsvg-convert -z 1.3 m.svg -o m.png",
      folder,
    );
    const moves = (source: string) =>
      JSON.parse(succeed(`${source} | clew solve - --json`, folder)).moves;
    assert.equal(moves("cat m.png"), moves("clew generate --size 9x6 --seed 2 --format json"));
    succeed(
      "clew generate --size 1300 --seed 1 --solution --output big.svg && rsvg-convert -w 50 big.svg -o big.png",
      folder,
    );
  }));
