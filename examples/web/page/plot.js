/* exported CoursePlot */
'use strict';

/** The course of a reviewed game: the chance of the target or the score to expect before each move. */
class CoursePlot {
    static #mostPoints = 600;

    #moves;
    /** The score at the top edge. */
    #topScore;

    /** @param {ReviewedMove[]} moves One or more. */
    constructor(moves) {
        this.#moves = moves;
        this.#topScore = moves.reduce((top, move) => Math.max(top, move.isChance ? 0 : move.score + move.value), 1);
        /** The indices of the five moves that lost most, the worst first. */
        this.worst = [...moves.keys()]
            .filter((index) => moves[index].loss > 0)
            .sort((a, b) => this.#heightOf(moves[b].loss, b) - this.#heightOf(moves[a].loss, a))
            .slice(0, 5);

        const tops = moves.map((move) => (move.isChance ? '100%' : countOf(Math.round(this.#topScore), 'point')));
        element('plot-top').textContent = [...new Set(tops)].join(', ');
        element('chance-line').setAttribute('d', this.#pathOf(true));
        element('score-line').setAttribute('d', this.#pathOf(false));
        element('marks').replaceChildren(...this.worst.map((index) => this.#place(newElement('i', {}), index)));
    }

    /** @param {number} index */
    showCursor(index) {
        this.#place(element('cursor'), index);
    }

    /**
     * The marked move near a point in the window, or else the move that the point is level with.
     * @param {number} x
     * @param {number} y
     */
    moveAt(x, y) {
        const reach = 20;
        const { left, top, width, height } = element('marks').getBoundingClientRect();
        const distances = this.worst.map((index) => {
            const [across, down] = this.#pointOf(index);
            return Math.hypot(left + across * width - x, top + down * height - y);
        });
        const nearest = Math.min(...distances);
        if (nearest <= reach) return this.worst[distances.indexOf(nearest)];
        return Math.round(Math.max(0, Math.min(1, (x - left) / width)) * (this.#moves.length - 1));
    }

    /**
     * @param {number} amount In the unit of that move.
     * @param {number} index
     */
    #heightOf(amount, index) {
        return this.#moves[index].isChance ? amount : amount / this.#topScore;
    }

    /** Across and down, from 0 to 1. @param {number} index */
    #pointOf(index) {
        const { isChance, score, value } = this.#moves[index];
        const across = this.#moves.length > 1 ? index / (this.#moves.length - 1) : 0.5;
        return [across, 1 - Math.min(1, this.#heightOf(isChance ? value : score + value, index))];
    }

    /** Through the moves that were judged by their chance, or through the others. @param {boolean} isChance */
    #pathOf(isChance) {
        const stride = Math.ceil(this.#moves.length / CoursePlot.#mostPoints);
        let path = '';
        let isDrawing = false;
        this.#moves.forEach((move, index) => {
            if (index % stride && index + 1 < this.#moves.length && !this.worst.includes(index)) return;
            if (move.isChance === isChance) path += `${isDrawing ? 'L' : 'M'}${this.#pointOf(index)}`;
            isDrawing = move.isChance === isChance;
        });
        return path;
    }

    /**
     * @param {HTMLElement} node
     * @param {number} index
     */
    #place(node, index) {
        [node.style.left, node.style.top] = this.#pointOf(index).map((share) => `${100 * share}%`);
        return node;
    }
}
