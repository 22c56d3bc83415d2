// The worker that runs a pupil's program in Python.
import { onRequest } from "../running/listen";
import { preparePython, runPython } from "./run";

onRequest(runPython);
preparePython();
