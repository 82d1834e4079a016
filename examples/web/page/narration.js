/* exported describeGame */
'use strict';

// The game in words, for screen readers.

const directionNames = ['up', 'right', 'down', 'left'];

/** @param {Square} square */
function nameOf({ value, isWall }) {
    if (isWall) return 'wall';
    return value ? String(value) : 'empty';
}

/** @param {Square} square */
function describeSquare(square) {
    return `${nameOf(square)} in row ${square.row + 1}, column ${square.column + 1}`;
}

/** @param {Step} step */
function describeStep({ isUndone, direction, slides, merges, spawns, removed }) {
    if (isUndone) return ['Undone.'];
    if (removed.length) return removed.map(({ from }) => `Removed ${describeSquare(from)}.`);
    if (direction === null) return [`Swapped ${slides.map(({ from }) => describeSquare(from)).join(' and ')}.`];
    return [
        `Moved ${directionNames[direction]}.`,
        ...(merges.length ? [`Made ${merges.map(nameOf).join(', ')}.`] : []),
        ...spawns.map((spawn) => `New ${describeSquare(spawn)}.`),
    ];
}

/**
 * @param {View} view
 * @param {Step | null} step
 */
function describeGame({ score, isOver, isPausedAtWin }, step) {
    const news = [...(step ? describeStep(step) : []), `Score ${score}.`];
    if (isOver) news.push('Game over.');
    if (isPausedAtWin) news.push('You win.');
    return news.join(' ');
}
