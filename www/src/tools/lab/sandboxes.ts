// What a worker needs to run each language. A language is unpacked once, when it is first used.
import grammar from "tree-sitter-cpp/tree-sitter-cpp.wasm?packed";
import parser from "web-tree-sitter/web-tree-sitter.wasm?packed";
import cpp from "../../sandbox/cpp/cpp.packed?packed";
import js from "../../sandbox/javascript/javascript.packed?packed";
import python from "../../sandbox/python/python.packed?packed";
import type { Modules } from "../../sandbox/running/listen";
import { unpack } from "../../unpack";

type Sandbox = { script: string; modules?: Modules };

const compile = async (packed: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await unpack(packed).arrayBuffer());

async function unpackSandbox(language: percorsi.Language): Promise<Sandbox> {
  const script = await unpack({ js, cpp, python }[language]).text();
  if (language !== "cpp") return { script };
  return { script, modules: { parser: await compile(parser), grammar: await compile(grammar) } };
}

const sandboxes: Partial<Record<percorsi.Language, Promise<Sandbox>>> = {};

export function sandboxOf(language: percorsi.Language): Promise<Sandbox> {
  sandboxes[language] ??= unpackSandbox(language);
  return sandboxes[language];
}
