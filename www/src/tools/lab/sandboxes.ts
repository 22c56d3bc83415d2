// What a worker needs to run each language. A language is unpacked once, when it is first used.
import type { Modules } from "../../sandbox/running/listen";
import { unpackPart } from "./unpack-part";

type Sandbox = { script: string; modules?: Modules };

async function compile(name: "parser" | "grammar"): Promise<WebAssembly.Module> {
  const part = await unpackPart(name);
  return WebAssembly.compile(await part.arrayBuffer());
}

async function unpackSandbox(language: percorsi.Language): Promise<Sandbox> {
  const part = await unpackPart(language);
  const script = await part.text();
  if (language !== "cpp") return { script };
  return { script, modules: { parser: await compile("parser"), grammar: await compile("grammar") } };
}

const sandboxes: Partial<Record<percorsi.Language, Promise<Sandbox>>> = {};

export function sandboxOf(language: percorsi.Language): Promise<Sandbox> {
  sandboxes[language] ??= unpackSandbox(language);
  return sandboxes[language];
}
