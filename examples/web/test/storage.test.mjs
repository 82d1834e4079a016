import assert from 'node:assert/strict';
import {
    blockStorage,
    button,
    chooseMode,
    nativeGame,
    open,
    openStoredBy,
    pageTest,
    press,
    shownGame,
    start,
    store,
    textOf,
} from './page.mjs';

const moves = 'ldrdldrd';

pageTest('the game, its settings, its undo steps and the best score survive a reload', async (page) => {
    const settings = { size: 5, odds: 'classic' };
    await open(page);
    await page.getByRole('switch').check();
    await start(page, '5');
    await press(page, `${moves}u`);
    const best = await textOf(page, 'best');
    assert.notEqual(best, '0');

    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}u`, settings));
    assert.equal(await page.getByLabel('Size:').inputValue(), '5');
    assert.ok(await page.getByRole('switch').isChecked());
    await page.keyboard.press('u');
    await press(page, 'l');
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}l`, settings));

    await button(page, 'Reset').click();
    await open(page);
    assert.ok(Number(await textOf(page, 'best')) >= Number(best));
    assert.equal(await textOf(page, 'problems'), '');
});

pageTest('a waiting change of odds survives a reload, until a game takes it up', async (page) => {
    await open(page);
    await start(page);
    await page.getByRole('switch').check();
    await press(page, moves);
    await open(page);
    assert.ok(await page.getByRole('switch').isChecked());
    assert.match(await textOf(page, 'message'), /next Start or Reset/);
    assert.deepEqual(await shownGame(page), nativeGame(moves));

    await button(page, 'Reset').click();
    await press(page, moves);
    assert.deepEqual(await shownGame(page), nativeGame(moves, { odds: 'classic' }));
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
        if (mode === 'walls') await button(page, 'Undo').click(); // It was stored just after a Reset.
        assert.deepEqual(await shownGame(page), played);
    }
    await press(page, 'u');
    assert.equal(await textOf(page, 'problems'), '');
});

pageTest('undoing a Reset leaves no copies behind', async (page) => {
    await open(page);
    await checkStillPlays(page);
    await button(page, 'Reset').click();
    await button(page, 'Undo').click();
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await textOf(page, 'problems'), '');
    assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /kept/);
});

/** @param {import('playwright-core').Page} page */
async function checkStillPlays(page) {
    await start(page);
    await press(page, moves);
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await textOf(page, 'best'), String(nativeGame(moves).score));
}

pageTest('with storage blocked, the game plays and says so', async (page) => {
    await blockStorage(page);
    await open(page);
    assert.match(await textOf(page, 'problems'), /storage is blocked/);
    await checkStillPlays(page);
    assert.equal(
        await textOf(page, 'problems'),
        "Your progress is not being saved: this browser's storage is blocked.",
    );

    await button(page, 'Reset').click();
    await button(page, 'Undo').click();
    assert.deepEqual(await shownGame(page), nativeGame(moves));
});

pageTest('with storage full, the game plays and says so, until there is room again', async (page) => {
    await open(page);
    await page.evaluate(() => {
        for (let size = 2 ** 22, count = 0; size >= 1;) {
            try {
                localStorage.setItem(String(count++), 'x'.repeat(size));
            } catch {
                size /= 2;
            }
        }
    });
    await checkStillPlays(page);
    assert.match(await textOf(page, 'problems'), /not being saved: .* full/);

    await page.evaluate(() => localStorage.clear());
    await press(page, 'u');
    assert.equal(await textOf(page, 'problems'), '');
    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}u`));
});

pageTest('rubbish in storage is reported in plain words and kept, and the game plays', async (page) => {
    const rubbish = '<b id="injected">é🎲</b>';
    await open(page);
    await checkStillPlays(page);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.equal(keys.length, 3);
    for (const key of keys) await store(page, key.replace('lib2048/', ''), rubbish);

    await open(page);
    assert.equal(
        await textOf(page, 'problems'),
        'Your saved game is damaged. A copy is kept. Your best score is damaged. A copy is kept.',
    );
    assert.equal(await page.locator('#injected').count(), 0);
    await checkStillPlays(page);
    assert.equal(await page.evaluate(() => localStorage.getItem('lib2048/game.kept-1')), rubbish);
});

pageTest('a damaged best score is reported beside a sound game', async (page) => {
    await open(page);
    await checkStillPlays(page);
    const key = await page.evaluate(() => Object.keys(localStorage).find((name) => name.includes('best')));
    await store(page, String(key).replace('lib2048/', ''), 'rubbish');
    await open(page);
    assert.equal(await textOf(page, 'problems'), 'Your best score is damaged. A copy is kept.');
    assert.deepEqual(await shownGame(page), nativeGame(moves));
});
