import { readFileSync } from "node:fs";
import { join } from "node:path";
import { icons } from "@iconify-json/game-icons";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { BuildError, parse, within } from "./errors.ts";
import { ROOT } from "./project.ts";

const LIST = "assets/icons.yaml";

const listSchema = v.strictObject({
  glyphs: v.record(v.string(), v.string()),
  roles: v.record(v.string(), v.string()),
  tokens: v.record(v.string(), v.strictObject({ glyph: v.string(), color: v.string() })),
});
type ArtList = v.InferOutput<typeof listSchema>;

const LIGHT = "#e8eef6";
const DARK = "#1b2330";

/** Figures are strokes, since an SVG shown as an image cannot load a font. Each is 110 wide. */
const FIGURES: Record<string, string> = {
  "-": "M20 120H95",
  "0": "M25 0H85L110 25V215L85 240H25L0 215V25Z",
  "1": "M25 40L75 0V240",
  "2": "M0 25L25 0H85L110 25V90L0 185V240H110",
  "5": "M105 0H0V105H85L110 130V215L85 240H0",
};

const TRACK_STEPS = [
  { penalty: "-1", plate: "#f5d63d", ink: DARK },
  { penalty: "-2", plate: "#f5a52e", ink: DARK },
  { penalty: "-5", plate: "#dd5a1c", ink: "#fff" },
  { penalty: "-10", plate: "#bd1f27", ink: "#fff" },
];

function readList(): ArtList {
  return within(LIST, () => parse(listSchema, parseYaml(readFileSync(join(ROOT, LIST), "utf8"))));
}

/** The size is explicit because the canvas cannot draw an SVG that has none. */
function svg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>\n`;
}

function onPlate(color: string, body: string): string {
  return svg(`<rect width="512" height="512" rx="72" fill="${color}"/>${body}`);
}

function onDisc(color: string, body: string): string {
  const disc = `<circle cx="256" cy="256" r="232" fill="${color}" stroke="${LIGHT}" stroke-width="18"/>`;
  return svg(`<circle cx="256" cy="256" r="254" fill="${DARK}"/>${disc}${body}`);
}

function glyph(list: ArtList, name: string, scale: number): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new BuildError(`${LIST}: game-icons has no "${name}".`);
  if (!list.glyphs[name]) throw new BuildError(`${LIST}: "${name}" has no artist under glyphs.`);
  const margin = Math.round(256 * (1 - scale));
  const filled = body.replaceAll("currentColor", LIGHT);
  return `<g transform="translate(${margin} ${margin}) scale(${scale})">${filled}</g>`;
}

function figures(text: string, ink: string): string {
  const advance = 145;
  const left = (512 - (advance * (text.length - 1) + 110)) / 2 - 10;
  const paths = Array.from(
    text,
    (figure, index) =>
      `<path transform="translate(${left + advance * index} 136)" d="${FIGURES[figure]}"/>`,
  );
  return `<g fill="none" stroke="${ink}" stroke-width="46" stroke-linecap="round" stroke-linejoin="round">${paths.join("")}</g>`;
}

/** Every icon and token, by its path in the built system. */
export function drawArt(): Map<string, string> {
  const list = readList();
  const art = new Map<string, string>();
  for (const name of Object.keys(list.glyphs)) {
    art.set(`icons/${name}.svg`, onPlate(DARK, glyph(list, name, 0.8)));
  }
  for (const [role, name] of Object.entries(list.roles)) {
    art.set(`icons/${role}.svg`, onPlate(DARK, glyph(list, name, 0.8)));
  }
  for (const [name, token] of Object.entries(list.tokens)) {
    art.set(`tokens/${name}.svg`, onDisc(token.color, glyph(list, token.glyph, 0.62)));
  }
  for (const [index, { penalty, plate, ink }] of TRACK_STEPS.entries()) {
    art.set(`icons/status/step${index + 1}.svg`, onPlate(plate, figures(penalty, ink)));
  }
  return art;
}

export function iconCredits(): string {
  const glyphs = Object.entries(readList().glyphs);
  const artists = [...new Set(glyphs.map(([, artist]) => artist))].sort();
  const lines = artists.map((artist) => {
    const names = glyphs.filter(([, by]) => by === artist).map(([name]) => name);
    return `- Icons made by ${artist}: ${names.join(", ")}`;
  });
  return `# Icon credits

The glyphs on the icons and tokens come from [game-icons.net](https://game-icons.net) under
[CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). We recoloured them and set them on plates
and discs.

${lines.join("\n")}
`;
}
