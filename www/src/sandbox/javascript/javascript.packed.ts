// The worker that runs a pupil's program in JavaScript.
import { onRequest } from "../running/listen";
import { runJavaScript, warmUp } from "./run";

/** A worker that has had no request for this many milliseconds is a spare one. One that has had its request is closed. */
const IDLE_TIME = 50;

onRequest(runJavaScript);
setTimeout(warmUp, IDLE_TIME);
