package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	moduleScript  = api.FormatESModule
	classicScript = api.FormatIIFE
)

// addScripts adds every script but the service worker.
func (b bundle) addScripts(c constants, data addresses) (err error) {
	if c["styles"], err = styles("web/style"); err != nil {
		return err
	}
	if c["pieceSets"], err = pieceSets(); err != nil {
		return err
	}
	if c["icons"], err = symbols("web/art/icons.svg"); err != nil {
		return err
	}
	c["words"] = loaderWords()
	return errors.Join(
		b.addScript("tabiya.js", moduleScript, c, generated("go:data", data.module)),
		b.addScript("tabiya-engine.js", classicScript, c),
		b.addScript("embed.js", moduleScript, c),
		b.addScript("examples.js", moduleScript, c),
		b.addScript("offline.js", moduleScript, c),
	)
}

// addScript joins a script of web/src with what it imports.
func (b bundle) addScript(name string, format api.Format, c constants, plugins ...api.Plugin) error {
	define := map[string]string{}
	for key, value := range c {
		literal, err := json.Marshal(value)
		if err != nil {
			return err
		}
		define["BUILD."+key] = string(literal)
	}
	// The service worker knows a later release of itself by this.
	banner := fmt.Sprintf("/*! Tabiya %s, MIT licence. Notices: %s */", c["version"], noticesFile)
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{filepath.Join("web/src", name)},
		Bundle:            true,
		Format:            format,
		Target:            api.ES2022,
		Engines:           oldestBrowsers,
		Define:            define,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Banner:            map[string]string{"js": banner},
		Plugins:           append(plugins, generated("go:wasm_exec", privateWasmExec)),
	})
	if err := asError(result.Errors); err != nil {
		return err
	}
	b[name] = result.OutputFiles[0].Contents
	return nil
}

// generated provides a module that has no file.
func generated(name string, source func() (string, error)) api.Plugin {
	filter := "^" + name + "$"
	return api.Plugin{Name: name, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: filter}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "go"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: filter, Namespace: "go"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			contents, err := source()
			return api.OnLoadResult{Contents: &contents}, err
		})
	}}
}

func asError(messages []api.Message) error {
	if len(messages) == 0 {
		return nil
	}
	return fmt.Errorf("\n%s", strings.Join(api.FormatMessages(messages, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
}
