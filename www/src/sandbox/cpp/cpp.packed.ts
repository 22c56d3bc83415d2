// The worker that runs a pupil's program in C or C++.
import { onRequest } from "../running/listen";
import { loadParser, type ParserModules } from "./reading/parser";
import { runCpp } from "./run";

onRequest(runCpp, (modules) => loadParser(modules as ParserModules));
