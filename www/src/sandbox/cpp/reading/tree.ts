// The syntax tree. The names of its nodes and of their fields are those of tree-sitter's grammar of C++.

export type Node = {
  type: string;
  /** Its role in its parent. */
  field?: string;
  /** Whether it is more than a keyword or a sign. */
  isNamed: boolean;
  /** Its tokens, with a space only between two words. */
  text: string;
  line: number;
  lastLine: number;
  children: Node[];
};

export const optional = (node: Node, field: string): Node | undefined =>
  node.children.find((child) => child.field === field);

/** A field that the grammar requires. */
export const part = (node: Node, field: string): Node => optional(node, field) as Node;

export const parts = (node: Node, field: string): Node[] => node.children.filter((child) => child.field === field);

export const named = (node: Node): Node[] => node.children.filter(({ isNamed }) => isNamed);

export const ofType = (node: Node, type: string): Node | undefined =>
  node.children.find((child) => child.type === type);

export const hasWord = (node: Node, word: string): boolean => node.children.some(({ text }) => text === word);

export const descendants = (node: Node): Node[] => [node, ...node.children.flatMap(descendants)];
