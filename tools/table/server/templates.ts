/** The system's templates as one script, so that no tab has to fetch and compile them singly. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";

const compiled = new Map<string, string>();

/** A module whose default export gives, by path, a function that makes the template. */
export function templateScript(folder: string): string {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(hbs|html)$/.test(file))
    .map((file) => {
      const source = readFileSync(path.join(folder, file), "utf8");
      const code = compiled.get(source) ?? compile(source);
      compiled.set(source, code);
      return `[${JSON.stringify(file.replaceAll(path.sep, "/"))}, ${code}]`;
    });
  return `export default new Map([\n${entries.join(",\n")}\n]);`;
}

/** As in Foundry, a broken template fails only when it is used. As in early v13, a partial's output is indented. */
function compile(source: string): string {
  try {
    return `() => (${Handlebars.precompile(source, { preventIndent: false }) as string})`;
  } catch (error) {
    return `() => { throw new Error(${JSON.stringify(String(error))}); }`;
  }
}
