/* exported element, elements, newElement, Display */
'use strict';

/** Each is also the id of its button. @type {PowerUp[]} */
const powerUps = ['remove', 'swap'];

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
function elements(selector) {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * A string among the children is always text, never markup.
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 * @param {(string | Node)[]} children
 */
function newElement(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
}

/** Everything that the player sees or hears, apart from the dialogs. */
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
        const { view, mode, hasBegun } = game;
        const { state, title, note } = verdictOn(game);
        const board = hasBegun ? view.board : view.board.map((row) => row.map((square) => ({ ...square, value: 0 })));
        this.#canvas.show(board, step);
        listTiles(element('tiles'), board);
        element('stage').dataset.state = state;
        this.#showControls(game, state);
        this.#write({
            score: view.score,
            best: game.bestScore,
            'moves-left': view.movesLeft ?? '',
            'removes-left': view.removesLeft,
            'swaps-left': view.swapsLeft,
            verdict: title,
            'verdict-note': note,
            rules: describeRules(view),
            'level-name': mode.title ? `${levelPack.indexOf(mode) + 1}. ${mode.title}` : '',
            tip: mode.tip ?? '',
            problems: game.problems,
        });
        if (hasBegun && (announce || state !== 'playing')) element('news').textContent = describeGame(game, step);
        if (state === 'won' && step) this.focusBoard();
    }

    /** @param {TilePicker | null} picker */
    showPicker(picker) {
        this.#canvas.mark(picker?.picked ?? [], picker?.showsCursor ? picker.cursor : null);
        element('stage').classList.toggle('picking', picker !== null);
        for (const powerUp of powerUps) element(powerUp).ariaPressed = String(picker?.powerUp === powerUp);
        this.showMessage(picker?.prompt ?? '');
        if (picker) element('news').textContent = `${describeSquare(picker.cursor)}.`;
    }

    /**
     * @param {string} text
     * @param {Direction | null} direction
     */
    showAdvice(text, direction = null) {
        this.#canvas.point(direction);
        this.#write({ advice: text });
    }

    showThinking() {
        this.showMessage('');
        element('advice').replaceChildren('Thinking… ', newElement('progress', { ariaLabel: 'The coach is at work' }));
    }

    /** @param {boolean} isOn */
    showAutoplay(isOn) {
        element('autoplay').ariaPressed = String(isOn);
    }

    /** @param {string} text */
    showMessage(text, isAboutSize = false) {
        this.#write({ message: text });
        element('size').ariaInvalid = String(isAboutSize);
    }

    /** Focuses the board, or the main button that lies over it. */
    focusBoard() {
        const button = elements('#stage [data-first]').find((node) => node.offsetParent);
        (button ?? element('canvas')).focus({ preventScroll: true });
    }

    /**
     * In index.html, `data-if` names the fact that shows an element, and `data-needs` the one that enables it. Unlike
     * `disabled`, `aria-disabled` lets a button keep the focus.
     * @param {Game} game
     * @param {string} state
     */
    #showControls(game, state) {
        const { view, mode, hasBegun, canMove, canUndo } = game;
        const [last] = game.shelf.games;
        /** @type {Record<string, unknown>} */
        const facts = {
            [mode.kind]: true,
            [state]: true,
            hasBegun,
            canMove,
            canUndo,
            hasMoved: view.moveCount > 0,
            hasVerdict: state !== 'waiting' && state !== 'playing',
            isFinished: state === 'won' || state === 'over',
            hasLimit: view.movesLeft !== null,
            hasNoLimit: view.movesLeft === null,
            hasRemoves: view.rules.removes > 0,
            hasSwaps: view.rules.swaps > 0,
            canRemove: game.canUse('remove'),
            canSwap: game.canUse('swap'),
            canGoOn: view.isPausedAtWin && mode.kind !== 'level',
            canRetry: mode.kind !== 'sized',
            mayMissLast: mode.kind !== 'level' && last && !last.view.isOver && view.moveCount < 10,
        };
        const holds = (names = '') => names.split(' ').every((name) => facts[name]);
        for (const node of elements('[data-if]')) node.hidden = !holds(node.dataset.if);
        for (const node of elements('[data-needs]')) node.ariaDisabled = String(!holds(node.dataset.needs));
    }

    /** Writing the same text again would have it read out again. @param {Record<string, unknown>} textsById */
    #write(textsById) {
        for (const [id, text] of Object.entries(textsById))
            if (element(id).textContent !== String(text)) element(id).textContent = String(text);
    }
}

/**
 * The board for screen readers.
 * @param {HTMLElement} table
 * @param {Square[][]} board
 */
function listTiles(table, board) {
    const cellsOf = (/** @type {Square[]} */ row) => row.map((square) => newElement('td', {}, nameOf(square)));
    table.replaceChildren(...board.map((row) => newElement('tr', {}, ...cellsOf(row))));
}
