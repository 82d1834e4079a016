import assert from 'node:assert/strict';
import { blockStorage, button, chooseMode, hint, open, pageTest, start } from './page.mjs';

/** @import {Page} from 'playwright-core' */

/** Where the board and the controls are. Each must be whole in the window, as must any text. @param {Page} page */
async function checkedPlaces(page) {
    const { places, cutOff } = await page.evaluate(() => {
        /** @param {Element} node */
        function isCutOff(node) {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            const overflows = node.id === 'notices' && node.scrollHeight > node.clientHeight;
            return overflows || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }
        const controls = [...document.querySelectorAll('canvas, .bar :is(button, input, select)')];
        const texts = document.querySelectorAll('header > *, footer p, #notices');
        return {
            places: Object.fromEntries(controls.map((node) => [node.id, node.getBoundingClientRect().toJSON()])),
            cutOff: [...controls, ...texts].filter(isCutOff).map((node) => node.id || node.textContent),
        };
    });
    assert.deepEqual(cutOff, []);
    return places;
}

for (const [width, height, leastBoard] of [
    [320, 568, 220],
    [360, 640, 280],
    [640, 360, 300],
    [568, 320, 220],
    [1366, 625, 500],
    [1280, 730, 430],
])
    pageTest(
        `at ${width}×${height}, the board, the controls and each message are in view, and nothing moves`,
        async (page) => {
            await blockStorage(page);
            await open(page);
            await chooseMode(page, 'power-ups');
            await start(page);
            const places = await checkedPlaces(page);
            assert.ok(places.canvas.width >= leastBoard, `the board is ${places.canvas.width} wide`);
            assert.ok(await page.getByText('not being saved').isVisible());

            for (const causeMessage of [
                () => hint(page),
                () => page.keyboard.press('2'),
                () => page.getByRole('switch').check(),
                () => start(page, '11'),
                () => button(page, 'Reset').click(),
            ]) {
                await causeMessage();
                assert.deepEqual(await checkedPlaces(page), places, String(causeMessage));
            }
        },
        { viewport: { width, height } },
    );

pageTest('in a large window, the first look is that of release 1.0, with the menu under it', async (page) => {
    await open(page);
    const { size, start: startButton, canvas, undo, mode, remove } = await checkedPlaces(page);
    const topsAndHeights = [size, startButton, canvas, undo].map(({ y, height }) => [Math.round(y), height]);
    assert.deepEqual(topsAndHeights, [
        [84, 44],
        [84, 44],
        [140, 500],
        [652, 44],
    ]);
    assert.ok(mode.top > undo.bottom);
    assert.equal(remove.width, 0);
});
