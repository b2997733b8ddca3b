package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those that docs/hosting.md promises. Newer syntax is rewritten for them.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
	{Name: api.EngineChrome, Version: "111"},
	{Name: api.EngineFirefox, Version: "121"},
}

// styles returns the style sheets in a folder, joined in name order.
func styles(folder string) (string, error) {
	files, err := filepath.Glob(folder + "/*.css")
	if err != nil {
		return "", err
	}
	var joined strings.Builder
	for _, file := range files {
		css, err := readStyleSheet(file)
		if err != nil {
			return "", err
		}
		joined.Write(css)
	}
	return joined.String(), nil
}

// readStyleSheet returns a style sheet as the oldest browsers can read it.
func readStyleSheet(file string) ([]byte, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	css, err := lowerLightDark(string(source))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	result := api.Transform(css, api.TransformOptions{Loader: api.LoaderCSS, Sourcefile: file, Engines: oldestBrowsers, MinifyWhitespace: true})
	// A browser passes over bad CSS in silence, so here a warning is an error.
	return result.Code, asError(append(result.Errors, result.Warnings...))
}

// Of these two properties one is empty, and the other has no value, so that var() takes its fallback.
const (
	whenLight = "--if-light: initial; --if-dark: ;"
	whenDark  = "--if-light: ; --if-dark: initial;"
)

var (
	colorScheme = regexp.MustCompile(`([{;]\s*color-scheme:\s*(light dark|light|dark));`)
	cssComment  = regexp.MustCompile(`(?s)/\*.*?\*/`)
	switches    = map[string]string{
		"light":      whenLight,
		"dark":       whenDark,
		"light dark": whenLight + " @media (prefers-color-scheme: dark) { " + whenDark + " }",
	}
)

// lowerLightDark does without light-dark(), which Safari gained only in 17.5. Each color-scheme
// also sets two switches, and each light-dark() becomes its two colours, of which they leave one.
//
// So a custom property takes the scheme of the element that declares it, not of the one that uses it.
func lowerLightDark(css string) (string, error) {
	css = cssComment.ReplaceAllStringFunc(css, func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) })
	css = colorScheme.ReplaceAllStringFunc(css, func(declaration string) string {
		return declaration + " " + switches[colorScheme.FindStringSubmatch(declaration)[2]]
	})
	for {
		before, call, found := strings.Cut(css, "light-dark(")
		if !found {
			return css, nil
		}
		light, rest, first := cutArgument(call, ',')
		dark, rest, second := cutArgument(rest, ')')
		if !first || !second {
			return "", errors.New("light-dark() needs two colours")
		}
		css = before + "var(--if-light," + light + ") var(--if-dark," + dark + ")" + rest
	}
}

// cutArgument cuts text around the first end that is outside all brackets.
func cutArgument(text string, end rune) (argument, rest string, found bool) {
	depth := 0
	for i, r := range text {
		switch {
		case depth == 0 && r == end:
			return strings.TrimSpace(text[:i]), text[i+1:], true
		case r == '(':
			depth++
		case r == ')' && depth == 0:
			return "", "", false
		case r == ')':
			depth--
		}
	}
	return "", "", false
}
