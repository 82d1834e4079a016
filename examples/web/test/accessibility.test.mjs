import assert from 'node:assert/strict';
import { button, open, openWith, pageTest, press, start, textOf, type, visibleText, waitForText } from './page.mjs';

const focused = (page) =>
    page.evaluate(() => {
        const node = document.activeElement;
        const name = node.ariaLabel ?? (node.labels?.[0] ?? node).innerText;
        return { name: name.replace(/\s+/g, ' ').trim(), isMarked: getComputedStyle(node).outlineStyle !== 'none' };
    });

/** Presses Tab until the control has the focus, which must show. */
async function tabTo(page, name) {
    for (let count = 0; count < 30; ++count) {
        const now = await focused(page);
        if (now.name === name) return assert.ok(now.isMarked, `the focus on ${name} shows`);
        await page.keyboard.press('Tab');
    }
    assert.fail(`Tab does not reach ${name}`);
}

async function choose(page, ...names) {
    for (const name of names) {
        await tabTo(page, name);
        await page.keyboard.press('Enter');
    }
}

pageTest('the keyboard alone starts a game, wins and reviews a level, pastes and shares', async (page) => {
    await open(page);
    await choose(page, 'Start');
    assert.equal((await focused(page)).name, 'Board');

    await tabTo(page, 'Mode');
    await press(page, 'dddd');
    await page.keyboard.press('Escape');
    await press(page, 'rrd');
    assert.equal((await focused(page)).name, 'Next level');

    await choose(page, 'Review');
    await waitForText(page, 'accuracy', /100%/);
    await type(page, 'End ArrowLeft');
    assert.match(await textOf(page, 'review-text'), /^Move 2, right/);
    await page.keyboard.press('Escape');
    await choose(page, 'Next level');
    assert.match(await textOf(page, 'level-name'), /^2\./);

    await choose(page, 'More', 'Paste a level');
    await page.keyboard.insertText('4 4\n. .');
    await choose(page, 'Open');
    await press(page, 'l');
    assert.equal(await textOf(page, 'score'), '8');
    await choose(page, 'Share');
    await tabTo(page, 'Copy the text');
    await choose(page, 'Close');
    assert.equal((await focused(page)).name, 'Share');
});

pageTest('a screen reader gets the board and each turn', async (page) => {
    await openWith(page, '8 0 8/0 0 0/0 0 0');
    assert.match(await page.getByRole('table', { name: 'Tiles' }).ariaSnapshot(), /row "8 empty 8"/);
    await press(page, 'l');
    const news = page
        .getByRole('status')
        .filter({ hasText: /^Moved left\. Made 16\. New [24] in row \d, column \d\. Score 16\.$/ });
    assert.equal(await news.count(), 1);
    assert.match(await visibleText(page, 'help'), /arrow keys/);
});

pageTest(
    'in forced colours, a disabled button looks it',
    async (page) => {
        await open(page);
        await start(page);
        const colourOf = (name) => button(page, name).evaluate((node) => getComputedStyle(node).color);
        assert.notEqual(await colourOf('Undo'), await colourOf('Hint'));
    },
    { forcedColors: 'active' },
);
