// The names of the options for reading. They are apart from internal.ts so that a page can show them
// before it loads the readers: a bundler puts all that an entry point reaches in one chunk.

export { READ_OPTIONS, type ReadOption } from "./read/options.ts";
