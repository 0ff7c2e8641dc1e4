// Checks each student in a sandbox of their own, so that whatever one does, that one fails alone.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Report } from "@clew/maze-check";
import { checkSubmission, type Outcome, SandboxError } from "@clew/maze-check/sandbox";
import { FileError, type Maze } from "@clew/maze-core";
import type { Io } from "../io.ts";
import { findDeno, SANDBOX_ADVICE } from "../system/deno_path.ts";
import { exitingOnSignals } from "../system/temporary_files.ts";
import { quoted } from "../words.ts";
import type { Requirements } from "./assignment.ts";
import type { Student } from "./roster.ts";
import { FilesError, readLooseFile, readStudentFolder } from "./student_files.ts";

const MAX_AT_ONCE = 8;

/** What came of one student, as results.json has it. */
export interface Grade {
  readonly student: string;
  /** The file that was run, or else the student's folder. */
  readonly file: string;
  readonly passed: boolean;
  /** A report for each algorithm in the file. */
  readonly reports:
    readonly (Report & { stepsVsBfs: number | null; stepsVsBfsOnMazes: number | null })[];
  /** Why there is no report. */
  readonly error?: string;
  /** The start of what it printed, if it printed anything. */
  readonly output?: string;
}

/** A new grade, with the smallest maze on which the student fails. */
export interface Graded {
  readonly grade: Grade;
  readonly failing?: Maze;
}

function summarise(student: string, file: string, { results, error, output }: Outcome): Graded {
  const reports = results.map(({ report, stepsVsBfs, stepsVsBfsOnMazes }) => ({
    ...report,
    stepsVsBfs,
    stepsVsBfsOnMazes,
  }));
  const passed = reports.length > 0 && reports.every(({ passed }) => passed);
  const [failing] = results.flatMap(({ failing }) => failing ?? []).sort((a, b) =>
    a.cellCount - b.cellCount
  );
  return { grade: { student, file, passed, reports, error, output }, failing };
}

async function gradeStudent(
  { name, path, isFolder, entry }: Student,
  isAlone: boolean,
  requirements: Requirements,
  io: Io,
): Promise<Graded> {
  try {
    const submission =
      await (isFolder ? readStudentFolder(path, entry, io) : readLooseFile(path, isAlone, io));
    const file = isFolder ? join(path, submission.entry) : path;
    const assignment = {
      ...requirements,
      deno: findDeno(),
      file: quoted(/[\\/]/.test(file) ? file : `./${file}`),
    };
    return summarise(name, file, await checkSubmission(submission, assignment));
  } catch (error) {
    if (error instanceof SandboxError) {
      throw new SandboxError(`${error.message}. ${SANDBOX_ADVICE}`);
    }
    if (!(error instanceof FilesError || error instanceof FileError)) throw error;
    return summarise(name, path, { results: [], error: error.message });
  }
}

/** Grades some students, as many at once as there are cores. `onDone` is called as each one ends. */
export async function gradeAll(
  students: readonly Student[],
  requirements: Requirements,
  io: Io,
  onDone?: (grade: Grade) => void,
): Promise<Graded[]> {
  const all: Graded[] = [];
  const waiting = [...students.entries()];
  const takeTurns = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, student] = next;
      all[index] = await gradeStudent(student, students.length === 1, requirements, io).catch(
        (error) => {
          waiting.length = 0;
          throw error;
        },
      );
      onDone?.(all[index].grade);
    }
  };
  const atOnce = Math.min(availableParallelism(), MAX_AT_ONCE);
  await exitingOnSignals(() => Promise.all(Array.from({ length: atOnce }, takeTurns)));
  return all;
}
