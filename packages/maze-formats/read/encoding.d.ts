// The package's own types refer to Node's, about which `deno doc` prints a warning for each module.

/** The "decode" algorithm of the WHATWG Encoding Standard. */
export function legacyHookDecode(bytes: Uint8Array): string;
