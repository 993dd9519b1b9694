import shell from '@rancher/shell/eslint.config.base.mjs';

export default [
  { ignores: ['test-results/'] },
  ...shell,
  {
    // Text from clusters and logs must never become markup.
    rules: {
      'vue/no-v-html':            'error',
      'vue/no-restricted-syntax': ['error', 'VDirectiveKey[name.name=/^clean-(html|tooltip)$/]'],
    },
  },
];
