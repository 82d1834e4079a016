import assert from 'node:assert/strict';
import { button, hint, nativeGame, open, openWith, pageTest, press, shownGame, start, textOf } from './page.mjs';

/** @import {Page} from 'playwright-core' */

/**
 * Changes how long the real search thinks.
 * @param {Page} page
 * @param {number} milliseconds
 */
function thinkFor(page, milliseconds) {
    return page.addInitScript((time) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (/** @type {object} */ question) {
            post.call(this, { ...question, milliseconds: time });
        };
    }, milliseconds);
}

/** Gives a function that waits for so many answers from the worker. @param {Page} page */
async function countAnswers(page) {
    await page.addInitScript(() => {
        window.Worker = class extends Worker {
            /** @param {string | URL} url */
            constructor(url) {
                super(url);
                this.addEventListener('message', () => document.body.append(document.createElement('data')));
            }
        };
    });
    return (/** @type {number} */ count) =>
        page
            .locator('data')
            .nth(count - 1)
            .waitFor({ state: 'attached' });
}

pageTest('a hint names the one move that survives, and plays nothing', async (page) => {
    // Right is legal too, but ends the game whichever tile appears. Down brings the 64s together.
    await openWith(page, '8 16 64/16 64 128/256 32 0');
    const before = await shownGame(page);
    assert.equal(await hint(page), 'Hint: down');
    assert.ok(await page.locator('#arrow').isVisible());
    assert.deepEqual(await shownGame(page), before);

    await press(page, 'd');
    assert.equal(await textOf(page, 'advice'), '');
    assert.equal(await page.locator('#arrow').isVisible(), false);
});

for (const name of ['Hint', 'Autoplay'])
    pageTest(`the page answers input while ${name} thinks`, async (page) => {
        await thinkFor(page, 3_600_000);
        await open(page);
        await start(page);
        await Promise.all([page.waitForEvent('worker'), button(page, name).click()]);
        await press(page, 'ldr');
        assert.deepEqual(await shownGame(page), nativeGame('ldr'));
        assert.equal(await button(page, 'Autoplay').getAttribute('aria-pressed'), 'false');
    });

pageTest('an answer for a board that has changed is dropped', async (page) => {
    const answered = await countAnswers(page);
    await open(page);
    await start(page);
    await page.evaluate(() => {
        for (const id of ['hint', 'autoplay']) document.getElementById(id)?.click();
        for (const key of ['ArrowLeft', 'ArrowDown']) document.dispatchEvent(new KeyboardEvent('keydown', { key }));
    });
    await answered(1);
    assert.equal(await textOf(page, 'advice'), '');
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
});

pageTest('cancelled hints do not queue up before the one that counts', async (page) => {
    await countAnswers(page);
    await open(page);
    await start(page);
    await page.evaluate(() => {
        for (const key of `${'hahd'.repeat(6)}h`) document.dispatchEvent(new KeyboardEvent('keydown', { key }));
    });
    await page.getByText('Hint: ').waitFor();
    assert.equal(await page.locator('data').count(), 2, 'the first, which was under way, and the last');
});

pageTest('autoplay plays well to the end, and then turns itself off', async (page) => {
    await thinkFor(page, 0); // One move ahead, so the game is the same on every run.
    await open(page);
    await start(page, '3');
    await button(page, 'Autoplay').click();
    await page.getByText('Game Over!').waitFor();
    assert.ok((await shownGame(page)).score > 2 * nativeGame('urdl'.repeat(200), { size: 3 }).score);
    assert.equal(await button(page, 'Autoplay').getAttribute('aria-pressed'), 'false');
});

pageTest('autoplay stops at a second click, and at a win', async (page) => {
    await openWith(page, '1024 1024 8/16 32 64/8 128 128');
    await button(page, 'Autoplay').click();
    await page.getByText('You win!').waitFor();
    assert.equal(await button(page, 'Autoplay').getAttribute('aria-pressed'), 'false');

    await start(page, '10');
    await button(page, 'Autoplay').click();
    await page.waitForFunction(() => document.querySelector('#score')?.textContent !== '0');
    await button(page, 'Autoplay').click();
    const stopped = await shownGame(page);
    await button(page, 'Hint').click(); // Its answer comes after any that autoplay was waiting for.
    await page.getByText('Hint: ').waitFor();
    assert.deepEqual(await shownGame(page), stopped);
});

pageTest('without workers, the page says so and plays on', async (page) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
    await open(page);
    await start(page);
    await button(page, 'Autoplay').click();
    assert.match(await textOf(page, 'message'), /need a web worker/);
    await press(page, 'ld');
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
});
