import assert from 'node:assert/strict';
import {
    askWith,
    chooseMode,
    click,
    open,
    pageTest,
    press,
    shownGame,
    textOf,
    visibleText,
    waitForText,
} from './page.mjs';

pageTest("the pack is ordered by the coach's exact chance, and following the hints wins every level", async (page) => {
    await open(page);
    await page.addScriptTag({ url: 'lib2048-coach.js' });
    const levels = await page.evaluate(async () => {
        const [library, coach] = [await loadGame(), await loadCoach()];
        return levelPack.map(({ title, level }) => {
            const { chance, error } = coach.analyse(level(), 3600);
            const session = new library.Session(level(), { read: () => null, write() {} }, '');
            let view;
            const look = () => session.render((shown) => (view = shown));
            for (look(); !view.hasWon && !view.isOver; look()) session.play(coach.hint(session.toLevel(), 3600));
            return { title, chance: Number(chance.toFixed(9)), error, hasWon: view.hasWon };
        });
    });
    assert.equal(new Set(levels.map(({ title }) => title)).size, 20, 'progress is stored by title');
    assert.deepEqual(
        levels.filter(({ error, hasWon }) => error !== 0 || !hasWon),
        [],
    );
    assert.deepEqual(
        levels,
        levels.toSorted((a, b) => b.chance - a.chance),
    );
});

pageTest('a level shows its goal and its moves left, can be tried again, and its progress is kept', async (page) => {
    await askWith(page, { seconds: 3600, isPaced: false });
    await open(page);
    await chooseMode(page, 'levels');
    const first = await shownGame(page);
    assert.equal(await visibleText(page, 'rules'), 'Equal tiles merge. Make 32 in 4 moves.');
    assert.match(await page.locator('main header').innerText(), /Moves left:\s4/);
    await press(page, 'dudu');
    const lost = await shownGame(page);
    assert.equal(await textOf(page, 'moves-left'), '0');
    assert.equal(await visibleText(page, 'stage'), 'Out of moves Try again Review');
    await click(page, 'Try again');
    assert.deepEqual(await shownGame(page), first);
    await press(page, 'dudu');
    assert.deepEqual(await shownGame(page), lost, 'with the same spawns');

    await click(page, 'Retry', 'Autoplay');
    await waitForText(page, 'verdict', 'You win!');
    await click(page, 'Retry', /^1\. /, /^3 /);
    await press(page, 'ul');
    const third = await shownGame(page);
    const movesLeft = await textOf(page, 'moves-left');

    await open(page);
    assert.deepEqual([await shownGame(page), await textOf(page, 'moves-left')], [third, movesLeft]);
    await click(page, /^3\. /);
    assert.equal(await textOf(page, 'levels-won'), '1 of 20 won');
    await click(page, '1, won First steps');
    assert.deepEqual(await shownGame(page), first);
});
