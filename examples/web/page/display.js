/* exported element, Display */
'use strict';

/** Each is also the id of its button. @type {PowerUp[]} */
const powerUps = ['remove', 'swap'];

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Everything that the player sees or hears. */
class Display {
    #canvas;

    /** @param {BoardCanvas} canvas */
    constructor(canvas) {
        this.#canvas = canvas;
    }

    /**
     * @param {Game} game
     * @param {Step | null} step What leads there from the board that is on show.
     * @param {boolean} announce Whether a screen reader should speak of an ordinary turn.
     */
    show(game, step, announce) {
        const { view } = game;
        const state = !view ? 'waiting' : view.isOver ? 'over' : view.isPausedAtWin ? 'won' : 'playing';
        this.#canvas.show(view?.board, step);
        element('stage').dataset.state = state;
        element('score').textContent = String(view?.score ?? 0);
        element('best').textContent = String(game.bestScore);
        element('also-won').hidden = !view?.hasWon;
        element('target').textContent = String(view?.target);
        this.#showButtons(game);
        this.#showOnce('problems', game.problems);
        if (state === 'won' && document.activeElement !== element('mode')) this.focusBoard();

        this.#listTiles(view?.board ?? []);
        if (view && (announce || state !== 'playing')) element('news').textContent = describeGame(view, step);
    }

    /** @param {TilePicker | null} picker */
    showPicker(picker) {
        this.#canvas.mark(picker?.picked ?? [], picker?.showsCursor ? picker.cursor : null);
        element('stage').classList.toggle('picking', picker !== null);
        for (const powerUp of powerUps) element(powerUp).ariaPressed = String(picker?.powerUp === powerUp);
        this.showMessage(picker?.prompt ?? '');
        if (picker) element('news').textContent = `${describeSquare(picker.cursor)}.`;
    }

    /** @param {Direction | 'thinking' | null} hint */
    showHint(hint) {
        const isKnown = typeof hint === 'number';
        element('arrow').hidden = !isKnown;
        if (isKnown) element('arrow').style.setProperty('--turns', String(hint));
        element('advice').textContent = isKnown ? `Hint: ${directionNames[hint]}` : hint ? 'Thinking…' : '';
    }

    /** @param {boolean} isOn */
    showAutoplay(isOn) {
        element('autoplay').ariaPressed = String(isOn);
    }

    /** @param {string} text */
    showMessage(text, isAboutSize = false) {
        this.#showOnce('message', text);
        element('size').ariaInvalid = String(isAboutSize);
    }

    /** Focuses the board, or the button that lies over it. */
    focusBoard() {
        const { state } = element('stage').dataset;
        const id = state === 'waiting' ? 'first-start' : state === 'won' ? 'keep-playing' : 'canvas';
        element(id).focus({ preventScroll: true });
    }

    /** Unlike `disabled`, `aria-disabled` lets a button keep the focus. @param {Game} game */
    #showButtons(game) {
        const { view, charges } = game;
        element('reset').ariaDisabled = String(!view);
        element('undo').ariaDisabled = String(!game.canUndo);
        element('hint').ariaDisabled = element('autoplay').ariaDisabled = String(!game.canMove);
        element('page').classList.toggle('has-power-ups', charges !== null);
        for (const powerUp of powerUps) {
            element(powerUp).ariaDisabled = String(!game.canUse(powerUp));
            element(`${powerUp}-charges`).textContent = view && charges ? `${charges[powerUp]} left` : '';
        }
    }

    /**
     * Writing the same text again would have it read out again.
     * @param {string} id
     * @param {string} text
     */
    #showOnce(id, text) {
        if (element(id).textContent !== text) element(id).textContent = text;
    }

    /** @param {Square[][]} board */
    #listTiles(board) {
        const table = /** @type {HTMLTableSectionElement} */ (element('tiles'));
        table.replaceChildren();
        for (const squares of board) {
            const row = table.insertRow();
            for (const square of squares) row.insertCell().textContent = nameOf(square);
        }
    }
}
