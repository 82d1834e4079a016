import assert from 'node:assert/strict';
import {
    askWith,
    button,
    click,
    hint,
    nativeGame,
    open,
    openWith,
    pageTest,
    press,
    pressQuickly,
    shownGame,
    start,
    textOf,
    until,
    waitForText,
} from './page.mjs';

const isAutoplaying = async (page) => (await button(page, 'Autoplay').getAttribute('aria-pressed')) === 'true';

pageTest("a hint names the one move that survives under the mode's rules, and plays nothing", async (page) => {
    await askWith(page, { seconds: 0 }); // The least thought, which a slow machine has time for too.
    // Right is legal too, but ends the game whichever tile appears. Down brings the 64s together.
    await openWith(page, '8 16 64/16 64 128/256 32 0');
    const before = await shownGame(page);
    assert.equal(await hint(page), 'Hint: down');
    assert.deepEqual(await shownGame(page), before);
    await press(page, 'd');
    assert.equal(await textOf(page, 'advice'), '');

    // Only 13 and 21 can merge. Under the classic rules, only the two 5s could.
    await openWith(page, 'tiles: fibonacci/13 21 89/5 144 2/5 34 233', 'fibonacci');
    assert.match(await hint(page), /left|right/);
    // Without the wall, the two 8s would merge.
    await openWith(page, '2 32 16/8 # 8/2 64 0', 'walls');
    assert.match(await hint(page), /down|right/);
});

pageTest('the page answers input while the coach thinks, and shows that it does', async (page) => {
    await askWith(page, { seconds: 3600 });
    await open(page);
    await start(page, '5');
    await Promise.all([page.waitForEvent('worker'), click(page, 'Autoplay')]);
    assert.ok(await page.getByRole('progressbar').isVisible());
    await press(page, 'ldr');
    assert.deepEqual(await shownGame(page), nativeGame('ldr', { size: 5 }));
    assert.equal(await isAutoplaying(page), false);
});

pageTest('answers for a board that has changed are dropped, and do not queue up', async (page) => {
    await askWith(page, { seconds: 0 });
    await page.addInitScript(() => {
        window.answers = 0;
        window.Worker = class extends Worker {
            constructor(url) {
                super(url);
                this.addEventListener('message', () => ++window.answers);
            }
        };
    });
    await open(page);
    await start(page, '5');
    await page.evaluate(() => {
        document.getElementById('autoplay').click();
        for (const key of 'ahdhsh') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await waitForText(page, 'advice', /^Hint: /);
    assert.equal(await page.evaluate(() => window.answers), 2, 'the first, which was under way, and the last');
    assert.deepEqual(await shownGame(page), nativeGame('lrd', { size: 5 }));
});

pageTest('autoplay plays well to the end, and stops there, at a win, and at a second click', async (page) => {
    await askWith(page, { seconds: 0 }); // One move ahead, so the game is the same on every run.
    await open(page);
    await start(page, '3');
    await click(page, 'Autoplay');
    await waitForText(page, 'verdict', 'Game Over!');
    assert.ok((await shownGame(page)).score > 2 * nativeGame('urdl'.repeat(200), { size: 3 }).score);
    assert.equal(await isAutoplaying(page), false);

    await openWith(page, '1024 1024 8/16 32 64/8 128 128');
    await click(page, 'Autoplay');
    await waitForText(page, 'verdict', 'You win!');
    assert.equal(await isAutoplaying(page), false);

    await start(page, '6');
    await click(page, 'Autoplay');
    await until(page, () => document.getElementById('score').textContent !== '0');
    await click(page, 'Autoplay');
    const stopped = await shownGame(page);
    await hint(page); // Its answer comes after any that autoplay was waiting for.
    assert.deepEqual(await shownGame(page), stopped);
});

pageTest('without workers, the page says so and plays on', async (page) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
    await open(page);
    await start(page, '5');
    await click(page, 'Autoplay');
    await waitForText(page, 'message', /web worker/);
    await pressQuickly(page, 'ld');
    assert.deepEqual(await shownGame(page), nativeGame('ld', { size: 5 }));
});
