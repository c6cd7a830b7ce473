// The search alone, as a global, so that its answers can be compared with Python's.

import { searchOf } from "./answering.js";

Object.assign(globalThis, { searchOf });
