/* exported listenToControls, listenForKeys, listenForPointer */
'use strict';

/**
 * @param {Controller} controller
 * @param {Display} display
 */
function listenToControls(controller, display) {
    element('setup').addEventListener('submit', () => controller.start());
    element('first-start').addEventListener('click', () => controller.start());
    element('reset').addEventListener('click', () => controller.reset());
    element('undo').addEventListener('click', () => controller.undo());
    element('hint').addEventListener('click', () => controller.hint());
    element('autoplay').addEventListener('click', () => controller.toggleAutoplay());
    element('keep-playing').addEventListener('click', () => controller.keepPlaying());
    for (const powerUp of powerUps)
        element(powerUp).addEventListener('click', (event) => controller.togglePowerUp(powerUp, event.detail === 0));

    element('classic').addEventListener('change', () => controller.explainOdds());
    element('classic').addEventListener('keydown', (event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault(); // It would submit the form, and so start a new game.
        element('classic').click();
    });

    // After a choice by pointer the arrow keys are wanted for tiles, but on the keyboard they step through the menu.
    let isPointing = false;
    element('mode').addEventListener('pointerdown', () => (isPointing = true));
    element('mode').addEventListener('keydown', () => (isPointing = false));
    element('mode').addEventListener('change', () => {
        controller.openMode();
        if (isPointing) display.focusBoard();
    });
}

/** @param {Controller} controller */
function listenForKeys(controller) {
    const [up, right, down, left] = /** @type {const} */ ([0, 1, 2, 3]).map((way) => () => controller.move(way));
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
        arrowup: up,
        arrowright: right,
        arrowdown: down,
        arrowleft: left,
        w: up,
        d: right,
        s: down,
        a: left,
        u: () => controller.undo(),
        h: () => controller.hint(),
        1: () => controller.togglePowerUp('remove', true),
        2: () => controller.togglePowerUp('swap', true),
    };

    /** @param {KeyboardEvent} event */
    function actionOf({ key, code, target, repeat }) {
        if (key === 'Escape') return () => controller.cancel();
        if (target === element('size') || target === element('mode')) return undefined;
        if (target === element('canvas') && (key === 'Enter' || key === ' ')) return () => repeat || controller.pick();

        // In another alphabet, a key stands for what QWERTY has in its place. WASD and digits do so in any layout.
        const place = code.replace(/^(Key|Digit)/, '').toLowerCase();
        const goesByPlace = /^[wasd\d]$/.test(place) || /^[^ -~]+$/.test(key);
        return actions[key.toLowerCase()] ?? (goesByPlace ? actions[place] : undefined);
    }

    document.addEventListener('keydown', (event) => {
        const action = event.ctrlKey || event.altKey || event.metaKey ? undefined : actionOf(event);
        if (!action) return;
        event.preventDefault();
        action();
    });
}

/**
 * A swipe on the board moves, and a tap picks a tile.
 * @param {Controller} controller
 * @param {BoardCanvas} canvas
 */
function listenForPointer(controller, canvas) {
    const shortestSwipe = 24;
    const area = element('canvas');
    /** @type {PointerEvent | null} */
    let start = null;

    area.addEventListener('pointerdown', (event) => {
        start = event.isPrimary && event.button === 0 ? event : null;
        if (start) area.setPointerCapture(event.pointerId);
    });
    area.addEventListener('pointerup', (event) => {
        if (event.pointerId !== start?.pointerId) return;
        const right = event.clientX - start.clientX;
        const down = event.clientY - start.clientY;
        if (Math.hypot(right, down) < shortestSwipe) controller.pick(canvas.cellAt(start.clientX, start.clientY));
        else if (Math.abs(right) > Math.abs(down)) controller.move(right > 0 ? 1 : 3);
        else controller.move(down > 0 ? 2 : 0);
        start = null;
    });
}
