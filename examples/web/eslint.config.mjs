import js from '@eslint/js';

export default [
    js.configs.recommended,
    // The type check finds unknown names, and knows which ones the page's scripts share.
    { rules: { 'no-undef': 'off', eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
    { files: ['page/*.js'], languageOptions: { sourceType: 'script' }, rules: { strict: ['error', 'global'] } },
];
