/* exported listenToControls, listenForKeys, listenForPointer */
'use strict';

/**
 * @param {Controller} controller
 * @param {Dialogs} dialogs
 */
function listenToControls(controller, dialogs) {
    /** By the buttons' `data-does`. @type {Record<string, (button: HTMLElement, byKeyboard: boolean) => void>} */
    const actions = {
        start: () => controller.start(),
        reset: () => controller.reset(),
        retry: () => controller.retry(),
        bringBack: () => controller.bringBack(),
        undo: () => controller.undo(),
        keepPlaying: () => controller.keepPlaying(),
        hint: () => controller.advise('hint'),
        analyse: () => controller.advise('analyse'),
        autoplay: () => controller.advise('toggleAutoplay'),
        remove: (_, byKeyboard) => controller.togglePowerUp('remove', byKeyboard),
        swap: (_, byKeyboard) => controller.togglePowerUp('swap', byKeyboard),
        menu: () => dialogs.showMenu(),
        levels: () => dialogs.showLevels(),
        nextLevel: () => dialogs.nextLevel(),
        review: () => dialogs.showReview(),
        share: () => dialogs.showShare(),
        copy: (button) => dialogs.copy(button),
        paste: () => dialogs.showPaste(),
        openPasted: () => dialogs.openPasted(),
        close: (button) => button.closest('dialog')?.close(),
    };
    for (const button of elements('[data-does]'))
        button.addEventListener('click', (event) => {
            if (button.ariaDisabled === 'true') return;
            if (button.closest('#menu-dialog')) actions.close(button, false);
            actions[String(button.dataset.does)](button, event.detail === 0);
        });

    const menu = /** @type {HTMLSelectElement} */ (element('mode'));
    menu.addEventListener('change', () => controller.openMode(menu.value));
    element('setup').addEventListener('input', () => controller.followSettings());
}

/**
 * @param {Controller} controller
 * @param {Display} display
 */
function listenForKeys(controller, display) {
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
        h: () => controller.advise('hint'),
        1: () => controller.togglePowerUp('remove', true),
        2: () => controller.togglePowerUp('swap', true),
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const onEnter = {
        size: () => controller.start(),
        classic: () => element('classic').click(),
        canvas: () => controller.pick(),
    };

    // A field that was reached by keyboard needs the arrows. After a click on it, they are still meant for the tiles.
    /** @type {Element | null} */
    let clicked = null;
    document.addEventListener('pointerdown', ({ target }) => {
        clicked = /** @type {Element} */ (target).closest('label, select');
    });

    /** @param {KeyboardEvent} event */
    function actionOf({ key, code, target, repeat }) {
        const { id } = /** @type {Element} */ (target);
        if (key === 'Escape') return () => controller.cancel();
        if (key === 'Enter' || (key === ' ' && id === 'canvas')) return repeat ? undefined : onEnter[id];

        // In another alphabet, a key stands for what QWERTY has in its place. WASD and digits do so in any layout.
        const place = code.replace(/^(Key|Digit)/, '').toLowerCase();
        const goesByPlace = /^[wasd\d]$/.test(place) || /^[^ -~]+$/.test(key);
        const action = actions[key.toLowerCase()] ?? (goesByPlace ? actions[place] : undefined);
        if (!action || (id !== 'size' && id !== 'mode')) return action;

        if (!clicked?.contains(element(id)) || (id === 'size' && /\d/.test(code))) return undefined;
        return () => {
            display.focusBoard();
            action();
        };
    }

    document.addEventListener('keydown', (event) => {
        if (event.key === 'Tab') clicked = null;
        if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector('dialog[open]')) return;
        const action = actionOf(event);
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
        const direction = Math.abs(right) > Math.abs(down) ? (right > 0 ? 1 : 3) : down > 0 ? 2 : 0;
        if (Math.hypot(right, down) < shortestSwipe) controller.pick(canvas.cellAt(start.clientX, start.clientY));
        else if (!controller.isPicking) controller.move(direction);
        start = null;
    });
    // Otherwise Chromium takes a swipe for a fling, even with `touch-action: none`, and the next tap only stops that.
    area.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
}
