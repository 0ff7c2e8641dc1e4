// The libraries that decode pictures. This module is loaded when a picture is first read.

export { decodePng } from "@lunapaint/png-codec";
export { default as jpeg } from "jpeg-js";
