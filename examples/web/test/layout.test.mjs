import assert from 'node:assert/strict';
import {
    askWith,
    blockStorage,
    chooseMode,
    click,
    hint,
    open,
    openLink,
    pageTest,
    paste,
    start,
    waitForText,
} from './page.mjs';

const sizes = [
    [320, 568, 200],
    [360, 640, 280],
    [540, 720, 360],
    [640, 360, 280],
    [1366, 625, 500],
];

/** Whatever is on show and is not whole in the window, or can be scrolled sideways. */
function cutOff(page) {
    return page.evaluate(() => {
        const screen = document.querySelector('dialog[open]') ?? document.querySelector('main');
        const scrolls = screen.id === 'levels-dialog';
        const isOutside = (node) => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            return left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight));
        };
        const notices = document.getElementById('notices');
        const shown = [...screen.querySelectorAll('canvas, button, input, select, textarea, p:not(.unseen *)')];
        return [
            ...shown.filter((node) => node.checkVisibility({ visibilityProperty: true }) && isOutside(node)),
            ...[document.documentElement, screen, notices].filter((node) => node.scrollWidth > node.clientWidth),
            ...(notices.scrollHeight > notices.clientHeight ? [notices] : []),
        ].map((node) => node.id || node.tagName + node.textContent.slice(0, 30));
    });
}

/** Gives the board's place at each size. */
async function checkAtEverySize(page, screen) {
    const places = [];
    for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(await cutOff(page), [], `${screen} at ${width}×${height}`);
        places.push(await page.evaluate(() => document.getElementById('canvas').getBoundingClientRect().toJSON()));
    }
    return places;
}

pageTest('at every size all is in view, nothing scrolls sideways, and no message moves the board', async (page) => {
    await blockStorage(page);
    await askWith(page, { seconds: 0 });
    await open(page);
    await chooseMode(page, 'power-ups');
    await start(page);
    const places = await checkAtEverySize(page, 'a warning');
    sizes.forEach(([, , least], index) => assert.ok(places[index].width >= least, `${places[index].width} < ${least}`));

    await page.locator('.score b').evaluateAll((scores) => scores.forEach((b) => (b.textContent = '888888')));
    await hint(page);
    assert.deepEqual(await checkAtEverySize(page, 'a hint and long scores'), places);
    await page.keyboard.press('2');
    assert.deepEqual(await checkAtEverySize(page, 'a power-up'), places);
    await start(page, '10');
    await checkAtEverySize(page, '10×10');
});

pageTest('at every size, each dialog fits', async (page) => {
    await openLink(page, 'target: 64\nmoves: 1\n32 32 .\n. . 2');
    await page.keyboard.press('s');
    await checkAtEverySize(page, 'a lost level');
    await click(page, 'Review');
    await waitForText(page, 'accuracy', /%/);
    await checkAtEverySize(page, 'the review');
    await click(page, 'Close', 'Share');
    await checkAtEverySize(page, 'sharing');
    await click(page, 'Close', 'Retry', 'More');
    await checkAtEverySize(page, 'the menu');
    await click(page, 'Paste a level');
    await paste(page, 'w'.repeat(200));
    await checkAtEverySize(page, 'a refused paste');
    await click(page, 'Close');
    await chooseMode(page, 'levels');
    await click(page, /^1\. /);
    await checkAtEverySize(page, 'the levels');
});
