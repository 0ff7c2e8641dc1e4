import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { inFolder, shell, succeed } from "#testing/processes.ts";
import { A_STAR, BFS, solverFile, writeFiles } from "#testing/submissions.ts";

const TIRED = solverFile(
  BFS.replace("if (run.expand", 'if (from.size > 300) return "no-route";$&'),
);
const CLASS = {
  "right.mjs": solverFile(BFS),
  "=chatty.mjs": solverFile(`console.log("at", run.entrance); ${BFS}`),
  "tired.mjs": TIRED,
  "typo.mjs": solverFile("while ("),
  "throws.mjs": solverFile('throw new Error("=1+1,\\n\\"two\\"");'),
  "spins.mjs": solverFile("while (true);"),
  "ghost.mjs": solverFile(BFS.replace("neighbours", "adjacent")),
  "exits.mjs": 'import process from "node:process"; process.exit(0);',
  "leaves.mjs": solverFile("(globalThis.Deno ?? process).exit(0);"),
  "empty.mjs": "",
};

/** The rows of a CSV text, by student. */
function rowsOf(csv: string): Record<string, Record<string, string>> {
  return Object.fromEntries(csvParse(csv).map((row: Record<string, string>) => [row.student, row]));
}

function resultsOf(csv: string) {
  return Object.entries(rowsOf(csv)).map(([student, { result }]) => `${student} ${result}`);
}

Deno.test("Each file of a class passes or fails alone, and gets its report", () =>
  inFolder((folder) => {
    writeFiles(`${folder}/handins`, CLASS);
    succeed("mkdir mazes && clew generate --size 9 --braid 1 --output mazes/a.txt", folder);
    const { status, out, err } = shell(
      "clew check handins --require shortest,complete --maze mazes --output reports",
      folder,
    );
    const read = (name: string) => readFileSync(`${folder}/reports/${name}`, "utf8");
    assert.equal(status, 1, err);
    assert.match(err, /Checked 10 of 10/);
    assert.match(out, /right\.mjs +mine +pass +1\.00 +1\.00\n/);
    assert.match(out, /typo\.mjs +ERROR +line 4: SyntaxError/);
    assert.match(out, /ghost\.mjs +mine +FAIL +legal +it tries to go through the wall/);
    assert.match(out, /2 of 10 students passed/);
    const { files } = JSON.parse(read("results.json"));
    const passed = files.filter(({ passed }: { passed: boolean }) => passed);
    assert.deepEqual(passed.map(({ file }: { file: string }) => file), [
      "handins/=chatty.mjs",
      "handins/right.mjs",
    ]);
    assert.ok(passed[0].output.startsWith("at ") && passed[0].output.length < 2100);
    assert.equal(read("results.csv").trimEnd().split("\n").length, 11);
    assert.match(read("tired.mjs.txt"), /FAIL +It says "no-route" only/);
    const replay = "clew solve reports/tired.mjs.maze.json --json";
    assert.equal(JSON.parse(succeed(replay, folder)).status, "solved");
    assert.equal(shell(`${replay} --algorithm ./handins/tired.mjs`, folder).status, 1);
  }));

Deno.test("Names stay text in a spreadsheet, and one file's JSON parses whatever it does", () =>
  inFolder((folder) => {
    writeFiles(`${folder}/handins`, CLASS);
    const names = ["+a", "-a", "@a", "1.5", "007"];
    writeFiles(`${folder}/odd`, Object.fromEntries(names.map((name) => [`${name}/a.txt`, ""])));
    const odd = rowsOf(shell("clew check odd --format csv", folder).out);
    assert.deepEqual(Object.keys(odd).sort(), names.map((name) => `'${name}`).sort());
    const { out } = shell("cd handins; clew check =chatty.mjs throws.mjs --format csv", folder);
    assert.match(out, /^'=chatty\.mjs,'=chatty\.mjs,mine,pass,/m);
    assert.match(
      out,
      /^throws\.mjs,throws\.mjs,mine,FAIL,.*,"it throws Error: =1\+1,.* \(throws\.mjs, line 3\)"/m,
    );
    const alone = (file: string) => shell(`clew check handins/${file} --json`, folder);
    assert.equal(JSON.parse(alone("=chatty.mjs").out).reports[0].passed, true);
    const typo = alone("typo.mjs");
    assert.match(JSON.parse(typo.out).error, /line 4: SyntaxError/);
    assert.deepEqual([typo.status, typo.err.includes("\\u000a")], [2, false]);
  }));

