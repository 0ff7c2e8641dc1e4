// The libraries that decode pictures. This module is loaded when a picture is first read.

export { decodePng } from "@lunapaint/png-codec";
export { decode as decodeBmp } from "fast-bmp";
export { imageMeta } from "image-meta";
export { default as jpeg } from "jpeg-js";
export { default as omggif } from "omggif";
