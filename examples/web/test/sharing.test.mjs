import assert from 'node:assert/strict';
import {
    askWith,
    chooseMode,
    click,
    open,
    openLink,
    pageTest,
    paste,
    press,
    shownGame,
    textOf,
    visibleText,
    waitForText,
} from './page.mjs';

pageTest(
    'a pasted level is played, analysed, and shared as it stands',
    async (page) => {
        await askWith(page, { seconds: 3600 }); // The solver needs a moment of it.
        await open(page);
        await chooseMode(page, 'pasted');
        await click(page, 'Paste the first level');
        await paste(page, '\uFEFFTarget: 64\r\nmoves: 6\r\n\r\n32;16;8\r\n;#;4\r\n;2;\r\n');
        assert.equal(await visibleText(page, 'rules'), 'Equal tiles merge. Tiles stop at walls. Make 64 in 6 moves.');
        await click(page, 'Analyse');
        assert.equal(
            await waitForText(page, 'advice', /best/),
            'Perfect play makes 64 in 69% of its games. The best move is left.',
        );

        await press(page, 'l');
        await click(page, 'Share', 'Copy the link');
        await waitForText(page, 'copied', 'Copied.');
        const link = await page.evaluate(() => navigator.clipboard.readText());
        await click(page, 'Close');
        await press(page, 'ur');
        const further = await shownGame(page);

        await page.evaluate(() => localStorage.clear());
        await open(page, link);
        assert.equal(await textOf(page, 'moves-left'), '5');
        await press(page, 'ur');
        await page.reload();
        await waitForText(page, 'moves-left', 3);
        assert.deepEqual(await shownGame(page), further, 'with the same spawns, and not begun again by the reload');
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
);

pageTest('a text that cannot be opened says why, stays text, and leaves the game', async (page) => {
    const markup = '<img src=x onerror=alert(1)>';
    await openLink(page, `// ${markup}\n[[2, 4, 0], [0, 0, 8]]`);
    const before = await shownGame(page);
    assert.deepEqual(before.board, [
        [2, 4, 0],
        [0, 0, 8],
    ]);

    await openLink(page, `${markup}\n2 2\n4 4`);
    assert.match(await visibleText(page, 'paste-fault'), /line 1, column 1: "<img src/);
    assert.equal(await page.locator('#pasted').inputValue(), `${markup}\n2 2\n4 4`);
    for (const [text, cause] of [
        ['2 4\n12 8', /line 2, column 1: 12 is not a tile/],
        ['', /no board/],
        ['2048replay.3.cut', /replay/],
        ['2'.repeat(100_001), /longer than 100000/],
    ]) {
        await paste(page, text);
        assert.match(await visibleText(page, 'paste-fault'), cause);
    }
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(await shownGame(page), before);

    await paste(page, 'tiles: 1, 2, 3, 6\nmerges: 1+2, 3+3\n1 2\n3 .');
    assert.equal(await visibleText(page, 'rules'), 'These merge: 1+2, 3+3. Make 6.');
});
