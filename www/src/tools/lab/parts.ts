// The large parts that only the laboratory needs. They make a script of their own, which is the last in the page.
export { default as grammar } from "tree-sitter-cpp/tree-sitter-cpp.wasm?packed";
export { default as parser } from "web-tree-sitter/web-tree-sitter.wasm?packed";
export { default as cpp } from "../../sandbox/cpp/cpp.packed?packed";
export { default as js } from "../../sandbox/javascript/javascript.packed?packed";
export { default as python } from "../../sandbox/python/python.packed?packed";
export { default as editor } from "./editor/editor.packed?packed";
