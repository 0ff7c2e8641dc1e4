// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

export const VERSION = "2.0.0";