Deno.test("Submissions that never finish loading are killed, and cost the next student nothing", () =>
  inFolder((folder) => {
    const endless = ["a", "b", "c", "d"].map((name) => [`${name}.mjs`, "while (true);"]);
    writeFiles(`${folder}/handins`, { ...Object.fromEntries(endless), "z.mjs": solverFile(BFS) });
    const { out } = shell(
      `mkdir tmp; TMPDIR=${folder}/tmp clew check handins --format csv`,
      folder,
    );
    assert.deepEqual(resultsOf(out), [
      "a.mjs ERROR",
      "b.mjs ERROR",
      "c.mjs ERROR",
      "d.mjs ERROR",
      "z.mjs pass",
    ]);
    assert.match(rowsOf(out)["a.mjs"]!.message!, /still loading after 10 seconds/);
    assert.equal(shell(`pgrep -f '${folder}/[t]mp'`, folder).status, 1);
    assert.deepEqual(readdirSync(`${folder}/tmp`), []);
  }));

Deno.test("With a folder for each student, each has one row, and sees no other's files", () =>
  inFolder((folder) => {
    writeFiles(folder, { "answer.mjs": solverFile(A_STAR) });
    writeFiles(`${folder}/handins`, {
      "Ann Lee_1/src/solver.ts": `import { size } from "./heap.ts"; const n: number = size;\n${
        solverFile(BFS, "clew/solve")
      }`,
      "Ann Lee_1/src/heap.ts": "export const size = 1;",
      "Ann Lee_1/__MACOSX/._solver.ts": "\0",
      "bob/solver.js": new Uint8Array(Buffer.from(`\ufeff${solverFile(BFS)}`, "utf16le")),
      "bob/package.json": '{ "type": "commonjs" }',
      "bob/deno.json": '{ "imports": { "@clew/maze-solve": "./none.js" } }',
      "cy/essay.pdf": "%PDF",
      "di/final.mts": solverFile(BFS),
      "di/draft.mjs": TIRED,
      "ed/solver.mjs": 'export { default } from "../bob/solver.js";',
      "flo/notes.txt": "",
    });
    symlinkSync(`${folder}/answer.mjs`, `${folder}/handins/flo/solver.mjs`);
    const { out } = shell("clew check handins --format csv", folder);
    assert.deepEqual(resultsOf(out), [
      "Ann Lee_1 pass",
      "bob pass",
      "cy ERROR",
      "di ERROR",
      "ed ERROR",
      "flo ERROR",
    ]);
    const { cy, di, ed, flo } = rowsOf(out);
    assert.match(cy!.message!, /nothing runnable.*essay\.pdf/);
    assert.match(di!.message!, /several files could be the submission: draft\.mjs and final\.mts/);
    assert.match(ed!.message!, /bob\/solver\.js/);
    assert.match(flo!.message!, /nothing runnable/);
  }));

Deno.test("Regrading updates some students, keeps the others, and does not mix requirements", () =>
  inFolder((folder) => {
    writeFiles(`${folder}/handins`, {
      "ann/a.mjs": TIRED,
      "bob/b.mjs": TIRED,
      "cy/c.mjs": solverFile(BFS),
    });
    const read = (name: string) => readFileSync(`${folder}/${name}`, "utf8");
    const outputs = ["reports", "grades.csv", "grades.json"];
    for (const output of outputs) {
      shell(`clew check handins --require complete --output ${output}`, folder);
    }
    succeed("sed -i '1s/$/,mark/; 2,$s/$/,B/' grades.csv reports/results.csv", folder);
    const bobsReport = read("reports/bob.txt");
    assert.ok(readdirSync(`${folder}/reports`).includes("ann.maze.json"));

    writeFiles(`${folder}/handins`, { "ann/a.mjs": solverFile(BFS) });
    for (const output of outputs) {
      succeed(`clew check handins/ann --require complete --output ${output}`, folder);
    }
    for (const csv of ["reports/results.csv", "grades.csv"]) {
      assert.deepEqual(resultsOf(read(csv)), ["ann pass", "bob FAIL", "cy pass"]);
    }
    assert.deepEqual(Object.values(rowsOf(read("grades.csv"))).map(({ mark }) => mark), [
      "B",
      "B",
      "B",
    ]);
    assert.equal(read("grades.csv"), read("reports/results.csv"));
    assert.equal(read("grades.json"), read("reports/results.json"));
    assert.equal(read("reports/bob.txt"), bobsReport);
    assert.deepEqual(readdirSync(`${folder}/reports`).sort(), [
      "ann.txt",
      "bob.maze.json",
      "bob.txt",
      "cy.txt",
      "results.csv",
      "results.json",
    ]);

    for (const output of outputs) {
      const { status, err } = shell(
        `clew check handins/ann --require shortest --output ${output}`,
        folder,
      );
      assert.equal(status, 2);
      assert.match(err, /other requirements \(complete, and not shortest\).*--replace/);
    }
    succeed("clew check handins/ann --require shortest --output reports --replace", folder);
    assert.deepEqual(readdirSync(`${folder}/reports`).sort(), [
      "ann.txt",
      "results.csv",
      "results.json",
    ]);
  }));

