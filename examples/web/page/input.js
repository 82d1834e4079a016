/* exported listenForKeys, listenForSwipes */
'use strict';

/** @param {{move(direction: Direction): void, undo(): void, hint(): void}} player */
function listenForKeys(player) {
    const [up, right, down, left] = /** @type {const} */ ([0, 1, 2, 3]).map((way) => () => player.move(way));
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
        u: () => player.undo(),
        h: () => player.hint(),
    };
    /** The keys where WASD would be, for other layouts and alphabets. @type {typeof actions} */
    const actionsByPlace = { KeyW: up, KeyD: right, KeyS: down, KeyA: left };

    document.addEventListener('keydown', (event) => {
        if (event.ctrlKey || event.altKey || event.metaKey || event.target === element('size')) return;
        const action = actions[event.key.toLowerCase()] ?? actionsByPlace[event.code];
        if (!action) return;
        event.preventDefault();
        action();
    });
}

/**
 * @param {HTMLElement} area
 * @param {(direction: Direction) => void} move
 */
function listenForSwipes(area, move) {
    const shortestSwipe = 24;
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
        start = null;
        if (Math.hypot(right, down) < shortestSwipe) return;
        if (Math.abs(right) > Math.abs(down)) move(right > 0 ? 1 : 3);
        else move(down > 0 ? 2 : 0);
    });
}
