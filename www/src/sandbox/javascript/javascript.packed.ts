// The worker that runs a pupil's program in JavaScript.
import { onRequest } from "../running/listen";
import { runJavaScript } from "./run";

onRequest(runJavaScript);
