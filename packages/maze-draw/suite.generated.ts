// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./make/make_test.ts";
import "./masks/masks_test.ts";
import "./pdf/booklet_test.ts";
import "./pdf/printable_test.ts";
import "./print/documents_test.ts";
import "./print/floors_test.ts";
import "./print/insets_test.ts";
import "./print/picture_test.ts";
import "./print/weave_and_wrap_test.ts";
import "./raster/raster_test.ts";
import "./text/typeface_test.ts";
