package harness

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"
)

// The log hangs on a symbol, to stay out of the way of tests that look for stray globals.
const recordEvents = `{
	const events = (window[Symbol.for("events")] = []);
	for (const type of ["tabiya-move", "tabiya-gameover", "tabiya-error"]) {
		addEventListener(type, ({ detail }) => events.push({ type, detail }), true);
	}
}`

// inScope wraps statements so that they see the names in the package comment.
func (tab *Tab) inScope(statements string) string {
	return fmt.Sprintf(`(async () => {
	const boards = [...document.querySelectorAll("tabiya-board")], board = boards[%d];
	const $ = (selector) => board.shadowRoot.querySelector(selector);
	const $$ = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
	const events = window[Symbol.for("events")];
	const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
	{ %s
	}})()`, tab.board, statements)
}

// Quote returns a value as a JavaScript literal.
func Quote(value any) string {
	literal, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(literal)
}

// Do runs statements in the page.
func (tab *Tab) Do(statements string) {
	tab.t.Helper()
	run(tab, statements, chromedp.Evaluate[chromedp.Void](tab.inScope(statements), chromedp.EvalAwaitPromise))
}

// Eval returns the value of an expression, awaited if it is a promise.
func Eval[V any](tab *Tab, expression string) V {
	tab.t.Helper()
	return run(tab, expression, evaluate[V](tab, expression))
}

func evaluate[V any](tab *Tab, expression string) chromedp.Action[V] {
	return chromedp.Evaluate[V](tab.inScope("return ("+expression+"\n)"), chromedp.EvalAwaitPromise)
}

// String returns the value of an expression: a string as it is, and anything else as JSON.
func (tab *Tab) String(expression string) string {
	tab.t.Helper()
	return Eval[string](tab, asString(expression))
}

func asString(expression string) string {
	return `((v) => typeof v === "string" ? v : String(JSON.stringify(v)))(await (` + expression + "\n))"
}

// Rejection returns the message of the Error with which a promise must reject.
func (tab *Tab) Rejection(promise string) string {
	tab.t.Helper()
	return tab.String(`(` + promise + `).then(
		() => { throw new Error("it resolved") },
		(error) => { if (error instanceof Error) return error.message; throw new Error("it rejected with a mere " + typeof error) })`)
}

// Wait waits until an expression is truthy.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	tab.until("waiting for "+condition, func() (bool, any) {
		holds, err := try(tab, evaluate[bool](tab, "Boolean(await ("+condition+"\n))"))
		if err != nil {
			return false, err
		}
		return holds, holds
	})
}

// Expect waits until an expression has a value, written as [Tab.String] gives it.
func (tab *Tab) Expect(expression, want string) {
	tab.t.Helper()
	tab.until(fmt.Sprintf("waiting for %s to be %s", expression, want), func() (bool, any) {
		got, err := try(tab, evaluate[string](tab, asString(expression)))
		if err != nil {
			return false, err
		}
		return got == want, got
	})
}

// Text returns the text that the board shows, with white space collapsed.
func (tab *Tab) Text() string {
	tab.t.Helper()
	return tab.String(shownText)
}

const shownText = `$(".frame").innerText.replace(/\s+/g, " ")`

// WaitText waits until the board shows a text.
func (tab *Tab) WaitText(text string) {
	tab.t.Helper()
	tab.Expect(fmt.Sprintf("%[1]s.includes(%[2]s) || %[1]s", shownText, Quote(text)), "true")
}

// until polls. An error is only a reason to look again, since the page may be loading.
func (tab *Tab) until(what string, check func() (done bool, seen any)) {
	tab.t.Helper()
	for deadline := time.Now().Add(tab.Timeout); ; time.Sleep(25 * time.Millisecond) {
		done, seen := check()
		if done {
			return
		}
		if time.Now().After(deadline) {
			tab.fail(fmt.Sprintf("%s\ngave up after %v; last saw: %v", what, tab.Timeout, seen))
		}
	}
}

// Axe fails the test for each accessibility rule that axe-core finds broken in the page.
func (tab *Tab) Axe() {
	tab.t.Helper()
	if !Eval[bool](tab, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(tab.browser.Root, "bin/tools/axe/node_modules/axe-core/axe.min.js"))
		if err != nil {
			tab.t.Fatalf("axe-core is missing; `make test` installs it: %v", err)
		}
		run(tab, "loading axe-core", chromedp.Evaluate[chromedp.Void](string(source)))
	}
	tab.Frame()
	const violations = `(await axe.run({ resultTypes: ["violations"] })).violations.flatMap((rule) =>
		rule.nodes.map((node) => rule.id + ": " + node.html.slice(0, 200) + "\n" + node.failureSummary))`
	for _, violation := range Eval[[]string](tab, violations) {
		tab.t.Errorf("axe: %s", violation)
	}
}
