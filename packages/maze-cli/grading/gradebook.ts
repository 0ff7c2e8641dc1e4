// The output of `clew check`. New results are merged into those that it already has.

import { basename, dirname, join } from "node:path";
import { OptionError } from "@clew/maze-core";
import { decodeText } from "@clew/maze-formats/internal";
import type { Contents, Io } from "../io.ts";
import { formatFeedback } from "./feedback.ts";
import type { Grade, Graded } from "./grade.ts";
import { type CsvRow, formatCsv, formatJson, isCheckerColumn, toCsvRow } from "./table.ts";
import type { Earlier } from "./roster.ts";

/** What an output holds. A spreadsheet has only `rows`, and the other kinds have only `grades`. */
interface Results {
  readonly requirements: string[];
  readonly grades: Grade[];
  readonly rows: CsvRow[];
}

const NO_RESULTS: Results = { requirements: [], grades: [], rows: [] };
const NOT_RESULTS = "it is not a file of results that this version of clew check wrote";
const NOT_A_SHEET =
  `${NOT_RESULTS}. If you edited it, save it with commas between the columns, the original headings, and a student in every row`;
const COLLATOR = new Intl.Collator("en", { numeric: true });

type Entry = { readonly student?: string; readonly file?: string };

/**
 * Whether a new entry replaces an old one. The same file may have been graded under another name,
 * and the files in a student's folder may have been graded as if they were a class.
 */
function isSameStudent(old: Entry, { student, file }: Entry): boolean {
  return old.student === student || !!old.file && [old.file, dirname(old.file)].includes(file!);
}

/** Replaces the earlier entries of some students, and keeps everyone else's. */
function merge<Each extends Entry>(earlier: Each[], added: Each[]): Each[] {
  return [...earlier.filter((old) => !added.some((each) => isSameStudent(old, each))), ...added]
    .sort((a, b) => COLLATOR.compare(a.student!, b.student!));
}

/** The rows of some grades. A column that a teacher has added to the earlier rows keeps its values. */
function toRows(
  grades: readonly Grade[],
  requirements: string,
  earlier: readonly CsvRow[],
): CsvRow[] {
  return grades.map((grade) => {
    const row = toCsvRow(grade, requirements);
    const old = earlier.find((each) => isSameStudent(each, row)) ?? {};
    const additions = Object.entries(old).filter(([name]) => !isCheckerColumn(name));
    return { ...row, ...Object.fromEntries(additions) };
  });
}

function parseJsonResults(text: string): Results | undefined {
  try {
    const { requirements, files } = JSON.parse(text);
    // A student's name is part of the paths that are replaced and deleted.
    const isGrade = ({ student, reports }: Grade): boolean =>
      Array.isArray(reports) && student.split(/[\\/]/).every((name) => !/^\.{0,2}$/.test(name));
    if (typeof requirements === "string" && files.every(isGrade)) {
      return { requirements: [requirements], grades: files, rows: [] };
    }
  } catch { /* It is some other file. */ }
}

async function parseCsvResults(text: string): Promise<Results | undefined> {
  const rows: CsvRow[] = (await import("d3-dsv")).csvParse(text).filter((row: CsvRow) =>
    Object.values(row).some(Boolean)
  );
  // A row that the teacher has added, as for an absent student, has no requirements.
  const requirements = rows.flatMap((row) => row.requirements || []);
  if (requirements.length === 0 || !rows.every(({ student }) => student)) return undefined;
  return { requirements, grades: [], rows };
}

function refuseToAdd(path: string, fault: string): never {
  throw new OptionError(
    `Cannot add to ${path}: ${fault}. Give --replace to start it again, or choose another --output`,
  );
}

/** A folder of reports with results.csv and results.json, or one such file by itself. */
export class Gradebook {
  /** The file that the earlier results are read from. */
  readonly #store: string;
  /** The spreadsheet in a folder. */
  readonly #sheet: string;

  /** With `replaces`, the earlier results are dropped. `requirements` describes what this run asks. */
  constructor(
    readonly path: string,
    readonly kind: "folder" | "csv" | "json",
    private readonly requirements: string,
    private readonly replaces: boolean,
    private readonly io: Io,
  ) {
    this.#store = kind === "folder" ? join(path, "results.json") : path;
    this.#sheet = join(path, "results.csv");
  }

