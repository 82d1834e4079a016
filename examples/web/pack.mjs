// Packs what Emscripten made into one script. Usage: node pack.mjs MODULE.js FUNCTION OUTPUT.js
//
// A file:// page can neither fetch a file nor start a worker from one. So the WebAssembly goes inside the script, and
// the script inside one function, whose source the page can hand to a worker. Base64 compresses badly, so the
// WebAssembly is compressed first.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const [module, name, output] = process.argv.slice(2);
const packed = gzipSync(readFileSync(module.replace(/js$/, 'wasm')), { level: 9 }).toString('base64');
writeFileSync(
    output,
    `async function ${name}() {
${readFileSync(module, 'utf8')}
const { body } = await fetch('data:;base64,${packed}');
return Module({ wasmBinary: await new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer() });
}
`,
);
