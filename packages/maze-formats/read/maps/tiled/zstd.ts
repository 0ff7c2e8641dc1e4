// The library for Zstandard. This module is loaded when a layer first needs it.

export { Decompress } from "fzstd";
