import assert from 'node:assert/strict';
import { button, nativeGame, open, pageTest, press, shownGame, start, store, textOf } from './page.mjs';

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

/** @param {import('playwright-core').Page} page */
async function checkStillPlays(page) {
    await start(page);
    await press(page, moves);
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await textOf(page, 'best'), String(nativeGame(moves).score));
}

pageTest('with storage blocked, the game plays and says so', async (page) => {
    await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
            get() {
                throw new DOMException('Access is denied', 'SecurityError');
            },
        }),
    );
    await open(page);
    assert.match(await textOf(page, 'problems'), /storage is blocked/);
    await checkStillPlays(page);
    assert.match(await textOf(page, 'problems'), /The game is not being kept: .* blocked/);
    assert.match(await textOf(page, 'problems'), /The best score is not being kept: .* blocked/);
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
    assert.match(await textOf(page, 'problems'), /The game is not being kept: .* full/);

    await page.evaluate(() => localStorage.clear());
    await press(page, 'u');
    assert.equal(await textOf(page, 'problems'), '');
    await open(page);
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}u`));
});

pageTest('rubbish in storage is reported as text and kept, and the game plays', async (page) => {
    const rubbish = '<b id="injected">é🎲</b>';
    await open(page);
    await checkStillPlays(page);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.equal(keys.length, 2);
    for (const key of keys) await store(page, key.replace('lib2048/', ''), rubbish);

    await open(page);
    assert.match(await textOf(page, 'problems'), /save.*kept as game\.kept-1/);
    assert.match(await textOf(page, 'problems'), /best score/);
    assert.equal(await page.locator('#injected').count(), 0);
    await checkStillPlays(page);
    assert.equal(await page.evaluate(() => localStorage.getItem('lib2048/game.kept-1')), rubbish);
});
