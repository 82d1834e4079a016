// Every test in one process, so that they share one browser.
import { readdirSync } from 'node:fs';

for (const name of readdirSync(new URL('.', import.meta.url)))
    if (name.endsWith('.test.mjs')) await import(`./${name}`);