  /** The students that it has results for. It refuses results that this run cannot be added to. */
  async listGraded(): Promise<Earlier[]> {
    const { grades, rows } = await this.#read();
    const unquote = (text = ""): string => text.replace(/^'/, "");
    return [
      ...grades,
      ...rows.map(({ student, file }) => ({ student: unquote(student), file: unquote(file) })),
    ];
  }

  /** Refuses, before any checking, an output that cannot be written or that would replace other files. */
  async reserve(students: readonly string[]): Promise<void> {
    const { io } = this;
    if (this.kind === "folder") await io.host.makeFolder(this.path);
    await io.reserve(this.#store, "--output");
    if (this.kind !== "folder") return;
    await io.reserve(this.#sheet, "--output");
    const [graded, hasResults] = [
      (await this.listGraded()).map(({ student }) => student),
      (await io.host.identify(this.#store))?.exists,
    ];
    const newFiles = students.filter((student) => !graded.includes(student)).flatMap((student) =>
      this.#filesOf(student)
    );
    for (const file of [...newFiles, ...hasResults ? [] : [this.#sheet]]) {
      if (!(await io.host.identify(file))?.exists) continue;
      throw new OptionError(
        `Cannot write ${file}: a file that is not among the folder's results has that name`,
      );
    }
    await this.#readSheet();
  }

  /** Adds some new grades. Another run may have added its own since this one began. */
  async add(added: readonly Graded[]): Promise<void> {
    const { io, requirements } = this;
    await io.host.withLock(dirname(this.#store), async () => {
      const old = await this.#read();
      const kept = this.replaces ? NO_RESULTS : old;
      const grades = merge(kept.grades, added.map(({ grade }) => grade));
      if (this.kind === "json") return await io.write(this.path, formatJson(grades, requirements));
      if (this.kind === "folder") return await this.#writeFolder(grades, added, old.grades);
      const rows = toRows(grades, requirements, kept.rows);
      await io.write(this.path, await formatCsv(merge(kept.rows, rows)));
    });
  }

  async #writeFolder(grades: Grade[], added: readonly Graded[], earlier: Grade[]): Promise<void> {
    const { io, requirements } = this;
    const files = new Map<string, Contents>();
    for (const { grade, failing } of added) {
      const [report, maze] = this.#filesOf(grade.student);
      await io.host.makeFolder(dirname(report));
      files.set(report, formatFeedback(grade, failing && basename(maze)));
      if (failing) files.set(maze, `${JSON.stringify(failing)}\n`);
    }
    const rows = await this.#readSheet();
    files.set(this.#sheet, await formatCsv(merge(rows, toRows(grades, requirements, rows))));
    files.set(this.#store, formatJson(grades, requirements));
    const dropped = earlier.filter((grade) => !grades.includes(grade)).flatMap(({ student }) =>
      this.#filesOf(student)
    );
    for (const file of [...files.keys(), ...dropped]) await io.noteOutput(file, "--output");
    await io.writeFiles(files);
    for (const file of dropped) if (!files.has(file)) io.host.remove(file);
  }

  #filesOf(student: string): [report: string, maze: string] {
    return [join(this.path, `${student}.txt`), join(this.path, `${student}.maze.json`)];
  }

  async #readText(path: string): Promise<string> {
    const { host } = this.io;
    return (await host.identify(path))?.exists ? decodeText(await host.read(path)) : "";
  }

  async #read(): Promise<Results> {
    const [text, { requirements }] = [await this.#readText(this.#store), this];
    if (text.trim() === "") return NO_RESULTS;
    const results = this.kind === "csv" ? await parseCsvResults(text) : parseJsonResults(text);
    if (this.replaces) return results ?? NO_RESULTS;
    const other = results?.requirements.find((each) => each !== requirements);
    if (results && other === undefined) return results;
    if (!results) refuseToAdd(this.#store, this.kind === "csv" ? NOT_A_SHEET : NOT_RESULTS);
    refuseToAdd(
      this.#store,
      `its results are for other requirements (${other}, and not ${requirements}). To regrade, repeat the same --require, --max-steps-ratio and --maze`,
    );
  }

  /** The rows of a folder's spreadsheet, to which the teacher may have added columns and rows. */
  async #readSheet(): Promise<CsvRow[]> {
    const text = this.replaces ? "" : await this.#readText(this.#sheet);
    if (text.trim() === "") return [];
    return (await parseCsvResults(text))?.rows ?? refuseToAdd(this.#sheet, NOT_A_SHEET);
  }
}
