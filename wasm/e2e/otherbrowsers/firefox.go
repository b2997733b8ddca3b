package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
)

const preferences = `user_pref("marionette.port", %d);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[2]q);
user_pref("network.proxy.http_port", %[3]s);
user_pref("network.proxy.ssl", %[2]q);
user_pref("network.proxy.ssl_port", %[3]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
`

// launchFirefox speaks Marionette, which Firefox has built in. Debian 12 has no geckodriver to put HTTP in front of it.
func launchFirefox(ctx context.Context, home, proxy string) (driver, func(), error) {
	port, err := freePort()
	if err != nil {
		return nil, nil, err
	}
	proxyHost, proxyPort, _ := net.SplitHostPort(proxy)
	if err := os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, preferences, port, proxyHost, proxyPort), 0o644); err != nil {
		return nil, nil, err
	}
	conn, stop, err := start(ctx, home, port, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home)
	if err != nil {
		return nil, nil, err
	}
	m := &marionette{conn, bufio.NewReader(conn)}
	var greeting any
	if err := errors.Join(m.read(&greeting), m.do(command{marionette: "WebDriver:NewSession"}, object{}, nil)); err != nil {
		stop()
		return nil, nil, err
	}
	return m, stop, nil
}

// marionette's messages are JSON, each after its length and a colon.
type marionette struct {
	out io.Writer
	in  *bufio.Reader
}

func (m *marionette) do(c command, parameters object, result any) error {
	request, err := json.Marshal([]any{0, 1, c.marionette, parameters})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(m.out, "%d:%s", len(request), request); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	reply := []any{nil, nil, &failure, &struct{ Value any }{result}}
	if err := m.read(&reply); err != nil {
		return err
	}
	if failure.Error != "" {
		return fmt.Errorf("%s: %s", failure.Error, failure.Message)
	}
	return nil
}

func (m *marionette) read(into any) error {
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.in, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
