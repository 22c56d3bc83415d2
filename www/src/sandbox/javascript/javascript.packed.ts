// The worker that runs a pupil's program in JavaScript.
import { onRequest } from "../running/listen";
import { runJavaScript, warmUp } from "./run";

onRequest(runJavaScript);
warmUp();
