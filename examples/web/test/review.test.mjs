import assert from 'node:assert/strict';
import {
    button,
    centreOf,
    click,
    finger,
    nativeGame,
    open,
    openLink,
    pageTest,
    phone,
    press,
    pressQuickly,
    shownGame,
    start,
    textOf,
    tilesIn,
    until,
    waitForText,
} from './page.mjs';

pageTest(
    'a review marks the worst move, and a tap on the mark shows that board and the better move',
    async (page) => {
        await openLink(page, 'target: 32\nmoves: 3\nseed: 1\n4 4 8\n. . 16\n. . .');
        await press(page, 'r');
        const before = (await shownGame(page)).board;
        await press(page, 'du');
        await click(page, 'Review');
        await waitForText(page, 'accuracy', /\d+% accuracy/);
        assert.equal(await textOf(page, 'chance-key'), 'Chance of 32');
        assert.equal(await page.locator('#marks i').count(), 1);

        const touch = await finger(page);
        const { x, y, height } = await page.locator('#plot').boundingBox();
        await touch.tap({ x: x + 4, y: y + height / 2 });
        await waitForText(page, 'review-text', 'Move 1, right, was the best.');
        await touch.tap(await centreOf(page.locator('#marks i')));
        assert.equal(
            await waitForText(page, 'review-text', /^Move 2/),
            'Move 2, down, was a blunder. It was better to go right. The chance fell from 100% to 0%.',
        );
        assert.deepEqual(await tilesIn(page, 'review-tiles'), before);
        assert.equal(await button(page, 'Move 2').getAttribute('aria-pressed'), 'true');
    },
    phone,
);

pageTest('a long review shows its progress and can be left, and a pasted replay is reviewed', async (page) => {
    const moves = 'ldrd'.repeat(25);
    // However slow the page is, it never hears the end of the first review.
    await page.addInitScript(() => {
        const Original = Worker;
        window.Worker = class extends Original {
            constructor(url) {
                super(url);
                this.addEventListener('message', (event) => event.data.answer && event.stopImmediatePropagation());
                window.Worker = Original;
            }
        };
    });
    await open(page);
    await start(page, '5');
    await pressQuickly(page, 'ld');
    await click(page, 'More', 'Share');
    const replay = await page.locator('#shared-replay').inputValue();
    await click(page, 'Close');
    await pressQuickly(page, moves.slice(2));

    // The review is left as soon as it shows some progress.
    await page.evaluate(() => {
        const bar = document.getElementById('review-progress');
        new MutationObserver((_, observer) => {
            if (bar.value === 0) return;
            document.title = `${bar.checkVisibility()} ${bar.value}`;
            bar.closest('dialog').close();
            observer.disconnect();
        }).observe(bar, { attributes: true });
    });
    const ended = page.waitForEvent('worker').then((worker) => new Promise((resolve) => worker.on('close', resolve)));
    await click(page, 'More', 'Review the game');
    await until(page, () => document.title !== '2048');
    assert.equal(await page.title(), 'true 1');
    await ended;
    await press(page, 'u');
    assert.deepEqual(await shownGame(page), nativeGame(`${moves}u`, { size: 5 }));

    await click(page, 'More', 'Paste a level');
    // Another tab saves a game as soon as the review has begun.
    await page.locator('#pasted').fill(`Beat this: ${replay}`);
    await button(page, 'Open').evaluate((node) => {
        node.click();
        localStorage.setItem('lib2048/game', ` ${localStorage.getItem('lib2048/game')}`);
        dispatchEvent(new StorageEvent('storage'));
    });
    await waitForText(page, 'accuracy', /%/);
    await page.keyboard.press('End');
    assert.deepEqual(await tilesIn(page, 'review-tiles'), nativeGame('l', { size: 5 }).board);
});
