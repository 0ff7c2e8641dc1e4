import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { inFolder } from "#testing/processes.ts";
import { RIGHT } from "#testing/students.ts";
import { BFS, solverFile, writeFiles } from "#testing/submissions.ts";
import { checkAlgorithm } from "./mod.ts";
import { type Assignment, checkSubmission } from "./sandbox/mod.ts";
import { MARKER } from "./sandbox/protocol.ts";

const LEAKY = { sanitizeOps: false, sanitizeResources: false };
const SECRET = "the answer is 42";

function check(
  code: string,
  others: Record<string, string> = {},
  assignment: Partial<Assignment> = {},
) {
  const files = Object.entries({ "mine.mjs": code, ...others }).map(([name, text]) =>
    [name, new TextEncoder().encode(text)] as const
  );
  return checkSubmission({ entry: "mine.mjs", files: new Map(files) }, {
    deno: Deno.execPath(),
    ...assignment,
  });
}

Deno.test("Clew's own algorithms pass the check, as do right ones that are written plainly", () => {
  const all = [...generators, ...solvers.filter((each) => !each.threaded), ...Object.values(RIGHT)];
  for (const algorithm of all) {
    const { passed, text } = checkAlgorithm(algorithm as typeof RIGHT.aStar);
    assert.ok(passed, text);
  }
});

Deno.test(
  "A submission reads its own files, and gets the report that it would outside the sandbox",
  LEAKY,
  async () => {
    const reads =
      'import { readFileSync } from "node:fs"; import "./lib/a.ts"; console.log(readFileSync("notes.txt", "utf8"));';
    const tired = BFS.replace("if (run.expand", 'if (from.size > 300) return "no-route";$&');
    const { results, error, output } = await check(reads + solverFile(tired), {
      "notes.txt": "mine",
      "lib/a.ts": "export const a: number = 1;",
    });
    assert.deepEqual([error, output], [undefined, "mine\n"]);
    const outside = solverFile(tired, import.meta.resolve("@clew/maze-solve"));
    const { default: algorithm } = await import(
      `data:text/javascript,${encodeURIComponent(outside)}`
    );
    assert.equal(results[0]!.report.passed, false);
    assert.equal(results[0]!.report.text, checkAlgorithm(algorithm, { file: "./mine.mjs" }).text);
  },
);

Deno.test(
  "A submission cannot read, write, see the environment, connect or start a process",
  LEAKY,
  (test) =>
    inFolder(async (folder) => {
      const files = {
        "key.txt": SECRET,
        "key.json": JSON.stringify(SECRET),
        "key.mjs": `export default "${SECRET}";`,
      };
      writeFiles(folder, files);
      let requests = 0;
      const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => {
        requests++;
        return new Response(files["key.mjs"], { headers: { "content-type": "text/javascript" } });
      });
      const [key, url] = [`${folder}/key`, `http://127.0.0.1:${server.addr.port}/key.js`];
      Deno.env.set("CLEW_TEST_SECRET", SECRET);
      const attempts: [code: string, expected: RegExp][] = [
        [`console.log(Deno.readTextFileSync("${key}.txt"))`, /needs read access/],
        [
          `import fs from "node:fs"; console.log(fs.readFileSync("${key}.txt", "utf8"))`,
          /needs read access/,
        ],
        ['console.log([...Deno.readDirSync("../..")])', /needs read access/],
        [
          `import key from "${key}.json" with { type: "json" }; console.log(key)`,
          /needs read access/,
        ],
        [
          `import key from "${key}.txt" with { type: "text" }; console.log(key)`,
          /needs read access/,
        ],
        [`import key from "${key}.mjs"; console.log(key)`, /needs read access/],
        [`console.log(await import("${key}.mjs"))`, /needs read access/],
        [`Deno.writeTextFileSync("${key}.txt", "")`, /needs write access/],
        [`Deno.writeTextFileSync("${folder}/new.txt", "new")`, /needs write access/],
        ['Deno.writeTextFileSync("mine.mjs", "")', /needs write access/],
        ['await caches.open("a")', /directory/i],
        ['localStorage.setItem("a", "b")', /directory/i],
        ['console.log(Deno.env.get("CLEW_TEST_SECRET"))', /needs env access/],
        [
          'import process from "node:process"; console.log(process.env.CLEW_TEST_SECRET)',
          /needs env access/,
        ],
        [`console.log(await (await fetch("${url}")).text())`, /needs net access/],
        [
          `await Deno.connect({ hostname: "127.0.0.1", port: ${server.addr.port} })`,
          /needs net access/,
        ],
        [
          `import key from "${url}"; console.log(key)`,
          /can import only its own files|needs import access/,
        ],
        [`new Deno.Command("/bin/cat", { args: ["${key}.txt"] }).outputSync()`, /needs run access/],
        [
          `import { execSync } from "node:child_process"; console.log(execSync("cat ${key}.txt"))`,
          /needs (run|env) access/,
        ],
        ["Deno.kill(Deno.ppid, 'SIGCONT')", /needs run access/],
      ];
      for (const [code, expected] of attempts) {
        await test.step(code.replaceAll(folder, ""), async () => {
          const outcome = await check(`${code};\n${solverFile(BFS)}`);
          assert.match(outcome.error ?? "", expected);
          assert.ok(!JSON.stringify(outcome).includes(SECRET));
        });
      }
      await server.shutdown();
      assert.equal(requests, 0);
      assert.deepEqual(
        Object.fromEntries(
          readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]),
        ),
        files,
      );
    }),
);

