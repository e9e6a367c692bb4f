import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const RULESETS = ["saga", "saga-fantasy", "d6", "fifth", "sw5e", "swurpg"];

/** Each folder of src/, and the others that it may import. */
const LAYERS = {
  apps: ["documents", "play", "data", "rules", "host", "importers", "odds"],
  documents: ["play", "data", "rules", "host"],
  play: ["data", "rules", "host"],
  data: ["rules", "host"],
  importers: ["rules"],
  odds: ["rules"],
  host: ["rules"],
  rules: [],
};

const NO_TOOLS = {
  regex: "^(\\.\\./)+(tools|tests)/",
  message: "The system never knows about its tools and tests.",
};
const NO_RULESET_LIST = {
  regex: "/rulesets\\.ts$",
  message: "Only main.ts imports the list of rulesets. Find the ruleset on a data model.",
};
const NO_RULESET = {
  regex: `^\\..*/(${RULESETS.join("|")})/`,
  message: "Shared code calls the Ruleset interface, and never imports a ruleset's folder.",
};
const NO_RELATIVE = {
  regex: "/(saga-fantasy|sw5e|swurpg)/",
  message: "A parent never imports its relatives. Give its policy or edition the difference.",
};
const ONLY_TYPES_OF_RULES = {
  regex: "^(\\.\\./)+rules/",
  allowTypeImports: true,
  message: "host imports only types from rules.",
};

function restrict(files, patterns) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function restrictLayer([layer, allowed]) {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    NO_TOOLS,
    NO_RULESET_LIST,
    {
      regex: `^(\\.\\./)+((${barred.join("|")})/|main\\.ts$)`,
      message: `Imports run one way: ${layer} may import ${allowed.join(", ") || "no other layer"}.`,
    },
    ...(layer === "host" ? [ONLY_TYPES_OF_RULES] : []),
  ];
  const rulesetFolders = RULESETS.map((ruleset) => `src/${layer}/**/${ruleset}/**`);
  return [
    restrict([`src/${layer}/**`], [...patterns, NO_RULESET]),
    restrict(rulesetFolders, patterns),
    restrict([`src/${layer}/**/{saga,fifth}/**`], [...patterns, NO_RELATIVE]),
  ];
}

export default defineConfig(
  globalIgnores(["dist", ".table"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      eqeqeq: "error",
    },
  },
  // The compiler checks these, and knows Node's globals.
  { files: ["tools/**/*.js"], rules: { "no-undef": "off" } },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  // Every step is a generator, whether or not it rolls.
  { files: ["src/rules/**", "tests/**"], rules: { "require-yield": "off" } },

  restrict(["src/**"], [NO_TOOLS, NO_RULESET_LIST, NO_RULESET]),
  restrict(["src/main.ts"], [NO_TOOLS, NO_RULESET]),
  restrict(["src/rulesets.ts"], [NO_TOOLS]),
  Object.entries(LAYERS).flatMap(restrictLayer),
  {
    files: ["src/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator=instanceof][right.name=/(Element|Event)$/]",
          message: "It fails in a detached window. Use isElement or isTag.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "Rules have no wall clock." }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Yield dice, so that they are recorded." },
      ],
    },
  },
);
