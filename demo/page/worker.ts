// Does the studio's long work, so that the page stays responsive.

import { jobs } from "@clew/maze-studio/jobs";
import { expose } from "comlink";

expose(jobs);
