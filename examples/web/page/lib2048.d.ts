// What ../bindings.cpp offers to the page.

/** Up, right, down, left. */
type Direction = 0 | 1 | 2 | 3;

interface PlacedTile {
    row: number;
    column: number;
    value: number;
}

interface Turn {
    direction: Direction;
    /** Every tile as it was before the turn, those that stayed included. */
    slides: { from: PlacedTile; to: PlacedTile }[];
    merges: PlacedTile[];
    spawn: PlacedTile;
}

interface View {
    /** Rows of values, 0 for an empty cell. */
    board: number[][];
    score: number;
    bestScore: number;
    classicOdds: boolean;
    isOver: boolean;
    hasWon: boolean;
    isPausedAtWin: boolean;
    canUndo: boolean;
    /** The turn that led here, if one did. */
    turn: Turn | null;
}

interface GameStorage {
    read(key: string): { value: string | null } | { problem: string };
    write(key: string, value: string): { problem?: string };
}

/** A method that returns a boolean says whether it changed the game. */
interface Session {
    start(size: number, classicOdds: boolean, seedHigh: number, seedLow: number): void;
    resume(): boolean;
    play(direction: Direction): boolean;
    undo(): boolean;
    keepPlaying(): boolean;
    bestScore(): number;
    takeProblems(): string[];
}

interface Lib2048 {
    Session: new (storage: GameStorage, show: (view: View) => void) => Session;
    bestMove(board: number[][], classicOdds: boolean, milliseconds: number): Direction | null;
}

declare function loadLib2048(): Promise<Lib2048>;
