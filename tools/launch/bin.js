#!/usr/bin/env node
import { register } from "tsx/esm/api";

// Otherwise tsx would obey the tsconfig.json of whichever folder the user is in.
register({ tsconfig: false });
await import("../cli.ts");
