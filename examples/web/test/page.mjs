// Opens the built page in a browser, and reads it as a player would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

function setting(name) {
    return process.env[name] ?? assert.fail(`Set ${name}, or run .ci/steps/web.`);
}

export const site = setting('LIB2048_SITE');
export const address = pathToFileURL(path.join(site, 'index.html')).href;

/** `variable` names the program where it is not on the PATH. */
export function findProgram(name, variable) {
    const candidates = setting('PATH')
        .split(path.delimiter)
        .map((folder) => path.join(folder, name));
    return (
        process.env[variable] ??
        candidates.find(existsSync) ??
        assert.fail(`Put ${name} on the PATH, or set ${variable}.`)
    );
}

/** Gives a function that declares a test on a page of its own. Any error in the console fails the test. */
export function testsIn(launch, defaults = {}) {
    let browser;
    after(() => browser?.close());

    return (name, body, options) =>
        test(name, async () => {
            browser ??= await launch();
            const context = await browser.newContext({
                viewport: { width: 540, height: 800 },
                ...defaults,
                ...options,
            });
            context.setDefaultTimeout(Number(process.env.LIB2048_PATIENCE_MS ?? 120_000));
            const errors = [];
            context.on('weberror', (failure) => errors.push(String(failure.error())));
            context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
            try {
                await body(await context.newPage(), errors);
            } finally {
                await context.close();
            }
            assert.deepEqual(errors, []);
        });
}

export const pageTest = testsIn(
    () =>
        chromium.launch({
            executablePath: findProgram('chromium-headless-shell', 'CHROMIUM'),
            args: ['--disable-gpu', '--disable-software-rasterizer', '--disable-quic'],
        }),
    { reducedMotion: 'reduce' },
);

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Runs a function in the page until it gives something. */
export function until(page, condition, argument) {
    return page.waitForFunction(condition, argument, { polling: 50 });
}

export async function open(page, url = `${address}?seed=42`) {
    await page.goto(url);
    await until(page, () => document.querySelector('main:not([aria-busy])'));
}

/** Opens a level, a board or a replay through a link. */
export async function openLink(page, text) {
    await open(page, `${address}#${new URLSearchParams({ open: text })}`);
    await until(page, () => !location.hash);
}

/** The one that is on show, in the dialog if one is open. */
export function button(page, name) {
    const within = page.locator('dialog[open], body:not(:has(dialog[open])) main');
    return within.getByRole('button', { name, exact: typeof name === 'string' });
}

/** Presses buttons in turn, with the mouse. The page has no moving control, so that is not waited for. */
export async function click(page, ...names) {
    for (const name of names) await button(page, name).click({ force: true });
}

export async function start(page, size) {
    if (size !== undefined) await page.getByLabel('Size:').fill(size);
    await click(page, 'Start');
}

export async function paste(page, text) {
    await page.locator('#pasted').fill(text);
    await click(page, 'Open');
}

export function store(page, key, value) {
    return page.evaluate((item) => localStorage.setItem(`lib2048/${item.key}`, item.value), { key, value });
}

/** Resumes a save of this level, such as "2 0 0/0 4 0/0 0 0", in one of the everyday modes. */
export async function openWith(page, level, mode = 'classic') {
    if (!page.url().startsWith(address)) await open(page);
    await page.evaluate(
        async ([text, key]) => {
            const session = new (await loadGame()).Session(text, { read: () => null, write() {} }, '');
            localStorage.setItem(`lib2048/${key}`, session.toSave());
        },
        [level.replaceAll('/', '\n'), mode === 'classic' ? 'game' : `${mode}/game`],
    );
    await chooseMode(page, mode);
    await page.locator('#canvas').focus();
}

/** Opens the page on all of `localStorage` as an earlier page left it. */
export async function openStoredBy(page, release) {
    const stored = JSON.parse(readFileSync(new URL(`stored-by-${release}.json`, import.meta.url), 'utf8'));
    // Not in an init script: that early in a `file:` page, Chromium may give a storage that is lost on leaving.
    await open(page);
    await page.evaluate((items) => {
        sessionStorage.clear();
        localStorage.clear();
        Object.assign(localStorage, items);
    }, stored);
    await open(page);
}

