import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import {
    chooseMode,
    click,
    hint,
    nativeGame,
    open,
    pageTest,
    press,
    shownGame,
    site,
    start,
    waitForText,
} from './page.mjs';

pageTest(
    'from a server, the first load is under 150 KB gzipped, and each coach comes when asked for',
    async (page, errors) => {
        const sent = new Map();
        let isDown = false;
        const server = createServer((request, response) => {
            if (isDown) return response.writeHead(503).end();
            const name = path.basename(request.url).split('?')[0];
            const bytes = readFileSync(path.join(site, name));
            sent.set(name, bytes);
            response.setHeader('Content-Type', `text/${path.extname(name).slice(1).replace('js', 'javascript')}`);
            response.end(bytes);
        });
        await once(server.listen(0, '127.0.0.1').unref(), 'listening');
        await open(page, `http://127.0.0.1:${server.address().port}/index.html?seed=42`);
        await start(page);
        await press(page, 'ld');
        assert.deepEqual(await shownGame(page), nativeGame('ld'));
        await chooseMode(page, 'levels');
        const size = [...sent.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
        console.log(`The first load is ${size} bytes gzipped, in ${sent.size} files.`);
        assert.ok(size < 150_000);

        sent.clear();
        isDown = true;
        await click(page, 'Hint');
        await waitForText(page, 'message', /could not run/);
        assert.match(errors.pop(), /503/);
        isDown = false;
        await hint(page);
        assert.deepEqual([...sent.keys()], ['lib2048-coach.js']);
        await chooseMode(page, 'classic');
        await hint(page);
        assert.deepEqual([...sent.keys()], ['lib2048-coach.js', 'lib2048-strong-coach.js']);
        server.close();
    },
);
