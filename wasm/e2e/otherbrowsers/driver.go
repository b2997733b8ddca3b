package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"
)

type object = map[string]any

// A command is one of WebDriver's, by its name in Firefox's Marionette and its method and path over HTTP.
type command struct{ marionette, method, path string }

var (
	navigate       = command{"WebDriver:Navigate", "POST", "/url"}
	executeScript  = command{"WebDriver:ExecuteScript", "POST", "/execute/sync"}
	performActions = command{"WebDriver:PerformActions", "POST", "/actions"}
	takeScreenshot = command{"WebDriver:TakeScreenshot", "GET", "/screenshot"}
)

// A driver carries out a command, and decodes its value into result unless that is nil.
type driver interface {
	do(c command, parameters object, result any) error
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

// start runs a program with home as the user's folder, and connects once it listens on port.
func start(ctx context.Context, home string, port int, program string, args ...string) (_ net.Conn, stop func(), _ error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home)
	if err := cmd.Start(); err != nil {
		return nil, nil, err
	}
	stop = func() {
		_ = cmd.Process.Kill() // It may have gone already.
		_ = cmd.Wait()
	}
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		conn, err := net.Dial("tcp", fmt.Sprintf("127.0.0.1:%d", port))
		if err == nil {
			return conn, stop, nil
		}
		if time.Now().After(deadline) {
			stop()
			return nil, nil, fmt.Errorf("%s never listened: %w", program, err)
		}
	}
}