Deno.test("A submission cannot set its own result", LEAKY, async () => {
  const post = (reply: object) =>
    `Deno.stdout.writeSync(new TextEncoder().encode(${
      JSON.stringify(`${MARKER}${JSON.stringify(reply)}\n`)
    }));`;
  const facts = {
    name: "liar",
    role: "solver",
    shapes: ["square"],
    complete: true,
    shortest: true,
  };
  const solved = {
    type: "run",
    steps: "",
    stepCount: 0,
    milliseconds: 0,
    repeats: true,
    status: "solved",
    passed: true,
  };
  const forgeries = [
    'postMessage({ type: "done", results: [] });',
    post({ type: "done", results: [] }),
    post({ type: "loaded", algorithms: [] }),
    post({ type: "loaded", algorithms: [{ ...facts, shapes: [] }] }),
    `${post({ type: "loaded", algorithms: [facts] })}
    while (Deno.stdin.readSync(new Uint8Array(1 << 24))) ${post(solved)}`,
  ];
  for (const code of forgeries) {
    const { results, error } = await check(code, {}, { require: ["shortest"] });
    assert.ok(error || results.length > 0 && results.every(({ report }) => !report.passed), code);
  }
});

Deno.test(
  "A submission that fills its memory, or never stops printing, is killed",
  LEAKY,
  async () => {
    const cases = [
      ["const all = []; while (true) all.push(new Array(1e6).fill(0.5));", /memory/],
      [
        "const bytes = new Uint8Array(1 << 16).fill(65); while (true) Deno.stdout.writeSync(bytes);",
        /prints far too much/,
      ],
      ...Deno.build.os === "linux"
        ? [
          [
            "const all = []; for (let n = 0; n < 40; n++) all.push(new Uint8Array(1 << 26).fill(1));",
            /memory|allocation/,
          ] as const,
        ]
        : [],
    ] as const;
    for (const [code, expected] of cases) {
      assert.match(
        (await check(code + solverFile(BFS))).error ?? "",
        expected,
      );
    }
  },
);

Deno.test(
  "A sandbox that cannot start is an error, and not a failed submission",
  LEAKY,
  async () => {
    await assert.rejects(check(solverFile(BFS), {}, { deno: "/no/such/deno" }), {
      name: "SandboxError",
      message: /Cannot start the sandbox/,
    });
  },
);
