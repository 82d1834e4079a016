import assert from 'node:assert/strict';
import {
    blockStorage,
    chooseMode,
    click,
    nativeGame,
    open,
    openStoredBy,
    pageTest,
    press,
    pressQuickly,
    shownGame,
    start,
    store,
    textOf,
    type,
    visibleText,
} from './page.mjs';

const moves = 'ldrdldrd';
const warning = (why) => `Your progress is not being saved: the storage is ${why}.`;

async function checkPlays(page) {
    await start(page);
    await pressQuickly(page, moves);
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await textOf(page, 'best'), String(nativeGame(moves).score));
}

function fillStorage(page) {
    return page.evaluate(() => {
        for (let size = 2 ** 22, count = 0; size >= 1;) {
            try {
                localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
            } catch {
                size /= 2;
            }
        }
    });
}

pageTest('the game, its settings, its undo steps and the best score survive a reload', async (page) => {
    const settings = { size: 5, odds: 'classic' };
    await open(page);
    await page.getByRole('switch').check();
    await start(page, '5');
    await pressQuickly(page, `${moves}u`);
    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}u`, settings));
    assert.equal(await page.getByLabel('Size:').inputValue(), '5');
    assert.ok(await page.getByRole('switch').isChecked());
    await type(page, 'u ArrowLeft');
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}l`, settings));

    // The game that leaves holds the best score.
    await click(page, 'Reset');
    await pressQuickly(page, moves.repeat(3));
    await click(page, 'More', /^5×5/);
    await open(page);
    assert.equal(await textOf(page, 'best'), String(nativeGame(moves.repeat(3), settings).score));
});

pageTest('what release 1.0 stored opens whole', async (page) => {
    const settings = { size: 5, odds: 'classic' };
    const releasedMoves = moves.repeat(3);
    const notUndone = releasedMoves.slice(0, -2); // The last move was blocked, and Undo took back the one before.
    await openStoredBy(page, '1.0');
    assert.equal(await textOf(page, 'problems'), '');
    assert.equal(await textOf(page, 'best'), String(nativeGame(releasedMoves, settings).score));
    assert.deepEqual(await shownGame(page), nativeGame(notUndone, settings));
    await press(page, 'u');
    assert.deepEqual(await shownGame(page), nativeGame(`${notUndone}u`, settings));
    for (let count = 0; count < releasedMoves.length; ++count) await page.keyboard.press('u');
    assert.deepEqual(await shownGame(page), nativeGame('', settings));

    await page.getByRole('switch').uncheck();
    await start(page, '4');
    assert.equal(await textOf(page, 'best'), String(nativeGame(releasedMoves).score));
});

pageTest('the modes that release 1.1 stored open whole', async (page) => {
    await openStoredBy(page, '1.1');
    for (const mode of ['fibonacci', 'walls']) {
        const played = nativeGame(moves.repeat(2), { mode });
        await chooseMode(page, mode);
        assert.equal(await textOf(page, 'best'), String(played.score));
        if (mode === 'walls') await click(page, 'Undo'); // It was stored just after a Reset.
        assert.deepEqual(await shownGame(page), played);
    }
    await press(page, 'u');
    assert.equal(await textOf(page, 'problems'), '');
});

pageTest('with storage blocked, the game plays and says so', async (page) => {
    await blockStorage(page);
    await open(page);
    assert.equal(await visibleText(page, 'notices'), warning('blocked'));
    await checkPlays(page);
    await click(page, 'Reset', 'Undo');
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await visibleText(page, 'notices'), warning('blocked'));
});

pageTest('with storage full, a Reset warns, loses no game, and saving goes on when there is room', async (page) => {
    const longer = `${moves}uldr`;
    await open(page);
    await checkPlays(page);
    await click(page, 'Reset');
    await pressQuickly(page, longer);
    await fillStorage(page);

    await click(page, 'Reset');
    assert.equal(await visibleText(page, 'notices'), warning('full'));
    await click(page, 'Undo');
    assert.deepEqual(await shownGame(page), nativeGame(longer));
    for (const move of 'ld') {
        await click(page, 'Reset');
        await press(page, move);
        assert.equal(await visibleText(page, 'notices'), warning('full'));
    }
    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame(longer), 'the last game that could be stored');

    await click(page, 'Reset');
    await page.evaluate(() => localStorage.removeItem('filler0'));
    await press(page, 'l');
    assert.equal(await textOf(page, 'problems'), '');
    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame('l'));
    await click(page, 'Bring it back');
    assert.deepEqual(await shownGame(page), nativeGame(longer));
});

pageTest('rubbish in storage is reported in plain words, and is not replaced until a copy fits', async (page) => {
    const rubbish = `<b id="injected">é🎲</b>${'x'.repeat(1000)}`;
    const stored = (key) => page.evaluate((name) => localStorage.getItem(`lib2048/${name}`), key);
    await open(page);
    for (const key of ['game', 'best-4x4-1-2-2-2048', 'replaced', 'settings']) await store(page, key, rubbish);
    await fillStorage(page);
    await open(page);
    assert.equal(
        await textOf(page, 'problems'),
        `Your saved game is damaged. Your best score is damaged. ${warning('full')}`,
    );
    await checkPlays(page);
    assert.equal(await stored('game'), rubbish);

    await page.evaluate(() => localStorage.removeItem('filler0'));
    await press(page, 'u');
    assert.equal(await stored('game.kept-1'), rubbish);
    assert.match(await stored('game'), /^2048save/);
    assert.equal(await page.locator('#injected').count(), 0);
});
