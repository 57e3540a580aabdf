// The first module to run. A table's socket is opened before the rest, which waits for its translation.

import { connectEarly } from "./server/early-socket.js";

connectEarly();
await import("./app.js");