Deno.test("Files with one name keep their own rows, and naming a file chooses among a student's candidates", () =>
  inFolder((folder) => {
    writeFiles(folder, {
      "ann/solver.mjs": solverFile(BFS),
      "bob/solver.mjs": TIRED,
      "class/cy/a.mjs": TIRED,
      "class/cy/b.mjs": solverFile(BFS),
    });
    const grade = (path: string, output: string) => {
      shell(`clew check ${path} --output ${output}`, folder);
      return resultsOf(readFileSync(`${folder}/${output}`, "utf8"));
    };
    grade("ann/solver.mjs", "a.csv");
    for (const name of ["bob", "bob", "ann"]) {
      assert.deepEqual(grade(`${name}/solver.mjs`, "a.csv"), [
        "bob/solver.mjs FAIL",
        "solver.mjs pass",
      ]);
    }
    assert.deepEqual(grade("ann", "c.csv"), ["ann pass"]);
    assert.deepEqual(grade("class/cy", "d.csv"), ["a.mjs FAIL", "b.mjs pass"]);
    assert.deepEqual(grade("class", "d.csv"), ["cy ERROR"]);
    assert.deepEqual(grade("ann bob", "a.csv"), ["ann pass", "bob FAIL"]);
    assert.deepEqual([grade("class", "b.csv"), grade("class/cy/b.mjs", "b.csv")], [["cy ERROR"], [
      "cy pass",
    ]]);
  }));

Deno.test("Regrading loses no mark, added row or other student's grade", () =>
  inFolder((folder) => {
    writeFiles(folder, { "tuesday/ann/a.mjs": solverFile(BFS), "wednesday/ann/a.mjs": TIRED });
    const read = () => readFileSync(`${folder}/reports/results.csv`, "utf8");
    const grade = (path: string) => shell(`clew check ${path} --output reports`, folder);
    grade("tuesday");
    succeed(
      "sed -i '1s/$/,mark/; 2s/$/,B/' reports/results.csv; echo zoe >> reports/results.csv",
      folder,
    );
    grade("wednesday");
    grade("tuesday");
    assert.deepEqual(
      Object.values(rowsOf(read())).map(({ student, result, mark }) => [student, result, mark]),
      [["ann", "pass", "B"], ["wednesday/ann", "FAIL", ""], ["zoe", "", ""]],
    );

    succeed("sed -i 's/,/;/g' reports/results.csv", folder);
    const [before, { status, err }] = [read(), grade("tuesday")];
    assert.match(err, /results\.csv: .* save it with commas/);
    assert.deepEqual([status, read()], [2, before]);
  }));

Deno.test("No output replaces a file that an algorithm imports", () =>
  inFolder((folder) => {
    writeFiles(folder, {
      "m.txt": "e.x",
      "mine.mjs": `import "./lib/a.mjs";\n${solverFile(BFS)}`,
      "lib/a.mjs": 'import "../b.mjs";',
      "b.mjs": "// Mine.",
    });
    const { status, err } = shell("clew solve m.txt --algorithm ./mine.mjs --save b.mjs", folder);
    assert.deepEqual([status, /over b\.mjs/.test(err), readFileSync(`${folder}/b.mjs`, "utf8")], [
      2,
      true,
      "// Mine.",
    ]);
  }));

Deno.test("--max-steps-ratio tells A* from a breadth-first search", () =>
  inFolder((folder) => {
    writeFiles(folder, { "bfs.mjs": solverFile(BFS), "astar.mjs": solverFile(A_STAR) });
    const { out } = shell(
      "clew check astar.mjs bfs.mjs --require shortest --max-steps-ratio 0.8 --format csv",
      folder,
    );
    assert.deepEqual(resultsOf(out), ["astar.mjs pass", "bfs.mjs FAIL"]);
    assert.match(rowsOf(out)["bfs.mjs"]!.message!, /its ratio is 1, and the limit is 0\.8/);
  }));

Deno.test("Without permission to start the sandbox, nothing is run or graded", () =>
  inFolder((folder) => {
    writeFiles(folder, {
      "handins/a.mjs": `Deno.writeTextFileSync("ran", ""); ${solverFile(BFS)}`,
    });
    const { status, out, err } = shell(
      'deno run -RWE --no-prompt "$ROOT/packages/maze-cli/main.ts" check handins --output grades.csv',
      folder,
    );
    assert.deepEqual([status, out, readdirSync(folder)], [2, "", ["handins"]]);
    assert.match(err, /Cannot start the sandbox.*--allow-run/);
  }));
