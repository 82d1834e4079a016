import assert from 'node:assert/strict';
import {
    button,
    chooseMode,
    hint,
    open,
    openStoredBy,
    openWith,
    pageTest,
    phone,
    press,
    shownGame,
    start,
    store,
    textOf,
    type,
} from './page.mjs';

/** @import {Page} from 'playwright-core' */

/** @type {(page: Page, board: string) => Promise<void>} */
const openPowerUps = (page, board) => openWith(page, board, { mode: 'power-ups', removes: 2, swaps: 1 });

/** The tiles, and the charges on the two buttons. @param {Page} page */
async function shown(page) {
    const { board } = await shownGame(page);
    const charges = await page.locator('.power-up small').allTextContents();
    return [board.map((row) => row.join(' ')).join('/'), ...charges.map((text) => parseInt(text))];
}

/**
 * Points at a cell of a 3×3 board.
 * @param {Page} page
 * @param {'click' | 'tap'} how
 * @param {number} row
 * @param {number} column
 */
async function pick(page, how, row, column) {
    const pitch = (await page.locator('canvas').evaluate((canvas) => canvas.clientWidth)) / 3;
    await page.locator('canvas')[how]({ position: { x: (column + 0.5) * pitch, y: (row + 0.5) * pitch } });
}

for (const how of /** @type {const} */ (['click', 'tap']))
    pageTest(
        `a ${how} removes a tile, and two swap tiles, for a charge each`,
        async (page) => {
            await openPowerUps(page, '2 4 0/0 0 8/0 16 0');
            await page.locator('#remove')[how]();
            await pick(page, how, 1, 2);
            assert.deepEqual(await shown(page), ['2 4 0/0 0 0/0 16 0', 1, 1]);

            await page.locator('#swap')[how]();
            await pick(page, how, 0, 0);
            await pick(page, how, 2, 1);
            assert.deepEqual(await shown(page), ['16 4 0/0 0 0/0 2 0', 1, 0]);
            assert.ok(await page.locator('#swap').isDisabled());

            await pick(page, how, 0, 0);
            assert.deepEqual(await shown(page), ['16 4 0/0 0 0/0 2 0', 1, 0], 'no power-up is chosen');
        },
        how === 'tap' ? phone : {},
    );

pageTest('the keyboard picks with a cursor, which a screen reader follows, and Escape cancels', async (page) => {
    await openPowerUps(page, '2 4 0/0 0 8/0 16 0');
    await type(page, '2 Enter ArrowRight Escape');
    assert.deepEqual(await shown(page), ['2 4 0/0 0 8/0 16 0', 2, 1]);

    await type(page, '2 Enter ArrowUp ArrowRight ArrowRight ArrowDown');
    assert.equal(await textOf(page, 'news'), '8 in row 2, column 3.');
    await type(page, 'Space');
    assert.match(await textOf(page, 'news'), /^Swapped 8 in row 2, column 3 and 2 in row 1, column 1\./);
    await page.locator('#remove').press('Enter');
    await type(page, 'd Enter');
    assert.deepEqual(await shown(page), ['8 0 0/0 0 2/0 16 0', 1, 0]);

    await type(page, '2');
    assert.equal(await textOf(page, 'message'), '', 'there is no charge left');
});

pageTest('a pick that would be of no use says why, and costs nothing', async (page) => {
    await openPowerUps(page, '2 2 0/0 0 0/0 0 0');
    await type(page, '2 Enter d Enter');
    assert.match(await textOf(page, 'message'), /another number/);
    await type(page, '1 s Enter');
    assert.match(await textOf(page, 'message'), /empty/);
    await type(page, 'w Enter 1 Enter');
    assert.match(await textOf(page, 'message'), /last tile/);
    assert.deepEqual(await shown(page), ['0 2 0/0 0 0/0 0 0', 1, 1]);
});

pageTest('the charges are in the save, undo gives them back, and a new game has three of each', async (page) => {
    await openPowerUps(page, '2 4 0/0 0 8/0 0 0');
    await type(page, '2 Enter d Enter 1 Enter');
    const save = await page.evaluate(() => localStorage.getItem('lib2048/power-ups/game') ?? '');
    await page.evaluate(() => localStorage.clear());
    await store(page, 'power-ups/game', save);
    await open(page);
    await chooseMode(page, 'power-ups');
    assert.deepEqual(await shown(page), ['0 2 0/0 0 8/0 0 0', 1, 0]);

    await start(page);
    assert.deepEqual((await shown(page)).slice(1), [3, 3]);
    await type(page, 'u');
    assert.deepEqual(await shown(page), ['0 2 0/0 0 8/0 0 0', 1, 0]);
    await type(page, 'a u u');
    assert.deepEqual(await shown(page), ['4 2 0/0 0 8/0 0 0', 2, 0]);
    await type(page, 'u');
    assert.deepEqual(await shown(page), ['2 4 0/0 0 8/0 0 0', 2, 1]);
});

pageTest('a game that release 1.1 stored keeps its charges, its undo steps and its best score', async (page) => {
    await openStoredBy(page, '1.1');
    assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 4/0 0 0 8/4 2 8 0', 2, 3]);
    await type(page, '2 Enter s Enter');
    await open(page);
    assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 8/0 0 0 4/4 2 8 0', 2, 2]);
    await type(page, 'u u');
    assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 4/0 0 0 8/4 2 8 2', 3, 3]);
    await type(page, '1 Enter');
    assert.equal(await textOf(page, 'best'), '160');

    await start(page);
    assert.deepEqual((await shown(page)).slice(1), [3, 3]);
    assert.equal(await textOf(page, 'best'), '160');
    assert.equal(await textOf(page, 'problems'), '');
});

pageTest('a game with a power-up in it raises the best score', async (page) => {
    await open(page);
    await chooseMode(page, 'power-ups');
    await start(page);
    await type(page, '1 Enter');
    await press(page, 'ldrdldrd');
    const { score } = await shownGame(page);
    assert.ok(score > 0);
    await start(page);
    await open(page);
    assert.equal(await textOf(page, 'best'), String(score));
});

pageTest('a power-up revives a lost game, but waits during the pause at a win', async (page) => {
    await openPowerUps(page, '1024 8 1024/4 16 4/2 32 2');
    assert.ok(await page.getByText('Game Over!').isVisible());
    await page.locator('#remove').click();
    await pick(page, 'click', 0, 1);
    assert.match(await hint(page), /^Hint: /);
    await press(page, 'l');
    assert.ok(await page.locator('#swap').isDisabled());
    await button(page, 'Keep playing').click();
    assert.ok(await page.locator('#swap').isEnabled());
});
