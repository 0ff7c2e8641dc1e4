// From the arguments of `clew check` to its students. A student is a folder, or a loose file of code.

import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { OptionError } from "@clew/maze-core";
import { isFileOfCode } from "../input/algorithms.ts";
import type { Io } from "../io.ts";
import { printable } from "../words.ts";
import { definesAlgorithm, findCandidates, kindOf, LITTER, readFolder } from "./student_files.ts";
import { listImports } from "../input/imports.ts";

export interface Student {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
  /** The file in the folder that was named as the submission, if one was. */
  readonly entry?: string;
}

/** A row that the output already has. */
export interface Earlier {
  readonly student: string;
  readonly file: string;
}

/** What is known before the arguments are looked at. */
interface Context {
  readonly graded: readonly Earlier[];
  /** The path of the output, which may be inside the class's folder. */
  readonly output?: string;
}

function createStudent(path: string, isFolder: boolean): Student {
  return { name: basename(resolve(path)), path, isFolder };
}

/** Whether a folder that is named on the command line is one student's, and not a whole class's. */
async function isStudentFolder(
  folder: string,
  isOneOfSeveral: boolean,
  { graded }: Context,
  io: Io,
): Promise<boolean> {
  // Then either it has been graded, or it stands beside the folder of a student who has.
  for (const { student: name } of graded) {
    if (await kindOf(join(dirname(resolve(folder)), basename(name))) === "folder") return true;
  }
  const files = await readFolder(folder, io).catch(() => undefined);
  if (!files) return false;
  if (isOneOfSeveral) return findCandidates(files).length <= 1;
  // By itself, a folder with a second file of code, or with code in a subfolder, may be a class.
  const code = [...files.keys()].filter(isFileOfCode);
  return code.length === 1 && !code[0]!.includes("/");
}

/** Leaves out the loose files that define no algorithm, and that another loose file imports. */
async function withoutHelpers(students: Student[], io: Io): Promise<Student[]> {
  const [imported, plain] = [new Set<string>(), new Set<Student>()];
  for (const student of students.filter(({ isFolder }) => !isFolder)) {
    const bytes = await io.read(student.path);
    for (const path of listImports("", bytes)) imported.add(resolve(dirname(student.path), path));
    if (!definesAlgorithm(bytes)) plain.add(student);
  }
  return students.filter((student) => !plain.has(student) || !imported.has(resolve(student.path)));
}

async function listClass(
  folder: string,
  names: string[],
  { output }: Context,
  io: Io,
): Promise<Student[]> {
  const students: Student[] = [];
  for (const path of names.filter((name) => !LITTER.test(name)).map((name) => join(folder, name))) {
    if (output !== undefined && resolve(path) === resolve(output)) continue;
    const kind = await kindOf(path);
    if (kind === "folder" || kind === "file" && isFileOfCode(path)) {
      students.push(createStudent(path, kind === "folder"));
    } else {
      const reason = kind ? "not a file of code" : "a link, or too large";
      io.err.write(`Warning: ${printable(path)} is left out, as it is ${reason}\n`);
    }
  }
  if (students.length > 0) return students;
  throw new OptionError(
    `Cannot check ${folder}: it holds no student's folder, and no .js, .mjs, .ts or .mts file`,
  );
}

/** Where two students have one name, all are named by their paths from the folder that holds them all. */
function withDistinctNames(students: Student[]): Student[] {
  if (new Set(students.map(({ name }) => name.toLowerCase())).size === students.length) {
    return students;
  }
  let top = dirname(resolve(students[0]!.path));
  while (students.some(({ path }) => relative(top, path).startsWith(`..${sep}`))) {
    top = dirname(top);
  }
  return students.map((student) => ({
    ...student,
    name: relative(top, student.path).replaceAll(sep, "/"),
  }));
}

/** A file within the folder of a student who has been graded is that student's submission. */
async function createFileStudent(path: string, { graded }: Context, io: Io): Promise<Student> {
  await io.read(path);
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (!graded.some(({ student }) => basename(student) === basename(folder))) continue;
    return { ...createStudent(folder, true), entry: relative(folder, path).replaceAll(sep, "/") };
  }
  return createStudent(path, false);
}

/**
 * A student who has been graded under a longer name, such as `tuesday/ann`, keeps it. A student also
 * gets a longer name if other work, which is still there, has been graded under the same name.
 */
async function nameAmong(student: Student, graded: readonly Earlier[]): Promise<Student> {
  const path = resolve(student.path).replaceAll(sep, "/");
  const [row] = graded.filter((row) => path.endsWith(`/${row.student}`)).sort((a, b) =>
    b.student.length - a.student.length
  );
  if (!row || row.student.length < student.name.length) return student;
  const isOwn = `${resolve(row.file)}${sep}`.startsWith(`${resolve(student.path)}${sep}`);
  const isOther = !isOwn && row.file !== "" && await kindOf(row.file) !== undefined;
  return {
    ...student,
    name: isOther
      ? path.split("/").slice(-row.student.split("/").length - 1).join("/")
      : row.student,
  };
}

/** The students that the arguments name, each once. */
export async function listStudents(
  paths: readonly string[],
  context: Context,
  io: Io,
): Promise<Student[]> {
  const students: Student[] = [];
  for (const path of paths) {
    const names = await io.host.list(path);
    if (!names) students.push(await createFileStudent(path, context, io));
    else if (await isStudentFolder(path, paths.length > 1, context, io)) {
      students.push(createStudent(path, true));
    } else students.push(...await listClass(path, names, context, io));
  }
  const distinct = [
    ...new Map(students.map((student) => [resolve(student.path), student])).values(),
  ];
  const named = withDistinctNames(await withoutHelpers(distinct, io));
  return await Promise.all(named.map((student) => nameAmong(student, context.graded)));
}
