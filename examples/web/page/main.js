'use strict';

async function main() {
    const canvas = new BoardCanvas(/** @type {HTMLCanvasElement} */ (element('canvas')));
    const display = new Display(canvas);
    let library;
    try {
        library = await loadLib2048();
    } catch {
        display.showMessage('The game could not load. It needs WebAssembly, and lib2048.js beside this page.');
        return;
    }
    const controller = new Controller(library, display);

    listenToControls(controller, display);
    listenForKeys(controller);
    listenForPointer(controller, canvas);
    addEventListener('storage', () => controller.catchUp());
    addEventListener('pageshow', () => controller.catchUp()); // A page that Back brings up has missed those events.
}

main().finally(() => element('page').removeAttribute('aria-busy'));