export async function chooseMode(page, mode) {
    await page.locator('#mode').selectOption(mode, { force: true });
}

export async function blockStorage(page) {
    await page.addInitScript(() => {
        const get = () => {
            throw new DOMException('Access is denied', 'SecurityError');
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
}

/** Changes the questions to the real coach, such as `{seconds: 0}`. */
export function askWith(page, changes) {
    return page.addInitScript((changed) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (question) {
            post.call(this, { ...question, ...changed });
        };
    }, changes);
}

export const arrows = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };

/** `moves` is such as "urdl". */
export async function press(page, moves) {
    for (const move of moves) await page.keyboard.press(arrows[move]);
}

/** The same for a long game, all in one task of the page. */
export function pressQuickly(page, moves) {
    return page.evaluate(
        (keys) =>
            keys.forEach((key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))),
        [...moves].map((move) => arrows[move]),
    );
}

/** `keys` is such as "u u Enter". */
export async function type(page, keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events. They carry their own times, so that a slow machine makes the same gestures. */
export async function finger(page) {
    const session = await page.context().newCDPSession(page);
    await page.evaluate(() => addEventListener('click', (event) => (window.lastClick = event), true));
    let timestamp = Date.now() / 1000;
    const send = (kind, ...touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type: kind, touchPoints, timestamp: (timestamp += 0.01) });
    return {
        async swipe(right, down) {
            const { x, y } = await centreOf(page.locator('#canvas'));
            await send('touchStart', { x, y });
            for (const share of [0.25, 0.5, 0.75, 1])
                await send('touchMove', { x: x + share * right, y: y + share * down });
            await send('touchEnd');
        },
        async tap(point) {
            await send('touchStart', point);
            await send('touchEnd');
            // The browser makes the click a little later, unless it swallows the tap.
            const isClicked = ({ x, y }) =>
                Math.hypot(window.lastClick?.x - x, window.lastClick?.y - y) < 30 && delete window.lastClick;
            await until(page, isClicked, point);
        },
    };
}

/** Presses H, and gives the advice. */
export async function hint(page) {
    await page.keyboard.press('h');
    return waitForText(page, 'advice', /^Hint: /);
}

/** The rows of a table for screen readers, with 0 for anything but a tile. */
export function tilesIn(page, id) {
    return page.evaluate(
        (name) =>
            [...document.getElementById(name).rows].map((row) =>
                [...row.cells].map((cell) => Number(cell.textContent) || 0),
            ),
        id,
    );
}

/** The score and the tiles, as a screen reader finds them. */
export async function shownGame(page) {
    return { score: Number(await textOf(page, 'score')), board: await tilesIn(page, 'tiles') };
}

/** What `shownGame` must give after these moves. */
export function nativeGame(moves, { seed = '42', mode = 'classic', size = 4, odds = 'even' } = {}) {
    const args = [mode, String(size), odds, seed, moves];
    const [score, ...rows] = execFileSync(setting('LIB2048_NATIVE_GAME'), args, { encoding: 'utf8' })
        .trim()
        .split('\n');
    return { score: Number(score), board: rows.map((row) => row.trim().split(/ +/).map(Number)) };
}

export function textOf(page, id) {
    return page.evaluate((name) => document.getElementById(name).textContent, id);
}

/** Only what can be seen, on one line. */
export function visibleText(page, id) {
    return page.evaluate((name) => document.getElementById(name).innerText.replace(/\s+/g, ' ').trim(), id);
}

export async function waitForText(page, id, pattern) {
    const found = await until(
        page,
        ([name, source]) => {
            const text = document.getElementById(name).textContent;
            return new RegExp(source).test(text) && text;
        },
        [id, pattern.source ?? `^${pattern}$`],
    );
    return found.jsonValue();
}
