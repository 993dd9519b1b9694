package server

import (
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheExtensionIsServedAsRancherFetchesIt(t *testing.T) {
	handler, err := uiHandler(fstest.MapFS{"package.json": {Data: []byte("{}")}, "img/icon.svg": {Data: []byte("<svg/>")}})
	require.NoError(t, err)
	assert.Equal(t, "plugin/img/icon.svg\nplugin/package.json\n", assert.HTTPBody(handler.ServeHTTP, http.MethodGet, "/files.txt", nil))
	assert.Equal(t, "<svg/>", assert.HTTPBody(handler.ServeHTTP, http.MethodGet, "/plugin/img/icon.svg", nil))
	for _, path := range []string{"/", "/plugin/", "/plugin/img", "/package.json"} {
		assert.HTTPStatusCode(t, handler.ServeHTTP, http.MethodGet, path, nil, http.StatusNotFound)
	}
}

func TestAMissingExtensionDoesNotStopTheServer(t *testing.T) {
	assert.NoError(t, serveUI(t.Context(), t.TempDir(), "127.0.0.1:0"))
}
