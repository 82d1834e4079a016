import assert from 'node:assert/strict';
import {
    address,
    button,
    click,
    nativeGame,
    open,
    openWith,
    pageTest,
    press,
    pressQuickly,
    shownGame,
    start,
    textOf,
    type,
    visibleText,
} from './page.mjs';

pageTest('the page waits for "> Start <", which deals two tiles', async (page) => {
    await open(page, address);
    assert.equal(await page.getByRole('heading').innerText(), '2048');
    assert.match(await page.locator('main header').innerText(), /Score:\s0\s+Best Score:\s0$/);
    await press(page, 'lu');
    assert.deepEqual((await shownGame(page)).board.flat(), Array(16).fill(0));

    await page.getByText('> Start <').click();
    const { score, board } = await shownGame(page);
    assert.deepEqual([score, board.length, board.flat().filter(Boolean).length], [0, 4, 2]);
    assert.equal(await visibleText(page, 'stage'), '');
});

pageTest('a bad size or seed gets a message, and the game in progress stays', async (page) => {
    await open(page);
    await start(page);
    await press(page, 'ldr');
    for (const size of ['2', '11', '4.5', '']) {
        await start(page, size);
        assert.match(await textOf(page, 'message'), /whole number from 3 to 10/, size);
    }
    for (const seed of ['x', '-1', '18446744073709551616']) {
        await page.evaluate((search) => history.replaceState(null, '', search), `?seed=${seed}`);
        await click(page, 'Reset');
        assert.match(await textOf(page, 'message'), /seed/);
    }
    assert.deepEqual(await shownGame(page), nativeGame('ldr'));
});

pageTest('a game ends faded under "Game Over!"; undo and Start go on from there', async (page) => {
    const moves = 'urdl'.repeat(30);
    await open(page);
    await start(page, '3');
    await pressQuickly(page, moves);
    assert.deepEqual(await shownGame(page), nativeGame(moves, { size: 3 }));
    assert.ok(await page.locator('#canvas').evaluate((canvas) => getComputedStyle(canvas).opacity < 0.5));
    assert.match(await textOf(page, 'news'), /Game Over/);
    assert.equal(await visibleText(page, 'stage'), 'Game Over! Review');

    await click(page, 'Undo');
    assert.equal(await visibleText(page, 'stage'), '');
    await pressQuickly(page, moves);
    await start(page, '5');
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
    assert.equal(await visibleText(page, 'stage'), '');
});

pageTest('a win pauses the game until "Keep playing", unless it also ends the game', async (page) => {
    await openWith(page, '1024 1024 0/0 0 0/0 0 0');
    await press(page, 'l');
    const won = await shownGame(page);
    await press(page, 'd');
    assert.deepEqual(await shownGame(page), won);
    await type(page, 'Enter ArrowDown');
    assert.equal(await visibleText(page, 'stage'), '');
    assert.notDeepEqual(await shownGame(page), won);

    await openWith(page, '1024 1024 8/16 32 64/8 16 32');
    await press(page, 'l');
    assert.equal(await visibleText(page, 'stage'), 'Game Over! You made 2048. Review');
});

pageTest('Reset keeps the size and the best score, and takes up the chosen odds', async (page) => {
    await open(page);
    await start(page, '5');
    await pressQuickly(page, 'ldrdldrd');
    const { score } = await shownGame(page);
    assert.ok(score > 0);
    await page.getByLabel('Size:').fill('7');
    await click(page, 'Reset');
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
    assert.equal(await textOf(page, 'best'), String(score));

    await page.getByRole('switch').check();
    assert.match(await textOf(page, 'message'), /next Start or Reset/);
    await click(page, 'Reset');
    await pressQuickly(page, 'ldrdldrd');
    assert.deepEqual(await shownGame(page), nativeGame('ldrdldrd', { size: 5, odds: 'classic' }));
});

pageTest('Undo brings back the game before, but only until the new one has had a move', async (page) => {
    await open(page);
    await start(page);
    await pressQuickly(page, 'ldrd');
    await start(page, '6');
    await click(page, 'Undo');
    assert.deepEqual(await shownGame(page), nativeGame('ldrd'));
    assert.equal(await page.getByLabel('Size:').inputValue(), '4');

    await button(page, 'Reset').dblclick();
    await type(page, 'u u');
    assert.deepEqual(await shownGame(page), nativeGame('ldr'), 'with its own undo steps');
    await start(page, '5');
    await type(page, 'a u u');
    assert.deepEqual(await shownGame(page), nativeGame('', { size: 5 }));
});

pageTest('after a Reset or Start by mistake, and further moves, the old game is still within reach', async (page) => {
    const moves = 'ldrdldrdldrd';
    await open(page);
    await start(page);
    await pressQuickly(page, moves);
    await click(page, 'Reset');
    await press(page, 'l');
    await click(page, 'Bring it back');
    assert.deepEqual(await shownGame(page), nativeGame(moves));

    for (const size of ['5', '6']) {
        await start(page, size);
        await pressQuickly(page, 'ldr');
    }
    await open(page);
    await click(page, 'More', new RegExp(`^4×4, ${nativeGame(moves).score} points`));
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    await click(page, 'More');
    assert.match(await visibleText(page, 'earlier-games'), /^6×6, .* 5×5, .* 4×4, \d+ points, 1 move$/);
    await click(page, /^6×6/);
    assert.deepEqual(await shownGame(page), nativeGame('ldr', { size: 6 }));
    assert.equal(await textOf(page, 'problems'), '');
    assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /kept/);
});
