import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** For each file or folder, those that it imports. */
type Graph = Map<string, Set<string>>;

/** What a file loads along with itself: not types, and not what it imports on demand. */
function importsOf(file: string): string[] {
  const { statements } = ts.createSourceFile(
    file,
    readFileSync(file, "utf8"),
    ts.ScriptTarget.Latest,
  );
  return statements.flatMap((each) => {
    if (!ts.isImportDeclaration(each) && !ts.isExportDeclaration(each)) return [];
    const isType = ts.isImportDeclaration(each)
      ? each.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword
      : each.isTypeOnly;
    const path =
      each.moduleSpecifier && ts.isStringLiteral(each.moduleSpecifier)
        ? each.moduleSpecifier.text
        : "";
    return !isType && path.startsWith(".") ? posix.join(posix.dirname(file), path) : [];
  });
}

/** The two neighbouring folders that an import passes between. Null if one file is in or above the other's folder. */
function foldersBetween(from: string, to: string): [string, string] | null {
  const [own, other] = [posix.dirname(from).split("/"), posix.dirname(to).split("/")];
  const depth = own.findIndex((name, at) => name !== other[at]);
  if (depth < 0 || depth >= other.length) return null;
  return [own.slice(0, depth + 1).join("/"), other.slice(0, depth + 1).join("/")];
}

function cyclesIn(graph: Graph): string[][] {
  const done = new Set<string>();
  const visit = (node: string, path: string[]): string[][] => {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node]];
    if (done.has(node)) return [];
    const found = [...(graph.get(node) ?? [])].flatMap((next) => visit(next, [...path, node]));
    done.add(node);
    return found;
  };
  return [...graph.keys()].flatMap((node) => visit(node, []));
}

const root = process.argv[2] ?? "src";
const graph: Graph = new Map();
const link = (from: string, to: string): void =>
  void graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".ts")) continue;
  const file = posix.join(root, name.replaceAll("\\", "/"));
  for (const imported of importsOf(file)) {
    link(file, imported);
    const folders = foldersBetween(file, imported);
    if (folders) link(...folders);
  }
}

const cycles = cyclesIn(graph);
for (const cycle of cycles) console.error(`An import cycle: ${cycle.join(" → ")}`);
process.exitCode = cycles.length > 0 ? 1 : 0;
