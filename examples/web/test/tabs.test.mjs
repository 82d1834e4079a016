import assert from 'node:assert/strict';
import {
    askWith,
    button,
    chooseMode,
    click,
    nativeGame,
    open,
    pageTest,
    press,
    pressQuickly,
    shownGame,
    start,
    textOf,
    until,
    waitForText,
} from './page.mjs';

const further = 'ldrdldrd';
const { score } = nativeGame(further);

/** Tabs share their storage with a delay. */
async function waitForSaveOf(writer, reader) {
    const save = await writer.evaluate(() => localStorage.getItem('lib2048/game'));
    await until(reader, (text) => localStorage.getItem('lib2048/game') === text, save);
}

/** Starts a game in `first`, and plays it further in a second tab. */
async function playInSecondTab(first) {
    await open(first);
    await start(first);
    const second = await first.context().newPage();
    await open(second);
    await until(second, () => document.getElementById('stage').dataset.state === 'playing');
    await pressQuickly(second, further);
    await waitForSaveOf(second, first);
    return second;
}

pageTest('a tab follows what another has saved, but keeps its own mode, also over a reload', async (first) => {
    const second = await playInSecondTab(first);
    await click(second, 'Reset');
    await waitForSaveOf(second, first);
    await waitForText(first, 'best', score);
    await waitForText(first, 'score', 0);
    await click(first, 'Undo');
    await waitForSaveOf(first, second);
    await waitForText(second, 'score', score);

    await chooseMode(second, 'walls');
    await start(second);
    await until(first, () => localStorage.getItem('lib2048/walls/game'));
    await first.reload();
    await waitForText(first, 'score', score);
    assert.equal(await first.getByLabel('Mode').inputValue(), 'classic');
    await press(first, 'l');
    assert.deepEqual(await shownGame(first), nativeGame(`${further}l`));
    assert.deepEqual(await shownGame(second), nativeGame('', { mode: 'walls' }));
});

pageTest('a tab that has missed the news shows it at the next move, and overwrites nothing', async (first) => {
    await first.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await playInSecondTab(first);
    const save = await first.evaluate(() => localStorage.getItem('lib2048/game'));
    assert.deepEqual(await shownGame(first), nativeGame(''));

    await press(first, 'l');
    assert.deepEqual(await shownGame(first), nativeGame(further));
    assert.equal(await textOf(first, 'best'), String(score));
    assert.equal(await first.evaluate(() => localStorage.getItem('lib2048/game')), save);
});

pageTest('a second tab only watches the autoplay of the first', async (first) => {
    const scoreRises = async (page) => {
        const now = Number(await textOf(page, 'score'));
        await until(page, (old) => Number(document.getElementById('score').textContent) > old + 20, now);
    };
    await askWith(first, { seconds: 0.02 });
    await open(first);
    await start(first, '8');
    await click(first, 'Autoplay');
    await scoreRises(first);
    await first.evaluate(() => addEventListener('storage', ({ key }) => (document.title += ` ${key}`)));

    const second = await first.context().newPage();
    await open(second);
    await scoreRises(second);
    await scoreRises(first);
    assert.equal(await button(first, 'Autoplay').getAttribute('aria-pressed'), 'true');
    assert.equal(await first.title(), '2048', 'the second tab has written nothing');
    assert.equal(await textOf(first, 'problems'), '');
});
