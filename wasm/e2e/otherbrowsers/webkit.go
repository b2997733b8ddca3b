package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// launchWebKit needs a display, since WebKitGTK has no headless mode.
func launchWebKit(ctx context.Context, home, proxy string) (driver, func(), error) {
	port, err := freePort()
	if err != nil {
		return nil, nil, err
	}
	conn, stop, err := start(ctx, home, port, "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	if err != nil {
		return nil, nil, err
	}
	_ = conn.Close()

	session := webDriver(fmt.Sprintf("http://127.0.0.1:%d/session", port))
	capabilities := object{"alwaysMatch": object{
		"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}
	var created struct{ SessionID string }
	if err := session.do(command{method: "POST"}, object{"capabilities": capabilities}, &created); err != nil {
		stop()
		return nil, nil, err
	}
	session += webDriver("/" + created.SessionID)
	return session, func() {
		_ = session.do(command{method: "DELETE"}, nil, nil) // This closes the browser, if it is still there.
		stop()
	}, nil
}

// A webDriver is the address of a session.
type webDriver string

func (w webDriver) do(c command, parameters object, result any) error {
	body, err := json.Marshal(parameters)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(c.method, string(w)+c.path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		failure, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s: %s", response.Status, failure)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}
