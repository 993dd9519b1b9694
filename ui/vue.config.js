const config = require('@rancher/shell/vue.config');

// This builds the plain dashboard that hosts the demo and the tests. The extension is left out,
// so that it loads as it does in production and the dashboard can be cached.
const dashboard = config(__dirname, { excludes: ['rancher-diagnostics'] });

module.exports = { ...dashboard, productionSourceMap: false };
