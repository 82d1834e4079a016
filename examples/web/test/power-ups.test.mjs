import assert from 'node:assert/strict';
import {
    button,
    centreOf,
    chooseMode,
    click,
    finger,
    nativeGame,
    open,
    openStoredBy,
    openWith,
    pageTest,
    phone,
    press,
    pressQuickly,
    shownGame,
    start,
    textOf,
    type,
    visibleText,
} from './page.mjs';

const openPowerUps = (page, board) => openWith(page, `removes: 2/swaps: 1/${board}`, 'power-ups');

/** The tiles, and the charges on the two buttons. */
async function shown(page) {
    const { board } = await shownGame(page);
    const charges = await page.locator('.power-up small').allTextContents();
    return [board.map((row) => row.join(' ')).join('/'), ...charges.map((text) => parseInt(text))];
}

/** The middle of a cell of a board with two rows and three columns. */
async function cellAt(page, row, column) {
    const { x, y, width } = await page.locator('#canvas').boundingBox();
    return { x: x + ((column + 0.5) * width) / 3, y: y + ((row + 1) * width) / 3 };
}

for (const how of ['click', 'tap'])
    pageTest(
        `a ${how} removes a tile, and two swap tiles, for a charge each, and no prompt names a key`,
        async (page) => {
            await openPowerUps(page, '2 4 0/0 16 8');
            const touch = await finger(page);
            const point = how === 'tap' ? touch.tap : ({ x, y }) => page.mouse.click(x, y);
            const [remove, swap] = [await centreOf(button(page, /^Remove/)), await centreOf(button(page, /^Swap/))];
            await point(swap);
            if (how === 'tap') await touch.swipe(100, 0);
            assert.equal(await textOf(page, 'message'), 'Pick a tile to swap. Press Swap to cancel.');
            await point(swap);
            assert.equal(await textOf(page, 'message'), '');

            await point(remove);
            await point(await cellAt(page, 1, 2));
            assert.deepEqual(await shown(page), ['2 4 0/0 16 0', 1, 1]);
            await point(swap);
            await point(await cellAt(page, 0, 0));
            await point(await cellAt(page, 1, 1));
            await point(await cellAt(page, 0, 1));
            assert.deepEqual(await shown(page), ['16 4 0/0 2 0', 1, 0]);
            assert.ok(await button(page, /^Swap/).isDisabled());
        },
        how === 'tap' ? phone : {},
    );

pageTest('the keyboard picks with a cursor, and a pick that is of no use says why and costs nothing', async (page) => {
    await openPowerUps(page, '2 4 0/0 0 8/0 16 0');
    await type(page, '2 Enter ArrowRight');
    assert.match(await textOf(page, 'message'), /Escape cancels/);
    await type(page, 'Escape 2 Enter ArrowUp ArrowRight ArrowRight ArrowDown');
    assert.equal(await textOf(page, 'news'), '8 in row 2, column 3.');
    await type(page, 'Space');
    assert.match(await textOf(page, 'news'), /^Swapped 8 in row 2, column 3 and 2 in row 1, column 1\./);
    await button(page, /^Remove/).press('Enter');
    await type(page, 'd Enter 2');
    assert.deepEqual(await shown(page), ['8 0 0/0 0 2/0 16 0', 1, 0]);
    assert.equal(await textOf(page, 'message'), '', 'there is no charge left');

    await openPowerUps(page, '2 2 0/0 0 0/0 0 0');
    await type(page, '2 Enter d Enter');
    assert.match(await textOf(page, 'message'), /another number/);
    await type(page, '1 s Enter');
    assert.match(await textOf(page, 'message'), /empty/);
    await type(page, 'w Enter 1 Enter');
    assert.match(await textOf(page, 'message'), /last tile/);
    assert.deepEqual(await shown(page), ['0 2 0/0 0 0/0 0 0', 1, 1]);
});

pageTest('a game has three of each charge, keeps count over a reload and undo, and sets a best score', async (page) => {
    await open(page);
    await chooseMode(page, 'power-ups');
    await start(page);
    await type(page, '1 Enter');
    await pressQuickly(page, 'ldrdldrd');
    const { score } = await shownGame(page);
    assert.ok(score > 0);
    await start(page);
    await open(page);
    assert.deepEqual((await shown(page)).slice(1), [3, 3]);
    assert.equal(await textOf(page, 'best'), String(score));
    await type(page, 'u');
    assert.deepEqual((await shown(page)).slice(1), [2, 3]);
    await type(page, 'u u u u u u u u u');
    assert.deepEqual((await shown(page)).slice(1), [3, 3]);
});

pageTest(
    'a game that release 1.1 stored keeps its charges, its undo steps, its spawns and its best score',
    async (page) => {
        await openStoredBy(page, '1.1');
        assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 4/0 0 0 8/4 2 8 0', 2, 3]);
        await type(page, '2 Enter s Enter');
        await open(page);
        assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 8/0 0 0 4/4 2 8 0', 2, 2]);
        await type(page, 'u u');
        assert.deepEqual(await shown(page), ['0 0 0 0/0 0 0 4/0 0 0 8/4 2 8 2', 3, 3]);
        assert.equal(await textOf(page, 'best'), '160');

        await click(page, 'More', /160 points/);
        await press(page, 'l');
        const further = nativeGame(`${'ldrd'.repeat(6)}l`);
        assert.deepEqual(await shownGame(page), further);
        assert.deepEqual((await shown(page)).slice(1), [3, 3]);
        await start(page);
        assert.equal(await textOf(page, 'best'), String(further.score));
        assert.equal(await textOf(page, 'problems'), '');
    },
);

pageTest('a stuck game says that a power-up can save it, for as long as one can', async (page) => {
    await openWith(page, 'removes: 1/swaps: 1/1024 8 1024/4 16 4/2 32 2', 'power-ups');
    assert.equal(await visibleText(page, 'stage'), 'Stuck! A power-up can still save the game.');
    await type(page, '1 d Enter ArrowLeft');
    assert.ok(await button(page, /^Swap/).isDisabled(), 'during the pause at the win');
    await click(page, 'Keep playing');
    assert.ok(await button(page, /^Swap/).isEnabled());

    await openWith(page, 'swaps: 1/2 4/8 16', 'power-ups');
    assert.equal(await visibleText(page, 'stage'), 'Game Over!');
});
