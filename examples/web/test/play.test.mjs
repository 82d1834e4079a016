import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { once } from 'node:events';
import path from 'node:path';
import {
    address,
    button,
    nativeGame,
    open,
    openWith,
    pageTest,
    press,
    shownGame,
    site,
    start,
    textOf,
} from './page.mjs';

pageTest('the page waits for "> Start <", which deals two tiles', async (page) => {
    await open(page, address);
    assert.equal(await page.getByRole('heading').innerText(), '2048');
    assert.match(await page.locator('header').innerText(), /Score:\s0\s+Best Score:\s0/);
    await press(page, 'lu');
    assert.deepEqual((await shownGame(page)).board, []);

    await page.getByText('> Start <').click();
    const { score, board } = await shownGame(page);
    assert.deepEqual([score, board.length, board.flat().filter(Boolean).length], [0, 4, 2]);
    assert.equal(await page.getByText('> Start <').isVisible(), false);
});

pageTest('a seed gives the same game as natively, at sizes 3 and 10 and with either odds', async (page) => {
    const seed = '18446744073709551557';
    const moves = 'ldrdluld'.repeat(4);
    await open(page, `${address}?seed=${seed}`);
    for (const size of [3, 10])
        for (const odds of ['even', 'classic']) {
            await page.getByRole('switch').setChecked(odds === 'classic');
            await start(page, String(size));
            await press(page, moves);
            assert.deepEqual(await shownGame(page), nativeGame(moves, { seed, size, odds }));
        }
});

pageTest('a bad size gets a message, and the game in progress stays', async (page) => {
    await open(page);
    await start(page);
    await press(page, 'ldr');
    for (const size of ['2', '11', '4.5', '', '-4']) {
        await start(page, size);
        assert.match(await page.getByRole('alert').innerText(), /whole number from 3 to 10/, size);
        assert.deepEqual(await shownGame(page), nativeGame('ldr'));
    }
    await button(page, 'Reset').click();
    assert.equal(await textOf(page, 'message'), '');
    assert.deepEqual(await shownGame(page), nativeGame(''));
});

pageTest('a bad seed gets a message', async (page) => {
    for (const seed of ['x', '-1', '18446744073709551616']) {
        await open(page, `${address}?seed=${seed}`);
        await start(page);
        assert.match(await textOf(page, 'message'), /seed/);
    }
});

pageTest('a game ends faded under "Game Over!"; undo and Start go on from there', async (page) => {
    await open(page);
    await start(page, '3');
    const over = page.getByText('Game Over!');
    let moves = '';
    while (!(await over.isVisible()) && moves.length < 800) {
        await press(page, 'urdl');
        moves += 'urdl';
    }
    const end = await shownGame(page);
    assert.deepEqual(end, nativeGame(moves, { size: 3 }));
    assert.ok(end.board.flat().every(Boolean));
    await page.waitForFunction(() => getComputedStyle(document.getElementsByTagName('canvas')[0]).opacity === '0.3');
    assert.match(await textOf(page, 'news'), /Game over/);
    assert.equal(await page.locator('#stage').innerText(), 'Game Over!');

    await button(page, 'Undo').click();
    assert.equal(await over.isVisible(), false);
    await press(page, 'urdl'.repeat(20));
    assert.ok(await over.isVisible());
    await start(page, '5');
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
    assert.equal(await over.isVisible(), false);
});

pageTest('Reset keeps the size and the best score, and takes up the chosen odds', async (page) => {
    await open(page);
    await start(page, '5');
    await press(page, 'ldrdldrd');
    const { score } = await shownGame(page);
    assert.ok(score > 0);
    await page.getByLabel('Size:').fill('7');
    await button(page, 'Reset').click();
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
    assert.equal(await textOf(page, 'best'), String(score));

    await page.getByRole('switch').check();
    assert.match(await textOf(page, 'message'), /next Start or Reset/);
    await button(page, 'Reset').click();
    await press(page, 'ldrdldrd');
    assert.deepEqual(await shownGame(page), nativeGame('ldrdldrd', { size: 5, odds: 'classic' }));
});

pageTest(
    'Undo straight after Start or Reset brings back the game, also after a double click and a reload',
    async (page) => {
        await open(page);
        await start(page);
        await press(page, 'ldrd');
        await start(page, '6');
        await button(page, 'Undo').click();
        assert.deepEqual(await shownGame(page), nativeGame('ldrd'));
        assert.equal(await page.getByLabel('Size:').inputValue(), '4');

        await button(page, 'Reset').dblclick();
        await open(page);
        await page.keyboard.press('u');
        assert.deepEqual(await shownGame(page), nativeGame('ldrd'));
        await page.keyboard.press('u');
        assert.deepEqual(await shownGame(page), nativeGame('ldr'), 'with its own undo steps');
    },
);

pageTest('once the new game has had a move, Undo stops at its opening', async (page) => {
    await open(page);
    await start(page);
    await press(page, 'ldrd');
    await start(page, '5');
    await press(page, 'l');
    for (const key of 'uu') await page.keyboard.press(key);
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
    assert.ok(await button(page, 'Undo').isDisabled());
});

pageTest('a win pauses the game until "Keep playing"', async (page) => {
    await openWith(page, '1024 1024 0/0 0 0/0 0 0');
    await press(page, 'l');
    assert.ok(await page.getByText('You win!').isVisible());
    const won = await shownGame(page);
    await press(page, 'd');
    assert.deepEqual(await shownGame(page), won);

    await page.keyboard.press('Enter');
    await press(page, 'd');
    assert.equal(await page.getByText('You win!').isVisible(), false);
    assert.ok((await shownGame(page)).board[2].includes(2048));
});

pageTest('a move that wins and ends the game shows both', async (page) => {
    await openWith(page, '1024 1024 8/16 32 64/8 16 32');
    await press(page, 'l');
    assert.match(await page.locator('#stage').innerText(), /^Game Over!\s+You made 2048/);
});

pageTest('the page works from a static server, hints included', async (page) => {
    const server = createServer(async (request, response) => {
        const name = path.basename(request.url ?? '').split('?')[0];
        response.setHeader('Content-Type', `text/${path.extname(name).slice(1).replace('js', 'javascript')}`);
        response.end(await readFile(path.join(site, name)));
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await open(page, `http://127.0.0.1:${port}/index.html?seed=42`);
    await start(page);
    await press(page, 'ld');
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
    await button(page, 'Hint').click();
    await page.getByText('Hint: ').waitFor();
    server.close();
});
