import assert from 'node:assert/strict';
import {
    button,
    chooseMode,
    nativeGame,
    open,
    pageTest,
    press,
    shownGame,
    start,
    textOf,
    waitForText,
} from './page.mjs';

const further = 'ldrdldrd';
const { score } = nativeGame(further);

/** Starts a game in `first`, and plays it further in a second tab. @param {import('playwright-core').Page} first */
async function playInSecondTab(first) {
    await open(first);
    await start(first);
    const second = await first.context().newPage();
    await open(second);
    await press(second, further);
    return second;
}

pageTest('a tab follows the game and the best score that another has saved', async (first) => {
    const second = await playInSecondTab(first);
    await button(second, 'Reset').click();
    await waitForText(first, 'best', score);
    await waitForText(first, 'score', 0);

    await button(first, 'Undo').click();
    await press(first, 'l');
    assert.deepEqual(await shownGame(first), nativeGame(`${further}l`));
    await waitForText(second, 'score', nativeGame(`${further}l`).score);
});

pageTest('a tab that has missed the news shows it at the next move, and overwrites nothing', async (first) => {
    await first.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    const second = await playInSecondTab(first);
    const save = await second.evaluate(() => localStorage.getItem('lib2048/game'));
    await first.waitForFunction((text) => localStorage.getItem('lib2048/game') === text, save);
    assert.deepEqual(await shownGame(first), nativeGame(''));

    await press(first, 'l');
    assert.deepEqual(await shownGame(first), nativeGame(further));
    assert.equal(await textOf(first, 'best'), String(score));
    assert.equal(await first.evaluate(() => localStorage.getItem('lib2048/game')), save);
});

pageTest('two tabs can play two modes', async (first) => {
    const second = await playInSecondTab(first);
    await chooseMode(second, 'walls');
    await start(second);
    await first.waitForFunction(() => localStorage.getItem('lib2048/walls/game'));
    await press(first, 'l');
    assert.deepEqual(await shownGame(first), nativeGame(`${further}l`));
    assert.deepEqual(await shownGame(second), nativeGame('', { mode: 'walls' }));
});
