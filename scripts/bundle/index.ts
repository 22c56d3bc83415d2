// Makes www/pkg from www/src and wasm-bindgen's output, and then the single file from both.
// Its arguments are the folder of that output and, for `./build.sh check`, --scripts-only, which leaves the page as it is.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { english } from "./english";
import { licences } from "./licences";
import { brythonScript } from "./python";

/** The single file must stay small enough to mail. */
const MAX_BYTES = 3_400_000;

/** The oldest browsers that the page serves: the last ones for Windows 7, and an iPad of 2017. */
const OPTIONS = {
  bundle: true,
  format: "iife",
  target: ["chrome109", "firefox115", "safari16.4"],
  charset: "utf8",
  logLevel: "warning",
} satisfies BuildOptions;

const [bindings, option] = process.argv.slice(2);

const read = (path: string): string => readFileSync(path, "utf8");

/** `import source from "./name?text"` gives that script, bundled on its own, to start a worker from. */
const workersAsText: Plugin = {
  name: "workers-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.worker\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...OPTIONS, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const pack = (bytes: Uint8Array): string => gzipSync(bytes, { level: 9 }).toString("base64");

/** `import packed from "./name.packed?packed"` gives that script with its libraries, to be run only when needed. */
const packedScripts: Plugin = {
  name: "packed-scripts",
  setup(bundler) {
    bundler.onLoad({ filter: /\.packed\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        ...OPTIONS,
        entryPoints: [path],
        write: false,
        minify: true,
        globalName: "packed",
        loader: { ".py": "text" },
        banner: { js: basename(path) === "python.packed.ts" ? brythonScript() : "" },
        // Tree-sitter has code for Node.js and for fetching its module. None of it runs here.
        external: ["fs/promises", "module"],
        define: { "import.meta.url": '"file:///"' },
      });
      // The tests under Node.js run the sandboxes from these copies.
      writeFileSync(`${bindings}/${basename(path, ".ts")}.js`, outputFiles[0].contents);
      return { contents: pack(outputFiles[0].contents), loader: "text" };
    });
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: pack(readFileSync(path)), loader: "text" }));
  },
};

/** A page opened from a file can fetch nothing, so the wasm travels inside a classic script. */
function moduleScript(): string {
  const wasm = pack(readFileSync(`${bindings}/percorsi_bg.wasm`));
  // The glue sits in a function, whose text also starts workers.
  const glue = `function percorsiGlue() {\n${read(`${bindings}/percorsi.js`)}\nreturn percorsi;\n}`;
  return `${glue}\nvar percorsi = percorsiGlue();\nvar PERCORSI_WASM = "${wasm}";\n`;
}

/** index.html, with each style sheet and script in the place of the line that names it. */
function singleFile(): string {
  return read("www/index.html")
    .replace(/^<\/html>$/m, () => `<!--\n${read("www/pkg/LICENSES.txt").replaceAll("--", "—")}-->\n</html>`)
    .replace(/^<link rel="stylesheet" href="(.*?)">$/gm, (_, path) => `<style>\n${read(`www/${path}`)}</style>`)
    .replace(/^<script src="(.*?)".*$/gm, (_, path) => `<script>\n${read(`www/${path}`)}</script>`);
}

async function bundleScripts(folder: string): Promise<void> {
  await build({
    ...OPTIONS,
    entryPoints: ["www/src/browser-check.ts"],
    outfile: `${folder}/browser-check.js`,
    target: "es5",
  });
  await build({
    ...OPTIONS,
    entryPoints: ["www/src/main.ts"],
    outfile: `${folder}/page.js`,
    minify: true,
    loader: { ".html": "text", ".woff2": "dataurl" },
    define: { ENGLISH: JSON.stringify(english()) },
    plugins: [workersAsText],
  });
  await build({
    ...OPTIONS,
    entryPoints: ["www/src/tools/lab/parts.ts"],
    outfile: `${folder}/parts.js`,
    globalName: "PERCORSI_PARTS",
    plugins: [packedScripts],
  });
}

function writePage(): void {
  writeFileSync("www/pkg/percorsi.js", moduleScript());
  writeFileSync("www/pkg/LICENSES.txt", licences());
  const page = Buffer.from(singleFile());
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/percorsi.html", page);
  console.log(`==> Built www/pkg and dist/percorsi.html (${page.length} bytes)`);
  if (page.length > MAX_BYTES) throw new Error(`dist/percorsi.html must stay within ${MAX_BYTES} bytes.`);
}

mkdirSync("www/pkg", { recursive: true });
copyFileSync(`${bindings}/percorsi.d.ts`, "www/pkg/percorsi.d.ts");
if (option === "--scripts-only") {
  await bundleScripts(`${bindings}/scripts`);
} else {
  await bundleScripts("www/pkg");
  writePage();
}
