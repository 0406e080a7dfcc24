#!/usr/bin/env node
import { main } from "../lib/cli/main.js";

// `process.exit` would cut short what is still on its way down a pipe.
process.exitCode = await main(process.argv.slice(2));
