package main

import (
	"fmt"
	"net/http/httptest"
	"strconv"
	"time"
)

func (p *player) playAndReview(site *httptest.Server) {
	p.do(navigate, object{"url": site.URL}, nil)
	p.wait(`board.fen`)
	p.wait(shows("ready to play offline"))

	p.press("Menu")
	p.press("Settings")
	p.wait(`/^rgb\(/.test(getComputedStyle($("dialog[open]")).backgroundColor)`)
	p.click(`$$("label").find((label) => label.innerText.trim() === "Storybook")`)
	p.wait(`$("#knight").innerHTML === $("#sample-storybook").innerHTML`)
	p.press("Close")

	// No reply can make one of these illegal.
	for i, move := range []string{"g1f3", "g2g3", "f1g2"} {
		p.click(`$("[data-square=` + move[:2] + `]")`)
		p.click(`$("[data-square=` + move[2:] + `]")`)
		p.wait(fmt.Sprintf(`/ w .* %d$/.test(board.fen)`, i+2))
	}

	// From here on there is only what the browser has stored.
	site.Close()
	p.do(navigate, object{"url": site.URL + "/?offline"}, nil)
	p.wait(`board.pgn.includes("3. Bg2")`)
	p.press("Resign")
	p.wait(`$("dialog[open]")`)
	p.press("Resign")
	p.wait(`board.outcome?.reason === "resignation"`)
	p.press("Review")
	p.wait(`/\d%/.test($(".accuracy")?.innerText)`)
	p.wait("!" + shows("Cancel review"))
	p.wait("!" + shows("The engine stopped"))

	p.run(`board.style = "--tabiya-surface: #14213d; --tabiya-accent: navy"`, nil)
	p.wait(`$(".frame").dataset.ground === "dark" && getComputedStyle($(".panel")).color === "rgb(230, 226, 218)"`)
	p.run(`board.style = ""`, nil)
	p.wait(`!$(".frame").dataset.ground && !$(".notice.error")`)
}

func shows(text string) string { return `$(".frame").innerText.includes(` + strconv.Quote(text) + `)` }

// A player takes no more steps once one has failed.
type player struct {
	driver driver
	err    error
}

func (p *player) do(c command, parameters object, result any) {
	if p.err == nil {
		p.err = p.driver.do(c, parameters, result)
	}
}

// run runs statements that may use board, and $ and $$ to look inside it.
func (p *player) run(statements string, result any) {
	const scope = `const board = document.querySelector("tabiya-board");
		const $ = (selector) => board.shadowRoot?.querySelector(selector);
		const $$ = (selector) => [...board.shadowRoot.querySelectorAll(selector)];`
	p.do(executeScript, object{"script": scope + statements, "args": []any{}}, result)
}

func (p *player) wait(condition string) {
	deadline := time.Now().Add(90 * time.Second)
	for p.err == nil {
		var holds bool
		p.run(`return Boolean(`+condition+`)`, &holds)
		switch {
		case p.err != nil:
			p.err = fmt.Errorf("waiting for %s: %w", condition, p.err)
		case holds:
			return
		case time.Now().After(deadline):
			p.err = fmt.Errorf("gave up waiting for %s", condition)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// press clicks the button of that name, in the dialog if one is open.
func (p *player) press(name string) {
	p.click(`[...($("dialog[open]") ?? $(".app")).querySelectorAll("button")].find((button) =>
		button.offsetWidth && (button.getAttribute("aria-label") ?? button.innerText.trim()) === ` + strconv.Quote(name) + `)`)
}

// click clicks with the mouse, on the middle of the element that an expression gives.
func (p *player) click(element string) {
	p.wait(element)
	var at struct{ X, Y int }
	p.run(`const element = `+element+`;
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }`, &at)
	p.do(performActions, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": at.X, "y": at.Y},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
		{"type": "pause", "duration": 200},
	}}}}, nil)
}
