import assert from 'node:assert/strict';
import { firefox } from 'playwright-core';
import { chooseMode, findProgram, hint, nativeGame, open, press, shownGame, start, testsIn } from './page.mjs';

// Playwright is held at 1.64: later ones send a command, setMediaFeaturesOverride, that Firefox 153 lacks.
const firefoxTest = testsIn(() =>
    firefox.launch({
        channel: 'moz-firefox', // An ordinary Firefox, driven through WebDriver BiDi.
        executablePath: findProgram('firefox-esr', 'FIREFOX'),
        // The page is a file, and the browser's own services have nobody to call.
        firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
    }),
);

firefoxTest('in Firefox, a game starts, moves, gets a hint and survives a reload', async (page) => {
    await open(page);
    await chooseMode(page, 'walls');
    await start(page);
    await press(page, 'ldrd');
    assert.deepEqual(await shownGame(page), nativeGame('ldrd', { mode: 'walls' }));
    assert.match(await hint(page), /^Hint: (up|right|down|left)$/);

    await open(page);
    await press(page, 'l');
    assert.deepEqual(await shownGame(page), nativeGame('ldrdl', { mode: 'walls' }));
});
